/* A canvas as plain text. */
#ifndef UI_PRINT_PLAIN_H
#define UI_PRINT_PLAIN_H

#include "base/text.h"
#include "ui/canvas/canvas.h"

/* One line a row, without trailing blanks. */
void canvas_to_plain(const Canvas *canvas, Text *text);

#endif
