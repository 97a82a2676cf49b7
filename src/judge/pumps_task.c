/* Each car must be told its departure before the next one arrives. */
#include "judge/task.h"
#include "lessons/pumps/pumps.h"
#include "lessons/registry.h"

typedef struct {
    const PumpsInput *input;
    const Visit *visits; /* the right answers */
    int arrived, told;
    PumpsKind reached; /* by the latest car */
} Forecourt;

static void *begin(const Lesson *lesson, const void *input, Arena *arena)
{
    const Station *solved = lesson_solve(lesson, input, (Poll){0}, arena).frame;
    Forecourt *forecourt = NEW(arena, Forecourt, 1);
    *forecourt = (Forecourt){input, solved->visits, .reached = PUMPS_START};
    return forecourt;
}

static bool pumps(void *state, CallExchange *exchange, Error *error)
{
    const Forecourt *forecourt = state;
    (void)error;
    return exchange_inform(exchange, "the number of pumps", forecourt->input->pumps);
}

static bool duration(void *state, CallExchange *exchange, Error *error)
{
    const Forecourt *forecourt = state;
    (void)error;
    return exchange_inform(exchange, "the minutes that a fill takes", forecourt->input->duration);
}

static bool arrive(void *state, CallExchange *exchange, Error *error)
{
    Forecourt *forecourt = state;
    const Numbers *arrivals = &forecourt->input->arrivals;
    if (forecourt->told < forecourt->arrived)
        return fail(error, "car %d must first be told when it leaves: \"depart %" PRId64 "\"",
                    forecourt->arrived, forecourt->visits[forecourt->told].departure);
    exchange->is_last = forecourt->arrived == (int)arrivals->count;
    forecourt->reached = exchange->is_last ? PUMPS_DONE : PUMPS_ARRIVE;
    if (exchange->is_last) {
        text_add(&exchange->story, "No car is left.");
        return true;
    }
    const int64_t arrival = arrivals->items[forecourt->arrived++];
    text_add(&exchange->reply, "%" PRId64, arrival);
    text_add(&exchange->story, "Car %d arrives at minute %s. When will it leave?",
             forecourt->arrived, label_grouped(arrival).text);
    return true;
}

static bool depart(void *state, CallExchange *exchange, Error *error)
{
    Forecourt *forecourt = state;
    const int car = forecourt->told;
    if (car == forecourt->arrived)
        return fail(error, "no car is waiting for its answer; \"arrive\" comes first");
    const Visit *visit = &forecourt->visits[car];
    forecourt->reached = PUMPS_FILL;
    if (exchange->value != visit->departure)
        return fail(error,
                    "car %d leaves at %" PRId64 ", not %" PRId64 ": it arrives at %" PRId64
                    ", can start at %" PRId64 " and takes %" PRId64,
                    car + 1, visit->departure, exchange->value,
                    forecourt->input->arrivals.items[car], visit->start,
                    forecourt->input->duration);
    forecourt->told++;
    text_add(&exchange->story, "Right: car %d can start at %s, so it leaves at %s.", car + 1,
             label_grouped(visit->start).text, label_grouped(visit->departure).text);
    return true;
}

static bool is_done(const void *state, Text *words)
{
    const Forecourt *forecourt = state;
    const bool has_told_all = forecourt->told == (int)forecourt->input->arrivals.count;
    if (has_told_all)
        text_add(words, "%s told the right departure",
                 label_count(forecourt->told, "car was", "cars were").text);
    else
        text_add(words, "car %d has not been told when it leaves", forecourt->told + 1);
    return has_told_all;
}

static bool has_reached(const void *state, const Moment *moment)
{
    const Forecourt *forecourt = state;
    const Station *station = moment->frame;
    const int car = forecourt->arrived - 1;
    return station->car < car || (station->car == car && moment->kind <= (int)forecourt->reached);
}

static Moment picture(const void *state, Arena *arena)
{
    const Forecourt *forecourt = state;
    return task_follow(&pumps_lesson, forecourt->input, arena, has_reached, state);
}

static const Call calls[] = {
    {"pumps", TAKES_NOTHING, pumps},
    {"duration", TAKES_NOTHING, duration},
    {"arrive", TAKES_NOTHING, arrive},
    {"depart X", TAKES_NUMBER, depart},
    {0},
};

const Task pumps_task = {&pumps_lesson, calls, begin, NULL, is_done, picture};
