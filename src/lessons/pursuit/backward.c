/* Every state's length by working backward from the captures, with a queue. */
#include "lessons/pursuit/fill.h"

/* In a wave, for an open cell worth explaining: a dense graph has none, and each try is a scan. */
enum { MOST_CELLS_TRIED = 100 };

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

static void enqueue(Filler *filler, StateId id)
{
    filler->queue[filler->tail++] = id;
}

static void note_source(const Filler *filler, StateId id)
{
    if (filler_shows_verdict(filler)) {
        filler->frame->before = pursuit_state(filler->input, id);
        filler->frame->queued = filler->tail - filler->head;
    }
}

/* Lengths leave the queue in order, so the first move that a hunter hears of is its best. */
static void tell_hunter(Filler *filler, StateId id, int hunter)
{
    const Origins origins = origins_of(filler, id, hunter);
    filler_spend(filler, origins.moves.count);
    for (uint32_t i = 0; i < origins.moves.count; i++) {
        const StateId origin = origins.base + origins.moves.to[i] * origins.stride;
        if (filler_is_open(filler, origin)) {
            note_source(filler, id);
            filler_settle(filler, origin, filler->frame->wave + 1);
            enqueue(filler, origin);
        }
    }
}

/* The fugitive's best is the last that it hears of. That adds no length, so it jumps the queue. */
static void tell_fugitive(Filler *filler, StateId id)
{
    const PursuitInput *input = filler->input;
    const Origins origins = origins_of(filler, id, input->hunters);
    filler_spend(filler, origins.moves.count);
    uint16_t *lost = &filler->lost_moves[origins.base - (input->state_count - input->table_size)];
    for (uint32_t i = 0; i < origins.moves.count; i++) {
        const Vertex from = origins.moves.to[i];
        const StateId origin = origins.base + from;
        const bool is_cornered = ++lost[from] == input->fugitive_moves[from].count;
        if (!(is_cornered || filler->may_explain) || !filler_is_open(filler, origin))
            continue;
        note_source(filler, id);
        if (is_cornered) {
            filler_settle(filler, origin, filler->frame->wave);
            tell_hunter(filler, origin, input->hunters - 1);
        } else {
            filler_explain_open(filler, origin);
            filler->may_explain &= ++filler->cells_tried < MOST_CELLS_TRIED;
        }
    }
}

void pursuit_work_backward(Filler *filler)
{
    const PursuitInput *input = filler->input;
    Pursuit *frame = filler->frame;
    filler->queue = NEW(filler->trace->arena, StateId, input->state_count);
    filler_mark_captures(filler, enqueue);

    filler->lost_moves = NEW(filler->trace->arena, uint16_t, input->table_size);
    for (; filler->head < filler->tail && frame->wave < filler->enough; frame->wave++) {
        frame->queued = filler->tail - filler->head;
        filler_show_whole(filler, PURSUIT_WAVE, pursuit_state(input, filler->queue[filler->head]));
        filler->may_explain = filler->is_watched;
        filler->cells_tried = 0;
        for (const uint32_t end = filler->tail; filler->head < end;) {
            const StateId id = filler->queue[filler->head++];
            if (id < input->table_size)
                tell_fugitive(filler, id);
            else
                tell_hunter(filler, id, (int)(id / input->table_size) - 1);
        }
    }
}
