#include "tests/ui/screen.h"

TEST(a_conflict_shades_its_row_column_or_box)
{
    assert_picture("sudoku/conflict", "sudoku", PROJECTOR, "Right*6");
}

TEST(a_large_grid_lists_the_digits_left)
{
    assert_picture("sudoku/struck", "sudoku search=forward", PROJECTOR, "Right*5");
}

TEST(a_small_grid_has_them_in_its_cells)
{
    assert_picture("sudoku/marks", "sudoku-pencil-marks", PROJECTOR, "Right*3");
}

TEST(a_player_sees_no_tree)
{
    assert_picture("sudoku/play", "sudoku", PROJECTOR, "p 4 Enter");
}
