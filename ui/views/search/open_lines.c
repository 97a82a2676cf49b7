#include "ui/views/search/open_lines.h"

#include "base/language.h"
#include "ui/canvas/writing.h"
#include "ui/views/search/boards.h"

enum { CAPTION_WIDTH = 10, PITCH_ACROSS = 4, PITCH_DOWN = 2 };

static Size size_of(const BoardPicture *board)
{
    return (Size){PITCH_ACROSS * (board->columns - 1) + 1, PITCH_DOWN * (board->rows - 1) + 1};
}

/* Lines that overlap could not be told apart, so each must cross the whole board. */
int open_lines_width(Area area, const SearchInput *input)
{
    const BoardPicture *board =
        input->rules->depict(input->game, input->start, area.canvas->scratch);
    const bool can_draw =
        !lines_terms(input).has_columns && 2 * size_of(board).height < area.height;
    return can_draw ? 1 + size_of(board).width + CAPTION_WIDTH : 0;
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

static void draw_stroke(Area area, Ray line, Ink with)
{
    const Point way = {sign_of(line.to.x - line.from.x), sign_of(line.to.y - line.from.y)};
    for (Point at = line.from; at.x != line.to.x || at.y != line.to.y;
         at.x += way.x, at.y += way.y) {
        const int x = at.x * PITCH_ACROSS + 2 * way.x;
        const int y = at.y * PITCH_DOWN + way.y;
        if (way.y == 0)
            draw_run(area, x - 1, y, 3, U'─', with);
        else if (way.x == 0)
            draw_rune(area, x, y, U'│', with);
        else if (area_is_blank(area, x, y, 1))
            draw_rune(area, x, y, way.x > 0 ? U'╲' : U'╱', with);
        else
            draw_rune(area, x, y, U'╳', with);
    }
}

static void draw_board(Area area, const BoardPicture *board, Ink with)
{
    for (size_t i = 0; i < board->ray_count; i++)
        draw_stroke(area, board->rays[i], with);
    for (int i = 0; i < board->rows * board->columns; i++) {
        const Sign sign = board->squares[i].sign;
        const Ink look = sign == SIGN_NONE ? ink(ROLE_QUIET)
                                           : solid(sign == SIGN_RING ? ROLE_SECOND : ROLE_FIRST);
        draw_rune(area, i % board->columns * PITCH_ACROSS, i / board->columns * PITCH_DOWN,
                  sign == SIGN_NONE ? U'·' : U"XO"[sign == SIGN_RING], about(look, with.subject));
    }
}

bool open_lines_draw(Area area, const SearchInput *input, const SearchNode *leaf)
{
    const int width = open_lines_width(area, input);
    if (width == 0 || width > area.width)
        return false;
    const BoardPicture *boards[] = {
        lines_open_to(input, &leaf->position, SIDE_MAX, area.canvas->scratch),
        lines_open_to(input, &leaf->position, SIDE_MIN, area.canvas->scratch),
    };
    const Size size = size_of(boards[SIDE_MAX]);
    const int air = area.height >= 2 * size.height + 3;
    area = area_centred(area, (Size){width, 2 * (size.height + air) + 1});
    cut_left(&area, 1);
    for (Side side = SIDE_MAX; side <= SIDE_MIN; side++) {
        const Ink with = about(ink(player_role(input, side)), leaf->subject);
        const size_t count = boards[side]->ray_count;
        Area half = (side == SIDE_MAX ? cut_top : cut_bottom)(&area, size.height);
        draw_board(cut_left(&half, size.width), boards[side], with);
        draw_paragraph(area_part(half, 2, (half.height - 3) / 2, half.width - 2, 3),
                       label(PLURAL("%zu way to win for %s", "%zu ways to win for %s", count),
                             count, player_name(input, side))
                           .text,
                       with);
    }
    const Label sum =
        label("%zu − %zu = %s", boards[SIDE_MAX]->ray_count, boards[SIDE_MIN]->ray_count,
              score_label(input, leaf->found.value).text);
    draw_tag(area, area.width / 2, air, sum.text, about(solid(ROLE_SOURCE), leaf->subject));
    return true;
}
