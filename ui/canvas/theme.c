#include "ui/canvas/theme.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, PURE_BLACK = 16, PURE_WHITE = 231 };
enum { NONE = COLOUR_DEFAULT };

typedef struct {
    int16_t on_either, on_dark, on_light, basic;
    int16_t solid_text, solid_ground, basic_ground;
    bool is_bold;
} Palette;

/* Each colour `on_either` has a contrast of at least 3 to 1 against both white and black. */
static const Palette palettes[ROLE_COUNT] = {
    [ROLE_PLAIN] = {NONE, NONE, NONE, NONE, NONE, NONE, NONE, false},
    [ROLE_STRONG] = {NONE, NONE, NONE, NONE, NONE, NONE, NONE, true},
    [ROLE_QUIET] = {243, 247, 241, NONE, PURE_WHITE, 242, NONE, false},
    [ROLE_PRUNED] = {245, 242, 246, NONE, PURE_WHITE, 245, NONE, false},
    [ROLE_FOCUS] = {166, 220, 166, NONE, PURE_BLACK, 220, YELLOW, true},
    [ROLE_SOURCE] = {30, 80, 30, NONE, PURE_BLACK, 152, CYAN, true},
    [ROLE_PENDING] = {136, 179, 94, NONE, PURE_BLACK, 180, NONE, false},
    [ROLE_GOOD] = {28, 77, 28, GREEN, PURE_WHITE, 28, GREEN, true},
    [ROLE_BAD] = {196, 203, 160, RED, PURE_WHITE, 160, RED, true},
    [ROLE_FIRST] = {32, 75, 26, BLUE, PURE_WHITE, 32, BLUE, true},
    [ROLE_SECOND] = {163, 213, 126, MAGENTA, PURE_WHITE, 163, MAGENTA, true},
    [ROLE_ACCENT] = {32, 75, 25, NONE, PURE_WHITE, 25, NONE, true},
};

static const int16_t grounds[GROUND_COUNT] = {
    [GROUND_NONE] = NONE,        [GROUND_LIGHT] = 230,       [GROUND_DARK] = 187,
    [GROUND_LIGHT_SHADED] = 224, [GROUND_DARK_SHADED] = 181,
};

static Style plain_style(Theme theme, Ink with)
{
    const Palette *palette = &palettes[with.role];
    Style style = {NONE, NONE, palette->is_bold, .is_dim = with.role == ROLE_PRUNED};
    if (!with.is_solid) {
        if (theme == THEME_BASIC)
            style.foreground = palette->basic;
    } else if (theme == THEME_BASIC && palette->basic_ground != NONE) {
        style.background = palette->basic_ground;
        style.is_bold = palette->solid_text != PURE_BLACK; /* bold black is grey */
        style.foreground = style.is_bold ? WHITE : BLACK;
    } else {
        /* Without colour, the focus stays the strongest thing by being reversed alone. */
        style.is_reversed = with.role != ROLE_SOURCE;
    }
    return style;
}

Style theme_style(Theme theme, const Cell *cell)
{
    if (theme == THEME_MONO || theme == THEME_BASIC)
        return plain_style(theme, cell->ink);

    const Palette *palette = &palettes[cell->ink.role];
    Style style = {palette->on_either, NONE, .is_bold = palette->is_bold};
    if (cell->ink.is_solid) {
        style.foreground = palette->solid_text;
        style.background = palette->solid_ground;
        style.is_reversed = palette->solid_ground == NONE;
        /* A label on a bar of its role's blocks must match the bar. */
        if (theme != THEME_AUTO && palette->solid_ground == palette->on_either &&
            !style.is_reversed) {
            style.foreground = theme == THEME_DARK ? PURE_BLACK : PURE_WHITE;
            style.background =
                (int16_t)(theme == THEME_DARK ? palette->on_dark : palette->on_light);
        }
    } else if (cell->ground != GROUND_NONE) {
        style.foreground = (int16_t)(palette->on_light == NONE ? PURE_BLACK : palette->on_light);
        style.background = grounds[cell->ground];
    } else if (theme == THEME_DARK) {
        style.foreground = palette->on_dark;
    } else if (theme == THEME_LIGHT) {
        style.foreground = palette->on_light;
    }
    return style;
}

Rune theme_rune(Theme theme, const Cell *cell, bool is_ascii)
{
    const bool is_dark = cell->ground == GROUND_DARK || cell->ground == GROUND_DARK_SHADED;
    const bool can_tint = theme != THEME_MONO && theme != THEME_BASIC;
    if (cell->rune == ' ' && is_dark && !can_tint && cell->ink.role == ROLE_PLAIN &&
        !cell->ink.is_solid)
        return is_ascii ? ':' : U'░';
    return cell->rune;
}
