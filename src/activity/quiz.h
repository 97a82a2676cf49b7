/* A round as it is being answered: the question that is open, and the score. */
#ifndef ACTIVITY_QUIZ_H
#define ACTIVITY_QUIZ_H

#include "activity/marking.h"
#include "activity/round.h"

/* Start with just `round`. */
typedef struct {
    Round round;
    size_t done;  /* answered or skipped */
    size_t right; /* of those */
    bool is_asking;
    Question question; /* the open one, or else the last */
    Arena arena;
} Quiz;

void quiz_close(Quiz *quiz);

/* The one that is open, or is to be asked next; NULL when all are done. */
const RoundItem *quiz_item(const Quiz *quiz);

/* Takes a player of the item's scene to where it is asked. False if that is cancelled. */
bool quiz_ask(Quiz *quiz, Player *player);

/* Both go on to the step that settles the question. An unreadable answer leaves it open. */
Marking quiz_answer(Quiz *quiz, Player *player, const char *typed);
void quiz_skip(Quiz *quiz, Player *player);

#endif
