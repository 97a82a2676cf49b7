#include "ui/views/fibnim/picture.h"

#include "ui/canvas/lines.h"

static Label limit_words(Area area, const Moment *moment)
{
    const int player = fibnim_player(fibnim_limited_move(moment));
    const Label reach = label_number(fibnim_reach(fibnim_limited_heap(moment)));
    if (moment->kind == FIBNIM_DONE)
        return label(_("the limit was %s"), reach.text);
    const Label whole = label(_("Player %d may take up to %s"), player, reach.text);
    return text_width(area, whole.text) <= area.width
               ? whole
               : label(_("P%d may take 1-%s"), player, reach.text);
}

void fibnim_draw_limit(Area area, int x, const Moment *moment)
{
    draw_text(area, x, 0, limit_words(area, moment).text,
              ink(fibnim_player_role(fibnim_limited_move(moment))));
}

void fibnim_draw_reach(Area area, const Moment *moment, int start, int end)
{
    const int width = text_width(area, limit_words(area, moment).text);
    draw_bracket(area, start, end, 1, BRACKET_OVER,
                 ink(fibnim_player_role(fibnim_limited_move(moment))));
    fibnim_draw_limit(area, clamp_int((start + end + 1 - width) / 2, 0, area.width - width),
                      moment);
}

static Label move_words(const Fibnim *state, int move)
{
    return label(_("P%d took %s"), fibnim_player(move), label_number(state->takes[move]).text);
}

void fibnim_draw_history(Area row, const Moment *moment)
{
    enum { GAP = 2, ROOM_FOR_DOTS = 4 };
    const Fibnim *state = moment->frame;
    int first = state->moves;
    for (int room = row.width - ROOM_FOR_DOTS + GAP; first > 0; first--)
        if ((room -= text_width(row, move_words(state, first - 1).text) + GAP) < 0)
            break;
    int x = first > 0 ? draw_text(row, 0, 0, "…", ink(ROLE_QUIET)) + 1 : 1;
    for (int move = first; move < state->moves; move++) {
        const Label words = move_words(state, move);
        const int width = text_width(row, words.text);
        const bool is_new = fibnim_is_moving(moment) && move == state->moves - 1;
        draw_tag(row, x + width / 2, 0, words.text,
                 is_new ? solid(ROLE_FOCUS) : ink(fibnim_player_role(move)));
        x += width + GAP;
    }
}
