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
    CANDIDATE_ROWS = 5,
    MOST_PITCH = 6,
    ROWS_FOR_A_TREE = 28,
    BIG_ANSWER_ROWS = 3,
    ROWS_FOR_BIG_ANSWERS = 40,
};

typedef struct {
    int columns, rows; /* of numbers */
    int pitch, width;
    int answer_rows;
} CardShape;

/* A card that is too long ends in a gap and its last number. */
static void draw_card_numbers(Area area, const Moment *moment, int bit, CardShape shape)
{
    const Position card = split_by_bit(guess_opening(moment->input), bit).parts[ANSWER_YES];
    const int64_t size = position_size(card);
    const int places = (int)min_int64(size, (int64_t)shape.columns * shape.rows);
    const int left = (area.width - shape.columns * shape.pitch - 1) / 2;
    for (int i = 0; i < places; i++) {
        const int end = left + (i % shape.columns + 1) * shape.pitch;
        const int y = i / shape.columns;
        const int64_t number = position_number(card, i == places - 1 ? size - 1 : i);
        if (places < size && i == places - 2)
            draw_rune(area, end - 1, y, U'…', about(ink(ROLE_QUIET), bit_subject(bit)));
        else
            draw_right(area, end, y, label_number(number).text,
                       card_number_ink(moment, bit, number));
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
        const int scale = big_text_scale(area, 3, (Size){area.width, area.height}, 1);
        const char *large = is_yes ? "YES" : "NO";
        big_text_draw(area, is_open ? "?" : large, scale, about(ink(with.role), with.subject));
    }
    if (is_open && game->is_match) {
        draw_tag(sum, sum.width / 2 - 2, 0, "yes", about(with, answer_subject(ANSWER_YES)));
        draw_tag(sum, sum.width / 2 + 3, 0, "no", about(with, answer_subject(ANSWER_NO)));
        return;
    }
    Label answer = is_yes ? label("yes +%" PRId64, bit_value(bit)) : label("no +0");
    if (text_width(sum, answer.text) + 2 > sum.width)
        answer = label(is_yes ? "yes" : "no");
    draw_tag(sum, sum.width / 2, 0, is_open ? "on it?" : answer.text, with);
}

static void draw_card(Area area, const Moment *moment, int bit, CardShape shape)
{
    const bool is_asked = card_is_current(moment, bit);
    const Ink edge = about(ink(is_asked ? ROLE_FOCUS : ROLE_QUIET), bit_subject(bit));
    draw_answer(cut_bottom(&area, shape.answer_rows), moment, bit);
    draw_frame(area, (Pen){is_asked ? STROKE_HEAVY : STROKE_LIGHT, edge});
    draw_centred(area, area.width / 2, 0, label(" bit %d ", bit).text,
                 about(ink(is_asked ? ROLE_FOCUS : ROLE_STRONG), edge.subject));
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
        .answer_rows = area.height >= ROWS_FOR_BIG_ANSWERS ? BIG_ANSWER_ROWS + 1 : 1,
    };
    if (shape.columns * (pitch + 1) + 4 <= area.width / count)
        shape.pitch++;
    shape.width = max_int(LEAST_CARD_WIDTH, shape.columns * shape.pitch + 3);
    const int most = clamp_int(area.height - CANDIDATE_ROWS - CARD_TRIMMINGS, 1, MOST_CARD_ROWS);
    shape.rows = (int)min_int64(most, (longest + shape.columns - 1) / shape.columns);
    return shape;
}

/* Takes its rows from the top of `rest`. */
static void draw_cards(Area *rest, const Moment *moment)
{
    const Guess *game = moment->frame;
    const int count = game->strategy.depth;
    const CardShape shape = shape_cards(*rest, moment->input, count);
    const Area area = cut_top(rest, shape.rows + CARD_TRIMMINGS - 1 + shape.answer_rows);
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

/* The bits that are known, the highest first, with a ? for each of the others. */
static void draw_pattern(Area row, const Moment *moment)
{
    const Guess *game = moment->frame;
    const Position left = game->left;
    Text text = text_new(row.canvas->scratch);
    for (int bit = game->strategy.depth - 1; bit >= 0; bit--)
        text_add(&text, "%s",
                 !bit_is_known(left, bit)    ? "?"
                 : left.low & bit_value(bit) ? "1"
                                             : "0");
    const Label count = label("%s possible", label_grouped(position_size(left)).text);
    const int width = text_width(row, count.text) + (int)text.length + text_width(row, "   bits ");
    if (text.length > 0 && width <= row.width) {
        const int x = draw_text(row, (row.width - width) / 2, 0, count.text, ink(ROLE_PLAIN));
        draw_text(row, draw_text(row, x, 0, "   bits ", ink(ROLE_QUIET)), 0, text.chars,
                  ink(ROLE_STRONG));
    } else {
        draw_centred(row, row.width / 2, 0, count.text, ink(ROLE_PLAIN));
    }
}

/* All the numbers if they fit; else the lowest of those that the latest question was about. */
static void draw_candidates(Area area, const Moment *moment)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    draw_pattern(cut_top(&area, 1), moment);

    Position shown = guess_opening(input);
    int least = number_width(input->n) + 1;
    if (input->n > area.width / least) {
        shown = moment->kind >= GUESS_ANSWER ? game->asked_at : game->left;
        least++;
    }
    const int64_t size = position_size(shown);
    const int places = max_int(1, (int)min_int64(size, area.width / least));
    const int pitch = clamp_int(area.width / places, least, least + MOST_PITCH / 2);
    for (int i = 0; i < places; i++) {
        const int middle = (area.width - places * pitch) / 2 + i * pitch + pitch / 2;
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
        const int height = shape.rows + CARD_TRIMMINGS + CANDIDATE_ROWS;
        if (!has_tree)
            area = area_centred(area, (Size){area.width, height});
        draw_cards(&area, moment);
    }
    cut_top(&area, 1);
    draw_candidates(cut_top(&area, CANDIDATE_ROWS - 1), moment);
    if (has_tree)
        question_tree_draw(area, moment);
}

static const LegendEntry legend[] = {
    {"bit 2", {.role = ROLE_STRONG}, "a card: the numbers with bit 2"},
    {"┏━━┓", {.role = ROLE_FOCUS}, "the card that is asked about"},
    {"yes +4", {.role = ROLE_STRONG}, "its answer, and what that adds"},
    {"6 ▴", {.role = ROLE_FIRST}, "a candidate on that card"},
    {"↓ 5", {.role = ROLE_BAD}, "ruled out by this answer"},
    {"4", {.role = ROLE_PRUNED}, "ruled out before"},
    {"??10", {.role = ROLE_STRONG}, "the bits known so far"},
    {"★", {.role = ROLE_PLAIN}, "the secret, unseen by the asker"},
    {"…", {.role = ROLE_QUIET}, "more numbers than fit"},
    {0},
};

const View guess_bits_view = {.draw = draw, .legend = legend};
