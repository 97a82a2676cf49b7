/* Records how a guessing game is planned and played, and brings the responder's answers. */
#ifndef LESSONS_GUESSING_RECORDER_H
#define LESSONS_GUESSING_RECORDER_H

#include "lessons/guessing/guessing.h"

typedef struct {
    Trace *trace;
    const GuessInput *input;
    Guess *game; /* the frame */
} Recorder;

Recorder *guess_recorder_new(Trace *trace, const GuessInput *input);

/* The responder's answer. A cheater has chosen it by the time that the question is shown. */
bool number_is_at_most(const Recorder *recorder, int64_t k);
bool number_has_bit(const Recorder *recorder, int bit);
int where_is_number(const Recorder *recorder, int64_t a, int64_t b);

void guess_record_opening(Recorder *recorder, GuessKind kind);
void guess_record_question(Recorder *recorder, const int64_t terms[2]);
void guess_record_answer(Recorder *recorder);
void guess_record_range(Recorder *recorder, int64_t low, int64_t high);
int64_t guess_record_number(Recorder *recorder, int64_t number);

#define show_start(...) FROM_THIS_LINE(guess_record_opening, __VA_ARGS__, GUESS_START)
/* With the k, the a and b, or the bit. */
#define show_question(recorder, ...)                                                               \
    FROM_THIS_LINE(guess_record_question, recorder, (int64_t[2]){__VA_ARGS__})
#define show_answer(...) FROM_THIS_LINE(guess_record_answer, __VA_ARGS__)
/* The answer, with the range that the algorithm has made of it. */
#define show_range(...) FROM_THIS_LINE(guess_record_range, __VA_ARGS__)
#define show_number(...) FROM_THIS_LINE(guess_record_number, __VA_ARGS__)

#define INFINITE INT64_MAX

/* Gives the game an empty table for its strategy. */
const Table *table_recorder_open(Recorder *recorder);

void table_record_base(Recorder *recorder);
void table_record_cell(Recorder *recorder, int row, int column);
void table_record_try(Recorder *recorder, int64_t cut);
void table_record_best(Recorder *recorder);
void table_record_node(Recorder *recorder, int64_t low, int64_t k, int64_t high, int64_t noes);

#define show_base(...) FROM_THIS_LINE(table_record_base, __VA_ARGS__)
#define show_cell(...) FROM_THIS_LINE(table_record_cell, __VA_ARGS__)
#define show_try(...) FROM_THIS_LINE(table_record_try, __VA_ARGS__)
#define show_best(...) FROM_THIS_LINE(table_record_best, __VA_ARGS__)
#define show_node(...) FROM_THIS_LINE(table_record_node, __VA_ARGS__)
#define show_priced_node(...) FROM_THIS_LINE(table_record_node, __VA_ARGS__, 0) /* no h */
/* Takes no step: all that is below the node has been read. */
#define show_return(recorder) trace_leave((recorder)->trace)
#define show_play(...) FROM_THIS_LINE(guess_record_opening, __VA_ARGS__, GUESS_PLAY)

/* The algorithms, each in the folder of its lesson. */
int64_t binary_search(Recorder *recorder, int64_t n);
int64_t ternary_search(Recorder *recorder, int64_t n);
int64_t add_up_cards(Recorder *recorder, int64_t n);
void plan_noes(Recorder *recorder, const Table *table);
int64_t search_noes(Recorder *recorder, int64_t **F, int h, int n);
void plan_costs(Recorder *recorder, const Table *table);
void plan_costs_quickly(Recorder *recorder, const Table *table);
int64_t search_costs(Recorder *recorder, int64_t **X, int n);

#endif
