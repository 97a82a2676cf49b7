#include "search/negamax/shown.h"

#include "search/lesson.h"
#include "tests/support/matches.h"

TEST(known_answers)
{
    static const char *const cases[][2] = {
        {"negamax", "'value': 3, 'move': 1, 'visited': 11, 'evaluated': 7"},
        {"negamax tree=[4,[[7,1],2,[9]],[5,[3,8,6]]] root=min",
         "'value': 4, 'move': 1, 'visited': 11, 'evaluated': 6"},
        {"minimax search=negamax", "'visited': 11"},
        {"minimax search=alphabeta", "'visited': 11"},
        {"alphabeta search=minimax", "'visited': 13"},
        {"negamax prune=no", "'visited': 13"},
        {"tictactoe board=.../.../... search=negamax", "'visited': 20866"},
        {"alphabeta levels=max,min,min leaves=3,5,6,9,1,2,0,-1",
         "'value': 3, 'move': 1, 'visited': 11"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(cases[i][0], cases[i][1]);
}

TEST(what_has_no_meaning_on_a_tree_is_refused)
{
    assert_refuses("negamax levels=max,min,min", "take turns");
    assert_refuses("minimax levels=max,chance", "expectimax");
    assert_refuses("minimax levels=max,mix", "max, min or chance");
    assert_refuses("minimax levels=max,min root=min", "disagree");
    assert_refuses("minimax search=deepening", "tree");
    assert_refuses("minimax search=table", "tree");
    assert_refuses("minimax search=mcts", "tree");
}

static Moment stepped(const char *arguments)
{
    const Scene *scene = open_scene(arguments);
    return run_through(scene->lesson->run, scene->input);
}

static void assert_same_value(Moment found, Moment truth)
{
    ck_assert_int_eq(search_result(&found)->value, search_result(&truth)->value);
}

static Moment stepped_by(const Method *method, Prune prune, const SearchInput *given)
{
    SearchInput *input = NEW(&test_arena, SearchInput, 1);
    *input = *given;
    input->method = method;
    input->prune = prune;
    return run_through(search_run, input);
}

/* On one input, since what a seed makes depends on the search. */
static void check_against_minimax(const char *game)
{
    const SearchInput *input = open_scene(game)->input;
    const Moment negamax = stepped_by(&negamax_method, PRUNE_YES, input);
    const Moment alphabeta = stepped_by(NULL, PRUNE_YES, input);
    assert_same_value(negamax, stepped_by(NULL, PRUNE_NO, input));
    ck_assert_int_eq(search_result(&negamax)->best, search_result(&alphabeta)->best);
    ck_assert_mem_eq(search_tally(&negamax), search_tally(&alphabeta), sizeof(Tally));
    ck_assert_int_eq(negamax.step, alphabeta.step);
}

TEST_EACH(it_takes_the_steps_of_alphabeta_to_the_value_of_minimax, 20)
{
    static const char *const lessons[] = {"minimax", "tictactoe", "letters"};
    for (size_t i = 0; i < COUNT_OF(lessons); i++)
        check_against_minimax(format("%s seed=%zu", lessons[i], index));
}

static const char *random_leaves(uint64_t seed)
{
    Random random = {seed};
    Text leaves = text_new(&test_arena);
    for (int i = 0; i < 81; i++)
        text_say(&leaves, "%" PRId64, random_between(&random, -5, 5));
    return format("alphabeta branching=3 'leaves=%s'", leaves.chars);
}

TEST_EACH(either_side_may_begin, 20)
{
    check_against_minimax(format("%s root=max", random_leaves(index)));
    check_against_minimax(format("%s root=min", random_leaves(index)));
}

TEST_EACH(pruning_works_with_any_levels_in_any_order, 20)
{
    static const char *const levels[] = {"max,min,min", "min,min,max", "max,max,min", "max"};
    const char *game =
        format("%s levels=%s", random_leaves(index), levels[index % COUNT_OF(levels)]);
    const Moment truth = stepped(format("%s prune=no", game));
    const Moment best = stepped(format("%s order=best", game));
    const Moment left = stepped(game);
    assert_same_value(left, truth);
    assert_same_value(best, truth);
    ck_assert_int_eq(search_result(&best)->best, search_result(&truth)->best);
}

TEST(a_player_may_move_twice)
{
    Match *match = open_match("alphabeta levels=max,min,min leaves=3,5,6,9,1,2,0,-1", 0);
    assert_contains(play_moves(match, "2"), "force -1");
    ck_assert_uint_eq(match->count, 3);
    match_close(match);
}
