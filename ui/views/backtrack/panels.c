#include "ui/views/backtrack/panels.h"

#include "ui/canvas/camera.h"

enum { TALLEST_ROW = 3 };

void backtrack_draw_panels(Area area, const Situation *now, const Assignment *last,
                           bool lists_values)
{
    if (lists_values)
        backtrack_draw_values(&area, area.width * 3 / 5, now);
    if (last) {
        backtrack_draw_tree(area, now, last);
        return;
    }
    const int values = now->puzzle->values;
    const int row_height = clamp_int((area.height - 1) / values, 1, TALLEST_ROW);
    area = area_centred(area, (Size){area.width, 1 + values * row_height});
    const Reel rows = {values, max_int(1, (area.height - 1) / row_height)};
    const int row = now->focus ? subject_choice(now->focus).value : now->values_tried - 1;
    backtrack_draw_path(
        area, now,
        (PathStyle){row_height, .first_row = (int)camera_follow(area, AXIS_Y, rows, row)});
}
