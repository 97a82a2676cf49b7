/* The parts of a Lesson and its Tutor that are the same for every game that is searched. */
#ifndef SEARCH_LESSON_H
#define SEARCH_LESSON_H

#include "engine/lesson.h"
#include "search/explanations.h"
#include "search/play.h"
#include "search/pseudocode.h"
#include "search/questions.h"
#include "search/words.h"

/* An input that searches to the end, and is played from where the search starts. */
SearchInput *search_input_new(const Rules *rules, const struct GameWords *words, const void *game,
                              const void *start, Arena *arena);

void search_run(Trace *trace, const void *input);
void search_solve(Trace *trace, const void *input);

/* Blames the key `depth` if the search would pass its `most_nodes`. */
bool search_check_cost(const void *input, Poll poll, Error *error);

/* α, β and v; the lesson adds its counts. */
void search_measure(const Moment *moment, Gauges *gauges);

/* The same search with pruning, or without. */
Label search_contrast_pruning(const void *input);

#define SEARCH_LESSON                                                                              \
    .check_cost = search_check_cost, .run = search_run, .solve = search_solve,                     \
    .outline = search_outline, .listing = search_listing, .narrate = search_narrate

#endif
