/* Giving a lecture in Markdown: its text, its notes, and its file. */
#include <stdio.h>
#include <string.h>

#include "tests/ui/screen.h"

static const char talk[] = "# Game trees\nWeek 7\n"
                           "---\n## Players\n- A *leaf* is a **finished** `game`.\n<!-- pause -->\n"
                           "- MAX wants it large.\n  1. Very large.\n\n> A quote.\n\n"
                           "| a | b |\n|---|--:|\n| one | 2 |\n\n```c\nif (x)\n    y();\n```\n"
                           "<!-- Ask them. -->\n"
                           "---\n## The cut\nWatch it.\n```algostep\nlesson = alphabeta\n"
                           "stops = 0, 14\nsay 14 = Here is the cut.\n```\n"
                           "---\n## The end\n";

static const char *numbered_items(const char *indent)
{
    Text items = text_new(&test_arena);
    for (int i = 1; i <= 24; i++)
        text_add(&items, "%s%d. item %d.\n", indent, i, i);
    return items.chars;
}

TEST(a_clicker_goes_through_text_and_scenes_and_back)
{
    Screenplay *play = play_open(lecture_file(talk), PROJECTOR);
    assert_golden_screen(play, "title-slide");
    assert_shows(play, "PageDown", "A leaf is a finished game.");
    assert_lacks(play_text(play), "MAX");
    play_keys(play, "PageDown");
    assert_golden_screen(play, "text-slide");
    assert_shows(play, "PageDown", "Watch it.");
    assert_shows(play, "PageDown", "Here is the cut.");
    assert_lacks(play_text(play), "Watch it.");
    assert_shows(play, "PageDown", "slide 4/4");
    assert_lacks(play_text(play), "next slide");
    assert_shows(play, "PageDown", "the end of the lecture");
    assert_shows(play, "PageUp", "step 14 of 26");
    assert_shows(play, "PageUp", "Watch it.");
    assert_shows(play, "PageUp", "MAX wants it large.");
    assert_shows(play, "PageUp", "A leaf");
    assert_lacks(play_text(play), "MAX");
    play_keys(play, "q");
    ck_assert_uint_eq(play->app.depth, 0);
    app_close(&play->app);
}

TEST(a_slide_named_after_its_lesson_says_the_name_once)
{
    Screenplay *play =
        play_open(lecture_file("## Minimax\n```algostep\nlesson = minimax\n```\n"), PROJECTOR);
    assert_contains(play_text(play), "Minimax");
    assert_lacks(play_text(play), "›");
    app_close(&play->app);
}

TEST(the_overview_jumps_to_any_slide)
{
    Screenplay *play = play_open(lecture_file(talk), PROJECTOR);
    play_keys(play, "a");
    assert_golden_screen(play, "overview");
    assert_shows(play, "3 Enter", "Watch it.");
    assert_shows(play, "a Up Enter", "slide 2/4");
    assert_shows(play, "a End Esc", "slide 2/4");
    play_keys(play, "a");
    play_click(play, "The end");
    assert_contains(play_text(play), "slide 4/4");
    app_close(&play->app);
}

/* Clicks until that text shows, and looks for every item on the way. */
static void assert_shows_every_item(Screenplay *play, const char *until)
{
    Text seen = text_new(&test_arena);
    for (int clicks = 0; !strstr(play_text(play), until); clicks++) {
        REQUIRE(clicks < 6, "it never comes to \"%s\"", until);
        text_add(&seen, "%s", play_text(play));
        play_keys(play, "PageDown");
    }
    for (int i = 1; i <= 24; i++)
        assert_contains(seen.chars, format("item %d.", i));
    app_close(&play->app);
}

TEST(a_slide_that_does_not_fit_is_named_and_loses_nothing)
{
    const char *path = lecture_file(format("Fine\n---\n## Long\n%s---\nAfter", numbered_items("")));
    Screenplay *play = play_open(path, PROJECTOR);
    assert_contains(play->app.notice,
                    "Slide 2 \"Long\" does not fit in 80×24, and is shown in parts.");
    assert_shows_every_item(play, "After");

    play = play_open(path, (Size){80, 40});
    ck_assert_str_eq(play->app.notice, "");
    app_close(&play->app);
    play = play_open(lecture_file(format("```\n%s\n```\n", repeat("code ", 20))), PROJECTOR);
    assert_contains(play->app.notice, "is too wide");
    assert_shows(play, "End", "↪ code");
    app_close(&play->app);
}

TEST(a_long_quote_with_a_pause_loses_nothing)
{
    const char *items = numbered_items("> ");
    const char *rest = strstr(items, "> 12.");
    assert_shows_every_item(play_open(lecture_file(format("%.*s> <!-- pause -->\n%s---\nAfter",
                                                          (int)(rest - items), items, rest)),
                                      PROJECTOR),
                            "After");
}

TEST_EACH(a_long_note_loses_nothing_in_any_mode, 4)
{
    static const char *const modes[][2] = {{"stops = 0, 3", "step 3 of"},
                                           {"mode = play", "Which side"},
                                           {"mode = test", "question 1"},
                                           {"vary = height=2-3", "measured"}};
    Screenplay *play = play_open(scenario_file(format("lesson = minimax\n%s\nnote =\n%s",
                                                      modes[index][0], numbered_items("  "))),
                                 PROJECTOR);
    assert_contains(play_text(play), "7 more lines");
    assert_shows_every_item(play, modes[index][1]);
}

TEST(a_note_comes_back_before_the_scene_is_left)
{
    Screenplay *play = play_open(
        scenario_file("lesson = queens\n[One]\n[Two]\nnote = Look.\nstops = 5, 9\n"), PROJECTOR);
    assert_shows(play, "Tab PageDown*2 PageUp", "step 5 of");
    assert_lacks(play_text(play), "Look.");
    assert_shows(play, "PageUp", "Look.");
    assert_shows(play, "PageUp", "One");
    app_close(&play->app);
}

TEST(one_wrong_click_does_not_end_a_test)
{
    Screenplay *play =
        play_open(scenario_file("lesson = alphabeta\n[One]\n[Two]\nmode = test\n"), PROJECTOR);
    assert_shows(play, "Tab PageDown*2 PageUp", "PageUp again");
    assert_shows(play, "PageDown PageDown", "question 3");
    assert_shows(play, "PageUp PageUp", "One");
    app_close(&play->app);
}

TEST(a_saved_file_is_read_again_in_place_unless_it_has_a_fault)
{
    const char *path = lecture_file(talk);
    Screenplay *play = play_open(path, PROJECTOR);
    ck_assert(!app_refresh(&play->app));
    play_keys(play, "Tab Tab Right*3");
    write_span(path, span_of(format("New\n---\n%s", talk)));
    ck_assert(app_refresh(&play->app));
    assert_contains(play_text(play), "slide 4/5 · step 3 of 26");

    write_span(path, span_of("```algostep\nlesson = alphabeta\nstops = x\n```\n"));
    ck_assert(app_refresh(&play->app));
    assert_contains(play->app.notice, ".md:3: ");
    assert_shows(play, "Right", "slide 4/5 · step 4 of 26");
    ck_assert(!app_refresh(&play->app));

    play_keys(play, "g");
    write_span(path, span_of("Only text"));
    ck_assert(!app_refresh(&play->app));
    play_keys(play, "Esc");
    ck_assert(app_refresh(&play->app));
    assert_contains(play_text(play), "Only text");
    app_close(&play->app);
}

TEST(saving_a_scene_changes_its_block_alone)
{
    const char *path = lecture_file(talk);
    Screenplay *play = play_open(path, PROJECTOR);
    assert_shows(play, "Tab Tab Right*3 s Enter Enter", "Saved.");
    const char *end = strstr(talk, "```\n---\n## The end");
    ck_assert_str_eq(read_text(path), format("%.*sstep = 3\n%s", (int)(end - talk), talk, end));
    ck_assert(!app_refresh(&play->app));

    assert_shows(play, "r s Enter Enter", "Saved.");
    assert_contains(read_text(path), "# say 14 = Here is the cut.");
    app_close(&play->app);

    play = play_open("queens-four", PROJECTOR);
    play_save_as(play, path);
    assert_shows(play, "Enter", "Saved.");
    ck_assert_str_eq(scene_value(&open_lecture(path)->scenes[1], "n"), "4");
    app_close(&play->app);
}

TEST(saving_keeps_the_other_lines_byte_for_byte)
{
    const char *before = "\xEF\xBB\xBFPourquoi\u00A0?\r\n---\r\n```algostep\r\nlesson = queens\r\n";
    const char *after = "```\r\n---\r\n10\u202F000";
    const char *path = lecture_file(format("%s%s", before, after));
    Screenplay *play = play_open(path, PROJECTOR);
    assert_shows(play, "Tab Right s Enter Enter", "Saved.");
    Span bytes;
    ck_assert(source_read_bytes(path, &test_arena, &bytes, &(Error){0}));
    ck_assert_str_eq(bytes.start, format("%sstep = 1\r\n%s", before, after));
    app_close(&play->app);
}

TEST(a_note_is_saved_whole_though_a_line_of_it_looks_like_a_comment)
{
    const char *path = format("%s/saved.ini", test_directory());
    Screenplay *play =
        play_open(lecture_file("One\n#1 rule\n```algostep\nlesson = queens\n```\n"), PROJECTOR);
    play_save_as(play, path);
    ck_assert_str_eq(open_scene(path)->note, "One #1 rule");
    app_close(&play->app);
}

static void keep_notes(void *context, const char *notes)
{
    *(const char **)context = format("%s", notes);
}

TEST(the_speaker_is_told_the_notes_and_what_comes_next)
{
    const char *notes = "";
    Screenplay *play = play_open(lecture_file(talk), PROJECTOR);
    play->app.speaker = (Speaker){keep_notes, (void *)&notes};
    play_keys(play, "PageDown");
    assert_contains(notes,
                    "Slide 2 of 4: Players\n\nAsk them.\n\nNext on this slide:\n• MAX wants");
    assert_lacks(play_text(play), "Ask them.");
    play_keys(play, "PageDown");
    ck_assert_str_eq(notes, "Slide 2 of 4: Players\n\nAsk them.\n\nNext slide: The cut\n");
    play_keys(play, "PageDown");
    assert_contains(notes, "At step 14: Here is the cut.");
    app_close(&play->app);
}
