#include "tests/ui/screen.h"

TEST(a_loss_lights_every_arc)
{
    assert_picture("winlose/loss", "winlose", PROJECTOR, "Down*3");
}

TEST(a_graph_stands_in_layers)
{
    assert_picture("winlose/graph", "winlose-graph", PROJECTOR, "Right*16");
}

TEST(a_long_line_names_the_ends_that_it_hides)
{
    assert_picture("winlose/long", "winlose pile=10000 take=1,4,90", PROJECTOR, "Down*50");
}

TEST(a_large_terminal_shows_the_game_in_large_letters)
{
    assert_picture("winlose/played", "winlose pile=7", (Size){130, 32}, "End");
}

TEST(a_game_hides_the_colours)
{
    assert_picture("winlose/game", "winlose", PROJECTOR, "p Enter 3 Enter Right");
}

TEST(a_question_of_winlose_keeps_its_answer_back)
{
    assert_picture("winlose/question", "winlose", PROJECTOR, "t PageDown*8");
}

TEST(the_letters_wait_for_a_hint)
{
    assert_waits_for_hint("winlose", "p Enter", "best move");
}
