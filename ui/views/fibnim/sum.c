#include "ui/views/fibnim/picture.h"

#include "ui/widgets/big_text.h"

enum { LEAST_RULER_WIDTH = 38 };

void fibnim_draw_ruler(Area row, const Moment *moment)
{
    const FibnimInput *input = moment->input;
    const Zeckendorf *sum = &((const Fibnim *)moment->frame)->sum;
    const int top = fibonacci_rank(input->opening.stones) + 1;
    Text all = text_new(row.canvas->scratch);
    for (int rank = top; rank >= 0; rank--)
        text_add(&all, " %" PRId64 " ", fibonacci(rank));
    const char *caption = _("Fibonacci numbers ");
    if (row.width < text_width(row, caption) + LEAST_RULER_WIDTH)
        caption = "";
    row = area_centred(row, (Size){text_width(row, caption) + (int)all.length, 1});
    cut_left(&row, draw_text(row, 0, 0, caption, ink(ROLE_QUIET)));

    int rank = top;
    if ((int)all.length > row.width && sum->count > 0) {
        rank = fibonacci_rank(zeckendorf_smallest(sum));
        if (moment->kind >= FIBNIM_WEIGH)
            rank = min_int(top, max_int(12, rank));
    }
    for (int x = 1; rank >= 0; rank--) {
        const Label number = label_number(fibonacci(rank));
        const int width = text_width(row, number.text);
        if (x + width + (rank > 0) >= row.width) {
            draw_rune(row, x - 1, 0, U'…', ink(ROLE_QUIET));
            break;
        }
        draw_tag(row, x + width / 2, 0, number.text, fibnim_ruler_ink(moment, fibonacci(rank)));
        x += width + 2;
    }
}

static const char *caption_of(Area row, const Moment *moment)
{
    const char *whole = _("the stones, as a sum of Fibonacci numbers (the terms)");
    if (moment->kind == FIBNIM_DONE || fibnim_current_node(moment) >= 0)
        return _("stones at the start");
    const bool has_terms = ((const Fibnim *)moment->frame)->sum.count > 0;
    return has_terms && text_width(row, whole) <= row.width ? whole : _("stones in the pile");
}

void fibnim_draw_sum(Area area, const Moment *moment)
{
    const FibnimInput *input = moment->input;
    const Fibnim *state = moment->frame;
    const Area caption = cut_bottom(&area, 1);
    int longest = number_width(input->opening.stones);
    for (int rank = fibonacci_rank(input->opening.stones); rank >= 0; rank -= 2)
        longest += 1 + number_width(fibonacci(rank));
    const int scale = big_text_scale(area, longest, (Size){area.width, area.height}, 2);
    const char *space = scale > 0 ? "" : " ";

    Text sum = text_new(area.canvas->scratch);
    text_add(&sum, "%" PRId64, state->heap.stones);
    for (int i = 0; state->sum.count > 0 && i < fibnim_group_count(state); i++) {
        const Group group = fibnim_group(moment, i);
        text_add(&sum, "%s%s%s%s", space, i == 0 ? "=" : "+", space,
                 group.is_term ? label_number(group.size).text : "?");
    }
    const Area digits = cut_bottom(&area, big_text_size(1, scale).height);
    big_text_draw(digits, sum.chars, scale, about(ink(ROLE_STRONG), FIBNIM_PILE_SUBJECT));
    draw_centred(caption, caption.width / 2, 0, caption_of(caption, moment), ink(ROLE_QUIET));
}
