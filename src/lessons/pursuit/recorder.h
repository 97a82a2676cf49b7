/* The algorithms, and the recorder that turns what they tell it into steps. */
#ifndef LESSONS_PURSUIT_RECORDER_H
#define LESSONS_PURSUIT_RECORDER_H

#include "lessons/pursuit/quick/quick.h"

typedef struct {
    Trace *trace;
    const Pursuit *game;
    PursuitFrame *frame;
    int look_line; /* a look is shown only once its verdict proves to be worth a step */
    Pace pace;
    int64_t moves_of_a_look;
    int64_t tries_left; /* to find the one state in this table or wave that is shown to stay open */
    bool is_folded;
    Forecast forecast; /* only in a long run of sweeps */
    State due;         /* by that, the next of this table to get its length */
} Recorder;

/* What the algorithms work on. Each array has room for every state. */
typedef struct {
    const Pursuit *game;
    Length *length;
    bool *was_played;
    uint16_t *lost; /* how many of the fugitive's moves are known to lose */
    State *queue;
    uint32_t tail;
} Workspace;

void follow_branch(Recorder *recorder, const Pursuit *game, State root);
void sweep_all(Recorder *recorder, const Pursuit *game, Length length[]);
void work_backward(Recorder *recorder, Workspace *work);
State best_reply(const Pursuit *game, const Length length[], State state);
void play_chase(Recorder *recorder, Workspace *work);

/* Asks for the frame, and gives it a table in which every length is INFINITE. */
Recorder pursuit_recorder(Trace *trace, const Pursuit *game);

#define show_root(...) FROM_THIS_LINE(pursuit_record_root, __VA_ARGS__)
#define show_branch(...) FROM_THIS_LINE(pursuit_record_branch, __VA_ARGS__)
#define show_empty(recorder) FROM_THIS_LINE(pursuit_record_tables, recorder, PURSUIT_EMPTY)
#define show_capture(...) FROM_THIS_LINE(pursuit_record_capture, __VA_ARGS__)
#define show_captures(recorder) FROM_THIS_LINE(pursuit_record_tables, recorder, PURSUIT_CAPTURES)
#define show_table(...) FROM_THIS_LINE(pursuit_record_table, __VA_ARGS__)
#define show_take(...) FROM_THIS_LINE(pursuit_record_take, __VA_ARGS__)
#define show_look(...) FROM_THIS_LINE(pursuit_record_look, __VA_ARGS__)
#define show_news(recorder, source) ((recorder)->frame->before = (source), show_look(recorder))
#define show_length(...) FROM_THIS_LINE(pursuit_record_length, __VA_ARGS__)
#define show_filled(recorder) FROM_THIS_LINE(pursuit_record_tables, recorder, PURSUIT_FILLED)
#define show_choice(recorder) FROM_THIS_LINE(pursuit_record_tables, recorder, PURSUIT_CHOOSE)
#define show_start(...) FROM_THIS_LINE(pursuit_record_start, __VA_ARGS__)
#define show_turn(...) FROM_THIS_LINE(pursuit_record_turn, __VA_ARGS__)
#define show_move(...) FROM_THIS_LINE(pursuit_record_move, __VA_ARGS__)
#define show_end(recorder) FROM_THIS_LINE(pursuit_record_state, recorder, PURSUIT_DONE)

void pursuit_record_state(Recorder *recorder, PursuitKind kind);
void pursuit_record_tables(Recorder *recorder, PursuitKind kind);
void pursuit_record_root(Recorder *recorder, State root, int loop);
void pursuit_record_branch(Recorder *recorder, State state);
void pursuit_record_capture(Recorder *recorder, State capture);
void pursuit_record_table(Recorder *recorder, int player);
void pursuit_record_take(Recorder *recorder, State state);
void pursuit_record_verdict(Recorder *recorder, State state);
void pursuit_record_start(Recorder *recorder, State start);
void pursuit_record_turn(Recorder *recorder);
void pursuit_record_move(Recorder *recorder, State state);

/* The rest come up to 10^9 times in a run, and seldom lead to a step or a poll. */

/* The next of its table. With a forecast, it passes over the looks that would take no step. */
static inline State next_look(Recorder *recorder, State state)
{
    if (state == recorder->due)
        recorder->due = recorder->forecast.next[state];
    const bool knows_the_rest = recorder->forecast.next && recorder->tries_left <= 0;
    return knows_the_rest ? recorder->due : next_in_table(recorder->game, state);
}

static inline void pursuit_record_look(Recorder *recorder)
{
    recorder->look_line = recorder->trace->source.line;
    count_moves(&recorder->pace, recorder->moves_of_a_look);
}

static inline void pursuit_record_length(Recorder *recorder, State state)
{
    if (recorder->tries_left > 0 || recorder->frame->length[state] != INFINITE)
        pursuit_record_verdict(recorder, state);
}

#endif
