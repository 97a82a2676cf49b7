/* The parts of a Lesson that are the same for every puzzle. */
#ifndef BACKTRACK_LESSON_H
#define BACKTRACK_LESSON_H

#include "backtrack/recorder.h"
#include "backtrack/state.h"
#include "engine/lesson.h"
#include "engine/tutor.h"

extern const Game backtrack_game;

void backtrack_solve(Trace *trace, const void *puzzle);
bool backtrack_check_cost(const void *puzzle, Poll poll, Error *error);
Listing backtrack_listing(const void *input);
void backtrack_measure(const Moment *moment, Gauges *gauges);

/* The first solution's values by variable, under this name; then the counts. */
void backtrack_report(const Moment *end, const char *name, Result *result);

#define BACKTRACK_LESSON                                                                           \
    .check_cost = backtrack_check_cost, .run = backtrack_run, .solve = backtrack_solve,            \
    .events = AT(BACKTRACK_TAKE_BACK) | AT(BACKTRACK_SOLUTION), .listing = backtrack_listing,      \
    .narrate = backtrack_narrate, .measure = backtrack_measure, .game = &backtrack_game

/* The questions and the explanations of every puzzle. */

#define BACKTRACK_DECISIONS (AT(BACKTRACK_CONFLICT) | AT(BACKTRACK_PLACE))

bool backtrack_ask(const Moment *settled, Question *question);
void backtrack_explain(const Moment *moment, Subject subject, Explanation *explanation);

/* The search must take a choice back. */
bool backtrack_is_instructive(const Moment *end);

#endif
