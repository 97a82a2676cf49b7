/* The lengths with nobody watching. */
#include "lessons/pursuit/recorder.h"

/* Working backward without steps, and only while a length below `enough` may be missing. */
typedef struct {
    Recorder recorder; /* for its table and its polls */
    const Pursuit *game;
    Length *length;
    State *queue;
    uint32_t tail;
    uint16_t *lost;        /* by state of the fugitive's table: its moves that lose */
    uint16_t *caught_from; /* by column of the first table: its states that have a length */
    Length enough;
} Backward;

static void settle(Backward *work, State state, Length length)
{
    const Pursuit *game = work->game;
    work->length[state] = length;
    work->queue[work->tail++] = state;
    if (work->caught_from && state < game->table_size && length < work->enough &&
        (game->has_start ? state == game->start
                         : ++work->caught_from[state / game->vertices] == game->vertices))
        work->enough = length;
}

static void tell_hunter(Backward *work, State state, Length length)
{
    const Moves moves = moves_into(work->game, state);
    pursuit_count_moves(&work->recorder, moves.count);
    for (uint32_t i = 0; i < moves.count; i++)
        if (work->length[other_end(moves, i)] == INFINITE)
            settle(work, other_end(moves, i), length + 1);
}

static void tell_fugitive(Backward *work, State state, Length length)
{
    const Pursuit *game = work->game;
    const Moves moves = moves_into(game, state);
    uint16_t *lost = &work->lost[moves.base - first_in_table(game, game->fugitive)];
    pursuit_count_moves(&work->recorder, moves.count);
    for (uint32_t i = 0; i < moves.count; i++) {
        const Vertex from = moves.vertex[i];
        const State before = moves.base + from;
        if (++lost[from] == game->fugitive_moves[from].count && work->length[before] == INFINITE) {
            work->length[before] = length;
            tell_hunter(work, before, length);
        }
    }
}

static void work_backward_quickly(Backward *work)
{
    for (uint32_t head = 0; head < work->tail; head++) {
        const State state = work->queue[head];
        if (work->length[state] >= work->enough)
            return;
        if (mover_of(work->game, state) == 0)
            tell_fugitive(work, state, work->length[state]);
        else
            tell_hunter(work, state, work->length[state]);
    }
}

static void solve(Trace *trace, const Pursuit *game, bool needs_all)
{
    Backward work = {pursuit_recorder(trace, game), game, .enough = INFINITE};
    PursuitFrame *frame = work.recorder.frame;
    work.length = frame->length;
    work.queue = NEW(trace->arena, State, game->state_count);
    work.lost = NEW(trace->arena, uint16_t, game->table_size);
    work.caught_from = needs_all ? NULL : NEW(trace->arena, uint16_t, game->stride[0]);
    for (State state = FIRST_CAPTURE; state != NO_STATE; state = next_capture(game, state)) {
        settle(&work, state, 0);
        pursuit_count_moves(&work.recorder, 1);
    }
    /* Sweeps are far slower, but whoever asks for them wants to see that. */
    if (!needs_all && game->has_method && game->method == METHOD_SWEEP)
        while (work.length[starting_state(game, work.length)] == INFINITE &&
               sweep_once(&work.recorder, game, work.length))
            continue;
    else
        work_backward_quickly(&work);
    frame->longest = work.length[work.queue[work.tail - 1]];
    frame->start = starting_state(game, work.length);
    frame->turns = work.length[frame->start];
}

void pursuit_solve(Trace *trace, const void *input)
{
    solve(trace, input, false);
}

void pursuit_study(Trace *trace, const void *input)
{
    solve(trace, input, true);
}
