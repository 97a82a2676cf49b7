/* Two ways to find every state's length: by sweeps, and backward from the captures. */
#include "lessons/search/pursuit.h"

enum { POLL_EVERY = 1 << 14 }; /* states */

typedef struct {
    Trace *trace;
    const PursuitInput *input;
    Pursuit *frame;
    uint32_t n;
    bool is_watched;
    bool may_explain; /* one state that stays open is shown for each table or wave */

    Fill fill;

    /* With FILL_ENOUGH, the work ends once no length below `enough` is missing. */
    Length enough;
    uint16_t *caught_from; /* by the hunters' places: how many starts of the fugitive lose */

    StateId *queue;
    uint32_t head, tail;
    uint16_t *lost_moves; /* by state of the fugitive's table */
} Filler;

static bool is_open(const Filler *filler, StateId id)
{
    return pursuit_length(filler->frame, id) == LENGTH_INFINITE;
}

static void write_length(Filler *filler, StateId id, Length length)
{
    const PursuitInput *input = filler->input;
    Pursuit *frame = filler->frame;
    frame->entries[id] = length + 1;
    frame->settled++;
    if (filler->is_watched)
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
    step(filler->trace, PURSUIT_LOOK, subject);
    frame->choice = pursuit_best_move(filler->input, frame, &frame->state);
    if (length != LENGTH_INFINITE)
        write_length(filler, id, length);
    step(filler->trace, length != LENGTH_INFINITE ? PURSUIT_SETTLE : PURSUIT_OPEN, subject);
    trace_leave(filler->trace);
}

static void settle(Filler *filler, StateId id, Length length)
{
    if (filler->is_watched)
        show_verdict(filler, id, length);
    else
        write_length(filler, id, length);
}

/* A fugitive's state is worth showing only if some of its moves lose and some do not. */
static void explain_open(Filler *filler, StateId id)
{
    const PursuitInput *input = filler->input;
    const State state = pursuit_state(input, id);
    const Moves moves = pursuit_moves(input, state.mover, state.at[state.mover]);
    uint32_t open = 0;
    for (uint32_t i = 0; i < moves.count; i++) {
        const State next = pursuit_after(input, state, moves.to[i]);
        open += is_open(filler, pursuit_id(input, &next));
    }
    if (pursuit_is_hunter(input, state.mover) || (open > 0 && open < moves.count)) {
        filler->may_explain = false;
        show_verdict(filler, id, LENGTH_INFINITE);
    }
}

static void mark_captures(Filler *filler)
{
    const PursuitInput *input = filler->input;
    for (StateId row = 0; row < input->state_count; row += filler->n) {
        const State state = pursuit_state(input, row);
        for (int hunter = 0; hunter < input->hunters; hunter++) {
            const StateId id = row + state.at[hunter];
            if (!is_open(filler, id))
                continue;
            write_length(filler, id, 0);
            if (filler->queue)
                filler->queue[filler->tail++] = id;
        }
        if (row / filler->n % POLL_EVERY == 0)
            trace_poll(filler->trace);
    }
    filler->frame->queued = filler->tail;
    step(filler->trace, PURSUIT_CAPTURES, NO_SUBJECT);
}

/* Down each column, then across, and only then on to another slice; false after the last. */
static bool next_in_table(const Filler *filler, State *state)
{
    const int fugitive = filler->input->hunters;
    const int column = pursuit_column_hunter(filler->input, state->mover);
    for (int i = -1; i < fugitive; i++) {
        Vertex *at = &state->at[i < 0 ? fugitive : (column + i) % fugitive];
        if (++*at < filler->n)
            return true;
        *at = 0;
    }
    return false;
}

static void sweep_table(Filler *filler, int mover)
{
    const PursuitInput *input = filler->input;
    State state = filler->frame->state = (State){.mover = mover};
    step(filler->trace, PURSUIT_TABLE, NO_SUBJECT);
    filler->may_explain = filler->is_watched;
    do {
        const StateId id = pursuit_id(input, &state);
        if (id % POLL_EVERY == 0)
            trace_poll(filler->trace);
        if (!is_open(filler, id))
            continue;
        const Length best = pursuit_best_move(input, filler->frame, &state).length;
        if (best != LENGTH_INFINITE)
            settle(filler, id, best + pursuit_is_hunter(input, mover));
        else if (filler->may_explain)
            explain_open(filler, id);
    } while (next_in_table(filler, &state));
}

/* Each table reads only the one finished before it, so the first length found is final. */
static void sweep(Filler *filler)
{
    Pursuit *frame = filler->frame;
    uint32_t settled_before;
    do {
        settled_before = frame->settled;
        frame->sweep++;
        for (int mover = filler->input->hunters; mover >= 0; mover--)
            sweep_table(filler, mover);
    } while (frame->settled > settled_before && filler->enough > 0);
}

/* The states one move before another: `base` + stride × each vertex of `moves`. */
typedef struct {
    StateId base, stride;
    Moves moves;
} Origins;

static Origins origins_of(const Filler *filler, StateId id, int mover)
{
    const PursuitInput *input = filler->input;
    const StateId stride = input->stride[mover];
    const Vertex at = id / stride % filler->n;
    const StateId places = id - (StateId)pursuit_next_player(input, mover) * input->table_size;
    return (Origins){(StateId)mover * input->table_size + places - at * stride, stride,
                     pursuit_moves(input, mover, at)};
}

static void note_source(const Filler *filler, StateId id)
{
    if (filler->is_watched) {
        filler->frame->before = pursuit_state(filler->input, id);
        filler->frame->queued = filler->tail - filler->head;
    }
}

/* Lengths leave the queue in order, so the first move that a hunter hears of is its best. */
static void tell_hunter(Filler *filler, StateId id, int hunter)
{
    const Origins origins = origins_of(filler, id, hunter);
    for (uint32_t i = 0; i < origins.moves.count; i++) {
        const StateId origin = origins.base + origins.moves.to[i] * origins.stride;
        if (is_open(filler, origin)) {
            note_source(filler, id);
            settle(filler, origin, filler->frame->wave + 1);
            filler->queue[filler->tail++] = origin;
        }
    }
}

/* The fugitive's best is the last that it hears of. That adds no length, so it jumps the queue. */
static void tell_fugitive(Filler *filler, StateId id)
{
    const PursuitInput *input = filler->input;
    const Origins origins = origins_of(filler, id, input->hunters);
    uint16_t *lost = &filler->lost_moves[origins.base - (input->state_count - input->table_size)];
    for (uint32_t i = 0; i < origins.moves.count; i++) {
        const Vertex from = origins.moves.to[i];
        const StateId origin = origins.base + from;
        const bool is_cornered = ++lost[from] == input->fugitive_moves[from].count;
        if (!(is_cornered || filler->may_explain) || !is_open(filler, origin))
            continue;
        note_source(filler, id);
        if (is_cornered) {
            settle(filler, origin, filler->frame->wave);
            tell_hunter(filler, origin, input->hunters - 1);
        } else {
            explain_open(filler, origin);
        }
    }
}

static void work_backward(Filler *filler)
{
    const PursuitInput *input = filler->input;
    Pursuit *frame = filler->frame;
    filler->lost_moves = NEW(filler->trace->arena, uint16_t, input->table_size);
    for (; filler->head < filler->tail && frame->wave < filler->enough; frame->wave++) {
        frame->queued = filler->tail - filler->head;
        frame->state = pursuit_state(input, filler->queue[filler->head]);
        step(filler->trace, PURSUIT_WAVE, NO_SUBJECT);
        filler->may_explain = filler->is_watched;
        for (const uint32_t end = filler->tail; filler->head < end;) {
            const StateId id = filler->queue[filler->head++];
            if (id < input->table_size)
                tell_fugitive(filler, id);
            else
                tell_hunter(filler, id, (int)(id / input->table_size) - 1);
            if (filler->head % POLL_EVERY == 0)
                trace_poll(filler->trace);
        }
    }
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
    if (frame->method == METHOD_BACKWARD)
        filler.queue = NEW(trace->arena, StateId, input->state_count);

    mark_captures(&filler);
    if (frame->method == METHOD_SWEEP)
        sweep(&filler);
    else
        work_backward(&filler);
}
