#include "ui/print/plain.h"

#include "ui/canvas/theme.h"

void canvas_to_plain(const Canvas *canvas, Text *text)
{
    for (int y = 0; y < canvas->height; y++) {
        int end = canvas->width;
        while (end > 0 &&
               theme_rune(THEME_MONO, canvas_cell(canvas, end - 1, y), canvas->is_ascii) == ' ')
            end--;
        for (int x = 0; x < end; x++) {
            const Cell *cell = canvas_cell(canvas, x, y);
            if (cell->rune != 0)
                text_add_rune(text, theme_rune(THEME_MONO, cell, canvas->is_ascii));
            for (size_t i = 0; i < CELL_MARKS && cell->marks[i]; i++)
                text_add_rune(text, cell->marks[i]);
        }
        text_add_rune(text, '\n');
    }
}
