/* Reads a canvas row by row: as plain text, or cut into pieces. */
#include "ui/print/cells.h"

typedef struct {
    const Canvas *canvas;
    int y;
    Theme theme;
} Row;

static const Cell *cell_at(Row row, int x)
{
    return canvas_cell(row.canvas, x, row.y);
}

static Rune rune_at(Row row, int x)
{
    return x < row.canvas->width ? theme_rune(row.theme, cell_at(row, x), row.canvas->is_ascii)
                                 : ' ';
}

static void add_cells(Text *text, Row row, int from, int count)
{
    for (int x = from; x < from + count; x++) {
        if (rune_at(row, x) != 0)
            text_add_rune(text, rune_at(row, x));
        for (size_t i = 0; i < CELL_MARKS && cell_at(row, x)->marks[i]; i++)
            text_add_rune(text, cell_at(row, x)->marks[i]);
    }
}

void canvas_to_plain(const Canvas *canvas, Text *text)
{
    for (Row row = {canvas, 0, THEME_MONO}; row.y < canvas->height; row.y++) {
        int end = canvas->width;
        while (end > 0 && rune_at(row, end - 1) == ' ')
            end--;
        add_cells(text, row, 0, end);
        text_add_rune(text, '\n');
    }
}

static bool runs_leftwards(Rune rune)
{
    return (rune >= 0x590 && rune <= 0x8FF) || (rune >= 0xFB1D && rune <= 0xFDFF) ||
           (rune >= 0xFE70 && rune <= 0xFEFC) || (rune >= 0x10800 && rune <= 0x10FFF) ||
           (rune >= 0x1E800 && rune <= 0x1EFFF);
}

static PieceKind kind_at(Row row, int x)
{
    const Rune rune = rune_at(row, x);
    if (runs_leftwards(rune))
        return PIECE_WORD;
    if (cell_at(row, x)->marks[0] || rune == 0 || rune_at(row, x + 1) == 0)
        return PIECE_GLYPH;
    return has_shape(rune) ? PIECE_SHAPE : PIECE_LETTERS;
}

/* The words of a title or a note are read as one phrase. Names in a picture keep their places. */
static bool joins_words(Row row, int x)
{
    const Ink with = cell_at(row, x)->ink;
    return rune_at(row, x) == ' ' && runs_leftwards(rune_at(row, x + 1)) &&
           with.role == ROLE_STRONG && with.subject == NO_SUBJECT;
}

static bool goes_on(Row row, const Piece *piece, int x)
{
    if (x == row.canvas->width || paint_number(cell_at(row, x)) != piece->paint)
        return false;
    switch (piece->kind) {
    case PIECE_SHAPE:
        return rune_at(row, x) == rune_at(row, piece->x);
    case PIECE_GLYPH:
        return rune_at(row, x) == 0;
    case PIECE_WORD:
        return kind_at(row, x) == PIECE_WORD || joins_words(row, x);
    default:
        return kind_at(row, x) == PIECE_LETTERS;
    }
}

Pieces pieces_of_row(const Canvas *canvas, int y, Theme theme)
{
    const Row row = {canvas, y, theme};
    Pieces pieces = {0};
    for (int x = 0; x < canvas->width; x++) {
        if (cell_is_empty(cell_at(row, x)))
            continue;
        Piece piece = {kind_at(row, x), x, 1, paint_number(cell_at(row, x)), NULL};
        for (; goes_on(row, &piece, x + 1); x++)
            if (!cell_is_empty(cell_at(row, x + 1)))
                piece.width = x + 2 - piece.x;
        Text text = text_new(canvas->scratch);
        add_cells(&text, row, piece.x, piece.kind == PIECE_SHAPE ? 1 : piece.width);
        piece.text = text.chars;
        APPEND(canvas->scratch, pieces.items, pieces.count, piece);
    }
    return pieces;
}
