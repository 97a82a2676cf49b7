/* What a lecturer would say about backtracking, in the puzzle's own terms. */
#ifndef BACKTRACK_WORDS_H
#define BACKTRACK_WORDS_H

#include "backtrack/state.h"

/*
 * A puzzle may word any of these itself; sentences.c has them in terms of variables and values. The
 * comments list the names that stand for each %s.
 */
typedef enum {
    SAY_PLAN_PLAIN, /* these three in the order of BacktrackStrategy */
    SAY_PLAN_FORWARD,
    SAY_PLAN_FEWEST,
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
    SAY_PICKED,        /* the variable, and how many values it has left */
    SAY_FIRST_LEFT,    /* the variable, and the value that it gets */
    SAY_WIPED_OUT,     /* the variable, and the latest choice */
    SAY_SOLVED,
    ASK_PLACEMENT, /* the variable */
    ASK_GOES_BACK, /* the variable */
    ASK_TAKEN_BACK,
    ASK_RESUMPTION,
    ASK_FIRST_VALUES,
    ASK_TESTS,      /* up to which placement */
    ASK_PLACEMENTS, /* how many variables are to be filled */
    ASK_WIPES_OUT,  /* the choice */
    ASK_PICK,
    ASK_VALUE,       /* the variable */
    TELL_PLACED,     /* the choice */
    TELL_TAKEN_BACK, /* the choice */
    TELL_STUCK,      /* the variable */
    WHY_GIVEN,       /* the choice */
    WHY_STANDS,      /* the choice */
    WHY_TAKEN_BACK,  /* the choice */
    WHY_PASSED_BY,   /* the choice, and the one that stands in its place */
    WHY_ALLOWED,     /* the choice */
    WHY_NONE_STUCK,  /* the choice */
    WHY_LEFT,        /* the variable, and its values */
    WHY_ROOT,
    SHEET_PLAIN, /* these three in the order of BacktrackStrategy */
    SHEET_FORWARD,
    SHEET_FEWEST,
    SHEET_JUST_PLACED,      /* the choice */
    SHEET_FIRST_PLACEMENTS, /* how many */
    SHEET_NEXT_PLACEMENTS,  /* how many */
    SHEET_IS_NEXT,          /* the choice */
    SHEET_RETREAT,
    SHEET_STUCK, /* the variable */
    SHEET_NEVER_STUCK,
    SHEET_TESTS,
    SHEET_TESTS_ADDED, /* those that end in a placement, and the others */
    SHEET_LEFT,        /* the variable */
    SHEET_SOLUTION,
    SHEET_SOLVED,
    SHEET_UNSOLVED,
    CAPTION_TREE,
    CAPTION_VALUES_LEFT,
    SENTENCE_COUNT,
} Sentence;

typedef struct PuzzleWords {
    Label (*name_variable)(const Puzzle *puzzle, int variable);
    void (*say_problem)(const Puzzle *puzzle, Text *text);
    void (*say_conflict)(const Puzzle *puzzle, Choice choice, Choice earlier, Text *text);

    /* The rest is optional. */
    const char *sentences[SENTENCE_COUNT]; /* marked with N_() */
    Label (*name_choice)(Choice choice);   /* in place of "x=3" */
    void (*say_done)(const Moment *end, Text *text);
    /* A move in play. `choice` comes with the variable that the player was asked about. */
    bool (*read_choice)(const Puzzle *puzzle, const char *typed, Choice *choice, Error *error);
} PuzzleWords;

extern const char *const general_sentences[SENTENCE_COUNT];

/* Values are shown from 1. */
static inline Label value_name(int value)
{
    return label_number(value + 1);
}

/* Of a board or a grid, as in chess. */
static inline Label column_name(int column)
{
    return (Label){{(char)('a' + column)}};
}

Label variable_name(const Puzzle *puzzle, int variable);
/* In columns. */
int widest_variable_name(const Puzzle *puzzle);
Label choice_name(const Puzzle *puzzle, Choice choice);
/* "1 3 4", given " ". */
Label value_names(ValueSet values, const char *between);

/* In the user's language, with its names not filled in. */
const char *puzzle_sentence(const Puzzle *puzzle, Sentence sentence);

void puzzle_say(const Puzzle *puzzle, Text *text, Sentence sentence, Label first, Label second);

/* The same, with the name of a choice, of a variable, or with none. */
void say_of_choice(const Puzzle *puzzle, Text *text, Sentence sentence, Choice choice);
void say_of_variable(const Puzzle *puzzle, Text *text, Sentence sentence, int variable);
void say_plainly(const Puzzle *puzzle, Text *text, Sentence sentence);

/* "a1 b3 c5": the choices from index `first` on. */
const char *choice_names(const Puzzle *puzzle, const Assignment *choices, int first, Arena *arena);

void backtrack_narrate(const Moment *moment, Text *text);

#endif
