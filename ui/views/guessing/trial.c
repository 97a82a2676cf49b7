/* The search for a cell's best first question: how one splits the numbers, and what each costs. */
#include "ui/canvas/camera.h"
#include "ui/views/guessing/parts.h"
#include "ui/widgets/big_text.h"

enum {
    PLAIN_ROWS = 11, /* without the bar's tiles and its second note */
    LIST_ROWS = 3,
    LARGE_FROM_ROWS = 21,
    LARGE_ROWS = 3, /* of the tiles, and of the sum in large type */
    WIDEST_PITCH = 8,
};

static Label word_heading(const TableView *view)
{
    if (view->table->prices)
        return label(_("Plan for the numbers %" PRId64 " to %" PRId64), view->cell.low,
                     view->cell.high);
    const int64_t size = position_size(view->cell);
    return label(
        "%s (%s)",
        label(PLURAL("Plan for %" PRId64 " number", "Plan for %" PRId64 " numbers", size), size)
            .text,
        word_noes_left(view->cell.noes).text);
}

static NumberBar plan_bar(Area area, const TableView *view)
{
    const GuessInput *input = view->moment->input;
    const Position all = guess_opening(input);
    NumberBar bar = {.shown = number_bar_has_tiles(area, all) ? all : view->cell};
    if (view->question.count == 0)
        bar.bands[bar.count++] = band_of_possible(view->cell);
    for (int answer = 0; answer < view->question.count; answer++) {
        Band band = band_if(&view->question, answer);
        const int64_t cost = strategy_cost(&view->game->strategy, band.numbers);
        if (!input->prices)
            band.notes[0] = word_noes_left(band.numbers.noes);
        if (!view->game->is_posed)
            band.notes[input->prices ? 0 : 1] = word_cost(input, cost);
        bar.bands[bar.count++] = band;
    }
    return bar;
}

/* It points at the place where it cuts the numbers. */
static void draw_question(Area area, const TableView *view, const NumberBar *bar)
{
    const Split *question = &view->question;
    const Label name = word_question(question);
    const Label text =
        view->table->prices ? label("%s $%" PRId64, name.text, question->price) : name;
    const int cut = number_bar_after(area, bar, split_pivot(question));
    const int half = text_width(area, text.text) / 2 + 2;
    draw_tag(area, clamp_int(cut, half, area.width - half), 0, text.text,
             about(solid(ROLE_FOCUS), question_subject(question)));
    draw_rune(area, cut, 1, U'▼', ink(ROLE_FOCUS));
}

static void draw_sum(Area area, const TableView *view)
{
    const GuessInput *input = view->moment->input;
    const Strategy *strategy = &view->game->strategy;
    const Split *question = &view->question;
    const int64_t worst = strategy_worst(strategy, question);
    const Label sum =
        label("%s + max(%s, %s) = %s", word_amount(input, question->price).text,
              word_amount(input, strategy_cost(strategy, question->parts[ANSWER_YES])).text,
              word_amount(input, strategy_cost(strategy, question->parts[ANSWER_NO])).text,
              word_amount(input, worst).text);
    const Label line = label(_("worst case: %s"), sum.text);
    const Area row = cut_top(&area, 1);
    draw_centred(row, row.width / 2, 0,
                 text_shortened(row, text_width(row, line.text) <= row.width ? line.text : sum.text,
                                row.width)
                     .text,
                 ink(ROLE_STRONG));

    const Label large =
        label("%" PRId64 "+%" PRId64 "=%" PRId64, question->price, worst - question->price, worst);
    const int scale =
        big_text_scale(area, text_columns(large.text), (Size){area.width, area.height}, 1);
    if (scale > 0)
        big_text_draw(area, large.text, scale, ink(ROLE_FOCUS));
}

static void draw_entry(Area area, int middle, const TableView *view, int64_t k)
{
    const Guess *game = view->game;
    const Split question = split_at(view->table->prices, view->cell, k);
    const bool is_current = view->question.count > 0 && k == split_pivot(&view->question);
    const bool is_best = k == game->trial.best_k && !game->is_posed;
    const Label worst =
        is_current && game->is_posed
            ? label("?")
            : word_amount(view->moment->input, strategy_worst(&game->strategy, &question));
    const Ink with = is_current ? solid(ROLE_FOCUS) : ink(is_best ? ROLE_GOOD : ROLE_PLAIN);
    draw_centred(area, middle, 0, label("≤%" PRId64 "?", k).text,
                 about(ink(is_current ? ROLE_FOCUS : ROLE_PLAIN), cut_subject(k)));
    if (k <= game->trial.k)
        draw_tag(area, middle, 1, worst.text, about(with, cut_subject(k)));
    else
        draw_centred(area, middle, 1, "·", about(ink(ROLE_QUIET), cut_subject(k)));
    if (is_best)
        draw_centred(area, middle, 2, _("best"), ink(ROLE_GOOD));
}

static void draw_list(Area area, const TableView *view)
{
    const GuessInput *input = view->moment->input;
    const char *const names[] = {_("question"), _("worst case")};
    const int margin = max_int(text_width(area, names[0]), text_width(area, names[1])) + 2;
    const int count = (int)position_size(view->cell) - 1;
    const int least = 1 + max_int(text_width(area, word_amount(input, cost_bound(input)).text),
                                  text_width(area, "≤?") + number_width(input->n - 1));
    const int room = area.width - margin - 1;
    const int pitch = clamp_int(room / (int)(input->n - 1), least, max_int(least, WIDEST_PITCH));
    const int shown = clamp_int(room / pitch, 1, count);
    const int64_t focus =
        view->question.count > 0 ? split_pivot(&view->question) - view->cell.low : 0;
    const int first = (int)camera_page((Reel){count, shown}, focus);

    area = area_centred(area, (Size){margin + shown * pitch + 1, LIST_ROWS});
    for (int row = 0; row < (int)COUNT_OF(names); row++)
        draw_text(area, 0, row, names[row], ink(ROLE_QUIET));
    for (int i = 0; i < shown; i++)
        draw_entry(area, margin + i * pitch + (pitch - 1) / 2, view, view->cell.low + first + i);
    if (first > 0)
        draw_text(area, margin - 2, 0, "◂", ink(ROLE_QUIET));
    if (first + shown < count)
        draw_text(area, area.width - 1, 0, "▸", ink(ROLE_QUIET));
}

void trial_draw(Area area, TableView view)
{
    const bool is_large = area.height >= LARGE_FROM_ROWS;
    const int notes = view.table->prices ? 1 : BAND_NOTES;
    const int tile_rows = is_large ? LARGE_ROWS : 1;
    const int extra_rows = is_large ? LARGE_ROWS + 2 : 0;
    area = area_centred(area, (Size){area.width, PLAIN_ROWS + tile_rows + notes - 1 + extra_rows});
    const NumberBar bar = plan_bar(area, &view);

    const Area heading = cut_top(&area, 1 + is_large);
    draw_centred(heading, heading.width / 2, 0,
                 text_shortened(area, word_heading(&view).text, area.width).text, ink(ROLE_STRONG));
    const Area pointer = cut_top(&area, 2);
    if (!number_bar_has_tiles(area, bar.shown))
        number_bar_draw_ends(area_part(pointer, 0, 1, pointer.width, 1), &bar);
    number_bar_draw(cut_top(&area, tile_rows + 1 + notes), &bar, notes);
    draw_list(cut_bottom(&area, LIST_ROWS), &view);
    if (view.question.count == 0)
        return;
    draw_question(pointer, &view, &bar);
    cut_top(&area, area.height > 2);
    if (!view.game->is_posed)
        draw_sum(area, &view);
}
