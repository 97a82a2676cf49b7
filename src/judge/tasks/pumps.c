/* Each car must be told its departure before the next one arrives. */
#include "lessons/pumps/pumps.h"
#include "base/language.h"
#include "judge/task.h"
#include "lessons/registry.h"

typedef struct {
    const PumpsInput *input;
    const Visit *visits; /* the right answers */
    int arrived, told;
    PumpsKind reached; /* by the latest car */
} Forecourt;

static void begin(Dialogue *dialogue)
{
    const PumpsInput *input = dialogue->input;
    const Station *solved = lesson_solve(&pumps_lesson, input, (Poll){0}, &dialogue->arena).frame;
    Forecourt *forecourt = dialogue->state = NEW(&dialogue->arena, Forecourt, 1);
    *forecourt = (Forecourt){input, solved->visits, .reached = PUMPS_START};
    ADD_FACT(dialogue, "pumps", _("You ask for the number of pumps: %s."), input->pumps);
    ADD_FACT(dialogue, "duration", _("You ask for the minutes that a fill takes: %s."),
             input->duration);
}

static bool arrive(Dialogue *dialogue, Error *error)
{
    Forecourt *forecourt = dialogue->state;
    const Numbers *arrivals = &forecourt->input->arrivals;
    if (forecourt->told < forecourt->arrived)
        return fail(error, _("car %d must first be told when it leaves: \"depart %" PRId64 "\""),
                    forecourt->arrived, forecourt->visits[forecourt->told].departure);
    dialogue->is_last = forecourt->arrived == (int)arrivals->count;
    forecourt->reached = dialogue->is_last ? PUMPS_DONE : PUMPS_ARRIVE;
    if (dialogue->is_last) {
        text_add(&dialogue->story, _("No car is left."));
        return true;
    }
    const int64_t arrival = arrivals->items[forecourt->arrived++];
    text_add(&dialogue->reply, "%" PRId64, arrival);
    text_add(&dialogue->story, _("Car %d arrives at minute %s. When will it leave?"),
             forecourt->arrived, label_grouped(arrival).text);
    return true;
}

static bool depart(Dialogue *dialogue, Error *error)
{
    Forecourt *forecourt = dialogue->state;
    const int car = forecourt->told;
    if (car == forecourt->arrived)
        return fail(error, _("no car is waiting for its answer; \"arrive\" comes first"));
    const Visit *visit = &forecourt->visits[car];
    forecourt->reached = PUMPS_FILL;
    if (dialogue->value != visit->departure)
        return fail(error,
                    _("car %d leaves at %" PRId64 ", not %" PRId64 ": it arrives at %" PRId64
                      ", can start at %" PRId64 " and takes %" PRId64),
                    car + 1, visit->departure, dialogue->value,
                    forecourt->input->arrivals.items[car], visit->start,
                    forecourt->input->duration);
    forecourt->told++;
    text_add(&dialogue->story, _("Right: car %d can start at %s, so it leaves at %s."), car + 1,
             label_grouped(visit->start).text, label_grouped(visit->departure).text);
    return true;
}

static bool is_done(const Dialogue *dialogue, Text *words)
{
    const Forecourt *forecourt = dialogue->state;
    const bool has_told_all = forecourt->told == (int)forecourt->input->arrivals.count;
    if (has_told_all)
        text_add(words,
                 PLURAL("%s car was told the right departure",
                        "%s cars were told the right departure", forecourt->told),
                 label_grouped(forecourt->told).text);
    else
        text_add(words, _("car %d has not been told when it leaves"), forecourt->told + 1);
    return has_told_all;
}

static bool has_reached(const void *state, const Moment *moment)
{
    const Forecourt *forecourt = state;
    const Station *station = moment->frame;
    const int car = forecourt->arrived - 1;
    return station->car < car || (station->car == car && moment->kind <= (int)forecourt->reached);
}

static const TaskCall calls[] = {
    {"arrive", TAKES_NOTHING, .answer = arrive},
    {"depart X", TAKES_NUMBER, .answer = depart},
    {0},
};

const Task pumps_task = {&pumps_lesson, calls, begin, is_done, .has_reached = has_reached};
