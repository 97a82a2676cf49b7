#include "tests/ui/screen.h"

TEST(the_sums_stand_under_their_own_numbers)
{
    assert_picture("ends-parity/sums", "ends-parity", PROJECTOR, "Down");
}

TEST(the_second_player_is_left_the_other_class)
{
    assert_picture("ends-parity/offer", "ends-parity-bait", PROJECTOR, "Down*4 Right");
}

TEST(a_long_row_keeps_both_ends_in_view)
{
    assert_picture(
        "ends-parity/long",
        "ends-parity numbers=3,1,4,1,5,9,2,6,5,3,5,8,9,7,9,3,2,3,8,4,6,2,6,4,3,3,8,3,2,7",
        PROJECTOR, "Down*6");
}

TEST(a_game_shows_the_classes_and_the_hint_explains_them)
{
    assert_picture("ends-parity/game", "ends-parity", PROJECTOR, "p Enter Right Enter !");
}

TEST(a_question_of_ends_parity_keeps_its_answer_back)
{
    assert_picture("ends-parity/question", "ends-parity-bait", PROJECTOR, "t PageDown*6");
}

TEST(the_sums_by_position_wait_for_a_hint)
{
    assert_waits_for_hint("ends-parity", "p Enter", "odd positions  ");
}
