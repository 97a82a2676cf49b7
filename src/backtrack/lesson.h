/* The parts of a Lesson that are the same for every puzzle. */
#ifndef BACKTRACK_LESSON_H
#define BACKTRACK_LESSON_H

#include "backtrack/algorithm.h"
#include "backtrack/words.h"
#include "engine/game.h"
#include "engine/lesson.h"

extern const Game backtrack_game;

void backtrack_solve(Trace *trace, const void *puzzle);
Listing backtrack_listing(const void *input);
void backtrack_measure(const Moment *moment, Gauges *gauges);

/* The first solution's values by variable, under this name; then the counts. */
void backtrack_report(const Moment *end, const char *name, Result *result);

#define BACKTRACK_LESSON                                                                           \
    .run = backtrack_run, .solve = backtrack_solve,                                                \
    .events = AT(BACKTRACK_TAKE_BACK) | AT(BACKTRACK_SOLUTION), .listing = backtrack_listing,      \
    .narrate = backtrack_narrate, .measure = backtrack_measure, .game = &backtrack_game

#endif
