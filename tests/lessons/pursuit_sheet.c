/* The pursuit's sheet and its variants. */
#include "activity/exam.h"
#include "lessons/pursuit/pursuit.h"
#include "tests/support/lessons.h"

/* The last two parts, row by row. */
static const char *asked_matrices(const Figure *figure)
{
    Text text = text_new(&test_arena);
    for (size_t i = figure->count - 2; i < figure->count; i++) {
        const Matrix *matrix = &figure->parts[i].matrix;
        for (int row = 0; row < matrix->rows; row++) {
            for (int column = 0; column < matrix->columns; column++)
                text_say(&text, "%s", matrix->cell(matrix->context, row, column).text.text);
            text_add(&text, row + 1 < matrix->rows ? " /" : ".");
        }
    }
    return text.chars;
}

TEST(a_sheet_has_the_answers_that_were_worked_out_by_hand)
{
    static const char *const cases[][5] = {
        {"graph=a-b-c start=a,c", "2", "0 1 2 / 1 0 1 / 2 1 0. 0 1 2 / 2 0 2 / 2 1 0.",
         "H b, F c, H c", "b a"},
        {"graph=a-b-c-d-a", "none",
         "0 1 ∞ 1 / 1 0 1 ∞ / ∞ 1 0 1 / 1 ∞ 1 0. 0 ∞ ∞ ∞ / ∞ 0 ∞ ∞ / ∞ ∞ 0 ∞ / ∞ ∞ ∞ 0.", "a c",
         "H b, F d, H a, F c, H b, F d"},
        {"graph=a-b-c hunters=2 start=a,a,c", "3", "0 0 0 / 1 0 1 / 3 1 0. 0 0 0 / 3 0 1 / 3 1 0.",
         "b", "b c"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Sheet *sheet = sheet_of(format("pursuit %s", cases[i][0]));
        ck_assert_uint_eq(sheet->count, 4);
        for (size_t k = 0; k < sheet->count; k++)
            ck_assert_str_eq(k == 1 ? asked_matrices(&sheet->figure)
                                    : sheet->questions[k].answer.chars,
                             cases[i][k + 1]);
    }
}

TEST(variants_keep_the_size_of_the_graph_and_have_captures_and_escapes)
{
    enum { VARIANTS = 12 };
    Series series;
    Error error;
    int escapes = 0;
    REQUIRE(series_make(open_scene("pursuit graph=cycle6 start=1,4"), VARIANTS, 1, (Poll){0},
                        &test_arena, &series, &error),
            "%s", error.message);
    for (size_t i = 0; i < VARIANTS; i++) {
        const Pursuit *game = series.problems[i].scene.input;
        ck_assert_uint_eq(game->vertices, 6);
        ck_assert(game->graph.edge_count >= 5 && game->graph.edge_count <= 7);
        escapes += strcmp(series.problems[i].sheet.questions[0].answer.chars, "none") == 0;
    }
    ck_assert(escapes > 0 && escapes < VARIANTS / 2);
}
