/* Guessing with a limit on noes: the tables M and F, and the tree that they give. */
#include "ui/views/guessing/parts.h"
#include "ui/widgets/big_text.h"

extern const View guess_view;

enum { BAR_ROWS = 3, MOST_LIMIT_SCALE = 2 };

static void draw_limit(Area area, const GuessInput *input)
{
    /* TRANSLATORS: in large type, if it has only the capitals A to Z. */
    const Label large =
        label(PLURAL("%" PRId64 " NO", "%" PRId64 " NOES", input->noes), input->noes);
    const int length = text_width(area, large.text);
    const int scale = big_text_scale(area, length, (Size){area.width, area.height - BAR_ROWS - 2},
                                     scale_for_words(large.text, MOST_LIMIT_SCALE));
    const int rows = big_text_size(length, scale).height;
    const Position all = guess_opening(input);
    const NumberBar bar = {all, .bands = {band_of_possible(all)}, .count = 1};

    area = area_centred(area, (Size){area.width, 1 + rows + 1 + BAR_ROWS});
    const Area heading = cut_top(&area, 1);
    draw_centred(heading, heading.width / 2, 0, _("the limit"), ink(ROLE_QUIET));
    big_text_draw(cut_top(&area, rows), large.text, scale, ink(ROLE_SECOND));
    number_bar_draw(cut_bottom(&area, BAR_ROWS), &bar, 1);
}

/* At the end the tree has the whole width, under the one cell that it was made to achieve. */
static void draw_outcome(Area area, const Moment *moment)
{
    const Guess *game = moment->frame;
    const Position root = guess_opening(moment->input);
    const int64_t worst = strategy_cost(&game->strategy, root);
    const Label promise = label(PLURAL("table M: %" PRId64 " question in the worst case",
                                       "table M: %" PRId64 " questions in the worst case", worst),
                                worst);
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
    tables_draw(&area, view);
    if (moment->kind <= GUESS_BASE)
        draw_limit(area, moment->input);
    else if (is_filling(moment))
        trial_draw(area, view);
    else
        question_tree_draw(area, moment);
}

static const LegendEntry legend[] = {
    {"≤ 5?", {.role = ROLE_PLAIN}, N_("at most 5? yes goes left")},
    {"4", {ROLE_FOCUS, .is_solid = true}, N_("the current cell or question")},
    {"3", {ROLE_SOURCE, .is_solid = true}, N_("the cells that it comes from")},
    {"5-8", {.role = ROLE_PENDING}, N_("a range with no question yet")},
    {"3", {ROLE_FIRST, .is_solid = true}, N_("a number that a yes keeps")},
    {"8", {ROLE_SECOND, .is_solid = true}, N_("a number that a no keeps")},
    {"━━━", {.role = ROLE_STRONG}, N_("the answers so far")},
    {"╌╌ 7", {.role = ROLE_PRUNED}, N_("not possible any more")},
    {"╳ 8✗", {.role = ROLE_BAD}, N_("a no too many, and its numbers")},
    {"★", {.role = ROLE_PLAIN}, N_("the secret; we cannot see it")},
    {0},
};

const View guess_limited_view = {.draw = draw, .legend = legend};
