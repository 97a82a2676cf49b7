/* The page's script, in Chromium. browser.js holds the checks, and runs the page in a frame. */
#include "tests/program/shell.h"

static const char lecture[] = "lesson = alphabeta\n"
                              "[Watch]\nnote = Look <b>here</b>.\n"
                              "[Chase]\nlesson = pursuit\nstops = last\n"
                              "[Ask]\nmode = test\n"
                              "[Play]\nmode = play\ntree = [\"it's\": 1, 2]\n"
                              "[Wide]\nheight = 5\nstops = last\n";

static bool has_browser(void)
{
    return has_program("chromium");
}

/* The sandbox cannot start as root, and the page is our own. */
#define CHROMIUM                                                                                   \
    "chromium --headless --no-sandbox --disable-gpu --disable-dev-shm-usage "                      \
    "--user-data-dir=profile "

TEST(the_page_works_on_a_phone)
{
    if (!has_browser())
        return;
    write_file("week.ini", lecture);
    write_file("talk.md", "## A <b>\n- one\n<!-- pause -->\n- two\n---\n```algostep\nlesson = "
                          "minimax\nsay 0 = Mine.\n```\n");
    write_file("phone.html",
               format("<!DOCTYPE html><meta charset=utf-8><pre></pre><script>%s</script>",
                      read_source_file("tests/program/browser.js")));
    const char *report = shell_output(
        "algostep export week.ini -o week.html && algostep export talk.md -o talk.html && " CHROMIUM
        "--allow-file-access-from-files --virtual-time-budget=60000 --dump-dom phone.html 2>log |"
        "sed -n 's/.*<pre>\\(.*\\)<\\/pre><script>.*/\\1/p'");
    ck_assert_str_eq(report, "passed: size swipe address why words test play slides zoom\n");
}

TEST(a_dark_page_prints_whole)
{
    if (!has_browser() || !has_program("pdftotext"))
        return;
    const char *text = shell_output("algostep export minimax leaves=$(seq -s, 101 132) --theme "
                                    "dark --step 0 -o a.html && " CHROMIUM
                                    "--print-to-pdf=a.pdf a.html >log 2>&1; pdftotext a.pdf -");
    assert_contains(text, "101");
    assert_contains(text, "132");
    assert_contains(text, "The players take turns");
    assert_lacks(text, "Next");
}
