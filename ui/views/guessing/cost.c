/* Guessing with a price on each question: the prices, the table C, and the tree that it gives. */
#include "ui/canvas/camera.h"
#include "ui/views/guessing/parts.h"

enum { PRICES_PERCENT = 36, LONGEST_PRICE_BAR = 40 };

/* Where a cell has no room for both, it shows its x while the tree is read, and else its cost. */
static void draw_c(Area area, TableView view)
{
    Matrix matrix = table_view_matrix(&view, SHOW_BOTH, "C(i,j) @ its best x");
    if (matrix_least_size(&matrix).width > area.width)
        matrix = view.moment->kind == GUESS_READ
                     ? table_view_matrix(&view, SHOW_CUT, "the best x of C(i,j)")
                     : table_view_matrix(&view, SHOW_COST, "C(i,j): the least cost");
    matrix_draw(area, &matrix);
}

/* Those of the questions that can tell nothing any more are greyed out. */
static void draw_prices(Area area, const Moment *moment)
{
    const GuessInput *input = moment->input;
    const Position left = ((const Guess *)moment->frame)->left;
    int64_t dearest = 1;
    for (int64_t x = 1; x < input->n; x++)
        dearest = max_int64(dearest, input->prices[x - 1]);
    const int count = (int)input->n - 1;
    const int pitch = 2 * count <= area.height ? 2 : 1;
    const int start =
        text_width(area, "at most ?  $ ") + number_width(count) + number_width(dearest);
    const int room = clamp_int(area.width - start - 2, 1, LONGEST_PRICE_BAR);
    const Area list = camera_scroll(area, (Size){start + room, (count - 1) * pitch + 1},
                                    (Point){0, (int)(left.low - 1) * pitch});
    for (int x = 1; x <= count; x++) {
        const int64_t price = input->prices[x - 1];
        const Split question = split_at(input->prices, guess_opening(input), x);
        const Subject subject = ((const Guess *)moment->frame)->is_match
                                    ? number_subject(x)
                                    : question_subject(&question);
        const bool tells = left.low <= x && x < left.high;
        const int y = (x - 1) * pitch;
        draw_text(list, 0, y, word_question(&question).text,
                  about(ink(tells ? ROLE_PLAIN : ROLE_PRUNED), subject));
        draw_right(list, start - 1, y, label("$%" PRId64, price).text,
                   about(ink(tells ? ROLE_STRONG : ROLE_PRUNED), subject));
        draw_run(list, start, y, (int)((price * room + dearest - 1) / dearest), U'█',
                 about(ink(tells ? ROLE_SOURCE : ROLE_PRUNED), subject));
    }
    camera_mark_edges(area, list);
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    if (((const Guess *)moment->frame)->is_match) {
        draw_prices(cut_left(&area, area.width * PRICES_PERCENT / 100), moment);
        question_tree_draw(area, moment);
        return;
    }
    const TableView view = table_view_of(moment);
    draw_c(table_cut_place(&area, view.table), view);
    if (moment->kind <= GUESS_BASE)
        draw_prices(area, moment);
    else if (is_filling(moment))
        table_draw_trials(area, view);
    else
        question_tree_draw(area, moment);
}

static const LegendEntry legend[] = {
    {"9@3", {.role = ROLE_PLAIN}, "$9 at worst, asking 3 first"},
    {"4", {ROLE_FOCUS, .is_solid = true}, "the cell or node at hand"},
    {"3", {ROLE_SOURCE, .is_solid = true}, "the cells that it comes from"},
    {"✓", {.role = ROLE_GOOD}, "the best first question so far"},
    {"4-6", {.role = ROLE_PENDING}, "a subtree still to be read"},
    {"≤3 $6", {.role = ROLE_PLAIN}, "at most 3? for $6; yes is left"},
    {"━━━", {.role = ROLE_STRONG}, "the answers so far"},
    {"╌╌ ×·", {.role = ROLE_PRUNED}, "ruled out"},
    {"█ ▓", {.role = ROLE_PLAIN}, "what a yes and a no leave"},
    {"★", {.role = ROLE_PLAIN}, "the secret, unseen by the asker"},
    {0},
};

const View guess_cost_view = {.draw = draw, .legend = legend};
