/* What the referees of ends and ends-parity share: the rules, and the table of best play. */
#ifndef LESSONS_ENDS_REFEREE_H
#define LESSONS_ENDS_REFEREE_H

#include "engine/game.h"
#include "lessons/ends/table.h"

typedef struct {
    const Numbers *row;
    int64_t total;
    Hand user;
    Ends state;
} EndsPosition;

Move ends_move(const EndsPosition *position, End end);
End ends_best_end(const EndsPosition *position);
/* The mover's final score after taking this end, if both play their best from there. */
int64_t ends_forced_score(const EndsPosition *position, End end);

/* All of a turn, except the words of the ending. */
void ends_offer_moves(const EndsPosition *position, Turn *turn);
/* "the 3 on the left" */
Label ends_move_name(const EndsPosition *position, End end);

/* For a Game whose position is an EndsPosition. */
void *ends_begin(const Opening *opening, Arena *arena);
bool ends_read_move(const void *state, const char *typed, Move *move, Error *error);
void ends_apply_move(void *state, const Move *move, Text *story);
bool ends_hint(const void *state, Move *move, Text *why);
void ends_reason(const void *state, Reasoning *reasoning);

#endif
