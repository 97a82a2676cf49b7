/* The pumps lesson: its keys, its words and its results. */
#include "engine/game.h"
#include "lessons/pumps/state.h"
#include "lessons/registry.h"

/* At these limits the total waiting stays under 5·10^18, which an int64_t holds. */
enum { MAX_CARS = 100000, MAX_DURATION = 1000000000 };
#define MAX_ARRIVAL INT64_C(1000000000000)

static const Key keys[] = {
    [PUMPS_KEY_PUMPS] = {"pumps", VALUE_NUMBER, "how many pumps there are", "3",
                         .range = {1, PUMPS_MAX_PUMPS}},
    [PUMPS_KEY_DURATION] = {"duration", VALUE_NUMBER, "the minutes that every fill takes", "5",
                            .range = {1, MAX_DURATION}},
    [PUMPS_KEY_ARRIVALS] = {"arrivals", VALUE_NUMBERS,
                            "the minute at which each car arrives, in order", "0 1 2 3 4 9",
                            .range = {0, MAX_ARRIVAL}, .most = MAX_CARS},
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    const Numbers arrivals = values[PUMPS_KEY_ARRIVALS].numbers;
    for (size_t i = 1; i < arrivals.count; i++)
        if (arrivals.items[i] < arrivals.items[i - 1])
            return fail_key(error, "arrivals",
                            "car %zu arrives at %" PRId64 ", before car %zu at %" PRId64
                            "; arrivals must be in order of time, and may be equal",
                            i + 1, arrivals.items[i], i, arrivals.items[i - 1]);
    PumpsInput *input = NEW(arena, PumpsInput, 1);
    *input = (PumpsInput){(int)values[PUMPS_KEY_PUMPS].number, values[PUMPS_KEY_DURATION].number,
                          arrivals};
    *result = input;
    return true;
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine listing[] = {
        {"for each car, as it arrives at minute x", AT(PUMPS_START) | AT(PUMPS_ARRIVE)},
        {"  p ← the pump that is free first", AT(PUMPS_CHOOSE)},
        {"  start ← max(x, free[p])", AT(PUMPS_WAIT)},
        {"  free[p] ← start + T; report free[p]", AT(PUMPS_FILL)},
        {"every car has had its answer", AT(PUMPS_DONE)},
        {0},
    };
    (void)moment;
    return listing;
}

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

static void narrate(const Moment *moment, Text *text)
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

static void measure(const Moment *moment, Gauges *gauges)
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

static void report(const Moment *end, Result *result)
{
    const Station *station = end->frame;
    result_open_list(result, "departures");
    for (int car = 0; car < station->served; car++)
        result_number(result, NULL, station->visits[car].departure);
    result_close_list(result);
    result_number(result, "waiting", station->waiting);
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    if (!exercise_set_word(file, "pumps", error) || !exercise_set_word(file, "duration", error))
        return false;
    const Span arrivals = exercise_rest(file);
    exercise_set(file, "arrivals", arrivals);
    return arrivals.length > 0 ||
           fail_at(error, file->origin, "the file ends where the arrivals should come");
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    const Station *station = end->frame;
    (void)hint;
    for (int car = 0; car < station->served; car++)
        text_add(line, "%s%" PRId64, car > 0 ? " " : "", station->visits[car].departure);
}

static const Exercise exercise = {
    "The number of pumps K and the duration T, then the arrivals. The answer is the departures.",
    read_exercise,
    answer,
};

static bool split(const char *typed, Label parts[2], Error *error)
{
    int64_t arrival;
    if (!read_number(span_trim(span_of(typed)), "the minute", keys[PUMPS_KEY_ARRIVALS].range,
                     &arrival, error))
        return false;
    parts[0] = label("%" PRId64 " ", arrival);
    return true;
}

static void suggest(const Moment *now, Label *item, Text *why)
{
    const PumpsInput *input = now->input;
    const Station *station = now->frame;
    if (station->served == 0) {
        *item = label_number(0);
        text_add(why, "Open the day with a car at minute 0.");
        return;
    }
    const int64_t latest = input->arrivals.items[station->car];
    int64_t free = INT64_MAX;
    for (int pump = 0; pump < input->pumps; pump++)
        free = min_int64(free, station->pumps[pump].free);

    int64_t arrival = latest + (input->duration > input->pumps && latest < MAX_ARRIVAL);
    if (station->start > latest)
        arrival = min_int64(free, MAX_ARRIVAL);
    *item = label_number(arrival);
    if (free > arrival)
        text_add(why, "Every pump is taken until minute %s, so this car would have to wait.",
                 label_grouped(free).text);
    else if (free == arrival && free > 0)
        text_add(why, "This car would come just as a pump falls free.");
    else
        text_add(why, "A pump is still free. Send cars quickly, and a queue will form.");
}

static const Feed feed = {"The next car arrives at minute",
                          {"arrivals"},
                          .split = split,
                          .suggest = suggest,
                          .ending = AT(PUMPS_DONE)};

const Lesson pumps_lesson = {
    .name = "pumps",
    .title = "Petrol pumps",
    .topic = TOPIC_ONLINE,
    .summary = "Tell each car, as it arrives, when it will leave",
    .rules = "A station has K pumps, and every fill takes T minutes. Each car must be told when it "
             "will leave before the next car is known.\nIt joins the pump that is free first, the "
             "lowest on a tie. It starts when both it and the pump are there, and leaves T minutes "
             "later.",
    .keys = keys,
    .prepare = prepare,
    .run = pumps_run,
    .events = AT(PUMPS_ARRIVE),
    .event_name = "a new car",
    .outline = outline,
    .narrate = narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &pumps_tutor,
    .feed = &feed,
};
