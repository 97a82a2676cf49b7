#include "ui/views/tictactoe/play.h"

#include "base/language.h"
#include "lessons/tictactoe/rules.h"
#include "search/game_words.h"
#include "ui/canvas/writing.h"
#include "ui/views/tictactoe/board.h"

enum { PLAYER_WIDTH = 20 }; /* on each side of the board */

static void draw_player(Area area, const Moment *moment, Mark mark)
{
    const SearchInput *input = moment->input;
    const bool is_user = ((int)mark == input->max_player) == (search_user(moment) == SIDE_MAX);
    const Label name = label(is_user ? _("%s: you") : _("%s: computer"), mark_name(mark));
    draw_centred(area, area.width / 2, area.height / 2, name.text, ink(mark_role(mark)));
    if (!is_user && input->depth < search_root(moment).moves)
        draw_centred(area, area.width / 2, area.height / 2 + 1,
                     label(_("at depth %d"), input->depth).text, ink(ROLE_QUIET));
}

void tictactoe_draw_game(Area area, const Moment *moment)
{
    const Board *board = board_of(moment);
    const SearchNode here = search_current(moment);
    const BoardPosition position = board_position(&here.position);
    BoardScale scale = BOARD_HUGE;
    while (scale > BOARD_RULED && (board_extent(board, scale).height + 1 > area.height ||
                                   board_extent(board, scale).width + 2 > area.width))
        scale--;
    const Size size = board_extent(board, scale);
    const int side = clamp_int((area.width - size.width - 2) / 2, 0, PLAYER_WIDTH);
    area = area_centred(area, (Size){size.width + 2 + 2 * side, size.height + 1});
    draw_player(cut_left(&area, side), moment, MARK_X);
    draw_player(cut_right(&area, side), moment, MARK_O);
    board_draw_numbered(area, board, scale, (BoardLook){position, TONE_SEEN, NO_SUBJECT});
    for (int move = 0; move < board_count_empty(board, position); move++)
        board_draw_move(area, board, scale, board_nth_empty(board, position, move),
                        search_child(moment, &here, move).subject);
}
