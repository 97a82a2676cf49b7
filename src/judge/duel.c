/* What the tasks that are games share. */
#include <string.h>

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

void duel_quote(Text *text, const char *sentence)
{
    const int length = (int)strlen(sentence);
    const bool is_name =
        sentence[1] < 'a' && !(sentence[0] == 'A' && sentence[1] == ' '); /* X, MAX */
    text_add(text, "%c%.*s", is_name ? sentence[0] : to_lower(sentence[0]),
             length - 1 - (sentence[length - 1] == '.'), sentence + 1);
}

bool duel_move_well(Dialogue *dialogue, const char *typed, Error *error)
{
    const MatchMove *played = duel_move(dialogue, typed, error);
    if (!played || !played->criticism[0])
        return played != NULL;
    Text reason = text_new(&dialogue->arena);
    duel_quote(&reason, played->criticism);
    return fail(error, "%s", reason.chars);
}
