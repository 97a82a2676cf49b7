/* A plot in cells. Each line has a mark of its own, so that none is told by colour alone. */
#ifndef UI_WIDGETS_PLOT_H
#define UI_WIDGETS_PLOT_H

#include "figure/plot.h"
#include "ui/canvas/canvas.h"

/* The legend under it gives each line's value at the chosen point. */
void draw_plot(Area area, const Plot *plot, size_t chosen);

#endif
