/*
 * A state's length is the number of hunter moves to capture. States leave
 * the queue shortest first, so a hunter's best move is the first that it
 * hears of, and the fugitive's best is the last.
 */
#include "lessons/pursuit/recorder.h"

static void pass_back(Recorder *recorder, Workspace *work, State state)
{
    const Pursuit *game = work->game;
    Length *length = work->length;
    const Moves moves = moves_into(game, state);
    for (uint32_t i = 0; i < moves.count; i++) {
        const State before = other_end(moves, i);
        show_news(recorder, state);
        if (length[before] != INFINITE)
            continue;
        if (is_hunters_turn(game, before)) {
            length[before] = length[state] + 1;
            show_length(recorder, before);
            work->queue[work->tail++] = before;
        } else if (++work->lost[before] < ways_out(game, before)) {
            show_length(recorder, before); /* still INFINITE */
        } else {
            length[before] = length[state];
            show_length(recorder, before);
            pass_back(recorder, work, before); /* jumps the queue */
        }
    }
}

void work_backward(Recorder *recorder, Workspace *work)
{
    show_empty(recorder); /* every length starts as INFINITE */
    State state = FIRST_CAPTURE;
    for (; state != NO_STATE; state = next_capture(work->game, state)) {
        work->length[state] = 0;
        work->queue[work->tail++] = state;
        show_capture(recorder, state);
    }
    show_captures(recorder);
    for (uint32_t head = 0; head < work->tail; head++) {
        show_take(recorder, work->queue[head]);
        pass_back(recorder, work, work->queue[head]);
    }
    show_filled(recorder); /* what is still INFINITE is an escape */
}
