/* Figures and sheets, through the programs that people will open them with. */
#include "lessons/registry.h"
#include "tests/program/pdf.h"

#define HOSTILE "'#1 $x_2^3 \\input{a} 50% & ~<b>--'"

/* A lecture with the last step of every lesson. */
static void write_all_lessons(void)
{
    Text lecture = text_new(&test_arena);
    for (size_t i = 0; i < lesson_count; i++)
        text_add(&lecture, "[Scene %zu]\nlesson = %s\nstops = 0, last\n", i + 1, lessons[i]->name);
    write_file("all.ini", lecture.chars);
}

static void assert_names_every_lesson(const char *pdf)
{
    const char *text = shell_output(format("pdftotext %s -", pdf));
    for (size_t i = 0; i < lesson_count; i++)
        assert_contains(text, lessons[i]->title);
}

TEST(a_pdf_has_a_page_for_each_stop_and_its_text_is_text)
{
    if (!has_pdf_tools())
        return;
    write_all_lessons();
    shell_output(
        "algostep export all.ini -o all.pdf; algostep export alphabeta --steps 13-14 -o cut.pdf;"
        "algostep export alphabeta --step 14 --figure -o bare.pdf");
    ck_assert_str_eq(pages_of("all.pdf"), format("%zu\n", 2 * lesson_count));
    assert_names_every_lesson("all.pdf");
    assert_contains(shell_output("pdftotext -f 2 cut.pdf -"), "so the other 2 moves are skipped");
    assert_contains(shell_output("pdftotext bare.pdf -"), "≤2");
    assert_lacks(shell_output("pdftotext bare.pdf -"), "Alpha-beta");
}

TEST(each_variant_begins_a_page_and_only_the_key_has_answers)
{
    if (!has_pdf_tools())
        return;
    write_all_lessons();
    shell_output("algostep sheet alphabeta --variants 3 -o exam.pdf; algostep sheet all.ini --key "
                 "-o key.pdf;"
                 "algostep sheet alphabeta -o one.pdf");
    ck_assert_str_eq(pages_of("exam.pdf"), "3\n");
    assert_contains(shell_output("pdftotext -f 3 exam.pdf -"), "Variant 3");
    assert_names_every_lesson("key.pdf");
    assert_contains(shell_output("pdftotext key.pdf -"), "≤2");
    assert_lacks(shell_output("pdftotext one.pdf -"), "≤2");
}

TEST(a_range_of_pictures_is_a_file_for_each_step)
{
    if (!has_program("rsvg-convert"))
        return;
    shell_output("algostep export alphabeta --steps 9-10 -o a.png; algostep export minimax "
                 "--figure --steps 0-1 -o b.svg");
    ck_assert_str_eq(shell_output("ls | xargs; head -c 4 a-09.png | tail -c 3"),
                     "a-09.png a-10.png b-0.svg b-1.svg\nPNG");
}

TEST(a_missing_converter_is_named_and_nothing_is_written)
{
    assert_fails("a=$(command -v algostep); PATH=/nowhere $a export minimax -o a.pdf", 2,
                 "install the package librsvg2-bin");
    ck_assert_str_eq(shell_output("ls"), "");
}

TEST(the_tikz_of_every_lesson_compiles)
{
    if (!has_tex())
        return;
    write_all_lessons();
    shell_output("algostep export all.ini -o talk.tex && pdflatex " TYPESET " talk.tex &&"
                 "algostep sheet all.ini --key -o key.tex && pdflatex " TYPESET " key.tex");
    ck_assert_str_eq(pages_of("talk.pdf"), format("%zu\n", 2 * lesson_count));
    assert_names_every_lesson("talk.pdf");
    assert_names_every_lesson("key.pdf");
}

TEST(users_text_stays_text_in_tex)
{
    if (!has_tex())
        return;
    shell_output("algostep export minimax --step 0 title=" HOSTILE
                 " 'tree=Łódź[\"a%b\":1,őz:2]' -o a.tex && pdflatex " TYPESET " a.tex");
    ck_assert_str_eq(pages_of("a.pdf"), "1\n");
    const char *text = shell_output("pdftotext a.pdf -");
    assert_contains(text, "\\input{a} 50% &");
    assert_contains(text, "a%b");
}

TEST(a_script_that_pdflatex_lacks_is_announced_in_the_first_line)
{
    assert_contains(
        shell_output("algostep export minimax --step 0 'tree=Ρίζα[1,2]' -o a.tex; head -n 1 a.tex"),
        "LuaLaTeX");
    if (!has_lualatex())
        return;
    assert_contains(shell_output("lualatex " TYPESET " a.tex >log 2>&1 && pdftotext a.pdf -"),
                    "Ρίζα");
}

TEST(the_keys_of_a_variant_give_its_answer_and_the_seed_picks_the_series)
{
    const char *lines =
        shell_output("algostep sheet alphabeta branching=2 height=3 --variants 5 --json |"
                     "sed 's/.*\"tree=\\([^\"]*\\)\".*value of the root?\", \"answer\": "
                     "\"\\([0-9]*\\)\".*/\\2 \\1/' |"
                     "while read value tree; do algostep solve alphabeta \"tree=$tree\" | "
                     "grep -c \"^value = $value$\"; done | xargs");
    ck_assert_str_eq(lines, "1 1 1 1 1\n");
    shell_output("algostep sheet minimax --variants 3 >a; algostep sheet minimax --variants 9 | "
                 "head -c $(wc -c <a) | cmp - a &&"
                 "! algostep sheet minimax --variants 3 seed=2 | cmp -s - a");
}

TEST(a_sheet_does_not_show_which_leaves_are_read)
{
    ck_assert_str_eq(shell_output("for prune in yes strict; do algostep sheet alphabeta "
                                  "'tree=[[3,4],[3,9]]' prune=$prune --format svg |"
                                  "grep -v 'α [≥&]\\|soon' >$prune; done; diff yes strict"),
                     "");
}

TEST(what_is_too_large_for_a_sheet_is_refused_or_left_out)
{
    assert_fails("algostep sheet alphabeta-large", 2, "give a smaller one");
    write_file("week.ini", "lesson = minimax\n[a]\n[b]\n[c]\nheight = 9\n");
    const Transcript run = shell_run("algostep sheet week.ini --json | wc -l");
    assert_contains(run.output, "1\n");
    assert_contains(run.errors, "scene 3 is left out");
}
