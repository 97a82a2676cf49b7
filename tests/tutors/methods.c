/* The questions of the searches besides minimax and alpha-beta. */
#include <string.h>

#include "tests/support/answers.h"

static void assert_right(const char *arguments, Step settling, const char *typed)
{
    assert_marked((TypedAnswer){arguments, settling, typed, GRADE_RIGHT, NULL});
}

static void assert_mistake(const char *arguments, Step settling, const char *typed,
                           const char *words)
{
    assert_marked((TypedAnswer){arguments, settling, typed, GRADE_WRONG, words});
}

static const char *answer_on_screen(const char *arguments, const char *words)
{
    const Sheet *sheet = sheet_of(arguments);
    for (size_t i = 0; i < sheet->typed_count; i++)
        if (strstr(sheet->typed[i].words.chars, words))
            return sheet->typed[i].answer.text;
    return "not asked";
}

TEST(negamax_names_half_a_turn_of_the_window)
{
    assert_right("negamax", 11, "β=-3 α=-inf");
    assert_mistake("negamax", 11, "-3 -inf", "swap");
    assert_mistake("negamax", 11, "inf 3", "sign");
    assert_mistake("negamax", 4, "3", "sign");
    ck_assert_str_eq(answer_on_screen("negamax", "How many leaves"), "7");
}

TEST(expectimax_names_the_plain_mean_and_the_enemy)
{
    assert_right("expectimax", 22, "7.5");
    assert_mistake("expectimax", 22, "17.5", "probability");
    assert_mistake("expectimax", 22, "5", "not MIN");
    assert_mistake("expectimax", 13, "3", "earlier children");
}

TEST(deepening_asks_for_the_order_that_the_passes_leave)
{
    assert_mistake("deepening", 19, "4", "goes first");
    assert_mistake("deepening", 12, "yes", "equal");
    ck_assert_str_eq(answer_on_screen("deepening depth=3", "try first"), "5 4 3");
}

/* Of the 30 ways to place two X and an O, 6 have the O at 1,2, where it ends the game. */
TEST(a_table_asks_how_many_positions_differ)
{
    ck_assert_str_eq(answer_on_screen("transposition", "different positions"), "24");
    ck_assert_str_eq(answer_on_screen("transposition", "are hits"), "14");
    assert_mistake("transposition", 10, "exactly v", "between α and β");
}

TEST(mcts_takes_any_of_the_most_played_moves)
{
    const Step last = last_step("mcts playouts=7").step;
    assert_right("mcts playouts=7", last, "3,3");
    assert_mistake("mcts", 6, "0", "half a win");
    ck_assert_str_eq(answer_on_screen("mcts", "How many nodes"), "45");
}

TEST(mcts_says_that_it_ignores_the_depth)
{
    const Scene *scene = open_scene("mcts depth=1");
    ck_assert_str_eq(scene_json(scene), scene_json(open_scene("mcts")));
    assert_contains(scene->lesson->rules, "depth is ignored");
}
