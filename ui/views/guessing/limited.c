/* Guessing with a limit on noes: the tables M and F, and the tree that they give. */
#include "ui/views/guessing/parts.h"
#include "ui/widgets/big_text.h"

extern const View guess_view;

static void draw_m_or_f(Area area, TableView view, CellContent content)
{
    Matrix matrix = table_view_matrix(
        &view, content, content == SHOW_COST ? "M(h,n): questions needed" : "F(h,n): where to ask");
    if (matrix_least_size(&matrix).height > area.height) {
        matrix.title = NULL; /* a further row says more */
        matrix.corner = content == SHOW_COST ? "M" : "F";
    }
    matrix_draw(area, &matrix);
}

static void draw_limit(Area area, const GuessInput *input)
{
    const Label lines[] = {label("1 TO %" PRId64, input->n),
                           label("%" PRId64 " %s", input->noes, input->noes == 1 ? "NO" : "NOES")};
    const int length = max_int(text_width(area, lines[0].text), text_width(area, lines[1].text));
    const int scale = big_text_scale(area, length, (Size){area.width, area.height / 2 - 1}, 2);
    const int rows = big_text_size(length, scale).height + 1;
    Area middle = area_centred(area, (Size){area.width, 2 * rows});
    big_text_draw(cut_top(&middle, rows), lines[0].text, scale, ink(ROLE_SOURCE));
    big_text_draw(middle, lines[1].text, scale, ink(ROLE_SECOND));
}

/* At the end the tree has the whole width, under the one cell that it was made to achieve. */
static void draw_outcome(Area area, const Moment *moment)
{
    const Guess *game = moment->frame;
    const Position root = guess_opening(moment->input);
    const Label promise = label("%s = %s", word_cell(game->table, root).text,
                                count_questions(strategy_cost(&game->strategy, root)).text);
    const int tree_rows = 2 * game->strategy.depth + 1 + range_bar_rows(area);
    const Area head = cut_top(&area, area.height == tree_rows ? 0 : 1); /* it yields the last row */
    draw_tag(head, head.width / 2, 0, promise.text,
             about(solid(ROLE_SOURCE), cell_subject(game->table, root)));
    question_tree_draw(area, moment);
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    const TableView view = table_view_of(moment);
    if (!view.table) {
        guess_view.draw(area, moment, layout);
        return;
    }
    if (moment->kind == GUESS_DONE) {
        draw_outcome(area, moment);
        return;
    }
    const bool is_side_by_side = table_goes_on_top(area);
    Area tables = table_cut_place(&area, view.table);
    const Area first =
        is_side_by_side ? cut_left(&tables, tables.width / 2) : cut_top(&tables, tables.height / 2);
    tables = area_part(tables, 0, tables.height - first.height, first.width, first.height);
    draw_m_or_f(first, view, SHOW_COST);
    draw_m_or_f(tables, view, SHOW_CUT);

    if (moment->kind <= GUESS_BASE)
        draw_limit(area, moment->input);
    else if (is_filling(moment))
        table_draw_trials(area, view);
    else
        question_tree_draw(area, moment);
}

static const LegendEntry legend[] = {
    {"4", {ROLE_FOCUS, .is_solid = true}, "the cell or node at hand"},
    {"3", {ROLE_SOURCE, .is_solid = true}, "the cells that it comes from"},
    {"✓", {.role = ROLE_GOOD}, "the best first question so far"},
    {"5-8", {.role = ROLE_PENDING}, "a subtree still to be read"},
    {"≤ 5?", {.role = ROLE_PLAIN}, "at most 5? a no goes right"},
    {"━━━", {.role = ROLE_STRONG}, "the answers so far"},
    {"╌╌ ×·", {.role = ROLE_PRUNED}, "ruled out"},
    {"╳ 8✗", {.role = ROLE_BAD}, "a no too many, and its numbers"},
    {"█ ▓", {.role = ROLE_PLAIN}, "what a yes and a no leave"},
    {"★", {.role = ROLE_PLAIN}, "the secret, unseen by the asker"},
    {0},
};

const View guess_limited_view = {.draw = draw, .legend = legend};
