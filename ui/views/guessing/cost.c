/* Guessing with a price on each question: the prices, the table C, and the tree that it gives. */
#include "ui/canvas/camera.h"
#include "ui/views/guessing/parts.h"

enum { PRICES_PERCENT = 36, LONGEST_PRICE_BAR = 40, PRICE_GAP = 2, TALL_FROM_ROWS = 24 };

static int64_t highest_price(const GuessInput *input)
{
    int64_t highest = 1;
    for (int64_t x = 1; x < input->n; x++)
        highest = max_int64(highest, input->prices[x - 1]);
    return highest;
}

/* Those of the questions that can tell nothing any more are grey. */
static Ink price_ink(const Moment *moment, int64_t x, Role role)
{
    const Guess *game = moment->frame;
    const bool tells = game->left.low <= x && x < game->left.high;
    return about(ink(tells ? role : ROLE_PRUNED),
                 game->is_match ? number_subject(x) : cut_subject(x));
}

static void draw_price_bars(Area area, const Moment *moment)
{
    const GuessInput *input = moment->input;
    const Position left = ((const Guess *)moment->frame)->left;
    const int64_t highest = highest_price(input);
    const int count = (int)input->n - 1;
    const int pitch = 2 * count <= area.height ? 2 : 1;
    const int start = text_width(area, label(_("at most %d?"), count).text) +
                      text_width(area, "  $ ") + number_width(highest);
    const int room = clamp_int(area.width - start - 2, 1, LONGEST_PRICE_BAR);
    const Area list = camera_scroll(area, (Size){start + room, (count - 1) * pitch + 1},
                                    (Point){0, (int)(left.low - 1) * pitch});
    for (int x = 1; x <= count; x++) {
        const int64_t price = input->prices[x - 1];
        const int y = (x - 1) * pitch;
        draw_run(list, 0, y, start - 1, ' ', price_ink(moment, x, ROLE_PLAIN));
        draw_text(list, 0, y, label(_("at most %d?"), x).text, price_ink(moment, x, ROLE_PLAIN));
        draw_right(list, start - 1, y, word_amount(input, price).text,
                   price_ink(moment, x, ROLE_STRONG));
        draw_run(list, start, y, (int)((price * room + highest - 1) / highest), U'█',
                 price_ink(moment, x, ROLE_SOURCE));
    }
    camera_mark_edges(area, list);
}

static Label word_price(int64_t x, int64_t price, bool is_short)
{
    return label(is_short ? "≤%" PRId64 "? $%" PRId64 : _("at most %" PRId64 "? $%" PRId64), x,
                 price);
}

/* The question whose price this step pays or tries, or 0. */
static int64_t priced_pivot(const TableView *view)
{
    const int kind = view->moment->kind;
    if (kind == GUESS_READ || kind == GUESS_ASK)
        return split_pivot(&view->game->question);
    return kind <= GUESS_SET && view->question.count > 0 ? split_pivot(&view->question) : 0;
}

static void draw_price_row(Area row, const TableView *view)
{
    const GuessInput *input = view->moment->input;
    const int count = (int)input->n - 1;
    const int margin = text_width(row, _("Prices:")) + PRICE_GAP;
    const int room = row.width - margin;
    const int64_t highest = highest_price(input);
    const bool is_short =
        count * (text_width(row, word_price(count, highest, false).text) + PRICE_GAP + 1) > room;
    const int pitch =
        text_width(row, word_price(count, highest, is_short).text) + PRICE_GAP + !is_short;
    const int shown = clamp_int(room / pitch, 1, count);
    const int64_t pivot = priced_pivot(view);
    const int first = (int)camera_page((Reel){count, shown},
                                       min_int64(count, pivot > 0 ? pivot : view->cell.low) - 1);

    row = area_centred(row, (Size){margin + shown * pitch, 1});
    draw_text(row, 0, 0, _("Prices:"), ink(ROLE_STRONG));
    for (int i = 0; i < shown; i++) {
        const int x = first + i + 1;
        Ink with = price_ink(view->moment, x, x == pivot ? ROLE_SOURCE : ROLE_PLAIN);
        with.is_solid = x == pivot;
        draw_tag(row, margin + i * pitch + (pitch - PRICE_GAP) / 2, 0,
                 word_price(x, input->prices[x - 1], is_short).text, with);
    }
    if (first > 0)
        draw_text(row, margin - 2, 0, "◂", ink(ROLE_QUIET));
    if (first + shown < count)
        draw_text(row, row.width - 1, 0, "▸", ink(ROLE_QUIET));
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    if (((const Guess *)moment->frame)->is_match) {
        draw_price_bars(cut_left(&area, area.width * PRICES_PERCENT / 100), moment);
        question_tree_draw(area, moment);
        return;
    }
    const TableView view = table_view_of(moment);
    const Area prices = cut_top(&area, area.height >= TALL_FROM_ROWS ? 3 : 1);
    tables_draw(&area, view);
    if (moment->kind <= GUESS_BASE) {
        draw_price_bars(area, moment);
        return;
    }
    draw_price_row(prices, &view);
    if (is_filling(moment))
        trial_draw(area, view);
    else
        question_tree_draw(area, moment);
}

static const LegendEntry legend[] = {
    {"≤3? $6", {.role = ROLE_PLAIN}, N_("\"at most 3?\" costs $6")},
    {"4", {ROLE_FOCUS, .is_solid = true}, N_("the current cell or question")},
    {"3", {ROLE_SOURCE, .is_solid = true}, N_("the cells that it comes from")},
    {"5-8", {.role = ROLE_PENDING}, N_("a range with no question yet")},
    {"3", {ROLE_FIRST, .is_solid = true}, N_("a number that a yes keeps")},
    {"8", {ROLE_SECOND, .is_solid = true}, N_("a number that a no keeps")},
    {"━━━", {.role = ROLE_STRONG}, N_("the answers so far")},
    {"╌╌ 7", {.role = ROLE_PRUNED}, N_("not possible any more")},
    {"★", {.role = ROLE_PLAIN}, N_("the secret; we cannot see it")},
    {0},
};

const View guess_cost_view = {.draw = draw, .legend = legend};
