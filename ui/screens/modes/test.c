/* Predicting a run: it stops before each decision and asks. */
#include "ui/screens/modes/modes.h"

#include "activity/activity.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"
#include "ui/screens/dialogs/dialogs.h"

typedef struct {
    Playback *playback;
    Quiz quiz;
    Chooser chooser;
    Label place;
    bool shows_note;
    Text verdict; /* on the answer just given, while the step that settled it is shown */
    Role verdict_role;
} Test;

static bool has_ended(const Test *test)
{
    const Player *player = &test->playback->player;
    return player->current == player->last && test->verdict.length == 0;
}

static Label score(const Quiz *quiz)
{
    return label("%" PRId64 " of %" PRId64 " right", quiz->right, quiz->asked);
}

static void draw(void *state, Area area)
{
    Test *test = state;
    const Quiz *quiz = &test->quiz;
    const Question *question = &quiz->question;
    Page page = playback_page(test->playback);
    page.shows_note = test->shows_note;
    page.status = quiz->asked > 0 ? score(quiz) : test->place.text[0] ? test->place : label("test");
    page.answer_rows = 1;
    if (quiz->is_asking) {
        page.narration = question->words.chars;
        page.narration_role = ROLE_STRONG;
        page.pictured = question->posed.frame ? &question->posed : NULL;
    } else if (test->verdict.length > 0) {
        page.narration = question->reason.chars;
    }
    const PageAreas areas = playback_draw(test->playback, area, &page);

    if (quiz->is_asking) {
        const Subject chosen = chooser_subject(&test->chooser);
        if (chosen != NO_SUBJECT || question->subject != NO_SUBJECT)
            quieten(areas.picture, ROLE_FOCUS);
        light_subject(areas.picture, question->subject, chosen ? ROLE_SOURCE : ROLE_FOCUS);
        light_subject(areas.picture, chosen, ROLE_FOCUS);
        chooser_draw(areas.answer, &test->chooser);
    } else if (test->verdict.length > 0) {
        draw_fitted(areas.answer, 0, 0, test->verdict.chars, solid(test->verdict_role));
    } else if (has_ended(test)) {
        draw_text(areas.answer, 0, 0,
                  quiz->asked > 0 ? label(" Your score: %s. ", score(quiz).text).text
                                  : " That is the end of the run; no question was answered. ",
                  solid(ROLE_ACCENT));
    }
}

static Hints hints(const void *state)
{
    const Test *test = state;
    const Hint finish = {"finish", .action = ACTION_LAST};
    const Hint leave = {"leave", ACTION_CLOSE, .is_kept = true};
    if (test->quiz.is_asking)
        return (Hints){{
            {"choose", ACTION_BACK, ACTION_FORWARD, .is_idle = test->chooser.count == 0},
            {"answer", .action = ACTION_CONFIRM},
            {"show the answer", .action = ACTION_NEXT_STOP},
            finish,
            leave,
        }};
    if (has_ended(test))
        return (Hints){{{"again", .action = ACTION_FIRST}, leave}};
    return (Hints){{
        {"next question", .action = ACTION_CONFIRM},
        {"step", ACTION_BACK, .partner = ACTION_FORWARD},
        finish,
        {"help", ACTION_HELP, .is_kept = true},
        leave,
    }};
}

static void settle(Test *test)
{
    const Question *question = &test->quiz.question;
    text_clear(&test->verdict);
    pan_reset(test->playback->pan);
    chooser_offer(&test->chooser, question->choices, test->quiz.is_asking ? question->count : 0);
}

static void go_on(Test *test)
{
    if (quiz_to_question(&test->quiz) == LOOKUP_NONE)
        player_seek(&test->playback->player, STEP_LAST);
    settle(test);
}

static void start_at(Test *test, Step step)
{
    quiz_close(&test->quiz);
    test->quiz = (Quiz){.player = &test->playback->player};
    player_seek(&test->playback->player, step);
    go_on(test);
}

static void answer(App *app, Test *test)
{
    const char *typed = chooser_answer(&test->chooser);
    const char *right = test->quiz.question.answer.text;
    if (!typed[0])
        return;
    const Grade grade = quiz_answer(&test->quiz, typed);
    test->verdict_role = grade == GRADE_RIGHT ? ROLE_GOOD : ROLE_BAD;
    if (grade == GRADE_RIGHT) {
        text_add(&test->verdict, " ✓ Right: %s. ", right);
    } else if (grade == GRADE_WRONG) {
        text_add(&test->verdict, " ✗ You said %s; it is %s. ", typed, right);
    } else {
        app_notify(app, "%s is not one of the choices.", span_quote(span_of(typed)).text);
        settle(test);
    }
}

static bool take(void *state, Press press)
{
    Test *test = state;
    test->shows_note = false;
    return test->quiz.is_asking && chooser_press(&test->chooser, press.code);
}

/* A clicker alone gives the whole test: the class thinks, and the next press shows the answer. */
static bool act_while_asking(App *app, Test *test, Action action)
{
    if (action == ACTION_CONFIRM) {
        answer(app, test);
    } else if (action == ACTION_NEXT_STOP) {
        quiz_reveal(&test->quiz);
        test->verdict_role = ROLE_ACCENT;
        text_add(&test->verdict, " The answer: %s. ", test->quiz.question.answer.text);
    } else if (action == ACTION_FORWARD || action == ACTION_BACK || action == ACTION_ERASE) {
        app_notify(app, "Type your answer and press Enter, or press PageDown to see it.");
    } else {
        return false;
    }
    return true;
}

static bool act(App *app, void *state, Action action)
{
    Test *test = state;
    Player *player = &test->playback->player;
    if (test->quiz.is_asking && act_while_asking(app, test, action))
        return true;
    if (has_ended(test) && action == ACTION_NEXT_STOP)
        return false; /* on to the next scene */

    switch (action) {
    case ACTION_CONFIRM:
    case ACTION_NEXT_STOP:
    case ACTION_NEXT_EVENT:
        go_on(test);
        return true;
    case ACTION_FORWARD:
        quiz_step(&test->quiz);
        settle(test);
        return true;
    case ACTION_BACK:
    case ACTION_ERASE:
    case ACTION_LAST:
        test->quiz.is_asking = false;
        player_seek(player, action == ACTION_LAST ? STEP_LAST : player->current - 1);
        settle(test);
        return true;
    case ACTION_FIRST:
        start_at(test, 0);
        return true;
    default:
        if ((action == ACTION_CLOSE || action == ACTION_QUIT) && test->quiz.asked > 0)
            app_notify(app, "Your score: %s.", score(&test->quiz).text);
        return pan_act(test->playback->pan, action);
    }
}

static void close_test(void *state)
{
    Test *test = state;
    quiz_close(&test->quiz);
}

void test_push(Stage *stage)
{
    static const ScreenType type = {draw, hints, take, act, .close = close_test};
    Test *test = app_push(stage->app, &type, sizeof *test);
    *test = (Test){stage_front(stage), .chooser.field = field_new(app_arena(stage->app), ""),
                   .place = stage_place(stage), .shows_note = stage->shows_note,
                   .verdict = text_new(app_arena(stage->app))};
    const Step from = test->playback->player.current;
    start_at(test, from);
    if (!test->quiz.is_asking && from > 0) /* nothing is left to ask from here */
        start_at(test, 0);
}
