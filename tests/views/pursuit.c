#include "tests/ui/screen.h"

TEST(the_move_tree_comes_back_to_its_root)
{
    assert_screen("pursuit-loop", "pursuit", PROJECTOR, "Down");
}

TEST(a_fugitives_moves_light_up_a_column)
{
    assert_screen("pursuit-column", "pursuit", PROJECTOR, "g 6 1 Enter");
}

TEST(an_escape_is_traced_through_the_matrices)
{
    assert_screen("pursuit-escape", "pursuit-escape", PROJECTOR, "End");
}

TEST(petersens_graph_and_both_matrices_fit_whole)
{
    assert_screen("pursuit-petersen", "pursuit-petersen", (Size){120, 36}, "g 3 0 Enter");
}

TEST(the_stay_rule_is_on_every_screen)
{
    Screenplay *play = play_open("pursuit-must-move", (Size){60, 18});
    for (int i = 0; i < 160; i++) {
        assert_contains(play_text(play), "only the fugitive must move");
        play_keys(play, "Right");
    }
    app_close(&play->app);
}
