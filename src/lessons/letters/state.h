/* The best move in the letters game, by alpha-beta on MAX's score minus MIN's. */
#ifndef LESSONS_LETTERS_STATE_H
#define LESSONS_LETTERS_STATE_H

#include "engine/tutor.h"
#include "lessons/letters/rules.h"

/* The keys. */
enum { LETTERS_PILE, LETTERS_WORDS, LETTERS_MOVES, LETTERS_PRUNE };

typedef struct {
    const LettersGame *game;
    LettersPosition start; /* with at least one letter in the pile */
    bool prunes;
    const char *moves; /* those that led to `start`, as they were written */
} LettersInput;

typedef enum {
    LETTERS_START,
    LETTERS_ENTER,  /* a position with a choice to make */
    LETTERS_LEAF,   /* the game is over and the hands are scored */
    LETTERS_UPDATE, /* a player has weighed one letter */
    LETTERS_CUT,    /* and skips the other */
    LETTERS_RETURN, /* or has tried both */
    LETTERS_DONE,
    LETTERS_PLAY, /* no step: a position of a game */
} LettersKind;

/* Numbered as in a heap, so the bits of a node spell the choices that lead to it. Its Subject. */
typedef uint32_t LettersNode;

enum {
    LETTERS_ROOT = 1,
    LETTERS_KEPT_LEVELS = 14, /* below these, a value is forgotten when its caller returns */
};

typedef struct {
    Score value;
    Bound bound;
    LettersNode ending; /* the leaf that the value came from */
} LettersVerdict;

/* One call of the search. */
typedef struct {
    LettersNode node;
    int weighed; /* how many letters it has heard about */
    Score alpha, beta;
    LettersVerdict best, heard[2];
} LettersCall;

typedef struct {
    Stamp stamp;
    LettersVerdict verdict;
} LettersRecord;

typedef struct {
    LettersRecord *records; /* by node, for the kept levels; NULL when nobody watches */
    int64_t visited, cuts;
    int depth; /* of the running call */
    LettersCall calls[];
} Letters;

/* A position to be drawn; the frame of LETTERS_PLAY. */
typedef struct {
    const LettersGame *game;
    LettersPosition position;
    LetterSet fresh; /* the letters that were just taken */
} LettersTable;

extern const Game letters_game;
extern const Tutor letters_tutor;

void letters_run(Trace *trace, const void *input);
void letters_narrate(const Moment *moment, Text *text);
void letters_invent(Invention *invention);

/* The depth of every leaf. The last letter is no choice, so it gets a level only at the root. */
static inline int letters_height(const LettersInput *input)
{
    return max_int(1, letters_left(input->game, &input->start) - 1);
}

/* The position at a node; at a leaf, the last letter has been taken too. */
LettersPosition letters_position_at(const LettersInput *input, LettersNode node);

/* The letter taken on the way from its parent to this node. */
char letters_taken_for(const LettersInput *input, LettersNode node);

/* The move that a finished search chose: 0 for the first letter, 1 for the second. */
int letters_best_choice(const Moment *end);

/* In a cut: the call further up in which the rival already has a letter as good. */
const LettersCall *letters_cause_of_cut(const Moment *moment);

/* The call that is running at this node, or NULL. */
const LettersCall *letters_call_at(const Moment *moment, LettersNode node);

/* NULL if the search has not finished this node, or has forgotten it. */
const LettersVerdict *letters_verdict_at(const Moment *moment, LettersNode node);

/* The node, or its nearest ancestor that has a call or a verdict; failing that, the root. */
LettersNode letters_nearest_reached(const Moment *moment, LettersNode node);

/* True only at the last step. */
bool letters_is_best_play(const Moment *moment, LettersNode node);

/* Whose hands are on the table: the current node, or at the end the leaf of best play. */
LettersNode letters_node_shown(const Moment *moment);

/* These lie beyond the subjects of the search tree. */
static inline Subject letter_subject(int place)
{
    return ((Subject)1 << 32) + (Subject)place;
}

static inline Subject word_subject(size_t word)
{
    return letter_subject(LETTERS_MAX_PILE) + word;
}

static inline LettersNode letters_child(LettersNode node, int choice)
{
    return 2 * node + (LettersNode)choice;
}

static inline int letters_depth(LettersNode node)
{
    return 31 - __builtin_clz(node);
}

static inline LettersNode letters_ancestor(LettersNode node, int depth)
{
    return node >> (letters_depth(node) - depth);
}

/* The child that gave a call its value. */
static inline LettersNode letters_best_child(const LettersCall *call)
{
    return letters_ancestor(call->best.ending, letters_depth(call->node) + 1);
}

static inline Side letters_mover(const LettersInput *input, int depth)
{
    return (Side)((input->start.taken + depth) % 2);
}

static inline int letters_choices(const LettersInput *input)
{
    return min_int(2, letters_left(input->game, &input->start));
}

static inline int64_t letters_tree_size(const LettersInput *input)
{
    return letters_choices(input) == 1 ? 2 : (INT64_C(2) << letters_height(input)) - 1;
}

#endif
