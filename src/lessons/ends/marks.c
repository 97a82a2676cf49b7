/* Which numbers of the row stand out at a step. */
#include "lessons/ends/picture.h"

static Label caption_of(const Moment *moment)
{
    const int player = hand_number(ends_mover(moment->frame, ends_current(moment)));
    if (moment->kind < ENDS_FIRST_TURN)
        return label(_("if only these remain, P%d moves"), player);
    return label(ends_is_take((EndsKind)moment->kind) ? _("Player %d has moved")
                                                      : _("Player %d to move"),
                 player);
}

EndsRow ends_row_of(const Moment *moment)
{
    const Ends *game = moment->frame;
    const EndsKind kind = (EndsKind)moment->kind;
    /* A position may overhang its tile's number by a column on each side. */
    int64_t least = 0, most = game->count / 10;
    for (int i = 0; i < game->count; i++) {
        least = min_int64(least, game->row->items[i]);
        most = max_int64(most, game->row->items[i]);
    }
    const int digits = max_int(number_width(least), number_width(most));
    const bool offers_ends =
        kind == ENDS_WEIGH || kind == ENDS_FILL || ends_is_turn(kind) || kind == ENDS_PLAY;
    return (EndsRow){game, kind, digits, ends_current(moment), offers_ends, caption_of(moment)};
}

EndsRow ends_parity_row_of(const Moment *moment)
{
    EndsRow row = ends_row_of(moment);
    if (ends_is_take(row.kind))
        row.stretch = row.game->rest;
    if (moment->hides_solution)
        return row;
    if (ends_mover(row.game, row.stretch) == HAND_FIRST)
        row.caption = label("%s", _("Player 1 can reach an odd or an even position"));
    else if (parity_of(row.stretch.low) == PARITY_ODD)
        row.caption = label("%s", _("Player 2 can reach only odd positions"));
    else
        row.caption = label("%s", _("Player 2 can reach only even positions"));
    return row;
}

bool ends_is_just_taken(const EndsRow *row, int position)
{
    return ends_is_take(row->kind) && position == ends_last_move(row->game).position;
}

Ink ends_number_ink(const EndsRow *row, int position)
{
    const bool is_bracketed = stretch_length(row->stretch) > 0;
    if (ends_is_just_taken(row, position))
        return solid(ROLE_FOCUS);
    if (!stretch_holds(row->game->rest, position))
        return ink(is_bracketed ? ROLE_PRUNED
                                : hand_role((Hand)(row->game->taken_in[position] % 2)));
    if (row->offers_ends && (position == row->stretch.low || position == row->stretch.high))
        return solid(ROLE_SOURCE);
    if (is_bracketed && !stretch_holds(row->stretch, position))
        return ink(ROLE_QUIET);
    if (row->kind == (parity_of(position) == PARITY_ODD ? ENDS_SUM_ODD : ENDS_SUM_EVEN))
        return solid(ROLE_SOURCE);
    return ink(ROLE_STRONG);
}
