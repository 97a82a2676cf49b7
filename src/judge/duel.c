#include "judge/duel.h"

#include <string.h>

enum { PROGRAM_SIDE = 0 };

/* Without a poll, nothing can cancel either call. */
void duel_open(Duel *duel, const Lesson *lesson, const void *input)
{
    match_open(&duel->match, lesson->game, input, (Poll){0});
    match_begin(&duel->match, PROGRAM_SIDE);
}

static const MatchMove *tell_next(Duel *duel, CallExchange *exchange)
{
    const MatchMove *played = &duel->match.moves[duel->told++];
    text_add(&exchange->story, "%s%s", exchange->story.length > 0 ? " " : "", played->story);
    return played;
}

const MatchMove *duel_move(Duel *duel, const char *typed, CallExchange *exchange, Error *error)
{
    return match_play(&duel->match, typed, error) ? tell_next(duel, exchange) : NULL;
}

void duel_quote(Text *text, const char *sentence)
{
    const int length = (int)strlen(sentence);
    text_add(text, "%c%.*s", to_lower(sentence[0]), length - 1 - (sentence[length - 1] == '.'),
             sentence + 1);
}

bool duel_move_well(Duel *duel, const char *typed, CallExchange *exchange, Error *error)
{
    const MatchMove *played = duel_move(duel, typed, exchange, error);
    if (!played || !played->criticism[0])
        return played != NULL;
    Text reason = text_new(exchange->story.arena);
    duel_quote(&reason, played->criticism);
    return fail(error, "%s", reason.chars);
}

bool duel_has_answer(const Duel *duel)
{
    return duel->told < duel->match.count;
}

const char *duel_tell_answer(Duel *duel, CallExchange *exchange)
{
    return tell_next(duel, exchange)->move.text.text;
}

void duel_close(void *state)
{
    Duel *duel = state;
    match_close(&duel->match);
}

Moment duel_picture(const void *state, Arena *arena)
{
    const Duel *duel = state;
    return duel->match.game->picture(match_position_after(&duel->match, duel->told, arena));
}
