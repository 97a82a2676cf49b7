/* Playing against a lesson that has a Game, in the lesson's own picture. */
#include "ui/screens/modes/modes.h"

#include <string.h>

#include "activity/activity.h"
#include "base/language.h"
#include "ui/canvas/spots.h"
#include "ui/canvas/writing.h"
#include "ui/screens/dialogs/dialogs.h"

enum { LEAST_TALK_ROWS = 6, MOST_TALK_ROWS = 11, WIDEST_TALK = 120 };

typedef struct {
    const Scene *scene;
    const char *note; /* stands before the first move */
    Label place;
    Picture picture;
    Pan pan[2];
    Match match;
    bool has_side;
    Move sides[2];
    Chooser chooser;
    Text remark; /* a hint, or why a move cannot be made */
    Role remark_role;
    bool is_helped; /* a hint was asked for, so the picture shows what it rests on */

    ExplainMove *explain_move;
    Arena reason_arena; /* of the scene that shows the computer's reasoning */
} Play;

static void remark(Play *play, Role role, const char *words)
{
    text_clear(&play->remark);
    text_add_sentence(&play->remark, words);
    play->remark_role = role;
}

static bool is_under_way(const Play *play)
{
    return play->has_side && !play->match.turn.is_over;
}

static void offer_moves(Play *play)
{
    const Turn *turn = &play->match.turn;
    remark(play, ROLE_PLAIN, "");
    play->is_helped = false;
    pan_reset(play->pan);
    if (play->has_side)
        chooser_offer(&play->chooser, turn->choices, turn->is_over ? 0 : turn->count);
    else
        chooser_offer(&play->chooser, play->sides, COUNT_OF(play->sides));
}

/* Until a side is chosen the picture is the first side's opening, with no move made. */
static void start(Play *play)
{
    const Game *game = play->match.game;
    match_reset(&play->match, 0);
    play->has_side = !game->sides[1] && match_begin(&play->match, 0);
    offer_moves(play);
}

/* Writes a paragraph upwards from the bottom of `rest`, if all of it fits. */
static bool say(Area *rest, const char *words, Ink with)
{
    const int rows = paragraph_height(*rest, words);
    if (rows > rest->height)
        return false;
    draw_paragraph(cut_bottom(rest, rows), words, with);
    return true;
}

/* The newest at the bottom; what came before the user's last move is quiet. */
static void draw_moves(Area rest, const Play *play)
{
    const Match *match = &play->match;
    bool is_new = true;
    for (size_t i = match->count; i-- > 0;) {
        const MatchMove *played = &match->moves[i];
        if (!say(&rest, played->criticism, ink(is_new ? ROLE_BAD : ROLE_QUIET)) ||
            !say(&rest, played->story, ink(is_new ? ROLE_PLAIN : ROLE_QUIET)))
            return;
        is_new &= !played->is_users;
    }
    say(&rest, play->note, ink(is_new ? ROLE_ACCENT : ROLE_QUIET));
}

static void draw_talk(Area area, const Play *play)
{
    const Match *match = &play->match;
    draw_problem_in_rule(cut_top(&area, 1), play->scene);
    area = area_part(area, 1, 0, min_int(WIDEST_TALK, area.width - 2), area.height);
    if (!play->has_side || !match->turn.is_over)
        chooser_draw(cut_bottom(&area, 1), &play->chooser);
    if (!play->has_side) {
        say(&area, play->remark.chars, ink(play->remark_role));
        say(&area, _("Which side do you take? The computer takes the other."), ink(ROLE_STRONG));
        draw_moves(area, play);
        return;
    }
    if (play->remark.length > 0)
        say(&area, play->remark.chars, ink(play->remark_role));
    else
        say(&area, match->turn.words.chars, ink(match->turn.is_over ? ROLE_ACCENT : ROLE_STRONG));
    draw_moves(area, play);
}

static void draw(void *state, Area area)
{
    Play *play = state;
    const Match *match = &play->match;
    const Label side = play->has_side && match->game->sides[1]
                           ? label(_("your side: %s"), _(match->game->sides[match->opening.user]))
                           : (Label){""};
    draw_title(cut_top(&area, 1), _(play->scene->lesson->title),
               play->note[0] || play->place.text[0] ? play->scene->title : C_("title", "play"),
               join_status(play->place.text, side.text).text);
    const Area talk =
        cut_bottom(&area, clamp_int(area.height * 2 / 5, LEAST_TALK_ROWS, MOST_TALK_ROWS));

    Moment moment = match->game->picture(match->position);
    moment.considered = chooser_subject(&play->chooser);
    moment.hides_solution = !play->is_helped && !(play->has_side && match->turn.is_over);
    pan_lend(play->pan, area.canvas);
    picture_draw(area_inset(area, 1, 0), play->picture, &moment);
    pan_collect(play->pan, area.canvas);
    if (moment.considered != NO_SUBJECT) {
        quieten(area, ROLE_FOCUS);
        light_subject(area, moment.considered, ROLE_FOCUS);
    }
    draw_talk(talk, play);
}

static Hints hints(const void *state)
{
    const Play *play = state;
    const char *confirm = !play->has_side            ? C_("footer", "start")
                          : play->match.turn.is_over ? _("again")
                                                     : C_("footer", "move");
    return (Hints){{
        {_("choose"), ACTION_BACK, ACTION_FORWARD, .is_idle = play->chooser.count <= 1},
        {confirm, ACTION_CONFIRM, .is_kept = true},
        {C_("footer", "hint"), ACTION_HINT, .is_idle = !is_under_way(play)},
        {C_("footer", "undo"), ACTION_UNDO,
         .is_idle = !play->has_side || !match_has_moved(&play->match, true)},
        {C_("footer", "its search"), ACTION_REASON,
         .is_idle = !play->has_side || !match_has_moved(&play->match, false)},
        {C_("footer", "help"), ACTION_HELP, .is_kept = true},
        {_("leave"), ACTION_CLOSE, .is_kept = true},
    }};
}

static bool take(void *state, Press press)
{
    Play *play = state;
    const bool is_asking = !play->has_side || !play->match.turn.is_over;
    return is_asking && chooser_press(&play->chooser, press.code);
}

static Action click(void *state, Click click)
{
    Play *play = state;
    if (chooser_is_missed(&play->chooser, click))
        remark(play, ROLE_BAD, _("That is not one of the choices."));
    return chooser_click(&play->chooser, click);
}

static bool names_side(const Play *play, Span answer, int side)
{
    const char *english = play->match.game->sides[side];
    return span_is(answer, play->sides[side].text.text) || (english && span_is(answer, english));
}

static void choose_side(Play *play)
{
    const Span answer = span_trim(span_of(chooser_answer(&play->chooser)));
    const int side = names_side(play, answer, 1);
    if (!names_side(play, answer, side)) {
        offer_moves(play);
        remark(play, ROLE_BAD, _("choose a side with the arrow keys"));
        return;
    }
    play->has_side = match_begin(&play->match, side);
    offer_moves(play);
}

static void confirm(Play *play)
{
    Error error;
    if (!play->has_side) {
        choose_side(play);
    } else if (play->match.turn.is_over) {
        start(play);
    } else if (chooser_answer(&play->chooser)[0]) {
        const bool is_made = match_play(&play->match, chooser_answer(&play->chooser), &error);
        offer_moves(play);
        if (!is_made)
            remark(play, ROLE_BAD, error.message);
    }
}

/* The move is made ready, so that Enter follows the hint. */
static void give_hint(Play *play)
{
    const Match *match = &play->match;
    Move move = {0};
    offer_moves(play);
    play->remark_role = ROLE_GOOD;
    play->is_helped = true;
    if (!match->game->best(match->position, &move, &play->remark))
        return;
    for (size_t i = 0; i < match->turn.count; i++) {
        if (strcmp(match->turn.choices[i].text.text, move.text.text) == 0) {
            play->chooser.chosen = i;
            return;
        }
    }
    chooser_suggest(&play->chooser, move.text.text);
}

static void show_reasoning(App *app, Play *play)
{
    Reasoning reasoning;
    Error error;
    arena_free(&play->reason_arena);
    Scene *scene = NEW(&play->reason_arena, Scene, 1);
    if (!play->has_side || !match_reason(&play->match, &play->reason_arena, &reasoning)) {
        app_notify(app, _("The computer has made no move to explain."));
    } else if (!scene_vary(play->scene, &reasoning.changes, app->poll, &play->reason_arena, scene,
                           &error)) {
        app_notify(app, _("That search cannot be shown: %s"), error.message);
    } else {
        scene->title = _("behind the computer's move");
        scene->note = reasoning.note ? _(reasoning.note)
                                     : _("This run starts where the computer had to move, so in it "
                                         "the computer is the player who moves first.");
        play->explain_move(app, scene, &reasoning);
    }
}

static bool act(App *app, void *state, Action action)
{
    Play *play = state;
    switch (action) {
    case ACTION_CONFIRM:
        confirm(play);
        return true;
    case ACTION_UNDO:
    case ACTION_ERASE:
        if (play->has_side && match_undo(&play->match))
            offer_moves(play);
        else
            app_notify(app, _("There is no move of yours to take back."));
        return true;
    case ACTION_HINT:
        if (is_under_way(play))
            give_hint(play);
        return is_under_way(play);
    case ACTION_REASON:
        show_reasoning(app, play);
        return true;
    default:
        return pan_act(play->pan, action);
    }
}

static void close_play(void *state)
{
    Play *play = state;
    match_close(&play->match);
    arena_free(&play->reason_arena);
}

void play_push(Stage *stage, ExplainMove *explain_move)
{
    static const ScreenType type = {draw, hints, take, act, .close = close_play, .click = click};
    App *app = stage->app;
    const Scene *scene = stage_front(stage)->scene;
    const Game *game = scene->lesson->game;
    Play *play = app_push(app, &type, sizeof *play);
    *play = (Play){scene,
                   stage->shows_note ? scene->note : "",
                   stage_place(stage),
                   stage_front(stage)->picture,
                   .chooser.field = field_new(app_arena(app), ""),
                   .remark = text_new(app_arena(app)),
                   .explain_move = explain_move};
    if (!match_open(&play->match, game, scene->input, app->poll)) {
        app_pop(app);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(play->sides) && game->sides[i]; i++)
        play->sides[i].text = label("%s", _(game->sides[i]));
    start(play);
}
