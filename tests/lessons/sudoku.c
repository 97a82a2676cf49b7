#include "lessons/sudoku/sudoku.h"

#include "tests/support/matches.h"
#include "tests/support/quizzes.h"

#define SOLUTION "483921657967345821251876493548132976729564138136798245372689514814253769695417382"

TEST(known_answers)
{
    static const char *const cases[][2] = {
        {"search=plain", "'solution': '" SOLUTION "', 'solutions': 1, 'placed': 200"},
        {"search=forward", "'solution': '" SOLUTION "', 'solutions': 1, 'placed': 95"},
        {"search=fewest", "'solution': '" SOLUTION "', 'solutions': 1, 'placed': 49"},
        {"grid=..../..../..../.... find=all",
         "'solution': '1234341221434321', 'solutions': 288, 'placed': 2752"},
        {"grid=12../..../..3./..4. search=forward",
         "'solution': null, 'solutions': 0, 'placed': 0"},
        {"grid=1...../..2.../....3./.4..../...5../.....6 search=fewest",
         "'solution': '134265652314265431341652416523523146', 'solutions': 1, 'placed': 30"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(format("sudoku %s", cases[i][0]), cases[i][1]);
}

/* Two bits for each cell of a 4 × 4 grid. */
static bool is_solved(uint32_t grid)
{
    unsigned seen[3][4] = {{0}};
    for (int cell = 0; cell < 16; cell++) {
        const int units[] = {cell / 4, cell % 4, cell / 8 * 2 + cell % 4 / 2};
        const unsigned digit = 1U << (grid >> 2 * cell & 3);
        for (int kind = 0; kind < 3; kind++) {
            if (seen[kind][units[kind]] & digit)
                return false;
            seen[kind][units[kind]] |= digit;
        }
    }
    return true;
}

TEST(the_solutions_agree_with_brute_force)
{
    /* The upper half is 1234 3412, and the lower half is anything. */
    int solutions = 0;
    for (uint32_t lower = 0; lower < 1 << 16; lower++)
        solutions += is_solved(lower << 16 | 0x4EE4);
    ck_assert_int_gt(solutions, 1);
    assert_solves("sudoku grid=12343412........ find=all search=fewest",
                  format("'solutions': %d", solutions));
}

TEST_EACH(a_random_grid_has_one_solution, 10)
{
    assert_solves(format("sudoku seed=%zu find=all search=fewest", index), "'solutions': 1");
}

TEST(an_exercise_file_may_be_drawn_with_rules)
{
    static const char *const files[] = {
        ("+-----+-----+\n| 1 _ | 3 4 |\n| 3 4 | _ 2 |\n+-----+-----+\n| 2 1 | 4 3 |\n| 4 3 | 2 _ "
         "|\n"),
        "1·│34\r\n34│·2\r\n──┼──\r\n21│43\r\n43│2·\r\n",
        "1034\n3402\n2143\n4320",
        "[[1,0,3,4],[3,4,0,2],[2,1,4,3],[4,3,2,0]]",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++)
        ck_assert_str_eq(solve_exercise("sudoku", files[i]), "1234341221434321");
    ck_assert_str_eq(solve_exercise("sudoku", "12..\n....\n..3.\n..4.\n"), "none");
}

TEST(bad_input_is_refused)
{
    assert_refuses("sudoku grid=123", "3 cells; it needs 16, 36 or 81");
    assert_refuses("sudoku grid=" SOLUTION "1", "82 cells");
    assert_refuses("sudoku grid=1x../..../..../....", "\"x\"");
    assert_refuses("sudoku grid=..../.5../..../....", "b2 holds 5");
    assert_refuses("sudoku grid=1.../.1../..../....", "a1=1 and b2=1");
    assert_refuses("sudoku grid=....../....../....../....../....../...... find=all", "10,000,000");
}

TEST(an_empty_cell_cites_what_takes_its_digits)
{
    const Explanation why = explain_at("sudoku", 0, variable_subject(0));
    assert_contains(why.words.chars,
                    "a1 is empty. Its row, column and box leave it these digits: 4, 5.");
    ck_assert_uint_eq(why.count, 7);
}

TEST(every_digit_of_every_empty_cell_is_offered_under_that_cell)
{
    Match *match = open_match("sudoku grid=12../..../..3./....", 0);
    ck_assert_uint_eq(match->turn.count, 13 * 4);
    for (size_t i = 0; i < 8; i++)
        ck_assert_uint_eq(match->turn.choices[i].subject, variable_subject(2 + (int)i / 4));
    ck_assert_str_eq(match->turn.choices[0].text.text, "1");
    ck_assert_str_eq(match->turn.choices[4].text.text, "d1=1");
    match_close(match);
}

TEST(a_player_may_fill_any_cell)
{
    Match *match = open_match("sudoku", 0);
    ck_assert_str_eq(play_moves(match, "E5=6 4"), "");
    assert_contains(play_illegal(match, "e5=6"), "e5 is filled already");
    assert_contains(play_illegal(match, "z1=6"), "\"z1\"");
    assert_contains(play_moves(match, "4"), "b1 cannot be 4, because its row has that digit at a1");
    assert_contains(play_moves(match, "5"), "b1=8 would work");
    match_close(match);
}

TEST(a_row_of_the_wrong_length_is_named)
{
    assert_refuses("sudoku grid=12../.../..3./....", "row 2 of the grid has 3 cells; each needs 4");
    assert_contains(solve_exercise("sudoku", "12|..\n..|..\n--+--\n..|3..\n..|..\n"),
                    "row 3 of the grid has 5 cells");
}

TEST(dashes_are_empty_cells_if_they_make_up_the_grid)
{
    assert_solves("sudoku grid=1--4/-41-/2--3/-32-", "'solution': '1234341221434321'");
    assert_refuses("sudoku grid=1--4/-41-/2--3/-32", "has 8 cells");
    /* The digits and the dashes are 16 here too, but the dots are the empty cells. */
    assert_solves("sudoku grid=1·|34/34|·2/-----/·1|·3/·3|21", "'solution': '1234341221434321'");
}
