/* The numbers of a guessing game on paper, one by one or to scale; and the prices between them. */
#include "lessons/guessing/paper/paper.h"

enum { MOST_BOXES = 27 };
enum { LANE_SECRET, LANE_NUMBER, LANE_COUNT };

/* Numbers that share a fate. */
typedef struct {
    Position numbers;
    Ink ink;
    const char *name, *note;
} Band;

typedef struct {
    const Moment *moment;
    Position shown;
    Band bands[MAX_ANSWERS]; /* what lies in none of them was ruled out before */
    int count;
} NumberLine;

static Band band_of_answer(const Moment *moment, int answer, const Figure *figure)
{
    const Guess *game = moment->frame;
    const Position part = game->question.parts[answer];
    const bool has_cards = game->question.form == FORM_BIT;
    if (moment->kind >= GUESS_ANSWER && answer != game->reply.answer)
        return (Band){part, has_cards ? solid(ROLE_BAD) : ink(ROLE_PRUNED), _("not possible"),
                      figure_text(figure, count_numbers(position_size(part)))};
    const bool is_plain = has_cards && (moment->kind != GUESS_ASK || answer == ANSWER_NO);
    const Label note = moment->kind == GUESS_WEIGH
                           ? word_cost(moment->input, game->reply.costs[answer])
                           : count_numbers(position_size(part));
    return (Band){part, is_plain ? ink(ROLE_STRONG) : solid(answer_role(answer)),
                  _(word_answer(game->question.form, answer)), figure_text(figure, note)};
}

static void find_bands(NumberLine *line, const Figure *figure)
{
    const Moment *moment = line->moment;
    const Guess *game = moment->frame;
    const Position left = game->left;
    if (moment->kind == GUESS_DONE) {
        line->bands[line->count++] =
            (Band){left, solid(left.noes < 0 ? ROLE_BAD : ROLE_GOOD), _("the number"),
                   figure_text(figure, label_number(left.low))};
    } else if (moment->kind == GUESS_START || moment->kind == GUESS_PLAY || game->is_posed) {
        line->bands[line->count++] =
            (Band){left, ink(ROLE_STRONG), _("possible"),
                   figure_text(figure, count_numbers(position_size(left)))};
    } else {
        for (int answer = 0; answer < game->question.count; answer++)
            if (position_size(game->question.parts[answer]) > 0)
                line->bands[line->count++] = band_of_answer(moment, answer, figure);
    }
}

static const char *tell_bands(const NumberLine *line, const Figure *figure)
{
    Text text = text_new(figure->arena);
    for (int i = 0; i < line->count; i++)
        text_add(&text, "%s%s: %s", i > 0 ? "; " : "", line->bands[i].name, line->bands[i].note);
    return text.chars;
}

static RowCell number_cell(const void *context, int lane, int64_t index)
{
    const NumberLine *line = context;
    const int64_t number = position_number(line->shown, index);
    const Subject subject = number_subject(number);
    if (lane == LANE_SECRET)
        return (RowCell){label("▽"), about(ink(ROLE_PLAIN), subject),
                         .is_absent = !shows_as_secret(line->moment, number)};
    Ink with = ink(ROLE_PRUNED);
    for (int i = 0; i < line->count; i++)
        if (position_holds(line->bands[i].numbers, number))
            with = line->bands[i].ink;
    return (RowCell){label_number(number), .ink = about(with, subject)};
}

/* The cards leave no ranges, so their answers get no brackets. */
static RowPicture one_by_one(const NumberLine *line, const Figure *figure)
{
    static const Lane lanes[LANE_COUNT] = {{.style = LANE_SMALL_TEXT}, {.style = LANE_BOXES}};
    const GuessInput *input = line->moment->input;
    const Position shown = line->shown;
    const int64_t lowest = ((const Guess *)line->moment->frame)->left.low;
    RowPicture row = {
        .context = line,
        .cell = number_cell,
        .count = position_size(shown),
        .focus = without_known_bits(shown, lowest) - without_known_bits(shown, shown.low),
        .cell_width = number_width(shown.high),
        .lanes = lanes,
        .lane_count = LANE_COUNT,
    };
    for (int i = 0; i < line->count && input->form != FORM_BIT; i++) {
        const Band *band = &line->bands[i];
        const RowLink bracket = {band->numbers.low - shown.low, band->numbers.high - shown.low,
                                 line->count > 1 ? band->name : NULL,
                                 pen(STROKE_LIGHT, band->ink.role)};
        APPEND(figure->arena, row.brackets, row.bracket_count, bracket);
    }
    return row;
}

static Timeline to_scale(const NumberLine *line, const Figure *figure)
{
    static const char *tracks[] = {""};
    const int64_t secret = ((const GuessInput *)line->moment->input)->secret;
    const TimeMark star = {
        secret, "▽", {STROKE_LIGHT, about(ink(ROLE_PLAIN), number_subject(secret))}};
    Timeline scale = {line->shown.low,
                      line->shown.high,
                      .tracks = tracks,
                      .track_count = 1,
                      .marks = KEEP(figure, star),
                      .mark_count = secret != NO_SECRET};
    for (int i = 0; i < line->count; i++) {
        const Band *band = &line->bands[i];
        const TimeSpan span = {0, band->numbers.low, band->numbers.high, band->name,
                               .ink = band->ink};
        APPEND(figure->arena, scale.spans, scale.span_count, span);
    }
    return scale;
}

Part guess_numbers_part(const Moment *moment, const QuestionTree *tree, const Figure *figure)
{
    const bool has_cards = tree->input->form == FORM_BIT;
    NumberLine *line = NEW(figure->arena, NumberLine, 1);
    *line = (NumberLine){moment, .shown = question_tree_zoom(tree, 2 * MOST_BOXES)};
    if (has_cards && position_size(line->shown) > MOST_BOXES)
        line->shown = tree->at;
    find_bands(line, figure);
    Part part = {PART_ROW, .remark = tell_bands(line, figure), .starts_line = true};
    if (has_cards || position_size(line->shown) <= MOST_BOXES) {
        part.row = one_by_one(line, figure);
    } else {
        part.kind = PART_TIMELINE;
        part.timeline = to_scale(line, figure);
    }
    return part;
}

typedef struct {
    const GuessInput *input;
    Position left;
} PriceList;

static MatrixCell price_cell(const void *context, int row, int column)
{
    (void)column;
    const PriceList *list = context;
    const int64_t x = row + 1;
    const Split question = split_at(list->input->prices, guess_opening(list->input), x);
    const bool tells = list->left.low <= x && x < list->left.high;
    return (MatrixCell){
        label("$%" PRId64, question.price),
        .ink = about(ink(tells ? ROLE_PLAIN : ROLE_PRUNED), question_subject(&question))};
}

static Label name_price(const void *context, int row)
{
    (void)context;
    return label("≤ %d?", row + 1);
}

Part guess_prices_part(const GuessInput *input, Position left, const Figure *figure)
{
    const PriceList list = {input, left};
    return (Part){PART_MATRIX, _("Prices"),
                  .matrix = {KEEP(figure, list), price_cell, name_price, .rows = (int)input->n - 1,
                             .columns = 1, .focus.y = (int)left.low - 1}};
}
