/* A table, ruled where it has cells. Of a large one, the part round the focus. */
#include "ui/print/painters/painters.h"

#include <math.h>

#include "ui/print/painters/brushes.h"

enum { MOST_ROWS = 26, MOST_COLUMNS = 22, PADDING = 13, ROW_HEIGHT = 29, NOTE_HEIGHT = 13 };

/* Columns are all of one width, as in a matrix, unless one is wider than this. */
enum { WORDY_COLUMN = 70, LONGEST_HEADING = 60 };

typedef struct {
    Sketch *sketch;
    const Matrix *matrix;
    Point first;
    Size shown;
    double lefts[MOST_COLUMNS + 1];
    double row_height;
    bool is_numbered; /* the columns are, and the rows have their numbers after their names */
} Painter;

/* Names like "Main Library" would make every column as wide, but the rows can hold them. */
static bool has_long_names_twice(const Matrix *matrix)
{
    bool is_long = false;
    if (!matrix->row_label || !matrix->column_label || matrix->rows != matrix->columns)
        return false;
    for (int i = 0; i < min_int(matrix->rows, MOST_COLUMNS); i++) {
        const Label name = matrix->row_label(matrix->context, i);
        if (strcmp(name.text, matrix->column_label(matrix->context, i).text) != 0)
            return false;
        is_long |= measure_text(name.text, NORMAL_TEXT, true) > LONGEST_HEADING;
    }
    return is_long;
}

static Label column_heading(const Painter *painter, int column)
{
    return painter->is_numbered ? label("(%d)", column + 1)
                                : painter->matrix->column_label(painter->matrix->context, column);
}

static Label row_heading(const Painter *painter, int row)
{
    const Matrix *matrix = painter->matrix;
    const Label name = matrix->row_label ? matrix->row_label(matrix->context, row) : (Label){""};
    return painter->is_numbered && name.text[0] ? label("%s (%d)", name.text, row + 1) : name;
}

static double column_width(const Painter *painter, int column)
{
    const Matrix *matrix = painter->matrix;
    double width = 0;
    if (matrix->column_label)
        width = measure_text(column_heading(painter, column).text, NORMAL_TEXT, true);
    for (int row = painter->first.y; row < painter->first.y + painter->shown.height; row++) {
        const MatrixCell cell = matrix->cell(matrix->context, row, column);
        width =
            fmax(width, room_for_text(cell.text.text, cell.ink,
                                      matrix->width_of ? matrix->width_of(matrix->context, column)
                                                       : matrix->cell_width,
                                      NORMAL_TEXT));
        width = fmax(width, cell.note ? measure_text(cell.note, SMALL_TEXT, true) - 6 : 0);
    }
    return fmax(ROW_HEIGHT, width + PADDING);
}

static void measure_columns(Painter *painter)
{
    double widths[MOST_COLUMNS];
    double widest = 0;
    for (int i = 0; i < painter->shown.width; i++) {
        widths[i] = column_width(painter, painter->first.x + i);
        widest = fmax(widest, widths[i]);
    }
    for (int i = 0; i < painter->shown.width; i++)
        painter->lefts[i + 1] = painter->lefts[i] + (widest < WORDY_COLUMN ? widest : widths[i]);
}

static Ink heading_ink(const Matrix *matrix, Role role, bool is_focus)
{
    return ink(is_focus && matrix->marks_focus ? ROLE_FOCUS
               : role == ROLE_PLAIN            ? ROLE_QUIET
                                               : role);
}

static void paint_cell(const Painter *painter, Point at, bool is_marked)
{
    Sketch *sketch = painter->sketch;
    const Matrix *matrix = painter->matrix;
    const MatrixCell cell =
        matrix->cell(matrix->context, painter->first.y + at.y, painter->first.x + at.x);
    Vector corners[] = {{painter->lefts[at.x], at.y * painter->row_height},
                        {painter->lefts[at.x + 1], (at.y + 1) * painter->row_height}};
    Vector middle = vector_between(corners[0], corners[1], 0.5);
    if (!cell.text.text[0] && !cell.ink.is_answer)
        return;
    if (!is_marked) {
        sketch_add(sketch, (Element){ELEMENT_BOX, corners, 2, TONE_RULE, TONE_PAPER, 1,
                                     .subject = shown_ink(sketch, cell.ink).subject});
        return;
    }
    if (shown_ink(sketch, cell.ink).is_solid)
        brush_highlight(
            sketch,
            (Bounds){corners[0].x + 1, corners[0].y + 1, corners[1].x - 1, corners[1].y - 1},
            cell.ink);
    middle.y -= cell.note ? NOTE_HEIGHT / 2.0 + 1 : 0;
    brush_text(sketch, middle, cell.text.text, cell.ink, NORMAL_TEXT, ALIGN_MIDDLE);
    brush_text(sketch, (Vector){middle.x, middle.y + 16}, cell.note,
               (Ink){ROLE_QUIET, .is_answer = cell.ink.is_answer, .subject = cell.ink.subject},
               SMALL_TEXT, ALIGN_MIDDLE);
    say_item(sketch,
             label("%s%s%s", cell.text.text, cell.note ? " " : "", cell.note ? cell.note : "").text,
             cell.ink);
    text_add(&sketch->content, ";");
}

static void paint_headings(const Painter *painter)
{
    Sketch *sketch = painter->sketch;
    const Matrix *matrix = painter->matrix;
    const double width = painter->lefts[painter->shown.width];
    const double top = painter->first.y > 0 ? -22 : 0;
    const double titles = top - (matrix->column_label ? 34 : 13);
    brush_text(sketch, (Vector){width / 2, titles}, matrix->title,
               heading_ink(matrix, matrix->title_role, false), SMALL_TEXT + 1, ALIGN_MIDDLE);
    brush_text(sketch, (Vector){painter->first.x > 0 ? -32 : -9, top - 13}, matrix->corner,
               ink(ROLE_QUIET), SMALL_TEXT, ALIGN_END);
    text_add(&sketch->content, "%s", matrix->title ? matrix->title : "");
    for (int i = 0; i < painter->shown.width && matrix->column_label; i++) {
        const int column = painter->first.x + i;
        const Label name = column_heading(painter, column);
        brush_text(sketch, (Vector){(painter->lefts[i] + painter->lefts[i + 1]) / 2, top - 13},
                   name.text, heading_ink(matrix, matrix->column_role, column == matrix->focus.x),
                   NORMAL_TEXT, ALIGN_MIDDLE);
        text_say(&sketch->content, "%s;", name.text);
    }
    sketch_keep_room(sketch, (Bounds){matrix->row_label ? -9 - 9.0 * matrix->label_width : 0,
                                      matrix->column_label ? -24 : 0, width,
                                      painter->shown.height * painter->row_height});
    text_add(&sketch->content, "\n");
}

static void mark_what_is_cut(const Painter *painter)
{
    const Matrix *matrix = painter->matrix;
    const Vector size = {painter->lefts[painter->shown.width],
                         painter->shown.height * painter->row_height};
    if (painter->first.x > 0)
        brush_ellipsis(painter->sketch, (Vector){-14, size.y / 2}, (Vector){1, 0});
    if (painter->first.x + painter->shown.width < matrix->columns)
        brush_ellipsis(painter->sketch, (Vector){size.x + 14, size.y / 2}, (Vector){1, 0});
    if (painter->first.y > 0)
        brush_ellipsis(painter->sketch, (Vector){size.x / 2, -10}, (Vector){0, 0.8});
    if (painter->first.y + painter->shown.height < matrix->rows)
        brush_ellipsis(painter->sketch, (Vector){size.x / 2, size.y + 14}, (Vector){0, 1});
}

void paint_matrix(Sketch *sketch, const Matrix *matrix)
{
    Painter painter = {
        sketch,
        matrix,
        {(int)window_start(matrix->columns, MOST_COLUMNS, matrix->focus.x),
         (int)window_start(matrix->rows, MOST_ROWS, matrix->focus.y)},
        {min_int(matrix->columns, MOST_COLUMNS), min_int(matrix->rows, MOST_ROWS)},
        .row_height = ROW_HEIGHT + (matrix->has_notes ? NOTE_HEIGHT : 0),
        .is_numbered = has_long_names_twice(matrix),
    };
    measure_columns(&painter);
    paint_headings(&painter);
    for (int y = 0; y < painter.shown.height; y++)
        for (int x = 0; x < painter.shown.width; x++)
            paint_cell(&painter, (Point){x, y}, false);
    for (int y = 0; y < painter.shown.height; y++) {
        const int row = painter.first.y + y;
        const Label name = row_heading(&painter, row);
        brush_text(sketch, (Vector){painter.first.x > 0 ? -32 : -9, (y + 0.5) * painter.row_height},
                   name.text, heading_ink(matrix, matrix->row_role, row == matrix->focus.y),
                   NORMAL_TEXT, ALIGN_END);
        text_add(&sketch->content, "%s%s", name.text, name.text[0] ? ":" : "");
        for (int x = 0; x < painter.shown.width; x++)
            paint_cell(&painter, (Point){x, y}, true);
        text_add(&sketch->content, "\n");
    }
    mark_what_is_cut(&painter);
}
