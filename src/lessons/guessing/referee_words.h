/* What the referee of the guessing games says. */
#ifndef LESSONS_GUESSING_REFEREE_WORDS_H
#define LESSONS_GUESSING_REFEREE_WORDS_H

#include "lessons/guessing/referee.h"

/* "3 to 8"; where they are no range, "4 numbers". */
Label word_left(Position left);

void say_turn(const Referee *referee, Text *words);
/* What each answer to the open question would leave. */
void say_weighing(const Referee *referee, Text *words);
void say_ending(const Referee *referee, Text *words);

/* Of a hint. */
void praise_question(const Referee *referee, const Split *question, Text *why);
void praise_answer(const Referee *referee, const Reply *dearest, Text *why);

void fault_question(const Referee *referee, const Split *asked, const Split *better,
                    Text *criticism);
void fault_answer(const Referee *referee, int answer, const Reply *dearest, Text *criticism);

#endif
