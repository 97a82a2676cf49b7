/* The sentences and gauges of the two games that plan with a table. */
#ifndef LESSONS_GUESSING_TABLE_WORDS_H
#define LESSONS_GUESSING_TABLE_WORDS_H

#include "engine/lesson.h"
#include "lessons/guessing/table.h"

#define TABLE_EVENTS (AT(GUESS_SET) | AT(GUESS_READ) | AT(GUESS_PLAY) | AT(GUESS_ASK))
#define TABLE_EVENT_NAME "a cell, a node or a question"

/* "M(2,8)" or "C(1,6)". */
Label word_cell(const Table *table, Position position);

/* How a cell gets its value from its best first question, "at most k?". */
void narrate_best(const Table *table, Position cell, int64_t k, Text *text);
/* Like narrate_play(), and for GUESS_TRY too. */
void narrate_planned(const Moment *moment, Text *text);
void gauge_trial(const Moment *moment, const char *cut_name, Gauges *gauges);

/* Whether the step belongs to the filling of the table. */
static inline bool is_filling(const Moment *moment)
{
    return ((const Guess *)moment->frame)->table && moment->kind <= GUESS_SET;
}

static inline const CodeLine *listing_of_phase(const Moment *moment, const CodeLine *filling,
                                               const CodeLine *reading, const CodeLine *playing)
{
    return is_filling(moment) ? filling : moment->kind == GUESS_READ ? reading : playing;
}

#endif
