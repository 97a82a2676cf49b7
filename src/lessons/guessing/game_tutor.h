/* The tutors of the guessing games, and the parts that they are put together from. */
#ifndef LESSONS_GUESSING_GAME_TUTOR_H
#define LESSONS_GUESSING_GAME_TUTOR_H

#include "engine/tutor.h"
#include "lessons/guessing/game.h"

extern const Tutor guess_tutor, guess_interval_tutor, guess_bits_tutor, guess_limited_tutor,
    guess_cost_tutor;

/* The questions of "at most k?", with or without a table; of thirds; and of the cards. */
bool guess_ask_at_most(const Moment *settled, Question *question);
bool guess_ask_within(const Moment *settled, Question *question);
bool guess_ask_sum(const Moment *settled, Question *question);

/* A number, a question or a cell, in any of the games. */
void guess_explain(const Moment *moment, Subject subject, Explanation *explanation);

#endif
