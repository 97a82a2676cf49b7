/* Taking a test, and revising, by keyboard. */
#include "activity/scorebook.h"
#include "tests/ui/screen.h"

/* Its questions are the value of each MIN node, then that of the root, and so on. */
static const char *const lecturers_test = "minimax tree=[[3,12,8],[2,4,6],[14,5,2]] mode=test";

static Screenplay *open_with_scores(const char *arguments, const char *path)
{
    Screenplay *play = play_open(arguments, PROJECTOR);
    play->app.scorebook = path;
    play->app.today = "2026-03-14";
    return play;
}

TEST(a_test_marks_gives_reasons_and_counts_what_is_skipped)
{
    Screenplay *play = play_open(lecturers_test, PROJECTOR);
    assert_golden_screen(play, "test-question");
    assert_shows(play, "t h r e e Enter", "cannot be read, so it does not count. Type 1 number.");
    assert_shows(play, "3 Enter", "Right: 3.");
    assert_shows(play, "Enter 6 Enter", "It is 2, not 6.");
    assert_contains(play_text(play), "A usual mistake.");
    assert_shows(play, "w", "why?");
    assert_shows(play, "Esc Enter PageDown", "The answer: 2.");
    assert_contains(play_text(play), "question 3 of");
    assert_shows(play, "End", "Your score: 1 of");
    app_close(&play->app);
}

TEST(stepping_stops_at_the_next_question)
{
    Screenplay *play = play_open(lecturers_test, PROJECTOR);
    assert_shows(play, "3 Enter Right*20", "question 2 of");
    assert_contains(play_text(play), "Type your answer");
    app_close(&play->app);
}

TEST(a_test_that_is_left_early_earns_no_tick)
{
    Screenplay *play =
        open_with_scores(lecturers_test, format("%s/progress.json", test_directory()));
    const char *path = play->app.scorebook;
    assert_shows(play, "3 Enter End", "Your score: 1 of");
    app_close(&play->app);
    play = open_with_scores(NULL, path);
    assert_contains(play_text(play), "minimax");
    assert_lacks(play_text(play), "minimax✓");
    app_close(&play->app);
}

TEST(a_test_counts_once_as_soon_as_its_last_question_is_done)
{
    const char *path = format("%s/progress.json", test_directory());
    Screenplay *play = open_with_scores("pumps", path);
    assert_shows(play, "t PageDown*19", "question 10 of 10");
    assert_shows(play, "Esc t PageDown*20", "Your score: 0 of 10.");
    app_close(&play->app);

    Scorebook book = {.arena = &test_arena};
    ck_assert(scorebook_read(path, &book, &(Error){0}));
    ck_assert_int_eq(scorebook_find(&book, "pumps")->rounds, 2);
}

TEST(what_a_round_missed_is_shown_in_the_menu_and_asked_again)
{
    const char *path = format("%s/progress.json", test_directory());
    Screenplay *play = open_with_scores(NULL, path);
    assert_shows(play, "r", "Nothing is left to revise");
    assert_shows(play, "t", "question 1 of 10");
    assert_shows(play, "PageDown*20", "Your score: 0 of 10.");
    assert_contains(play_text(play), "To practise: ");
    assert_shows(play, "Esc q", "[pumps]!");
    assert_contains(play_text(play), "last test 0 of 10");
    assert_shows(play, "r", "a new input");
    assert_shows(play, "PageDown Esc", "Your score so far: 0 of 1.");
    app_close(&play->app);

    Scorebook book = {.arena = &test_arena};
    ck_assert(scorebook_read(path, &book, &(Error){0}));
    ck_assert_int_eq(lesson_score_total(scorebook_find(&book, "pumps")).missed,
                     ROUND_QUESTIONS + 1);
    ck_assert_str_eq(scorebook_find(&book, "pumps")->last.date, "2026-03-14");
}

TEST(scores_that_cannot_be_kept_stop_no_test)
{
    Screenplay *play = open_with_scores("queens", "/dev/null/progress.json");
    assert_shows(play, "t PageDown", "Your progress is not being saved");
    play_keys(play, "PageDown*2");
    assert_lacks(play_text(play), "not being saved");
    assert_shows(play, "PageDown*17", "Your score: 0 of 10.");
    app_close(&play->app);
}
