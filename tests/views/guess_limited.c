#include "tests/ui/screen.h"

TEST(a_cell_shows_the_cells_it_comes_from)
{
    assert_picture("guess-limited/try", "guess-limited", PROJECTOR, "Right*41");
}

TEST(the_tree_is_read_from_the_table)
{
    assert_picture("guess-limited/read", "guess-limited", PROJECTOR, "Down*9");
}

TEST(the_cheater_looks_up_both_answers)
{
    assert_picture("guess-limited/weigh", "guess-limited", (Size){120, 36}, "Down*16 Right");
}

TEST(halving_marks_the_paths_that_break_the_rule)
{
    assert_picture("guess-limited/halving", "guess-limited-halving", PROJECTOR, "Right");
}

TEST(a_match_marks_a_no_beyond_the_limit)
{
    assert_picture("guess-limited/play", "guess-limited", PROJECTOR,
                   "p Enter 2 Enter 5 Enter 7 Enter");
}

TEST(a_node_is_asked_for_before_it_is_read)
{
    assert_picture("guess-limited/quiz", "guess-limited", PROJECTOR, "Down*8 t");
}

TEST(the_game_ends_on_the_whole_tree)
{
    assert_picture("guess-limited/end", "guess-limited-full", PROJECTOR, "End");
}

TEST(the_numbers_and_the_noes_stand_beside_the_tables)
{
    Screenplay *play = play_open("guess-limited", PROJECTOR);
    assert_shows(play, "Right*41", "1   2   3   4   5   6   7   8");
    assert_contains(play_text(play), "if no: 1 \"no\" left");
    assert_contains(play_text(play), "1 + max(3, 1) = 4");
    app_close(&play->app);
}
