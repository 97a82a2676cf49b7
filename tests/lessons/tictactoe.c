#include "lessons/tictactoe/tictactoe.h"
#include "activity/exam.h"

#include <string.h>

#include "base/random.h"
#include "scene/saving.h"
#include "scene/scene.h"
#include "search/lesson.h"
#include "tests/support/lessons.h"

TEST(known_answers)
{
    static const char *const cases[][2] = {
        {".../.../... prune=no", "0, 'outcome': 'draw', 'move': [1, 1], 'visited': 549946"},
        {".../.../... quick=no", "0, 'outcome': 'draw', 'move': [1, 1], 'visited': 18297"},
        {".../.../...", "0, 'outcome': 'draw', 'move': [1, 1], 'visited': 20866"},
        {"X../.../... depth=1", "0, 'outcome': 'undecided', 'move': [1, 2], 'visited': 9"},
        {"XO./X../... depth=1", "0, 'outcome': 'undecided', 'move': [1, 3], 'visited': 7"},
        {"XXO/OX./O..", "1002, 'outcome': 'X', 'move': [3, 2], 'visited': 8"},
        {"XXO/.O./.X.", "1003, 'outcome': 'O', 'move': [3, 1], 'visited': 19"},
        {"XXO/.O./.X. quick=no", "1000, 'outcome': 'O', 'move': [2, 1], 'visited': 19"},
        {"XOX/.O./X..", "1003, 'outcome': 'O', 'move': [3, 2], 'visited': 15"},
        {"XX./OO./... turn=o", "1004, 'outcome': 'O', 'move': [2, 3]"},
        {"XXXX./OOOO./...../...../..... depth=2", "1016, 'outcome': 'X', 'move': [1, 5]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(format("tictactoe board=%s", cases[i][0]),
                      format("'value': %s", cases[i][1]));
    assert_solves("tictactoe-four", "'value': 1005, 'outcome': 'X', 'move': [4, 3]");
}

TEST(a_size_alone_starts_on_an_empty_board)
{
    assert_solves("tictactoe size=4", "'outcome': 'undecided', 'move': [1, 1]");
    assert_solves("tictactoe size=5 depth=1", "'move': [1, 1], 'visited': 26");
}

TEST(a_board_may_be_written_in_several_ways)
{
    static const char *const boards[] = {"xxo,ox-,o__", "XXOOX.O..", "X X O / O X . / O . .",
                                         "XXO\nOX.\nO.."};
    for (size_t i = 0; i < COUNT_OF(boards); i++)
        assert_solves(format("tictactoe 'board=%s'", boards[i]), "'move': [3, 2], 'visited': 8");
}

static bool has_line(const char *cells, int size, char mark)
{
    int down = 0;
    int up = 0;
    for (int i = 0; i < size; i++) {
        int row = 0;
        int column = 0;
        for (int j = 0; j < size; j++) {
            row += cells[i * size + j] == mark;
            column += cells[j * size + i] == mark;
        }
        if (row == size || column == size)
            return true;
        down += cells[i * size + i] == mark;
        up += cells[i * size + size - 1 - i] == mark;
    }
    return down == size || up == size;
}

/* What `mark` gets by playing `square`, straight from the definition. */
static int worth_of_move(char *cells, int size, int square, char mark, int depth)
{
    cells[square] = mark;
    const bool wins = has_line(cells, size, mark);
    int empty = 0;
    int reply = INT16_MIN;
    for (int i = 0; i < size * size; i++) {
        empty += cells[i] == '.';
        if (cells[i] == '.' && !wins && depth > 1)
            reply =
                max_int(reply, worth_of_move(cells, size, i, mark == 'X' ? 'O' : 'X', depth - 1));
    }
    cells[square] = '.';
    return wins ? LEAST_WIN + empty : reply == INT16_MIN ? 0 : -reply;
}

/* Leaves up to seven squares empty, and returns who is to move. */
static char play_at_random(Random *random, int size, char *cells)
{
    const int squares = size * size;
    memset(cells, '.', (size_t)squares);
    char mark = 'X';
    for (int64_t moves = squares - random_between(random, 1, 7); moves > 0; moves--) {
        size_t square = random_index(random, (size_t)squares);
        while (cells[square] != '.')
            square = (square + 1) % (size_t)squares;
        cells[square] = mark;
        mark = mark == 'X' ? 'O' : 'X';
    }
    return mark;
}

TEST(values_bounds_and_moves_agree_with_the_definition)
{
    for (uint64_t seed = 0; seed < 600; seed++) {
        Random random = {seed};
        const int size = BOARD_MIN_SIZE + (int)(seed % 3);
        const int depth = (int)random_between(&random, 1, 7);
        char cells[BOARD_MAX_SQUARES + 1] = "";
        const char mark = play_at_random(&random, size, cells);
        if (has_line(cells, size, 'X') || has_line(cells, size, 'O'))
            continue;
        const Moment end = last_step(
            format("tictactoe board=%s depth=%d prune=%s", cells, depth, seed % 2 ? "yes" : "no"));
        const SearchNode root = search_root(&end);

        int best = INT16_MIN;
        int best_square = NO_SQUARE;
        int move = 0;
        for (int square = 0; cells[square]; square++) {
            if (cells[square] != '.')
                continue;
            const int truth = worth_of_move(cells, size, square, mark, depth);
            const Verdict found = search_child(&end, &root, move++).found;
            REQUIRE(truth == found.value ||
                        found.bound == (truth > found.value ? BOUND_AT_LEAST : BOUND_AT_MOST),
                    "%s: a false bound on square %d", cells, square);
            best_square = truth > best ? square : best_square;
            best = max_int(best, truth);
        }
        REQUIRE(root.found.value == best && tictactoe_chosen_square(&end) == best_square,
                "%s at depth %d", cells, depth);
    }
}

static PassEnd search_within(int64_t most)
{
    SearchInput input = *(const SearchInput *)open_scene("tictactoe board=.../.../...")->input;
    Solution solution;
    input.most_nodes = most;
    return search_quickly(&input, (Poll){0}, &solution);
}

TEST(the_limit_on_nodes_is_exact)
{
    ck_assert_int_eq(search_within(20866), PASS_FINISHED);
    ck_assert_int_eq(search_within(20865), PASS_STOPPED);
    ck_assert_int_eq(search_within(100), PASS_STOPPED);
}

static int moves_at_the_opening(const Scene *scene)
{
    const SearchInput *input = scene->input;
    return input->rules->count_moves(input->game, input->opening);
}

TEST(bad_input_is_refused)
{
    static const char *const cases[][2] = {
        {"board=XXX/OO./...", "X has 3 in a row"},
        {"board=XXX/OOO/...", "both X and O have a line"},
        {"board=XOX/XOO/OXX", "the board is full"},
        {"board=XX./.../...", "X has 2 marks and O has 0"},
        {"board=X./..", "4 squares, not 9, 16 or 25"},
        {"board=X.../../...", "row 1 of the board has 4 squares"},
        {"board=X../.Q./...", "cannot hold"},
        {"board=..........................", "more than 25 squares"},
        {"board=X../.../... turn=X", "it is O's turn"},
        {"board=X../.../... size=4", "the board has 3 rows"},
        {"turn=Z", "X or O"},
        {"board=..../..../..../....", "set depth"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refuses(format("tictactoe %s", cases[i][0]), cases[i][1]);
}

TEST(the_example_counts_as_a_board_once_it_is_given)
{
    ck_assert_int_eq(moves_at_the_opening(open_scene("tictactoe")), 9);
    ck_assert_int_eq(moves_at_the_opening(open_scene("tictactoe board=X../.O./O.X")), 5);
    assert_refuses("tictactoe board=XO/X../...", "row 1 of the board has 2 squares");
    assert_refuses("tictactoe size=4 board=X../.O./O.X", "the board has 3 rows");
}

static const char *const saved[] = {"tictactoe", "tictactoe size=4", "tictactoe board=X../.O./O.X"};

TEST_EACH(a_saved_file_keeps_whether_the_board_was_given, COUNT_OF(saved))
{
    const Scene *scene = open_scene(saved[index]);
    Text file = text_new(&test_arena);
    scene_write(scene, false, &file);
    const Scene *reopened = open_scene(temporary_file(".ini", file.chars, file.length));
    ck_assert_str_eq(scene_json(reopened), scene_json(scene));
    ck_assert_int_eq(moves_at_the_opening(reopened), moves_at_the_opening(scene));
}

static const char *const drawings[] = {
    "X|_|O\n_|X|_\n_|_|_",
    "X |   | O\n---+---+---\n   | X |\n---+---+---\n   |   |",
    "┌─┬─┬─┐\n│×│ │○│\n├─┼─┼─┤\n│ │×│ │\n├─┼─┼─┤\n│ │ │ │\n└─┴─┴─┘",
    "| X | 2 | O |\n|---|---|---|\n| 4 | X | 6 |\n| 7 | 8 | 9 |",
    "board = [[\"X\", \" \", \"O\"], [\"\", \"X\", None], [\"_\", \" \", \" \"]]",
    "[\"X O\", \" X \", \"   \"]",
    "X,,O\n,X,\n,,",
    "[[1,0,-1],[0,1,0],[0,0,0]]",
    "1 0 2\n0 1 0\n0 0 0",
};

TEST_EACH(a_board_may_be_drawn_or_listed, COUNT_OF(drawings))
{
    const Scene *scene = open_scene(format("tictactoe 'board=%s'", drawings[index]));
    const SearchInput *input = scene->input;
    const Board *board = &((const Tictactoe *)input->game)->board;
    ck_assert_str_eq(board_write(board, *(const BoardPosition *)input->start, &test_arena),
                     "X.O/.X./...");
    ck_assert_int_eq(scene->warning[0] != '\0', index >= COUNT_OF(drawings) - 2);
}

TEST(the_sheet_asks_what_each_first_move_is_worth)
{
    const Sheet *sheet = sheet_of("tictactoe");
    const char *const answers[] = {"1,2: loss-3; 1,3: win+2; 2,1: loss-3; 2,3: loss-3; 3,2: loss-3",
                                   "1,3", "1,3; 1,2; 2,3"};
    ck_assert_uint_eq(sheet->count, COUNT_OF(answers));
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        ck_assert_str_eq(sheet->questions[i].answer.chars, answers[i]);
}

TEST(a_sheet_that_is_refused_is_told_the_true_reason)
{
    static const char *const cases[][2] = {
        {"board=XOX/XOO/OX.", "only one move deep"},
        {"depth=1 evaluate=lines", "only one move deep"},
        {"board=.../.../... depth=2", "all moves look the same"},
        {"board=.../.../...", "a search of 1,000 nodes"},
        {"size=4 depth=2", "9 first moves"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Problem problem;
        Error error;
        ck_assert(!problem_pose(open_scene(format("tictactoe %s", cases[i][0])), 1, (Poll){0},
                                &test_arena, &problem, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(only_a_search_to_the_end_calls_a_0_a_draw)
{
    const SearchInput *input = open_scene("tictactoe")->input;
    ck_assert_str_eq(bound_label(input, 1002, BOUND_AT_LEAST).text, "≥win+2");
    ck_assert_str_eq(score_label(input, -1000).text, "loss");
    ck_assert_str_eq(score_label(input, 0).text, "draw");
    ck_assert_str_eq(score_label(open_scene("tictactoe depth=2")->input, 0).text, "0");
    ck_assert_str_eq(score_label(open_scene("tictactoe search=deepening")->input, 0).text, "0");
    ck_assert_str_eq(score_label(open_scene("minimax")->input, 1002).text, "1002");
}
