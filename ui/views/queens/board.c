/* The board: its queens, the squares that they attack, and the queens that were taken back. */
#include "ui/canvas/writing.h"
#include "ui/views/queens/view.h"

enum { FIGURE_MAX_HEIGHT = 5 };

/* A mark for squares of some size. A list of them goes from the largest to a single character. */
typedef struct {
    Size least;
    const char *lines[FIGURE_MAX_HEIGHT];
} Figure;

/* A blank follows each queen's character, since many fonts draw it wider than a cell. */
static const Figure queen[] = {
    {{11, 5}, {"▲   ▲   ▲", "█▄ ▄█▄ ▄█", "▀███████▀", " ▀█████▀ ", " ▀▀▀▀▀▀▀ "}},
    {{9, 4}, {"▲  ▲  ▲", "█▄▟█▙▄█", "▝█████▘", " ▀▀▀▀▀ "}},
    {{7, 3}, {"▲ ▲ ▲", "▜▄█▄▛", "▝▀▀▀▘"}},
    {{5, 2}, {"▲▲▲", "▀▀▀"}},
    {{4, 2}, {"▲▲▲▲", "▝▀▀▘"}},
    {{0, 0}, {"♛ "}},
};
static const Figure taken_back[] = {
    {{11, 5}, {"△   △   △", "▒▒ ▒▒▒ ▒▒", " ▒▒▒▒▒▒▒ ", "  ▒▒▒▒▒  "}},
    {{9, 4}, {"△  △  △", "▒▒▒▒▒▒▒", " ▒▒▒▒▒ "}},
    {{7, 3}, {"△ △ △", "▒▒▒▒▒"}},
    {{0, 0}, {"q"}},
};
static const Figure cross[] = {
    {{7, 3}, {"╲ ╱", " ╳ ", "╱ ╲"}},
    {{4, 2}, {"╲╱", "╱╲"}},
    {{0, 0}, {"×"}},
};
static const Figure query[] = {{{0, 0}, {"?"}}};
static const Figure dot[] = {{{7, 3}, {"•"}}, {{0, 0}, {"·"}}};

typedef struct {
    Area squares; /* all of them, of which some may be scrolled away */
    Size square;
    const QueensSight *sight;
} Board;

static Area area_of(const Board *board, Square square)
{
    const Size size = board->square;
    return area_part(board->squares, square.column * size.width, square.row * size.height,
                     size.width, size.height);
}

static Point middle_of(const Board *board, Square square)
{
    const Size size = board->square;
    return (Point){square.column * size.width + (size.width - 1) / 2,
                   square.row * size.height + (size.height - 1) / 2};
}

static void draw_figure(Area square, const Figure *figure, Ink with)
{
    while (figure->least.width > square.width || figure->least.height > square.height)
        figure++;
    int height = 0;
    while (height < FIGURE_MAX_HEIGHT && figure->lines[height])
        height++;
    const int width = height == 1 ? 1 : text_width(square, figure->lines[0]);
    area_fill(square, ' ', with); /* also wipes the hatching that stands in for colour */
    for (int y = 0; y < height; y++)
        draw_text(square, (square.width - width) / 2, (square.height - height) / 2 + y,
                  figure->lines[y], with);
}

/* Only the columns that still need a queen are shaded: in the others it no longer matters. */
static void draw_ground(const Board *board, Square square)
{
    static const Ground grounds[2][2] = {{GROUND_LIGHT, GROUND_DARK},
                                         {GROUND_LIGHT_SHADED, GROUND_DARK_SHADED}};
    const Placement *queens = &board->sight->queens;
    const bool is_shaded = board->sight->kind != QUEENS_POSED && square.column >= queens->count &&
                           queens_attacker(queens, square) != NO_ATTACKER;
    const Area area = area_of(board, square);
    area_set_ground(area, grounds[is_shaded][(square.column + square.row) % 2],
                    queens_subject(square));
    if (is_shaded)
        draw_figure(area, dot, about(ink(ROLE_BAD), queens_subject(square)));
}

static void draw_mark(const Board *board, Square square)
{
    const QueensSight *sight = board->sight;
    const Fate fate = queens_fate(sight, square);
    const Figure *figure = NULL;
    if (fate == FATE_QUEEN)
        figure = queen;
    else if (fate == FATE_TAKEN_BACK && sight->queens.count < sight->n && !sight->is_exhausted)
        figure = taken_back;
    else if (fate == FATE_ATTACKED && square.column == sight->queens.count)
        figure = cross;
    else if (sight->kind == QUEENS_POSED && queens_subject(square) == sight->focus)
        figure = query;
    if (!figure)
        return;
    const Area area = area_of(board, square);
    const Ink with = queens_ink(sight, square, fate);
    draw_figure(area, figure, with);

    /* Without colour a source is not filled, so a small one needs its brackets. */
    if (with.role == ROLE_SOURCE && area.height == 1 && area.width >= 3)
        draw_tag(area, area.width / 2, 0, "♛", with);
}

static void draw_attack(const Board *board)
{
    const Square from = queens_square(board->sight->source);
    const Square to = queens_square(board->sight->focus);
    draw_line(board->squares, middle_of(board, from), middle_of(board, to),
              pen(STROKE_HEAVY, ROLE_BAD));
}

static void draw_row_numbers(Area margin, const Board *board, int first_row)
{
    const QueensSight *sight = board->sight;
    const int top = first_row * board->square.height;
    for (int row = 0; row < sight->n; row++) {
        const bool is_current = sight->focus && queens_square(sight->focus).row == row;
        draw_right(margin, BOARD_MARGIN - 1, middle_of(board, (Square){0, row}).y - top,
                   label_number(row + 1).text, ink(is_current ? ROLE_FOCUS : ROLE_QUIET));
    }
    if (first_row > 0)
        draw_rune(margin, BOARD_MARGIN - 1, 0, U'▲', ink(ROLE_ACCENT));
    if (board->squares.height - top > margin.height)
        draw_rune(margin, BOARD_MARGIN - 1, margin.height - 1, U'▼', ink(ROLE_ACCENT));
}

void queens_draw_board(Area area, const QueensSight *sight, Size square, int first_row)
{
    const int n = sight->n;
    const Area letters = cut_top(&area, 1);
    const Area margin = cut_left(&area, BOARD_MARGIN);
    const Board board = {
        area_part(area, 0, -first_row * square.height, n * square.width, n * square.height), square,
        sight};

    for (int column = 0; column < n; column++)
        queens_draw_letter(letters, BOARD_MARGIN + middle_of(&board, (Square){column, 0}).x, sight,
                           column);
    draw_row_numbers(margin, &board, first_row);
    for (int i = 0; i < n * n; i++)
        draw_ground(&board, (Square){i / n, i % n});
    if (sight->kind == QUEENS_ATTACKED)
        draw_attack(&board);
    for (int i = 0; i < n * n; i++)
        draw_mark(&board, (Square){i / n, i % n});
}
