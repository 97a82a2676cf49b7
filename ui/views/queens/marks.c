/* The heading that the board and the path share. */
#include "ui/views/queens/queens.h"

#include "ui/canvas/writing.h"

void queens_draw_letter(Area area, int x, const Situation *now, int column)
{
    const int current = now->shown.count - (now->kind == BACKTRACK_PLACE);
    Ink with = ink(ROLE_QUIET);
    if (column == current && now->kind != BACKTRACK_DONE)
        with = now->kind == BACKTRACK_DEAD_END ? solid(ROLE_FOCUS) : ink(ROLE_FOCUS);
    draw_tag(area, x, 0, column_name(column).text, with);
}
