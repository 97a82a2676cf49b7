#include "ui/views/fibnim/picture.h"

#include "ui/canvas/lines.h"

static Label limit_words(const Moment *moment)
{
    return label("%s %s take %" PRId64, fibnim_player(fibnim_limited_move(moment)),
                 moment->kind == FIBNIM_DONE ? "could" : "may",
                 fibnim_reach(fibnim_limited_heap(moment)));
}

void fibnim_draw_stone(Area area, bool is_leaving, Ink with)
{
    area_fill(area, area.width == 1 ? (is_leaving ? U'○' : U'●') : (is_leaving ? U'▒' : U'█'),
              with);
    for (int x = 0; area.height > 1 && !is_leaving && x < area.width; x += area.width - 1) {
        draw_rune(area, x, 0, U'▄', with);
        draw_rune(area, x, area.height - 1, U'▀', with);
    }
}

void fibnim_draw_limit(Area area, int x, const Moment *moment)
{
    draw_text(area, x, 0, limit_words(moment).text,
              ink(fibnim_player_role(fibnim_limited_move(moment))));
}

void fibnim_draw_reach(Area area, const Moment *moment, int start, int end)
{
    const int width = text_width(area, limit_words(moment).text);
    draw_bracket(area, start, end, 1, BRACKET_OVER,
                 ink(fibnim_player_role(fibnim_limited_move(moment))));
    fibnim_draw_limit(area, clamp_int((start + end + 1 - width) / 2, 0, area.width - width),
                      moment);
}

void fibnim_draw_history(Area row, const Fibnim *state)
{
    if (state->moves == 0)
        return;
    int first = state->moves;
    for (int room = row.width - 8; first > 0; first--)
        if ((room -= number_width(state->takes[first - 1]) + 1) < 0)
            break;
    int x = draw_text(row, 0, 0, first > 0 ? "taken …" : "taken", ink(ROLE_QUIET));
    for (int move = first; move < state->moves; move++)
        x = draw_text(row, x + 1, 0, label_number(state->takes[move]).text,
                      ink(fibnim_player_role(move)));
}
