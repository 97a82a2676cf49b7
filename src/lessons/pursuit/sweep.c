/* Every state's length by sweeps over the tables, until one of them changes nothing. */
#include "lessons/pursuit/fill.h"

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
    State state = {.mover = mover};
    filler_show_whole(filler, PURSUIT_TABLE, state);
    filler->may_explain = filler->is_watched;
    do {
        const StateId id = pursuit_id(input, &state);
        filler_spend(filler, 1);
        if (!filler_is_open(filler, id))
            continue;
        filler_spend(filler, pursuit_moves(input, mover, state.at[mover]).count);
        const Length best = pursuit_best_move(input, filler->frame, &state).length;
        if (best != LENGTH_INFINITE)
            filler_settle(filler, id, best + pursuit_is_hunter(input, mover));
        else if (filler->may_explain)
            filler_explain_open(filler, id);
    } while (next_in_table(filler, &state));
}

/* Each table reads only the one finished before it, so the first length found is final. */
void pursuit_sweep(Filler *filler)
{
    Pursuit *frame = filler->frame;
    filler_mark_captures(filler, NULL);
    uint32_t settled_before;
    do {
        settled_before = frame->settled;
        frame->sweep++;
        for (int mover = filler->input->hunters; mover >= 0; mover--)
            sweep_table(filler, mover);
    } while (frame->settled > settled_before && filler->enough > 0);
}
