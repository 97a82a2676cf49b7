#include "ui/widgets/matrix.h"

#include "ui/canvas/camera.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/widgets/big_text.h"

enum { MOST_ROW_PITCH = 2, LARGE_ROW_PITCH = BIG_LABEL_HEIGHT + 1 };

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

static Point large_pitch(const Matrix *matrix)
{
    return (Point){big_label_room(matrix->cell_width) + 5, LARGE_ROW_PITCH};
}

Size matrix_large_size(const Matrix *matrix)
{
    const Size extra = trimmings(matrix);
    const Point pitch = large_pitch(matrix);
    return (Size){extra.width + matrix->columns * pitch.x,
                  extra.height + matrix->rows * pitch.y - 1};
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

/* The middle one of its rows, from the top of the cells. */
static int line_of(Track rows, int row)
{
    return (row - rows.first) * rows.pitch + (rows.pitch == LARGE_ROW_PITCH);
}

/* Neighbours may share the column between them, so the marks of the focus are drawn last. */
static void draw_cells(Area frame, const Matrix *matrix, Track columns, Track rows, bool is_focus)
{
    for (int row = rows.first; row < rows.first + rows.shown; row++) {
        for (int column = columns.first; column < columns.first + columns.shown; column++) {
            const MatrixCell cell = matrix->cell(matrix->context, row, column);
            const Point at = {middle_of(matrix, columns, column), 1 + line_of(rows, row)};
            const int width = columns.pitch - 1;
            if (!cell.text.text[0] || (cell.ink.role == ROLE_FOCUS) != is_focus)
                continue;
            if (rows.pitch == LARGE_ROW_PITCH)
                big_label_draw(
                    area_part(frame, at.x - width / 2, at.y - 1, width, BIG_LABEL_HEIGHT),
                    cell.text.text, cell.ink);
            else
                draw_tag(frame, at.x, at.y, cell.text.text, cell.ink);
        }
    }
}

static Ink label_ink(const Matrix *matrix, Role role, bool is_focus)
{
    return ink(matrix->marks_focus && is_focus ? ROLE_FOCUS : role);
}

/* Large digits if the whole table fits so; else ordinary ones, with some air between them. */
static Point choose_pitch(Area area, const Matrix *matrix, Size room)
{
    const Size large = matrix_large_size(matrix);
    if (!area.canvas->is_ascii && large.width <= area.width && large.height <= area.height)
        return large_pitch(matrix);
    const int down = clamp_int(
        min_int((room.height - 1) / max_int(1, matrix->rows - 1), room.width / matrix->columns / 2),
        1, MOST_ROW_PITCH);
    return (Point){clamp_int(room.width / matrix->columns, matrix->cell_width + 1,
                             matrix->cell_width + 2 + down),
                   down};
}

void matrix_draw(Area area, const Matrix *matrix)
{
    const Size extra = trimmings(matrix);
    const Size room = {area.width - extra.width, area.height - extra.height};
    const Point pitch = choose_pitch(area, matrix, room);
    const Track columns =
        plan_track(area, AXIS_X, pitch.x, room.width, matrix->columns, matrix->focus.x);
    const Track rows =
        plan_track(area, AXIS_Y, pitch.y, room.height + pitch.y - 1, matrix->rows, matrix->focus.y);

    Area frame =
        area_centred(area, (Size){extra.width + columns.shown * pitch.x,
                                  extra.height + line_of(rows, rows.first + rows.shown - 1) + 1 +
                                      (pitch.y == LARGE_ROW_PITCH)});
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
        draw_right(labels, matrix->label_width, 2 + line_of(rows, row),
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
