/* Reading a lecture in Markdown. */
#include <string.h>

#include "scene/lecture.h"
#include "tests/support/lessons.h"

#define QUEENS "```algostep\nlesson = queens\n```\n"

static const Lecture *read_lecture(const char *text)
{
    return open_lecture(lecture_file(text));
}

/* Each slide's text, and a bar after it. */
static const char *plain_slides(const char *text)
{
    const Lecture *lecture = read_lecture(text);
    Text all = text_new(&test_arena);
    for (size_t i = 0; i < lecture_length(lecture); i++)
        text_add(&all, "%s|", prose_plain(lecture_slide(lecture, i).prose, &test_arena));
    return all.chars;
}

static const char *const readings[][2] = {
    {"# A\ntext\n---\nB\n", "A\ntext|B|"},
    {"---\n\nA\n\n---\n---\n\n-----\nB\n---", "A|B|"},
    {"Title\n-----\ntext\n", "Title\ntext|"},
    {"```\na\n---\n<!-- b -->\n```\n", "a\n---\n<!-- b -->|"},
    {"a `<!-- b -->` c <!-- d -- e --> f", "a <!-- b --> c f|"},
    {"a\n<!--\n---\n" QUEENS "-->\nb", "a\nb|"},
    {"1. a\n<!-- pause -->\n1. b\n<!-- note -->\n   - c\n", "1. a\n2. b\n  – c|"},
    {"- a\n\n  b\n-\n- c", "• a\nb\n• c|"},
    {"| a | b |\n|---|--:|\n| 1 | 2<br>3 |\n", "a · b\n1 · 2\n3|"},
    {"text\n| a |\n|---|\n| 1 |\n", "text\na\n1|"},
    {"````\n```c\n```\n````\n", "```c\n```|"},
    {"<div>\n```\na\n---\n```\n", "<div>\na\n---|"},
    {"vector<int> &amp; &le; &#x3b1; &nosuch; 100% %s", "vector<int> & ≤ α &nosuch; 100% %s|"},
    {"[a](http://b) <http://c> ![d](e.png)", "a (http://b) http://c [d (e.png)]|"},
    {"---\nmarp: true\nstyle: |\n  a\n---\n# A\n", "A|"},
    {"---\nNote: this is text\n---\nB", "Note: this is text|B|"},
    {"\xEF\xBB\xBF# A\r\n\r\n--- \r\n## B\r\n", "A|B|"},
};

TEST_EACH(slides_are_read_as_their_writer_meant, COUNT_OF(readings))
{
    ck_assert_str_eq(plain_slides(readings[index][0]), readings[index][1]);
}

TEST(a_pause_holds_back_all_that_follows_it)
{
    const Prose prose = read_lecture("<!-- pause -->\n# A\n- b\n<!-- PAUSE -->\n<!--pause-->\n- c "
                                     "<!-- pause -->d\n\ne\n<!-- pause -->\n")
                            ->deck.slides->prose;
    ck_assert_int_eq(prose_pauses(prose), 2);
    ck_assert_str_eq(prose_after_pause(prose, 0, &test_arena), "A\n• b");
    ck_assert_str_eq(prose_after_pause(prose, 1, &test_arena), "• c ");
    assert_contains(prose_after_pause(prose, 2, &test_arena), "d\ne");
}

TEST(a_scene_takes_its_title_and_its_note_from_the_slide)
{
    const Lecture *lecture = read_lecture(
        "# Trees\n---\n## The *cut*\nLook:\n1. here\n2. there\n<!-- Ask\n   first. -->\n"
        "```algostep\nlesson = alphabeta\nstops = 0, 9-14\nSay  14: Here # it (is.\nsay last = "
        "End.\n```\n");
    const Scene *scene = lecture->scenes;
    ck_assert_str_eq(lecture->title, "Trees");
    ck_assert_uint_eq(lecture->count, 1);
    ck_assert_str_eq(scene->title, "The cut");
    ck_assert_str_eq(scene->note, "Look:\n1. here\n2. there");
    ck_assert_str_eq(lecture_slide(lecture, 1).notes, "Ask\nfirst.");
    ck_assert_uint_eq(scene->saying_count, 2);
    ck_assert_str_eq(scene->sayings[0].words, "Here # it (is.");
    ck_assert_int_eq(scene->sayings[1].step, 26);
}

TEST(a_block_without_a_lesson_holds_for_the_later_scenes_that_have_its_keys)
{
    const Lecture *lecture = read_lecture(QUEENS "---\n```algostep\nn = 5\n```\n---\n" QUEENS
                                                 "---\n```algostep\nlesson = pumps\n```\n---\n"
                                                 "text\n```algostep\nn = 6\n```\n---\n" QUEENS);
    ck_assert_uint_eq(lecture_length(lecture), 5);
    ck_assert_str_eq(scene_value(&lecture->scenes[0], "n"), "8");
    ck_assert_str_eq(scene_value(&lecture->scenes[1], "n"), "5");
    ck_assert_str_eq(scene_value(&lecture->scenes[3], "n"), "6");
}

static const char *const refusals[][3] = {
    {"# A\n<!-- a\nb -->\n---\n```algostep\n\n\nlesson = queens\nn = x\n```\n", ":9", "n must be"},
    {"A\n\n```algostep\nlesson = queens\nn = 4\nsay 99 = B\n```\n", ":6", "say 99 names step 99"},
    {"```algostep\nlesson = queens\nsay = B\n```\n", ":3", "say needs a step"},
    {"```algostep\nlesson = queens\nsay 1-3 = B\n```\n", ":3", "say"},
    {"```algostep\nlesson = queens\nsay 1 = A\nsay1 = B\n```\n", ":4", "given twice"},
    {"A\n\n```algostep\nlesson = queens\n", ":3", "never closed"},
    {"A\n<!-- pause\nB\n", ":2", "never closed"},
    {QUEENS QUEENS, ":5", "one scene"},
    {QUEENS "---\n```algostep\nn = 4\n```\n", ":6", "names no lesson"},
    {"```algostep\n[A]\nlesson = queens\n```\n", ":2", "cannot hold a [title]"},
    {"A\n```algostep\nlesson = queens\nnote = B\n```\n", ":4", "its note already"},
    {"A\n```algostep\nlang = de\n```\n", ":3", "lang must be"},
    {"A\n<!-- a\n---\nB\n<!-- b -->\n", ":2", "never closed"},
    {"A\n```c\nx\n---\n" QUEENS, ":2", "never closed"},
    {"```algostp\nlesson = queens\n```\n", ":2", "write algostep"},
    {"<!-- A -->\n", ".md", "no slide"},
};

TEST_EACH(a_fault_is_named_with_its_line, COUNT_OF(refusals))
{
    Error error = {0};
    ck_assert(!try_lecture(lecture_file(refusals[index][0]), &(Lecture){0}, &error));
    assert_contains(error.message, refusals[index][2]);
    assert_contains(format("%s.", error.place), format("%s.", refusals[index][1]));
}

TEST(what_is_past_a_limit_is_refused)
{
    assert_refuses(lecture_file(repeat("A\n---\n", SCENARIO_MAX_SCENES + 1)), "over 500 slides");
    assert_refuses(lecture_file(repeat("word ", SLIDE_MAX_BYTES)), "over 20,000 bytes");
    assert_refuses(lecture_file(repeat("word ", 1000000)), "over 4 MB");
    assert_refuses(format("queens 'say 1=%s'", repeat("a", 281)), "over 280 characters");
}

TEST(a_note_keeps_its_lines_but_for_those_that_an_editor_broke)
{
    const char *prose = "This line was broken by an editor at its seventieth column, or near";
    const Scene *scene = open_scene(scenario_file(
        format("lesson = queens\nnote = %s\n  it.\n  Short\n  %s\n  2. item\n", prose, prose)));
    ck_assert_str_eq(scene->note, format("%s it.\nShort\n%s\n2. item", prose, prose));
}

TEST(sentences_go_with_the_input_that_they_were_said_of)
{
    const char *path = scenario_file("lesson = queens\nsay 500 = Far.\n");
    ck_assert_uint_eq(open_scene(path)->saying_count, 1);
    ck_assert_uint_eq(open_scene(format("%s n=4", path))->saying_count, 0);
}
