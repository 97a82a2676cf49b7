/* The exercise: what each pass chooses, given the true values; and a test's questions about it. */
#include "search/deepening/deepening.h"

#include "base/language.h"
#include "search/figure.h"
#include "search/lesson.h"

enum { MOST_POSED_PASSES = 9, MOST_POSED_NODES = 200000 };

/* A step's table, but with exact values, and with one more column for each pass's choice. */
typedef struct {
    const Moment *moment;
    Matrix plain;
    Score exact[MOST_POSED_PASSES][MOST_POSED_MOVES];
} Table;

static Label name_column(const void *context, int column)
{
    const Matrix *plain = &((const Table *)context)->plain;
    return column < plain->columns ? plain->column_label(plain->context, column)
                                   : label(_("choice"));
}

static MatrixCell given_cell(const void *context, int row, int column)
{
    const Table *table = context;
    const Passes *passes = passes_of(table->moment);
    if (column > passes->moves)
        return (MatrixCell){first_move_name(table->moment->input, pass_at(passes, row + 1)->best),
                            .ink = as_answer(ink(ROLE_PLAIN))};
    return (MatrixCell){column == passes->moves
                            ? label_grouped(pass_at(passes, row + 1)->nodes)
                            : score_label(table->moment->input, table->exact[row][column]),
                        .ink = ink(ROLE_PLAIN)};
}

static Part given_table(Table *table)
{
    Part part = deepening_table(table->moment);
    table->plain = part.matrix;
    part.matrix.context = table;
    part.matrix.cell = given_cell;
    part.matrix.column_label = name_column;
    part.matrix.columns++;
    part.matrix.has_notes = false;
    return part;
}

static void list_order(const Moment *end, const DeepeningPass *pass, Text *text)
{
    for (int place = 0; place < pass->tried; place++)
        text_add(text, "%s%s", place > 0 ? "; " : "",
                 first_move_name(end->input, pass->trials[place].move).text);
}

static void list_choices(const Moment *end, int passes, Text *text)
{
    for (int depth = 1; depth <= passes; depth++)
        text_add(text, "%s%s", depth > 1 ? "; " : "",
                 first_move_name(end->input, pass_at(passes_of(end), depth)->best).text);
}

static int64_t nodes_up_to(const Passes *passes, int last)
{
    int64_t nodes = 0;
    for (int depth = 1; depth <= last; depth++)
        nodes += pass_at(passes, depth)->nodes;
    return nodes;
}

static void say_totals(const Passes *passes, int ended, Text *text)
{
    const int64_t spent = nodes_up_to(passes, ended);
    text_say(text,
             PLURAL("Up to pass %d the total is %s node, and with the next pass it is %s.",
                    "Up to pass %d the total is %s nodes, and with the next pass it is %s.", spent),
             ended, label_grouped(spent).text, label_grouped(nodes_up_to(passes, ended + 1)).text);
}

static void ask_choices(const Moment *end, Sheet *sheet)
{
    const Passes *passes = passes_of(end);
    SheetQuestion choices = sheet_question(sheet);
    choices.lines = 0;
    text_say(&choices.text, _("Write into the last column the move that each pass chooses."));
    list_choices(end, passes->depth, &choices.answer);
    text_say(&choices.reason,
             _("Each takes the best value in its row. Of equal moves it keeps the one that it "
               "tries first, and the earlier passes decide that order."));
    sheet_ask(sheet, choices);

    SheetQuestion order = sheet_question(sheet);
    text_say(&order.text, _("In which order does the last pass try the moves?"));
    list_order(end, &passes->current, &order.answer);
    text_say(&order.reason,
             _("Each pass puts its choice in front, and the others keep their order."));
    sheet_ask(sheet, order);
}

/* The time is up in the middle of one of the last two passes. */
static void ask_deadline(const Moment *end, Sheet *sheet)
{
    const Passes *passes = passes_of(end);
    const int ended = max_int(1, passes->depth - 1 - (int)random_index(&sheet->random, 2));
    const int64_t next = pass_at(passes, ended + 1)->nodes;
    const int64_t allowed = nodes_up_to(passes, ended) + next - 1 - (next - 1) / 8;
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             PLURAL("The search is stopped after %s node in total. Which is the last pass to "
                    "finish, and which move is played?",
                    "The search is stopped after %s nodes in total. Which is the last pass to "
                    "finish, and which move is played?",
                    allowed),
             label_grouped(allowed).text);
    text_say(&question.answer, _("depth %d, move %s"), ended,
             first_move_name(end->input, pass_at(passes, ended)->best).text);
    say_totals(passes, ended, &question.reason);
    sheet_ask(sheet, question);
}

static void ask_last_order(const Moment *end, Sheet *sheet)
{
    enum { MOST_ASKED_MOVES = 3 };
    const Passes *passes = passes_of(end);
    const int asked = min_int(MOST_ASKED_MOVES, passes->moves);
    Question *question = sheet_ask_on_screen(sheet, N_("the order after many passes"));
    Text chosen = text_new(sheet->figure.arena);
    Text order = text_new(sheet->figure.arena);
    list_choices(end, passes->depth - 1, &chosen);
    for (int place = 0; place < asked; place++)
        text_say(&order, "%s",
                 first_move_name(end->input, passes->current.trials[place].move).text);
    text_say(&question->words,
             PLURAL("Pass 1 tries the moves in the order shown. The passes before pass %d choose "
                    "these moves: %s. Which %d move does pass %d try first? Type them in order.",
                    "Pass 1 tries the moves in the order shown. The passes before pass %d choose "
                    "these moves: %s. Which %d moves does pass %d try first? Type them in order.",
                    asked),
             passes->depth, chosen.chars, asked, passes->depth);
    question->answer = label("%s", order.chars);
    question->form = ANSWER_LIST;
    text_say(&question->reason,
             _("Each pass puts its choice in front, and the others keep their order."));
}

/* The search is stopped just before some pass would end. */
static void ask_passes_in_time(const Moment *end, Sheet *sheet)
{
    const Passes *passes = passes_of(end);
    const int ended = (int)random_between(&sheet->random, 1, passes->depth - 1);
    Text costs = text_new(sheet->figure.arena);
    for (int depth = 1; depth <= passes->depth; depth++)
        text_add(&costs, "%s%s", depth > 1 ? "; " : "",
                 label_grouped(pass_at(passes, depth)->nodes).text);
    const int64_t spent = nodes_up_to(passes, ended);
    const int64_t next = pass_at(passes, ended + 1)->nodes;
    const int64_t allowed = spent + next - 1 - (min_int64(spent, next) - 1) / 2;
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words,
             PLURAL("The passes visit these numbers of nodes: %s. There is time for %s node in "
                    "total. How many passes finish?",
                    "The passes visit these numbers of nodes: %s. There is time for %s nodes in "
                    "total. How many passes finish?",
                    allowed),
             costs.chars, label_grouped(allowed).text);
    question->answer = label_number(ended);
    question_foresee(question, label_number(ended + 1),
                     _("Each pass starts again, so the earlier passes use time too."));
    say_totals(passes, ended, &question->reason);
}

bool deepening_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    (void)layout;
    const Passes *passes = passes_of(end);
    SearchInput input = *(const SearchInput *)end->input;
    if (!search_fits_sheet(end, MOST_POSED_NODES, error))
        return false;
    if (passes->depth > MOST_POSED_PASSES)
        return fail(error,
                    PLURAL("a sheet has room for %d pass; start nearer to the end of the game, or "
                           "look fewer moves ahead",
                           "a sheet has room for %d passes; start nearer to the end of the game, "
                           "or look fewer moves ahead",
                           MOST_POSED_PASSES),
                    MOST_POSED_PASSES);
    Table *table = NEW(sheet->figure.arena, Table, 1);
    table->moment = end;
    for (int cell = 0; cell < passes->depth * passes->moves; cell++) {
        Solution below;
        input.depth = cell / passes->moves + 1;
        if (!search_solve_move(&input, cell % passes->moves, sheet->poll, &below))
            return fail_cancelled(error);
        table->exact[input.depth - 1][cell % passes->moves] = below.root.value;
    }

    const Side mover = input.rules->turn(input.game, input.start);
    Text usual = text_new(sheet->figure.arena);
    list_order(end, pass_at(passes, 1), &usual);
    text_say(&sheet->problem,
             mover == SIDE_MAX ? _("%s is to move, and wants a high value.")
                               : _("%s is to move, and wants a low value."),
             player_name(&input, mover));
    text_say(&sheet->problem,
             _("Iterative deepening makes one pass for each row of the table, which also says how "
               "many nodes that pass visits. The first pass tries the moves in the order %s. Each "
               "pass keeps the first best move that it finds, and moves it to the front of the "
               "order."),
             usual.chars);
    figure_add(&sheet->figure,
               (Part){PART_BOARD,
                      .board = input.rules->depict(input.game, input.start, sheet->figure.arena)});
    figure_add(&sheet->figure, given_table(table));
    ask_choices(end, sheet);
    if (passes->depth > 1) {
        ask_deadline(end, sheet);
        if (passes->moves > 1)
            ask_last_order(end, sheet);
        ask_passes_in_time(end, sheet);
    }
    return true;
}
