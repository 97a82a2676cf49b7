#include "ui/widgets/headline.h"

#include <string.h>
#include <utf8proc.h>

#include "ui/canvas/ascii.h"

/* In pixels, of which a cell has two, one above the other. */
enum { ACCENT_ROWS = 3, LETTER_ROWS = 7, LINE_ROWS = 10, SPACE_WIDTH = 3 };

enum { MOST_LETTERS = 60, MOST_LINES = 3 };

/* The rows of a shape are split by spaces. */
typedef struct {
    const Rune *runes;
    const char *shape;
} Glyph;

static const Glyph letters[] = {
    {U"AΑ", ".##. #..# #..# #### #..# #..# #..#"},
    {U"BΒ", "###. #..# #..# ###. #..# #..# ###."},
    {U"C", ".### #... #... #... #... #... .###"},
    {U"D", "###. #..# #..# #..# #..# #..# ###."},
    {U"EΕ", "#### #... #... ###. #... #... ####"},
    {U"F", "#### #... #... ###. #... #... #..."},
    {U"G", ".### #... #... #.## #..# #..# .###"},
    {U"HΗ", "#..# #..# #..# #### #..# #..# #..#"},
    {U"IΙ", "### .#. .#. .#. .#. .#. ###"},
    {U"J", "...# ...# ...# ...# ...# #..# .##."},
    {U"KΚ", "#..# #..# #.#. ##.. #.#. #..# #..#"},
    {U"L", "#... #... #... #... #... #... ####"},
    {U"MΜ", "#...# ##.## #.#.# #.#.# #...# #...# #...#"},
    {U"NΝ", "#...# ##..# ##..# #.#.# #..## #..## #...#"},
    {U"OΟ", ".##. #..# #..# #..# #..# #..# .##."},
    {U"PΡ", "###. #..# #..# ###. #... #... #..."},
    {U"Q", ".##. #..# #..# #..# #..# #.#. .#.#"},
    {U"R", "###. #..# #..# ###. #.#. #..# #..#"},
    {U"S", ".### #... #... .##. ...# ...# ###."},
    {U"TΤ", "##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#.."},
    {U"U", "#..# #..# #..# #..# #..# #..# .##."},
    {U"V", "#...# #...# #...# #...# .#.#. .#.#. ..#.."},
    {U"W", "#...# #...# #...# #.#.# #.#.# ##.## #...#"},
    {U"XΧ", "#...# #...# .#.#. ..#.. .#.#. #...# #...#"},
    {U"YΥ", "#...# #...# .#.#. ..#.. ..#.. ..#.. ..#.."},
    {U"ZΖ", "#### ...# ..#. .##. .#.. #... ####"},
    {U"Ł", ".#... .#... .#.#. .##.. ##... .#... .####"},
    {U"Œ", ".#### #.#.. #.#.. #.### #.#.. #.#.. .####"},
    {U"Γ", "#### #... #... #... #... #... #..."},
    {U"Δ", "..#.. ..#.. .#.#. .#.#. #...# #...# #####"},
    {U"Θ", ".##. #..# #..# #### #..# #..# .##."},
    {U"Λ", "..#.. ..#.. .#.#. .#.#. #...# #...# #...#"},
    {U"Ξ", "#### .... .... .##. .... .... ####"},
    {U"Π", "#### #..# #..# #..# #..# #..# #..#"},
    {U"Σ", "#### #... .#.. ..#. .#.. #... ####"},
    {U"Φ", "..#.. .###. #.#.# #.#.# #.#.# .###. ..#.."},
    {U"Ψ", "#.#.# #.#.# #.#.# .###. ..#.. ..#.. ..#.."},
    {U"Ω", ".###. #...# #...# #...# .#.#. .#.#. ##.##"},
    {U"α", "..... ..... .##.# #..#. #..#. #..#. .##.#"},
    {U"β", ".##. #..# ###. #..# #..# ###. #..."},
    {U"0", ".##. #..# #.## #..# ##.# #..# .##."},
    {U"1", ".#. ##. .#. .#. .#. .#. ###"},
    {U"2", ".##. #..# ...# ..#. .#.. #... ####"},
    {U"3", "###. ...# ...# .##. ...# ...# ###."},
    {U"4", "#..# #..# #..# #### ...# ...# ...#"},
    {U"5", "#### #... ###. ...# ...# ...# ###."},
    {U"6", ".##. #... #... ###. #..# #..# .##."},
    {U"7", "#### ...# ...# ..#. .#.. .#.. .#.."},
    {U"8", ".##. #..# #..# .##. #..# #..# .##."},
    {U"9", ".##. #..# #..# .### ...# ...# .##."},
    {U"-–—", "... ... ... ### ... ... ..."},
    {U"+", "... ... .#. ### .#. ... ..."},
    {U".", ". . . . . . #"},
    {U",", ".. .. .. .. .. .# #."},
    {U":", ". . # . . # ."},
    {U";", ".. .. .# .. .. .# #."},
    {U"!", "# # # # # . #"},
    {U"?", ".##. #..# ...# ..#. .#.. .... .#.."},
    {U"'’", "# # . . . . ."},
    {U"(", ".# #. #. #. #. #. .#"},
    {U")", "#. .# .# .# .# .# #."},
    {U"/", "..# ..# .#. .#. .#. #.. #.."},
    {U"&", ".#... #.#.. #.#.. .#... #.#.# #..#. .##.#"},
    {U"×", "... ... #.# .#. #.# ... ..."},
    {U" \u00A0", ". . . . . . ."},
};

/* Combining marks. The cedilla and the ogonek hang below. */
static const Glyph accents[] = {
    {U"\u0300", "#. .#"},     {U"\u0301", ".# #."},     {U"\u0302", ".##. #..#"},
    {U"\u0307", ".. ##"},     {U"\u0308", ".... #..#"}, {U"\u030B", ".#.# #.#."},
    {U"\u030C", "#..# .##."}, {U"\u0327", ".# ##"},     {U"\u0328", "..#. ..##"},
};

typedef struct {
    const char *shape, *accent;
    bool is_accent_below, may_end_line;
} Letter;

typedef struct {
    Letter letters[MOST_LETTERS];
    int count;
    int ends[MOST_LINES], line_count;
} Headline;

static const char *find_shape(const Glyph *glyphs, size_t count, Rune rune)
{
    for (size_t i = 0; i < count; i++)
        for (const Rune *known = glyphs[i].runes; *known; known++)
            if (*known == rune)
                return glyphs[i].shape;
    return NULL;
}

static int shape_width(const char *shape)
{
    return (int)strcspn(shape, " ");
}

/* Greek capitals drop their stress mark. The α and β of a formula are no part of a Greek word. */
static bool spell(const char *title, Headline *headline)
{
    for (const char *at = title; *at; headline->count++) {
        const bool is_symbol = ascii_word(ascii_next(title, &(const char *){at})) != NULL;
        const Rune rune = utf8_next(&at);
        int32_t parts[4] = {0};
        const bool keeps_case = is_symbol && (rune == U'α' || rune == U'β');
        utf8proc_decompose_char(keeps_case ? (int32_t)rune : utf8proc_toupper((int32_t)rune), parts,
                                COUNT_OF(parts), UTF8PROC_DECOMPOSE, &(int){0});
        const Rune mark = parts[0] >= 0x370 && parts[1] == 0x301 ? 0 : (Rune)parts[1];
        const Letter letter = {find_shape(letters, COUNT_OF(letters), (Rune)parts[0]),
                               find_shape(accents, COUNT_OF(accents), mark), mark >= 0x327,
                               rune == ' ' || rune == '-'};
        if (!letter.shape || (mark && !letter.accent) || headline->count == MOST_LETTERS)
            return false;
        headline->letters[headline->count] = letter;
    }
    return true;
}

static bool is_blank(const Letter *letter)
{
    return !strchr(letter->shape, '#');
}

static int advance(const Letter *letter)
{
    return is_blank(letter) ? SPACE_WIDTH : shape_width(letter->shape) + 1;
}

static int line_width(const Headline *headline, int first, int end)
{
    int width = -1;
    for (int i = first; i < end - is_blank(&headline->letters[end - 1]); i++)
        width += advance(&headline->letters[i]);
    return width;
}

/* False unless every word fits. */
static bool lay_out(const char *title, int width, Headline *headline)
{
    *headline = (Headline){0};
    if (!spell(title, headline))
        return false;
    for (int first = 0; first < headline->count;) {
        int fitting = first;
        for (int end = first + 1; end <= headline->count; end++)
            if ((end == headline->count || headline->letters[end - 1].may_end_line) &&
                line_width(headline, first, end) <= width)
                fitting = end;
        if (fitting == first || headline->line_count == MOST_LINES)
            return false;
        first = headline->ends[headline->line_count++] = fitting;
    }
    return true;
}

/* Only a line with a mark below it needs the row that parts it from the next. */
static int line_rows(const Headline *headline, int line)
{
    for (int i = line > 0 ? headline->ends[line - 1] : 0; i < headline->ends[line]; i++)
        if (headline->letters[i].is_accent_below)
            return LINE_ROWS + 2;
    return LINE_ROWS;
}

int headline_height(Area area, const char *title, int scale)
{
    Headline headline;
    if (area.canvas->is_ascii || !lay_out(title, area.width / scale, &headline))
        return 0;
    int rows = 0;
    for (int line = 0; line < headline.line_count; line++)
        rows += line_rows(&headline, line);
    return rows * scale / 2;
}

static void light_pixel(Area area, int x, int y, Ink with)
{
    const Cell *cell = area_cell(area, x, y / 2);
    if (cell)
        draw_rune(area, x, y / 2, y % 2 == 0 ? U'▀' : cell->rune == U'▀' ? U'█' : U'▄', with);
}

static void draw_shape(Area area, Point corner, const char *shape, int scale, Ink with)
{
    const int stride = shape_width(shape) + 1;
    for (int i = 0; shape[i]; i++)
        for (int k = 0; shape[i] == '#' && k < scale * scale; k++)
            light_pixel(area, (corner.x + i % stride) * scale + k % scale,
                        (corner.y + i / stride) * scale + k / scale, with);
}

void headline_draw(Area area, const char *title, int scale, Ink with)
{
    Headline headline;
    if (!lay_out(title, area.width / scale, &headline))
        return;
    for (int line = 0, i = 0, y = 0; line < headline.line_count;
         y += line_rows(&headline, line++)) {
        int x = (area.width / scale - line_width(&headline, i, headline.ends[line])) / 2;
        for (; i < headline.ends[line]; x += advance(&headline.letters[i++])) {
            const Letter *letter = &headline.letters[i];
            draw_shape(area, (Point){x, y + ACCENT_ROWS}, letter->shape, scale, with);
            if (letter->accent)
                draw_shape(
                    area,
                    (Point){x + (shape_width(letter->shape) - shape_width(letter->accent) + 1) / 2,
                            y + (letter->is_accent_below ? ACCENT_ROWS + LETTER_ROWS : 0)},
                    letter->accent, scale, with);
        }
    }
}
