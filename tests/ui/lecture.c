/* Giving a lecture. */
#include <string.h>

#include "tests/ui/screen.h"

TEST(a_lecture_is_given_with_the_clicker_alone)
{
    Screenplay *play =
        play_open(scenario_file("lesson = alphabeta\n"
                                "[One]\nnote = Look.\nstops = 0 - 1, events, last\n"
                                "[Two]\nmode = play\n"
                                "[Three]\nlesson = minimax\ntree = [1, 2]\nmode = test\n"
                                "[Four]\ncompare = order=best\nstops = last\n"),
                  PROJECTOR);
    static const char *const seen[] = {
        "step 1 of",
        "step 14 of",
        "step 26 of",
        "Which side",
        "What is the node worth",
        "The answer: 2.",
        "Which move is surely best for MAX",
        "The answer: 2.",
        "What is the value of the root",
        "The answer: 2.",
        "question 4 of 4",
        "The answer:",
        "Your score: 0 of 4",
        "Four",
        "step 26 of 26",
        "▶ order=best",
        "leaves read (end)",
        "the end of the lecture",
    };
    assert_contains(play_text(play), "Look.");
    for (size_t i = 0; i < COUNT_OF(seen); i++)
        assert_shows(play, "PageDown", seen[i]);
    assert_shows(play, "Shift+Tab Shift+Tab PageUp PageUp", "step 14 of");
    app_close(&play->app);
}

TEST(a_scene_shows_its_title_and_place_in_every_mode)
{
    Screenplay *play =
        play_open(scenario_file("lesson = minimax\n[A]\n[B]\nmode = play\n[C]\nmode = test\n"
                                "[D]\nlesson = pumps\nmode = play\n"),
                  PROJECTOR);
    for (int scene = 2; scene <= 4; scene++) {
        assert_shows(play, "Tab", format("scene %d/4", scene));
        assert_contains(play_text(play), format("› %c ", 'A' + scene - 1));
    }
    app_close(&play->app);
}

static void click_through(const char *name)
{
    Screenplay *play = play_open(name, PROJECTOR);
    for (int clicks = 0; !strstr(play->app.notice, "end of the lecture"); clicks++) {
        REQUIRE(clicks < 400, "%s takes too many clicks", name);
        play_keys(play, "PageDown");
    }
    app_close(&play->app);
}

TEST(every_bundled_lecture_ends_within_a_class)
{
    int lectures = 0;
    for (size_t i = 0; i < sample_count(); i++) {
        if (open_lecture(sample_name(i))->count > 1) {
            click_through(sample_name(i));
            lectures++;
        }
    }
    ck_assert_int_eq(lectures, 7);
}

TEST(a_doubt_is_shown_on_the_opening_screen)
{
    Screenplay *play = play_open("pursuit graph={pq,qr}", PROJECTOR);
    assert_contains(play_text(play), "Warning: The graph has no edge");
    app_close(&play->app);
}
