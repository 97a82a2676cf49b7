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
void narrate_even_split(const Wording *wording, const Split *question, Text *text);
void narrate_number(const Guess *game, Text *text);

/* Any step from GUESS_ASK on, for a game that has nothing of its own to say there. */
void narrate_play(const Moment *moment, Text *text);

#endif
