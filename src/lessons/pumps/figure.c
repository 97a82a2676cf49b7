/* The station on paper: a chart of fills and waits, and tables of the cars and the pumps. */
#include "base/language.h"
#include "lessons/pumps/marks.h"
#include "lessons/pumps/table.h"

enum { MOST_PUMPS_SHOWN = 6, MOST_ARRIVALS_SHOWN = 200, MOST_NAMED_IN_QUEUE = 3 };

/* In fills: the longest day that is drawn whole, and the part that is drawn of a longer one. */
enum { LONGEST_WHOLE_DAY = 20, WINDOW = 10 };

typedef struct {
    const Moment *moment;
    int first_pump, pumps; /* those that are shown */
} Drawing;

/* The window moves half its length at a time, and holds the latest car's fill. */
static Range minutes_shown(const Moment *moment, int64_t closing)
{
    const int64_t duration = ((const PumpsInput *)moment->input)->duration;
    if (closing <= LONGEST_WHOLE_DAY * duration)
        return (Range){0, closing};
    const int64_t half = WINDOW / 2 * duration;
    const int64_t from = max_int64(0, (pumps_latest_start(moment) + duration) / half - 1) * half;
    return (Range){from, from + 2 * half};
}

static void add_span(Timeline *chart, const Figure *figure, TimeSpan span)
{
    APPEND(figure->arena, chart->spans, chart->span_count, span);
}

/* A stroke for each minute at which cars came, and a line through the chart for the latest. */
static void add_arrivals(Timeline *chart, const Moment *moment, const Figure *figure)
{
    const int64_t *arrivals = ((const PumpsInput *)moment->input)->arrivals.items;
    const int latest = ((const Station *)moment->frame)->car;
    for (int car = max_int(0, latest + 1 - MOST_ARRIVALS_SHOWN); car <= latest; car++)
        if (car == latest || arrivals[car] < arrivals[car + 1])
            add_span(chart, figure,
                     (TimeSpan){0, arrivals[car], arrivals[car],
                                .ink = about(ink(ROLE_PLAIN), pumps_car_subject(car))});
    if (!pumps_has_car(moment))
        return;
    const TimeMark now = {arrivals[latest], figure_text(figure, label(_("car %d"), latest + 1)),
                          .pen = {STROKE_DASHED, pumps_arrival_ink(moment)}};
    APPEND(figure->arena, chart->marks, chart->mark_count, now);
}

/* A wait that runs into that of the car ahead has no number, which would be misread. */
static void add_wait(Timeline *chart, const Moment *moment, int track, int car, Visit visit,
                     const Figure *figure)
{
    const int64_t arrival = ((const PumpsInput *)moment->input)->arrivals.items[car];
    const Visit *visits = ((const Station *)moment->frame)->visits;
    if (visit.start == arrival)
        return;
    const Role role = pumps_wait_role(moment, car, visit.start);
    const Ink with = role == ROLE_FOCUS || role == ROLE_SOURCE ? solid(role) : ink(role);
    const bool is_alone = visits[visit.ahead].start <= arrival;
    add_span(chart, figure,
             (TimeSpan){track, arrival, visit.start,
                        is_alone ? figure_text(figure, label_number(car + 1)) : NULL,
                        about(with, pumps_car_subject(car)), .is_thin = true});
}

/* Its fills go on the given track, and the waits for them on the next. */
static void add_pump(Timeline *chart, const Moment *moment, int track, int pump,
                     const Figure *figure)
{
    const Station *station = moment->frame;
    const int last = station->pumps[pump].last_car;
    chart->tracks[track] = figure_text(figure, label(_("pump %d"), pump + 1));
    chart->tracks[track + 1] = _("waiting");
    int first = last;
    for (int car = last; car != NO_CAR && station->visits[car].departure > chart->from;
         car = station->visits[car].ahead)
        first = car;
    for (int car = first; car != NO_CAR && car <= last; car++) {
        const Visit visit = station->visits[car];
        if (visit.pump != pump || visit.departure <= chart->from)
            continue;
        const Role role = pumps_fill_role(moment, car);
        const Ink with = role == ROLE_FOCUS ? solid(role) : ink(role);
        add_span(chart, figure,
                 (TimeSpan){track, visit.start, visit.departure,
                            figure_text(figure, label_number(car + 1)),
                            .ink = about(with, pumps_car_subject(car))});
        add_wait(chart, moment, track + 1, car, visit, figure);
    }
    if (moment->kind == PUMPS_WAIT && pump == station->pump)
        add_wait(chart, moment, track + 1, station->car, (Visit){station->start, .ahead = last},
                 figure);
}

static Part chart_part(const Drawing *drawing, int64_t closing, const Figure *figure)
{
    const Range minutes = minutes_shown(drawing->moment, closing);
    Timeline chart = {minutes.min, minutes.max, _("minute"), .track_count = 1 + 2 * drawing->pumps};
    chart.tracks = NEW(figure->arena, const char *, (size_t)chart.track_count);
    chart.tracks[0] = _("arrivals");
    add_arrivals(&chart, drawing->moment, figure);
    for (int i = 0; i < drawing->pumps; i++)
        add_pump(&chart, drawing->moment, 1 + 2 * i, drawing->first_pump + i, figure);
    return (Part){PART_TIMELINE, .timeline = chart};
}

static MatrixCell car_cell(const void *context, int row, int car)
{
    static const PumpsKind known_from[] = {[CAR_ARRIVES] = PUMPS_ARRIVE,
                                           [CAR_PUMP] = PUMPS_CHOOSE,
                                           [CAR_WAITS] = PUMPS_WAIT,
                                           [CAR_STARTS] = PUMPS_WAIT,
                                           [CAR_LEAVES] = PUMPS_FILL};
    const Moment *moment = ((const Drawing *)context)->moment;
    const Station *station = moment->frame;
    const PumpsKind kind = (PumpsKind)moment->kind;
    if (car > station->car && row == CAR_ARRIVES)
        return (MatrixCell){label_number(pumps_car_fact(moment, car, CAR_ARRIVES)),
                            .ink = ink(ROLE_PRUNED)};
    if (car > station->car || (car == station->car && kind < known_from[row]))
        return (MatrixCell){{"·"}, .ink = ink(ROLE_QUIET)};
    Ink with = ink(ROLE_PLAIN);
    if (car == station->car && kind == known_from[row])
        with = solid(ROLE_FOCUS);
    else if (car == station->car && ((kind == PUMPS_WAIT && row == CAR_ARRIVES) ||
                                     (kind == PUMPS_FILL && row == CAR_STARTS)))
        with = solid(ROLE_SOURCE);
    return (MatrixCell){label_number(pumps_car_fact(moment, car, (CarFact)row)),
                        .ink = about(with, pumps_car_subject(car))};
}

/* The cars that wait at this pump now: by number, or just how many. */
static Label queue_label(const Moment *moment, int pump)
{
    const Station *station = moment->frame;
    Label cars = {"–"};
    int count = 0;
    for (int car = station->pumps[pump].last_car;
         pumps_has_car(moment) && car != NO_CAR && station->visits[car].start > pumps_now(moment);
         car = station->visits[car].ahead)
        if (count++ < MOST_NAMED_IN_QUEUE)
            cars = count == 1 ? label_number(car + 1) : label("%d, %s", car + 1, cars.text);
    return count <= MOST_NAMED_IN_QUEUE ? cars : label(PLURAL("%d car", "%d cars", count), count);
}

static MatrixCell pump_cell(const void *context, int row, int column)
{
    const Drawing *drawing = context;
    const Station *station = drawing->moment->frame;
    const int pump = drawing->first_pump + row;
    if (column == 0)
        return (MatrixCell){label_number(station->pumps[pump].free),
                            .ink = pumps_free_time_ink(drawing->moment, pump)};
    return (MatrixCell){queue_label(drawing->moment, pump),
                        .ink = about(ink(ROLE_PENDING), pumps_pump_subject(pump))};
}

static Label name_pump(const void *context, int row)
{
    return label(_("pump %d"), ((const Drawing *)context)->first_pump + row + 1);
}

static Label name_pump_column(const void *context, int column)
{
    (void)context;
    return label("%s", column == 0 ? _("free at") : _("queue"));
}

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    const PumpsInput *input = moment->input;
    const Station *station = moment->frame;
    const int64_t closing = *(const int64_t *)layout;
    const int shown = min_int(input->pumps, MOST_PUMPS_SHOWN);
    const Drawing drawing = {moment, min_int(station->pump / shown * shown, input->pumps - shown),
                             shown};
    Part chart = chart_part(&drawing, closing, figure);
    if (shown < input->pumps)
        chart.caption = figure_text(figure, label(_("Pumps %d to %d of %d"), drawing.first_pump + 1,
                                                  drawing.first_pump + shown, input->pumps));
    figure_add(figure, chart);

    Matrix cars = pumps_car_table(input, closing);
    cars.context = KEEP(figure, drawing);
    cars.cell = car_cell;
    cars.focus = (Point){max_int(0, station->car), -1};
    cars.marks_focus = pumps_has_car(moment);
    figure_add(figure, (Part){PART_MATRIX, .starts_line = true, .matrix = cars});

    const int queue_width = MOST_NAMED_IN_QUEUE * (number_width(cars.columns) + 1);
    figure_add(figure, (Part){PART_MATRIX,
                              .matrix = {cars.context, pump_cell, name_pump, name_pump_column,
                                         .rows = shown, .columns = 2,
                                         .cell_width = max_int(cars.cell_width, queue_width),
                                         .focus = {-1, station->pump - drawing.first_pump},
                                         .marks_focus = pumps_is_chosen(moment, station->pump)}});
}

static const Symbol legend[] = {
    {N_("what this step decides"), "5", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("the reason for this step"), "6", .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("car 2 is at the pump"), "2", .ink.role = ROLE_FIRST},
    {N_("car 4 is in the queue"), "4", .ink.role = ROLE_PENDING},
    {N_("a wait, from arrival to start"), .ink.role = ROLE_PENDING, .is_line = true,
     .stroke = STROKE_DASHED},
    {0},
};

const Illustrator pumps_illustrator = {pumps_closing_time, depict, legend, .pose = pumps_pose};
