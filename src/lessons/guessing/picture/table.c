/* The table of a game that plans with one. */
#include "lessons/guessing/picture/picture.h"

/* Neither halving nor asking every question costs more than this. */
int64_t cost_bound(const GuessInput *input)
{
    int64_t sum = 0;
    int64_t highest = 0;
    for (int64_t x = 1; x < input->n; x++) {
        const int64_t price = input->prices ? input->prices[x - 1] : 1;
        sum += price;
        highest = max_int64(highest, price);
    }
    return input->prices ? min_int64(sum, highest * (questions_needed(input->n, 2) + 1)) : sum;
}

TableView table_view_of(const Moment *moment)
{
    const Guess *game = moment->frame;
    TableView view = {moment, game, game->table, .cell = game->left};
    if (moment->kind == GUESS_TRY || moment->kind == GUESS_SET)
        view.question = split_at(game->table->prices, game->left,
                                 moment->kind == GUESS_TRY ? game->trial.k : game->trial.best_k);
    else if (moment->kind == GUESS_WEIGH)
        view.question = game->question;
    return view;
}

static bool is_slot_of(const TableView *view, Slot slot, Position position)
{
    const Slot own = table_slot(view->table, position);
    return own.row == slot.row && own.column == slot.column;
}

static Ink entry_ink(const TableView *view, Slot slot, bool is_filled)
{
    const int kind = view->moment->kind;
    if (kind <= GUESS_BASE)
        return ink(is_filled ? ROLE_FOCUS : ROLE_QUIET);
    const bool is_own = is_slot_of(view, slot, view->cell);
    if (is_own && kind <= GUESS_SET)
        return solid(ROLE_FOCUS);
    if (view->game->is_posed)
        return ink(is_filled ? ROLE_PLAIN : ROLE_QUIET);
    /* Once the table is full, the eye belongs to the tree, and the cell is what it came from. */
    if (is_own && kind != GUESS_WEIGH)
        return solid(ROLE_SOURCE);
    for (int answer = 0; answer < view->question.count; answer++) {
        if (view->content == SHOW_COST && is_slot_of(view, slot, view->question.parts[answer]))
            return solid(ROLE_SOURCE);
    }
    return ink(is_filled ? ROLE_PLAIN : ROLE_QUIET);
}

static Label word_entry(const TableView *view, Slot slot)
{
    const int64_t cut = view->table->cut[slot.row][slot.column];
    if (view->content == SHOW_COST)
        return word_amount(view->moment->input, view->table->cost[slot.row][slot.column]);
    if (cut == 0)
        return label("-");
    return view->table->prices ? label("≤%" PRId64 "?", cut) : label_number(cut);
}

static MatrixCell entry_cell(const void *context, int row, int column)
{
    const TableView *view = context;
    const Slot slot = {row + 1, column + 1};
    if (view->table->prices && column < row)
        return (MatrixCell){0};
    const bool is_filled = stamp_shows(view->table->stamp[slot.row][slot.column], view->moment);
    const Ink with = about(entry_ink(view, slot, is_filled), slot_subject(view->table, slot));
    if (!is_filled)
        return (MatrixCell){label(with.is_solid ? "?" : "·"), .ink = with};
    return (MatrixCell){word_entry(view, slot), .ink = with};
}

static Label name_start(const void *context, int row)
{
    (void)context;
    return label(_("from %d"), row + 1);
}

static Label name_noes(const void *context, int row)
{
    (void)context;
    return count_noes(row + 1);
}

const char *table_caption(const Table *table, CellContent content)
{
    if (table->prices)
        return content == SHOW_COST ? _("C: least cost of a range") : _("X: best first question");
    return content == SHOW_COST ? _("M: questions needed") : _("F: best first question ≤v?");
}

Matrix table_view_matrix(TableView *view, CellContent content)
{
    const Table *table = view->table;
    const GuessInput *input = view->moment->input;
    const int kind = view->moment->kind;
    const int cost_width = text_columns(word_amount(input, cost_bound(input)).text);
    const int cut_width = number_width(table->columns) + (table->prices ? text_columns("≤?") : 0);
    const Slot focus = kind <= GUESS_BASE ? (Slot){1, 1} : table_slot(table, view->cell);
    view->content = content;
    Matrix matrix = {
        .context = view,
        .cell = entry_cell,
        .row_label = table->prices ? name_start : name_noes,
        .column_label = matrix_count_from_one,
        .rows = table->rows,
        .columns = table->columns,
        .cell_width = max_int(cost_width, cut_width),
        .corner = table->prices ? C_("the end of a range", "to") : _("numbers"),
        .title_role = ROLE_STRONG,
        .row_role = ROLE_QUIET,
        .column_role = ROLE_QUIET,
        .focus = {focus.column - 1, max_int(0, focus.row - 1)},
        .marks_focus = kind > GUESS_BASE && focus.row > 0,
    };
    matrix.label_width = max_int(text_columns(matrix.corner),
                                 text_columns(matrix.row_label(view, table->rows - 1).text));
    return matrix;
}
