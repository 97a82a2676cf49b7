/* The exercise: the values, the binary columns, every winning move, and a reply. */
#include "lessons/nim/picture.h"

#include "base/language.h"

enum { MOST_HEAPS = 6, MOST_STONES = 255, MOST_IN_TABLE = 40, MOST_AMOUNTS = 6 };
enum { MOST_IN_A_LINE = 14, NAME_WIDTH = 8, CELL_WIDTH = 6 };
enum {
    TABLE_ON_SCREEN = 12,
    AMOUNTS_ON_SCREEN = 4,
    LEAST_GROWN_DIGITS = 5,
    MOST_GROWN_DIGITS = 10
};

/* The heaps before any move. */
typedef struct {
    const NimInput *game;
    Nim state;
    int width;     /* enough for any value, so that it gives none away */
    int64_t first; /* of a line of the table */
} Task;

static RowCell describe_box(const void *context, int lane, int64_t index)
{
    const Task *task = context;
    const int64_t size = task->first + index;
    if (lane == 0)
        return (RowCell){label_number(size), .ink = ink(ROLE_PLAIN)};
    return (RowCell){label_number(task->state.table[size]), .ink.is_answer = true};
}

static void add_table(Task task, Figure *figure)
{
    const int64_t count = task.game->largest + 1;
    const int64_t length = (count - 1) / ((count - 1) / MOST_IN_A_LINE + 1) + 1;
    const Lane lanes[] = {{_("stones"), .style = LANE_TEXT}, {_("value"), .style = LANE_BOXES}};
    for (; task.first < count; task.first += length)
        figure_add(figure,
                   (Part){PART_ROW, .starts_line = true,
                          .row = {KEEP(figure, task), describe_box,
                                  min_int64(length, count - task.first), .cell_width = 2,
                                  .lanes = KEEP(figure, lanes), .lane_count = COUNT_OF(lanes)}});
}

static MatrixCell describe_cell(const void *context, int row, int column)
{
    const Task *task = context;
    const bool is_sum = row == nim_sum_row(task->game);
    if (column == 0)
        return is_sum ? (MatrixCell){0}
                      : (MatrixCell){label_number(task->state.heaps[row]), .ink = ink(ROLE_PLAIN)};
    const int64_t value =
        is_sum ? nim_sum(task->game, &task->state) : nim_heap_value(task->game, &task->state, row);
    return (MatrixCell){label_number(value >> (task->width - column) & 1), .ink.is_answer = true};
}

static Label name_row(const void *context, int row)
{
    return nim_row_name(&(Moment){.input = ((const Task *)context)->game}, row);
}

static Label name_column(const void *context, int column)
{
    const Task *task = context;
    return column == 0 ? label("%s", _("stones")) : nim_place(task->width - column);
}

static void state_problem(const NimInput *game, Text *text)
{
    text_say(text, _("Two players take turns to take stones from heaps of these sizes: %s."),
             nim_list(game->heaps, game->count, MOST_HEAPS).text);
    if (nim_has_table(game))
        text_say(text, _("A move takes one of these amounts from one heap: %s."),
                 nim_list(game->take, game->amounts, MOST_AMOUNTS).text);
    else
        text_say(text, _("A move takes any number of stones, at least one, from one heap."));
    text_say(text, _("A player who cannot move loses."));
}

static bool fits_the_screen(const NimInput *game)
{
    return !nim_has_table(game) ||
           (game->largest <= TABLE_ON_SCREEN && game->amounts <= AMOUNTS_ON_SCREEN);
}

static void ask_values(const Task *task, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    text_say(
        &question.text,
        _("Write the Grundy value of each size into its box. Which values do the heaps have?"));
    for (int heap = 0; heap < task->game->count; heap++)
        text_say(&question.answer, "%" PRId64, nim_heap_value(task->game, &task->state, heap));
    text_say(&question.reason, _("From 0 up, each size gets the smallest of 0, 1, 2, … that no "
                                 "move from it reaches."));
    sheet_ask(sheet, question);
}

static void ask_sum(const Task *task, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             nim_has_table(task->game)
                 ? _("Write the heaps' values in binary. What is their nim-sum, in decimal?")
                 : _("Write the heaps in binary. What is their nim-sum, in decimal?"));
    text_say(&question.answer, "%" PRId64, nim_sum(task->game, &task->state));
    text_say(&question.reason, _("The nim-sum has a 1 in each column with an odd number of 1s. "
                                 "Nothing is carried."));
    if (fits_the_screen(task->game))
        nim_foresee_carrying(task->game, &task->state,
                             sheet_ask_both_ways(sheet, question, N_("the nim-sum")));
    else
        sheet_ask(sheet, question);
}

static bool wins(const NimInput *game, Nim state, NimMove move)
{
    nim_make_move(&state, move);
    return nim_sum(game, &state) == 0;
}

static void list_winning_moves(const NimInput *game, const Nim *state, SheetQuestion *question)
{
    const int64_t sum = nim_sum(game, state);
    for (int heap = 0; heap < game->count; heap++)
        for (int64_t i = 0; i < nim_count_moves(game, state->heaps[heap]); i++) {
            const NimMove move = {heap, nim_amount(game, i)};
            if (!wins(game, *state, move))
                continue;
            text_add(&question->answer, "%s", question->answer.length > 0 ? "; " : "");
            text_add(&question->answer, _("%d from heap %d"), (int)move.amount, heap + 1);
        }
    if (sum == 0) {
        text_say(&question->answer, _("none"));
        text_say(&question->reason, _("The nim-sum is 0, and every move makes some column odd."));
    } else {
        text_say(&question->reason,
                 _("The nim-sum is %d. A move wins if it makes that 0, so it must turn a heap's "
                   "value v into v xor %d."),
                 (int)sum, (int)sum);
    }
}

static void ask_openings(const Task *task, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("Which first moves, if any, are sure to win? Give them all."));
    list_winning_moves(task->game, &task->state, &question);
    sheet_ask(sheet, question);
}

/* The opening is drawn blindly, so that it says nothing about the question before. */
static void ask_replies(const Task *task, Sheet *sheet)
{
    const NimInput *game = task->game;
    Nim state = task->state;
    const int heap = nim_waiting_move(game, &state).heap;
    const int64_t moves = nim_count_moves(game, state.heaps[heap]);
    const int64_t amount =
        nim_amount(game, moves > 1 ? random_between(&sheet->random, 0, moves - 1) : 0);
    nim_make_move(&state, (NimMove){heap, amount});
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             _("Suppose that Player 1 takes %d from heap %d. Which replies, if any, are "
               "sure to win?"),
             (int)amount, heap + 1);
    list_winning_moves(game, &state, &question);
    sheet_ask(sheet, question);
}

static void ask_for_a_winning_move(const Task *task, Sheet *sheet)
{
    const NimInput *game = task->game;
    const int64_t sum = nim_sum(game, &task->state);
    const NimMove best = nim_winning_move(game, &task->state);
    if (sum == 0)
        return;
    Question *question = sheet_ask_on_screen(sheet, N_("a winning first move"));
    text_say(&question->words, _("Player 1 can win. Give a winning first move: the number of the "
                                 "heap, then how many stones to take."));
    question->answer = label("%d %" PRId64, best.heap + 1, best.amount);
    for (int heap = 0; heap < game->count; heap++)
        for (int64_t i = 0; i < nim_count_moves(game, game->heaps[heap]); i++) {
            const NimMove move = {heap, nim_amount(game, i)};
            const Label typed = label("%d %" PRId64, heap + 1, move.amount);
            if (wins(game, task->state, move))
                question_accept(question, typed);
            else if (move.amount == sum)
                question_foresee(question, typed, "%s",
                                 _("The nim-sum is not always the amount to take."));
        }
    text_say(&question->reason, _("The nim-sum is %s. Taking %s from heap %d makes it 0."),
             label_number(sum).text, label_number(best.amount).text, best.heap + 1);
}

/* The heaps' own sizes would give most variants one answer. */
static void ask_cost(const NimInput *game, Sheet *sheet)
{
    const int digits = (int)random_between(&sheet->random, LEAST_GROWN_DIGITS, MOST_GROWN_DIGITS);
    const int size = (int)random_between(&sheet->random, 1 << (digits - 1), (1 << digits) - 1);
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words,
             _("The nim-sum reads one binary digit of each heap in each column. Suppose that the "
               "largest value of these heaps were %d. How many digits would it read?"),
             size);
    question->answer = label("%d", digits * game->count);
    text_say(&question->reason,
             PLURAL("%d has %d binary digit, and each has a column: %d × %d = %d.",
                    "%d has %d binary digits, and each has a column: %d × %d = %d.", digits),
             size, digits, game->count, digits, digits * game->count);
    question_foresee(question, label("%d", size * game->count), "%s",
                     _("The work grows with the digits, not with the stones."));
}

static bool fits_a_sheet(const NimInput *game, Error *error)
{
    if (game->count > MOST_HEAPS || game->largest > MOST_STONES)
        return fail(error,
                    PLURAL("a sheet has room for %d heap of %d; give fewer or smaller ones",
                           "a sheet has room for %d heaps of %d; give fewer or smaller ones",
                           MOST_HEAPS),
                    MOST_HEAPS, MOST_STONES);
    if (nim_has_table(game) && (game->largest > MOST_IN_TABLE || game->amounts > MOST_AMOUNTS))
        return fail(error,
                    PLURAL("with take, a sheet has room for heaps of %d and for %d amount; give a "
                           "smaller game",
                           "with take, a sheet has room for heaps of %d and for %d amounts; give a "
                           "smaller game",
                           MOST_AMOUNTS),
                    MOST_IN_TABLE, MOST_AMOUNTS);
    return nim_count_moves(game, game->largest) > 0 ||
           fail(error, _("Player 1 has no move, so there is nothing to ask; give a larger game"));
}

bool nim_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    (void)layout;
    const NimInput *game = end->input;
    const Nim *last = end->frame;
    if (!fits_a_sheet(game, error))
        return false;
    const Task task = {game, nim_opening(game, last->table),
                       .width = nim_digits(nim_has_table(game) ? game->amounts : game->largest)};
    state_problem(game, &sheet->problem);
    if (nim_has_table(game)) {
        add_table(task, &sheet->figure);
        ask_values(&task, sheet);
    }
    figure_add(
        &sheet->figure,
        (Part){PART_MATRIX, .starts_line = true,
               .matrix = {KEEP(&sheet->figure, task), describe_cell, name_row, name_column,
                          game->count + 1, task.width + 1, CELL_WIDTH, .label_width = NAME_WIDTH}});
    ask_sum(&task, sheet);
    ask_openings(&task, sheet);
    ask_replies(&task, sheet);
    if (fits_the_screen(game))
        ask_for_a_winning_move(&task, sheet);
    ask_cost(game, sheet);
    sheet->work = last->looks;
    return true;
}
