/* What the tasks that are games share. The program has side 0, and the lesson's Game referees. */
#ifndef JUDGE_DUEL_H
#define JUDGE_DUEL_H

#include "activity/match.h"
#include "judge/task.h"

/* The state of such a task begins with one. */
typedef struct {
    Match match;
    size_t told; /* the moves that the program knows of: the match answers each one at once */
} Duel;

void duel_open(Duel *duel, const Lesson *lesson, const void *input);

/* The program's move, which may be legal and still be criticised. NULL if it is illegal. */
const MatchMove *duel_move(Duel *duel, const char *typed, CallExchange *exchange, Error *error);

/* Refuses a criticised move too: a perfect opponent gives nothing back. */
bool duel_move_well(Duel *duel, const char *typed, CallExchange *exchange, Error *error);

bool duel_has_answer(const Duel *duel);
/* Tells the computer's move in the story, and returns its text. */
const char *duel_tell_answer(Duel *duel, CallExchange *exchange);

/* One of the game's sentences, as a part of the verdict: no capital, and no full stop. */
void duel_quote(Text *text, const char *sentence);

/* For the Task */
void duel_close(void *state);
Moment duel_picture(const void *state, Arena *arena);

#endif
