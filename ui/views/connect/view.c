/* A Connect Four board, from just its last move up to discs for the back row. */
#include "ui/views/view.h"

#include "base/language.h"
#include "lessons/connect/connect.h"
#include "ui/canvas/writing.h"
#include "ui/views/search/ladder.h"
#include "ui/views/search/methods.h"

enum { CHIP_WIDTH = 4 };

typedef struct {
    Size square;
    const char *pieces[2][4]; /* by player, a string a row */
} Ruling;

static const Ruling rulings[] = {
    [BOARD_SMALL] = {{1, 1}, {{"●"}, {"○"}}},
    [BOARD_RULED] = {{3, 1}, {{"●"}, {"○"}}},
    [BOARD_MEDIUM] = {{3, 1}, {{"●"}, {"○"}}},
    [BOARD_LARGE] = {{5, 2}, {{"▗▄▖", "▜█▛"}, {"▗▄▖", "▚▄▞"}}},
    [BOARD_HUGE] = {{9, 4},
                    {{" ▄▄▄▄▄ ", "███████", "███████", " ▀▀▀▀▀ "},
                     {" ▄▄▄▄▄ ", "██   ██", "██   ██", " ▀▀▀▀▀ "}}},
};

static Size extent_of(const void *given, BoardScale scale)
{
    const Connect *game = given;
    const Size square = rulings[scale].square;
    return scale == BOARD_TINY ? (Size){CHIP_WIDTH, 1}
                               : (Size){game->width * square.width, game->height * square.height};
}

static Ink piece_ink(const BoardLook *look, int player, bool is_newest, bool is_in_line)
{
    Ink with = ink(is_in_line ? ROLE_GOOD : player == 0 ? ROLE_FIRST : ROLE_SECOND);
    with.is_solid = is_newest || is_in_line;
    if (look->tone == TONE_PRUNED)
        with = ink(ROLE_PRUNED);
    else if (look->tone == TONE_WAITING)
        with = ink(ROLE_QUIET);
    else if (look->tone == TONE_FOCUS && is_newest)
        with = solid(ROLE_FOCUS);
    return about(with, look->subject);
}

static void draw_piece(Area square, const Ruling *ruling, int player, Ink with)
{
    area_fill(square, ' ', with);
    for (int y = 0; y < square.height; y++)
        draw_centred(square, square.width / 2, y, ruling->pieces[player][y], with);
}

static Area square_at(Area area, const Connect *game, BoardScale scale, Discs square)
{
    const Size size = rulings[scale].square;
    const int level = __builtin_ctzll(square) % (game->height + 1);
    return area_part(area, connect_column_of(game, square) * size.width,
                     (game->height - 1 - level) * size.height, size.width, size.height);
}

/* `real` are the pieces that are not just supposed by the search. */
static void draw_squares(Area area, const Connect *game, BoardScale scale, const BoardLook *look,
                         Discs real)
{
    const Stacks stacks = stacks_of(&look->position);
    const Discs won = connect_won_lines(game, stacks);
    const Size size = extent_of(game, scale);
    const Ink quiet =
        about(ink(look->tone == TONE_PRUNED ? ROLE_PRUNED : ROLE_QUIET), look->subject);
    area = area_part(area, 0, 0, size.width, size.height);
    if (look->tone != TONE_PRUNED)
        area_set_ground(area, GROUND_DARK, look->subject);
    area_fill(area, ' ', quiet);
    for (Discs rest = game->all; rest; rest &= rest - 1) {
        const Discs bit = rest & -rest;
        const Area square = square_at(area, game, scale, bit);
        if (!(bit & (stacks.mover | stacks.rival))) {
            draw_rune(square, square.width / 2, square.height / 2, U'·', quiet);
            continue;
        }
        const int player = stacks_player(stacks) ^ ((bit & stacks.rival) != 0);
        Ink with = piece_ink(look, player, bit == stacks.newest, (bit & won) != 0);
        with.is_solid &= square.height == 1; /* blocks on a ground would turn into a blot */
        draw_piece(square, &rulings[scale], player, with);
        draw_brackets(square, (bit & real) != 0, bit == stacks.newest, (bit & won) != 0, with);
    }
}

/* Where boards have no room, a node is the piece that was dropped and its column. */
static void draw_chip(Area area, const SearchInput *input, const BoardLook *look)
{
    const Stacks stacks = stacks_of(&look->position);
    const int player = 1 - stacks_player(stacks);
    const bool is_root = look->subject == SEARCH_ROOT;
    Ink with = piece_ink(look, player, true, connect_won_lines(input->game, stacks) != 0);
    with.is_solid &= with.role == ROLE_FOCUS || with.role == ROLE_GOOD;
    if (is_root && !with.is_solid)
        with.role = ROLE_STRONG;
    const Label text =
        is_root ? label("%s", text_width(area, _("root")) <= area.width ? _("root") : "▲")
                : label("%s %d", rulings[BOARD_SMALL].pieces[player][0],
                        connect_column_of(input->game, stacks.newest) + 1);
    draw_centred(area, area.width / 2, 0, text.text, with);
}

static void draw_board(Area area, const SearchInput *input, BoardScale scale, const BoardLook *look)
{
    const Stacks start = stacks_of(input->start);
    if (scale == BOARD_TINY)
        draw_chip(area, input, look);
    else
        draw_squares(area, input->game, scale, look, start.mover | start.rival);
}

static void draw_number(Area row, BoardScale scale, int column, Ink with)
{
    const int pitch = rulings[scale].square.width;
    draw_centred(row, column * pitch + pitch / 2, 0, label_number(column + 1).text, with);
}

static void draw_numbered(Area area, const SearchInput *input, BoardScale scale,
                          const BoardLook *look)
{
    cut_left(&area, 2);
    const Area numbers = cut_top(&area, 1);
    for (int column = 0; column < ((const Connect *)input->game)->width; column++)
        draw_number(numbers, scale, column, ink(ROLE_PLAIN));
    draw_board(area, input, scale, look);
}

static const BoardStyle boards = {extent_of, draw_board, draw_numbered};

static void set_subject(Area area, Subject subject)
{
    for (int i = 0; i < area.width * area.height; i++) {
        Cell *cell = area_cell(area, i % area.width, i / area.width);
        if (cell)
            cell->ink.subject = subject;
    }
}

/* A whole column stands for its move, and the chosen one shows where the piece would land. */
static void draw_game(Area area, const Moment *moment)
{
    const Connect *game = ((const SearchInput *)moment->input)->game;
    const SearchNode here = search_current(moment);
    const Stacks stacks = stacks_of(&here.position);
    BoardScale scale;
    area = area_inset(boards_draw_players(area, moment, &boards, &scale), 1, 0);
    const Area numbers = cut_top(&area, 1);
    draw_squares(area, game, scale, &(BoardLook){here.position, TONE_SEEN, NO_SUBJECT}, game->all);
    for (int column = 0; column < game->width; column++) {
        const Discs landing = here.moves > 0 ? connect_landing(game, stacks, column) : 0;
        const Subject move =
            landing ? search_child(moment, &here, connect_move_to(game, stacks, landing)).subject
                    : NO_SUBJECT;
        draw_number(numbers, scale, column, about(ink(landing ? ROLE_STRONG : ROLE_QUIET), move));
        const int pitch = rulings[scale].square.width;
        set_subject(area_part(area, column * pitch, 0, pitch, area.height), move);
        if (landing && move == moment->considered) {
            const Area square = square_at(area, game, scale, landing);
            draw_rune(square, square.width / 2, square.height / 2, U'▼',
                      about(ink(ROLE_FOCUS), move));
        }
    }
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    if (moment->kind == SEARCH_PLAY)
        draw_game(area, moment);
    else
        ladder_draw(area, moment, &boards);
}

static const LegendEntry legend[] = {
    {"● 4", {.role = ROLE_FIRST}, N_("Disc plays column 4")},
    {"(○)", {.role = ROLE_SECOND}, N_("a move being tried")},
    LADDER_LEGEND,
    {0},
};

const View connect_view = {.draw = draw, .legend = legend, METHOD_VIEWS};
