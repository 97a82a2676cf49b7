/* What the tasks that are games share. */
#include "judge/task.h"

const MatchMove *duel_tell(Dialogue *dialogue)
{
    const MatchMove *played = &dialogue->match.moves[dialogue->told++];
    text_say(&dialogue->story, "%s", played->story);
    return played;
}

const MatchMove *duel_move(Dialogue *dialogue, const char *typed, Error *error)
{
    return match_play(&dialogue->match, typed, error) ? duel_tell(dialogue) : NULL;
}

bool duel_move_well(Dialogue *dialogue, const char *typed, Error *error)
{
    const MatchMove *played = duel_move(dialogue, typed, error);
    if (!played || !played->criticism[0])
        return played != NULL;
    Text reason = text_new(&dialogue->arena);
    text_add_clause(&reason, played->criticism);
    return fail(error, "%s", reason.chars);
}
