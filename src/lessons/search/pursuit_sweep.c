/* Every state's length by sweeps over the tables, until one of them changes nothing. */
#include <string.h>

#include "lessons/search/pursuit_fill.h"

enum { WORD_BITS = 64 };

/* Some of the cells of one column, a bit for each. */
typedef struct {
    uint64_t bits[PURSUIT_MOST_VERTICES / WORD_BITS + 1];
} Rows;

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
        filler_spend(filler, moves.count * (uint32_t)filler->words);
        return rows;
    }
    const uint64_t *news = news_of(filler, pursuit_id(input, top) % input->table_size);
    for (Vertex to = 0; next_row(filler, news, &to); to++) {
        const Moves moves = input->fugitive_moves[to];
        for (uint32_t i = 0; i < moves.count; i++)
            add_row(rows.bits, moves.to[i]);
        filler_spend(filler, moves.count);
    }
    return rows;
}

/* What the moves of a state give it, where `top` is the first cell of its column. */
static Length weigh(Filler *filler, const State *top, StateId next_top, Vertex row)
{
    const PursuitInput *input = filler->input;
    const bool is_hunter = pursuit_is_hunter(input, top->mover);
    const Moves moves = pursuit_moves(input, top->mover, is_hunter ? top->at[top->mover] : row);
    filler_spend(filler, moves.count);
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
        if (!filler_is_open(filler, first + row))
            continue;
        const Length length = weigh(filler, top, next_top, row);
        if (length != LENGTH_INFINITE) {
            filler_settle(filler, first + row, length);
            add_row(news, row);
        } else if (filler->may_explain) {
            filler_explain_open(filler, first + row);
        }
    }
    filler_spend(filler, filler->n);
}

static void sweep_table(Filler *filler, int mover)
{
    const PursuitInput *input = filler->input;
    State top = {.mover = mover};
    filler_show_whole(filler, PURSUIT_TABLE, top);
    filler->may_explain = filler->is_watched;
    do
        sweep_column(filler, &top);
    while (next_column(filler, &top));

    /* The table that has just been read holds no news any more. */
    const StateId read = (StateId)pursuit_next_player(input, mover) * input->table_size;
    memset(news_of(filler, read), 0, input->stride[0] * filler->words * sizeof *filler->news);
}

static void note_capture(Filler *filler, StateId id)
{
    add_row(news_of(filler, id), id % filler->n);
}

/* Each table reads only the one finished before it, so the first length found is final. */
void pursuit_sweep(Filler *filler)
{
    Pursuit *frame = filler->frame;
    filler->words = (filler->n + WORD_BITS - 1) / WORD_BITS;
    filler->news =
        NEW(filler->trace->arena, uint64_t, filler->input->state_count / filler->n * filler->words);
    filler_mark_captures(filler, note_capture);

    uint32_t settled_before;
    do {
        settled_before = frame->settled;
        frame->sweep++;
        for (int mover = filler->input->hunters; mover >= 0; mover--)
            sweep_table(filler, mover);
    } while (frame->settled > settled_before && filler->enough > 0);
}
