#include "lessons/fibnim/fibnim.h"

#include "activity/exam.h"
#include "lessons/registry.h"
#include "tests/support/quizzes.h"

TEST(known_answers)
{
    static const char *const cases[][2] = {
        {"stones=2", "'winner': 'second', 'take': null, 'zeckendorf': [2]"},
        {"stones=3", "'winner': 'second', 'take': null, 'zeckendorf': [3]"},
        {"stones=4", "'winner': 'first', 'take': 1, 'zeckendorf': [3, 1]"},
        {"stones=5", "'winner': 'second', 'take': null, 'zeckendorf': [5]"},
        {"stones=6", "'winner': 'first', 'take': 1, 'zeckendorf': [5, 1]"},
        {"stones=17", "'winner': 'first', 'take': 1, 'zeckendorf': [13, 3, 1]"},
        {"stones=89", "'winner': 'second', 'take': null, 'zeckendorf': [89]"},
        {"stones=100", "'winner': 'first', 'take': 3, 'zeckendorf': [89, 8, 3]"},
        {"stones=1000000000000000000",
         "'winner': 'first', 'take': 2, 'zeckendorf': [679891637638612258, 259695496911122585, "
         "37889062373143906, 14472334024676221, 5527939700884757, 2111485077978050, "
         "308061521170129, 72723460248141, 27777890035288, 2504730781961, 956722026041, "
         "12586269025, 4807526976, 1836311903, 701408733, 14930352, 2178309, 514229, 121393, "
         "46368, 10946, 1597, 610, 144, 55, 21, 2]"},
        {"stones=2 limit=2", "'winner': 'first', 'take': 2, 'zeckendorf': [2]"},
        {"stones=11 limit=2", "'winner': 'second', 'take': null, 'zeckendorf': [8, 3]"},
        {"stones=31 limit=18", "'winner': 'first', 'take': 2, 'zeckendorf': [21, 8, 2]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(format("fibnim %s", cases[i][0]), cases[i][1]);
}

TEST(the_rule_and_the_trees_agree_with_trying_every_move)
{
    enum { MOST = 150 };
    int smallest_win[MOST + 1] = {0}; /* without a limit */
    for (int stones = 1; stones <= MOST; stones++) {
        int take = 1;
        while (take < stones && smallest_win[stones - take] <= 2 * take)
            take++;
        smallest_win[stones] = take;
        for (int limit = 1; limit <= stones + 1; limit++) {
            const int expected = take <= limit ? take : 0;
            REQUIRE(fibnim_winning_take((Heap){stones, limit}) == expected, "%d, limit %d", stones,
                    limit);
            const FibnimInput input = {.opening = {stones, limit}};
            const Fibnim *state = run_through(fibnim_lesson.run, &input).frame;
            REQUIRE((state->first_wins ? state->takes[0] : 0) == expected,
                    "the game of %d, limit %d", stones, limit);
            REQUIRE(state->coloured == 0 || state->winning_takes[state->coloured - 1] == expected,
                    "the tree of %d, limit %d", stones, limit);
        }
    }
}

TEST(the_search_marks_the_nodes_in_the_order_of_the_drawn_tree)
{
    for (int stones = 2; stones <= FIBNIM_TREE_STONES; stones++) {
        const FibnimInput *input = open_scene(format("fibnim stones=%d", stones))->input;
        const Fibnim *state = run_through(fibnim_lesson.run, input).frame;
        ck_assert_int_eq(state->coloured, input->node_count);
        for (int node = 0; node < input->node_count; node++)
            REQUIRE((state->winning_takes[node] > 0) ==
                        (fibnim_winning_take(input->nodes[node].heap) > 0),
                    "node %d of %d stones", node, stones);
    }
}

TEST(terms_add_up_and_are_never_neighbours)
{
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        int64_t rest = i == 0 ? FIBNIM_MAX_STONES : random_between(&random, 1, FIBNIM_MAX_STONES);
        const Zeckendorf sum = zeckendorf_of(rest);
        int above = FIBNIM_RANKS;
        for (int j = 0; j < sum.count; j++) {
            const int rank = fibonacci_rank(sum.terms[j]);
            REQUIRE(fibonacci(rank) == sum.terms[j] && rank <= above - 2, "term %d", j);
            above = rank;
            rest -= sum.terms[j];
        }
        REQUIRE(rest == 0, "%" PRId64 " is left over", rest);
    }
}

static const Fibnim *watch(int64_t stones)
{
    const Scene *scene = open_scene(format("fibnim stones=%" PRId64, stones));
    return run_through(fibnim_lesson.run, scene->input).frame;
}

TEST(games_are_legal_and_go_to_the_winner)
{
    for (int64_t stones = 2; stones <= 100; stones++) {
        const Fibnim *state = watch(stones);
        Heap heap = {stones, stones - 1};
        const bool first_wins = fibnim_winning_take(heap) > 0;
        for (int move = 0; move < state->moves; move++) {
            REQUIRE(state->takes[move] >= 1 && state->takes[move] <= heap.limit, "move %d", move);
            heap = fibnim_after(heap, state->takes[move]);
        }
        REQUIRE(heap.stones == 0 && state->moves % 2 == first_wins, "%" PRId64 " stones", stones);
    }
}

TEST(limits)
{
    const Fibnim *state = watch(FIBNIM_MAX_STONES);
    ck_assert(state->is_folded);
    ck_assert_int_eq(state->moves, FIBNIM_SHOWN_MOVES);
    assert_refuses("fibnim stones=1", "from 2");
    assert_refuses("fibnim stones=1000000000000000001", "10^18");
    assert_refuses("fibnim limit=0", "from 1");
}

TEST(exercise_files)
{
    ck_assert_str_eq(solve_exercise("fibnim", "100\n"), "first 3");
    ck_assert_str_eq(solve_exercise("fibnim", "11 2\n"), "second");
    assert_contains(solve_exercise("fibnim", "11 2 7\n"), "after the end");
}

TEST(known_sheet_answers)
{
    static const char *const cases[][5] = {
        {"fibnim stones=20", "13 5 2", "Player 1", "2", "2 1 1 1 2 1"},
        {"fibnim stones=17", "13 3 1", "Player 1", "1 4", "1 1 2 1 1 1"},
        {"fibnim stones=5", "5", "Player 2", "none", "L: 5/4, 3/2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Sheet *sheet = sheet_of(cases[i][0]);
        ck_assert_uint_eq(sheet->count, 4);
        for (size_t j = 0; j < sheet->count; j++)
            ck_assert_str_eq(sheet->questions[j].answer.chars, cases[i][j + 1]);
    }
    Problem problem;
    Error error;
    ck_assert(!problem_pose(open_scene("fibnim stones=1001"), 1, (Poll){0}, &test_arena, &problem,
                            &error));
}

TEST(thirty_variants_have_different_answers)
{
    Series series;
    Error error;
    REQUIRE(series_make(open_scene("fibnim"), 30, 1, (Poll){0}, &test_arena, &series, &error), "%s",
            error.message);
    ck_assert_uint_eq(series.repeats, 0);
}

TEST(the_figure_of_a_question_about_a_move_shows_neither_the_sum_nor_the_letters)
{
    const Scene *scene = open_scene("fibnim stones=6");
    const Question question = question_at(scene, 22);
    Figure figure = {.arena = &test_arena};
    scene->illustrator->depict(&question.posed, NULL, &figure);

    const Tree *tree = &figure.parts[0].tree;
    TreeNode root = {0};
    tree->describe(tree->context, (Route){0}, &root);
    ck_assert_str_eq(root.label.text, "6/5 ?");
    ck_assert_str_eq(figure.parts[1].caption, "6 stones");
}
