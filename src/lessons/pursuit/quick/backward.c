/* The lengths with nobody watching. */
#include "lessons/pursuit/quick/quick.h"

#include <string.h>

/* Working backward without steps, and only while a length below `enough` may be missing. */
typedef struct {
    Pace pace;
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
    count_moves(&work->pace, moves.count);
    for (uint32_t i = 0; i < moves.count; i++)
        if (work->length[other_end(moves, i)] == INFINITE)
            settle(work, other_end(moves, i), length + 1);
}

static void tell_fugitive(Backward *work, State state, Length length)
{
    const Pursuit *game = work->game;
    const Moves moves = moves_into(game, state);
    uint16_t *lost = &work->lost[moves.base - first_in_table(game, game->fugitive)];
    count_moves(&work->pace, moves.count);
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

Length *find_lengths(Trace *trace, const Pursuit *game, bool needs_all)
{
    Backward work = {{.trace = trace}, game, .enough = INFINITE};
    work.length = unknown_lengths(&work.pace, game);
    work.queue = NEW(trace->arena, State, game->state_count);
    work.lost = NEW(trace->arena, uint16_t, game->table_size);
    work.caught_from = needs_all ? NULL : NEW(trace->arena, uint16_t, game->stride[0]);
    for (State state = FIRST_CAPTURE; state != NO_STATE; state = next_capture(game, state)) {
        settle(&work, state, 0);
        count_moves(&work.pace, 1);
    }
    work_backward_quickly(&work);
    return work.length;
}

Length longest_of(const Pursuit *game, const Length length[])
{
    Length longest = 0;
    for (State state = 0; state < game->state_count; state++)
        if (length[state] != INFINITE && length[state] > longest)
            longest = length[state];
    return longest;
}

Length *unknown_lengths(Pace *pace, const Pursuit *game)
{
    Length *length = NEW(pace->trace->arena, Length, game->state_count);
    for (State column = 0; column < game->state_count; column += game->vertices) {
        memset(&length[column], UINT8_MAX, game->vertices * sizeof(Length));
        count_moves(pace, game->vertices);
    }
    return length;
}
