/* The sudoku lesson: its keys, its results and its exercise. */
#include "base/language.h"
#include "lessons/sudoku/sudoku.h"

enum { GRID, FIND, SEARCH };

static const Key keys[] = {
    [GRID] =
        {"grid", VALUE_TEXT,
         N_("16, 36 or 81 cells, row by row, with . for an empty one; the search may make up to "
            "10,000,000 placements"),
         .example = "..3.2.6../9..3.5..1/..18.64../..81.29../7.......8/..67.82../..26.95../"
                    "8..2.3..9/..5.1.3.."},
    [FIND] = KEY_FIND,
    [SEARCH] = KEY_SEARCH,
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    Puzzle *sudoku = NEW(arena, Puzzle, 1);
    *input = sudoku;
    if (!sudoku_read(values[GRID].text, sudoku, error))
        return false;
    backtrack_read_keys(sudoku, &values[FIND], &values[SEARCH]);
    return true;
}

static void report(const Moment *end, Result *result)
{
    Text digits = text_new(result->text->arena);
    backtrack_write_solution(end, "", &digits);
    if (digits.length > 0)
        result_string(result, "solution", digits.chars);
    else
        result_none(result, "solution");
    backtrack_report_counts(end, result);
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    (void)error;
    exercise_set(file, "grid", exercise_rest(file));
    return true;
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    (void)hint;
    backtrack_write_answer(end, "", line);
}

static const Exercise exercise = {
    N_("The grid, row by row. The answer is the solution's digits in one line, or none."),
    read_exercise,
    answer,
    .layout = "grid",
};

static const Tutor tutor = {
    BACKTRACK_TUTOR,
    .invent = sudoku_invent,
    .vary = sudoku_vary,
    .contrast = backtrack_contrast,
};

const Lesson sudoku_lesson = {
    .name = "sudoku",
    .title = N_("Sudoku"),
    .topic = TOPIC_SEARCH,
    .summary = N_("Backtracking, and what looking ahead saves"),
    .rules = N_("Fill the empty cells so that each row, column and box holds every digit once.\n"
                "Plain backtracking takes the cells row by row, and notices a mistake only when it "
                "comes to a cell without a digit. Forward checking keeps the digits left for every "
                "cell, as pencil marks do, and notices at once. People continue with the cell that "
                "has the fewest digits left, and an easy puzzle then needs no guess at all."),
    .keys = keys,
    .prepare = prepare,
    BACKTRACK_LESSON,
    .event_rule = N_("An event is a digit taken back, or a solution."),
    .outline = backtrack_outline,
    .state_problem = sudoku_state_problem,
    .report = report,
    .exercise = &exercise,
    .tutor = &tutor,
    .illustrator = &sudoku_illustrator,
};
