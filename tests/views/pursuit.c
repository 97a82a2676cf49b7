#include "tests/ui/screen.h"

TEST(the_move_tree_comes_back_to_its_root)
{
    assert_picture("pursuit/loop", "pursuit", PROJECTOR, "Down");
}

TEST(a_fugitives_moves_light_up_a_column)
{
    assert_picture("pursuit/column", "pursuit", PROJECTOR, "g 6 1 Enter");
}

TEST(an_escape_is_traced_through_the_matrices)
{
    assert_picture("pursuit/escape", "pursuit-escape", PROJECTOR, "End");
}

TEST(petersens_graph_and_both_matrices_fit_whole)
{
    assert_picture("pursuit/petersen", "pursuit-petersen", (Size){120, 36}, "g 3 0 Enter");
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

TEST(a_game_moves_through_the_filled_matrices)
{
    assert_picture("pursuit/play", "pursuit", PROJECTOR, "p Enter a Enter Right");
}

TEST(the_computers_move_leads_to_the_step_that_set_its_cell)
{
    Screenplay *play = play_open("pursuit 'graph=path 5' 'start=1 4'", PROJECTOR);
    play_keys(play, "p Right Enter /");
    assert_contains(play_text(play),
                    "Hunter at 1, fugitive at 4. The hunter does best to go to 2.");
    app_close(&play->app);
}

TEST(a_question_shows_the_moves_but_not_the_length)
{
    assert_picture("pursuit/question", "pursuit", PROJECTOR, "g 6 0 Enter t");
}
