/* What the pictures of the passes share: the board, and the table of values. */
#include "search/deepening/deepening.h"

#include "base/language.h"

enum { CELL_WIDTH = 6 };

int deepening_move(const Moment *moment)
{
    const DeepeningPass *pass = &passes_of(moment)->current;
    if (pass->tried == 0)
        return NO_MOVE;
    return moment->kind == SEARCH_PASS_MOVE ? pass->trials[pass->tried - 1].move : pass->best;
}

BoardPicture *deepening_board(const Moment *moment, Arena *arena)
{
    const SearchInput *input = moment->input;
    if (deepening_move(moment) == NO_MOVE)
        return input->rules->depict(input->game, input->start, arena);
    AnyPosition next;
    input->rules->play(input->game, input->start, deepening_move(moment), &next);
    return input->rules->depict(input->game, &next, arena);
}

static Label name_column(const void *context, int column)
{
    const Moment *moment = context;
    return column < passes_of(moment)->moves ? first_move_name(moment->input, column)
                                             : label(_("nodes"));
}

static MatrixCell found_cell(const void *context, int row, int column)
{
    const Moment *moment = context;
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

Part deepening_table(const Moment *moment)
{
    const Passes *passes = passes_of(moment);
    return (Part){PART_MATRIX, _("What each move is worth at each depth"),
                  .matrix = {
                      .context = moment,
                      .cell = found_cell,
                      .row_label = matrix_count_from_one,
                      .column_label = name_column,
                      .rows = passes->deepest,
                      .columns = passes->moves + 1,
                      .cell_width = CELL_WIDTH,
                      .label_width = CELL_WIDTH,
                      .corner = _("depth"),
                      .has_notes = true,
                      .focus = {passes->current.best, max_int(0, passes->depth - 1)},
                  }};
}
