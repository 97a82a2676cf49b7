/* What must hold for every game that is searched. */
#include "search/state.h"
#include "tests/support/lessons.h"

static const char *const games[] = {"minimax", "alphabeta", "tictactoe", "letters", "connect"};

TEST_EACH(the_quick_search_finds_and_counts_what_the_plain_one_does, COUNT_OF(games))
{
    for (int seed = 0; seed < 120; seed++) {
        const char *input = format("%s seed=%d prune=%s", games[index], seed / 2,
                                   seed % 2                ? "yes"
                                   : index < 2 && seed % 4 ? "strict"
                                                           : "no");
        const Moment quick = solve(input);
        const Moment plain = last_step(input);
        const Verdict *a = search_result(&quick);
        const Verdict *b = search_result(&plain);
        REQUIRE(a->value == b->value && a->best == b->best && a->ending == b->ending, "%s", input);
        ck_assert_mem_eq(search_tally(&quick), search_tally(&plain), sizeof(Tally));
    }
}

static bool check_cause(void *context, const Moment *moment)
{
    if (moment->kind != SEARCH_CUT)
        return true;
    const Line path = search_path(moment);
    const SearchNode cut = search_current(moment);
    const SearchNode cause = search_cause_of_cut(moment, &path);
    REQUIRE(cause.progress == NODE_FINISHED &&
                cause.found.value == (cut.side == SIDE_MAX ? cut.call->beta : cut.call->alpha),
            "the cut at step %" PRId64 " has the wrong cause", moment->step);
    ++*(int64_t *)context;
    return true;
}

static const char *const large[] = {
    "alphabeta-large",
    "alphabeta-large order=right root=min",
    "tictactoe board=.../.../...",
    "letters-large",
    "connect depth=5",
};

TEST_EACH(every_cut_names_the_move_that_set_its_bound, COUNT_OF(large))
{
    const Scene *scene = open_scene(large[index]);
    int64_t cuts = 0;
    const Outcome outcome = trace_run(scene->lesson->run, scene->input, &test_arena,
                                      (Watcher){.see = check_cause, .context = &cuts});
    ck_assert_int_gt(cuts, 0);
    ck_assert_int_eq(cuts, search_tally(&outcome.last)->cuts);
}

/* On the longest lines of this board, the numbers of the nodes wrap around. */
static bool check_lines(void *context, const Moment *moment)
{
    const SearchNode node = search_current(moment);
    for (int move = 0; move < node.moves; move++) {
        const Line line = search_line_to(moment, search_child(moment, &node, move).subject);
        REQUIRE(line.length == node.depth + 1 && line.moves[node.depth] == move,
                "a node is lost at step %" PRId64, moment->step);
    }
    *(int *)context = max_int(*(int *)context, node.depth);
    return moment->step < 3000;
}

TEST(a_subject_leads_back_to_its_node_at_any_depth)
{
    SearchInput input = *(const SearchInput *)open_scene("tictactoe size=5")->input;
    input.depth = SEARCH_MAX_HEIGHT;
    int deepest = 0;
    trace_run(open_scene("tictactoe")->lesson->run, &input, &test_arena,
              (Watcher){.see = check_lines, .context = &deepest});
    ck_assert_int_ge(deepest, 20);
}
