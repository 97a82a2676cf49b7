#include "ui/views/view.h"

#include "ui/views/search/ladder.h"
#include "ui/views/search/methods.h"
#include "ui/views/tictactoe/board.h"

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    if (moment->kind == SEARCH_PLAY)
        board_draw_game(area, moment);
    else
        ladder_draw(area, moment, &tictactoe_boards);
}

static const LegendEntry legend[] = {
    {"x o", {.role = ROLE_PLAIN}, N_("earlier marks")},
    {"X", {ROLE_FIRST, .is_solid = true}, N_("the move that made this board")},
    {"(X)", {.role = ROLE_FIRST}, N_("a move being tried")},
    {"XXX", {ROLE_GOOD, .is_solid = true}, N_("a winning line")},
    LADDER_LEGEND,
    {0},
};

const View tictactoe_view = {.draw = draw, .legend = legend, METHOD_VIEWS};
