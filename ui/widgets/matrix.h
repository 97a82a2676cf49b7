/* A table with labelled rows and columns. The labels stay in place while a large one scrolls. */
#ifndef UI_WIDGETS_MATRIX_H
#define UI_WIDGETS_MATRIX_H

#include "base/text.h"
#include "ui/canvas/canvas.h"

/* Solid ink gets the marks of draw_tag(). An empty text leaves a hole, as in a triangle. */
typedef struct {
    Label text;
    Ink ink;
} MatrixCell;

typedef struct {
    const void *context;
    MatrixCell (*cell)(const void *context, int row, int column);
    Label (*row_label)(const void *context, int row);
    Label (*column_label)(const void *context, int column);

    int rows, columns;
    int cell_width;             /* the widest that a cell or a column label ever gets */
    int label_width;            /* the same for the row labels and the corner */
    const char *title, *corner; /* both optional */
    Role title_role, row_role, column_role;

    Point focus;      /* column and row to keep in view */
    bool marks_focus; /* its row's and column's labels stand out */
} Matrix;

/* The labels 1, 2, 3 and so on, for rows or columns. */
Label matrix_count_from_one(const void *context, int index);

/* The least area in which nothing scrolls. */
Size matrix_least_size(const Matrix *matrix);

/* Centred in the area, and spaced out if there is room. */
void matrix_draw(Area area, const Matrix *matrix);

#endif
