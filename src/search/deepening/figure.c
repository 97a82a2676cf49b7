/* The passes on paper: a step, and the sheet. */
#include "search/deepening/deepening.h"

#include "base/language.h"
#include "search/lesson.h"

enum { CELL_WIDTH = 6, MOST_POSED_MOVES = 9, MOST_POSED_PASSES = 9, MOST_POSED_NODES = 200000 };

int deepening_move(const Moment *moment)
{
    const DeepeningPass *pass = &passes_of(moment)->current;
    if (pass->tried == 0)
        return -1;
    return moment->kind == SEARCH_PASS_MOVE ? pass->trials[pass->tried - 1].move : pass->best;
}

BoardPicture *deepening_board(const Moment *moment, Arena *arena)
{
    const SearchInput *input = moment->input;
    if (deepening_move(moment) < 0)
        return input->rules->depict(input->game, input->start, arena);
    AnyPosition next;
    input->rules->play(input->game, input->start, deepening_move(moment), &next);
    return input->rules->depict(input->game, &next, arena);
}

/* A row for each pass and a column for each move; then the nodes, and on a sheet the choice. */
typedef struct {
    const Moment *moment;
    Score exact[MOST_POSED_PASSES][MOST_POSED_MOVES]; /* on a sheet */
} Table;

static Label name_column(const void *context, int column)
{
    const Moment *moment = ((const Table *)context)->moment;
    return column < passes_of(moment)->moves
               ? first_move_name(moment->input, column)
               : label(column == passes_of(moment)->moves ? _("nodes") : _("choice"));
}

static MatrixCell found_cell(const void *context, int row, int column)
{
    const Moment *moment = ((const Table *)context)->moment;
    const Passes *passes = passes_of(moment);
    const int depth = row + 1;
    const Subject subject =
        column == passes->moves ? pass_subject(depth) : trial_subject(depth, column);
    MatrixCell cell = {label("·"), .ink = about(ink(ROLE_QUIET), subject)};
    if (depth > passes->depth)
        return cell;
    const DeepeningPass *pass = pass_at(passes, depth);
    Ink with = subject == moment->subject ? solid(ROLE_FOCUS) : ink(ROLE_PLAIN);
    if (column == passes->moves)
        return (MatrixCell){label_grouped(pass->nodes), .ink = about(with, subject)};
    const int place = pass_place(pass, column);
    cell.note = place == 0 ? _("first") : NULL;
    if (place >= pass->tried)
        return cell;
    if (column == pass->best && !with.is_solid)
        with = solid(depth > passes_ended(moment) ? ROLE_SOURCE : ROLE_GOOD);
    cell.text = bound_label(moment->input, pass->trials[place].value, pass->trials[place].bound);
    cell.ink = about(with, subject);
    return cell;
}

static Part table_part(const Table *table, MatrixCell (*cell)(const void *, int, int))
{
    const Passes *passes = passes_of(table->moment);
    return (Part){PART_MATRIX, _("What each move is worth at each depth"),
                  .matrix = {
                      .context = table,
                      .cell = cell,
                      .row_label = matrix_count_from_one,
                      .column_label = name_column,
                      .rows = passes->deepest,
                      .columns = passes->moves + 1 + (cell != found_cell),
                      .cell_width = CELL_WIDTH,
                      .label_width = CELL_WIDTH,
                      .corner = _("depth"),
                      .has_notes = cell == found_cell,
                      .focus = {passes->current.best, max_int(0, passes->depth - 1)},
                  }};
}

static RowCell cost_cell(const void *context, int lane, int64_t index)
{
    const Passes *passes = passes_of(((const Table *)context)->moment);
    const int depth = (int)index + 1;
    RowCell cell = {
        .ink = about(ink(depth == passes->depth ? ROLE_FOCUS : ROLE_PLAIN), pass_subject(depth))};
    int64_t most = 1;
    for (int each = 1; each <= passes->depth; each++)
        most = max_int64(most, pass_at(passes, each)->nodes);
    if (lane == 1)
        cell.text = label_number(depth);
    else if (depth <= passes->depth)
        cell.height = (double)pass_at(passes, depth)->nodes / (double)most;
    else
        cell.is_absent = true;
    return cell;
}

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    (void)layout;
    const Passes *passes = passes_of(moment);
    const Lane lanes[] = {{_("nodes"), .style = LANE_BARS}, {_("depth"), .style = LANE_TEXT}};
    Table *table = NEW(figure->arena, Table, 1);
    table->moment = moment;
    figure_add(figure, (Part){PART_BOARD, .board = deepening_board(moment, figure->arena)});
    figure_add(figure,
               (Part){PART_ROW, _("What each pass cost"),
                      .row = {table, cost_cell, passes->deepest, max_int(0, passes->depth - 1),
                              .cell_width = 2, .lanes = KEEP(figure, lanes),
                              .lane_count = COUNT_OF(lanes)}});
    Part values = table_part(table, found_cell);
    values.starts_line = true;
    figure_add(figure, values);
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

static void list_order(const Moment *end, const DeepeningPass *pass, Text *text)
{
    for (int place = 0; place < pass->tried; place++)
        text_add(text, "%s%s", place > 0 ? "; " : "",
                 first_move_name(end->input, pass->trials[place].move).text);
}

static void ask_choices(const Moment *end, Sheet *sheet)
{
    const Passes *passes = passes_of(end);
    SheetQuestion choices = sheet_question(sheet);
    choices.lines = 0;
    text_say(&choices.text, _("Write into the last column the move that each pass chooses."));
    for (int depth = 1; depth <= passes->depth; depth++)
        text_add(&choices.answer, "%s%s", depth > 1 ? "; " : "",
                 first_move_name(end->input, pass_at(passes, depth)->best).text);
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
    int64_t spent = 0;
    for (int depth = 1; depth <= ended; depth++)
        spent += pass_at(passes, depth)->nodes;
    const int64_t next = pass_at(passes, ended + 1)->nodes;
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             _("The search is stopped after %s nodes in total. Which is the last pass to finish, "
               "and which "
               "move is played?"),
             label_grouped(spent + next - 1 - (next - 1) / 8).text);
    text_say(&question.answer, _("depth %d, move %s"), ended,
             first_move_name(end->input, pass_at(passes, ended)->best).text);
    text_say(&question.reason, _("The passes up to depth %d take %s nodes, and with the next %s."),
             ended, label_grouped(spent).text, label_grouped(spent + next).text);
    sheet_ask(sheet, question);
}

static bool pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    (void)layout;
    const Passes *passes = passes_of(end);
    SearchInput input = *(const SearchInput *)end->input;
    if (passes->moves > MOST_POSED_MOVES || passes->depth > MOST_POSED_PASSES ||
        search_tally(end)->visited > MOST_POSED_NODES)
        return fail(error,
                    _("a sheet has room for %d first moves, %d passes and %s nodes; set a smaller "
                      "depth, or start nearer to the end of the game"),
                    MOST_POSED_MOVES, MOST_POSED_PASSES, label_grouped(MOST_POSED_NODES).text);
    Table *table = NEW(sheet->figure.arena, Table, 1);
    table->moment = end;
    for (int cell = 0; cell < passes->depth * passes->moves; cell++) {
        Solution below;
        input.depth = cell / passes->moves + 1;
        if (search_move_quickly(&input, cell % passes->moves, -INFINITE, INFINITE, sheet->poll,
                                &below) == PASS_CANCELLED)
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
    figure_add(&sheet->figure, table_part(table, given_cell));
    ask_choices(end, sheet);
    if (passes->depth > 1) {
        ask_deadline(end, sheet);
        deepening_ask_about_run(end, sheet);
    }
    return true;
}

static const Symbol legend[] = {
    {N_("stopped early: worth at most 2"), "≤2", .form = FORM_BARE},
    {N_("what this step is about"), "5", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("the best move so far"), "5", .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("the choice of a pass"), "5", .ink = {ROLE_GOOD, .is_solid = true}},
    {0},
};

const Illustrator deepening_illustrator = {.depict = depict, .legend = legend, .pose = pose};
