/*
 * The games that plan with a table. The table keeps its place until the end. Next to it stand first
 * the questions tried for a cell, then the tree that is read from it, and then the game.
 */
#include "ui/views/guessing/parts.h"

enum { TABLE_PERCENT = 45, TABLE_TRIMMINGS = 4 };

static Matrix titled_matrix(TableView *view, CellContent content)
{
    Matrix matrix = table_view_matrix(view, content);
    matrix.title = table_caption(view->table, content);
    return matrix;
}

static void draw_table(Area area, TableView view, CellContent content)
{
    Matrix matrix = titled_matrix(&view, content);
    const Label title = text_shortened(area, matrix.title, area.width - matrix.label_width - 1);
    matrix.title = title.text;
    matrix_draw(area, &matrix);
}

static Area cut_place(Area *rest, const Table *table)
{
    if (3 * rest->height > rest->width) {
        const Area place = cut_top(rest, min_int(2 * table->rows - 1 + TABLE_TRIMMINGS,
                                                 rest->height * TABLE_PERCENT / 100));
        cut_top(rest, 1);
        return place;
    }
    const Area place = cut_left(rest, rest->width * TABLE_PERCENT / 100);
    cut_left(rest, 1); /* so that no caption touches the table's edge */
    return place;
}

/*
 * Where only one has room, it is that of the questions while the tree is read, and else the costs.
 */
void tables_draw(Area *rest, TableView view)
{
    Area area = cut_place(rest, view.table);
    const Matrix costs = titled_matrix(&view, SHOW_COST);
    const Size least = matrix_least_size(&costs);
    if (2 * least.width <= area.width) {
        draw_table(cut_left(&area, area.width / 2), view, SHOW_COST);
        draw_table(area, view, SHOW_CUT);
    } else if (2 * least.height <= area.height) {
        const int rows = area.height / 2;
        draw_table(cut_top(&area, rows), view, SHOW_COST);
        draw_table(cut_bottom(&area, rows), view, SHOW_CUT);
    } else {
        draw_table(area, view, view.moment->kind == GUESS_READ ? SHOW_CUT : SHOW_COST);
    }
}
