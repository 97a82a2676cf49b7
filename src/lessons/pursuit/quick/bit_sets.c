/*
 * For each placing of the hunters, the set of places from which the fugitive survives so many more
 * hunter moves. One operation on a set stands for a whole column of states, and no length is kept.
 */
#include "lessons/pursuit/quick/quick.h"

enum { WORDS = MOST_SET_VERTICES / 64, BYTE_VALUES = 256, PLACINGS_A_POLL = 1 << 16 };

typedef struct {
    uint64_t words[WORDS];
} Places;

typedef struct {
    Trace *trace;
    const Pursuit *game;
    uint32_t placings; /* each is the number of a column of the first table */
    Places *safe, *spare;
    Places *all_but; /* by vertex */
    Places *next_to; /* by byte of a set, and its value: the places one move from those */
    /* Far from the hunters every place is safe, so most words of a large set are full. */
    Places everywhere, next_to_word[WORDS];
} Survival;

#define NO_PLACING UINT32_MAX

static inline Places both(Places a, Places b)
{
    return (Places){{a.words[0] & b.words[0], a.words[1] & b.words[1], a.words[2] & b.words[2],
                     a.words[3] & b.words[3]}};
}

static inline Places either(Places a, Places b)
{
    return (Places){{a.words[0] | b.words[0], a.words[1] | b.words[1], a.words[2] | b.words[2],
                     a.words[3] | b.words[3]}};
}

static void add_place(Places *places, Vertex vertex)
{
    places->words[vertex / 64] |= UINT64_C(1) << vertex % 64;
}

static bool has_place(const Places *places, Vertex vertex)
{
    return places->words[vertex / 64] >> vertex % 64 & 1;
}

static Survival survival_new(Trace *trace, const Pursuit *game)
{
    const uint32_t n = game->vertices;
    Survival work = {
        .trace = trace,
        .game = game,
        .placings = game->stride[0],
        .safe = NEW(trace->arena, Places, game->stride[0]),
        .spare = NEW(trace->arena, Places, game->stride[0]),
        .all_but = NEW(trace->arena, Places, n),
        .next_to = NEW(trace->arena, Places, (size_t)(n + 7) / 8 * BYTE_VALUES),
    };
    for (Vertex v = 0; v < n; v++) {
        Places near = {{0}};
        for (uint32_t i = 0; i < game->fugitive_moves[v].count; i++)
            add_place(&near, game->fugitive_moves[v].vertex[i]);
        for (Vertex other = 0; other < n; other++)
            if (other != v)
                add_place(&work.all_but[v], other);
        add_place(&work.everywhere, v);
        work.next_to_word[v / 64] = either(work.next_to_word[v / 64], near);
        Places *of_byte = &work.next_to[(size_t)v / 8 * BYTE_VALUES];
        for (size_t lower = 0; lower < 1U << v % 8; lower++)
            of_byte[(1U << v % 8) + lower] = either(of_byte[lower], near);
    }
    return work;
}

static inline Places one_move_from(const Survival *work, const Places *places)
{
    Places near = {{0}};
    for (size_t word = 0; word < WORDS; word++) {
        const Places *of_byte = &work->next_to[word * 8 * BYTE_VALUES];
        const uint64_t bits = places->words[word];
        if (bits == work->everywhere.words[word])
            near = either(near, work->next_to_word[word]);
        else
            for (uint64_t rest = bits; rest; rest >>= 8, of_byte += BYTE_VALUES)
                near = either(near, of_byte[rest & 0xFF]);
    }
    return near;
}

/* The fugitive needs one move to a safe place. With no moves to come, any free place is safe. */
static void go_back_to_fugitive(Survival *work, bool is_end)
{
    const Pursuit *game = work->game;
    const uint32_t n = game->vertices;
    for (uint32_t first = 0; first < work->placings; first += n) {
        Places unheld = work->all_but[place_of(game, first * n, 0)];
        for (int hunter = 1; hunter + 1 < game->hunters; hunter++)
            unheld = both(unheld, work->all_but[place_of(game, first * n, hunter)]);
        for (Vertex last = 0; last < n; last++) {
            Places *safe = &work->safe[first + last];
            const Places free = both(unheld, work->all_but[last]);
            *safe = is_end ? free : both(free, one_move_from(work, safe));
        }
        if (first % PLACINGS_A_POLL < n)
            trace_poll(work->trace);
    }
}

/* A place is safe if it is so after every move of this hunter. */
static void go_back_to_hunter(Survival *work, int hunter)
{
    const uint32_t n = work->game->vertices;
    const size_t stride = work->game->stride[hunter] / n;
    Places *before = work->spare;
    for (size_t base = 0, done = 0; base < work->placings; base += stride * n) {
        for (Vertex from = 0; from < n; from++) {
            const Moves moves = work->game->hunter_moves[from];
            for (const Places *after = &work->safe[base]; after < &work->safe[base + stride];
                 after++) {
                Places safe = work->all_but[from];
                for (uint32_t i = 0; i < moves.count; i++)
                    safe = both(safe, after[moves.vertex[i] * stride]);
                *before++ = safe;
                if (++done % PLACINGS_A_POLL == 0)
                    trace_poll(work->trace);
            }
        }
    }
    work->spare = work->safe;
    work->safe = before - work->placings;
}

/* Puts so many hunter moves before those that the sets already allow for. */
static void go_back(Survival *work, Length moves)
{
    const Length hunters = (Length)work->game->hunters;
    for (Length move = moves; move > 0; move--) {
        if (move % hunters == 0)
            go_back_to_fugitive(work, false);
        go_back_to_hunter(work, (int)((move - 1) % hunters));
    }
}

static void allow_moves(Survival *work, Length moves)
{
    go_back_to_fugitive(work, true);
    go_back(work, moves);
}

/* The sets only shrink, so this falls whenever any of them changes. */
static uint64_t total_of(const Places *sets, size_t count)
{
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t word = 0; word < WORDS; word++)
            total += (sets[i].words[word] >> 32) + (uint32_t)sets[i].words[word];
    return total;
}

/* The first placing from which the hunters catch the fugitive in time, or NO_PLACING. */
static uint32_t winning_placing(const Survival *work)
{
    const Pursuit *game = work->game;
    const uint32_t given = game->start / game->vertices;
    if (game->has_start)
        return has_place(&work->safe[given], game->start % game->vertices) ? NO_PLACING : given;
    for (uint32_t placing = 0; placing < work->placings; placing++)
        if (total_of(&work->safe[placing], 1) == 0)
            return placing;
    return NO_PLACING;
}

static State start_at(const Survival *work, uint32_t placing)
{
    const Pursuit *game = work->game;
    Vertex first_safe = 0;
    while (first_safe < game->vertices && !has_place(&work->safe[placing], first_safe))
        first_safe++;
    const Vertex fugitive = first_safe < game->vertices ? first_safe : 0;
    return game->has_start ? game->start : placing * game->vertices + fugitive;
}

bool suits_bit_sets(const Pursuit *game)
{
    return game->hunters > 1 && game->vertices <= MOST_SET_VERTICES &&
           game->stride[0] <= MOST_PLACINGS && game->placing_moves <= MOST_PLACING_MOVES;
}

/* Whole rounds first; then a move fewer at a time, which must begin from the end again. */
void solve_with_bit_sets(Trace *trace, const Pursuit *game, PursuitFrame *frame)
{
    Survival work = survival_new(trace, game);
    uint32_t best;
    allow_moves(&work, 0);
    frame->turns = 0;
    for (uint64_t total = UINT64_MAX; (best = winning_placing(&work)) == NO_PLACING;) {
        const uint64_t earlier = total;
        if ((total = total_of(work.safe, work.placings)) == earlier) {
            frame->turns = INFINITE;
            frame->start = start_at(&work, 0);
            return;
        }
        go_back(&work, (Length)game->hunters);
        frame->turns += (Length)game->hunters;
    }
    for (; frame->turns > 0; frame->turns--) {
        allow_moves(&work, frame->turns - 1);
        const uint32_t sooner = winning_placing(&work);
        if (sooner == NO_PLACING)
            break;
        best = sooner;
    }
    frame->start = start_at(&work, best);
}
