/* What the five guessing games have in common: their input, their frame, and the dialogue. */
#ifndef LESSONS_GUESSING_GAME_H
#define LESSONS_GUESSING_GAME_H

#include "base/text.h"
#include "lessons/guessing/responder.h"

/* How a game puts its questions, answers and costs into words. */
typedef struct {
    Label (*question)(const Split *question);
    Label (*cost)(int64_t cost); /* of the rest of the game */
    const char *answers[MAX_ANSWERS];
} Wording;

typedef struct {
    int64_t n;
    Responder responder;
    const Wording *wording;
    int64_t noes;          /* how many are allowed */
    bool halves;           /* in spite of that limit */
    const int64_t *prices; /* of "at most 1?" and up; NULL where every question costs 1 */
} GuessInput;

typedef enum {
    GUESS_START,
    GUESS_BASE,  /* the cells that need no choice are filled */
    GUESS_OPEN,  /* a cell is next */
    GUESS_TRY,   /* one first question for it is priced */
    GUESS_SET,   /* the cheapest is written in */
    GUESS_READ,  /* a node of the tree is read from the table */
    GUESS_PLAY,  /* the tree is whole, and the game begins */
    GUESS_ASK,   /* the question is put */
    GUESS_WEIGH, /* a cheater compares the answers */
    GUESS_DONE,
    GUESS_ANSWER, /* the first answer; the others follow */
} GuessKind;

/* The search for the best first question of a cell. */
typedef struct {
    int64_t k; /* the latest tried */
    int64_t best_k, best_cost;
} Trial;

/* A question of a match, and its answer once there is one. */
typedef struct {
    Split question;
    int answer;
} Exchange;

typedef struct {
    Strategy strategy;
    Position left;     /* the numbers still possible; before the game, the cell or node at hand */
    Split question;    /* the latest */
    Position asked_at; /* what was possible before its answer */
    Reply reply;       /* to that question, from the step after GUESS_ASK */
    int64_t questions, spent;

    const struct Table *table; /* in the games that plan with one */
    Trial trial;

    bool is_posed; /* the class is asked for `question`, so the picture hides it */

    bool is_match;   /* the user plays, so the picture shows neither strategy nor secret */
    Exchange *asked; /* in a match: all the questions so far */
} Guess;

static inline Position guess_opening(const GuessInput *input)
{
    return (Position){1, input->n, .noes = input->noes};
}

/* Against fixed questions all answers cost the same, so there is nothing to weigh. */
static inline bool guess_weighs(const GuessInput *input, const Guess *game)
{
    return responder_cheats(input->responder) && !game->strategy.is_fixed;
}

/* A match offers to cut a range into at most so many equal pieces. */
enum { MOST_PIECES = 24 };

/* The last number of piece `index`, counted from 1. */
static inline int64_t piece_end(Position range, int index, int pieces)
{
    const int64_t size = position_size(range);
    return range.low - 1 + size / pieces * index + size % pieces * index / pieces;
}

static inline Subject answer_subject(int answer)
{
    return number_subject(GUESSING_MAX_N + 1) + (Subject)answer;
}

/* The frame, at the opening. */
Guess *guess_begin(Trace *trace, const GuessInput *input, Strategy strategy);

/* The two halves of a move. The question need not be the strategy's own. */
void guess_ask(Guess *game, Split question);
void guess_hear(Guess *game, int answer);

/* Follows the frame's strategy until the number is named. */
void guess_play(Trace *trace, const GuessInput *input, Guess *game);

/* The whole run of a game that needs no planning. */
void guess_run_with(Trace *trace, const GuessInput *input, Strategy strategy);

#endif
