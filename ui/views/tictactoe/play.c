#include "ui/views/tictactoe/play.h"

#include "lessons/tictactoe/state.h"
#include "ui/canvas/writing.h"
#include "ui/views/tictactoe/board.h"

enum { PLAYER_WIDTH = 20 }; /* on each side of the board */

static void draw_player(Area area, const Moment *moment, Mark mark)
{
    const TictactoeInput *input = moment->input;
    const TictactoeTable *table = moment->frame;
    const Label name = label("%s: %s", mark_name(mark), mark == table->user ? "you" : "computer");
    draw_centred(area, area.width / 2, area.height / 2, name.text, ink(mark_role(mark)));
    if (mark != table->user && input->depth < board_count_empty(&input->board, input->opening))
        draw_centred(area, area.width / 2, area.height / 2 + 1,
                     label("at depth %d", input->depth).text, ink(ROLE_QUIET));
}

void tictactoe_draw_game(Area area, const Moment *moment)
{
    const Board *board = &((const TictactoeInput *)moment->input)->board;
    const TictactoeTable *table = moment->frame;
    BoardScale scale = BOARD_HUGE;
    while (scale > BOARD_RULED && (board_extent(board, scale).height + 1 > area.height ||
                                   board_extent(board, scale).width + 2 > area.width))
        scale--;
    const Size size = board_extent(board, scale);
    const int side = clamp_int((area.width - size.width - 2) / 2, 0, PLAYER_WIDTH);
    area = area_centred(area, (Size){size.width + 2 + 2 * side, size.height + 1});
    draw_player(cut_left(&area, side), moment, MARK_X);
    draw_player(cut_right(&area, side), moment, MARK_O);
    board_draw_numbered(area, board, scale,
                        (BoardLook){table->position, table->newest, TONE_SEEN, NO_SUBJECT});
    board_draw_moves(area, board, scale, table->position);
}
