/* The steps of backtracking, its frame, and what a step shows of each choice. */
#ifndef BACKTRACK_STATE_H
#define BACKTRACK_STATE_H

#include "backtrack/puzzle.h"

typedef enum {
    BACKTRACK_START,
    BACKTRACK_CONFLICT,  /* a value is tried, and is ruled out */
    BACKTRACK_PLACE,     /* a value is tried, and stands */
    BACKTRACK_DEAD_END,  /* a variable has no value left to try */
    BACKTRACK_TAKE_BACK, /* so the choice before it is undone */
    BACKTRACK_SOLUTION,
    BACKTRACK_DONE,
    BACKTRACK_PLAY,  /* no step: a position of a game */
    BACKTRACK_POSED, /* no step: a value is about to be tried, and nothing says how it will fare */
    BACKTRACK_PICK,  /* the open variable with the fewest values is taken next */
    BACKTRACK_WIPE_OUT, /* the latest choice has left a variable without a value */
} BacktrackKind;

/* The choice that is being tried is not here: it is the step's subject. */
typedef struct {
    Assignment standing;
    Assignment first; /* the first solution; empty until there is one */
    int64_t tested, placed, solutions;
    int variable; /* that the step is about */
} BacktrackState;

typedef struct {
    const Puzzle *puzzle;
    BacktrackKind kind;
    Assignment shown;  /* at the end, the first solution */
    int variable;      /* the open one that is at work; NO_VARIABLE until the fewest is picked */
    int values_tried;  /* of that variable */
    bool is_exhausted; /* the whole tree has been searched */
    Subject focus;     /* the choice that this step changes, if one */
    Subject source;    /* the choice that is the reason for it, if one */
} Situation;

Situation situation_at(const Moment *moment);

/* What the search has made of a choice, given those that stand before it. */
typedef enum { FATE_UNTRIED, FATE_RULED_OUT, FATE_STANDS, FATE_TAKEN_BACK } Fate;

Fate choice_fate(const Situation *now, Choice choice);

/* What a lecturer would say at each step of backtracking, in the puzzle's own terms. */

/* A puzzle words each of these whole. The comments list the names that stand for its %s. */
typedef enum {
    SAY_PLACED_FIRST, /* the choice */
    SAY_PLACED,       /* the choice */
    SAY_WHAT_NEXT,    /* the next variable */
    SAY_WAS_LAST,
    SAY_HOPELESS, /* after a conflict */
    SAY_HOPELESS_AT_LAST,
    SAY_ALL_RULED_OUT, /* the variable */
    SAY_ALL_TRIED,     /* the variable */
    SAY_GO_BACK,       /* the latest choice */
    SAY_EXHAUSTED,     /* the variable */
    SAY_TAKEN_BACK,    /* the choice */
    SAY_GO_ON,         /* the variable, and its next value */
    SAY_NO_VALUE_LEFT, /* the variable */
    SAY_SOLVED,
    ASK_IS_ALLOWED, /* the choice */
    ASK_VALUE,      /* the variable */
    TELL_PLACED,    /* the choice */
    WHY_STANDS,     /* the choice */
    WHY_TAKEN_BACK, /* the choice */
    WHY_PASSED_BY,  /* the choice, and the one that stands in its place */
    WHY_ALLOWED,    /* the choice */
    WHY_ROOT,
    SENTENCE_COUNT,
} Sentence;

typedef struct PuzzleWords {
    Label (*name_variable)(int variable);
    Label (*name_choice)(Choice choice);
    void (*say_start)(const Puzzle *puzzle, Text *text);
    void (*say_conflict)(Choice choice, Choice earlier, Text *text);
    void (*say_done)(const Moment *end, Text *text);
    /* A value that is typed for the variable. */
    bool (*read_value)(const Puzzle *puzzle, const char *typed, Choice *choice, Error *error);
    const char *sentences[SENTENCE_COUNT]; /* marked with N_() */
} PuzzleWords;

/* Values are shown from 1. */
static inline Label value_name(int value)
{
    return label_number(value + 1);
}

void puzzle_say(const Puzzle *puzzle, Text *text, Sentence sentence, Label first, Label second);

/* The same, with the name of a choice, of a variable, or with none. */
void say_of_choice(const Puzzle *puzzle, Text *text, Sentence sentence, Choice choice);
void say_of_variable(const Puzzle *puzzle, Text *text, Sentence sentence, int variable);
void say_plainly(const Puzzle *puzzle, Text *text, Sentence sentence);

void backtrack_narrate(const Moment *moment, Text *text);

#endif
