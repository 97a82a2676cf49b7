/*
 * The games that plan with a table. The table keeps its place until the end. Next to it stand first
 * the questions tried for a cell, then the tree that is read from it, and then the game.
 */
#include "ui/views/guessing/parts.h"

enum { TABLE_PERCENT = 44 };

void table_draw_trials(Area area, TableView view)
{
    const Label title = label("first questions for %s", word_cell(view.table, view.cell).text);
    Matrix matrix = table_view_trials(&view, title.text);
    view.names_cells = matrix_least_size(&matrix).width <= area.width;
    if (!view.names_cells)
        matrix.cell_width =
            max_int(text_width(area, "if yes"), number_width(cost_bound(view.moment->input)));
    matrix_draw(area, &matrix);
}

Area table_cut_place(Area *rest, const Table *table)
{
    if (table_goes_on_top(*rest))
        return cut_top(rest, min_int(table->rows + 5, rest->height * TABLE_PERCENT / 100));
    const Area place = cut_left(rest, rest->width * TABLE_PERCENT / 100);
    cut_left(rest, 1); /* so that no caption touches the table's edge */
    return place;
}
