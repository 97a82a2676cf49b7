"use strict";
/*
 * A lecture has scenes; a scene has one run, or two to compare; a run has steps. Whatever recurs
 * stands once in lecture.pool, and is given by its number there. A list of such numbers is written
 * as [first, how many, first, how many...].
 *
 * A slide of text stands among the scenes as {title, text: its HTML, pauses}.
 *
 *   step: {n, stop, parts: [part], words, code, line, gauges, cost, about, why, ask}
 *   part: the JSON of [caption, remark, stands alone, [left, top, width, height], shapes, content]
 *   why:  {subject: the JSON of [words, sources...]}, for those that differ from the step before
 *   ask:  {words, answer, equals, isSet, choices, reason, about, parts}, the question that this step settles
 */
const LEAST_SIZE = 12.05 / 13, MOST_SIZE = 4, LEAST_SWIPE = 50;
const byId = id => document.getElementById(id);
const pooled = number => lecture.pool[number];
const parsed = number => JSON.parse(pooled(number));
let lecture, sceneIndex = -1, position = 0, size = 1, room, askedSubject;

const scene = () => lecture.scenes[sceneIndex];
const lastPosition = of => Math.max(...of.runs.map(run => run.steps.length)) - 1;
/* A shorter run waits at its end. */
const stepOf = (run, at) => run.steps[Math.min(at, run.steps.length - 1)];
const numberAt = (of, at) => Math.max(...of.runs.map(run => stepOf(run, at).n));
const isStop = at => scene().runs.some(run => run.steps[at]?.stop);
const say = (word, ...values) =>
  lecture.words[word].replace(/%(?:(\d)\$)?s/g, (_, place) => place ? values[place - 1] : values.shift());

function listed(ranges) {
  const items = [];
  for (let i = 0; i < ranges.length; i += 2)
    items.push(...lecture.pool.slice(ranges[i], ranges[i] + ranges[i + 1]));
  return items;
}

function setText(element, text) {
  element.hidden = !text;
  element.textContent = text || "";
}

function add(parent, name, text) {
  return Object.assign(parent.appendChild(document.createElement(name)), {textContent: text});
}

/* Drawing */

function drawPart(figure, [caption, remark, standsAlone, box, shapes, content]) {
  const [heading, scroller, words, unseen] = figure.children, svg = scroller.firstChild;
  setText(heading, caption);
  setText(words, remark);
  figure.classList.toggle("own-line", standsAlone);
  svg.setAttribute("viewBox", box.join(" "));
  svg.setAttribute("width", box[2] * size);
  svg.setAttribute("height", box[3] * size);
  svg.innerHTML = listed(shapes).join("");
  unseen.replaceChildren();
  listed(content).forEach(line => add(unseen, "div", line));
}

/* A figure that is wider than the screen follows what the step is about. */
function bringIntoView(figure, subject) {
  const scroller = figure.querySelector(".scroller");
  const thing = scroller.querySelector(`[data-s="${subject}"]:not(polyline)`)?.getBoundingClientRect();
  const view = scroller.getBoundingClientRect();
  if (thing && (thing.left < view.left || thing.right > view.right))
    scroller.scrollLeft += (thing.left + thing.right - view.left - view.right) / 2;
}

function drawPanels([code, gauges], step) {
  code.replaceChildren();
  gauges.replaceChildren();
  code.hidden = step.code === undefined; /* a chart has none */
  if (code.hidden)
    return;
  parsed(step.code).forEach((line, i) =>
    add(code, i === step.line ? "mark" : "span", `${i === step.line ? "▶" : " "} ${line}\n`));
  for (const [name, value] of listed(step.gauges).map(each => JSON.parse(each))) {
    add(gauges, "dt", name);
    add(gauges, "dd", value);
  }
}

function drawRun(run, which) {
  const step = stepOf(run, position), question = which === 0 ? openQuestion() : undefined;
  const [heading, figures, words, panels] = byId("runs").children[which].children;
  const isCompared = scene().runs.length > 1, parts = question?.parts ?? step.parts;
  setText(heading, isCompared && `${run.name}: ${pooled(step.cost)}`);
  setText(words, isCompared && !openQuestion() && pooled(step.words));
  while (figures.children.length > parts.length)
    figures.lastElementChild.remove();
  parts.forEach((part, i) => {
    if (!figures.children[i])
      figures.append(byId("part").content.cloneNode(true));
    drawPart(figures.children[i], parsed(part));
    bringIntoView(figures.children[i], question?.about ?? step.about);
  });
  drawPanels(panels.children, step);
}

function light(which, asked, cited) {
  for (const shape of byId("runs").querySelectorAll("[data-s]")) {
    const isOwn = byId("runs").children[which].contains(shape);
    shape.classList.toggle("asked", isOwn && shape.dataset.s === asked);
    shape.classList.toggle("cited", isOwn && cited.includes(shape.dataset.s));
  }
}

/* Why */

function explain(which, subject) {
  const steps = scene().runs[which].steps;
  let at = Math.min(position, steps.length - 1);
  while (at >= 0 && steps[at].why[subject] === undefined)
    at--;
  if (at < 0 || openQuestion())
    return;
  const [words, ...sources] = parsed(steps[at].why[subject]);
  askedSubject = subject;
  setText(byId("why"), words);
  light(which, subject, sources);
}

/* For the keyboard: first what the step is about, then each thing in turn. */
function explainNext() {
  if (scene().text !== undefined)
    return;
  const shapes = byId("runs").firstElementChild.querySelectorAll("[data-s]");
  const subjects = [...new Set([...shapes].map(shape => shape.dataset.s))];
  const about = stepOf(scene().runs[0], position).about;
  const next = subjects[(subjects.indexOf(askedSubject) + 1) % subjects.length];
  explain(0, !askedSubject && subjects.includes(about) ? about : next);
}

/* Tests */

function openQuestion() {
  const question = scene().runs[0].steps[position + 1]?.ask;
  return question && question.isRight === undefined ? question : undefined;
}

/* One spelling for the many ways to type an answer, as in the program. */
function canonical(answer, isSet) {
  const bare = text => text.normalize("NFD").toUpperCase().toLowerCase().replace(/\p{M}/gu, "");
  const [yes, no] = [bare(say("yes")), bare(say("no"))];
  const spellings = {inf: "∞", infinity: "∞", oo: "∞", y: yes, n: no, yes, no};
  const items = bare(answer).replace(/(\d)\u00A0(?=\d)/g, "$1").replace(/[−–—]/g, "-").replace(/[^\s,;=]*\s*=/g, " ")
    .replace(/(\d),(?=\d{3}(?!\d))/g, "$1").replace(/[$%]/g, "").replace(/([^\s,;([])-|\.\.|→/g, "$1 ")
    .split(/[\s,;()[\]{}"']+/)
    .filter(item => item)
    .map(item => item.replace(/^\+(?=.)/, "").replace(/[a-z]+$/, word =>
      item.length - word.length < 2 && Object.hasOwn(spellings, word) && !/^\d/.test(item) ? spellings[word] : word))
    .map(item => /^-?\d*\.\d+$/.test(item) ? String(Number(item)) : item);
  return (isSet ? items.sort() : items).join(" ");
}

function answer(given) {
  const question = openQuestion();
  const readings = [given, given.replace(/(\d),(?=\d)/g, "$1."), given.replace(/(\d) (?=\d{3}(?!\d))/g, "$1")];
  question.isRight = [question.answer, ...question.equals].some(right => question.choices.length > 0
    ? given === right
    : readings.some(typed => canonical(typed, question.isSet) === canonical(right, question.isSet)));
  show(sceneIndex, position + 1);
  byId("forward").focus({preventScroll: true});
}

function drawQuestion(question) {
  const form = byId("answers");
  form.replaceChildren();
  form.hidden = !question;
  if (!question)
    return;
  light(0, question.about, []);
  for (const choice of question.choices)
    Object.assign(add(form, "button", choice), {type: "button", onclick: () => answer(choice)});
  if (question.choices.length > 0)
    return;
  const field = Object.assign(add(form, "input"), {id: "typed", autocomplete: "off", required: true});
  field.setAttribute("aria-label", say("answer"));
  field.setAttribute("autocapitalize", "off");
  add(form, "button", say("check"));
  form.onsubmit = event => {
    event.preventDefault();
    answer(field.value);
  };
}

function verdictOn(question) {
  const marked = scene().runs[0].steps.map(step => step.ask?.isRight).filter(mark => mark !== undefined);
  const score = marked.length > 0 ? say("score", marked.filter(mark => mark).length, marked.length) : "";
  if (!question)
    return position === lastPosition(scene()) && score;
  return `${question.isRight ? say("right") : say(question.isRight === false ? "wrong" : "shown", question.answer)} ${score}`;
}

/* Moving */

/* The first figures decide the size, by the window as it was opened, so that zooming enlarges. */
function fittingSize() {
  const boxes = scene().runs.flatMap(run => stepOf(run, scene().opening).parts.map(part => parsed(part)[3]));
  const width = boxes.reduce((sum, box) => sum + box[2] + 32, 32), height = Math.max(...boxes.map(box => box[3]));
  return Math.max(LEAST_SIZE, Math.min(2, room.width / width, (room.height - 340) / height));
}

function openScene(index) {
  sceneIndex = byId("scene").selectedIndex = index;
  const isText = scene().text !== undefined;
  byId("text").hidden = !isText;
  byId("text").innerHTML = scene().text ?? "";
  byId("runs").replaceChildren(...isText ? [] : scene().runs.map(() => byId("run").content.cloneNode(true)));
  byId("title").textContent = isText ? document.title : scene().title;
  byId("play").hidden = !scene().command;
  byId("rules").closest("details").hidden = byId("legend").closest("details").hidden = isText;
  size = isText ? 1 : fittingSize();
  if (isText)
    return;
  byId("rules").textContent = pooled(scene().rules);
  byId("command").textContent = scene().command;
  byId("legend").replaceChildren();
  byId("legend").closest("details").hidden = parsed(scene().legend).length === 0;
  for (const [sign, meaning] of parsed(scene().legend))
    add(byId("legend"), "li", " " + meaning).insertAdjacentHTML("afterbegin", sign);
}

/* A jump gets its own entry in the history; a step only changes the address. */
function remember(isJump) {
  const address = `#scene=${sceneIndex + 1}&step=${numberAt(scene(), position)}`;
  if (address !== location.hash)
    isJump ? history.pushState(null, "", address) : location.replace(address);
}

function show(index, at, isJump = index !== sceneIndex) {
  if (index !== sceneIndex)
    openScene(index);
  const last = byId("slider").max = lastPosition(scene());
  position = byId("slider").value = Math.max(0, Math.min(at, last));
  askedSubject = undefined;
  document.documentElement.style.setProperty("--size", Math.min(size, 1.5));
  const isText = scene().text !== undefined;
  if (!isText)
    scene().runs.forEach(drawRun);
  for (const part of byId("text").querySelectorAll("[data-pauses]"))
    part.classList.toggle("held", part.dataset.pauses > position);

  const step = stepOf(scene().runs[0], position), question = openQuestion();
  const place = isText ? say("slide", index + 1, lecture.scenes.length)
    : say("place", numberAt(scene(), position), scene().last);
  setText(byId("place"), place);
  byId("slider").setAttribute("aria-valuetext", place);
  setText(byId("note"), position === scene().opening && scene().note);
  setText(byId("why"), "");
  /* A step may settle one question and stand before the next, so the reason goes with the verdict. */
  const verdict = verdictOn(step.ask), reason = step.ask?.reason;
  setText(byId("verdict"), verdict && question ? `${verdict} ${reason}` : verdict);
  setText(byId("narration"), question?.words ?? reason ?? (scene().runs.length === 1 && pooled(step.words)));
  drawQuestion(question);
  const isSpent = {
    first: position === 0,
    back: position === 0 && index === 0,
    forward: position === last && index === lecture.scenes.length - 1,
    last: position === last,
    explain: Boolean(question) || isText,
  };
  for (const id in isSpent)
    byId(id).setAttribute("aria-disabled", isSpent[id]);
  remember(isJump);
}

function showAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const index = lecture.scenes[asked.get("scene") - 1] ? asked.get("scene") - 1 : 0, of = lecture.scenes[index];
  let at = asked.has("step") ? 0 : of.opening;
  while (asked.has("step") && at < lastPosition(of) && !(numberAt(of, at) >= asked.get("step")))
    at++;
  if (index !== sceneIndex || at !== position)
    show(index, at, false);
}

/* To the next position that way which is wanted, or else into the scene beyond. */
function move(by, isWanted) {
  for (let at = position + by; at >= 0 && at <= lastPosition(scene()); at += by)
    if (isWanted(at))
      return show(sceneIndex, at);
  const next = lecture.scenes[sceneIndex + by];
  if (next)
    show(sceneIndex + by, by > 0 ? next.opening : Infinity);
}

function resize(factor) {
  size = Math.max(LEAST_SIZE, Math.min(MOST_SIZE, size * factor));
  show(sceneIndex, position);
}

const actions = {
  first: () => show(sceneIndex, 0, true),
  back: () => move(-1, () => true),
  forward: () => move(1, () => true),
  last: () => show(sceneIndex, Infinity, true),
  smaller: () => resize(1 / 1.25),
  larger: () => resize(1.25),
  explain: explainNext,
};
const keys = {
  Home: actions.first,
  End: actions.last,
  ArrowLeft: actions.back,
  ArrowRight: actions.forward,
  PageUp: () => move(-1, isStop),
  PageDown: () => move(1, isStop),
  w: explainNext,
};

/* A swipe that has scrolled a wide figure, or moved about a zoomed page, has done its work. */
function listenForSwipes(area) {
  let start;
  const scrolled = event => event.target.closest(".scroller, pre")?.scrollLeft;
  area.addEventListener("touchstart", event => {
    start = event.touches.length === 1 && {x: event.touches[0].clientX, y: event.touches[0].clientY, scrolled: scrolled(event)};
  }, {passive: true});
  area.addEventListener("touchend", event => {
    const across = event.changedTouches[0].clientX - start.x, down = event.changedTouches[0].clientY - start.y;
    if (start && start.scrolled === scrolled(event) && visualViewport.scale <= 1.01 &&
        !event.target.closest("input") && Math.abs(across) > Math.max(LEAST_SWIPE, 2 * Math.abs(down)))
      (across < 0 ? actions.forward : actions.back)();
  });
}

function listen() {
  byId("scene").onchange = ({target}) => show(target.selectedIndex, lecture.scenes[target.selectedIndex].opening);
  byId("slider").oninput = event => show(sceneIndex, event.target.valueAsNumber);
  byId("runs").onclick = ({target}) =>
    target.dataset.s && explain([...byId("runs").children].indexOf(target.closest(".run")), target.dataset.s);
  for (const id in actions)
    byId(id).onclick = actions[id];
  addEventListener("keydown", event => {
    const isTyping = event.target.id === "typed" && !event.key.startsWith("Page");
    if (keys[event.key] && !isTyping && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      keys[event.key]();
    }
  });
  addEventListener("hashchange", showAddress);
  addEventListener("beforeprint", () => document.querySelectorAll("details").forEach(each => each.open = true));
  listenForSwipes(document.body);
}

addEventListener("DOMContentLoaded", () => {
  lecture = JSON.parse(byId("lecture").textContent);
  /* Each click of a slide of text is a step, so that moving works as in a scene. */
  for (const slide of lecture.scenes.filter(each => each.text !== undefined))
    Object.assign(slide, {opening: 0, runs: [{steps: Array.from({length: slide.pauses + 1}, (_, n) => ({n, stop: true}))}]});
  room = {width: innerWidth, height: innerHeight};
  document.querySelectorAll("[data-word]").forEach(each => each.textContent = say(each.dataset.word));
  document.querySelectorAll("[data-label]").forEach(each => each.setAttribute("aria-label", say(each.dataset.label)));
  lecture.scenes.forEach((each, i) => byId("scene").add(new Option(`${i + 1}. ${each.title}`)));
  byId("scene").hidden = lecture.scenes.length === 1;
  listen();
  showAddress();
});
