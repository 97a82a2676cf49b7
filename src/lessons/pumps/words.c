/* What is written beside a step: the narration and the live values. */
#include "lessons/pumps/pumps.h"

static Label minutes(int64_t count)
{
    return label_count(count, "minute", "minutes");
}

static void narrate_arrival(const PumpsInput *input, const Station *station, Text *text)
{
    const int car = station->car;
    const int64_t arrival = input->arrivals.items[car];
    const int64_t idle = car > 0 ? arrival - station->visits[car - 1].departure : 0;
    text_add(text, "Car %d arrives at minute %s", car + 1, label_grouped(arrival).text);
    if (idle > 0)
        text_add(text, ", after %s without a car", minutes(idle).text);
    else if (car > 0 && arrival == input->arrivals.items[car - 1])
        text_add(text, " too");
    text_add(text, input->pumps > 1 ? ". Which pump should it join, and when will it leave?"
                                    : ". When will it leave?");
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
        text_add(text, "There is only one pump, and it is free from minute %s.", free.text);
    else if (equals > 1)
        text_add(text, "%s pumps are free first, at minute %s. The lowest of them is pump %d.",
                 label_grouped(equals).text, free.text, number);
    else
        text_add(text, "Pump %d is free first, at minute %s, so no pump can serve car %d sooner.",
                 number, free.text, station->car + 1);
}

static void narrate_wait(const PumpsInput *input, const Station *station, Text *text)
{
    const int64_t arrival = input->arrivals.items[station->car];
    const Pump *pump = &station->pumps[station->pump];
    if (pump->free > arrival)
        text_add(text, "Car %d came at %s, but car %d has pump %d until %s. It waits %s.",
                 station->car + 1, label_grouped(arrival).text, pump->last_car + 1,
                 station->pump + 1, label_grouped(pump->free).text,
                 minutes(pump->free - arrival).text);
    else
        text_add(text, "Pump %d is %s, so car %d need not wait: it starts as it arrives, at %s.",
                 station->pump + 1,
                 pump->free == arrival && pump->last_car != NO_CAR ? "free just in time"
                                                                   : "standing idle",
                 station->car + 1, label_grouped(arrival).text);
}

static void narrate_end(const PumpsInput *input, const Station *station, Text *text)
{
    text_add(text, "The last car leaves at %s, and ",
             label_grouped(station->visits[station->car].departure).text);
    if (station->delayed == 0)
        text_add(text, "no car had to wait.");
    else
        text_add(text, "%s of %s cars waited, %s in all.", label_grouped(station->delayed).text,
                 label_grouped(station->served).text, minutes(station->waiting).text);
    if (input->pumps > 1)
        text_add(text, " With K pumps in a heap, each answer costs O(log K).");
    else
        text_add(text, " Each answer cost one comparison and one addition.");
}

void pumps_narrate(const Moment *moment, Text *text)
{
    const PumpsInput *input = moment->input;
    const Station *station = moment->frame;
    switch ((PumpsKind)moment->kind) {
    case PUMPS_START:
        text_add(text,
                 "The station has %s, and a fill takes %s. Each car must be told at once when it "
                 "will leave, before we know who comes next.",
                 label_count(input->pumps, "pump", "pumps").text, minutes(input->duration).text);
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
        text_add(text,
                 "Car %d is told that it leaves at %s + %s = %s. No later car can change that.",
                 station->car + 1, label_grouped(station->start).text,
                 label_grouped(input->duration).text,
                 label_grouped(station->visits[station->car].departure).text);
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
    gauge(gauges, "x",
          reached >= PUMPS_ARRIVE ? label_grouped(input->arrivals.items[station->car]) : unset);
    gauge(gauges, "p", reached >= PUMPS_CHOOSE ? label_number(station->pump + 1) : unset);
    gauge(gauges, "start", reached >= PUMPS_WAIT ? label_grouped(station->start) : unset);
    gauge(gauges, "T", label_grouped(input->duration));
    gauge(gauges, "waited", label("%s in all", label_grouped(station->waiting).text));
}
