/* It keeps to what every viewer knows: no style sheet, and a position for each character. */
#include "ui/print/cells.h"

enum { FONT_SIZE = 20, MARGIN = CELL_WIDTH };

static void add_escaped_rune(Text *markup, Rune rune)
{
    const bool is_forbidden =
        (rune != '\n' && rune_is_control(rune)) || rune == 0xFFFE || rune == 0xFFFF;
    if (rune == '<' || rune == '>' || rune == '&')
        text_add(markup, "&%s;", rune == '<' ? "lt" : rune == '>' ? "gt" : "amp");
    else
        text_add_rune(markup, is_forbidden ? RUNE_INVALID : rune);
}

void add_escaped(Text *markup, const char *string)
{
    while (*string)
        add_escaped_rune(markup, utf8_next(&string));
}

static void add_letters(Text *svg, const char *letters)
{
    for (int x = CELL_WIDTH / 2; *letters; x += CELL_WIDTH) {
        const Rune rune = utf8_next(&letters);
        if (rune == ' ')
            continue;
        text_add(svg, "<text x='%d' y='%d'>", x, CELL_BASELINE);
        add_escaped_rune(svg, rune);
        text_add(svg, "</text>");
    }
}

static void add_whole(Text *svg, const Piece *piece)
{
    const int width = piece->width * CELL_WIDTH;
    text_add(svg, "<text x='%d' y='%d'", width / 2, CELL_BASELINE);
    if (piece->kind == PIECE_WORD)
        text_add(svg, " textLength='%d' lengthAdjust='spacingAndGlyphs'", width);
    text_add(svg, ">");
    add_escaped(svg, piece->text);
    text_add(svg, "</text>");
}

static void add_front(Text *svg, const Piece *piece, int y, Paint paint)
{
    text_add(svg, "<g transform='translate(%d %d)' fill='" PRI_COLOUR "'%s>", piece->x * CELL_WIDTH,
             y * CELL_HEIGHT, paint.text, paint.is_bold ? " font-weight='bold'" : "");
    const char *text = piece->text;
    if (piece->kind == PIECE_SHAPE)
        add_shape(svg, utf8_next(&text), piece->width);
    else if (piece->kind == PIECE_LETTERS)
        add_letters(svg, text);
    else
        add_whole(svg, piece);
    text_add(svg, "</g>\n");
}

static void add_back(Text *svg, Rect box, Colour colour)
{
    text_add(svg, "<rect x='%d' y='%d' width='%d' height='%d' fill='" PRI_COLOUR "'/>\n", box.x,
             box.y, box.width, box.height, colour);
}

void canvas_to_svg(const Canvas *canvas, Theme theme, const char *title, const char *description,
                   Text *svg)
{
    const bool is_dark = theme == THEME_DARK;
    const Rect paper = {-MARGIN, -MARGIN, canvas->width * CELL_WIDTH + 2 * MARGIN,
                        canvas->height * CELL_HEIGHT + 2 * MARGIN};
    text_add(svg,
             "<?xml version='1.0' encoding='UTF-8'?>\n"
             "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='%d' height='%d' "
             "viewBox='%d %d %d %d'>\n<title>",
             paper.width, paper.height, paper.x, paper.y, paper.width, paper.height);
    add_escaped(svg, title);
    text_add(svg, "</title>\n<desc>");
    add_escaped(svg, description);
    text_add(svg, "</desc>\n<g shape-rendering='crispEdges'>\n");
    add_back(svg, paper, paint_of(PAINT_PAPER, theme, is_dark).back);

    /* Every ground lies under every character, so none cuts off a wide neighbour. */
    Text front = text_new(canvas->scratch);
    for (int y = 0; y < canvas->height; y++) {
        const Pieces row = pieces_of_row(canvas, y, theme);
        for (size_t i = 0; i < row.count; i++) {
            const Piece *piece = &row.items[i];
            const Paint paint = paint_of(piece->paint, theme, is_dark);
            const Rect box = {piece->x * CELL_WIDTH, y * CELL_HEIGHT, piece->width * CELL_WIDTH,
                              CELL_HEIGHT};
            if (paint.has_back)
                add_back(svg, box, paint.back);
            add_front(&front, piece, y, paint);
        }
    }
    text_add(svg,
             "</g>\n<g font-family='DejaVu Sans Mono, Menlo, Consolas, monospace' font-size='%d' "
             "text-anchor='middle'>\n%s</g>\n</svg>\n",
             FONT_SIZE, front.chars);
}
