/*
 * A state's length is the number of hunter moves to capture. States leave
 * the queue shortest first, so a hunter's best move is the first that it
 * hears of, and the fugitive's best is the last.
 */
#include "lessons/pursuit/algorithms/backward.h"

static void pass_back(Recorder *recorder, Solver *solver, State state)
{
    const Pursuit *game = solver->game;
    Length *length = solver->length;
    const Moves moves = moves_into(game, state);
    for (uint32_t i = 0; i < moves.count; i++) {
        const State before = other_end(moves, i);
        show_news(recorder, state);
        if (length[before] != INFINITE)
            continue;
        if (is_hunters_turn(game, before)) {
            length[before] = length[state] + 1;
            show_length(recorder, before);
            solver->queue[solver->tail++] = before;
        } else if (++solver->lost[before] < ways_out(game, before)) {
            show_length(recorder, before); /* still INFINITE */
        } else {
            length[before] = length[state];
            show_length(recorder, before);
            pass_back(recorder, solver, before); /* jumps the queue */
        }
    }
}

void work_backward(Recorder *recorder, Solver *solver)
{
    show_empty(recorder); /* every length starts as INFINITE */
    State state = FIRST_CAPTURE;
    for (; state != NO_STATE; state = next_capture(solver->game, state)) {
        solver->length[state] = 0;
        solver->queue[solver->tail++] = state;
        show_capture(recorder, state);
    }
    show_captures(recorder);
    for (uint32_t head = 0; head < solver->tail; head++) {
        show_take(recorder, solver->queue[head]);
        pass_back(recorder, solver, solver->queue[head]);
    }
    show_filled(recorder); /* what is still INFINITE is an escape */
}
