/* A match of any of the five guessing games. */
#ifndef LESSONS_GUESSING_PLAY_STATE_H
#define LESSONS_GUESSING_PLAY_STATE_H

#include "lessons/guessing/state.h"

enum { SIDE_ASKER, SIDE_RESPONDER };

/* So that every game ends, the asker loses after this many questions whose answer was known. */
enum { MOST_IDLE_QUESTIONS = 1000 };

typedef struct {
    const GuessInput *input;
    int user;
    Arena *arena;
    Guess game;    /* its strategy is the lesson's own, by which the computer asks */
    Strategy best; /* judges the user's questions, and guides the cheater */
    bool awaits_answer, is_named;
    int idle_questions;
} Referee;

static inline bool referee_is_lost(const Referee *referee)
{
    return referee->game.left.noes < 0 || referee->idle_questions >= MOST_IDLE_QUESTIONS;
}

#endif
