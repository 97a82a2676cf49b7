#include "ui/views/fibnim/picture.h"

enum { LEAST_NUMBERED_PITCH = 3 };

/* The top of the pile, with each stone in reach numbered by the move that ends at it. */
static void draw_offer(Area area, const Moment *moment, int pitch, Size stone)
{
    const Heap heap = ((const Fibnim *)moment->frame)->heap;
    const int64_t opening = ((const FibnimInput *)moment->input)->opening.stones;
    const int slots = (int)min_int64(opening, (area.width - 2) / pitch);
    const int shown = (int)min_int64(heap.stones, slots);
    const int left = (area.width - (slots - 1) * pitch - stone.width) / 2;
    const int reach = (int)min_int64(heap.limit, shown);
    for (int slot = 0; slot < slots; slot++) {
        const int x = left + slot * pitch;
        const int take = shown - slot;
        if (take < 1) {
            draw_rune(area, x + stone.width / 2, 1 + stone.height, U'·', ink(ROLE_QUIET));
            continue;
        }
        const Ink with =
            about(ink(take <= reach ? ROLE_STRONG : ROLE_PLAIN), fibnim_stone_subject(take));
        draw_stone(area_part(area, x, 2, stone.width, stone.height), false, with);
        if (take <= reach)
            draw_centred(area, x + stone.width / 2, 2 + stone.height, label_number(take).text,
                         with);
    }
    if (heap.stones > shown)
        draw_rune(area, left - 2, 1 + stone.height, U'…', ink(ROLE_ACCENT));
    if (reach > 0)
        fibnim_draw_reach(area, moment, left + (shown - reach) * pitch,
                          left + (shown - 1) * pitch + stone.width - 1);
}

void fibnim_draw_game(Area area, const Moment *moment)
{
    const FibnimInput *input = moment->input;
    const Fibnim *state = moment->frame;
    const int pitch = (int)max_int64(
        min_int64((area.width - 2) / input->opening.stones, MOST_PITCH), LEAST_NUMBERED_PITCH);
    const int height = clamp_int((pitch - 1) / 2, 1, max_int(1, area.height - 12));
    area = area_centred(area, (Size){area.width, height + 19});
    fibnim_draw_history(cut_bottom(&area, 1), moment);
    cut_bottom(&area, area.height >= 14 ? 1 : 0);
    draw_offer(cut_bottom(&area, height + ROWS_AROUND_STONES - 1), moment, pitch,
               (Size){2 * height, height});
    Fibnim shown = *state;
    shown.sum = moment->hides_solution ? (Zeckendorf){.rest = state->heap.stones}
                                       : zeckendorf_of(state->heap.stones);
    Moment with_sum = *moment;
    with_sum.frame = &shown;
    fibnim_draw_ruler(cut_top(&area, 1), &with_sum);
    cut_top(&area, 1);
    cut_bottom(&area, 1);
    fibnim_draw_sum(area, &with_sum);
}
