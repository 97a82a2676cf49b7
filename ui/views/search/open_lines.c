#include "ui/views/search/open_lines.h"

#include "base/language.h"
#include "ui/canvas/writing.h"
#include "ui/views/search/ladder.h"

enum { CAPTION_WIDTH = 9 };

/* Lines that overlap could not be told apart, so they are counted on their first squares. */
typedef struct {
    bool has_strokes;
    Size pitch, board;
} Plan;

static Plan plan_for(Area area, const SearchInput *input, const BoardPicture *board)
{
    const Size struck = {4 * board->columns - 3, 2 * board->rows - 1};
    if (lines_terms(input).length == max_int(board->rows, board->columns) &&
        2 * struck.height + 1 <= area.height)
        return (Plan){true, {4, 2}, struck};
    const int pitch = area.width >= 5 * board->columns ? 3 : 2;
    return (Plan){false, {pitch, 1}, {pitch * board->columns, board->rows}};
}

static int width_of(Area area, Plan plan)
{
    return 2 * plan.board.height + 1 > area.height ? 0 : 1 + plan.board.width + CAPTION_WIDTH;
}

int open_lines_width(Area area, const SearchInput *input)
{
    area.width = 0; /* the narrowest will do */
    const BoardPicture *board =
        input->rules->depict(input->game, input->start, area.canvas->scratch);
    return width_of(area, plan_for(area, input, board));
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

static void draw_stroke(Area area, Plan plan, Ray line, Ink with)
{
    const Point way = {sign_of(line.to.x - line.from.x), sign_of(line.to.y - line.from.y)};
    for (Point at = line.from; at.x != line.to.x || at.y != line.to.y;
         at.x += way.x, at.y += way.y) {
        const int x = at.x * plan.pitch.width + 2 * way.x;
        const int y = at.y * plan.pitch.height + way.y;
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

static int lines_from(const BoardPicture *board, int x, int y)
{
    int count = 0;
    for (size_t i = 0; i < board->ray_count; i++)
        count += board->rays[i].from.x == x && board->rays[i].from.y == y;
    return count;
}

static void draw_board(Area area, Plan plan, const BoardPicture *board, bool has_discs, Ink with)
{
    for (size_t i = 0; plan.has_strokes && i < board->ray_count; i++)
        draw_stroke(area, plan, board->rays[i], with);
    for (int i = 0; i < board->rows * board->columns; i++) {
        const Point at = {i % board->columns, i / board->columns};
        const Sign sign = board->squares[i].sign;
        const int count = plan.has_strokes ? 0 : lines_from(board, at.x, at.y);
        const int y = at.y * plan.pitch.height;
        const int x = at.x * plan.pitch.width;
        Ink look = about(ink(sign == SIGN_RING ? ROLE_SECOND : ROLE_FIRST), with.subject);
        look.is_solid = sign != SIGN_NONE && (plan.has_strokes || count > 0);
        if (count > 0) /* on a mark, it takes the mark's place */
            draw_rune(area, x, y, (Rune)('0' + count),
                      look.is_solid ? look : about(ink(ROLE_PLAIN), with.subject));
        else if (sign == SIGN_NONE)
            draw_rune(area, x, y, U'·', about(ink(ROLE_QUIET), with.subject));
        else
            draw_rune(area, x, y, (has_discs ? U"●○" : U"XO")[sign == SIGN_RING], look);
    }
}

static bool has_discs(const BoardPicture *board)
{
    for (int i = 0; i < board->rows * board->columns; i++)
        if (board->squares[i].sign == SIGN_DISC)
            return true;
    return false;
}

bool open_lines_draw(Area area, const SearchInput *input, const SearchNode *leaf)
{
    const BoardPicture *boards[] = {
        lines_open_to(input, &leaf->position, SIDE_MAX, area.canvas->scratch),
        lines_open_to(input, &leaf->position, SIDE_MIN, area.canvas->scratch),
    };
    const Plan plan = plan_for(area, input, boards[SIDE_MAX]);
    if (width_of(area, plan) == 0)
        return false;
    const int air = area.height >= 2 * plan.board.height + 3;
    area = area_centred(area, (Size){width_of(area, plan), 2 * (plan.board.height + air) + 1});
    cut_left(&area, 1);
    for (Side side = SIDE_MAX; side <= SIDE_MIN; side++) {
        const Ink with = about(ink(player_role(input, side)), leaf->subject);
        Area half = (side == SIDE_MAX ? cut_top : cut_bottom)(&area, plan.board.height);
        draw_board(cut_left(&half, plan.board.width), plan, boards[side], has_discs(boards[side]),
                   with);
        const int y = (half.height - 2) / 2;
        draw_text(half, 2, y, input->names[side], with);
        draw_text(half, 2, y + 1, label(_("%zu open"), boards[side]->ray_count).text, with);
    }
    const Label sum = label("%zu − %zu = %s", boards[SIDE_MAX]->ray_count,
                            boards[SIDE_MIN]->ray_count, label_number(leaf->found.value).text);
    draw_tag(area, area.width / 2, air, sum.text, about(solid(ROLE_SOURCE), leaf->subject));
    return true;
}
