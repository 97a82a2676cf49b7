/* A timeline for each pump, with the arrivals above, the waits beneath and the queue beside it. */
#include "lessons/pumps/marks.h"

#include "base/language.h"
#include "figure/plot.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/views/online/input_strip.h"
#include "ui/views/view.h"
#include "ui/widgets/big_text.h"

enum { HEADING_ROWS = 2, LEAST_LANE = 2, MOST_LANE = 10 };
enum { FED_FILLS = 4 }; /* across the window, while nobody knows how long the day will be */

static int least_free_width(void)
{
    return max_int(11, 2 + WIDEST(_("free at"), label(_("▼ %d more"), 10).text));
}

static int queue_width(void)
{
    return max_int(8, WIDEST(_("queue"), label(PLURAL("%d car", "%d cars", 10), 10).text));
}

typedef struct {
    const Moment *moment;
    const PumpsInput *input;
    const Station *station;
    PumpsKind kind;
    int64_t now;
    int64_t fill_width;   /* the scale: columns for one fill */
    int64_t first_column; /* of the whole timeline, at the window's left edge */
    int bar_height;
    int number_scale;                  /* of the minutes from which the pumps are free */
    Area names, timeline, free, queue; /* side by side, each as high as the whole picture */
} GanttChart;

static int64_t column_of(const GanttChart *chart, int64_t minute)
{
    return minute * chart->fill_width / chart->input->duration;
}

/* Whatever lies far outside the window is brought to just outside it. */
static int x_of(const GanttChart *chart, int64_t minute)
{
    const int64_t x = column_of(chart, minute) - chart->first_column;
    return (int)max_int64(-chart->timeline.width, min_int64(x, 2 * (int64_t)chart->timeline.width));
}

/* The whole day if it fits; but a bar always has room for its car's number. */
static int64_t choose_fill_width(const PumpsInput *input, int64_t closing, int width)
{
    const int64_t duration = input->duration;
    const int64_t least = max_int(number_width((int64_t)input->arrivals.count) + 4, width / 12);
    const int64_t fitting = min_int64((width - 2) * duration / closing, width / 2);
    const int64_t wanted = fitting >= least ? fitting : max_int64(least, width / 7);
    const int64_t even = wanted / duration * duration; /* every minute is equally wide */
    return even >= least && 3 * even >= 2 * wanted ? even : wanted;
}

/* The window holds the latest car's fill, and stands still through all of that car's steps. */
static void aim_window(GanttChart *chart)
{
    const int width = chart->timeline.width;
    const int64_t start = pumps_latest_start(chart->moment);
    const int64_t page = max_int(1, width / 4);
    const int64_t beyond = column_of(chart, start + chart->input->duration) + 1 - width;
    const int64_t first = max_int64(0, (beyond + page - 1) / page * page);
    chart->first_column = camera_pan(chart->timeline, AXIS_X, (Reel){first + width, width}, first);
}

static void draw_axis(Area area, const GanttChart *chart)
{
    const int64_t duration = chart->input->duration;
    const int64_t first = chart->first_column * duration / chart->fill_width;
    const int64_t last = (chart->first_column + area.width) * duration / chart->fill_width;
    const int64_t stride =
        round_stride((double)((number_width(last) + 3) * duration) / (double)chart->fill_width);

    draw_run(area, 0, 0, area.width, U'─', ink(ROLE_QUIET));
    for (int64_t minute = first / stride * stride; minute <= last; minute += stride) {
        const int x = x_of(chart, minute);
        if (x >= (chart->first_column > 0) && x + number_width(minute) <= area.width)
            draw_text(area, x, 0, label_number(minute).text, ink(ROLE_PLAIN));
    }
    if (chart->first_column > 0)
        draw_rune(area, 0, 0, U'◀', ink(ROLE_ACCENT));
    if (chart->kind != PUMPS_START && x_of(chart, chart->station->start) >= area.width)
        draw_rune(area, area.width - 1, 0, U'▶', ink(ROLE_ACCENT));
}

/* The words stand on the side of the mark that has room for them. */
static void draw_arrival(Area row, const GanttChart *chart)
{
    const int x = x_of(chart, chart->now);
    const Ink with = pumps_arrival_ink(chart->moment);
    const int mark = clamp_int(x, 0, row.width - 1);
    Label words =
        label(_("car %d arrives at %s"), chart->station->car + 1, label_number(chart->now).text);
    if (text_width(row, words.text) + 2 > max_int(mark, row.width - mark - 1))
        words = label(_("car %d"), chart->station->car + 1);
    const int width = text_width(row, words.text);
    const int start = mark + width + 3 <= row.width ? mark + 2 : mark - width - 1;
    draw_tag(row, start + width / 2, 0, words.text, with);
    draw_rune(row, mark, 0, x < 0 ? U'◀' : U'▼', about(ink(with.role), with.subject));
}

static const Rune textures[ROLE_COUNT] = {
    [ROLE_FOCUS] = ' ',    [ROLE_GOOD] = U'▓',  [ROLE_QUIET] = U'░',
    [ROLE_PENDING] = U'▒', [ROLE_FIRST] = U'█',
};

/* A bar leaves its last column blank, to part it from the next. */
static void draw_fill(Area lane, const GanttChart *chart, int car)
{
    const Visit *visit = &chart->station->visits[car];
    const Role role = pumps_fill_role(chart->moment, car);
    const Ink lettering = about(solid(role), pumps_car_subject(car));
    const int x = x_of(chart, visit->start);
    const Area bar =
        area_part(lane, x, 0, x_of(chart, visit->departure) - x - 1, chart->bar_height);
    const bool is_new = role == ROLE_FOCUS;
    area_fill(bar, textures[role], is_new ? lettering : about(ink(role), lettering.subject));
    if (is_new) {
        draw_rune(bar, 0, (bar.height - 1) / 2, '[', lettering);
        draw_rune(bar, bar.width - 1, (bar.height - 1) / 2, ']', lettering);
    }

    const Rect seen = area_visible(bar);
    const Area face = area_part(bar, seen.x, 0, seen.width, bar.height);
    const int digits = number_width(car + 1);
    const int scale = big_text_scale(face, digits, (Size){face.width - 4, face.height - 2}, 2);
    Label name = label(_("car %d"), car + 1);
    if (text_width(face, name.text) + 2 > face.width)
        name = label_number(car + 1);
    if (scale > 0) {
        const Size size = big_text_size(digits, scale);
        area_fill(area_centred(face, (Size){size.width + 4, size.height + 2}), ' ', lettering);
        big_text_draw(face, label_number(car + 1).text, scale, lettering);
        draw_centred(face, face.width / 2, (face.height - size.height) / 2 - 1, _("car"),
                     lettering);
    } else if (face.width >= digits) {
        draw_centred(face, face.width / 2, (face.height - 1) / 2, name.text, lettering);
    }
}

/* Otherwise its wait runs into that of the car ahead, and words on it would be misread. */
static bool is_first_in_queue(const GanttChart *chart, int car)
{
    const Visit *visits = chart->station->visits;
    const int ahead = visits[car].ahead;
    return ahead == NO_CAR || visits[ahead].start == chart->input->arrivals.items[ahead] ||
           x_of(chart, visits[ahead].start) < x_of(chart, chart->input->arrivals.items[car]);
}

/* Under the bars: from the car's arrival, up into the place where its fill starts. */
static void draw_wait(Area lane, const GanttChart *chart, int car, int64_t start)
{
    const bool is_new = pumps_has_car(chart->moment) && car == chart->station->car;
    const int64_t arrival = chart->input->arrivals.items[car];
    const Role role = pumps_wait_role(chart->moment, car, start);
    const Ink with = about(ink(role), pumps_car_subject(car));
    const int from = x_of(chart, arrival);
    const int to = x_of(chart, start);
    const int y = chart->bar_height;
    if (start > arrival) {
        draw_run(lane, from, y, to - from, is_new ? U'━' : U'╌', with);
        draw_rune(lane, to, y, is_new ? U'┛' : U'╯', with);
        if (role != ROLE_FOCUS && to - from > text_width(lane, _("waits")) &&
            is_first_in_queue(chart, car))
            draw_centred(lane, (from + to + 1) / 2, y, _("waits"), with);
    }
    if (role != ROLE_FOCUS)
        return;
    const Label words = start > arrival
                            ? label(_("waits %s min"), label_number(start - arrival).text)
                            : label("%s", _("no wait"));
    const int half = text_width(lane, words.text) / 2 + 2;
    const bool fits_line = to - max_int(0, from) > 2 * half;
    const bool fits_after = to + 2 * half < lane.width;
    const int middle = fits_line    ? (max_int(0, from) + to) / 2
                       : fits_after ? to + half + 1
                                    : max_int(half, from - half);
    /* With no line to tie it to its pump, the tag stands level with the pump's name. */
    draw_tag(lane, middle, start > arrival ? y : (chart->bar_height - 1) / 2, words.text,
             about(solid(role), with.subject));
}

/* Under the end of the new bar, or after its start if the bar is shorter than the words. */
static void draw_departure(Area lane, const GanttChart *chart)
{
    const int car = chart->station->car;
    const Visit *visit = &chart->station->visits[car];
    const Label words = label(_("leaves at %s"), label_number(visit->departure).text);
    const int width = text_width(lane, words.text);
    const int x = max_int(x_of(chart, visit->start) + 2, x_of(chart, visit->departure) - 1 - width);
    draw_text(lane, min_int(x, lane.width - width), chart->bar_height, words.text,
              about(ink(ROLE_FOCUS), pumps_car_subject(car)));
}

static void draw_lane(Area lane, const GanttChart *chart, int pump)
{
    const Station *station = chart->station;
    const int track = (chart->bar_height - 1) / 2;
    const int idle_from = max_int(0, x_of(chart, station->pumps[pump].free));
    for (int x = idle_from + idle_from % 2; x < lane.width; x += 2)
        if (area_is_blank(lane, x, track, 1))
            draw_rune(lane, x, track, U'·', ink(ROLE_PRUNED));
    for (int car = station->pumps[pump].last_car; car != NO_CAR; car = station->visits[car].ahead) {
        const Visit *visit = &station->visits[car];
        if (x_of(chart, visit->departure) < 0)
            break;
        if (x_of(chart, visit->start) >= lane.width)
            continue;
        draw_fill(lane, chart, car);
        draw_wait(lane, chart, car, visit->start);
    }
    if (pumps_is_chosen(chart->moment, pump) && chart->kind >= PUMPS_WAIT)
        draw_wait(lane, chart, station->car, station->start);
    if (pumps_is_chosen(chart->moment, pump) && chart->kind == PUMPS_FILL)
        draw_departure(lane, chart);
}

/* The car that waits at this pump now, or how many do. */
static void draw_queue(Area row, const GanttChart *chart, int pump)
{
    const Station *station = chart->station;
    const int last = station->pumps[pump].last_car;
    int count = 0;
    for (int car = last; car != NO_CAR && station->visits[car].start > chart->now;
         car = station->visits[car].ahead)
        count++;
    const Label cars = count == 1 ? label(_("car %d"), last + 1)
                                  : label(PLURAL("%d car", "%d cars", count), count);
    if (count > 0)
        draw_text(row, 0, 0, cars.text, ink(ROLE_PENDING));
}

static void draw_free_time(Area box, const GanttChart *chart, int pump)
{
    Ink with = pumps_free_time_ink(chart->moment, pump);
    with.is_solid &= chart->number_scale == 0;
    big_text_draw(box, label_number(chart->station->pumps[pump].free).text, chart->number_scale,
                  with);
}

static void draw_pump(const GanttChart *chart, int pump, int top)
{
    const Subject subject = pumps_pump_subject(pump);
    const int y = top + (chart->bar_height - 1) / 2;
    const Label name = label(_("pump %d"), pump + 1);
    const Ink name_ink = !pumps_is_chosen(chart->moment, pump) ? ink(ROLE_PLAIN)
                         : chart->kind == PUMPS_CHOOSE         ? solid(ROLE_FOCUS)
                                                               : ink(ROLE_STRONG);
    draw_tag(chart->names, 1 + text_width(chart->names, name.text) / 2, y, name.text,
             about(name_ink, subject));
    draw_lane(area_part(chart->timeline, 0, top, chart->timeline.width, chart->bar_height + 1),
              chart, pump);
    draw_free_time(area_part(chart->free, 0, top, chart->free.width, chart->bar_height), chart,
                   pump);
    if (pumps_has_car(chart->moment))
        draw_queue(area_part(chart->queue, 0, y, queue_width(), 1), chart, pump);
}

static void draw_headings(const GanttChart *chart, int first, int shown)
{
    const int axis = chart->names.height - 1;
    draw_text(chart->names, 1, axis, _("minute"), ink(ROLE_QUIET));
    draw_centred(chart->free, chart->free.width / 2, 0, _("free at"), ink(ROLE_QUIET));
    draw_text(chart->queue, 0, 0, _("queue"), ink(ROLE_QUIET));
    const int below = chart->input->pumps - first - shown;
    if (first > 0)
        draw_text(chart->names, 0, 0, label(_("▲ %d more"), first).text, ink(ROLE_ACCENT));
    if (below > 0)
        draw_text(chart->free, 1, axis, label(_("▼ %d more"), below).text, ink(ROLE_ACCENT));
}

static Label arrival_label(const void *input, int car)
{
    return label_number(((const PumpsInput *)input)->arrivals.items[car]);
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    const int64_t closing = *(const int64_t *)layout;
    const PumpsInput *input = moment->input;
    const Station *station = moment->frame;
    const int rows = area.height - HEADING_ROWS - 1;
    const int lane = clamp_int(rows / input->pumps, LEAST_LANE, MOST_LANE);
    const int shown = clamp_int(rows / lane, 1, input->pumps);
    area = area_centred(area, (Size){area.width, HEADING_ROWS + shown * lane + 1});
    input_strip_draw(cut_top(&area, 1), moment,
                     (InputStrip){_("cars arrive at minute:"), arrival_label,
                                  (int)input->arrivals.count, station->car + 1});

    GanttChart chart = {moment,
                        input,
                        station,
                        (PumpsKind)moment->kind,
                        .now = pumps_now(moment),
                        .bar_height = lane - 1 - (lane >= 5)};
    chart.names = cut_left(&area, 2 + WIDEST(label(_("pump %d"), input->pumps).text, _("minute")));
    chart.queue = cut_right(&area, queue_width());
    const int digits =
        moment->is_fed && station->car == NO_CAR ? 2 : max_int(2, number_width(closing));
    chart.number_scale = big_text_scale(area, digits, (Size){area.width / 8, chart.bar_height}, 2);
    chart.free = cut_right(
        &area, max_int(big_text_size(digits, chart.number_scale).width + 4, least_free_width()));
    chart.timeline = area;
    if (area.width < 2)
        return;

    chart.fill_width = choose_fill_width(
        input, moment->is_fed ? FED_FILLS * input->duration : closing, area.width);
    aim_window(&chart);
    const int first = (int)camera_follow(area, AXIS_Y, (Reel){input->pumps, shown}, station->pump);

    draw_headings(&chart, first, shown);
    draw_axis(cut_bottom(&area, 1), &chart);
    const Area heading = cut_top(&area, 1);
    if (pumps_has_car(moment)) {
        draw_arrival(heading, &chart);
        const int x = x_of(&chart, chart.now);
        draw_line(area, (Point){x, -1}, (Point){x, area.height}, pen(STROKE_DASHED, ROLE_PLAIN));
    }
    for (int i = 0; i < shown; i++)
        draw_pump(&chart, first + i, 1 + i * lane);
}

static const LegendEntry legend[] = {
    {"[4] 9", {.role = ROLE_FOCUS}, N_("the newest car; 9 comes later")},
    {"▼ ┆", {.role = ROLE_PLAIN}, N_("now: the newest car arrives")},
    {"5", {ROLE_FOCUS, .is_solid = true}, N_("what this step decides")},
    {"6", {ROLE_SOURCE, .is_solid = true}, N_("the reason for this step")},
    {"████", {.role = ROLE_FIRST}, N_("a car at the pump")},
    {"▒▒▒▒", {.role = ROLE_PENDING}, N_("a fill that has not started")},
    {"░░░░", {.role = ROLE_QUIET}, N_("a car that has left")},
    {"▓▓▓▓", {.role = ROLE_GOOD}, N_("a fill, at the end of the day")},
    {"╌╌╌╯", {.role = ROLE_PENDING}, N_("a wait, from arrival to start")},
    {0},
};

const View pumps_view = {pumps_closing_time, draw, .legend = legend};
