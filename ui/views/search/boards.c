#include "ui/views/search/boards.h"

#include "base/language.h"
#include "search/lesson.h"
#include "ui/canvas/writing.h"

enum { PLAYER_WIDTH = 20 }; /* in play, on each side of the board */

void draw_brackets(Area square, bool is_real, bool is_newest, bool is_in_line, Ink with)
{
    const bool stands_out = square.height > 1 && (is_newest || is_in_line);
    if (square.width == 1 || (is_real && !stands_out))
        return;
    const Rune *brackets = !is_real ? U"()" : is_in_line ? U"**" : U"[]";
    draw_rune(square, 0, square.height / 2, brackets[0], with);
    draw_rune(square, square.width - 1, square.height / 2, brackets[1], with);
}

static void draw_player(Area area, const Moment *moment, Side side)
{
    const SearchInput *input = moment->input;
    const bool is_user = side == search_user(moment);
    const bool has_depth = input->depth < input->rules->moves_to_end(input->game, input->opening) &&
                           search_finds_value(moment);
    const Label name = label(is_user ? _("%s: you") : _("%s: computer"), player_name(input, side));
    draw_centred(area, area.width / 2, area.height / 2, name.text, ink(player_role(input, side)));
    if (!is_user && has_depth)
        draw_centred(
            area, area.width / 2, area.height / 2 + 1,
            label(PLURAL("looks %d move ahead", "looks %d moves ahead", input->depth), input->depth)
                .text,
            ink(ROLE_QUIET));
}

Area boards_draw_players(Area area, const Moment *play, const BoardStyle *style, BoardScale *scale)
{
    const SearchInput *input = play->input;
    Size size = style->extent(input->game, *scale = BOARD_HUGE);
    while (*scale > BOARD_RULED && (size.height + 1 > area.height || size.width + 2 > area.width))
        size = style->extent(input->game, --*scale);
    const int side = clamp_int((area.width - size.width - 2) / 2, 0, PLAYER_WIDTH);
    const Side first = input->max_player == 0 ? SIDE_MAX : SIDE_MIN;
    area = area_centred(area, (Size){size.width + 2 + 2 * side, size.height + 1});
    draw_player(cut_left(&area, side), play, first);
    draw_player(cut_right(&area, side), play, side_rival(first));
    return area;
}
