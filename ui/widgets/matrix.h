/* A table with labelled rows and columns. The labels stay in place while a large one scrolls. */
#ifndef UI_WIDGETS_MATRIX_H
#define UI_WIDGETS_MATRIX_H

#include "figure/matrix.h"
#include "ui/canvas/canvas.h"

/* The least area in which nothing scrolls. */
Size matrix_least_size(const Matrix *matrix);

/* The same in large digits. */
Size matrix_large_size(const Matrix *matrix);

/* Centred in the area, in large digits if there is room. */
void matrix_draw(Area area, const Matrix *matrix);

#endif
