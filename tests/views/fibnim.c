#include "tests/ui/screen.h"

TEST(the_winner_takes_the_smallest_term)
{
    assert_picture("fibnim/take", "fibnim", PROJECTOR, "Down*4");
}

TEST(six_stones_have_their_whole_tree)
{
    assert_picture("fibnim/tree", "fibnim-six", PROJECTOR, "End");
}

TEST(the_largest_pile_has_a_row_for_each_term)
{
    assert_picture("fibnim/huge", "fibnim stones=1000000000000000000", PROJECTOR, "Down*5");
}

TEST(a_game_numbers_the_stones_in_reach)
{
    assert_picture("fibnim/game", "fibnim", PROJECTOR, "p Enter 3 Enter Right");
}

TEST(a_question_of_fibnim_keeps_its_answer_back)
{
    assert_picture("fibnim/question", "fibnim-five", PROJECTOR, "t PageDown*8");
}

TEST(the_fibonacci_sum_waits_for_a_hint)
{
    assert_waits_for_hint("fibnim", "p Enter", "(13)");
}
