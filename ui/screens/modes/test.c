/* A round of questions, each asked in the picture of its own input. */
#include "ui/screens/modes/modes.h"

#include "activity/quiz.h"
#include "activity/scorebook.h"
#include "base/language.h"
#include "ui/canvas/spots.h"
#include "ui/canvas/writing.h"
#include "ui/screens/dialogs/dialogs.h"

typedef struct {
    App *app;
    Playback *tested; /* the stage's; NULL in a revision */
    Playback fresh;   /* for any other input */
    Playback *shown;
    Arena round_arena;
    Quiz quiz;
    Chooser chooser;
    Label place;
    bool shows_note, is_over;
    bool is_leaving;      /* PageUp has been pressed once */
    bool has_lost_score;  /* and has said so */
    Text verdict, reason; /* on the answer just given, while the step that settled it is shown */
    Role verdict_role;
    Text missed; /* the kinds of question, as a list */
    Names missed_kinds;
} Test;

static Label status(const Test *test)
{
    const Quiz *quiz = &test->quiz;
    const Label number = label(_("question %zu of %zu"), max_size(1, quiz->done + quiz->is_asking),
                               quiz->round.count);
    return join_status(test->place.text, test->is_over ? "" : number.text);
}

static const char *summary(const Test *test, Arena *arena)
{
    Text words = text_new(arena);
    if (test->missed.length > 0)
        text_say(&words, _("To practise: %s."), test->missed.chars);
    if (test->missed.length > 0 && test->app->scorebook && !test->has_lost_score)
        text_say(&words, _("\"algostep revise\" asks these again, on new inputs."));
    else if (test->quiz.right == test->quiz.round.count)
        text_say(&words,
                 _("Every answer was right. Press Home for another round, or Esc to leave."));
    else
        text_say(&words, _("Press Home for another round, or Esc to leave."));
    return words.chars;
}

static void draw(void *state, Area area)
{
    Test *test = state;
    const Quiz *quiz = &test->quiz;
    const Question *question = &quiz->question;
    Page page = playback_page(test->shown);
    page.shows_note = test->shows_note && test->shown == test->tested;
    page.status = status(test);
    page.answer_rows = 1;
    page.hides_step = quiz->is_asking || test->is_over;
    if (quiz->is_asking) {
        page.narration = question->words.chars;
        page.narration_role = ROLE_STRONG;
        page.pictured = question->posed.frame ? &question->posed : NULL;
    } else if (test->is_over) {
        page.narration = summary(test, area.canvas->scratch);
    } else if (test->verdict.length > 0) {
        page.narration = test->reason.chars;
    }
    const PageAreas areas = playback_draw(test->shown, area, &page);

    if (quiz->is_asking) {
        const Subject chosen = chooser_subject(&test->chooser);
        if (chosen != NO_SUBJECT || question->subject != NO_SUBJECT)
            quieten(areas.picture, ROLE_FOCUS);
        light_subject(areas.picture, question->subject, chosen ? ROLE_SOURCE : ROLE_FOCUS);
        light_subject(areas.picture, chosen, ROLE_FOCUS);
        chooser_draw(areas.answer, &test->chooser);
    } else if (test->verdict.length > 0) {
        draw_fitted(areas.answer, 0, 0, label(" %s ", test->verdict.chars).text,
                    solid(test->verdict_role));
    }
}

static Hints hints(const void *state)
{
    const Test *test = state;
    const Hint finish = {_("finish"), .action = ACTION_LAST};
    const Hint leave = {_("leave"), ACTION_CLOSE, .is_kept = true};
    const Hint help = {C_("footer", "help"), ACTION_HELP, .is_kept = true};
    if (test->quiz.is_asking)
        return (Hints){{
            {_("choose"), ACTION_BACK, ACTION_FORWARD, .is_idle = test->chooser.count == 0},
            {C_("footer", "answer"), .action = ACTION_CONFIRM},
            {_("skip"), .action = ACTION_NEXT_STOP},
            finish,
            help,
            leave,
        }};
    if (test->is_over)
        return (Hints){{{_("again"), .action = ACTION_FIRST}, leave}};
    return (Hints){{
        {quiz_item(&test->quiz) ? _("next question") : _("your score"), .action = ACTION_CONFIRM},
        {_("why"), .action = ACTION_WHY},
        {C_("footer", "step"), ACTION_BACK, .partner = ACTION_FORWARD},
        finish,
        help,
        leave,
    }};
}

/* A score that cannot be kept stops nothing, and is reported once. */
static void keep_score(Test *test, ScorebookChange *change, const void *context)
{
    Error error = {0};
    if (!test->app->scorebook || test->has_lost_score)
        return;
    test->has_lost_score = !scorebook_update(test->app->scorebook, change, context, &error);
    if (test->has_lost_score)
        app_notify(test->app, _("Your progress is not being saved: %s."), error.message);
    else if (error.doubt[0])
        app_notify(test->app, _("Warning: %s."), error.doubt);
}

typedef struct {
    const RoundItem *item;
    bool is_right;
} Answered;

static void add_answer(Scorebook *book, const void *context)
{
    const Answered *answered = context;
    scorebook_add_answer(book, answered->item, answered->is_right);
}

static void add_round(Scorebook *book, const void *context)
{
    const Test *test = context;
    scorebook_add_round(
        book, test->tested->scene->lesson->name,
        (RoundScore){(int64_t)test->quiz.right, (int64_t)test->quiz.round.count, test->app->today});
}

static void settle(Test *test)
{
    const Question *question = &test->quiz.question;
    text_clear(&test->verdict);
    pan_reset(test->shown->pan);
    chooser_offer(&test->chooser, question->choices, test->quiz.is_asking ? question->count : 0);
}

/* The questions that were never reached count against the score, but are not there to revise. */
static void finish(Test *test)
{
    const Quiz *quiz = &test->quiz;
    test->quiz.is_asking = false;
    test->is_over = true;
    test->shown = test->tested ? test->tested : test->shown;
    player_seek(&test->shown->player, STEP_LAST);
    settle(test);
    test->verdict_role = ROLE_ACCENT;
    if (quiz->round.count == 0)
        text_say(&test->verdict, _("This run has nothing to ask about."));
    else
        text_say(&test->verdict, _("Your score: %zu of %zu."), quiz->right, quiz->round.count);
    if (test->tested && quiz->done > 0 && quiz_item(quiz))
        keep_score(test, add_round, test);
}

/* False if it is cancelled. */
static bool go_on(Test *test)
{
    const RoundItem *item = quiz_item(&test->quiz);
    if (!item) {
        finish(test);
        return true;
    }
    const bool is_fresh = !test->tested || item->scene != test->tested->scene;
    if (is_fresh && test->fresh.scene != item->scene &&
        !playback_open(&test->fresh, item->scene, 0, test->app->poll))
        return false;
    test->shown = is_fresh ? &test->fresh : test->tested;
    const bool is_asked = quiz_ask(&test->quiz, &test->shown->player);
    settle(test);
    return is_asked;
}

/* A lecturer's scene asks what it asked in the rehearsal. */
static bool draw_round(Test *test, Round *round)
{
    App *app = test->app;
    const Playback *tested = test->tested;
    if (tested && tested->scene->mode == MODE_TEST)
        return round_on_scene(round, tested->scene, &tested->player);
    round->random.state = random_next(&app->random);
    if (tested)
        return round_on_lesson(round, tested->scene, &tested->player);

    Scorebook book = {.arena = round->arena};
    Error error;
    if (app->scorebook && !scorebook_read(app->scorebook, &book, &error))
        app_notify(app, _("Your progress cannot be read: %s."), error.message);
    else if (scorebook_revise(&book, round) && round->count == 0)
        app_notify(app, _("Nothing is left to revise. Press t in a lesson to take a test."));
    return round->count > 0;
}

static void close_test(void *state)
{
    Test *test = state;
    quiz_close(&test->quiz);
    playback_close(&test->fresh);
    arena_free(&test->round_arena);
}

/* The screen closes if there is no round to be had. */
static void start(Test *test)
{
    close_test(test);
    test->quiz = (Quiz){.round = {&test->round_arena, .poll = test->app->poll}};
    test->is_over = false;
    test->missed_kinds = (Names){0};
    text_clear(&test->missed);
    if (!draw_round(test, &test->quiz.round) || !go_on(test))
        app_pop(test->app);
}

static void note_result(Test *test, const RoundItem *item, bool is_right)
{
    if (!is_right && names_find(&test->missed_kinds, span_of(item->kind)) == NAME_UNKNOWN) {
        names_add(&test->missed_kinds, &test->round_arena, span_of(item->kind));
        text_add(&test->missed, "%s%s", test->missed.length > 0 ? "; " : "", _(item->kind));
    }
    text_say(&test->reason, "%s", test->quiz.question.reason.chars);
    keep_score(test, add_answer, &(Answered){item, is_right});
    if (test->tested && !quiz_item(&test->quiz)) /* it counts even if the score is never shown */
        keep_score(test, add_round, test);
}

static void answer(Test *test)
{
    const RoundItem *item = quiz_item(&test->quiz);
    const char *typed = chooser_answer(&test->chooser);
    if (!typed[0])
        return;
    const Marking mark = quiz_answer(&test->quiz, &test->shown->player, typed);
    if (mark.grade == GRADE_UNREADABLE) {
        app_notify(test->app, _("%s cannot be read, so it does not count. %s"),
                   span_quote(span_of(typed)).text, mark.remark);
        settle(test);
        return;
    }
    const char *right = test->quiz.question.answer.text;
    test->verdict_role = mark.grade == GRADE_RIGHT ? ROLE_GOOD : ROLE_BAD;
    if (mark.grade == GRADE_WRONG)
        text_say(&test->verdict, _("✗ It is %s, not %s."), right, typed);
    else if (test->quiz.question.equal_count > 0)
        text_say(&test->verdict, _("✓ Right: %s."), typed);
    else
        text_say(&test->verdict, _("✓ Right: %s."), right);
    text_clear(&test->reason);
    if (mark.remark)
        text_say(&test->reason, _("A usual mistake. %s"), mark.remark);
    note_result(test, item, mark.grade == GRADE_RIGHT);
}

static void skip(Test *test)
{
    const RoundItem *item = quiz_item(&test->quiz);
    quiz_skip(&test->quiz, &test->shown->player);
    test->verdict_role = ROLE_ACCENT;
    text_say(&test->verdict, _("The answer: %s."), test->quiz.question.answer.text);
    text_clear(&test->reason);
    note_result(test, item, false);
}

static bool take(void *state, Press press)
{
    Test *test = state;
    test->shows_note = false;
    return test->quiz.is_asking && chooser_press(&test->chooser, press.code);
}

static Action click(void *state, Click click)
{
    Test *test = state;
    test->shows_note = false;
    if (test->quiz.is_asking && chooser_is_missed(&test->chooser, click))
        app_notify(test->app, _("That is not one of the choices."));
    if (test->quiz.is_asking)
        return chooser_click(&test->chooser, click);
    if (click.subject != NO_SUBJECT)
        why_push(test->app, test->shown, click.subject);
    return ACTION_NONE;
}

/* A clicker alone gives the whole test: the class thinks, and the next press shows the answer. */
static bool act_while_asking(Test *test, Action action)
{
    if (action == ACTION_CONFIRM)
        answer(test);
    else if (action == ACTION_NEXT_STOP)
        skip(test);
    else if (action == ACTION_FORWARD || action == ACTION_BACK || action == ACTION_ERASE)
        app_notify(test->app, _("Type your answer and press Enter, or press PageDown to see it."));
    else
        return false;
    return true;
}

/* No step may give the next answer away: the one that settles it asks it instead. */
static void take_step(Test *test, Direction direction)
{
    const RoundItem *next = test->is_over ? NULL : quiz_item(&test->quiz);
    Player *player = &test->shown->player;
    const bool is_next_due =
        next && (player->current == player->last ||
                 (next->scene == test->shown->scene && next->settled_at == player->current + 1));
    if (direction == FORWARD && is_next_due) {
        go_on(test);
    } else if (!test->is_over) {
        player_seek(player, player->current + direction);
        settle(test);
    }
}

static bool act(App *app, void *state, Action action)
{
    Test *test = state;
    Player *player = &test->shown->player;
    test->is_leaving = action == ACTION_PREVIOUS_STOP && !test->is_leaving && test->quiz.done > 0 &&
                       !test->is_over && test->place.text[0];
    if (test->is_leaving) {
        app_notify(app, _("Press PageUp again to leave this test. PageDown goes on with it."));
        return true;
    }
    if (test->quiz.is_asking && act_while_asking(test, action))
        return true;

    switch (action) {
    case ACTION_CONFIRM:
    case ACTION_NEXT_STOP:
    case ACTION_NEXT_EVENT:
        if (test->is_over)
            return action != ACTION_NEXT_STOP; /* that goes on to the next scene */
        go_on(test);
        return true;
    case ACTION_FORWARD:
    case ACTION_BACK:
    case ACTION_ERASE:
        take_step(test, action == ACTION_FORWARD ? FORWARD : BACKWARD);
        return true;
    case ACTION_LAST:
        if (!test->is_over)
            finish(test);
        return true;
    case ACTION_FIRST:
        if (test->tested)
            player_seek(&test->tested->player, 0);
        start(test);
        return true;
    case ACTION_WHY:
        if (!test->quiz.is_asking)
            why_push(app, test->shown, player_moment(player)->subject);
        return !test->quiz.is_asking;
    case ACTION_HELP:
        help_push(app, test->shown->scene);
        return true;
    case ACTION_CLOSE:
    case ACTION_QUIT:
        if (test->quiz.done > 0 && !test->is_over)
            app_notify(app, _("Your score so far: %zu of %zu."), test->quiz.right, test->quiz.done);
        app_pop(app);
        return true;
    default:
        return pan_act(test->shown->pan, action);
    }
}

static Test *push(App *app, Playback *tested)
{
    static const ScreenType type = {draw, hints, take, act, .close = close_test, .click = click};
    Test *test = app_push(app, &type, sizeof *test);
    Arena *arena = app_arena(app);
    *test = (Test){app,
                   tested,
                   .shown = tested,
                   .chooser.field = field_new(arena, ""),
                   .verdict = text_new(arena),
                   .reason = text_new(arena),
                   .missed = text_new(arena)};
    return test;
}

void test_push(Stage *stage)
{
    Test *test = push(stage->app, stage_front(stage));
    test->place = stage_place(stage);
    test->shows_note = stage->shows_note;
    start(test);
}

void revise_push(App *app)
{
    start(push(app, NULL));
}
