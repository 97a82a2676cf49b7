/* A title in large capitals, made of blocks: Latin and Greek, with their accents. */
#ifndef UI_WIDGETS_HEADLINE_H
#define UI_WIDGETS_HEADLINE_H

#include "ui/canvas/canvas.h"

/* The rows that it takes in an area so wide; 0 if it cannot be drawn there at that scale. */
int headline_height(Area area, const char *title, int scale);

/* From the top, with each line centred. */
void headline_draw(Area area, const char *title, int scale, Ink with);

#endif
