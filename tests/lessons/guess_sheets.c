#include "activity/exam.h"
#include "tests/support/lessons.h"

enum { MOST_ANSWERS = 4 };

/* The arguments, then the answers. */
static const char *const sheets[][1 + MOST_ANSWERS] = {
    {"guess n=10", "at most 5? yes; at most 3? yes; at most 2? yes; at most 1? yes", "1", "4", "4"},
    {"guess n=9 secret=7", "at most 5? no; at most 7? yes; at most 6? no", "4", "2"},
    {"guess-interval n=14 secret=10", "within [6,10]? within; within [8,9]? above", "3", "10"},
    {"guess-interval n=8", "within [4,6]? below; within [2,2]? below", "1", "2", "8"},
    {"guess-bits n=9 secret=6", "bit 0? no; bit 1? yes; bit 2? yes; bit 3? no", "4", "2 3 6 7"},
    {"guess-bits n=6", "bit 0? yes; bit 1? yes; bit 2? no", "3", "3", "2 3 6"},
    {"guess-limited n=5 noes=2 secret=4", "at most 2? no; at most 4? yes; at most 3? no",
     "M: 0 1 2 3 4 / 0 1 2 2 3; F: - 1 2 3 4 / - 1 1 2 2", "3", "2"},
    {"guess-limited n=8 noes=1 secret=6 strategy=halve",
     "at most 4? no; at most 6? yes; at most 5? no", "4 6 7 8", "7"},
    {"guess-cost costs=1,5,2 secret=3", "7",
     "C: 0 1 6 7 / 0 5 7 / 0 2 / 0; X: - 1 1 2 / - 2 2 / - 3 / -", "at most 2? no; at most 3? yes",
     "7"},
    {"guess-cost costs=1,2", "3", "C: 0 1 3 / 0 2 / 0; X: - 1 1 / - 2 / -",
     "at most 1? no; at most 2? yes", "3"},
};

TEST_EACH(known_answers, COUNT_OF(sheets))
{
    const char *const *answers = &sheets[index][1];
    const Sheet *sheet = sheet_of(sheets[index][0]);
    ck_assert_uint_eq(sheet->count, answers[MOST_ANSWERS - 1] ? MOST_ANSWERS : MOST_ANSWERS - 1);
    for (size_t i = 0; i < sheet->count; i++)
        ck_assert_str_eq(sheet->questions[i].answer.chars, answers[i]);
}

TEST(a_game_of_the_wrong_size_is_refused)
{
    static const char *const cases[][2] = {
        {"guess n=1", "from 2 to"},        {"guess-interval n=2000001", "2,000,000 numbers"},
        {"guess-bits n=65", "64 numbers"}, {"guess-limited n=17 noes=2", "16 numbers"},
        {"guess-cost count=9", "7 costs"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Problem problem;
        Error error;
        ck_assert(
            !problem_pose(open_scene(cases[i][0]), 1, (Poll){0}, &test_arena, &problem, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static const char *const games[] = {"guess", "guess-interval", "guess-bits", "guess-limited",
                                    "guess-cost"};

TEST_EACH(thirty_variants_have_different_answers, COUNT_OF(games))
{
    Series series;
    Error error;
    REQUIRE(series_make(open_scene(games[index]), 30, 1, (Poll){0}, &test_arena, &series, &error),
            "%s", error.message);
    ck_assert_uint_eq(series.repeats, 0);
}
