#include "ui/widgets/grid.h"

#include "ui/canvas/writing.h"

static const Size squares[] = {{1, 1}, {2, 1}, {3, 1}, {5, 2}};

static bool has_names(const BoardPicture *board, GridScale scale)
{
    return scale >= GRID_NAMED && board->name_column;
}

Size grid_size(const BoardPicture *board, GridScale scale)
{
    const int margin = has_names(board, scale) && board->name_row ? 2 : 0;
    return (Size){margin + board->columns * squares[scale].width - (scale == GRID_SPACED),
                  has_names(board, scale) + board->rows * squares[scale].height};
}

GridScale grid_scale(const BoardPicture *board, Size room)
{
    GridScale scale = GRID_LARGE;
    while (scale > GRID_TIGHT && (grid_size(board, scale).width > room.width ||
                                  grid_size(board, scale).height > room.height))
        scale--;
    return scale;
}

static bool has_discs(const BoardPicture *board)
{
    for (int i = 0; i < board->rows * board->columns; i++)
        if (board->squares[i].sign == SIGN_DISC)
            return true;
    return false;
}

/* A ring is the letter O beside crosses, and a hollow disc beside discs. */
static void draw_square(Area area, const SquareLook *look, bool is_among_discs, Subject subject)
{
    static const char *const signs[] = {
        [SIGN_NONE] = "·", [SIGN_CROSS] = "X",  [SIGN_RING] = "O", [SIGN_QUEEN] = "♛",
        [SIGN_DOT] = "•",  [SIGN_STRIKE] = "×", [SIGN_DISC] = "●"};
    const bool is_empty = !look->sign && !look->text;
    Ink with = is_empty && look->ink.role == ROLE_PLAIN ? ink(ROLE_QUIET) : look->ink;
    with.subject = look->ink.subject ? look->ink.subject : subject;
    const char *text = look->text ? look->text : signs[look->sign];
    if (look->sign == SIGN_RING && is_among_discs)
        text = "○";
    if (area.height > 1 && (look->sign == SIGN_DISC || look->sign == SIGN_RING) && !with.is_solid) {
        draw_text(area, 1, 0, look->sign == SIGN_DISC ? "▄█▄" : "╭─╮", with);
        draw_text(area, 1, 1, look->sign == SIGN_DISC ? "▀█▀" : "╰─╯", with);
        return;
    }
    if (area.width > 2)
        area_fill(area_inset(area, area.width > 3, 0), ' ', with);
    draw_text(area, (area.width - 1) / 2, area.height - 1, text, with);
}

void grid_draw(Area area, const BoardPicture *board, GridScale scale, Subject subject)
{
    const Size square = squares[scale];
    const bool is_among_discs = has_discs(board);
    const Area names = cut_top(&area, has_names(board, scale));
    const Area margin = cut_left(&area, has_names(board, scale) && board->name_row ? 2 : 0);
    for (int x = 0; x < board->columns && has_names(board, scale); x++)
        draw_centred(names, margin.width + x * square.width + square.width / 2, 0,
                     board->name_column(x).text, ink(ROLE_QUIET));
    for (int y = 0; y < board->rows; y++) {
        if (margin.width > 0 && board->name_row)
            draw_text(margin, 0, (y + 1) * square.height - 1, board->name_row(y).text,
                      ink(ROLE_QUIET));
        for (int x = 0; x < board->columns; x++)
            draw_square(
                area_part(area, x * square.width, y * square.height, square.width, square.height),
                board_square(board, y, x), is_among_discs, subject);
    }
}
