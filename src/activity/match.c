#include "activity/activity.h"
#include "base/language.h"

bool match_open(Match *match, const Game *game, const void *input, Poll poll)
{
    *match = (Match){game, {input, .poll = poll}, .position = NULL};
    if (!game->study)
        return true;
    const Outcome outcome = trace_run(game->study, input, &match->arena,
                                      (Watcher){.poll = poll, .wants_result_only = true});
    match->opening.studied = outcome.last.frame;
    return outcome.end == PASS_FINISHED;
}

void match_close(Match *match)
{
    arena_free(&match->turn_arena);
    arena_free(&match->position_arena);
    arena_free(&match->arena);
}

void *match_position_after(const Match *match, size_t count, Arena *arena)
{
    void *position = match->game->begin(&match->opening, arena);
    Text story = text_new(arena);
    for (size_t i = 0; i < count; i++) {
        text_clear(&story);
        match->game->apply(position, &match->moves[i].move, &story);
    }
    return position;
}

static void look_at_turn(Match *match)
{
    arena_free(&match->turn_arena);
    match->turn = (Turn){.words = text_new(&match->turn_arena)};
    match->game->turn(match->position, &match->turn);
}

static void keep_first_moves(Match *match, size_t count)
{
    arena_free(&match->position_arena);
    match->count = count;
    match->position = match_position_after(match, count, &match->position_arena);
    look_at_turn(match);
}

static void make_move(Match *match, const Move *move)
{
    const bool is_users = match->turn.side == match->opening.user;
    Text story = text_new(&match->arena);
    Text criticism = text_new(&match->arena);
    if (is_users)
        match->game->criticise(match->position, move, &criticism);
    match->game->apply(match->position, move, &story);
    APPEND(&match->arena, match->moves, match->count,
           (MatchMove){*move, is_users, story.chars, criticism.chars});
    look_at_turn(match);
}

static bool let_computer_move(Match *match)
{
    const Game *game = match->game;
    while (!match->turn.is_over && match->turn.side != match->opening.user) {
        Move move = {0};
        Text why = text_new(&match->turn_arena);
        if (!(game->reply ? game->reply(match->position, &move)
                          : game->best(match->position, &move, &why)))
            return false;
        make_move(match, &move);
    }
    return true;
}

void match_reset(Match *match, int user)
{
    match->opening.user = user;
    keep_first_moves(match, 0);
}

bool match_begin(Match *match, int user)
{
    match_reset(match, user);
    return let_computer_move(match);
}

bool match_play(Match *match, const char *typed, Error *error)
{
    if (match->turn.is_over)
        return fail(error, _("the game is over"));
    const char *plain = source_plain_item(typed, &match->turn_arena);
    Move move = {0};
    if (!match->game->read(match->position, plain, &move, error))
        return false;

    const size_t before = match->count;
    make_move(match, &move);
    if (let_computer_move(match))
        return true;
    keep_first_moves(match, before);
    return fail(error, _("the computer's search was cancelled, so your move is taken back"));
}

/* The index of the last move that one of the two made; `count` if there is none. */
static size_t last_move(const Match *match, bool is_users)
{
    for (size_t i = match->count; i-- > 0;)
        if (match->moves[i].is_users == is_users)
            return i;
    return match->count;
}

bool match_has_moved(const Match *match, bool is_user)
{
    return last_move(match, is_user) < match->count;
}

bool match_undo(Match *match)
{
    const size_t index = last_move(match, true);
    if (index == match->count)
        return false;
    keep_first_moves(match, index);
    return true;
}

bool match_reason(const Match *match, Arena *arena, Reasoning *reasoning)
{
    const size_t index = last_move(match, false);
    if (index == match->count)
        return false;
    *reasoning = (Reasoning){.changes.arena = arena};
    match->game->reason(match_position_after(match, index, arena), reasoning);
    return true;
}
