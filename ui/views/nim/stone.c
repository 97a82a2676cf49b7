#include "ui/views/nim/stone.h"

void draw_stone(Area area, bool is_leaving, Ink with)
{
    area_fill(area, area.width == 1 ? (is_leaving ? U'○' : U'●') : (is_leaving ? U'▒' : U'█'),
              with);
    for (int x = 0; area.height > 1 && !is_leaving && x < area.width; x += area.width - 1) {
        draw_rune(area, x, 0, U'▄', with);
        draw_rune(area, x, area.height - 1, U'▀', with);
    }
}
