#include "tests/ui/screen.h"

TEST(a_cut_greys_out_its_branches)
{
    assert_picture("alphabeta/cut", "alphabeta", PROJECTOR, "Down");
}

TEST(sixteen_leaves_fit_whole_and_end_with_the_best_line)
{
    assert_picture("alphabeta/end", "alphabeta-best-order", PROJECTOR, "End");
}

TEST(a_large_tree_unfolds_along_the_path)
{
    assert_picture("alphabeta/large", "alphabeta-large", PROJECTOR, "Down*20");
}

TEST(a_large_terminal_gets_boxes_and_side_panels)
{
    assert_picture("minimax/wide", "minimax", (Size){130, 32}, "Down Right*4");
}
