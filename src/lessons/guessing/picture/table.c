/* The table of a game that plans with one, and the first questions that are tried for a cell. */
#include "lessons/guessing/picture/picture.h"

enum { TRIAL_YES, TRIAL_NO, TRIAL_WORST, TRIAL_COLUMNS };

/* Neither halving nor asking every question costs more than this. */
int64_t cost_bound(const GuessInput *input)
{
    int64_t sum = 0;
    int64_t dearest = 0;
    for (int64_t x = 1; x < input->n; x++) {
        const int64_t price = input->prices ? input->prices[x - 1] : 1;
        sum += price;
        dearest = max_int64(dearest, price);
    }
    return input->prices ? min_int64(sum, dearest * (questions_needed(input->n, 2) + 1)) : sum;
}

TableView table_view_of(const Moment *moment)
{
    const Guess *game = moment->frame;
    TableView view = {moment, game, game->table, .cell = game->left};
    if (moment->kind == GUESS_TRY || moment->kind == GUESS_SET)
        view.question = split_at(game->table->prices, game->left,
                                 moment->kind == GUESS_TRY ? game->trial.k : game->trial.best_k);
    else if (!game->is_posed && (moment->kind == GUESS_READ || moment->kind == GUESS_WEIGH))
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
    /* Once the table is full, the eye belongs to the tree, and the cell is what it came from. */
    if (is_slot_of(view, slot, view->cell) && kind != GUESS_WEIGH && !view->game->is_posed)
        return solid(kind <= GUESS_SET ? ROLE_FOCUS : ROLE_SOURCE);
    for (int answer = 0; answer < view->question.count; answer++) {
        if (!is_slot_of(view, slot, view->question.parts[answer]))
            continue;
        if (kind == GUESS_READ)
            return ink(ROLE_PENDING);
        if (view->content != SHOW_CUT)
            return solid(ROLE_SOURCE);
    }
    return ink(is_filled ? ROLE_PLAIN : ROLE_QUIET);
}

static Label word_entry(const TableView *view, Slot slot)
{
    const int64_t cut = view->table->cut[slot.row][slot.column];
    const int64_t cost = view->table->cost[slot.row][slot.column];
    if (view->content == SHOW_CUT)
        return cut > 0 ? label_number(cut) : label("-");
    if (view->content == SHOW_COST || cut == 0)
        return label_number(cost);
    return label("%" PRId64 "@%" PRId64, cost, cut);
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

Matrix table_view_matrix(TableView *view, CellContent content, const char *title)
{
    const Table *table = view->table;
    const int kind = view->moment->kind;
    const int cost_width = number_width(cost_bound(view->moment->input));
    const int column_width = number_width(table->columns);
    const Slot focus = kind <= GUESS_BASE ? (Slot){1, 1} : table_slot(table, view->cell);
    view->content = content;
    return (Matrix){
        .context = view,
        .cell = entry_cell,
        .row_label = matrix_count_from_one,
        .column_label = matrix_count_from_one,
        .rows = table->rows,
        .columns = table->columns,
        .cell_width = content == SHOW_BOTH ? cost_width + 1 + column_width
                                           : max_int(cost_width, column_width),
        .label_width = 3,
        .title = title,
        .corner = table->prices ? "i\\j" : "h\\n",
        .title_role = ROLE_STRONG,
        .row_role = ROLE_QUIET,
        .column_role = ROLE_QUIET,
        .focus = {focus.column - 1, max_int(0, focus.row - 1)},
        .marks_focus = kind > GUESS_BASE && focus.row > 0,
    };
}

static MatrixCell trial_cell(const void *context, int row, int column)
{
    const TableView *view = context;
    const Trial *trial = &view->game->trial;
    const int64_t k = view->cell.low + row;
    const Split question = split_at(view->table->prices, view->cell, k);
    const bool is_current = view->question.count > 0 && k == split_pivot(&view->question);
    if (k > trial->k)
        return (MatrixCell){label("·"), .ink = about(ink(ROLE_QUIET), view->moment->subject)};

    if (column == TRIAL_WORST) {
        const int64_t worst = strategy_worst(&view->game->strategy, &question);
        const Label sum = label("%" PRId64 "+%" PRId64 "=", question.price, worst - question.price);
        const Role role = k == trial->best_k ? ROLE_GOOD : is_current ? ROLE_FOCUS : ROLE_PLAIN;
        return (MatrixCell){label("%s%" PRId64, view->names_cells ? sum.text : "", worst),
                            .ink = {role, is_current, .subject = view->moment->subject}};
    }
    const Position part = question.parts[column];
    const Label name = label("%s=", word_cell(view->table, part).text);
    return (MatrixCell){
        label("%s%" PRId64, view->names_cells ? name.text : "",
              strategy_cost(&view->game->strategy, part)),
        .ink = about(ink(is_current ? ROLE_SOURCE : ROLE_QUIET), cell_subject(view->table, part))};
}

static Label name_trial(const void *context, int row)
{
    const TableView *view = context;
    const int64_t k = view->cell.low + row;
    return label("%s%s=%" PRId64, k == view->game->trial.best_k ? "✓ " : "",
                 view->table->prices ? "x" : "v", k);
}

static Label name_outcome(const void *context, int column)
{
    static const char *const names[TRIAL_COLUMNS] = {"if yes", "if no", "worst"};
    (void)context;
    return label("%s", names[column]);
}

Matrix table_view_trials(const TableView *view, const char *title)
{
    const int cost_width = number_width(cost_bound(view->moment->input));
    const int cell_name = number_width(view->table->rows) + number_width(view->table->columns) + 4;
    const int64_t shown = view->question.count > 0 ? split_pivot(&view->question) : view->cell.low;
    return (Matrix){
        .context = view,
        .cell = trial_cell,
        .row_label = name_trial,
        .column_label = name_outcome,
        .rows = (int)position_size(view->cell) - 1,
        .columns = TRIAL_COLUMNS,
        .cell_width = max_int(cell_name + 1 + cost_width, 3 * cost_width + 2) + 1,
        .label_width = number_width(view->table->columns) + 4,
        .title = title,
        .title_role = ROLE_STRONG,
        .focus = {TRIAL_WORST, (int)(shown - view->cell.low)},
        .marks_focus = view->question.count > 0,
    };
}
