/*
 * The same search with nobody watching. It gives a table's memory back as soon as it is outgrown.
 */
#include "search/table/table.h"

enum { NODES_A_POLL = 1 << 14, MOST_NODES = 200000000 };

typedef struct {
    const SearchInput *input;
    Poll poll;
    int height;
    Solution *solution;
    PassEnd end;
    Entries entries;
    Arena arena;
    AnyPosition positions[SEARCH_MAX_HEIGHT + 1];
} Walk;

static Score remember(Walk *walk, uint64_t key, Score value, Bound bound)
{
    if (entries_are_crowded(&walk->entries)) {
        Arena old = walk->arena;
        walk->arena = (Arena){0};
        entries_grow(&walk->entries, &walk->arena);
        arena_free(&old);
    }
    entries_put(&walk->entries, (Entry){key, (int32_t)value, true, bound & 3U, 0});
    return value;
}

static bool may_go_on(Walk *walk)
{
    if (walk->entries.count > MOST_ENTRIES || walk->solution->tally.visited > MOST_NODES)
        walk->end = PASS_STOPPED;
    else if (!poll_allows(walk->poll, POLL_PREPARING))
        walk->end = PASS_CANCELLED;
    return walk->end == PASS_FINISHED;
}

static Score visit(Walk *walk, const void *position, int depth, Score alpha, Score beta)
{
    const SearchInput *input = walk->input;
    const Rules *rules = input->rules;
    Tally *tally = &walk->solution->tally;
    if (++tally->visited % NODES_A_POLL == 0 && !may_go_on(walk))
        return 0;
    const uint64_t key = rules->key(input->game, position, input->folds_symmetry);
    const Entry known = *entries_find(&walk->entries, key);
    if (settles(known, alpha, beta)) {
        tally->hits++;
        return known.value;
    }
    const int moves = depth < walk->height ? rules->count_moves(input->game, position) : 0;
    tally->leaves += moves == 0;
    if (moves == 0)
        return remember(walk, key, rules->score(input->game, position), BOUND_EXACT);

    const Side side = rules->turn(input->game, position);
    Score window[] = {[SIDE_MAX] = alpha, [SIDE_MIN] = beta};
    Score best = -side_ideal(side);
    int nth = 0;
    for (; nth < moves && window[SIDE_MAX] < window[SIDE_MIN] && walk->end == PASS_FINISHED;
         nth++) {
        const int move = search_move_to_try(input, position, nth);
        rules->play(input->game, position, move, &walk->positions[depth + 1]);
        const Score heard =
            visit(walk, &walk->positions[depth + 1], depth + 1, window[SIDE_MAX], window[SIDE_MIN]);
        if (!side_prefers(side, heard, best))
            continue;
        best = heard;
        if (depth == 0)
            walk->solution->root =
                (Verdict){.value = best,
                          .best = move,
                          .ending = search_subject(input, SEARCH_ROOT, move, NULL)};
        if (input->prune != PRUNE_NO && side_prefers(side, best, window[side]))
            window[side] = best;
    }
    tally->cuts += nth < moves;
    return remember(walk, key, best, bound_in(best, alpha, beta));
}

PassEnd table_solve(const SearchInput *input, Poll poll, Solution *solution)
{
    Walk walk = {input, poll, search_height(input), .solution = solution};
    *solution = (Solution){.root.ending = SEARCH_ROOT};
    entries_grow(&walk.entries, &walk.arena);
    const Score value = visit(&walk, input->start, 0, -INFINITE, INFINITE);
    solution->root.value = value;
    solution->tally.positions = (int64_t)walk.entries.count;
    arena_free(&walk.arena);
    return walk.end;
}
