#include "tests/ui/screen.h"

TEST(a_chance_node_shows_its_sum_so_far)
{
    assert_picture("expectimax/sum", "expectimax", PROJECTOR, "Right*12");
}

TEST(best_play_may_lead_to_any_outcome)
{
    assert_picture("expectimax/end", "expectimax-rival", PROJECTOR, "End");
}
