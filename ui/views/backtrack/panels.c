#include "ui/views/backtrack/panels.h"

#include "base/language.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"

enum { TALLEST_ROW = 3, KEY_GAP = 3, LEAST_HEIGHT_WITH_KEY = 8 };

void backtrack_draw_key(Area row, const LegendEntry *key)
{
    for (int x = 0; key->sample; key++) {
        if (x + text_width(row, key->sample) + 1 + text_width(row, _(key->meaning)) > row.width)
            return;
        x = draw_text(row, x, 0, key->sample, key->ink);
        x = draw_text(row, x + 1, 0, _(key->meaning), ink(ROLE_QUIET)) + KEY_GAP;
    }
}

static void draw_key(Area row, const Puzzle *puzzle)
{
    static const LegendEntry plain[] = {
        {"×", {.role = ROLE_BAD}, N_("conflict")},
        {"↑", {.role = ROLE_SECOND}, N_("taken back")},
        {"━", {.role = ROLE_FOCUS}, N_("in place")},
        {0},
    };
    static const LegendEntry looking_ahead[] = {
        {"×", {.role = ROLE_BAD}, N_("just removed")},
        {"·", {.role = ROLE_PRUNED}, N_("removed")},
        {"↑", {.role = ROLE_SECOND}, N_("taken back")},
        {0},
    };
    backtrack_draw_key(row, looks_ahead(puzzle) ? looking_ahead : plain);
}

void backtrack_draw_panels(Area area, const Situation *now, const Assignment *last,
                           bool lists_values)
{
    if (area.height >= LEAST_HEIGHT_WITH_KEY)
        draw_key(cut_bottom(&area, 1), now->puzzle);
    if (lists_values)
        backtrack_draw_values(&area, area.width * 2 / 5, now);
    if (last) {
        backtrack_draw_tree(area, now, last);
        return;
    }
    const int values = now->puzzle->values;
    const int row_height = clamp_int((area.height - 2) / values, 1, TALLEST_ROW);
    area = area_centred(area, (Size){area.width, 2 + values * row_height});
    backtrack_draw_caption(cut_top(&area, 1), now->puzzle);
    const Reel rows = {values, max_int(1, (area.height - 1) / row_height)};
    const int row = now->focus ? subject_choice(now->focus).value : now->values_tried - 1;
    backtrack_draw_path(
        area, now,
        (PathStyle){row_height, .first_row = (int)camera_follow(area, AXIS_Y, rows, row)});
}
