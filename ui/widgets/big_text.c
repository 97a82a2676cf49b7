#include "ui/widgets/big_text.h"

#include <string.h>

#include "ui/canvas/writing.h"

enum { PIXELS_ACROSS = 3, PIXELS_DOWN = 5 };

enum { MOST_LARGE_IN_LABEL = 3 }; /* for which room is kept */

/* One octal digit is one row of three pixels. */
static const uint16_t font[128] = {
    ['0'] = 075557, ['1'] = 026227, ['2'] = 071747, ['3'] = 071717, ['4'] = 055711, ['5'] = 074717,
    ['6'] = 074757, ['7'] = 071111, ['8'] = 075757, ['9'] = 075717, ['A'] = 025755, ['B'] = 065656,
    ['C'] = 034443, ['D'] = 065556, ['E'] = 074647, ['F'] = 074644, ['G'] = 034553, ['H'] = 055755,
    ['I'] = 072227, ['J'] = 011152, ['K'] = 055655, ['L'] = 044447, ['M'] = 057755, ['N'] = 065555,
    ['O'] = 025552, ['P'] = 065644, ['Q'] = 025573, ['R'] = 065655, ['S'] = 034216, ['T'] = 072222,
    ['U'] = 055557, ['V'] = 055552, ['W'] = 055775, ['X'] = 055255, ['Y'] = 055222, ['Z'] = 071247,
    ['+'] = 002720, ['-'] = 000700, ['='] = 007070, ['?'] = 061202, ['<'] = 012421, ['>'] = 042124,
    ['.'] = 000002,
};

Size big_text_size(int length, int scale)
{
    if (scale == 0)
        return (Size){length, 1};
    return (Size){(length * (PIXELS_ACROSS + 1) - 1) * scale, (PIXELS_DOWN * scale + 1) / 2};
}

int big_text_scale(Area area, int length, Size room, int most)
{
    for (int scale = most; scale > 0; scale--) {
        const Size size = big_text_size(length, scale);
        const bool needs_half_blocks = scale % 2 == 1;
        if (size.width <= room.width && size.height <= room.height &&
            !(needs_half_blocks && area.canvas->is_ascii))
            return scale;
    }
    return 0;
}

/* A cell is two pixels high. */
static bool is_lit(const char *text, int x, int half_row, int scale)
{
    const int column = x / scale % (PIXELS_ACROSS + 1);
    const int row = half_row / scale;
    if (column == PIXELS_ACROSS || row >= PIXELS_DOWN)
        return false;
    const unsigned glyph = font[text[x / scale / (PIXELS_ACROSS + 1)] & 0x7F];
    return glyph >> ((PIXELS_DOWN - row) * PIXELS_ACROSS - 1 - column) & 1;
}

void big_text_draw(Area area, const char *text, int scale, Ink with)
{
    if (scale == 0) {
        draw_tag(area, area.width / 2, (area.height - 1) / 2, text, with);
        return;
    }
    const Area box = area_centred(area, big_text_size((int)strlen(text), scale));
    /* Blocks are lit by their colour alone, so the gaps between them must not be filled. */
    const Ink gap = with.is_solid ? with : about(with, NO_SUBJECT);
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            const int halves =
                is_lit(text, x, 2 * y, scale) + 2 * is_lit(text, x, 2 * y + 1, scale);
            draw_rune(box, x, y, U" ▀▄█"[halves], halves ? with : gap);
        }
    }
}

int big_label_room(int columns)
{
    return columns + PIXELS_ACROSS * min_int(columns, MOST_LARGE_IN_LABEL) - 1;
}

/*
 * The bytes from `at` that are drawn large: a number, unless it is part of a name; or a lone sign.
 */
static size_t large_length(const char *text, const char *at)
{
    if (!text[1] && ((*at >= 'A' && *at <= 'Z') || *at == '?'))
        return 1;
    const size_t sign = *at == '-' || *at == '+';
    const size_t length = is_digit(at[sign]) ? sign + strspn(at + sign, "0123456789.") : 0;
    const bool is_in_name =
        is_letter(at[length]) || (at > text && (is_letter(at[-1]) || is_digit(at[-1])));
    return is_in_name ? 0 : length;
}

/* Returns the column after it. */
static int draw_label(Area area, int x, const char *text, Ink with)
{
    bool follows_large = false;
    for (const char *at = text; *at;) {
        const char *start = at;
        const size_t length = large_length(text, at);
        if (length > 0)
            at += length;
        else
            utf8_next(&at);
        const char *part = span_copy(area.canvas->scratch, span_between(start, at));
        x += start > text && (length > 0 || follows_large) && *start != ' ' && start[-1] != ' ';
        const int width = length > 0 ? big_text_size((int)length, 1).width : text_width(area, part);
        if (length > 0)
            big_text_draw(area_part(area, x, 0, width, BIG_LABEL_HEIGHT), part, 1, with);
        else
            draw_text(area, x, 1, part, with);
        x += width;
        follows_large = length > 0;
    }
    return x;
}

/* Blocks on a solid ground run into what is around it, so solid ink goes to a bar on each side. */
void big_label_draw(Area area, const char *text, Ink with)
{
    const Ink plain = about(ink(with.role), with.subject);
    const int width = draw_label(area_part(area, 0, 0, 0, 0), 0, text, plain);
    area_fill(area, ' ', plain);
    if (width > area.width - 2) {
        draw_tag(area, area.width / 2, 1, text, with);
        return;
    }
    draw_label(area, (area.width - width) / 2, text, plain);
    if (!with.is_solid)
        return;
    const Rune *marks = tag_marks(with.role);
    const int left = max_int(0, (area.width - width) / 2 - 2);
    const int right = min_int(area.width - 1, (area.width - width) / 2 + width + 1);
    const int inset = width + 4 > area.width; /* a whole bar would touch the digits */
    for (int y = inset; y < BIG_LABEL_HEIGHT - inset; y++) {
        draw_rune(area, left, y, y == 1 ? marks[0] : ' ', with);
        draw_rune(area, right, y, y == 1 ? marks[1] : ' ', with);
    }
}
