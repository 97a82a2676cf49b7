/* The parts of a Lesson that are the same for every puzzle. */
#ifndef BACKTRACK_LESSON_H
#define BACKTRACK_LESSON_H

#include "backtrack/recorder.h"
#include "backtrack/words.h"
#include "engine/lesson.h"
#include "engine/tutor.h"

/* The keys that every puzzle has. */
#define KEY_FIND                                                                                   \
    {                                                                                              \
        "find", VALUE_CHOICE, N_("stop at the first solution, or count them all"),                 \
            .choices = CHOICES("first", "all")                                                     \
    }
#define KEY_SEARCH                                                                                 \
    {                                                                                              \
        "search", VALUE_CHOICE,                                                                    \
            N_("forward takes a placement back at once if it leaves no choice somewhere; fewest "  \
               "also continues where the fewest are left"),                                        \
            .choices = CHOICES("plain", "forward", "fewest")                                       \
    }

static inline void backtrack_read_keys(Puzzle *puzzle, const Value *find, const Value *search)
{
    puzzle->finds_all = find->choice == 1;
    puzzle->strategy = (BacktrackStrategy)search->choice;
}

/* Adds a given choice; or if an earlier one rules it out, names both and blames the key. */
bool backtrack_give(Puzzle *puzzle, Choice choice, const char *key, Error *error);

extern const Game backtrack_game;

void backtrack_solve(Trace *trace, const void *input);
bool backtrack_check_cost(const void *input, Poll poll, Error *error);
const CodeLine *backtrack_outline(const Moment *moment);
Listing backtrack_listing(const void *input);
void backtrack_measure(const Moment *moment, Gauges *gauges);

/* The first solution's values by variable, from 1, with `between` between them. */
void backtrack_write_solution(const Moment *end, const char *between, Text *text);
/* The same as the answer to an exercise, or "none". */
void backtrack_write_answer(const Moment *end, const char *between, Text *line);
/* The same as a list under this name, or none. */
void backtrack_report_solution(const Moment *end, const char *name, Result *result);
void backtrack_report_counts(const Moment *end, Result *result);

#define BACKTRACK_LESSON                                                                           \
    .check_cost = backtrack_check_cost, .run = backtrack_run, .solve = backtrack_solve,            \
    .events = AT(BACKTRACK_TAKE_BACK) | AT(BACKTRACK_SOLUTION), .listing = backtrack_listing,      \
    .narrate = backtrack_narrate, .measure = backtrack_measure, .game = &backtrack_game

/* The questions and the explanations of every puzzle. */

#define BACKTRACK_TUTOR                                                                            \
    .decisions = AT(BACKTRACK_PLACE) | AT(BACKTRACK_DEAD_END) | AT(BACKTRACK_TAKE_BACK) |          \
                 AT(BACKTRACK_PICK),                                                               \
    .ask = backtrack_ask, .explain = backtrack_explain,                                            \
    .is_instructive = backtrack_is_instructive, .cost = backtrack_cost,                            \
    .total_cost = backtrack_total_cost, .cost_unit = N_("placements")

bool backtrack_ask(const Moment *settled, Question *question);
void backtrack_explain(const Moment *moment, Subject subject, Explanation *explanation);

/* The search must take a choice back, unless it picks the fewest values, and so may not need to. */
bool backtrack_is_instructive(const Moment *end);

/* The placements, and another search to compare them with. */
Label backtrack_cost(const Moment *moment);
double backtrack_total_cost(const Moment *end);
Label backtrack_contrast(const void *input);

#endif
