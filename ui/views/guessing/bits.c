/*
 * A card for each question, and under them the candidates, which drop out of their row as they
 * are ruled out. A large area has the tree too, in which each level asks one question.
 */
#include "ui/canvas/camera.h"
#include "ui/views/guessing/parts.h"
#include "ui/widgets/big_text.h"

enum {
    LEAST_CARD_WIDTH = 11,
    CARD_COLUMNS = 4,   /* of numbers, where there is room */
    MOST_CARD_ROWS = 8, /* of numbers */
    CARD_TRIMMINGS = 3, /* the frame, and the answer under it */
    CANDIDATE_ROWS = 6,
    MOST_PITCH = 6,
    ROWS_FOR_A_TREE = 28,
    BIG_ANSWER_ROWS = 3,
    ROWS_FOR_BIG_CARDS = 36,
};

typedef struct {
    int columns, rows; /* of numbers */
    int pitch, width;
    int answer_rows;
    int air; /* the empty rows above each row of numbers, and under the last: 0 or 1 */
} CardShape;

static int card_height(CardShape shape)
{
    return shape.rows + (shape.rows + 1) * shape.air + CARD_TRIMMINGS - 1 + shape.answer_rows;
}

/* While the user has a card to choose, all of its face is about the card. */
static bool is_on_offer(const Moment *moment, int bit)
{
    const Guess *game = moment->frame;
    return game->is_match && moment->kind != GUESS_ASK && position_size(game->left) > 1 &&
           !bit_is_known(game->left, bit);
}

/* A card that is too long ends in a gap and its last number. */
static void draw_card_numbers(Area area, const Moment *moment, int bit, CardShape shape)
{
    const Position card = split_by_bit(guess_opening(moment->input), bit).parts[ANSWER_YES];
    const int64_t size = position_size(card);
    const int places = (int)min_int64(size, (int64_t)shape.columns * shape.rows);
    const int left = (area.width - shape.columns * shape.pitch - 1) / 2;
    if (is_on_offer(moment, bit))
        area_fill(area, ' ', about(ink(ROLE_PLAIN), bit_subject(bit)));
    for (int i = 0; i < places; i++) {
        const int end = left + (i % shape.columns + 1) * shape.pitch;
        const int y = shape.air + i / shape.columns * (1 + shape.air);
        const int64_t number = position_number(card, i == places - 1 ? size - 1 : i);
        Ink with = card_number_ink(moment, bit, number);
        if (is_on_offer(moment, bit))
            with.subject = bit_subject(bit);
        if (places < size && i == places - 2)
            draw_rune(area, end - 1, y, U'…', about(ink(ROLE_QUIET), bit_subject(bit)));
        else
            draw_right(area, end, y, label_number(number).text, with);
    }
}

static void draw_answer(Area area, const Moment *moment, int bit)
{
    const Guess *game = moment->frame;
    const bool is_open = !bit_is_known(game->left, bit);
    const bool is_yes = bits_sum(game->left) & bit_value(bit);
    const Ink with = card_answer_ink(moment, bit);
    if (is_open && !card_is_current(moment, bit))
        return;

    const Area sum = cut_bottom(&area, 1);
    if (area.height > 0) {
        const int scale =
            big_text_scale(area, WIDEST(_("YES"), _("NO")), (Size){area.width, area.height},
                           scale_for_words(_("YES"), scale_for_words(_("NO"), 1)));
        const char *large = is_yes ? _("YES") : _("NO");
        big_text_draw(area, is_open ? "?" : large, scale, about(ink(with.role), with.subject));
    }
    if (is_open && game->is_match) {
        draw_tag(sum, sum.width / 2 - 1 - text_columns(_("yes")) / 2, 0, _("yes"),
                 about(with, answer_subject(ANSWER_YES)));
        draw_tag(sum, sum.width / 2 + 2 + text_columns(_("no")) / 2, 0, _("no"),
                 about(with, answer_subject(ANSWER_NO)));
        return;
    }
    Label answer =
        is_yes ? label(_("yes: add %" PRId64), bit_value(bit)) : label("%s", _("no: add 0"));
    if (text_width(sum, answer.text) + 2 > sum.width)
        answer = label("%s", is_yes ? _("yes") : _("no"));
    draw_tag(sum, sum.width / 2, 0, is_open ? _("on it?") : answer.text, with);
}

static void draw_card(Area area, const Moment *moment, int bit, CardShape shape)
{
    const bool is_asked = card_is_current(moment, bit);
    const Ink edge = about(ink(is_asked ? ROLE_FOCUS : ROLE_QUIET), bit_subject(bit));
    draw_answer(cut_bottom(&area, shape.answer_rows), moment, bit);
    draw_frame(area, (Pen){is_asked ? STROKE_HEAVY : STROKE_LIGHT, edge});
    draw_centred(area, area.width / 2, 0, label(" %s ", label(_("bit %d"), bit).text).text,
                 about(ink(is_asked ? ROLE_FOCUS : ROLE_STRONG), edge.subject));
    const Label worth = label(" %s ", label(_("worth %" PRId64), bit_value(bit)).text);
    if (text_width(area, worth.text) + 2 <= area.width)
        draw_centred(area, area.width / 2, area.height - 1, worth.text, edge);
    draw_card_numbers(area_inset(area, 1, 1), moment, bit, shape);
}

static CardShape shape_cards(Area area, const GuessInput *input, int count)
{
    const int pitch = number_width(input->n) + 1;
    const int64_t longest = (input->n + 1) / 2;
    const int fitting = (area.width / count - 3) / pitch;
    CardShape shape = {
        .columns =
            clamp_int(fitting, max_int(1, (LEAST_CARD_WIDTH - 3) / pitch),
                      longest > CARD_COLUMNS * MOST_CARD_ROWS ? 2 * CARD_COLUMNS : CARD_COLUMNS),
        .pitch = pitch,
        .answer_rows = area.height >= ROWS_FOR_BIG_CARDS ? BIG_ANSWER_ROWS + 1 : 1,
    };
    if (shape.columns * (pitch + 1) + 4 <= area.width / count)
        shape.pitch++;
    shape.width = max_int(LEAST_CARD_WIDTH, shape.columns * shape.pitch + 3);
    const int most = clamp_int(area.height - CANDIDATE_ROWS - CARD_TRIMMINGS, 1, MOST_CARD_ROWS);
    shape.rows = (int)min_int64(most, (longest + shape.columns - 1) / shape.columns);
    shape.air = area.height >= ROWS_FOR_BIG_CARDS && shape.rows <= MOST_CARD_ROWS / 2;
    return shape;
}

/* Takes its rows from the top of `rest`. */
static void draw_cards(Area *rest, const Moment *moment)
{
    const Guess *game = moment->frame;
    const int count = game->strategy.depth;
    const CardShape shape = shape_cards(*rest, moment->input, count);
    const Area area = cut_top(rest, card_height(shape));
    const int pitch = clamp_int(area.width / count, shape.width, shape.width + MOST_PITCH);
    const int shown = count * pitch <= area.width ? count : max_int(1, (area.width - 2) / pitch);
    const int first =
        (int)camera_follow(area, AXIS_X, (Reel){count, shown}, game->question.terms[0]);
    const int left = (area.width - shown * pitch + pitch - shape.width) / 2;
    for (int i = 0; i < shown; i++)
        draw_card(area_part(area, left + i * pitch, 0, shape.width, area.height), moment, first + i,
                  shape);
    if (first > 0)
        draw_rune(area, 0, 1 + shape.rows / 2, U'◀', ink(ROLE_ACCENT));
    if (first + shown < count)
        draw_rune(area, area.width - 1, 1 + shape.rows / 2, U'▶', ink(ROLE_ACCENT));
}

/* In the first row while it is possible, in the second as it falls, and then in the third. */
static void draw_candidate(Area area, int middle, const Moment *moment, int64_t number)
{
    const Guess *game = moment->frame;
    const Label text = label("%s%" PRId64, shows_as_secret(moment, number) ? "★" : "", number);
    const Subject subject = number_subject(number);
    if (position_holds(game->left, number)) {
        Ink with = moment->kind == GUESS_DONE ? solid(ROLE_GOOD) : ink(ROLE_STRONG);
        const bool is_on_card =
            moment->kind == GUESS_ASK && position_holds(game->question.parts[ANSWER_YES], number);
        if (is_on_card) {
            with = ink(ROLE_FIRST);
            draw_rune(area, middle, 1, U'▴', about(with, subject));
        }
        draw_tag(area, middle, 0, text.text, about(with, subject));
    } else if (moment->kind >= GUESS_ANSWER && position_holds(game->asked_at, number)) {
        draw_rune(area, middle, 0, U'↓', about(ink(ROLE_BAD), subject));
        draw_centred(area, middle, 1, text.text, about(ink(ROLE_BAD), subject));
    } else {
        draw_centred(area, middle, 2, text.text, about(ink(ROLE_PRUNED), subject));
    }
}

/* The sum, and the bits that are known, the highest first, with a ? for each of the others. */
static void draw_pattern(Area row, const Moment *moment)
{
    const Guess *game = moment->frame;
    const Position left = game->left;
    Text bits = text_new(row.canvas->scratch);
    for (int bit = game->strategy.depth - 1; bit >= 0; bit--)
        text_add(&bits, "%s",
                 !bit_is_known(left, bit)    ? "?"
                 : left.low & bit_value(bit) ? "1"
                                             : "0");
    Label line =
        label(_("sum so far: %" PRId64 "    the number in binary: %s"), bits_sum(left), bits.chars);
    if (bits.length == 0 || text_width(row, line.text) > row.width)
        line = label(_("sum so far: %" PRId64), bits_sum(left));
    draw_centred(row, row.width / 2, 0, line.text, ink(ROLE_STRONG));
}

/* A row that is empty has no name. */
static void name_rows(Area area, const Moment *moment, bool shows_all)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    const bool is_answer = moment->kind >= GUESS_ANSWER;
    const int64_t before = position_size(is_answer ? game->asked_at : game->left);
    draw_text(area, 0, 0, _("possible"), ink(ROLE_STRONG));
    if (moment->kind == GUESS_ASK)
        draw_text(area, 0, 1, _("on this card"), ink(ROLE_FIRST));
    if (before > position_size(game->left))
        draw_text(area, 0, 1, _("removed now"), ink(ROLE_BAD));
    if (shows_all && before < input->n)
        draw_text(area, 0, 2, _("removed before"), ink(ROLE_QUIET));
}

/* All the numbers if they fit; else the lowest of those that the latest question was about. */
static void draw_candidates(Area area, const Moment *moment)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    draw_pattern(cut_top(&area, 1), moment);
    cut_top(&area, 1);
    const Area names = cut_left(
        &area, 1 + WIDEST(_("possible"), _("on this card"), _("removed now"), _("removed before")));

    Position shown = guess_opening(input);
    int least = number_width(input->n) + 1;
    if (input->n > area.width / least) {
        shown = moment->kind >= GUESS_ANSWER ? game->asked_at : game->left;
        least++;
    }
    const int64_t size = position_size(shown);
    name_rows(names, moment, size == input->n);
    const int places = max_int(1, (int)min_int64(size, area.width / least));
    const int pitch = clamp_int(area.width / places, least, least + MOST_PITCH / 2);
    for (int i = 0; i < places; i++) {
        const int middle = i * pitch + pitch / 2;
        if (places < size && i == places - 1)
            draw_centred(area, middle, 0, "…", ink(ROLE_QUIET));
        else
            draw_candidate(area, middle, moment, position_number(shown, i));
    }
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    const GuessInput *input = moment->input;
    const bool has_tree = area.height >= ROWS_FOR_A_TREE;
    if (input->n > 1) {
        const CardShape shape =
            shape_cards(area, input, ((const Guess *)moment->frame)->strategy.depth);
        const int height = card_height(shape) + CANDIDATE_ROWS;
        if (has_tree)
            cut_top(&area, 1);
        else
            area = area_centred(area, (Size){area.width, height});
        draw_cards(&area, moment);
    }
    cut_top(&area, 1);
    draw_candidates(cut_top(&area, CANDIDATE_ROWS - 1), moment);
    if (has_tree)
        question_tree_draw(area, moment);
}

static const LegendEntry legend[] = {
    {N_("bit 2"), {.role = ROLE_STRONG}, N_("the numbers whose bit 2 is 1")},
    {"┏━━┓", {.role = ROLE_FOCUS}, N_("the card that we ask about")},
    {"6 ▴", {.role = ROLE_FIRST}, N_("a possible number on that card")},
    {"↓ 5", {.role = ROLE_BAD}, N_("removed by this answer")},
    {"4", {.role = ROLE_PRUNED}, N_("removed before")},
    {"??10", {.role = ROLE_STRONG}, N_("the bits known so far")},
    {"★", {.role = ROLE_PLAIN}, N_("the secret; we cannot see it")},
    {"…", {.role = ROLE_QUIET}, N_("more numbers, not shown")},
    {0},
};

const View guess_bits_view = {.draw = draw, .legend = legend};
