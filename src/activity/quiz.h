/* Stops a run before each decision, and keeps the score. A question is a look one step ahead. */
#ifndef ACTIVITY_QUIZ_H
#define ACTIVITY_QUIZ_H

#include "engine/player.h"
#include "engine/tutor.h"

/* Start with just `player`. */
typedef struct {
    Player *player;
    bool is_asking; /* `question` is settled by the player's next step */
    Question question;
    Step settled; /* the furthest step whose question has been dealt with */
    int64_t asked, right;
    Arena arena;
} Quiz;

typedef enum { GRADE_RIGHT, GRADE_WRONG, GRADE_NOT_A_CHOICE } Grade;

void quiz_close(Quiz *quiz);

/* Asks, if the next step settles a question that is new; else takes that step. */
void quiz_step(Quiz *quiz);

/* Goes on to the next question and asks it. */
Lookup quiz_to_question(Quiz *quiz);

/* Both take the step that settles the question; only the first counts. */
Grade quiz_answer(Quiz *quiz, const char *typed);
void quiz_reveal(Quiz *quiz);

#endif
