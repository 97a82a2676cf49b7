#include "ui/widgets/matrix.h"

#include "ui/canvas/camera.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"

enum { MOST_COLUMN_GAP = 5, MOST_ROW_PITCH = 3 };

typedef struct {
    int pitch, first, shown;
} Track;

/* Beside the cells: the labels, a space and the frame. Above and below: title, labels, frame. */
static Size trimmings(const Matrix *matrix)
{
    return (Size){matrix->label_width + 4, (matrix->title != NULL) + 3};
}

Size matrix_least_size(const Matrix *matrix)
{
    const Size extra = trimmings(matrix);
    return (Size){extra.width + matrix->columns * (matrix->cell_width + 1),
                  extra.height + matrix->rows};
}

static Track plan_track(Area area, Axis axis, int pitch, int room, int count, int focus)
{
    const int shown = clamp_int(room / pitch, 1, count);
    return (Track){pitch, (int)camera_follow(area, axis, (Reel){count, shown}, focus), shown};
}

static int middle_of(const Matrix *matrix, Track columns, int column)
{
    const int gap = columns.pitch - matrix->cell_width;
    return 2 + (column - columns.first) * columns.pitch + (gap - 1) / 2 + matrix->cell_width / 2;
}

/* Neighbours may share the column between them, so the marks of the focus are drawn last. */
static void draw_cells(Area frame, const Matrix *matrix, Track columns, Track rows, bool is_focus)
{
    for (int row = rows.first; row < rows.first + rows.shown; row++) {
        for (int column = columns.first; column < columns.first + columns.shown; column++) {
            const MatrixCell cell = matrix->cell(matrix->context, row, column);
            if (cell.text.text[0] && (cell.ink.role == ROLE_FOCUS) == is_focus)
                draw_tag(frame, middle_of(matrix, columns, column),
                         1 + (row - rows.first) * rows.pitch, cell.text.text, cell.ink);
        }
    }
}

static Ink label_ink(const Matrix *matrix, Role role, bool is_focus)
{
    return ink(matrix->marks_focus && is_focus ? ROLE_FOCUS : role);
}

void matrix_draw(Area area, const Matrix *matrix)
{
    const Size extra = trimmings(matrix);
    const Size room = {area.width - extra.width, area.height - extra.height};
    const int least_pitch = matrix->cell_width + 1;
    const int row_pitch = clamp_int(
        min_int((room.height - 1) / max_int(1, matrix->rows - 1), room.width / matrix->columns / 2),
        1, MOST_ROW_PITCH);
    const int column_pitch =
        clamp_int(room.width / matrix->columns, least_pitch,
                  matrix->cell_width + min_int(MOST_COLUMN_GAP, 2 + row_pitch));
    const Track columns =
        plan_track(area, AXIS_X, column_pitch, room.width, matrix->columns, matrix->focus.x);
    const Track rows = plan_track(area, AXIS_Y, row_pitch, room.height + row_pitch - 1,
                                  matrix->rows, matrix->focus.y);

    Area frame = area_centred(area, (Size){extra.width + columns.shown * column_pitch,
                                           extra.height + (rows.shown - 1) * row_pitch + 1});
    Area labels = cut_left(&frame, matrix->label_width + 1);
    const Area heading = cut_top(&frame, extra.height - 2);
    cut_top(&labels, heading.height - 1);

    if (matrix->title) /* it may be wider than the table */
        draw_centred(area, heading.origin.x - area.origin.x + heading.width / 2,
                     heading.origin.y - area.origin.y, matrix->title, ink(matrix->title_role));
    if (matrix->corner)
        draw_right(labels, matrix->label_width, 0, matrix->corner, ink(ROLE_QUIET));
    for (int column = columns.first; column < columns.first + columns.shown; column++)
        draw_centred(heading, middle_of(matrix, columns, column), heading.height - 1,
                     matrix->column_label(matrix->context, column).text,
                     label_ink(matrix, matrix->column_role, column == matrix->focus.x));
    for (int row = rows.first; row < rows.first + rows.shown; row++)
        draw_right(labels, matrix->label_width, 2 + (row - rows.first) * row_pitch,
                   matrix->row_label(matrix->context, row).text,
                   label_ink(matrix, matrix->row_role, row == matrix->focus.y));

    draw_frame(frame, pen(STROKE_LIGHT, ROLE_QUIET));
    /* As if each hidden row and column took one cell. */
    camera_mark_edges(frame, area_part(frame, -columns.first, -rows.first,
                                       frame.width + matrix->columns - columns.shown,
                                       frame.height + matrix->rows - rows.shown));
    draw_cells(frame, matrix, columns, rows, false);
    draw_cells(frame, matrix, columns, rows, true);
}
