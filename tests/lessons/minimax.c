#include "lessons/minimax/tree_game.h"

#include "base/random.h"
#include "search/state.h"
#include "tests/support/lessons.h"

#define TEXTBOOK "tree=[[3,12,8],[2,4,6],[14,5,2]]"
#define ZEROS "branching=3 leaves=0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0"

TEST(known_answers)
{
    static const char *const cases[][2] = {
        {"minimax " TEXTBOOK, "'value': 3, 'move': 1, 'visited': 13, 'evaluated': 9"},
        {"alphabeta " TEXTBOOK, "'value': 3, 'move': 1, 'visited': 11, 'evaluated': 7"},
        {"alphabeta root=min " TEXTBOOK, "'value': 6, 'move': 2, 'visited': 11, 'evaluated': 7"},
        {"alphabeta tree=[4,[[7,1],2,[9]],[5,[3,8,6]]]", "'value': 5, 'move': 3, 'visited': 12"},
        {"alphabeta leaves=3,5,6,9,1,2,0,-1", "'value': 5, 'move': 1, 'visited': 11"},
        {"alphabeta " ZEROS, "'visited': 20, 'evaluated': 11"},
        {"alphabeta prune=strict " ZEROS, "'visited': 40, 'evaluated': 27"},
        {"alphabeta tree=[-10001]", "'value': -10001, 'move': 1, 'visited': 2"},
        {"alphabeta tree=[[-1000000000000000,0],[0,1000000000000000]]", "'value': 0, 'move': 2"},
        {"alphabeta tree=[7,7] order=right", "'value': 7, 'move': 2"},
        {"alphabeta 'tree=((3 12 8) (2 4 6))'", "'value': 3, 'move': 1, 'visited': 7"},
        {"alphabeta-best-order", "'evaluated': 7"},
        {"alphabeta-worst-order", "'evaluated': 16"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(cases[i][0], cases[i][1]);
}

/* Writes a random tree and returns its value by the definition. */
static int64_t write_tree(Random *random, int depth, bool is_max, Text *text)
{
    if (depth == 5 || (depth > 0 && random_index(random, 5) == 0)) {
        const int64_t leaf = random_between(random, -4, 4);
        text_add(text, "%" PRId64 " ", leaf);
        return leaf;
    }
    int64_t best = is_max ? INT64_MIN : INT64_MAX;
    text_add(text, "[");
    for (int64_t children = random_between(random, 1, 3); children > 0; children--)
        best = (is_max ? max_int64 : min_int64)(best, write_tree(random, depth + 1, !is_max, text));
    text_add(text, "]");
    return best;
}

/* Returns how many leaves below the node were read. */
static int64_t check_verdicts(const Moment *end, const SearchNode *node, const Score *values)
{
    const Score truth = values[node->subject - SEARCH_ROOT];
    const Verdict *found = &node->found;
    const bool holds = truth == found->value ||
                       found->bound == (truth > found->value ? BOUND_AT_LEAST : BOUND_AT_MOST);
    REQUIRE(node->progress == NODE_PRUNED || (node->progress == NODE_FINISHED && holds),
            "node %" PRIu64 " is labelled with a false bound", node->subject);
    int64_t read = node->moves == 0 && node->progress == NODE_FINISHED;
    for (int move = 0; move < node->moves; move++) {
        const SearchNode child = search_child(end, node, move);
        read += check_verdicts(end, &child, values);
    }
    return read;
}

static void check_end(const Moment *end, Score value)
{
    const Score *truth = tree_values(tree_game(end), &test_arena);
    const SearchNode root = search_root(end);
    REQUIRE(root.found.value == value, "the value is wrong");
    REQUIRE(truth[search_child(end, &root, root.found.best).subject - SEARCH_ROOT] == value,
            "the move is not a best one");
    REQUIRE(check_verdicts(end, &root, truth) == search_tally(end)->leaves, "leaves are lost");
}

TEST(every_variant_agrees_with_the_definition)
{
    static const char *const prunes[] = {"no", "yes", "strict"};
    static const char *const orders[] = {"left", "right", "best"};
    for (uint64_t seed = 0; seed < 900; seed++) {
        Text tree = text_new(&test_arena);
        const bool is_max = seed % 2 == 0;
        const int64_t value = write_tree(&(Random){seed}, 0, is_max, &tree);
        const Moment end =
            last_step(format("minimax 'tree=%s' root=%s prune=%s order=%s", tree.chars,
                             is_max ? "max" : "min", prunes[seed % 3], orders[seed / 3 % 3]));
        check_end(&end, value);
    }
}

TEST(the_best_order_meets_the_bound_of_knuth_and_moore)
{
    Random random = {1};
    Text leaves = text_new(&test_arena);
    for (int i = 0; i < 3 * 3 * 3 * 3 * 3; i++)
        text_add(&leaves, "%" PRId64 ",", random_between(&random, 0, 99));
    assert_solves(format("alphabeta order=best branching=3 leaves=%s", leaves.chars),
                  "'evaluated': 35"); /* 3³ + 3² − 1 */
}

TEST(bad_trees_are_refused)
{
    assert_refuses("minimax branching=3 leaves=1,2,3,4,5", "the nearest are 3 and 9");
    assert_refuses("minimax leaves=1,2,3,4,5,6,7,8,9", "branching=3 would fit");
    assert_refuses("minimax tree=[[1,2],[3]", "lacks a closing ]");
    assert_refuses("minimax tree=[1,2]]", "closes nothing");
    assert_refuses("minimax tree=[1,[]]", "no children");
    assert_refuses("minimax tree=[1,2.1234567]", "more than 6 decimals");
    assert_refuses("minimax tree=[1,2] leaves=1,2", "two ways to give the same input");
    assert_refuses("minimax tree=[1000000000000001]", "10^15");
}

TEST(exercise_files)
{
    ck_assert_str_eq(solve_exercise("alphabeta", "2 2\n5 6\n4 9\n"), "5 6");
    ck_assert_str_eq(solve_exercise("alphabeta", "3 1\n-7\n"), "-7 4");
    ck_assert_str_eq(solve_exercise("minimax", "[[5, 6],\n [4, 9]]"), "5 7");
    assert_contains(solve_exercise("alphabeta", "2 2\n1 2 3\n"),
                    "2: the depth and the branching that begin the file give 4 leaves");
}

TEST(the_sheet_asks_for_the_value_the_windows_and_the_cuts)
{
    const Sheet *sheet = sheet_of("alphabeta");
    const char *const answers[] = {"3", "1", "A: 3, 3, ∞; B: 3, -∞, 3; C: ≤2, 3, 2; D: 2, 3, 2",
                                   "4, 6", "11"};
    ck_assert_uint_eq(sheet->count, COUNT_OF(answers));
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        ck_assert_str_eq(sheet->questions[i].answer.chars, answers[i]);
}
