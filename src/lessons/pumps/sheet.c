/* The exam's question about a day at the pumps: who goes where, and who waits how long? */
#include "base/language.h"
#include "lessons/pumps/table.h"

enum { MOST_SHEET_CARS = 12, MOST_SHEET_PUMPS = 6, MOST_CHART_MINUTES = 60 };
enum { MOST_SCREEN_CARS = 10, LATEST_SCREEN_MINUTE = 99 };

/* Whether one row of the screen holds all the arrivals. */
static bool fits_screen(const PumpsInput *input)
{
    const Numbers arrivals = input->arrivals;
    return arrivals.count <= MOST_SCREEN_CARS &&
           arrivals.items[arrivals.count - 1] <= LATEST_SCREEN_MINUTE;
}

/* A round minute by which all have left. The true one would give an answer away. */
static int64_t late_minute(const PumpsInput *input)
{
    const int64_t cars = (int64_t)input->arrivals.count;
    const int64_t rounds = (cars + input->pumps - 1) / input->pumps;
    return (input->arrivals.items[cars - 1] + rounds * input->duration) / 5 * 5 + 5;
}

static MatrixCell car_cell(const void *context, int row, int car)
{
    return (MatrixCell){label_number(pumps_car_fact(context, car, (CarFact)row)),
                        .ink = row == CAR_ARRIVES ? ink(ROLE_PLAIN) : as_answer(ink(ROLE_PLAIN))};
}

static Part chart_part(const Moment *end, const Figure *figure)
{
    const PumpsInput *input = end->input;
    const Station *station = end->frame;
    Timeline chart = {0, late_minute(input), _("minute"), .track_count = input->pumps};
    chart.tracks = NEW(figure->arena, const char *, (size_t)input->pumps);
    for (int pump = 0; pump < input->pumps; pump++)
        chart.tracks[pump] = figure_text(figure, label(_("pump %d"), pump + 1));
    for (int car = 0; car < station->served; car++) {
        const Visit *visit = &station->visits[car];
        APPEND(figure->arena, chart.spans, chart.span_count,
               (TimeSpan){visit->pump, visit->start, visit->departure,
                          figure_text(figure, label_number(car + 1)),
                          .ink = as_answer(ink(ROLE_PLAIN))});
    }
    return (Part){PART_TIMELINE, .starts_line = true, .timeline = chart};
}

static void state_problem(const PumpsInput *input, Text *text)
{
    text_say(text,
             PLURAL("A petrol station has %d pump, which is free from minute 0.",
                    "A petrol station has %d pumps, all free from minute 0.", input->pumps),
             input->pumps);
    text_say(text,
             PLURAL("Every fill takes %s minute.", "Every fill takes %s minutes.", input->duration),
             label_grouped(input->duration).text);
    text_say(text, _("Cars come in the order of their numbers, at the minutes in the table."));
    if (input->pumps > 1)
        text_say(text,
                 _("Each goes to the pump that is free from the earliest minute, also when several "
                   "are free. If that minute is the same, it takes the lowest number."));
    text_say(text, _("A car starts as soon as it has arrived and its pump is free. That may be the "
                     "minute when the car before it leaves."));
}

static void ask_departures(const Moment *end, bool has_chart, Sheet *sheet)
{
    const Station *station = end->frame;
    SheetQuestion question = sheet_question(sheet);
    question.lines = 0;
    text_say(&question.text, _("Fill in the table, to find the minute at which each car leaves."));
    if (has_chart)
        text_say(&question.text, _("Draw each fill in the chart, as a bar with its car's number."));
    for (int car = 0; car < station->served; car++)
        text_say(&question.answer, "%" PRId64, station->visits[car].departure);
    text_say(&question.reason, _("A car starts at the later of two minutes: when it arrives, and "
                                 "when its pump is free. It leaves one fill later."));
    sheet_ask(sheet, question);
}

static void ask_waiting(const Moment *end, Sheet *sheet)
{
    const Station *station = end->frame;
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("How many minutes do the cars wait in total?"));
    text_say(&question.answer, "%" PRId64, station->waiting);
    for (int car = 0; car < station->served; car++) {
        const int64_t wait = pumps_car_fact(end, car, CAR_WAITS);
        if (wait > 0)
            text_say(&question.reason,
                     PLURAL("Car %d waits %s minute for car %d.",
                            "Car %d waits %s minutes for car %d.", wait),
                     car + 1, label_grouped(wait).text, station->visits[car].ahead + 1);
    }
    if (station->delayed == 0)
        text_say(&question.reason, _("Every car finds a pump free."));
    sheet_ask(sheet, question);
}

/* One fact of every car, with `sign` between them. */
static const char *list_facts(const Moment *end, CarFact fact, const char *sign, Arena *arena)
{
    Text list = text_new(arena);
    for (int car = 0; car < ((const Station *)end->frame)->served; car++)
        text_add(&list, "%s%" PRId64, car > 0 ? sign : "", pumps_car_fact(end, car, fact));
    return list.chars;
}

static void ask_on_screen(const Moment *end, Sheet *sheet)
{
    const PumpsInput *input = end->input;
    const Station *station = end->frame;
    Arena *arena = sheet->figure.arena;
    Question *last = sheet_ask_on_screen(sheet, N_("when the last car leaves"));
    text_say(&last->words,
             _("The cars arrive at the minutes shown. At which minute does the last car leave?"));
    last->answer = label_number(station->visits[station->car].departure);
    text_say(&last->reason,
             _("Each car goes to the pump that is free first. The cars leave at minutes %s."),
             list_facts(end, CAR_LEAVES, ", ", arena));
    if (pumps_car_fact(end, station->car, CAR_WAITS) > 0)
        question_foresee(last, label_number(input->arrivals.items[station->car] + input->duration),
                         _("The last car must first wait for a free pump."));

    Question *waiting = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&waiting->words, _("The cars arrive at the minutes shown. How many minutes do they "
                                "wait in total, before their fills start?"));
    waiting->answer = label_number(station->waiting);
    text_say(&waiting->reason,
             _("Each car waits until a pump is free. Car by car, that is %s = %s."),
             list_facts(end, CAR_WAITS, " + ", arena), waiting->answer.text);
    question_foresee(waiting, label_number(station->waiting + station->served * input->duration),
                     _("The fill is not a part of the wait."));
}

/* If nobody waits, a pump is needed for each car of the largest group that come within one fill. */
static void ask_enough_pumps(const PumpsInput *input, Sheet *sheet)
{
    const int64_t *arrivals = input->arrivals.items;
    int most = 0;
    int last = 0;
    for (int car = 0, first = 0; car < (int)input->arrivals.count; car++) {
        while (arrivals[first] + input->duration <= arrivals[car])
            first++;
        if (car - first + 1 > most) {
            most = car - first + 1;
            last = car;
        }
    }
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             _("How many pumps are needed, at least, so that none of these cars waits?"));
    text_say(&question.answer, "%d", most);
    if (most == 1)
        text_say(&question.reason, _("No car comes before the one ahead of it has left."));
    else
        text_say(&question.reason,
                 _("If nobody waits, cars %d to %d are all at a pump at minute %s. There are never "
                   "more at one time."),
                 last - most + 2, last + 1, label_grouped(arrivals[last]).text);
    if (fits_screen(input))
        sheet_ask_both_ways(sheet, question, N_("the number of pumps needed"));
    else
        sheet_ask(sheet, question);
}

bool pumps_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    const PumpsInput *input = end->input;
    (void)layout;
    if (input->arrivals.count > MOST_SHEET_CARS)
        return fail(error,
                    PLURAL("a sheet has room for %d car; give fewer, as with count=8",
                           "a sheet has room for %d cars; give fewer, as with count=8",
                           MOST_SHEET_CARS),
                    MOST_SHEET_CARS);
    if (input->pumps > MOST_SHEET_PUMPS)
        return fail(error,
                    PLURAL("a sheet has room for %d pump; give fewer, as with pumps=3",
                           "a sheet has room for %d pumps; give fewer, as with pumps=3",
                           MOST_SHEET_PUMPS),
                    MOST_SHEET_PUMPS);
    state_problem(input, &sheet->problem);
    Matrix cars = pumps_car_table(input, late_minute(input));
    cars.context = end;
    cars.cell = car_cell;
    figure_add(&sheet->figure, (Part){PART_MATRIX, .matrix = cars});
    const bool has_chart = late_minute(input) <= MOST_CHART_MINUTES;
    if (has_chart)
        figure_add(&sheet->figure, chart_part(end, &sheet->figure));
    ask_departures(end, has_chart, sheet);
    ask_waiting(end, sheet);
    ask_enough_pumps(input, sheet);
    if (fits_screen(input))
        ask_on_screen(end, sheet);
    return true;
}
