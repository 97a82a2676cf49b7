/* A match of any of the five guessing games. */
#ifndef LESSONS_GUESSING_PLAY_PLAY_H
#define LESSONS_GUESSING_PLAY_PLAY_H

#include "lessons/guessing/guessing.h"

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

/* moves.c */
Move move_asking(const Split *question);
Move move_answering(const Referee *referee, int answer);
Move move_naming(int64_t number);
bool move_is_naming(const Move *move);

void referee_offer(const Referee *referee, Turn *turn);
bool referee_read(const void *state, const char *typed, Move *move, Error *error);

/* A match offers to cut a range into at most so many equal pieces. */
enum { MOST_PIECES = 32 };

/* The last number of piece `index`, counted from 1. */
int64_t piece_end(Position range, int index, int pieces);

/*
 * The question that is offered for a number, so that one click can ask it: "at most" that number,
 * or "within" the upper half of the numbers up to it.
 */
Split question_up_to(const GuessInput *input, Position left, int64_t number);

/* words.c */
void say_turn(const Referee *referee, Text *words);
/* What each answer to the open question would leave. */
void say_weighing(const Referee *referee, Text *words);
void say_ending(const Referee *referee, Text *words);

bool referee_hint(const void *state, Move *move, Text *why);
void referee_criticise(const void *state, const Move *move, Text *criticism);

#endif
