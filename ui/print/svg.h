/* A canvas as a picture for a slide. */
#ifndef UI_PRINT_SVG_H
#define UI_PRINT_SVG_H

#include "base/text.h"
#include "ui/canvas/theme.h"

/* The title and the description are for those who cannot see it. */
void canvas_to_svg(const Canvas *canvas, Theme theme, const char *title, const char *description,
                   Text *svg);

/* As the content of an XML or HTML element. What XML forbids becomes a replacement mark. */
void add_escaped(Text *markup, const char *string);

#endif
