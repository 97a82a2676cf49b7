/* The sentences that the guessing games share. */
#ifndef LESSONS_GUESSING_WORDS_H
#define LESSONS_GUESSING_WORDS_H

#include "base/text.h"
#include "lessons/guessing/state.h"

Label word_interval(const Split *question);
Label word_question(const Split *question);
const char *word_answer(QuestionForm form, int answer);
/* Of the rest of the game. */
Label word_cost(const GuessInput *input, int64_t cost);
Label count_questions(int64_t count);
Label count_noes(int64_t count);
/* "3", "3 and 4", "3 to 8". */
Label word_range(Position range);
/* The same; but where they are no range, "4 numbers". */
Label word_left(Position left);
/* "M(2,8)" or "C(1,6)". */
Label word_cell(const Table *table, Position position);

/* `means` ends "Find a number from 1 to n …". */
void narrate_problem(const GuessInput *input, const char *means, Text *text);
void narrate_even_split(const Split *question, Text *text);
void narrate_number(const Guess *game, Text *text);
/* How a cell gets its value from its best first question, "at most k?". */
void narrate_best(const Guess *game, Position cell, int64_t k, Text *text);

/* GUESS_TRY, or any step from GUESS_ASK on, for a game that has nothing of its own to say there. */
void narrate_play(const Moment *moment, Text *text);

#endif
