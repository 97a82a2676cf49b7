#include "tests/ui/screen.h"

TEST(a_selection_shows_its_sums)
{
    assert_picture("mcts/select", "mcts", PROJECTOR, "Right*73");
}

TEST(backing_up_shows_what_each_level_gains)
{
    assert_picture("mcts/back-up", "mcts", PROJECTOR, "Right*72");
}

TEST(a_question_does_not_show_the_selection)
{
    assert_picture("mcts/question", "mcts", PROJECTOR, "Right*72 t");
}

TEST(the_end_shows_where_the_games_went)
{
    assert_picture("mcts/end", "mcts-centre", PROJECTOR, "End");
}
