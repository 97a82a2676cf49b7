/* A table with labelled rows and columns, described a cell at a time. */
#ifndef FIGURE_MATRIX_H
#define FIGURE_MATRIX_H

#include "figure/ink.h"

/* An empty text leaves a hole, as in a triangle. */
typedef struct {
    Label text;
    Ink ink;
    const char *note; /* optional, on paper: small, under the text */
} MatrixCell;

typedef struct {
    const void *context;
    MatrixCell (*cell)(const void *context, int row, int column);
    Label (*row_label)(const void *context, int row); /* both optional on paper */
    Label (*column_label)(const void *context, int column);

    int rows, columns;
    int cell_width;             /* the widest that a cell or a column label ever gets */
    int label_width;            /* the same for the row labels and the corner */
    const char *title, *corner; /* both optional */
    Role title_role, row_role, column_role;

    /* Optional, on paper: in place of cell_width. */
    int (*width_of)(const void *context, int column);
    bool has_notes; /* so that every row keeps room for them */

    Point focus;      /* column and row to keep in view */
    bool marks_focus; /* its row's and column's labels stand out */
} Matrix;

/* The labels 1, 2, 3 and so on, for rows or columns. */
Label matrix_count_from_one(const void *context, int index);

#endif
