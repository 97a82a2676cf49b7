/* Two ways to find every state's length: by sweeps, and backward from the captures. */
#include <string.h>

#include "lessons/search/pursuit.h"

enum { POLL_EVERY = 1 << 14 }; /* looks at a cell */
enum { WORD_BITS = 64, STEPS_OF_A_VERDICT = 2 };

/* Some of the cells of one column, a bit for each. */
typedef struct {
    uint64_t bits[PURSUIT_MOST_VERTICES / WORD_BITS + 1];
} Rows;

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

    uint32_t work; /* since the last poll */

    uint64_t *news; /* by column: the cells settled since a sweep last read their table */
    size_t words;   /* of news in a column */

    StateId *queue;
    uint32_t head, tail;
    uint16_t *lost_moves; /* by state of the fugitive's table */
} Filler;

static inline void spend(Filler *filler, uint32_t work)
{
    filler->work += work;
    if (filler->work >= POLL_EVERY) {
        filler->work = 0;
        trace_poll(filler->trace);
    }
}

static uint64_t *news_of(const Filler *filler, StateId id)
{
    return &filler->news[id / filler->n * filler->words];
}

static inline void add_row(uint64_t *bits, Vertex row)
{
    bits[row / WORD_BITS] |= (uint64_t)1 << row % WORD_BITS;
}

/* Advances `row` to the first one in the set, itself included; false if there is none. */
static inline bool next_row(const Filler *filler, const uint64_t *bits, Vertex *row)
{
    for (; *row < filler->n; *row += WORD_BITS - *row % WORD_BITS) {
        const uint64_t rest = bits[*row / WORD_BITS] >> *row % WORD_BITS;
        if (rest) {
            *row += (Vertex)__builtin_ctzll(rest);
            return true;
        }
    }
    return false;
}

/* Most of a long run is passed on the way to a later step, and needs no frame to be drawn from. */
static inline bool is_verdict_seen(const Filler *filler)
{
    return filler->is_watched && filler->trace->quiet_steps < STEPS_OF_A_VERDICT;
}

/* Only verdicts that were seen have left their marks, and no later step may depend on that. */
static void forget_verdict(Pursuit *frame)
{
    frame->before = (State){0};
    frame->choice = (Choice){0};
}

static void show_whole(Filler *filler, PursuitKind kind, State state)
{
    forget_verdict(filler->frame);
    filler->frame->state = state;
    step(filler->trace, (int)kind, NO_SUBJECT);
}

static inline bool is_open(const Filler *filler, StateId id)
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
    frame->choice = (Choice){0};
    step(filler->trace, PURSUIT_LOOK, subject);
    frame->choice = pursuit_best_move(filler->input, frame, &frame->state);
    if (length != LENGTH_INFINITE)
        write_length(filler, id, length);
    step(filler->trace, length != LENGTH_INFINITE ? PURSUIT_SETTLE : PURSUIT_OPEN, subject);
    trace_leave(filler->trace);
}

static void settle(Filler *filler, StateId id, Length length)
{
    if (is_verdict_seen(filler)) {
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
static void explain_open(Filler *filler, StateId id)
{
    const PursuitInput *input = filler->input;
    const State state = pursuit_state(input, id);
    const Moves moves = pursuit_moves(input, state.mover, state.at[state.mover]);
    uint32_t open = 0;
    spend(filler, moves.count);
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
    for (StateId top = 0; top < input->state_count; top += filler->n) {
        const State state = pursuit_state(input, top);
        for (int hunter = 0; hunter < input->hunters; hunter++) {
            const StateId id = top + state.at[hunter];
            if (!is_open(filler, id))
                continue;
            write_length(filler, id, 0);
            if (filler->queue)
                filler->queue[filler->tail++] = id;
            else
                add_row(news_of(filler, top), state.at[hunter]);
        }
        spend(filler, filler->n);
    }
    filler->frame->queued = filler->tail;
    step(filler->trace, PURSUIT_CAPTURES, NO_SUBJECT);
}

/* The next column across, and only then another slice; false after the last. */
static bool next_column(const Filler *filler, State *state)
{
    const int hunters = filler->input->hunters;
    const int across = pursuit_column_hunter(filler->input, state->mover);
    for (int i = 0; i < hunters; i++) {
        Vertex *at = &state->at[(across + i) % hunters];
        if (++*at < filler->n)
            return true;
        *at = 0;
    }
    return false;
}

/* The cells of a column with a move that has news. No other can have changed since last time. */
static Rows find_candidates(Filler *filler, const State *top)
{
    const PursuitInput *input = filler->input;
    Rows rows = {0};
    if (pursuit_is_hunter(input, top->mover)) {
        const Moves moves = pursuit_moves(input, top->mover, top->at[top->mover]);
        const State first = pursuit_after(input, *top, 0);
        const uint64_t *news = news_of(filler, pursuit_id(input, &first));
        const size_t stride = input->stride[top->mover] / filler->n * filler->words;
        for (uint32_t i = 0; i < moves.count; i++)
            for (size_t word = 0; word < filler->words; word++)
                rows.bits[word] |= news[moves.to[i] * stride + word];
        spend(filler, moves.count * (uint32_t)filler->words);
        return rows;
    }
    const uint64_t *news = news_of(filler, pursuit_id(input, top) % input->table_size);
    for (Vertex to = 0; next_row(filler, news, &to); to++) {
        const Moves moves = input->fugitive_moves[to];
        for (uint32_t i = 0; i < moves.count; i++)
            add_row(rows.bits, moves.to[i]);
        spend(filler, moves.count);
    }
    return rows;
}

/* What the moves of a state give it, where `top` is the first cell of its column. */
static Length weigh(Filler *filler, const State *top, StateId next_top, Vertex row)
{
    const PursuitInput *input = filler->input;
    const bool is_hunter = pursuit_is_hunter(input, top->mover);
    const Moves moves = pursuit_moves(input, top->mover, is_hunter ? top->at[top->mover] : row);
    spend(filler, moves.count);
    if (!is_hunter) {
        Length most = 0;
        for (uint32_t i = 0; i < moves.count && most != LENGTH_INFINITE; i++) {
            const Length length = pursuit_length(filler->frame, next_top + moves.to[i]);
            most = length > most ? length : most;
        }
        return most;
    }
    const StateId stride = input->stride[top->mover];
    Length least = LENGTH_INFINITE;
    for (uint32_t i = 0; i < moves.count; i++) {
        const Length length = pursuit_length(filler->frame, next_top + moves.to[i] * stride + row);
        least = length < least ? length : least;
    }
    return least + (least != LENGTH_INFINITE);
}

static void sweep_column(Filler *filler, const State *top)
{
    const PursuitInput *input = filler->input;
    const StateId first = pursuit_id(input, top);
    const State next = pursuit_after(input, *top, 0);
    const StateId next_top = pursuit_id(input, &next);
    const Rows candidates = find_candidates(filler, top);
    uint64_t *news = news_of(filler, first);
    for (Vertex row = 0;
         filler->may_explain ? row < filler->n : next_row(filler, candidates.bits, &row); row++) {
        if (!is_open(filler, first + row))
            continue;
        const Length length = weigh(filler, top, next_top, row);
        if (length != LENGTH_INFINITE) {
            settle(filler, first + row, length);
            add_row(news, row);
        } else if (filler->may_explain) {
            explain_open(filler, first + row);
        }
    }
    spend(filler, filler->n);
}

static void sweep_table(Filler *filler, int mover)
{
    const PursuitInput *input = filler->input;
    State top = {.mover = mover};
    show_whole(filler, PURSUIT_TABLE, top);
    filler->may_explain = filler->is_watched;
    do
        sweep_column(filler, &top);
    while (next_column(filler, &top));

    /* The table that has just been read holds no news any more. */
    const StateId read = (StateId)pursuit_next_player(input, mover) * input->table_size;
    memset(news_of(filler, read), 0, input->stride[0] * filler->words * sizeof *filler->news);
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
    if (is_verdict_seen(filler)) {
        filler->frame->before = pursuit_state(filler->input, id);
        filler->frame->queued = filler->tail - filler->head;
    }
}

/* Lengths leave the queue in order, so the first move that a hunter hears of is its best. */
static void tell_hunter(Filler *filler, StateId id, int hunter)
{
    const Origins origins = origins_of(filler, id, hunter);
    spend(filler, origins.moves.count);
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
    spend(filler, origins.moves.count);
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
        show_whole(filler, PURSUIT_WAVE, pursuit_state(input, filler->queue[filler->head]));
        filler->may_explain = filler->is_watched;
        for (const uint32_t end = filler->tail; filler->head < end;) {
            const StateId id = filler->queue[filler->head++];
            if (id < input->table_size)
                tell_fugitive(filler, id);
            else
                tell_hunter(filler, id, (int)(id / input->table_size) - 1);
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
    filler.words = (filler.n + WORD_BITS - 1) / WORD_BITS;
    if (frame->method == METHOD_BACKWARD)
        filler.queue = NEW(trace->arena, StateId, input->state_count);
    else
        filler.news = NEW(trace->arena, uint64_t, input->state_count / filler.n * filler.words);

    mark_captures(&filler);
    if (frame->method == METHOD_SWEEP)
        sweep(&filler);
    else
        work_backward(&filler);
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
