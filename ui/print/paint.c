/* The colours of a file. */
#include "ui/print/cells.h"

enum { WHITE_PAPER = 0xffffff, DARK_TEXT = 0x1a1a1a, DARK_PAPER = 0x16181c, PALE_TEXT = 0xe8e8e8 };
enum { DIM_TEXT = 0x888888 };

int paint_number(const Cell *cell)
{
    return ((int)cell->ground * 2 + cell->ink.is_solid) * ROLE_COUNT + (int)cell->ink.role;
}

/* xterm's table has a cube of 6 x 6 x 6 colours and then greys; no theme here uses the first 16. */
static Colour xterm_colour(int index, Colour otherwise)
{
    enum { CUBE = 16, GREYS = 232 };
    static const Colour levels[] = {0, 95, 135, 175, 215, 255};
    if (index < CUBE)
        return otherwise;
    if (index >= GREYS)
        return (Colour)(8 + 10 * (index - GREYS)) * 0x010101;
    index -= CUBE;
    return levels[index / 36] << 16 | levels[index / 6 % 6] << 8 | levels[index % 6];
}

Paint paint_of(int number, Theme theme, bool is_dark)
{
    const Cell cell = {.ink = {(Role)(number % ROLE_COUNT), .is_solid = number / ROLE_COUNT % 2},
                       .ground = (Ground)(number / ROLE_COUNT / 2)};
    if (theme != THEME_MONO)
        theme = is_dark ? THEME_DARK : THEME_LIGHT;
    const Style style = theme_style(theme, &cell);
    const Colour plain = is_dark ? PALE_TEXT : DARK_TEXT;
    const Colour text = xterm_colour(style.foreground, style.is_dim ? DIM_TEXT : plain);
    const Colour back = xterm_colour(style.background, is_dark ? DARK_PAPER : WHITE_PAPER);
    if (style.is_reversed)
        return (Paint){back, text, true, style.is_bold};
    return (Paint){text, back, style.background != COLOUR_DEFAULT, style.is_bold};
}
