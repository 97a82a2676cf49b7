/* The row and the two hands on paper, for both lessons. */
#include "lessons/ends/picture.h"

#include "base/language.h"

/* A long row shows so many numbers round each end of the stretch, and a hand its latest. */
enum { ROUND_AN_END = 8, MOST_SLOTS = 2 * ROUND_AN_END + 3, MOST_ROUNDS = 10, GAP = -1 };
enum { POSITIONS, NUMBERS, OWNERS }; /* the lanes */

typedef struct {
    const EndsRow *row;
    int positions[MOST_SLOTS]; /* by slot; or GAP, for those that are left out */
    int count;
} Slots;

static Stretch window_round(int position, int count)
{
    const int low = clamp_int(position / (ROUND_AN_END / 2) * (ROUND_AN_END / 2) - ROUND_AN_END / 4,
                              0, count - ROUND_AN_END);
    return (Stretch){low, low + ROUND_AN_END - 1};
}

static Slots fill_slots(const EndsRow *row)
{
    const int count = row->game->count;
    const Stretch ends = stretch_length(row->stretch) > 0 ? row->stretch : ends_whole(row->game);
    const Stretch left = window_round(ends.low, count);
    const Stretch right = window_round(ends.high, count);
    Slots slots = {.row = row};
    for (int position = 0; position < count; position++)
        if (count <= MOST_SLOTS || stretch_holds(left, position) || stretch_holds(right, position))
            slots.positions[slots.count++] = position;
        else if (slots.count == 0 || slots.positions[slots.count - 1] != GAP)
            slots.positions[slots.count++] = GAP;
    return slots;
}

static int slot_of(const Slots *slots, int position)
{
    int slot = 0;
    while (slots->positions[slot] != position)
        slot++;
    return slot;
}

static RowCell describe_slot(const void *context, int lane, int64_t slot)
{
    const Slots *slots = context;
    const EndsRow *row = slots->row;
    const int position = slots->positions[slot];
    if (position == GAP)
        return (RowCell){label("…"), ink(ROLE_QUIET), .is_absent = lane != POSITIONS};
    const Subject subject = ends_number_subject(position);
    if (lane == POSITIONS)
        return (RowCell){label_number(position + 1), .ink = about(ink(ROLE_QUIET), subject)};
    if (lane == NUMBERS)
        return (RowCell){label_number(row->game->row->items[position]),
                         .ink = about(ends_number_ink(row, position), subject)};
    if (stretch_holds(row->game->rest, position))
        return (RowCell){.is_absent = true};
    const Hand owner = (Hand)(row->game->taken_in[position] % 2);
    return (RowCell){hand_mark(owner), .ink = about(ink(hand_role(owner)), subject)};
}

/* A step without a stretch has a bracket too, so that what is under the row stays in place. */
static RowLink bracket_of(const Slots *slots, const Figure *figure)
{
    const EndsRow *row = slots->row;
    if (stretch_length(row->stretch) <= 0)
        return (RowLink){
            0, slots->count - 1,
            figure_text(figure, label(_("%s in all"), label_number(row->game->total).text)),
            pen(STROKE_LIGHT, ROLE_QUIET)};
    const Ink with = about(ink(hand_role(ends_mover(row->game, row->stretch))),
                           ends_stretch_subject(row->stretch));
    return (RowLink){slot_of(slots, row->stretch.low),
                     slot_of(slots, row->stretch.high),
                     row->caption.text,
                     {STROKE_LIGHT, with}};
}

Part ends_row_part(const EndsRow *row, const Figure *figure)
{
    const Lane lanes[] = {[POSITIONS] = {_("position"), .style = LANE_SMALL_TEXT},
                          [NUMBERS] = {.style = LANE_BOXES},
                          [OWNERS] = {_("taken by"), .style = LANE_SMALL_TEXT}};
    const Slots slots = fill_slots(row);
    const RowLink bracket = bracket_of(&slots, figure);
    /* Three columns hold the name of an owner. */
    const RowPicture picture = {KEEP(figure, slots),
                                describe_slot,
                                slots.count,
                                bracket.from,
                                max_int(row->digits, 3),
                                KEEP(figure, lanes),
                                COUNT_OF(lanes),
                                .brackets = KEEP(figure, bracket),
                                .bracket_count = 1};
    return (Part){PART_ROW, _("The row"), .row = picture};
}

static int rounds_shown(const Ends *game)
{
    return min_int((game->count + 1) / 2, MOST_ROUNDS);
}

/* From 0. The column after the last round holds the scores. */
static int round_in(const Ends *game, int column)
{
    return max_int(0, (game->played + 1) / 2 - MOST_ROUNDS) + column;
}

static MatrixCell describe_holding(const void *context, int hand, int column)
{
    const EndsRow *row = context;
    const Ends *game = row->game;
    if (column == rounds_shown(game))
        return (MatrixCell){label_number(game->scores[hand]),
                            .ink =
                                about(solid(hand_role((Hand)hand)), ends_hand_subject((Hand)hand))};
    const int move = 2 * round_in(game, column) + hand;
    if (move >= game->played)
        return (MatrixCell){label("%s", move < game->count ? "·" : ""), .ink = ink(ROLE_QUIET)};
    const int position = game->moves[move].position;

    return (MatrixCell){
        label_number(game->row->items[position]),
        .ink = about(ends_is_just_taken(row, position) ? solid(ROLE_FOCUS) : ink(ROLE_PLAIN),
                     ends_number_subject(position))};
}

static Label name_hand(const void *context, int hand)
{
    (void)context;
    return hand_title((Hand)hand);
}

static Label name_round(const void *context, int column)
{
    const Ends *game = ((const EndsRow *)context)->game;
    return column == rounds_shown(game) ? label("%s", _("sum"))
                                        : label_number(round_in(game, column) + 1);
}

Part ends_hands_part(const EndsRow *row)
{
    return (Part){PART_MATRIX, _("Numbers taken"),
                  .matrix = {row, describe_holding, name_hand, name_round, .rows = 2,
                             .columns = rounds_shown(row->game) + 1,
                             .cell_width = row->digits + number_width(row->game->count / 2),
                             .corner = _("round")}};
}
