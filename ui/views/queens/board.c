/* The board: its queens, the squares that they attack, and the queens that were taken back. */
#include "ui/views/queens/queens.h"

#include "ui/canvas/writing.h"

enum { GLYPH_MAX_HEIGHT = 5 };

/* A mark for squares of some size. A list of them goes from the largest to a single character. */
typedef struct {
    Size least;
    const char *lines[GLYPH_MAX_HEIGHT];
} Glyph;

/* A blank follows each queen's character, since many fonts draw it wider than a cell. */
static const Glyph queen[] = {
    {{11, 5}, {"▲   ▲   ▲", "█▄ ▄█▄ ▄█", "▀███████▀", " ▀█████▀ ", " ▀▀▀▀▀▀▀ "}},
    {{9, 4}, {"▲  ▲  ▲", "█▄▟█▙▄█", "▝█████▘", " ▀▀▀▀▀ "}},
    {{7, 3}, {"▲ ▲ ▲", "▜▄█▄▛", "▝▀▀▀▘"}},
    {{5, 2}, {"▲▲▲", "▀▀▀"}},
    {{4, 2}, {"▲▲▲▲", "▝▀▀▘"}},
    {{0, 0}, {"♛ "}},
};
static const Glyph taken_back[] = {
    {{11, 5}, {"△   △   △", "▒▒ ▒▒▒ ▒▒", " ▒▒▒▒▒▒▒ ", "  ▒▒▒▒▒  "}},
    {{9, 4}, {"△  △  △", "▒▒▒▒▒▒▒", " ▒▒▒▒▒ "}},
    {{7, 3}, {"△ △ △", "▒▒▒▒▒"}},
    {{0, 0}, {"q"}},
};
static const Glyph cross[] = {
    {{7, 3}, {"╲ ╱", " ╳ ", "╱ ╲"}},
    {{4, 2}, {"╲╱", "╱╲"}},
    {{0, 0}, {"×"}},
};
static const Glyph query[] = {{{0, 0}, {"?"}}};
static const Glyph dot[] = {{{7, 3}, {"•"}}, {{0, 0}, {"·"}}};

typedef struct {
    Area squares; /* all of them, of which some may be scrolled away */
    Size square;
    const Situation *now;
} Chessboard;

static Area area_of(const Chessboard *board, Choice square)
{
    const Size size = board->square;
    return area_part(board->squares, square.variable * size.width, square.value * size.height,
                     size.width, size.height);
}

static Point middle_of(const Chessboard *board, Choice square)
{
    const Size size = board->square;
    return (Point){square.variable * size.width + (size.width - 1) / 2,
                   square.value * size.height + (size.height - 1) / 2};
}

static const Glyph *fitting(const Glyph *glyph, Size square)
{
    while (glyph->least.width > square.width || glyph->least.height > square.height)
        glyph++;
    return glyph;
}

const char *queens_taken_back_mark(Size square)
{
    const Glyph *glyph = fitting(taken_back, square);
    return glyph->lines[1] ? "△" : glyph->lines[0];
}

static void draw_glyph(Area square, const Glyph *glyph, Ink with)
{
    glyph = fitting(glyph, (Size){square.width, square.height});
    int height = 0;
    while (height < GLYPH_MAX_HEIGHT && glyph->lines[height])
        height++;
    const int width = height == 1 ? 1 : text_width(square, glyph->lines[0]);
    area_fill(square, ' ', with); /* also wipes the hatching that stands in for colour */
    for (int y = 0; y < height; y++)
        draw_text(square, (square.width - width) / 2, (square.height - height) / 2 + y,
                  glyph->lines[y], with);
}

static void draw_ground(const Chessboard *board, Choice square)
{
    static const Ground grounds[2][2] = {{GROUND_LIGHT, GROUND_DARK},
                                         {GROUND_LIGHT_SHADED, GROUND_DARK_SHADED}};
    const bool is_shaded = shows_attack(board->now, square);
    const Area area = area_of(board, square);
    area_set_ground(area, grounds[is_shaded][(square.variable + square.value) % 2],
                    choice_subject(square));
    if (is_shaded)
        draw_glyph(area, dot, about(ink(ROLE_BAD), choice_subject(square)));
}

static void draw_mark(const Chessboard *board, Choice square)
{
    const Situation *now = board->now;
    const Fate fate = choice_fate(now, square);
    const Glyph *glyph = NULL;
    if (fate == FATE_STANDS)
        glyph = queen;
    else if (fate == FATE_TAKEN_BACK && now->shown.count < now->puzzle->values &&
             !now->is_exhausted)
        glyph = taken_back;
    else if ((fate == FATE_RULED_OUT && square.variable == now->variable) ||
             fate == FATE_JUST_STRUCK)
        glyph = cross;
    else if (now->kind == BACKTRACK_POSED && choice_subject(square) == now->focus)
        glyph = query;
    if (!glyph)
        return;
    const Area area = area_of(board, square);
    const Ink with = choice_ink(now, square, fate);
    draw_glyph(area, glyph, with);

    /* Without colour a source is not filled, so a small one needs its brackets. */
    if (with.role == ROLE_SOURCE && area.height == 1 && area.width >= 3)
        draw_tag(area, area.width / 2, 0, "♛", with);
}

static void draw_row_numbers(Area margin, const Chessboard *board, int first_row)
{
    const Situation *now = board->now;
    const int top = first_row * board->square.height;
    for (int row = 0; row < now->puzzle->values; row++) {
        const bool is_current = now->focus && subject_choice(now->focus).value == row;
        draw_right(margin, BOARD_MARGIN - 1, middle_of(board, (Choice){0, row}).y - top,
                   label_number(row + 1).text, ink(is_current ? ROLE_FOCUS : ROLE_QUIET));
    }
    if (first_row > 0)
        draw_rune(margin, BOARD_MARGIN - 1, 0, U'▲', ink(ROLE_ACCENT));
    if (board->squares.height - top > margin.height)
        draw_rune(margin, BOARD_MARGIN - 1, margin.height - 1, U'▼', ink(ROLE_ACCENT));
}

static void draw_count(Area counts, int x, const Situation *now, int column)
{
    if (!is_open(&now->shown, column) || now->hides_conflicts)
        return;
    const int left = puzzle_count_left(now->puzzle, &now->shown, column);
    const Ink with = left == 0                         ? solid(ROLE_BAD)
                     : column == variable_at_work(now) ? heading_ink(now, column)
                                                       : ink(ROLE_STRONG);
    draw_tag(counts, x, 0, label_number(left).text, about(with, variable_subject(column)));
}

void queens_draw_board(Area area, const Situation *now, Size square, int first_row)
{
    const int n = now->puzzle->values;
    const Area letters = cut_top(&area, 1);
    const Area counts = cut_bottom(&area, board_extra_lines(now) - 1);
    const Area margin = cut_left(&area, BOARD_MARGIN);
    const Chessboard board = {
        area_part(area, 0, -first_row * square.height, n * square.width, n * square.height), square,
        now};

    for (int column = 0; column < n; column++) {
        const int x = BOARD_MARGIN + middle_of(&board, (Choice){column, 0}).x;
        draw_tag(letters, x, 0, column_name(column).text, heading_ink(now, column));
        draw_count(counts, x, now, column);
    }
    draw_row_numbers(margin, &board, first_row);
    for (int i = 0; i < n * n; i++)
        draw_ground(&board, (Choice){i / n, i % n});
    if (shows_conflict(now))
        draw_line(board.squares, middle_of(&board, subject_choice(now->source)),
                  middle_of(&board, subject_choice(now->focus)), pen(STROKE_HEAVY, ROLE_BAD));
    for (int i = 0; i < n * n; i++)
        draw_mark(&board, (Choice){i / n, i % n});
}
