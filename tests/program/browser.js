"use strict";
/* Opens week.html at the size of a phone, and reports which checks pass, or the first that fails. */
const frame = Object.assign(document.createElement("iframe"), {width: 390, height: 844});
const page = () => frame.contentWindow;
const find = selector => page().document.querySelector(selector);
const all = selector => [...page().document.querySelectorAll(selector)];
const text = id => find("#" + id).hidden ? "" : find("#" + id).textContent;
const next = (target, event) => new Promise(done => target.addEventListener(event, done, {once: true}));

function expect(holds, what) {
  if (!holds)
    throw new Error(`${what}, at ${page().location.hash}`);
}

async function visit(address) {
  page().location.hash = address;
  while (text("place") === "" || find("#scene").selectedIndex + 1 !== Number(address.match(/\d+/)))
    await next(page(), "hashchange");
}

function swipe(target, across) {
  for (const [type, x] of [["touchstart", 200], ["touchend", 200 + across]]) {
    const touches = [{clientX: x, clientY: 300}];
    target.dispatchEvent(Object.assign(new Event(type, {bubbles: true}), {touches, changedTouches: touches}));
  }
}

const checks = {
  async size() {
    await visit("#scene=2");
    const boxes = all("figure").map(figure => figure.getBoundingClientRect());
    expect(boxes.length > 1 && boxes.every((box, i) => i === 0 || box.top >= boxes[i - 1].bottom), "the parts do not stack");
    for (const label of all("#runs svg text"))
      expect(label.getAttribute("font-size") * label.getScreenCTM().a >= 12, "a label is under 12 px");
    await visit("#scene=5");
    expect(find(".scroller").scrollWidth > find(".scroller").clientWidth, "a wide figure does not scroll");
    expect(find("html").scrollWidth <= 390, "the page is wider than the phone");
  },
  async swipe() {
    await visit("#scene=1&step=4");
    swipe(find("main"), -120);
    expect(text("place") === "step 5 of 26", "a swipe does not step on");
    swipe(find("main"), 120);
    swipe(find("main"), 10);
    expect(text("place") === "step 4 of 26", "a swipe does not step back");
  },
  async address() {
    find("#forward").click();
    expect(page().location.hash === "#scene=1&step=5", "the address does not follow");
    page().location.reload();
    await next(frame, "load");
    expect(text("place") === "step 5 of 26", "a reload loses the step");
    find("#last").click();
    page().history.back();
    await next(page(), "hashchange");
    expect(text("place") === "step 5 of 26", "Back does not return");
  },
  async why() {
    find("#last").click();
    all("#runs svg text").find(label => label.textContent === "≤2").dispatchEvent(new Event("click", {bubbles: true}));
    expect(text("why").includes("The other moves were pruned"), `a tap says "${text("why")}"`);
    expect(find(".cited"), "its reason is not lit");
  },
  async words() {
    find("#first").click();
    expect(text("note") === "Look <b>here</b>." && text("title").includes("Watch"), "the note or the heading is wrong");
    expect(find(".unseen").textContent.includes("12"), "a screen reader gets no content");
    expect(text("legend").includes("pruned") && text("rules").includes("MAX"), "the legend or the rules are missing");
    expect(page().find("14"), "a leaf cannot be found");
  },
  async test() {
    await visit("#scene=3");
    for (let tries = 0; !find("#typed") && tries < 20; tries++)
      find("#forward").click();
    expect(text("narration").includes("α and β"), "no question is asked");
    find("#typed").value = "α = -INF, β=+3.0";
    find("#answers").requestSubmit();
    expect(text("verdict").startsWith("Right."), `the right answer gets "${text("verdict")}"`);
    for (let tries = 0; !find("#typed") && tries < 20; tries++)
      find("#forward").click();
    find("#typed").value = "99";
    find("#answers").requestSubmit();
    expect(/^No, the answer is .*1 of 2/.test(text("verdict")), `a wrong answer gets "${text("verdict")}"`);
  },
  async play() {
    await visit("#scene=4");
    expect(text("command") === `algostep alphabeta 'tree=["it'\\''s": 1, 2]' mode=play`, `the command is ${text("command")}`);
  },
  async slides() {
    frame.src = "talk.html";
    await next(frame, "load");
    const isSeen = () => page().getComputedStyle(all("#text li")[1]).visibility === "visible";
    expect(text("place") === "slide 1 of 2" && find("#text h2").textContent === "A <b>" && !isSeen(), "a slide is not as written");
    find("#forward").click();
    expect(isSeen(), "a point does not appear");
    find("#forward").click();
    expect(find("#text").hidden && text("narration") === "Mine.", "the scene does not follow");
    find("#back").click();
    expect(isSeen() && all("#runs svg").length === 0, "the slide does not come back");
  },
  async zoom() {
    find("#forward").click();
    const before = find("#runs svg").clientWidth;
    find("#larger").click();
    expect(find("#runs svg").clientWidth > before, "zoom does not enlarge");
  },
};

addEventListener("load", async () => {
  const report = document.querySelector("pre");
  frame.src = "week.html";
  document.body.append(frame);
  await next(frame, "load");
  report.textContent = "passed:";
  try {
    for (const name in checks) {
      await checks[name]();
      report.textContent += " " + name;
    }
  } catch (fault) {
    report.textContent += "; failed: " + fault.message;
  }
});
