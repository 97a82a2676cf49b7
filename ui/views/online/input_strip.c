#include "ui/views/online/input_strip.h"

#include "ui/canvas/writing.h"

enum { ARROW_WIDTH = 2, WIDE_GAP = 2 };

typedef struct {
    int first, end;
} Items;

/* As many as fit from `first` on, and at least one. */
static Items page_from(Area row, const void *input, const InputStrip *strip, int first, int gap)
{
    Items page = {first, first};
    for (int x = 0; page.end < strip->count; page.end++) {
        x += text_width(row, strip->item(input, page.end).text) + gap;
        if (x > row.width - 2 * ARROW_WIDTH + gap && page.end > first)
            break;
    }
    return page;
}

/* Pages begin anew at each hundredth item, so that a long input need not be measured. */
static Items page_with(Area row, const void *input, const InputStrip *strip, int index, int gap)
{
    Items page = page_from(row, input, strip, index / 100 * 100, gap);
    while (page.end <= index)
        page = page_from(row, input, strip, page.end, gap);
    return page;
}

void input_strip_draw(Area row, const Moment *moment, InputStrip strip)
{
    if (moment->is_fed)
        strip.count = strip.arrived;
    if (strip.count == 0)
        return;
    cut_left(&row, draw_text(row, 1, 0, strip.caption, ink(ROLE_QUIET)));
    const bool is_roomy = page_from(row, moment->input, &strip, 0, WIDE_GAP).end == strip.count;
    const int gap = is_roomy ? WIDE_GAP : 1;
    const Items page = page_with(row, moment->input, &strip, max_int(0, strip.arrived - 1), gap);
    int x = ARROW_WIDTH;
    for (int i = page.first; i < page.end; i++) {
        const bool is_latest = i == strip.arrived - 1 && moment->subject != NO_SUBJECT;
        const bool is_faint = i >= strip.arrived && moment->step > 0;
        const Role role = is_latest ? ROLE_FOCUS : is_faint ? ROLE_PRUNED : ROLE_PLAIN;
        const int end = draw_text(row, x, 0, strip.item(moment->input, i).text, ink(role));
        if (is_latest) {
            draw_rune(row, x - 1, 0, '[', ink(role));
            draw_rune(row, end, 0, ']', ink(role));
        }
        x = end + gap;
    }
    if (page.first > 0)
        draw_rune(row, 0, 0, U'◀', ink(ROLE_ACCENT));
    if (page.end < strip.count)
        draw_rune(row, x - gap + 1, 0, U'▶', ink(ROLE_ACCENT));
}
