/* What a puzzle gives in order to be solved by backtracking: variables, values and conflicts. */
#ifndef BACKTRACK_PUZZLE_H
#define BACKTRACK_PUZZLE_H

#include "base/text.h"
#include "engine/trace.h"

enum { PUZZLE_MAX_VARIABLES = 81, PUZZLE_MAX_VALUES = 32 };

/* Both count from 0. */
typedef struct {
    int variable, value;
} Choice;

/* The choices that stand, in the order in which they were made. */
typedef struct {
    int count;
    uint8_t variables[PUZZLE_MAX_VARIABLES], values[PUZZLE_MAX_VARIABLES];
} Assignment;

typedef enum { STRATEGY_PLAIN, STRATEGY_FORWARD, STRATEGY_FEWEST } BacktrackStrategy;

typedef struct {
    int64_t placed, solutions;
} Totals;

/* The input of every lesson that backtracks. */
typedef struct Puzzle {
    int variables, values;
    /* Whether two choices, for different variables, rule each other out. */
    bool (*conflict)(const struct Puzzle *puzzle, Choice a, Choice b);
    const struct PuzzleWords *words;
    bool finds_all;
    BacktrackStrategy strategy;
    int64_t most_placements; /* optional: a search that would make more is refused */
    const void *rules;       /* the puzzle's own, such as its graph */
    Assignment given;        /* which the search is to complete */
    /* Optional: a faster way to what the plain search counts when it finds all. */
    Totals (*count_all)(Trace *trace, const struct Puzzle *puzzle);
    bool is_board; /* each choice has a square of its own, and a player fills the columns in turn */
} Puzzle;

static inline Choice choice_at(const Assignment *assignment, int index)
{
    return (Choice){assignment->variables[index], assignment->values[index]};
}

static inline Choice last_choice(const Assignment *assignment)
{
    return choice_at(assignment, assignment->count - 1);
}

static inline void assignment_add(Assignment *assignment, Choice choice)
{
    assignment->variables[assignment->count] = (uint8_t)choice.variable;
    assignment->values[assignment->count++] = (uint8_t)choice.value;
}

static inline bool looks_ahead(const Puzzle *puzzle)
{
    return puzzle->strategy != STRATEGY_PLAIN;
}

/* The levels of the search tree below its root: one for each variable that is not given. */
static inline int puzzle_depth(const Puzzle *puzzle)
{
    return puzzle->variables - puzzle->given.count;
}

/* The index of the variable's choice; `count` if it is open. */
int assignment_find(const Assignment *assignment, int variable);
/* Counts from 0, and goes on past the puzzle's variables. */
int nth_open_variable(const Assignment *assignment, int n);

static inline int first_open_variable(const Assignment *assignment)
{
    return nth_open_variable(assignment, 0);
}

static inline bool is_open(const Assignment *assignment, int variable)
{
    return assignment_find(assignment, variable) == assignment->count;
}

enum { NO_CONFLICT = -1, NO_VARIABLE = -1 };

typedef uint32_t ValueSet;

/* Those of a variable's values that no choice rules out. */
ValueSet puzzle_values_left(const Puzzle *puzzle, const Assignment *assignment, int variable);
int puzzle_count_left(const Puzzle *puzzle, const Assignment *assignment, int variable);

/* The open variable that the search would take next; `puzzle->variables` if there is none. */
int puzzle_next_variable(const Puzzle *puzzle, const Assignment *assignment);
/* The first open variable that has no value left, or NO_VARIABLE. */
int puzzle_stuck_variable(const Puzzle *puzzle, const Assignment *assignment);

/* The index of the latest choice that rules this one out, of those made before its variable's. */
int puzzle_conflict(const Puzzle *puzzle, const Assignment *assignment, Choice choice);

/* The first value from `from` on that is not ruled out, or `puzzle->values` if there is none. */
int puzzle_next_value(const Puzzle *puzzle, const Assignment *assignment, Choice from);

static inline Subject choice_subject(Choice choice)
{
    return (Subject)choice.variable * PUZZLE_MAX_VALUES + (Subject)choice.value + 1;
}

static inline Choice subject_choice(Subject subject)
{
    return (Choice){(int)((subject - 1) / PUZZLE_MAX_VALUES),
                    (int)((subject - 1) % PUZZLE_MAX_VALUES)};
}

/* No puzzle has this value, so it can stand for a variable as a whole. */
enum { ANY_VALUE = PUZZLE_MAX_VALUES - 1 };

static inline Subject variable_subject(int variable)
{
    return choice_subject((Choice){variable, ANY_VALUE});
}

/* The nodes of a small search tree come after the choices, with a digit for each value. */
#define PUZZLE_ROOT ((Subject)PUZZLE_MAX_VARIABLES * PUZZLE_MAX_VALUES + 1)
Subject branch_subject(const Puzzle *puzzle, const Assignment *branch);

#endif
