#include <string.h>

#include "scene/bundle.h"
#include "scene/lecture.h"
#include "tests/program/shell.h"

static const char lecture[] = "lesson = alphabeta\n"
                              "[One]\nstops = 2-3, last\n"
                              "[Two]\nstops = 1, last\ncompare = prune=no\n";

/* The numbers of the steps in a page, each of which starts a line. */
static const char *steps_in_page(const char *arguments)
{
    return shell_output(format(
        "algostep export %s --format html | sed -n 's/^{\"n\":\\([0-9]*\\),.*/\\1/p' | xargs",
        arguments));
}

TEST(the_format_comes_from_the_option_or_else_the_ending)
{
    shell_output("for f in a.svg a.HTML a.txt; do algostep export queens n=4 -o $f; done;"
                 "algostep export queens n=4 -o b.svg --format text");
    assert_contains(shell_output("cat a.svg"), "<svg xmlns=");
    assert_contains(shell_output("cat a.HTML"), "<!DOCTYPE html>");
    assert_lacks(shell_output("cat a.txt"), "</");
    shell_output("cmp a.txt b.svg");
}

TEST(a_file_does_not_depend_on_the_terminal)
{
    shell_output("for f in txt svg html; do algostep export alphabeta -o a.$f &&"
                 " LC_ALL=C NO_COLOR=1 algostep export alphabeta -o b.$f && cmp a.$f b.$f || exit;"
                 " done");
    assert_contains(shell_output("cat b.txt"), "α");
    assert_lacks(shell_output("LC_ALL=C algostep export alphabeta"), "α");
    assert_lacks(shell_output("algostep export alphabeta --ascii --format svg"), "α");
    const char *page = shell_output("algostep export alphabeta --ascii --format html");
    assert_lacks(page, "\\u03");
    assert_lacks(page, "\\u2264"); /* the legend's ≤ */
}

TEST(a_page_follows_the_reader_unless_a_theme_is_given)
{
    assert_contains(shell_output("algostep export alphabeta --format html"),
                    "prefers-color-scheme");
    const char *dark = shell_output("algostep export alphabeta --format html --theme dark");
    assert_contains(dark, "color-scheme:dark;");
    assert_lacks(dark, "prefers-color-scheme");
}

TEST(an_svg_shows_the_opening_step)
{
    shell_output(
        "algostep export alphabeta step=5 -o a.svg; algostep export alphabeta -o c.svg;"
        "algostep export alphabeta --step 5 -o b.svg; cmp a.svg b.svg && ! cmp a.svg c.svg");
}

TEST(a_page_holds_the_stops_of_every_scene_and_of_both_runs)
{
    write_file("week.ini", lecture);
    const char *unpruned = shell_output("algostep trace alphabeta prune=no | sed -n '$s/ .*//p'");
    ck_assert_str_eq(steps_in_page("week.ini"), format("2 3 26 1 26 1 %s", unpruned));
    ck_assert_str_eq(steps_in_page("week.ini --steps 4-5"), "4 5 4 5 4 5\n");
    ck_assert_str_eq(steps_in_page("alphabeta --steps 25-99"), "25 26\n");
    assert_lacks(shell_output("algostep export week.ini --format html"), "http:");
}

TEST(the_page_of_a_bundled_lecture_is_under_two_megabytes)
{
    for (size_t i = 0; i < bundle_count; i++)
        if (bundle_is_lecture(&bundle[i]))
            ck_assert_uint_lt(
                strlen(shell_output(format("algostep export %s --format html", bundle[i].name))),
                2000000);
}

TEST(the_start_of_a_huge_run_can_be_exported)
{
    assert_contains(shell_output("algostep export queens n=14 find=all --step 3"), "step 3 of …");
    ck_assert_str_eq(steps_in_page("queens n=26 stops=1,7"), "1 7\n");
}

TEST(markup_in_titles_notes_and_names_stays_text)
{
    static const char *const formats[] = {"text", "svg", "html"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const char *output = shell_output(format(
            "t='</script><b>&\"]]><!--\033\357\277\276'; algostep export pursuit \"title=$t\""
            " \"note=$t\" --step 0 --format %s",
            formats[i]));
        assert_lacks(output, "\033");
        if (i == 0) {
            assert_contains(output, "</script><b>&\"]]>");
            continue;
        }
        assert_contains(output, "&lt;/script&gt;&lt;b&gt;&amp;\"]]&gt;");
        assert_lacks(output, "<b>");
        assert_lacks(output, "<!--");
        assert_lacks(output, "\357\277\276");
    }
}

static const char *const refusals[][2] = {
    {"alphabeta --format eps", "pdf, png or tex"},
    {"alphabeta --figure -o a.html", "--figure makes"},
    {"week.ini --scene 3", "from 1 to 2"},
    {"queens n=8 find=all --steps 0-2000 -o a.pdf", "--steps A-B"},
    {"alphabeta --steps 1-2 --format svg", "--step N"},
    {"week.ini --format svg", "--scene N"},
    {"week.ini --step 27 -o a.html", "scene 1: there is no step 27"},
    {"queens n=26 -o a.html", "--steps"},
    {"queens n=26 --steps 0-10000", "too many steps to export, and the limit is 10,000"},
};

TEST_EACH(what_cannot_be_exported_is_refused_with_advice, COUNT_OF(refusals))
{
    write_file("week.ini", lecture);
    assert_fails(format("algostep export %s", refusals[index][0]), 2, refusals[index][1]);
    ck_assert_str_eq(shell_output("ls"), "week.ini\n");
}

TEST(a_failed_write_leaves_the_old_file)
{
    write_file("a.html", "old");
    assert_fails("ulimit -f 4; algostep export alphabeta -o a.html", 1, "cannot write a.html");
    ck_assert_str_eq(shell_output("ls; cat a.html"), "a.html\nold");
}

TEST(an_interrupted_write_leaves_the_old_file)
{
    write_file("a.html", "old");
    const Transcript run =
        shell_run("algostep export queens n=26 --steps 0-9999 --size 500x500 -o a.html &\n"
                  "until set -- a.html.*; test -s \"$1\" || ! kill -0 $!; do :; done\n"
                  "kill $!; wait $!; kill -l $?");
    ck_assert_str_eq(run.output, "TERM\n");
    ck_assert_str_eq(shell_output("ls; cat a.html"), "a.html\nold");
}

TEST(export_writes_the_steps_and_the_size_asked_for)
{
    const char *screens = shell_output("algostep export alphabeta --steps 2-3 --size 100x30");
    assert_lacks(screens, "step 1 of");
    assert_contains(screens, format("%*s", 85, "step 2 of 26"));
    assert_contains(screens, "step 3 of 26");
    assert_lacks(screens, "step 4 of");
    assert_lacks(screens, "\033");
    assert_contains(shell_output("algostep export alphabeta --step last"), "step 26 of 26");
}

TEST(export_replaces_a_file_only_when_it_succeeds)
{
    write_file("out.txt", "old");
    assert_fails("algostep export alphabeta --step 27 -o out.txt", 2, "the last is 26");
    ck_assert_str_eq(shell_output("cat out.txt"), "old");
    ck_assert_str_eq(shell_output("algostep export alphabeta -o out.txt"), "");
    shell_output("algostep export alphabeta | cmp - out.txt");
    ck_assert_str_eq(shell_output("ls"), "out.txt\n");
}
