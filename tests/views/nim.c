#include "tests/ui/screen.h"

TEST(a_column_lights_its_ones)
{
    assert_picture("nim/column", "nim", PROJECTOR, "Right*5");
}

TEST(a_heap_flips_the_odd_columns)
{
    assert_picture("nim/aim", "nim", PROJECTOR, "Right*11");
}

TEST(a_heap_that_would_have_to_grow_is_crossed)
{
    assert_picture("nim/pass", "nim", PROJECTOR, "Right*10");
}

TEST(a_size_gets_the_least_value_not_reached)
{
    assert_picture("nim/value", "nim-grundy", PROJECTOR, "Right*14");
}

TEST(the_table_stays_above_the_heaps)
{
    assert_picture("nim/take", "nim-upward", PROJECTOR, "End Left");
}

TEST(many_huge_heaps_scroll_both_ways)
{
    assert_picture("nim/huge", "nim 'heaps=1000000000000000000 2 3 4 5 6 7 8 9 10 11 123456789012'",
                   PROJECTOR, "Right*40");
}

TEST(a_game_of_nim_shows_only_the_stones)
{
    assert_picture("nim/game", "nim", PROJECTOR, "p Enter 1 Space 3 Enter Right Right");
}

TEST(the_binary_columns_wait_for_a_hint)
{
    assert_waits_for_hint("nim", "p Enter", "in binary");
}
