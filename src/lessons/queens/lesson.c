/* The queens as a puzzle: its keys, its one rule, its outline and its random boards. */
#include "backtrack/lesson.h"

#include <stdlib.h>

#include "base/language.h"
#include "lessons/queens/counting.h"
#include "lessons/queens/figure.h"
#include "lessons/queens/words.h"

enum { N, FIND, SEARCH, GIVEN };
enum { QUEENS_MAX = 26, QUEENS_MAX_FOR_ALL = 14, MOST_PLACEMENTS = 30000000 };
enum { SMALLEST_RANDOM = 4, LARGEST_RANDOM = 9, LARGEST_COMPARED_WITH_ALL = 10 };

static const Key keys[] = {
    [N] = {"n", VALUE_NUMBER, N_("the queens, and the side of the board; up to 14 with find=all"),
           .example = "8", .range = {1, QUEENS_MAX}},
    [FIND] = KEY_FIND,
    [SEARCH] = KEY_SEARCH,
    [GIVEN] =
        {"given", VALUE_NUMBERS,
         N_("the rows of the first columns' queens, 0 for an empty column; the search may then "
            "make up to 30,000,000 placements"),
         .absent = N_("the board is empty"), .range = {0, QUEENS_MAX}, .most = QUEENS_MAX},
    {0},
};

static bool attack(const Puzzle *puzzle, Choice a, Choice b)
{
    (void)puzzle;
    return a.value == b.value || abs(a.value - b.value) == abs(a.variable - b.variable);
}

static bool give_queens(Puzzle *puzzle, Numbers rows, Error *error)
{
    const int n = puzzle->variables;
    if (rows.count > (size_t)n)
        return fail_key(error, "given",
                        PLURAL("given has rows for %zu column, but n is %d",
                               "given has rows for %zu columns, but n is %d", rows.count),
                        rows.count, n);
    for (int column = 0; column < (int)rows.count; column++) {
        const int row = (int)rows.items[column];
        if (row > n)
            return fail_key(error, "given", _("given puts a queen in row %d, but n is %d"), row, n);
        if (row > 0 && !backtrack_give(puzzle, (Choice){column, row - 1}, "given", error))
            return false;
    }
    return true;
}

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    const int n = (int)values[N].number;
    Puzzle *puzzle = NEW(arena, Puzzle, 1);
    *puzzle = (Puzzle){n, n, .conflict = attack, .is_board = true};
    backtrack_read_keys(puzzle, &values[FIND], &values[SEARCH]);
    puzzle->words =
        queens_words(!values[GIVEN].is_set && puzzle->strategy != STRATEGY_FEWEST, arena);
    *input = puzzle;
    if (!give_queens(puzzle, values[GIVEN].numbers, error))
        return false;
    if (puzzle->given.count > 0) { /* n alone no longer tells how long it takes */
        puzzle->most_placements = MOST_PLACEMENTS;
        return true;
    }
    puzzle->count_all = queens_count_all;
    return !puzzle->finds_all || n <= QUEENS_MAX_FOR_ALL ||
           fail_key(error, "n",
                    _("finding all solutions for n = %d would take too long; find=all accepts n up "
                      "to %d, and find=first up to %d"),
                    n, QUEENS_MAX_FOR_ALL, QUEENS_MAX);
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine search[] = {
        {N_("fill(column): if all are full, a solution"),
         AT(BACKTRACK_START) | AT(BACKTRACK_SOLUTION)},
        {N_("  each row: if it is attacked, skip it"), AT(BACKTRACK_CONFLICT)},
        {N_("    put a queen there; fill(column + 1)"), AT(BACKTRACK_PLACE)},
        {N_("    take the queen back"), AT(BACKTRACK_TAKE_BACK)},
        {N_("  no row is left: go back a column"), AT(BACKTRACK_DEAD_END)},
        {0},
    };
    static const CodeLine around_it[] = {
        {N_("start with an empty board"), 0},
        {N_("fill(column a)"), 0},
        {N_("report what was found"), AT(BACKTRACK_DONE)},
        {0},
    };
    const Puzzle *puzzle = moment->input;
    if (looks_ahead(puzzle) || puzzle->given.count > 0)
        return backtrack_outline(moment);
    return moment->kind == BACKTRACK_DONE ? around_it : search;
}

static void report(const Moment *end, Result *result)
{
    backtrack_report_solution(end, "rows", result);
    backtrack_report_counts(end, result);
    result_number(result, "tested", ((const BacktrackState *)end->frame)->tested);
}

static void invent(Invention *invention)
{
    const int64_t n = random_between(&invention->random, SMALLEST_RANDOM, LARGEST_RANDOM);
    invention_set(invention, "n", label_number(n).text);
    invention_set(invention, "given", "");
}

/* A board has one run, so its sheets differ in the moment of it that they ask about. */
static void vary(Invention *invention)
{
    invention_set(invention, "n", label_number(((const Puzzle *)invention->model)->variables).text);
}

static Label contrast(const void *input)
{
    const Puzzle *puzzle = input;
    const int n = puzzle->variables;
    if (looks_ahead(puzzle) || puzzle->given.count > 0)
        return backtrack_contrast(puzzle);
    if (puzzle->finds_all)
        return label("find=first");
    return n <= LARGEST_COMPARED_WITH_ALL ? label("find=all") : label("n=%d", n - 1);
}

static const Tutor tutor = {
    BACKTRACK_TUTOR,
    .invent = invent,
    .vary = vary,
    .contrast = contrast,
};

const Lesson queens_lesson = {
    .name = "queens",
    .title = N_("Queens"),
    .topic = TOPIC_SEARCH,
    .summary = N_("Backtracking: at a dead end, undo the last choice"),
    .rules = N_(
        "Put n queens on an n × n board so that no two share a row, a column or a diagonal.\n"
        "The columns are filled from the left, and in each the rows are tried from the top. "
        "When a column has no safe row left, the search goes back one column and moves that queen "
        "to its next safe row. It is a walk through a tree with a level for each column."),
    .keys = keys,
    .prepare = prepare,
    BACKTRACK_LESSON,
    .event_rule = N_("An event is a queen taken back, or a solution."),
    .outline = outline,
    .state_problem = queens_state_problem,
    .report = report,
    .tutor = &tutor,
    .illustrator = &queens_illustrator,
};
