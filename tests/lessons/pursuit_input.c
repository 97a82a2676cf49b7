/* The pursuit's keys and its exercise files. */
#include "tests/support/lessons.h"

TEST(bad_input_is_refused)
{
    assert_refuses("pursuit graph=a>b", "goes one way");
    assert_refuses("pursuit hunters=2 start=a,b", "needs 3 vertices");
    assert_refuses("pursuit start=a,z", "it has these: a, b, c, d, e");
    assert_refuses("pursuit graph=path100 start=1,z", "8, 9, ..., 100");
}

TEST(count_keeps_what_the_user_gave)
{
    assert_solves("pursuit count=7 start=x,y", "'start': ['x', 'y']");
    assert_accepts("pursuit count=7 hunters=3");
    assert_accepts("pursuit count=7 graph=petersen");
}

TEST(exercise_files)
{
    static const char *const cases[][2] = {
        {"3\n0 1 0\n1 0 1\n0 1 0\n", "1"},
        {"4\n0101\n1010\n0101\n1010", "never"},
        {"5 4\n0 1\n1 2\n2 3\n3 4\n", "2"},
        {"5 4\n1 2\n2 3\n3 4\n4 5\n", "2"},
        {"3 1\n1 2\n", "never"},
        {"1 0\n", "0"},
        {"DhC\n", "2"},
        {">>graph6<<IheA@GUAo\n", "never"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(solve_exercise("pursuit", cases[i][0]), cases[i][1]);
    ck_assert_str_eq(solve_exercise("pursuit hunters=3", "IheA@GUAo"), "1");
    ck_assert_str_eq(solve_exercise("pursuit", "C~\n\nCl\nDhC\n"), "1\nnever\n2");
}

TEST(graph6_has_a_long_form_from_63_vertices)
{
    Text line = text_new(&test_arena);
    text_add(&line, "~?@?");
    for (int i = 0; i < 64 * 63 / 2 / 6; i++)
        text_add(&line, "~");
    ck_assert_str_eq(solve_exercise("pursuit", line.chars), "1");
}

TEST(bad_exercise_files_are_refused_with_their_line)
{
    static const char *const cases[][2] = {
        {"2\n0 1\n0 0\n", "3: row 2, column 1 differs"},
        {"2\n0 2\n2 0\n", "2: the matrix holds"},
        {"2\n011\n10\n", "2: row 1 has more than 2"},
        {"3\n0 1 0\n1 0 1\n", "the file ends before row 3"},
        {"3\n0 1 0\n1 0\n0 1 0\n", "3: row 2 has fewer than 3"},
        {"2 1\n1 2\n1 2\n", "3: \"1\" comes after the end"},
        {"3 2\n0 1\n2 3\n", "3: \"3\" is no vertex; in this file they are numbered from 0 to 2"},
        {"C~\nDh\n", "2: in graph6, n = 5 takes 3 characters"},
        {"a-b\nb+c\n", "2: \"b+c\" is neither"},
        {"~~~~\n", "1 to 1,000 vertices"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(solve_exercise("pursuit", cases[i][0]), cases[i][1]);
}
