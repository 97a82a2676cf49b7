/* The first questions that are tried for a cell, on paper. */
#include "lessons/guessing/paper/paper.h"

enum { TRIAL_YES, TRIAL_NO, TRIAL_WORST, TRIAL_COLUMNS };

/* A question about the latest trial would be half answered by knowing which is best. */
static bool shows_as_best(const TableView *view, int64_t k)
{
    return k == view->game->trial.best_k && !view->game->is_posed;
}

static MatrixCell trial_cell(const void *context, int row, int column)
{
    const TableView *view = context;
    const int64_t k = view->cell.low + row;
    const Split question = split_at(view->table->prices, view->cell, k);
    const bool is_current = view->question.count > 0 && k == split_pivot(&view->question);
    if (k > view->game->trial.k)
        return (MatrixCell){label("·"), .ink = about(ink(ROLE_QUIET), view->moment->subject)};
    if (is_current && view->game->is_posed)
        return (MatrixCell){label("?"), .ink = about(solid(ROLE_FOCUS), view->moment->subject)};

    if (column == TRIAL_WORST) {
        const int64_t worst = strategy_worst(&view->game->strategy, &question);
        const Role role = shows_as_best(view, k) ? ROLE_GOOD : is_current ? ROLE_FOCUS : ROLE_PLAIN;
        return (MatrixCell){label("%" PRId64 "+%" PRId64 "=%" PRId64, question.price,
                                  worst - question.price, worst),
                            .ink = {role, is_current, .subject = view->moment->subject}};
    }
    const Position part = question.parts[column];
    return (MatrixCell){
        label("%s=%" PRId64, word_cell(view->table, part).text,
              strategy_cost(&view->game->strategy, part)),
        .ink = about(ink(is_current ? ROLE_SOURCE : ROLE_QUIET), cell_subject(view->table, part))};
}

static Label name_trial(const void *context, int row)
{
    const TableView *view = context;
    const int64_t k = view->cell.low + row;
    return label("%s≤ %" PRId64 "?", shows_as_best(view, k) ? "✓ " : "", k);
}

static Label name_outcome(const void *context, int column)
{
    static const char *const names[TRIAL_COLUMNS] = {N_("if yes"), N_("if no"), N_("worst case")};
    (void)context;
    return label("%s", _(names[column]));
}

static Matrix trials_matrix(const TableView *view)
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
        .label_width = number_width(view->table->columns) + 5,
        .focus = {TRIAL_WORST, (int)(shown - view->cell.low)},
        .marks_focus = view->question.count > 0,
    };
}

Part guess_trials_part(TableView view, const Figure *figure)
{
    const Label caption = label(_("First questions for %s"), word_cell(view.table, view.cell).text);
    return (Part){PART_MATRIX, figure_text(figure, caption), .starts_line = true,
                  .matrix = trials_matrix(KEEP(figure, view))};
}
