/* The row on paper: a bar for each value, and under the bars the newcomer's way down the row. */
#include "base/language.h"
#include "lessons/insertion/marks.h"

enum { PLACE, BAR, VALUE, WAY, ORDER, LANES };

typedef struct {
    const Moment *moment;
    const Scale *scale;
} Drawing;

static RowCell describe_cell(const void *context, int lane, int64_t index)
{
    const Drawing *drawing = context;
    const Moment *moment = drawing->moment;
    const SortedRow *row = moment->frame;
    const int place = (int)index;
    if (lane == PLACE)
        return (RowCell){label_number(place + 1), .ink = ink(ROLE_QUIET)};
    if (place >= row->count)
        return (RowCell){label_number(((const Numbers *)moment->input)->items[place]),
                         ink(ROLE_PRUNED), .is_absent = lane != VALUE};
    if (lane == WAY)
        return (RowCell){label("%s", place == row->place ? "↑" : "←"), ink(ROLE_FOCUS),
                         .is_absent = moment->kind == INSERTION_DONE || place < row->place};
    const Ink with = insertion_value_ink(moment, place);
    if (lane == ORDER) {
        const int order = insertion_order_among_equals(moment, place);
        return (RowCell){label("#%d", order), about(ink(ROLE_ACCENT), with.subject),
                         .is_absent = order == 0};
    }
    const int64_t value = insertion_value(row, moment->input, place);
    const int64_t longest = max_int64(drawing->scale->high, -drawing->scale->low);
    return (RowCell){label_number(value), with, .height = (double)value / (double)longest};
}

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    const Numbers *values = moment->input;
    const SortedRow *row = moment->frame;
    const Drawing drawing = {moment, layout};
    const bool has_newcomer = moment->kind != INSERTION_START && moment->kind != INSERTION_DONE;
    const Lane lanes[LANES] = {
        [PLACE] = {_("place"), .style = LANE_SMALL_TEXT},
        [BAR] = {.style = LANE_BARS},
        [VALUE] = {_("value"), .style = LANE_BOXES},
        [WAY] = {.style = LANE_TEXT},
        [ORDER] = {_("among equals"), .style = LANE_SMALL_TEXT},
    };
    const RowPicture picture = {
        KEEP(figure, drawing),
        describe_cell,
        .count = (int64_t)values->count,
        .focus = has_newcomer ? row->place : 0,
        .cell_width = max_int(drawing.scale->value_width, 3),
        .lanes = KEEP(figure, lanes),
        .lane_count = drawing.scale->has_repeats ? LANES : ORDER,
        .has_bars_below = drawing.scale->low < 0,
    };
    figure_add(
        figure,
        (Part){PART_ROW,
               .remark = has_newcomer ? figure_text(figure, insertion_verdict(moment)) : NULL,
               .row = picture});
}

static const Symbol legend[] = {
    {N_("the new value"), "3", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("the value it is compared with"), "8", .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("how far the new value has moved"), "←", .ink.role = ROLE_FOCUS, .form = FORM_BARE},
    {N_("equal values: order of arrival"), "#2", .ink.role = ROLE_ACCENT, .form = FORM_BARE},
    {N_("a value still to come"), "6", .ink.role = ROLE_PRUNED},
    {0},
};

const Illustrator insertion_illustrator = {insertion_scale, depict, legend, .pose = insertion_pose};
