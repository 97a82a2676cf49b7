/* The referee that the five guessing games share. Each brings only its kind of question. */
#ifndef LESSONS_GUESSING_REFEREE_H
#define LESSONS_GUESSING_REFEREE_H

#include "engine/game.h"
#include "lessons/guessing/game.h"

enum { SIDE_ASKER, SIDE_RESPONDER };

/* So that every game ends, the asker loses after this many questions whose answer was known. */
enum { MOST_IDLE_QUESTIONS = 1000 };

typedef struct Referee Referee;

/* A kind of question. Its terms are those of a Split, and the numbers of its Move. */
typedef struct {
    const char *invitation; /* how to type one */
    bool (*read)(const GuessInput *input, Span typed, int64_t terms[2], Error *error);
    Split (*split)(const GuessInput *input, Position left, const int64_t terms[2]);
    Move (*move)(const int64_t terms[2]);
    void (*offer)(const Referee *referee, Turn *turn);
} Asking;

struct Referee {
    const Asking *asking;
    Strategy best; /* judges the user's questions, and guides the cheater */
    /* Finds the run that explains the answer to `game.question`. */
    void (*explain_answer)(const Referee *referee, Reasoning *reasoning);

    const GuessInput *input;
    int user;
    Arena *arena;
    Guess game; /* its strategy is the lesson's own, by which the computer asks */
    bool awaits_answer, is_named;
    int idle_questions;
};

/* With the lesson's strategy as the best one, and answers explained by referee_replay_range(). */
Referee *referee_new(const Opening *opening, const Asking *asking, Strategy strategy, Arena *arena);

/* The lesson's own run if it has had the same dialogue; else one on as many numbers as are left. */
void referee_replay_range(const Referee *referee, Reasoning *reasoning);

static inline bool referee_is_lost(const Referee *referee)
{
    return referee->game.left.noes < 0 || referee->idle_questions >= MOST_IDLE_QUESTIONS;
}

void referee_turn(const void *state, Turn *turn);
bool referee_read(const void *state, const char *typed, Move *move, Error *error);
void referee_apply(void *state, const Move *move, Text *story);
bool referee_best(const void *state, Move *move, Text *why);
bool referee_reply(const void *state, Move *move);
void referee_criticise(const void *state, const Move *move, Text *criticism);
void referee_reason(const void *state, Reasoning *reasoning);
Moment referee_picture(const void *state);

/* All of a Game but `begin` and `study`. */
#define REFEREED                                                                                   \
    .sides = {[SIDE_ASKER] = "the asker", [SIDE_RESPONDER] = "the responder"},                     \
    .turn = referee_turn, .read = referee_read, .apply = referee_apply, .best = referee_best,      \
    .reply = referee_reply, .criticise = referee_criticise, .reason = referee_reason,              \
    .picture = referee_picture

#endif
