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

/* minimax and alphabeta, where judge_answer() gives the value; the root is node 1 */
bool judge_root_is_max(void);
int judge_children(int node);         /* how many; a leaf has none */
int judge_child(int node, int index); /* from 0, in the order in which to try them */
long long judge_value(int leaf);      /* infinity is LLONG_MAX, or its negative */

/* queens, where judge_get_n() gives the size of the board; columns and rows are from 1 */
void judge_place(int column, int row);
void judge_take_back(void); /* the latest queen */
void judge_answer_solved(bool is_full);

/* tictactoe; rows and columns are from 1, but squares[0][0] is row 1, column 1 */
enum { JUDGE_MAX_SIZE = 5 };
/* Fills in 'X', 'O' or '.', and your own mark. Returns the size of the board. */
int judge_board(char squares[JUDGE_MAX_SIZE][JUDGE_MAX_SIZE], char *mark);
/* Gives the opponent's reply; false if the game is over. */
bool judge_move(int row, int column, int *reply_row, int *reply_column);

/* pursuit; vertices are from 1 */
typedef struct {
    int vertices, edges, hunters;
    const int *from, *to; /* the two ends of each edge */
} JudgeGraph;
JudgeGraph judge_graph(void);
/* Each takes a vertex for every hunter, and returns the fugitive's, or 0 if it is caught. */
int judge_start_hunters(const int vertices[], int hunters);
int judge_move_hunters(const int vertices[], int hunters);
void judge_give_up(void);

#ifdef __cplusplus
}
#endif

#endif
