/* The cards of guess-bits on paper, and the binary number that their answers spell. */
#include "lessons/guessing/paper/paper.h"

enum { CARD_COLUMNS = 4, MOST_PLACES = 32, MOST_CARDS = 6 };
enum { LANE_BIT, LANE_ANSWER, LANE_DIGIT, LANE_ADDS, LANE_COUNT };

typedef struct {
    const Moment *moment;
    int bit;
    Position numbers;
    int places;
} Card;

/* A card that is too long ends in a gap and its last number. */
static MatrixCell card_cell(const void *context, int row, int column)
{
    const Card *card = context;
    const int64_t size = position_size(card->numbers);
    const int place = row * CARD_COLUMNS + column;
    if (place >= card->places)
        return (MatrixCell){0};
    if (card->places < size && place == card->places - 2)
        return (MatrixCell){label("…"), .ink = about(ink(ROLE_QUIET), bit_subject(card->bit))};
    const int64_t number =
        position_number(card->numbers, place == card->places - 1 ? size - 1 : place);
    return (MatrixCell){label_number(number),
                        .ink = card_number_ink(card->moment, card->bit, number)};
}

static Part card_part(const Moment *moment, int bit, const Figure *figure)
{
    const GuessInput *input = moment->input;
    const Position numbers = split_by_bit(guess_opening(input), bit).parts[ANSWER_YES];
    const Card card = {moment, bit, numbers, (int)min_int64(position_size(numbers), MOST_PLACES)};
    const int most = (int)min_int64((input->n + 1) / 2, MOST_PLACES);
    return (Part){PART_MATRIX,
                  .matrix = {
                      .context = KEEP(figure, card),
                      .cell = card_cell,
                      .rows = (most + CARD_COLUMNS - 1) / CARD_COLUMNS,
                      .columns = min_int(most, CARD_COLUMNS),
                      .cell_width = number_width(input->n),
                      .title = figure_text(figure, label(_("bit %d"), bit)),
                      .title_role = card_is_current(moment, bit) ? ROLE_FOCUS : ROLE_PLAIN,
                  }};
}

/* The highest bit comes first, as a number is written. */
static RowCell answer_cell(const void *context, int lane, int64_t index)
{
    const Moment *moment = context;
    const Guess *game = moment->frame;
    const int bit = game->strategy.depth - 1 - (int)index;
    const int64_t adds = bits_sum(game->left) & bit_value(bit);
    const Ink with = card_answer_ink(moment, bit);
    const Ink hollow = about(ink(with.role), with.subject);
    if (lane == LANE_BIT)
        return (RowCell){label_number(bit), .ink = about(ink(ROLE_QUIET), with.subject)};
    if (!bit_is_known(game->left, bit))
        return (RowCell){label("?"), with, .is_absent = lane != LANE_DIGIT};
    if (lane == LANE_DIGIT)
        return (RowCell){label_number(adds > 0), .ink = with};
    if (lane == LANE_ADDS)
        return (RowCell){label("+%" PRId64, adds), .ink = hollow};
    return (RowCell){label("%s", adds > 0 ? _("yes") : _("no")), .ink = hollow};
}

static Part answers_part(const Moment *moment, int current, const Figure *figure)
{
    const Guess *game = moment->frame;
    const int count = game->strategy.depth;
    const Lane lanes[LANE_COUNT] = {
        [LANE_BIT] = {_("bit"), .style = LANE_SMALL_TEXT},
        [LANE_ANSWER] = {_("answer"), .style = LANE_SMALL_TEXT},
        [LANE_DIGIT] = {_("in binary"), .style = LANE_BOXES},
        [LANE_ADDS] = {_("adds"), .style = LANE_SMALL_TEXT},
    };
    const Label sum = label(_("The sum is %" PRId64 "."), bits_sum(game->left));
    return (Part){PART_ROW, .remark = figure_text(figure, sum), .starts_line = true,
                  .row = {moment, answer_cell, count, count - 1 - current,
                          .cell_width = max_int(3, 1 + number_width(bit_value(count - 1))),
                          .lanes = KEEP(figure, lanes), .lane_count = LANE_COUNT}};
}

/* Of many cards, the handful that holds the latest to be asked about. */
void guess_add_cards(const Moment *moment, Figure *figure)
{
    const Guess *game = moment->frame;
    const int count = game->strategy.depth;
    const int current = (int)game->question.terms[0];
    const int first = max_int(0, min_int(current / MOST_CARDS * MOST_CARDS, count - MOST_CARDS));
    for (int bit = first; bit < min_int(count, first + MOST_CARDS); bit++)
        figure_add(figure, card_part(moment, bit, figure));
    if (count > 0)
        figure_add(figure, answers_part(moment, current, figure));
}
