#include "lessons/ends/ends.h"

/* Only the triangle takes memory: row i begins at column i - 1, right after the row above. */
Sum **ends_table_new(size_t count, Arena *arena)
{
    Sum **opt = NEW(arena, Sum *, count + 2);
    opt[1] = NEW(arena, Sum, (count + 1) * (count + 2) / 2);
    for (size_t i = 1; i <= count; i++)
        opt[i + 1] = opt[i] + (count + 1 - i);
    return opt;
}

Sum ends_outcome(const Ends *state, Stretch rest, End end)
{
    const bool counts = ends_mover(state, rest) == HAND_FIRST;
    return (counts ? state->row->items[stretch_end(rest, end)] : 0) +
           ends_opt(state, stretch_without(rest, end));
}

End ends_best_move(const Ends *state, Stretch rest)
{
    const Sum left = ends_outcome(state, rest, END_LEFT);
    const Sum right = ends_outcome(state, rest, END_RIGHT);
    const bool left_is_better = ends_mover(state, rest) == HAND_FIRST ? left > right : left < right;
    return left_is_better ? END_LEFT : END_RIGHT;
}

/* From the bottom row up, which follows the memory and needs only the row below. */
static Ends *fill_by_rows(Trace *trace, const Numbers *row, Sum **opt)
{
    const Sum *a = ends_from_one(row, trace->arena);
    const int n = (int)row->count;
    Ends *state = trace_frame(trace, sizeof *state);
    *state = ends_new(row, trace->arena);
    state->opt = opt;
    state->length = n;
    state->filled = 1;
    for (int i = n; i >= 1; i--) {
        Sum last = 0;
        bool is_first = n % 2 == 1;
        for (int j = i; j <= n; j++, is_first = !is_first)
            opt[i][j] = last = is_first ? max_int64(a[i] + opt[i + 1][j], a[j] + last)
                                        : min_int64(opt[i + 1][j], last);
        trace_poll(trace);
    }
    return state;
}

void ends_study(Trace *trace, const void *input)
{
    const Numbers *row = input;
    fill_by_rows(trace, row, ends_table_new(row->count, trace->arena));
}

void ends_solve(Trace *trace, const void *input)
{
    const Numbers *row = input;
    Sum **opt = NEW(trace->arena, Sum *, row->count + 2);
    for (size_t i = 0; i < row->count + 2; i++)
        opt[i] = i < 2 ? NEW(trace->arena, Sum, row->count + 1) : opt[i - 2];
    Ends *state = fill_by_rows(trace, row, opt);
    state->scores[HAND_FIRST] = opt[1][row->count];
    state->scores[HAND_SECOND] = state->total - opt[1][row->count];
}
