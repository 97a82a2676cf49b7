/* Insertion sort: a bar for each value, and under the bars the newcomer's way down the row. */
#include "lessons/insertion/marks.h"

#include "base/language.h"
#include "figure/plot.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/views/online/input_strip.h"
#include "ui/views/view.h"
#include "ui/widgets/big_text.h"

enum { MOST_PITCH = 20, TRAIL_ROWS = 2, LEAST_ROOMY_HEIGHT = 11 };
enum { ROWS_FOR_A_SCALE = 13 }; /* of the bars, for each size that the digits grow by */
enum { FED_PLACES = 10 };       /* the room that is kept for values still to be typed */

typedef struct {
    const Moment *moment;
    const Numbers *values;
    const SortedRow *row;
    const Scale *scale;
    InsertionKind kind;
    int pitch;        /* columns from one bar to the next */
    int first, shown; /* the places in the window */
} BarChart;

static int64_t round_up(int64_t size)
{
    return round_stride((double)max_int64(10, size));
}

/* So that a typed value seldom changes the bars before it. */
static Scale with_room_to_spare(const Scale *scale)
{
    return (Scale){scale->low < 0 ? -round_up(-scale->low) : 0, round_up(scale->high),
                   max_int(scale->value_width, 2), .has_repeats = true};
}

/* How many of `units` an amount takes, if the whole scale takes them all; never none for some. */
static int share(const Scale *scale, int64_t amount, int units)
{
    const double part = (double)amount / (double)(scale->high - scale->low);
    return max_int(amount > 0, (int)(part * units + 0.5));
}

static int middle_of(const BarChart *chart, int place)
{
    return (place - chart->first) * chart->pitch + chart->pitch / 2;
}

/* Away from the axis, in half rows; `direction` is -1 for upwards. */
static void draw_bar(Area column, int axis, int direction, int halves, Ink with)
{
    for (int y = axis + direction; halves > 0; y += direction, halves -= 2) {
        const Rune tip = direction < 0 ? U'▄' : U'▀';
        draw_run(column, 0, y, column.width, halves > 1 ? U'█' : tip, with);
    }
}

/* Equal values are told apart by their order of arrival, so that stability can be seen. */
static void draw_order(Area area, const BarChart *chart, int place, int y)
{
    static const char *const ordinals[] = {N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th")};
    const int order = insertion_order_among_equals(chart->moment, place);
    if (order == 0)
        return;
    Label mark = label("#%d", order);
    if (order <= (int)COUNT_OF(ordinals) && text_width(area, _(ordinals[order - 1])) < chart->pitch)
        mark = label("%s", _(ordinals[order - 1]));
    if (text_width(area, mark.text) <= chart->pitch)
        draw_centred(area, middle_of(chart, place), y, mark.text,
                     about(ink(ROLE_ACCENT), insertion_subject(chart->row, place)));
}

/* The values stand on the axis, between the bars that rise and those that hang. */
static void draw_bars(Area area, const BarChart *chart)
{
    const Scale *scale = chart->scale;
    const int text_scale =
        big_text_scale(area, scale->value_width, (Size){chart->pitch - 1, area.height},
                       min_int(2, area.height / ROWS_FOR_A_SCALE));
    const int text_rows = big_text_size(1, text_scale).height + 2 * (text_scale > 0);
    const int axis_rows = text_rows + scale->has_repeats;
    const int rows = area.height - axis_rows;
    const int above = min_int(share(scale, scale->high, rows), rows - (scale->low < 0));
    const int width = (chart->pitch - 2 - chart->pitch / 8) | 1;
    const int end = min_int(chart->row->count, chart->first + chart->shown);

    for (int place = chart->first; place < end; place++) {
        const int64_t value = insertion_value(chart->row, chart->values, place);
        const int middle = middle_of(chart, place);
        const Ink with = insertion_value_ink(chart->moment, place);
        const Ink paint =
            about(ink(with.role == ROLE_PLAIN ? ROLE_QUIET : with.role), with.subject);
        const Area column = area_part(area, middle - width / 2, 0, width, area.height);
        if (value >= 0)
            draw_bar(column, above, -1, min_int(share(scale, value, 2 * rows), 2 * above), paint);
        else
            draw_bar(column, above + axis_rows - 1, 1, share(scale, -value, 2 * rows), paint);
        draw_order(area, chart, place, above + text_rows);
        if (text_scale == 0)
            draw_tag(area, middle, above, label_number(value).text, with);
        else
            big_text_draw(area_part(area, middle - (chart->pitch - 1) / 2, above,
                                    (chart->pitch - 1) | 1, text_rows),
                          label_number(value).text, text_scale,
                          about(ink(with.role), with.subject));
    }
}

/* From the end of the row, where the newcomer came in, to where it is now. */
static void draw_trail(Area area, const BarChart *chart)
{
    const int now = middle_of(chart, chart->row->place);
    const int start = min_int(middle_of(chart, chart->row->count - 1), area.width);
    const Label words = insertion_verdict(chart->moment);
    const int width = text_width(area, words.text);
    if (start > now) {
        const Point trail[] = {{start, -1}, {start, 0}, {now, 0}};
        draw_polyline(area, trail, COUNT_OF(trail), pen(STROKE_LIGHT, ROLE_FOCUS));
        const int swaps = chart->row->count - 1 - chart->row->place;
        const Label way = label(PLURAL(" %d swap ", " %d swaps ", swaps), swaps);
        if (text_width(area, way.text) + 2 <= start - now)
            draw_centred(area, (start + now + 1) / 2, 0, way.text, ink(ROLE_FOCUS));
    }
    draw_rune(area, now, 0, U'▲', ink(ROLE_FOCUS));
    draw_text(area, clamp_int(now - width / 2, 0, area.width - width), 1, words.text,
              ink(ROLE_STRONG));
}

/* A row too long for the window: all of it in small, with the part that is shown lit. */
static void draw_overview(Area area, const BarChart *chart)
{
    static const Rune levels[] = U"▁▂▃▄▅▆▇█";
    const int count = chart->row->count;
    const int end = min_int(count, chart->first + chart->shown);
    if (chart->first == 0 && end == count)
        return;
    const Area caption = cut_right(&area, 32);
    draw_right(
        caption, caption.width, 0,
        label("%s %s %s", chart->first > 0 ? "◀" : " ",
              label(_("places %d–%d of %d"), min_int(chart->first + 1, end), end, count).text,
              end < count ? "▶" : " ")
            .text,
        ink(ROLE_ACCENT));
    const int width = min_int(area.width, count);
    for (int x = 0; x < width; x++) {
        const int place = x * count / width;
        const bool is_shown = place < end && (x + 1) * count / width > chart->first;
        const int64_t value = insertion_value(chart->row, chart->values, place);
        draw_rune(area, x, 0, levels[share(chart->scale, value - chart->scale->low, 7)],
                  ink(is_shown ? ROLE_ACCENT : ROLE_QUIET));
    }
}

static void draw_empty_row(Area area)
{
    area = area_centred(area, (Size){area.width * 2 / 3, 5});
    draw_frame(area, pen(STROKE_DASHED, ROLE_QUIET));
    draw_centred(area, area.width / 2, area.height / 2, _("the row is still empty"),
                 ink(ROLE_QUIET));
}

static Label value_label(const void *values, int index)
{
    return label_number(((const Numbers *)values)->items[index]);
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    const Scale scale = moment->is_fed ? with_room_to_spare(layout) : *(const Scale *)layout;
    BarChart chart = {moment, moment->input, moment->frame, &scale,
                      .kind = (InsertionKind)moment->kind};
    const int total = max_int((int)chart.values->count, moment->is_fed ? FED_PLACES : 1);
    input_strip_draw(
        cut_top(&area, area.height >= LEAST_ROOMY_HEIGHT ? 2 : 1), moment,
        (InputStrip){_("values arrive:"), value_label, (int)chart.values->count, chart.row->count});
    if (chart.kind == INSERTION_START) {
        draw_empty_row(area);
        return;
    }
    chart.pitch = clamp_int(area.width / total, chart.scale->value_width + 2, MOST_PITCH);
    chart.shown = clamp_int(area.width / chart.pitch, 1, total);
    chart.first = (int)camera_follow(area, AXIS_X, (Reel){total, chart.shown},
                                     chart.kind == INSERTION_DONE ? 0 : chart.row->place);
    if (chart.shown < total)
        draw_overview(cut_top(&area, 1), &chart);

    /* The words under a short row may be wider than the row. */
    area = area_centred(area, (Size){max_int(chart.shown * chart.pitch, 24), area.height});
    const Area trail = cut_bottom(&area, TRAIL_ROWS);
    draw_bars(area, &chart);
    if (chart.kind != INSERTION_DONE)
        draw_trail(trail, &chart);
}

static const LegendEntry legend[] = {
    {"[3] 9", {.role = ROLE_FOCUS}, N_("the input; 9 comes later")},
    {"3", {ROLE_FOCUS, .is_solid = true}, N_("the new value")},
    {"8", {ROLE_SOURCE, .is_solid = true}, N_("the value it is compared with")},
    {"███", {.role = ROLE_QUIET}, N_("a value; negative ones go down")},
    {N_("2nd"), {.role = ROLE_ACCENT}, N_("equal values: order of arrival")},
    {"▲──╯", {.role = ROLE_FOCUS}, N_("how far the new value has moved")},
    {"▁▃▅▇", {.role = ROLE_ACCENT}, N_("all of a long row, drawn small")},
    {0},
};

const View insertion_view = {insertion_scale, draw, .legend = legend};
