/* A lecture in Markdown, through the real program. */
#include <unistd.h>

#include "tests/program/pdf.h"
#include "tests/program/pty.h"

#define HOSTILE "#1 $x_2^3 \\input{a} 50% & ~ </script> [a]"

static const char talk[] =
    "# Trees\nWeek 7\n---\n## Odd " HOSTILE "\n- first " HOSTILE "\n<!-- pause -->\n- second\n"
    "  1. inner\n\n> quoted\n\n| *a* | b |\n|---|--:|\n| [x] | <!-- pause -->late |\n| \\* | |\n\n"
    "```c\n[i] = " HOSTILE "\n\n    deep\n```\n<!-- Secret " HOSTILE " -->\n"
    "---\n## The cut\nWatch.\n```algostep\nlesson = alphabeta\nstops = 0, 14\nsay 14 = Here it "
    "is.\n```\n";

static void assert_whole(const char *text)
{
    static const char *const parts[] = {"Week 7", "first", "\\input{a}", "second", "inner",
                                        "quoted", "late",  "deep",       "Watch.", "Here it is."};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(text, parts[i]);
    assert_lacks(text, "Secret");
}

TEST(it_exports_whole_as_text_and_as_a_page)
{
    write_file("talk.md", talk);
    assert_whole(shell_output("algostep export talk.md --size 80x30"));
    const char *page = shell_output("algostep export talk.md --format html");
    assert_whole(page);
    ck_assert_str_eq(shell_output("algostep export talk.md --format html | grep -c '</script>'"),
                     "2\n");
    assert_lacks(shell_output("algostep export talk.md --scene 1"), "Week 7");
    assert_contains(shell_output("algostep trace talk.md"), "\n14  Here it is.\n");
}

TEST(it_exports_whole_as_pdf_with_a_page_for_each_click)
{
    if (!has_pdf_tools())
        return;
    write_file("talk.md", talk);
    assert_whole(shell_output("algostep export talk.md -o talk.pdf && pdftotext talk.pdf -"));
    ck_assert_str_eq(shell_output("pdfinfo -l 99 talk.pdf | grep -c 'size: *720 x 405'"), "6\n");
    assert_lacks(shell_output("pdftotext -l 2 talk.pdf -"), "second");
}

TEST_EACH(it_exports_whole_to_beamer, 2)
{
    if (!has_lualatex())
        return;
    write_file("talk.md", talk);
    const char *text =
        shell_output(format("algostep export talk.md --lang %s -o talk.tex && %s " TYPESET
                            " talk.tex >log && pdftotext talk.pdf -",
                            index == 0 ? "pl" : "el", index == 0 ? "pdflatex" : "lualatex"));
    assert_whole(text);
    ck_assert_str_eq(pages_of("talk.pdf"), "6\n");
    assert_contains(shell_output("grep note talk.tex"), "\\note{Secret");
}

TEST(slides_of_odd_shapes_compile_too)
{
    if (!has_tex())
        return;
    write_file("odd.md",
               "No heading\n\n<br>\n\n| a |\n|---|\n| one<br>two |\n---\n```\ncode\n```\n---\n"
               "- - - - deep\n-\n> - quoted\n>\n>   ```\n>   x\n>   ```\n\n### small\n");
    const char *text = shell_output("algostep export odd.md -o odd.tex && pdflatex " TYPESET
                                    " odd.tex >log && pdftotext odd.pdf -");
    assert_contains(text, "one\ntwo");
    assert_contains(text, "deep");
}

TEST(a_comparison_exports_with_both_its_runs)
{
    write_file(
        "two.md",
        "## Order\n```algostep\nlesson = alphabeta\ncompare = order=best\nstops = last\n```\n");
    const char *screens = shell_output("algostep export two.md");
    assert_contains(screens, "› Order  ");
    assert_contains(screens, "› Order · order=best");
}

TEST(a_note_is_exported_whatever_the_stops_and_a_test_keeps_its_answers)
{
    write_file("a.md", "Look.\n```algostep\nlesson = alphabeta\nstops = "
                       "14\n```\n---\n```algostep\nlesson = minimax\nmode = test\n```\n");
    assert_contains(shell_output("algostep export a.md"), "Look.");
    ck_assert_str_eq(shell_output("algostep export a.md | grep -o '2 · step [0-9]*'"),
                     "2 · step 0\n2 · step 14\n2 · step 0\n");
}

TEST(text_alone_can_be_shown_but_not_solved)
{
    write_file("text.md", "# Only\ntext\n");
    assert_contains(shell_output("algostep export text.md"), "text");
    assert_fails("algostep solve text.md", 2, "only slides of text");
    assert_fails("algostep export text.md -o a.svg", 2, "only slides of text");
}

TEST(a_saved_file_shows_without_a_key_and_the_notes_go_to_their_file)
{
    write_file("talk.md", talk);
    write_file("notes", "older\n");
    Pty *pty = pty_open("exec algostep talk.md --notes notes");
    pty_await(pty, "Week 7");
    pty_type(pty, PAGE_DOWN);
    pty_await(pty, "first");
    shell_output("sed s/first/foremost/ talk.md >new && mv new talk.md");
    pty_await(pty, "foremost");
    pty_type(pty, "q");
    ck_assert_str_eq(pty_await_fate(pty), "exit 0");
    pty_close(pty);
    const char *notes = shell_output("cat notes");
    assert_contains(notes, "older\n----\nSlide 1 of 3: Trees\n\nNext slide: Odd");
    assert_contains(notes, "Secret");
    assert_fails("algostep talk.md --notes ./talk.md", 2, "of its own");
}

TEST(the_notes_go_to_a_second_terminal_but_not_to_the_first)
{
    write_file("talk.md", talk);
    Pty *second = pty_open("exec cat");
    Pty *pty = pty_open(format("exec algostep talk.md --notes %s", ttyname(second->slave)));
    pty_await(second, "Slide 1 of 3");
    pty_type(pty, PAGE_DOWN);
    assert_lacks(pty_await(second, "Next slide: The cut"), "Slide 1 of 3");
    pty_close(pty);
    pty_close(second);
    pty = pty_open("exec algostep talk.md --notes /dev/tty");
    pty_await(pty, "is this terminal");
    pty_close(pty);
}
