/* Records how a table is filled, and how the tree of questions is read from it. */
#ifndef LESSONS_GUESSING_TABLE_RECORDER_H
#define LESSONS_GUESSING_TABLE_RECORDER_H

#include "lessons/guessing/recorder.h"

#define INFINITE INT64_MAX

/* Gives the game an empty table for its strategy. */
const Table *table_recorder_open(Recorder *recorder);

void table_record_base(Recorder *recorder);
void table_record_cell(Recorder *recorder, int row, int column);
void table_record_try(Recorder *recorder, int64_t cut);
void table_record_best(Recorder *recorder);
void table_record_node(Recorder *recorder, int64_t low, int64_t k, int64_t high, int64_t noes);
void table_record_play(Recorder *recorder);

#define show_base(...) FROM_THIS_LINE(table_record_base, __VA_ARGS__)
#define show_cell(...) FROM_THIS_LINE(table_record_cell, __VA_ARGS__)
#define show_try(...) FROM_THIS_LINE(table_record_try, __VA_ARGS__)
#define show_best(...) FROM_THIS_LINE(table_record_best, __VA_ARGS__)
#define show_node(...) FROM_THIS_LINE(table_record_node, __VA_ARGS__)
#define show_priced_node(...) FROM_THIS_LINE(table_record_node, __VA_ARGS__, 0) /* no h */
/* Takes no step: all that is below the node has been read. */
#define show_return(recorder) trace_leave((recorder)->trace)
#define show_play(...) FROM_THIS_LINE(table_record_play, __VA_ARGS__)

#endif
