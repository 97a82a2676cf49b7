#include "lessons/ends/ends.h"

/* Length 0 is there too, all zeros, so that a single number needs no rule of its own. */
static int64_t **new_table(Trace *trace, size_t count, bool keeps_all)
{
    int64_t **opt = NEW(trace->arena, int64_t *, count + 1);
    opt[0] = NEW(trace->arena, int64_t, count + 1);
    int64_t *cells = keeps_all ? NEW(trace->arena, int64_t, count * (count + 1) / 2) : NULL;
    for (size_t length = 1, used = 0; length <= count; used += count - length + 1, length++)
        opt[length] = cells ? cells + used : opt[0];
    return opt;
}

int64_t ends_outcome(const Numbers *row, const Ends *state, Stretch rest, End end)
{
    const bool counts = ends_mover(row, rest) == HAND_FIRST;
    return (counts ? row->items[stretch_end(rest, end)] : 0) +
           ends_opt(state, stretch_without(rest, end));
}

End ends_best_move(const Numbers *row, const Ends *state, Stretch rest)
{
    const int64_t left = ends_outcome(row, state, rest, END_LEFT);
    const int64_t right = ends_outcome(row, state, rest, END_RIGHT);
    const bool left_is_better = ends_mover(row, rest) == HAND_FIRST ? left > right : left < right;
    return left_is_better ? END_LEFT : END_RIGHT;
}

static void fill_diagonal(Trace *trace, const Numbers *row, Ends *state)
{
    const int64_t *a = row->items;
    const int64_t *shorter = state->opt[state->length - 1];
    int64_t *opt = state->opt[state->length];
    const bool is_first = ends_mover(row, (Stretch){0, state->length - 1}) == HAND_FIRST;
    const bool shows_cells = state->length > 1 && trace_is_watched(trace);

    for (int i = 0, j = state->length - 1; j < (int)row->count; i++, j++) {
        const Subject subject = shows_cells ? ends_stretch_subject((Stretch){i, j}) : NO_SUBJECT;
        if (shows_cells)
            step(trace, ENDS_WEIGH, subject);
        opt[i] = is_first ? max_int64(a[i] + shorter[i + 1], a[j] + shorter[i])
                          : min_int64(shorter[i + 1], shorter[i]);
        state->filled++;
        if (shows_cells)
            step(trace, ENDS_FILL, subject);
    }
}

static End choose(const Numbers *row, Stretch rest, const void *state)
{
    return ends_best_move(row, state, rest);
}

void ends_run(Trace *trace, const void *input)
{
    const Numbers *row = input;
    const int count = (int)row->count;
    Ends *state = trace_frame(trace, sizeof *state);
    state->opt = new_table(trace, row->count, trace_is_watched(trace));
    state->game = ends_game_new(row, trace->arena);
    step(trace, ENDS_START, NO_SUBJECT);

    for (int length = 1; length <= count; length++) {
        state->length = length;
        state->filled = 0;
        if (length == count) /* now, since the last cell may overwrite one that it comes from */
            state->opening = ends_best_move(row, state, ends_whole(row));
        if (length > 1)
            step(trace, ENDS_DIAGONAL, ends_stretch_subject((Stretch){0, length - 1}));
        trace_enter(trace);
        fill_diagonal(trace, row, state);
        trace_leave(trace);
        if (length == 1)
            step(trace, ENDS_SINGLES, ends_stretch_subject((Stretch){0, 0}));
    }

    if (trace_is_watched(trace))
        ends_play(trace, &state->game, row, choose, state);
    step(trace, ENDS_DONE, ends_stretch_subject(ends_whole(row)));
}

void ends_study(Trace *trace, const void *input)
{
    const Numbers *row = input;
    Ends *state = trace_frame(trace, sizeof *state);
    state->opt = new_table(trace, row->count, true);
    for (state->length = 1; state->length <= (int)row->count; state->length++) {
        fill_diagonal(trace, row, state);
        state->filled = 0;
        trace_poll(trace);
    }
}

Stretch ends_current(const Moment *moment)
{
    const Ends *state = moment->frame;
    const EndsKind kind = (EndsKind)moment->kind;
    if (ends_is_turn(kind) || ends_is_take(kind) || kind == ENDS_PLAY)
        return ends_in_play(&state->game, kind);
    if (kind != ENDS_DIAGONAL && kind != ENDS_WEIGH && kind != ENDS_FILL)
        return (Stretch){0, -1};
    const int low = state->filled - (kind == ENDS_FILL);
    return (Stretch){low, low + state->length - 1};
}
