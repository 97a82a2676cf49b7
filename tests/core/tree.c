/* Trees as courses write them. */
#include "input/source.h"
#include "input/tree/game_tree.h"
#include "tests/support/lessons.h"

static GameTree read_tree(const char *text)
{
    GameTree tree;
    Error error;
    REQUIRE(game_tree_read(source_plain(text, &test_arena), (Poll){0}, &test_arena, &tree, &error),
            "%s: %s", text, error.message);
    return tree;
}

static const char *written(GameTree tree)
{
    Text text = text_new(&test_arena);
    game_tree_write(&tree, 0, &text);
    return text.chars;
}

#define PLAIN "[[1, 2], [3, [4, -5]], 6]"
#define NAMED "A[B[3, 12], C[x:2, y:4]]"

static const char *const readings[][2] = {
    {"[[1,2],[3,[4,-5]],6]", PLAIN},
    {"'((1 2) (3 (4 -5)) 6)", PLAIN},
    {"[1, 2], [3, [4, -5]], 6", PLAIN},
    {"{ [1; 2]\n  [3; (4; -5)]\n  +6 }", PLAIN},
    {"tree = [[1, 2], # don't stop\n [3, [4, -5]], /* [ */ 6] // end", PLAIN},
    {"int t[2][2] = {{1, 2}, {3, 4}};", "[[1, 2], [3, 4]]"},
    {"5", "[5]"},
    {"(define tree '((1 2) (3 (4 -5)) 6))", PLAIN},
    {"Node('A', 0, [Node('B', 0, [Node(3), Node(12, [])]), Node('C', [Node('x', 2), Node('y', "
     "4)])])",
     NAMED},
    {"{'A': dict(a1='B', a2='C'), 'B': [3, 12], 'C': dict(x=2, y=4)}", NAMED},
    {"[[5]]", "[[5]]"},
    {"A[B[3,12],C[x:2,y:4]]", NAMED},
    {"A [ B [3 12] C [x = 2, y = 4] ]", NAMED},
    {"A(B(3, 12), C(x(2), y(4)))", NAMED},
    {"(A (B 3 12) (C (x 2) (y 4)))", NAMED},
    {"(A(B 3 12)(C(x 2)(y 4)))", NAMED},
    {"A (B 3 12) (C x 2 y 4)", NAMED},
    {"['A', ['B', 3, 12], ['C', ('x', 2), ('y', 4)]]", NAMED},
    {"('A', [('B', [3, 12]), ('C', [('x', 2), ('y', 4)])])", NAMED},
    {"{'A': {'B': [3, 12], 'C': {'x': 2, 'y': 4}}}", NAMED},
    {"{'B': [3, 12], 'A': ['B', 'C'], 'C': ['x', 'y'], 'x': 2, 'y': 4}", NAMED},
    {"t = {'A': ['B', 'C'], 'B': [3, 12], 'C': ['x', 'y'], 'x': [], 'y': []}\n"
     "values = {'x': 2, 'y': 4}",
     NAMED},
    {"A: B C\nB: 3 12\nC: x y\nx: 2\ny: 4", NAMED},
    {"A → B, C\nB → 3, 12\nC → x, y\nx = 2\ny = 4", NAMED},
    {"Node('A', [Node('B', [Leaf(3), Leaf(12)]), Node('C', children=[Node('x', 2), Node('y', "
     "value=4)])])",
     NAMED},
    {"{\"name\": \"A\", \"value\": null, \"children\": [{\"id\": \"B\", \"children\": [3, 12]}, "
     "{\"name\": \"C\", \"children\": [{\"name\": \"x\", \"value\": 2, \"children\": []}, "
     "{\"value\": 4, \"label\": \"y\"}]}]}",
     NAMED},
    {"{\"children\": [{\"children\": [{\"value\": 1}]}]}", "[[1]]"},
    {"{'R': ['L', 'M'], 'L': ['S', 1], 'M': ['S', 2], 'S': [7, 8]}",
     "R[L[S[7, 8], 1], M[S[7, 8], 2]]"},
    {"\"go left\"[Ρίζα:1, 'a-b':100, \"c\": 200]", "\"go left\":[Ρίζα:1, \"a-b\":100, c:200]"},
    {"[[0.5, 1.0], [-0.25, .75, 2e3]]", "[[0.5, 1], [-0.25, 0.75, 2000]]"},
    {"[+∞, −∞, Infinity, float('inf'), -float(\"inf\"), -math.inf, 0.5]",
     "[inf, -inf, inf, inf, -inf, -inf, 0.5]"},
};

TEST_EACH(a_tree_is_read_as_meant_and_written_so_that_it_reads_back, COUNT_OF(readings))
{
    ck_assert_str_eq(written(read_tree(readings[index][0])), readings[index][1]);
    ck_assert_str_eq(written(read_tree(readings[index][1])), readings[index][1]);
}

static const char *const faults[][2] = {
    {"[[1,2],[3", "lacks a closing ] for the bracket that begins \"[3\""},
    {"[1,2)", ") that closes nothing, at the end of \"[1,2)\""},
    {"[1,[]]", "after 1 leaf, the tree has a node with no children"},
    {"A[B[],1]", "\"B\" has no children"},
    {"[2,5 3,5]", "decimal comma"},
    {"[x:0,5, y:1,5]", "decimal comma"},
    {"[3, - 5]", "cannot be a name"},
    {"[1/2, 3]", "\"1/2\" is not a number"},
    {"[1, x]", "\"x\" is no number"},
    {"{'A': ['B', 'C'], 'B': 1}", "\"C\" is no number"},
    {"A\n B\n  3\n  12\n C\n  2\n  4", "\"B\" is no number"},
    {"{1: [2, 3], 2: [4, 5], 3: [6, 7]}", "may be a node or the value of a leaf"},
    {"A: B\nB: C 1\nC: B", "lies below itself"},
    {"B: 3 12\nC: 2 4", "one root"},
    {"A: B\nB: 1\nB: 2", "given twice"},
    {"max(max(1, 2), 3)", "must alternate"},
    {"[1000000000000000, 0.000001]", "too large"},
};

TEST_EACH(a_bad_tree_is_refused_with_its_cause, COUNT_OF(faults))
{
    Error error;
    ck_assert(!game_tree_read(faults[index][0], (Poll){0}, &test_arena, &(GameTree){0}, &error));
    assert_contains(error.message, faults[index][1]);
}

TEST(leaves_may_have_decimals_and_must_fill_the_tree)
{
    assert_solves("minimax leaves=0.1,0.25,inf,-inf", "'value': 0.1, 'move': 1");
    assert_solves("alphabeta tree=[[-inf,1],[2,-∞]]", "'value': '-inf'");
    assert_refuses("minimax leaves=1,2,3", "the nearest are 2 and 4");
}

TEST(the_text_may_say_who_moves_but_the_key_decides)
{
    assert_solves("minimax tree={children:[3,5],isMax:false}", "'value': 3");
    assert_solves("minimax tree=min(max(1,2),max(3,4))", "'value': 2");
    assert_solves("minimax 'tree=(min (1 2) (3 4))' root=max", "'value': 3");
}

TEST(letters_go_level_by_level_and_pass_over_names_in_use)
{
    GameTree tree = read_tree("[[[1,2],3],B[4,5]]");
    game_tree_add_letters(&tree, false, &test_arena);
    ck_assert_str_eq(written(tree), "A[C[D[1, 2], 3], B[4, 5]]");
    assert_solves("minimax tree=[[1,2],[3,4]] names=letters", "'move_name': 'C'");
}
