/* The sentences that the guessing games share. */
#ifndef LESSONS_GUESSING_GAME_WORDS_H
#define LESSONS_GUESSING_GAME_WORDS_H

#include "lessons/guessing/game.h"

/* "At most k?", answered yes or no, at a cost that is counted in questions. */
extern const Wording at_most_wording;

Label word_at_most(const Split *question);
Label word_more_questions(int64_t cost);
Label count_questions(int64_t count);
Label count_noes(int64_t count);
/* "3", "3 and 4", "3 to 8". */
Label word_range(Position range);

/* `means` ends "Find a number from 1 to n …". */
void narrate_problem(const GuessInput *input, const char *means, Text *text);
void narrate_halving(const Guess *game, Text *text);

/* For two answers, at GUESS_WEIGH and after it. */
void narrate_weighing(const GuessInput *input, const Guess *game, Text *text);
void narrate_answer(const GuessInput *input, const Guess *game, Text *text);

void narrate_number(const Guess *game, Text *text);
/* The same, and why no strategy whose questions have this many answers can promise fewer. */
void narrate_result(const Guess *game, int answers, Text *text);

#endif
