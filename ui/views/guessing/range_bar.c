/* The numbers of a guessing game as a bar, with bands of it marked and captioned. */
#include "lessons/guessing/play/play.h"
#include "ui/views/guessing/parts.h"

enum {
    CAPTION_ROWS = 2,
    CAPTION_GAP = 3,
    LONE_CELL = 8,
    THICK_BAR_ROWS = 36, /* an area this high has room for a bar of three rows */
};

typedef struct {
    Position numbers;
    Rune fill;
    Role role;
    bool is_possible;
    Label captions[CAPTION_ROWS];
} Band;

typedef struct {
    Position shown;
    const int *columns;      /* optional: where each number stands; else the bar is to scale */
    Band bands[MAX_ANSWERS]; /* from the left; what lies outside them is ruled out */
    int count;
    int64_t starred; /* a number to mark, or 0 */
    int pieces; /* of the first band: to scale, the end of each has a column of its own subject */
} RangeBar;

static const Band ruled_out = {.fill = U'·', .role = ROLE_PRUNED};

/* The first column of a number; the one after the last number gives the end of the bar. */
static int left_edge(Area area, const RangeBar *bar, int64_t number)
{
    const int64_t count = position_size(bar->shown);
    const int64_t index = number - bar->shown.low;
    const int *x = bar->columns;
    if (!x)
        return (int)((double)index * area.width / (double)count + 0.5);
    if (count == 1)
        return x[0] + (index == 0 ? -LONE_CELL : LONE_CELL) / 2 + 1;
    if (index == 0)
        return max_int(0, x[0] - (x[1] - x[0] - 1) / 2);
    if (index == count)
        return min_int(area.width + 1, x[count - 1] + (x[count - 1] - x[count - 2] + 3) / 2);
    return (x[index - 1] + x[index]) / 2 + 1;
}

static const Band *band_of(const RangeBar *bar, int64_t number)
{
    for (int i = 0; i < bar->count; i++)
        if (position_holds(bar->bands[i].numbers, number))
            return &bar->bands[i];
    return &ruled_out;
}

static void fill_columns(Area area, int from, int to, Rune fill, Ink with)
{
    area_fill(area_part(area, from, 0, max_int(1, to - from), area.height), fill, with);
}

/* A cell for each number, with the number in it if it has room. */
static void draw_cells(Area area, const RangeBar *bar)
{
    const int digits = number_width(bar->shown.high);
    const bool is_numbered = bar->columns || position_size(bar->shown) * (digits + 2) <= area.width;
    for (int64_t number = bar->shown.low; number <= bar->shown.high; number++) {
        const Band *band = band_of(bar, number);
        const int from = left_edge(area, bar, number);
        const int to = left_edge(area, bar, number + 1) - 1;
        const int middle = bar->columns ? bar->columns[number - bar->shown.low] : (from + to) / 2;
        Ink with = about(ink(band->role), number_subject(number));
        fill_columns(area, from, to, band->fill, with);

        const Label text = label("%s%s", is_numbered ? label_number(number).text : "",
                                 number == bar->starred ? "★" : "");
        const int width = text_width(area, text.text);
        const int x = clamp_int(middle - width / 2, from, to - width);
        const Area row = area_part(area, from, (area.height - 1) / 2, max_int(width, to - from), 1);
        with.is_solid = band->is_possible;
        if (width > 0 && !band->is_possible && row.width >= width + 4)
            draw_run(row, x - from - 1, 0, width + 2, ' ', with);
        draw_text(row, x - from, 0, text.text, with);
    }
}

static void draw_to_scale(Area area, const RangeBar *bar)
{
    area_fill(area, ruled_out.fill, ink(ruled_out.role));
    for (int i = 0; i < bar->count; i++) {
        const Band *band = &bar->bands[i];
        fill_columns(area, left_edge(area, bar, band->numbers.low),
                     left_edge(area, bar, band->numbers.high + 1), band->fill, ink(band->role));
    }
    for (int i = 1; i <= bar->pieces; i++) {
        const int64_t number = piece_end(bar->bands[0].numbers, i, bar->pieces);
        const int end = left_edge(area, bar, number + 1);
        fill_columns(area, max_int(0, end - 1), end, bar->bands[0].fill,
                     about(ink(bar->bands[0].role), number_subject(number)));
    }
    if (position_holds(bar->shown, bar->starred)) {
        const Band *band = band_of(bar, bar->starred);
        const int last = left_edge(area, bar, band->numbers.high + 1) - 1;
        draw_rune(area, min_int(left_edge(area, bar, bar->starred), last), (area.height - 1) / 2,
                  U'★', about(solid(band->role), number_subject(bar->starred)));
    }
}

/* Each under its band, but pushed aside to keep clear of the others. */
static void draw_captions(Area area, const RangeBar *bar, int row)
{
    int needed = -CAPTION_GAP;
    for (int i = 0; i < bar->count; i++)
        needed += text_width(area, bar->bands[i].captions[row].text) + CAPTION_GAP;
    const Position all = {.low = bar->bands[0].numbers.low,
                          .high = bar->bands[bar->count - 1].numbers.high};
    const int middle = (left_edge(area, bar, all.low) + left_edge(area, bar, all.high + 1)) / 2;

    const int packed = clamp_int(middle - needed / 2, 0, area.width - needed);
    int free_from = 0;
    for (int i = 0; i < bar->count; i++) {
        const Band *band = &bar->bands[i];
        const int width = text_width(area, band->captions[row].text);
        const int centred = (left_edge(area, bar, band->numbers.low) +
                             left_edge(area, bar, band->numbers.high + 1) - width) /
                            2;
        const int wanted = i == 0 ? min_int(centred, packed) : centred;
        const int x = clamp_int(wanted, free_from, area.width - needed);
        draw_fitted(area, x, row, band->captions[row].text, ink(band->role));
        free_from = x + width + CAPTION_GAP;
        needed -= width + CAPTION_GAP;
    }
}

int range_bar_rows(Area area)
{
    return CAPTION_ROWS + (area.height >= THICK_BAR_ROWS ? 3 : 1);
}

static Label word_size(Position range)
{
    if (position_size(range) == 1)
        return label("only %" PRId64, range.low);
    return label("%s numbers", label_grouped(position_size(range)).text);
}

static Band band_of_answer(const Moment *moment, int answer)
{
    static const Rune fills[MAX_ANSWERS] = {U'█', U'▓', U'▒'};
    const Guess *game = moment->frame;
    const Position part = game->question.parts[answer];
    const char *name = word_answer(game->question.form, answer);
    const bool is_answered = moment->kind >= GUESS_ANSWER;
    if (is_answered && answer != game->reply.answer)
        return (Band){part, U'×', ROLE_PRUNED, .captions = {label("ruled out")}};
    Band band = {part, fills[answer], answer_role(answer), .is_possible = true};
    band.captions[0] = label(is_answered ? "%s: still possible" : "if %s", name);
    band.captions[1] = moment->kind == GUESS_WEIGH
                           ? word_cost(moment->input, game->reply.costs[answer])
                           : word_size(part);
    return band;
}

static RangeBar plan_bar(const Moment *moment)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    const Position left = game->left;
    const bool is_done = moment->kind == GUESS_DONE;
    const Role role = left.noes < 0 ? ROLE_BAD : is_done ? ROLE_GOOD : ROLE_STRONG;
    RangeBar bar = {guess_opening(input), .starred = game->is_match ? NO_SECRET : input->secret};
    if (game->is_match && moment->kind != GUESS_ASK) {
        const Label caption = label(is_done ? "the number" : "still possible");
        bar.bands[bar.count++] = (Band){left, U'█', role, true, {caption, word_size(left)}};
        bar.pieces = (int)min_int64(position_size(left), MOST_PIECES);
    } else if (moment->kind == GUESS_START || moment->kind == GUESS_PLAY || game->is_posed) {
        const Label range = label("possible: %" PRId64 " to %" PRId64, left.low, left.high);
        bar.bands[bar.count++] = (Band){left, U'█', ROLE_STRONG, true, {range, word_size(left)}};
    } else if (is_done) {
        const Label number = label("the number is %" PRId64, left.low);
        bar.bands[bar.count++] = (Band){left, U'█', role, true, {number}};
    } else {
        for (int answer = 0; answer < game->question.count; answer++)
            if (position_size(game->question.parts[answer]) > 0)
                bar.bands[bar.count++] = band_of_answer(moment, answer);
    }
    return bar;
}

void range_bar_draw_with_tree(Area area, const Moment *moment, const Tree *tree, Position zoomed)
{
    if (((const GuessInput *)moment->input)->form == FORM_BIT) {
        tree_draw(area, tree);
        return;
    }
    Area foot = cut_bottom(&area, range_bar_rows(area));
    RangeBar bar = plan_bar(moment);
    if (!((const Guess *)moment->frame)->is_match && tree_fits(area, tree)) {
        bar.columns = tree_leaf_columns(area, tree);
    } else {
        const Area scale = cut_bottom(&area, 1);
        const char *note = position_equals(zoomed, bar.shown) ? "all the numbers" : "zoomed in";
        bar.shown = zoomed;
        draw_text(scale, 0, 0, label_number(zoomed.low).text, ink(ROLE_QUIET));
        draw_right(scale, scale.width, 0, label_number(zoomed.high).text, ink(ROLE_QUIET));
        draw_centred(scale, scale.width / 2, 0, note, ink(ROLE_QUIET));
    }
    tree_draw(area, tree);

    const Area captions = cut_bottom(&foot, CAPTION_ROWS);
    if (bar.columns || position_size(bar.shown) <= foot.width / 2)
        draw_cells(foot, &bar);
    else
        draw_to_scale(foot, &bar);
    for (int row = 0; row < CAPTION_ROWS; row++)
        draw_captions(captions, &bar, row);
}
