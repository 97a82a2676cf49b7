/* One player's table, where all but one hunter and the fugitive stand as in the anchor. */
#ifndef UI_VIEWS_PURSUIT_MATRIX_H
#define UI_VIEWS_PURSUIT_MATRIX_H

#include "ui/views/pursuit/shown_step.h"
#include "ui/widgets/matrix.h"

typedef struct {
    const ShownStep *shown;
    int mover;
} Slice;

Matrix pursuit_matrix(const Slice *slice);

#endif
