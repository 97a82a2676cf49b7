/* Graph colouring as a puzzle. A variable is a vertex, and its value is a colour. */
#ifndef LESSONS_COLOURING_COLOURING_H
#define LESSONS_COLOURING_COLOURING_H

#include "backtrack/figure.h"
#include "backtrack/lesson.h"

enum { COLOURING_MOST_ON_A_SHEET = 15 };

/* The puzzle's rules. */
typedef struct {
    Graph graph;
    bool are_joined[PUZZLE_MAX_VARIABLES][PUZZLE_MAX_VARIABLES];
} Map;

static inline const Graph *graph_of(const Puzzle *puzzle)
{
    return &((const Map *)puzzle->rules)->graph;
}

typedef struct {
    GraphLayout graph;
    const void *tree; /* from backtrack_arrange() */
} ColouringLayout;

const void *colouring_arrange(const void *input, Arena *arena);

/* A vertex with a colour has its number after its name, so that the tint is not the only sign. */
GraphPicture colouring_picture(const Situation *now, const ColouringLayout *layout);

void colouring_state_problem(const void *input, Text *text);
void colouring_invent(Invention *invention);
void colouring_vary(Invention *invention);

extern const PuzzleWords colouring_words;
extern const Illustrator colouring_illustrator;

#endif
