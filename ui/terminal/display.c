/* Cells out: a canvas on the open terminal. */
#include "ui/terminal/terminal.h"

#include <string.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>

enum { MOST_PAIRS = 256 };

static struct {
    Theme theme;
    Style pairs[MOST_PAIRS]; /* the colours of each pair; 0 is the terminal's own */
    int pair_count;
    Canvas *shown; /* what curses holds, or NULL if that is not known */
    Arena arena;
} display = {.pairs = {{.foreground = COLOUR_DEFAULT, .background = COLOUR_DEFAULT}},
             .pair_count = 1};

void display_set_theme(Theme wanted)
{
    if (wanted == THEME_MONO || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR || COLORS < 8)
        display.theme = THEME_MONO;
    else /* a terminal with more than 256 colours reads their numbers as red, green and blue */
        display.theme = COLORS == 256 ? wanted : THEME_BASIC;
}

bool display_needs_ascii(void)
{
    return strncmp(termname(), "linux", 5) == 0 || strncmp(termname(), "vt", 2) == 0;
}

Size display_size(void)
{
    return (Size){getmaxx(stdscr), getmaxy(stdscr)};
}

/* Pairs are made as they are needed; a terminal that runs out keeps its own colours. */
static short colour_pair(Style style)
{
    for (int pair = 0; pair < display.pair_count; pair++)
        if (display.pairs[pair].foreground == style.foreground &&
            display.pairs[pair].background == style.background)
            return (short)pair;
    if (display.pair_count >= min_int(COLOR_PAIRS, MOST_PAIRS))
        return 0;
    display.pairs[display.pair_count] = style;
    init_pair((short)display.pair_count, style.foreground, style.background);
    return (short)display.pair_count++;
}

/* Terminals disagree about the width of emoji that these change, and then leave old text behind. */
static bool changes_width(Rune mark)
{
    enum { ZERO_WIDTH_JOINER = 0x200D, EMOJI_STYLE = 0xFE0F };
    return mark == ZERO_WIDTH_JOINER || mark == EMOJI_STYLE;
}

static cchar_t convert(const Cell *cell, bool is_ascii)
{
    /* A blank shows no colour, so the terminal is spared a change of it. */
    const Style style = cell_is_empty(cell) ? display.pairs[0] : theme_style(display.theme, cell);
    const attr_t attributes = (style.is_bold ? A_BOLD : 0) | (style.is_dim ? A_DIM : 0) |
                              (style.is_reversed ? A_REVERSE : 0);
    wchar_t characters[CELL_MARKS + 2] = {(wchar_t)theme_rune(display.theme, cell, is_ascii)};
    for (size_t i = 0; i < CELL_MARKS && !changes_width(cell->marks[i]); i++)
        characters[i + 1] = (wchar_t)cell->marks[i];
    cchar_t converted;
    setcchar(&converted, characters, attributes, colour_pair(style), NULL);
    return converted;
}

/* A step changes few cells, and handing curses all of them would be most of its cost. */
static void show_changes(const Canvas *canvas, int y, cchar_t *run)
{
    const Cell *row = canvas_cell(canvas, 0, y);
    Cell *shown = canvas_cell(display.shown, 0, y);
    for (int x = 0; x < canvas->width; x++) {
        const int start = x;
        int count = 0;
        for (; x < canvas->width && !cells_look_alike(&row[x], &shown[x]); x++) {
            shown[x] = row[x];
            if (row[x].rune == 0)
                continue;
            const bool repeats = count > 0 && cells_look_alike(&row[x - 1], &row[x]);
            run[count] = repeats ? run[count - 1] : convert(&row[x], canvas->is_ascii);
            count++;
        }
        if (count > 0)
            mvadd_wchnstr(y, start + (row[start].rune == 0), run, count);
    }
}

void display_forget(void)
{
    arena_free(&display.arena);
    display.shown = NULL;
}

void display_show(const Canvas *canvas)
{
    if (!display.shown || display.shown->width != canvas->width ||
        display.shown->height != canvas->height) {
        display_forget();
        display.shown = canvas_new(&display.arena, (Size){canvas->width, canvas->height}, false);
        erase();
    }
    cchar_t *run = NEW(canvas->scratch, cchar_t, (size_t)canvas->width);
    for (int y = 0; y < canvas->height; y++)
        show_changes(canvas, y, run);
    move(canvas->cursor.y, canvas->cursor.x);

    const sigset_t before = hold_signals();
    curs_set(canvas->shows_cursor);
    refresh();
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}
