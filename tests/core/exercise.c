/* What holds for the exercise files of every lesson. */
#include "tests/support/lessons.h"

TEST(the_user_outranks_an_exercise_file)
{
    ck_assert_str_eq(solve_exercise("alphabeta", "1 2\r\n4 −8"), "4 3");
    ck_assert_str_eq(solve_exercise("alphabeta tree=[9]", "1 2\n4 8\n"), "9 2");
}

TEST(an_error_in_an_exercise_file_has_its_line)
{
    assert_contains(solve_exercise("alphabeta", "\n1\n\nx"), "4: B must be");
    assert_contains(solve_exercise("alphabeta", "1"), "1: the file ends where");
    assert_contains(solve_exercise("alphabeta", "1 2\n4 x"), "2: item 2 of leaves");
}

TEST(an_exercise_file_may_have_comments_and_quotes)
{
    ck_assert_str_eq(solve_exercise("pumps", "# week 7\n1 5\n  ; 2 cars\n0;1\n# end"), "5 10");
    ck_assert_str_eq(solve_exercise("pursuit", "\"2\",\"1\"\n\"1\",\"2\"\n"), "1");
    ck_assert_str_eq(solve_exercise("pursuit", "3\n010 101 010\n"), "1");
    assert_contains(solve_exercise("pumps", "2 5\n1\n#N/A\n7"), "#N/A");
    assert_contains(solve_exercise("pumps", "# week 7\n\nx 5\n0"), "3: pumps must be");
}

TEST(a_doubtful_number_in_an_exercise_file_is_not_taken_for_two)
{
    assert_contains(solve_exercise("pumps", "2 1,000\n5 6"), "1: \"1,000\"");
    assert_contains(solve_exercise("pumps", "2 2,5\n5 6"), "decimal comma");
    assert_contains(solve_exercise("guess-cost", "3\n1,000 3"), "2: \"1,000\" may be");
    assert_contains(solve_exercise("guess-limited", "1 000"), "thousands mark");
}
