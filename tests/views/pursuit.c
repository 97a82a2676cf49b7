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
        assert_contains(play_text(play), "only F must move");
        play_keys(play, "Right");
    }
    app_close(&play->app);
}

TEST(the_tables_say_what_their_numbers_are)
{
    Screenplay *play = play_open("pursuit step=60", (Size){60, 18});
    assert_contains(play_text(play), "numbers: hunter moves still needed");
    app_close(&play->app);
}

TEST(a_player_sees_the_tables_only_after_a_hint)
{
    assert_waits_for_hint("pursuit", "p Enter a Enter", "H moves next");
}

TEST(a_game_is_played_on_the_graph)
{
    assert_picture("pursuit/play", "pursuit", PROJECTOR, "p Enter a Enter Right");
}

TEST(the_computers_move_leads_to_the_step_that_set_its_cell)
{
    Screenplay *play = play_open("pursuit 'graph=path 5' 'start=1 4'", PROJECTOR);
    play_keys(play, "p Right Enter /");
    assert_contains(play_text(play), "H is at 1, F at 4. The best move for H is to go to 2.");
    app_close(&play->app);
}

TEST(a_question_shows_the_moves_but_not_the_length)
{
    assert_picture("pursuit/question", "pursuit", PROJECTOR, "g 6 0 Enter t");
}
