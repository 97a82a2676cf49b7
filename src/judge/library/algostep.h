/*
 * For programs that "algostep judge" runs: see algostep-judge(7).
 *
 * Each judge_ function makes the call of that name and waits for the reply. If the judge ends the
 * dialogue early, the function does not return: the program exits, and the judge gives the verdict.
 * Standard input and output carry the dialogue, so print your own messages to standard error.
 */
#ifndef ALGOSTEP_H
#define ALGOSTEP_H

#ifdef __cplusplus
extern "C" {
#else
#include <stdbool.h>
#endif

/* pumps, if you write main */
int judge_pumps(void);
long long judge_duration(void);
bool judge_arrive(long long *time); /* false when no car is left */
void judge_depart(long long time);

/* pumps, if you write these three and no main: the library's main calls them in this order */
void on_pumps(int count);
void on_duration(long long minutes);
long long on_arrival(long long time); /* for each car; returns the time at which it leaves */

/* addition */
int judge_length_a(void);
int judge_length_b(void);
int judge_digit_a(void); /* the next digit, from the left */
int judge_digit_b(void);
void judge_write(int digit); /* -1 after the last digit */

/* guess and guess-limited */
long long judge_get_n(void);
long long judge_get_noes(void);
bool judge_ask(long long x); /* is the number at most x? */
void judge_answer(long long number);

/* fibnim, where judge_get_n() gives the size of the pile */
long long judge_get_limit(void);
long long judge_take(long long stones); /* what the opponent takes, or 0 if the game is over */

/* ends and ends-parity; a side is 'L' or 'R' */
enum { JUDGE_MAX_ROW = 5000 };
int judge_start(long long row[JUDGE_MAX_ROW]); /* fills the row, and returns its length */
void judge_my_move(char side);
char judge_your_move(void);

#ifdef __cplusplus
}
#endif

#endif
