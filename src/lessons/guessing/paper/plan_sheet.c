/* The exercise of a game that plans with a table: fill it in, and then play by it. */
#include "lessons/guessing/paper/paper.h"

enum { MOST_PRICED_NUMBERS = 8, MOST_LIMITED_NUMBERS = 16 };

typedef struct {
    const Table *table;
    CellContent content;
} Blank;

/* The cells of a single number are given. */
static MatrixCell blank_cell(const void *context, int row, int column)
{
    const Blank *blank = context;
    const Slot slot = {row + 1, column + 1};
    const int64_t size = position_size(slot_position(blank->table, slot));
    int64_t *const *entries = blank->content == SHOW_COST ? blank->table->cost : blank->table->cut;
    if (size == 0)
        return (MatrixCell){0};
    if (size == 1)
        return (MatrixCell){.text = label(blank->content == SHOW_COST ? "0" : "-")};
    return (MatrixCell){label_number(entries[slot.row][slot.column]),
                        .ink = as_answer(ink(ROLE_PLAIN))};
}

static Part blank_part(const Moment *end, CellContent content, const Figure *figure)
{
    TableView view = table_view_of(end);
    const Blank blank = {view.table, content};
    Matrix matrix = table_view_matrix(&view, content);
    matrix.context = KEEP(figure, blank);
    matrix.cell = blank_cell;
    matrix.marks_focus = false;
    return (Part){PART_MATRIX, table_caption(view.table, content), .matrix = matrix};
}

static void state_problem(const GuessInput *input, Text *text)
{
    text_say(text, _("Find a number from 1 to %" PRId64 "."), input->n);
    if (input->prices) {
        text_say(
            text,
            _("Each question \"at most x?\" has its price. C(i,j) is the least total that "
              "a strategy can promise when the numbers i to j are possible. X(i,j) is the "
              "x to ask about first, the lowest of equally good ones. We always ask as X says."));
    } else {
        text_say(text,
                 PLURAL("We ask \"at most k?\", and only %" PRId64 " answer may be no.",
                        "We ask \"at most k?\", and only %" PRId64 " answers may be no.",
                        input->noes),
                 input->noes);
        text_say(text, _("M(h,n) is the fewest questions that a strategy can promise for n numbers "
                         "with h noes left. F(h,n) is how many of them a yes to its first question "
                         "leaves, the fewest of equally good choices. We always ask as F says."));
        if (table_rows(input) < input->noes)
            text_say(text, _("The last row of the tables also serves for more noes."));
    }
    if (responder_cheats(input))
        text_say(text,
                 _("The responder has chosen no number: it gives the answer after which %s is "
                   "larger, and yes if both are equal."),
                 input->prices ? "C" : "M");
    else
        text_say(text, _("The responder thinks of %" PRId64 " and tells the truth."),
                 input->secret);
}

static void ask_for_promise(const Moment *end, Sheet *sheet)
{
    const Guess *game = end->frame;
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             game->table->prices
                 ? _("What does the best strategy pay in the worst case?")
                 : _("How many questions does the best strategy need in the worst case?"));
    text_say(&question.answer, "%" PRId64,
             strategy_cost(&game->strategy, guess_opening(end->input)));
    narrate_best(game, guess_opening(end->input), split_pivot(&game->asked[0].question),
                 &question.reason);
    if (game->table->prices && game->table->columns <= MOST_PLANNED_UNAIDED)
        sheet_ask_both_ways(sheet, question, KIND_COST);
    else
        sheet_ask(sheet, question);
}

static void list_entries(const Table *table, CellContent content, Text *text)
{
    const Blank blank = {table, content};
    for (int row = 0; row < table->rows; row++) {
        if (row > 0)
            text_say(text, "/");
        for (int column = table->prices ? row : 0; column < table->columns; column++)
            text_say(text, "%s", blank_cell(&blank, row, column).text.text);
    }
}

static void ask_for_tables(const Table *table, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    question.lines = 0;
    text_say(&question.text,
             table->prices ? _("Fill in the tables C and X.") : _("Fill in the tables M and F."));
    text_add(&question.answer, table->prices ? "C:" : "M:");
    list_entries(table, SHOW_COST, &question.answer);
    text_add(&question.answer, table->prices ? "; X:" : "; F:");
    list_entries(table, SHOW_CUT, &question.answer);
    text_say(&question.reason,
             table->prices
                 ? _("C(i,j) is the least price(x) + max(C(i,x), C(x+1,j)) for x from i to j − 1, "
                     "so the shorter ranges come first.")
                 : _("With h = 1 a no must end the game, so M(1,n) = F(1,n) = n − 1. Otherwise "
                     "M(h,n) is the least 1 + max(M(h,v), M(h−1,n−v)) for v from 1 to n − 1."));
    sheet_ask(sheet, question);
}

static void ask_for_game(const Moment *end, Sheet *sheet)
{
    const Guess *game = end->frame;
    SheetQuestion question = sheet_question(sheet);
    Text cells = text_new(sheet->figure.arena);
    Position left = guess_opening(end->input);
    for (int64_t i = 0; i < game->questions; i++) {
        const Slot slot = table_slot(game->table, left);
        text_add(&cells, "%s%s(%d,%d) = %" PRId64, i > 0 ? ", " : "",
                 game->table->prices ? "X" : "F", slot.row, slot.column,
                 game->table->cut[slot.row][slot.column]);
        left = game->asked[i].question.parts[game->asked[i].answer];
    }
    question.lines = 2;
    text_say(&question.text, _("Which questions are asked in this game, and with what answers?"));
    guess_list_exchanges(game, &question.answer);
    text_say(&question.reason, _("They are read from %s. Then only %" PRId64 " is left."),
             cells.chars, left.low);
    sheet_ask(sheet, question);
}

/* The most expensive path of the tree of halves. */
static int64_t cost_of_halving(const int64_t *prices, Position left)
{
    if (position_size(left) == 1)
        return 0;
    const Split question = split_in_half(prices, left);
    return question.price + max_int64(cost_of_halving(prices, question.parts[ANSWER_YES]),
                                      cost_of_halving(prices, question.parts[ANSWER_NO]));
}

static void ask_for_price_of_halving(const GuessInput *input, Sheet *sheet)
{
    const Split first = split_in_half(input->prices, guess_opening(input));
    const int64_t yes = cost_of_halving(input->prices, first.parts[ANSWER_YES]);
    const int64_t no = cost_of_halving(input->prices, first.parts[ANSWER_NO]);
    SheetQuestion question = sheet_question(sheet);
    guess_define_halving(&question.text);
    text_say(&question.text, _("What would it pay in the worst case?"));
    text_say(&question.answer, "%" PRId64, first.price + max_int64(yes, no));
    text_say(&question.reason,
             _("It pays %" PRId64 " for \"at most %" PRId64 "?\", and then up to %" PRId64
               " after a yes, or %" PRId64 " after a no."),
             first.price, split_pivot(&first), yes, no);
    sheet_ask_both_ways(sheet, question, KIND_COST);
}

static void ask_for_noes_of_halving(const GuessInput *input, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    guess_define_halving(&question.text);
    text_say(&question.text, _("How many noes would it hear in the worst case?"));
    text_say(&question.answer, "%d", halving_noes(input->n));
    text_say(&question.reason,
             _("With the secret %" PRId64
               " every answer is no, and each leaves half of the numbers, rounded down."),
             input->n);
    sheet_ask(sheet, question);
}

bool guess_pose_plan(const Moment *end, Sheet *sheet, Error *error)
{
    const GuessInput *input = end->input;
    const Table *table = ((const Guess *)end->frame)->table;
    Figure *figure = &sheet->figure;
    if (input->prices && (input->n < 2 || input->n > MOST_PRICED_NUMBERS))
        return fail(error,
                    PLURAL("a sheet has room for the tables of 1 to %d cost; give a list such as "
                           "costs=2,1,6,3",
                           "a sheet has room for the tables of 1 to %d costs; give a list such as "
                           "costs=2,1,6,3",
                           MOST_PRICED_NUMBERS - 1),
                    MOST_PRICED_NUMBERS - 1);
    if (input->n < 2 || input->n > MOST_LIMITED_NUMBERS)
        return fail(
            error,
            PLURAL("a sheet has room for the tables of 2 to %d number; give an n such as 8",
                   "a sheet has room for the tables of 2 to %d numbers; give an n such as 8",
                   MOST_LIMITED_NUMBERS),
            MOST_LIMITED_NUMBERS);
    state_problem(input, &sheet->problem);
    if (input->prices)
        figure_add(figure, guess_prices_part(input, guess_opening(input), figure));
    figure_add(figure, blank_part(end, SHOW_COST, figure));
    figure_add(figure, blank_part(end, SHOW_CUT, figure));
    sheet->work = (Step)table->rows * table->columns;

    /* What differs most between variants comes first, and M hardly changes with n. */
    if (input->prices) {
        ask_for_promise(end, sheet);
        ask_for_tables(table, sheet);
        ask_for_game(end, sheet);
        ask_for_price_of_halving(input, sheet);
    } else {
        ask_for_game(end, sheet);
        ask_for_tables(table, sheet);
        ask_for_promise(end, sheet);
        ask_for_noes_of_halving(input, sheet);
    }
    return true;
}
