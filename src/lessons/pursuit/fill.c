#include "lessons/pursuit/fill.h"

/* Only verdicts that were seen have left their marks, and no later step may depend on that. */
static void forget_verdict(Pursuit *frame)
{
    frame->before = (State){0};
    frame->choice = (Choice){0};
}

void filler_show_whole(Filler *filler, PursuitKind kind, State state)
{
    forget_verdict(filler->frame);
    filler->frame->state = state;
    step(filler->trace, (int)kind, NO_SUBJECT);
}

static void write_length(Filler *filler, StateId id, Length length)
{
    const PursuitInput *input = filler->input;
    Pursuit *frame = filler->frame;
    frame->entries[id] = length + 1;
    frame->settled++;
    if (frame->stamps)
        frame->stamps[id] = (uint32_t)trace_stamp(filler->trace);
    if (filler->fill == FILL_ALL) {
        frame->longest = length > frame->longest ? length : frame->longest;
    } else if (id < input->table_size && length < filler->enough &&
               (input->has_start ? id == pursuit_id(input, &input->start)
                                 : ++filler->caught_from[id / filler->n] == filler->n)) {
        filler->enough = frame->method == METHOD_SWEEP ? 0 : length;
    }
}

/* Gives an open state its length, or shows why it has none yet. */
static void show_verdict(Filler *filler, StateId id, Length length)
{
    Pursuit *frame = filler->frame;
    frame->state = pursuit_state(filler->input, id);
    const Subject subject = pursuit_subject(filler->input, &frame->state);
    trace_enter(filler->trace);
    frame->choice = (Choice){0};
    step(filler->trace, PURSUIT_LOOK, subject);
    frame->choice = pursuit_best_move(filler->input, frame, &frame->state);
    if (length != LENGTH_INFINITE)
        write_length(filler, id, length);
    step(filler->trace, length != LENGTH_INFINITE ? PURSUIT_SETTLE : PURSUIT_OPEN, subject);
    trace_leave(filler->trace);
}

void filler_settle(Filler *filler, StateId id, Length length)
{
    if (filler_shows_verdict(filler)) {
        show_verdict(filler, id, length);
    } else if (filler->is_watched) {
        step(filler->trace, PURSUIT_LOOK, NO_SUBJECT);
        write_length(filler, id, length);
        step(filler->trace, PURSUIT_SETTLE, NO_SUBJECT);
    } else {
        write_length(filler, id, length);
    }
}

/* A fugitive's state is worth showing only if some of its moves lose and some do not. */
void filler_explain_open(Filler *filler, StateId id)
{
    const PursuitInput *input = filler->input;
    const State state = pursuit_state(input, id);
    const Moves moves = pursuit_moves(input, state.mover, state.at[state.mover]);
    uint32_t open = 0;
    filler_spend(filler, moves.count);
    for (uint32_t i = 0; i < moves.count; i++) {
        const State next = pursuit_after(input, state, moves.to[i]);
        open += filler_is_open(filler, pursuit_id(input, &next));
    }
    if (pursuit_is_hunter(input, state.mover) || (open > 0 && open < moves.count)) {
        filler->may_explain = false;
        show_verdict(filler, id, LENGTH_INFINITE);
    }
}

void filler_mark_captures(Filler *filler, void (*note)(Filler *filler, StateId id))
{
    const PursuitInput *input = filler->input;
    for (StateId top = 0; top < input->state_count; top += filler->n) {
        const State state = pursuit_state(input, top);
        for (int hunter = 0; hunter < input->hunters; hunter++) {
            const StateId id = top + state.at[hunter];
            if (!filler_is_open(filler, id))
                continue;
            write_length(filler, id, 0);
            if (note)
                note(filler, id);
        }
        filler_spend(filler, filler->n);
    }
    filler->frame->queued = filler->tail;
    step(filler->trace, PURSUIT_CAPTURES, NO_SUBJECT);
}

void pursuit_fill(Trace *trace, const PursuitInput *input, Pursuit *frame, Fill fill)
{
    Filler filler = {trace,
                     input,
                     frame,
                     (uint32_t)input->graph.vertices.count,
                     trace_is_watched(trace),
                     .fill = fill,
                     .enough = LENGTH_INFINITE};
    filler.caught_from = NEW(trace->arena, uint16_t, input->stride[0]);
    if (frame->method == METHOD_SWEEP)
        pursuit_sweep(&filler);
    else
        pursuit_work_backward(&filler);
    forget_verdict(frame);
    frame->queued = 0;
}

State pursuit_opening(Trace *trace, const PursuitInput *input, const Pursuit *frame)
{
    if (input->has_start)
        return input->start;
    State best = {0};
    for (Vertex v = 0; v < input->graph.vertices.count; v++) {
        const State start = pursuit_best_start(input, frame, &(State){.at = {v}}, 1);
        if (v == 0 || pursuit_length(frame, pursuit_id(input, &start)) <
                          pursuit_length(frame, pursuit_id(input, &best)))
            best = start;
        trace_poll(trace);
    }
    return best;
}
