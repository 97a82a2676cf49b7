#include "tests/program/shell.h"
#include "tests/support/test.h"

TEST(past_the_table_only_solve_works)
{
    assert_fails("algostep guess-limited n=1001", 2, "only \"algostep solve\" works");
    assert_fails("algostep trace guess-limited n=1001", 2, "only \"algostep solve\" works");
    assert_fails("algostep export guess-limited n=1001", 2, "only \"algostep solve\" works");
}
