/* What is written beside a step: the problem, the narration and the live values. */
#include "base/language.h"
#include "lessons/pumps/pumps.h"

/* The picture shows the pumps too, so their number is the part that may be left out. */
void pumps_state_problem(const void *untyped, Text *text)
{
    const PumpsInput *input = untyped;
    const Label pumps =
        label(PLURAL("%d petrol pump.", "%d petrol pumps.", input->pumps), input->pumps);
    const Label task =
        label(PLURAL("A fill takes %s minute. Tell each car when it will leave.",
                     "A fill takes %s minutes. Tell each car when it will leave.", input->duration),
              label_grouped(input->duration).text);
    if (text_columns(pumps.text) + text_columns(task.text) < PROBLEM_MAX_WIDTH)
        text_say(text, "%s", pumps.text);
    text_say(text, "%s", task.text);
}

static void narrate_arrival(const PumpsInput *input, const Station *station, Text *text)
{
    const int car = station->car;
    const int64_t arrival = input->arrivals.items[car];
    const int64_t idle = car > 0 ? arrival - station->visits[car - 1].departure : 0;
    if (idle > 0)
        text_say(text,
                 PLURAL("Car %d arrives at minute %s, after %s minute without a car.",
                        "Car %d arrives at minute %s, after %s minutes without a car.", idle),
                 car + 1, label_grouped(arrival).text, label_grouped(idle).text);
    else
        text_say(text, _("Car %d arrives at minute %s."), car + 1, label_grouped(arrival).text);
    text_say(text, input->pumps > 1 ? _("Which pump should it use, and when will it leave?")
                                    : _("When will it leave?"));
}

static void narrate_choice(const PumpsInput *input, const Station *station, Text *text)
{
    const Pump *pump = &station->pumps[station->pump];
    const int number = station->pump + 1;
    const Label free = label_grouped(pump->free);
    int equals = 0;
    for (int other = 0; other < input->pumps; other++)
        equals += station->pumps[other].free == pump->free;

    if (input->pumps == 1)
        text_say(text, _("There is only one pump, and it is free from minute %s."), free.text);
    else if (equals > 1)
        text_say(text,
                 PLURAL("%s pump is free from minute %s, and none earlier. Car %d goes to the "
                        "first of them, pump %d.",
                        "%s pumps are free from minute %s, and none earlier. Car %d goes to the "
                        "first of them, pump %d.",
                        equals),
                 label_grouped(equals).text, free.text, station->car + 1, number);
    else
        text_say(text,
                 _("Car %d goes to pump %d, because that pump is free first: from minute %s."),
                 station->car + 1, number, free.text);
}

static void narrate_wait(const PumpsInput *input, const Station *station, Text *text)
{
    const int64_t arrival = input->arrivals.items[station->car];
    const Pump *pump = &station->pumps[station->pump];
    const int64_t wait = pump->free - arrival;
    if (wait > 0)
        text_say(text,
                 PLURAL("Car %d arrived at minute %s, but car %d uses pump %d until minute %s. So "
                        "car %d waits %s minute.",
                        "Car %d arrived at minute %s, but car %d uses pump %d until minute %s. So "
                        "car %d waits %s minutes.",
                        wait),
                 station->car + 1, label_grouped(arrival).text, pump->last_car + 1,
                 station->pump + 1, label_grouped(pump->free).text, station->car + 1,
                 label_grouped(wait).text);
    else
        text_say(text,
                 _("Pump %d is free when car %d arrives, so the car does not wait. It starts at "
                   "minute %s."),
                 station->pump + 1, station->car + 1, label_grouped(arrival).text);
}

static void narrate_end(const PumpsInput *input, const Station *station, Text *text)
{
    text_say(text, _("The last car leaves at minute %s."),
             label_grouped(station->visits[station->car].departure).text);
    if (station->delayed == 0)
        text_say(text, _("No car had to wait."));
    else
        text_say(text,
                 PLURAL("The cars waited %s minute in total.",
                        "The cars waited %s minutes in total.", station->waiting),
                 label_grouped(station->waiting).text);
    text_say(text, input->pumps > 1 ? _("With K pumps in a heap, each answer costs O(log K).")
                                    : _("Each answer cost one comparison and one addition."));
}

void pumps_narrate(const Moment *moment, Text *text)
{
    const PumpsInput *input = moment->input;
    const Station *station = moment->frame;
    switch ((PumpsKind)moment->kind) {
    case PUMPS_START:
        text_say(text, _("Cars arrive one by one. The algorithm must tell each car when it will "
                         "leave, before it sees the next car."));
        break;
    case PUMPS_ARRIVE:
        narrate_arrival(input, station, text);
        break;
    case PUMPS_CHOOSE:
        narrate_choice(input, station, text);
        break;
    case PUMPS_WAIT:
        narrate_wait(input, station, text);
        break;
    case PUMPS_FILL:
        text_say(text,
                 _("Car %d is told that it leaves at %s + %s = %s: its start plus one fill. Pump "
                   "%d is busy until then."),
                 station->car + 1, label_grouped(station->start).text,
                 label_grouped(input->duration).text,
                 label_grouped(station->visits[station->car].departure).text, station->pump + 1);
        break;
    case PUMPS_DONE:
        narrate_end(input, station, text);
        break;
    }
}

void pumps_measure(const Moment *moment, Gauges *gauges)
{
    const PumpsInput *input = moment->input;
    const Station *station = moment->frame;
    const PumpsKind reached = moment->kind == PUMPS_DONE ? PUMPS_START : (PumpsKind)moment->kind;
    const Label unset = label("–");
    gauge(gauges, N_("arrival x"),
          reached >= PUMPS_ARRIVE ? label_grouped(input->arrivals.items[station->car]) : unset);
    gauge(gauges, N_("pump p"), reached >= PUMPS_CHOOSE ? label_number(station->pump + 1) : unset);
    gauge(gauges, C_("minute when a fill starts", "start"),
          reached >= PUMPS_WAIT ? label_grouped(station->start) : unset);
    gauge(gauges, N_("fill time T"), label_grouped(input->duration));
    gauge(gauges, N_("total wait"), label_grouped(station->waiting));
}
