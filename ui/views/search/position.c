#include "ui/views/search/position.h"

#include <string.h>

#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/widgets/big_text.h"

enum { NAMES_WIDTH = 2, LARGEST_MARKS = 2 };

/* By PositionScale.marks - 1. The last row and column of a square are lines. */
static const struct {
    Size square;
    const char *cross[3], *ring[3];
} faces[LARGEST_MARKS] = {
    {{4, 3}, {"▀▄▀", "▄▀▄"}, {"▄▀▄", "▀▄▀"}},
    {{8, 4}, {"▀▄ ▄▀", "  █  ", "▄▀ ▀▄"}, {"▄▀▀▀▄", "█   █", "▀▄▄▄▀"}},
};

/* The grid draws discs large by itself. Their board, even when it is empty, names no rows. */
static bool has_marks(const BoardPicture *board)
{
    for (int i = 0; i < board->rows * board->columns; i++)
        if (board->squares[i].text && strlen(board->squares[i].text) > 1)
            return false;
    return board->name_row || !board->name_column;
}

/* No marks if none fit. Half blocks have no stand-ins in ASCII that keep a shape. */
static PositionScale largest_marks(Area area, const BoardPicture *board, Size room, bool has_names)
{
    for (int marks = LARGEST_MARKS; marks > 0 && has_marks(board) && !area.canvas->is_ascii;
         marks--) {
        const Size square = faces[marks - 1].square;
        const Size size = {has_names * NAMES_WIDTH + board->columns * square.width - 1,
                           has_names + board->rows * square.height - 1};
        if (size.width <= room.width && size.height <= room.height)
            return (PositionScale){.marks = marks, .has_names = has_names, .size = size};
    }
    return (PositionScale){0};
}

static PositionScale largest_grid(const BoardPicture *board, Size room, GridScale most)
{
    const GridScale grid = (GridScale)min_int((int)grid_scale(board, room), (int)most);
    return (PositionScale){grid, .size = grid_size(board, grid)};
}

PositionScale position_scale(Area area, const BoardPicture *board, Size room)
{
    const PositionScale large =
        largest_marks(area, board, room, board->name_row && board->name_column);
    return large.marks > 0 ? large
                           : largest_grid(board, room, has_marks(board) ? GRID_NAMED : GRID_LARGE);
}

PositionScale position_card_scale(Area area, const BoardPicture *board, Size room)
{
    const PositionScale large = largest_marks(area, board, room, false);
    return large.marks > 0 ? large : largest_grid(board, room, GRID_SPACED);
}

/* A letter is small where the large one would be too tall. */
static void draw_mark(Area square, const SquareLook *look, int marks, Subject subject)
{
    const Ink with = about(ink(look->ink.role), look->ink.subject ? look->ink.subject : subject);
    if (look->text)
        big_text_draw(square, look->text, marks - 1, with);
    if (look->sign != SIGN_CROSS && look->sign != SIGN_RING)
        return;
    const char *const *rows =
        look->sign == SIGN_CROSS ? faces[marks - 1].cross : faces[marks - 1].ring;
    for (int y = 0; y < square.height; y++)
        draw_centred(square, square.width / 2, y, rows[y], with);
}

/* Solid ink would hide a mark's shape, so a heavy line along its square stands for that. */
static void draw_rules(Area area, const BoardPicture *board, Size square)
{
    const Point end = {board->columns * square.width - 2, board->rows * square.height - 2};
    const Pen light = pen(STROKE_LIGHT, ROLE_QUIET);
    for (int x = square.width - 1; x < end.x; x += square.width)
        draw_line(area, (Point){x, 0}, (Point){x, end.y}, light);
    for (int y = square.height - 1; y < end.y; y += square.height)
        draw_line(area, (Point){0, y}, (Point){end.x, y}, light);
    for (int i = 0; i < board->rows * board->columns; i++) {
        const int row = i / board->columns;
        const int y =
            row + 1 < board->rows ? (row + 1) * square.height - 1 : row * square.height - 1;
        if (board->squares[i].ink.is_solid)
            draw_run(area, i % board->columns * square.width, y, square.width - 1, U'━',
                     ink(board->squares[i].ink.role));
    }
}

void position_draw(Area area, const BoardPicture *board, PositionScale scale, Subject subject)
{
    if (scale.marks == 0) {
        grid_draw(area, board, scale.grid, subject);
        return;
    }
    const Size square = faces[scale.marks - 1].square;
    if (scale.has_names) {
        const Area names = cut_top(&area, 1);
        const Area margin = cut_left(&area, NAMES_WIDTH);
        for (int x = 0; x < board->columns; x++)
            draw_centred(names, NAMES_WIDTH + x * square.width + (square.width - 1) / 2, 0,
                         board->name_column(x).text, ink(ROLE_QUIET));
        for (int y = 0; y < board->rows; y++)
            draw_text(margin, 0, y * square.height + (square.height - 1) / 2,
                      board->name_row(y).text, ink(ROLE_QUIET));
    }
    draw_rules(area, board, square);
    for (int y = 0; y < board->rows; y++)
        for (int x = 0; x < board->columns; x++)
            draw_mark(area_part(area, x * square.width, y * square.height, square.width - 1,
                                square.height - 1),
                      board_square(board, y, x), scale.marks, subject);
}

void position_draw_captioned(Area area, const char *caption, const BoardPicture *board,
                             PositionScale scale, Subject subject)
{
    const Area heading = cut_top(&area, 1);
    if (text_width(area, caption) <= area.width)
        draw_centred(heading, area.width / 2, 0, caption, ink(ROLE_QUIET));
    cut_left(&area, max_int(0, area.width - scale.size.width) / 2);
    position_draw(area, board, scale, subject);
}
