/* The pumps lesson: its keys, its pseudocode, its results, and how it is fed. */
#include "base/language.h"
#include "lessons/pumps/recorder.h"
#include "lessons/registry.h"

static const Key keys[] = {
    [PUMPS_KEY_PUMPS] = {"pumps", VALUE_NUMBER, N_("how many pumps there are"), "3",
                         .range = {1, PUMPS_MAX_PUMPS}},
    [PUMPS_KEY_DURATION] = {"duration", VALUE_NUMBER, N_("the minutes that every fill takes"), "5",
                            .range = {1, PUMPS_MAX_DURATION}},
    [PUMPS_KEY_ARRIVALS] = {"arrivals", VALUE_NUMBERS,
                            N_("the minute at which each car arrives, in order"), "0 1 2 3 4 9",
                            .range = {0, PUMPS_MAX_ARRIVAL}, .most = PUMPS_MAX_CARS},
    {0},
};

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    const Numbers arrivals = values[PUMPS_KEY_ARRIVALS].numbers;
    for (size_t i = 1; i < arrivals.count; i++)
        if (arrivals.items[i] < arrivals.items[i - 1])
            return fail_key(error, "arrivals",
                            _("car %zu arrives at %s, before car %zu at %s; arrivals must be in "
                              "order of time, and may be equal"),
                            i + 1, label_number(arrivals.items[i]).text, i,
                            label_number(arrivals.items[i - 1]).text);
    PumpsInput *input = NEW(arena, PumpsInput, 1);
    *input = (PumpsInput){(int)values[PUMPS_KEY_PUMPS].number, values[PUMPS_KEY_DURATION].number,
                          arrivals};
    *result = input;
    return true;
}

static void run(Trace *trace, const void *problem)
{
    const PumpsInput *input = problem;
    Station *station = trace_frame(trace, sizeof *station + (size_t)input->pumps * sizeof(Pump));
    station->visits = NEW(trace->arena, Visit, input->arrivals.count);
    station->car = NO_CAR;
    for (int pump = 0; pump < input->pumps; pump++)
        station->pumps[pump].last_car = NO_CAR;
    serve_cars(&(Recorder){trace, station}, input->arrivals, input->pumps, input->duration);
}

static Listing listing(const void *input)
{
    static const CodeLine pseudocode[] = {
        {N_("free[p] ← 0 for each pump p"), AT(PUMPS_START)},
        {N_("for each car, arriving at minute x"), AT(PUMPS_ARRIVE)},
        {N_("  p ← the pump that is free first"), AT(PUMPS_CHOOSE)},
        {N_("  start ← max(x, free[p])"), AT(PUMPS_WAIT)},
        {N_("  free[p] ← start + T; report free[p]"), AT(PUMPS_FILL)},
        {N_("  move p to its place in the heap"), 0},
        {N_("every car has had its answer"), AT(PUMPS_DONE)},
        {0},
    };
    (void)input;
    return (Listing){pseudocode, .files = {"src/lessons/pumps/algorithm.c"}};
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine lines[] = {
        {N_("for each car, as it arrives at minute x"), AT(PUMPS_START) | AT(PUMPS_ARRIVE)},
        {N_("  p ← the pump that is free first"), AT(PUMPS_CHOOSE)},
        {N_("  start ← max(x, free[p])"), AT(PUMPS_WAIT)},
        {N_("  free[p] ← start + T; report free[p]"), AT(PUMPS_FILL)},
        {N_("every car has had its answer"), AT(PUMPS_DONE)},
        {0},
    };
    (void)moment;
    return lines;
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
           fail_at(error, file->origin, _("the file ends where the arrivals should come"));
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    const Station *station = end->frame;
    (void)hint;
    for (int car = 0; car < station->served; car++)
        text_say(line, "%" PRId64, station->visits[car].departure);
}

static const Exercise exercise = {
    N_("The number of pumps K and the duration T, then the arrivals. The answer is the "
       "departures."),
    read_exercise,
    answer,
    .layout = "pumps duration\narrivals",
};

static bool split(const char *typed, Label parts[2], Error *error)
{
    int64_t arrival;
    if (!read_number(span_trim(span_of(typed)), NULL, keys[PUMPS_KEY_ARRIVALS].range, &arrival,
                     error))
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
        text_say(why, _("Start with a car at minute 0."));
        return;
    }
    const int64_t latest = input->arrivals.items[station->car];
    const int64_t free = pumps_first_free(station, input);
    int64_t arrival = latest + (input->duration > input->pumps && latest < PUMPS_MAX_ARRIVAL);
    if (station->start > latest)
        arrival = min_int64(free, PUMPS_MAX_ARRIVAL);
    *item = label_number(arrival);
    if (free > arrival)
        text_say(why, _("Every pump is busy until minute %s, so this car would have to wait."),
                 label_grouped(free).text);
    else if (free == arrival && free > 0)
        text_say(why, _("This car would arrive in the minute when a pump becomes free."));
    else
        text_say(why, _("A pump is still free. Send cars quickly, and a queue will form."));
}

static const Feed feed = {N_("The next car arrives at minute"),
                          {"arrivals"},
                          .split = split,
                          .suggest = suggest,
                          .ending = AT(PUMPS_DONE)};

const Lesson pumps_lesson = {
    .name = "pumps",
    .title = N_("Petrol pumps"),
    .topic = TOPIC_ONLINE,
    .summary = N_("Tell each car, as it arrives, when it will leave"),
    .rules =
        N_("A station has K pumps, and every fill takes T minutes. Each car must be told when it "
           "will leave before the next car is known.\nIt goes to the pump that is free first. If "
           "several are free from the same minute, it takes the one with the lowest number. It "
           "starts when it has arrived and the pump is free, and leaves T minutes later."),
    .keys = keys,
    .prepare = prepare,
    .run = run,
    .events = AT(PUMPS_ARRIVE),
    .event_rule = N_("An event is a new car."),
    .outline = outline,
    .listing = listing,
    .state_problem = pumps_state_problem,
    .narrate = pumps_narrate,
    .measure = pumps_measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &pumps_tutor,
    .illustrator = &pumps_illustrator,
    .feed = &feed,
};
