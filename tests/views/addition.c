#include "tests/ui/screen.h"

TEST(a_short_sum_has_large_digits_and_hides_what_is_unread)
{
    assert_screen("addition-carry", "addition", PROJECTOR, "Down*5 Right");
}

TEST(a_long_sum_follows_the_carry)
{
    assert_screen("addition-long", "addition-sixty-digits", PROJECTOR, "Down*44 Right*3");
}

TEST(a_large_terminal_parts_the_held_digits_from_the_written)
{
    assert_screen("addition-tall", "addition", (Size){120, 36}, "Down*4 Right");
}
