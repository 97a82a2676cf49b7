#include "lessons/winlose/state.h"

/* The first move to a losing position, else the first move, else NO_POSITION. */
static Vertex best_move(Options options, const Colouring *colours)
{
    for (size_t i = 0; i < options.count; i++)
        if (!colours[options.to[i]].wins)
            return options.to[i];
    return options.count > 0 ? options.to[0] : NO_POSITION;
}

static void colour(Trace *trace, Winlose *state, Options options)
{
    const Subject subject = winlose_subject(state->at);
    trace_enter(trace);
    step(trace, WINLOSE_LOOK, subject);
    trace_leave(trace);

    const Vertex move = best_move(options, state->colours);
    const bool wins = move != NO_POSITION && !state->colours[move].wins;
    state->colours[state->at] = (Colouring){trace_stamp(trace), wins, .move = move};
    state->winning += wins;
    state->losing += !wins;
    state->examined += (int64_t)options.count;
    step(trace, wins ? WINLOSE_WIN : options.count > 0 ? WINLOSE_LOSE : WINLOSE_DEAD_END, subject);
}

static void play(Trace *trace, Winlose *state)
{
    while (state->colours[state->at].move != NO_POSITION && state->played < WINLOSE_SHOWN_MOVES) {
        Colouring *here = &state->colours[state->at];
        trace_enter(trace);
        step(trace, WINLOSE_TURN, winlose_subject(state->at));
        trace_leave(trace);

        here->played = trace_stamp(trace);
        here->played_to = here->move;
        here->played_by = state->played % 2;
        step(trace, WINLOSE_MOVE, winlose_subject(here->move));
        state->at = here->move;
        state->played++;
    }
}

void winlose_run(Trace *trace, const void *given)
{
    const WinloseInput *input = given;
    const size_t count = input->graph.vertices.count;
    Winlose *state = trace_frame(trace, sizeof *state);
    state->colours = NEW(trace->arena, Colouring, count);
    state->at = input->order[0];
    step(trace, WINLOSE_START, NO_SUBJECT);

    for (size_t i = 0; i < count; i++) {
        state->at = input->order[i];
        colour(trace, state, input->options[state->at]);
    }
    state->at = input->start;
    if (trace_is_watched(trace))
        play(trace, state);
    step(trace, WINLOSE_DONE, winlose_subject(state->at));
}
