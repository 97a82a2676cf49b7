/* Questions, reasons and random days for the pumps. */
#include "base/language.h"
#include "lessons/pumps/pumps.h"

enum { MOST_CHOICES = 9, RANDOM_CARS = 7, LONGEST_VARIED_FILL = 20 };

/* Any pump that lets the car start as soon is as good, for this car and for all later ones. */
static bool ask_pump(const PumpsInput *input, const Station *station, Question *question)
{
    const int64_t arrival = input->arrivals.items[station->car];
    const int64_t start = max_int64(arrival, station->pumps[station->pump].free);
    question->kind = N_("the choice of a pump");
    text_say(&question->words,
             _("Car %d arrives at minute %s. At which pump can it start earliest?"),
             station->car + 1, label_grouped(arrival).text);
    question->answer = label_number(station->pump + 1);
    int worse = 0;
    for (int pump = 0; pump < input->pumps; pump++) {
        const Label name = label_number(pump + 1);
        if (input->pumps <= MOST_CHOICES)
            question_offer(question, name, pumps_pump_subject(pump));
        if (station->pumps[pump].free > start)
            worse++;
        else if (pump != station->pump)
            question_accept(question, name);
    }
    return worse > 0;
}

static bool ask_wait(const PumpsInput *input, const Station *station, Question *question)
{
    const int64_t arrival = input->arrivals.items[station->car];
    const int64_t wait = station->start - arrival;
    const Pump *pump = &station->pumps[station->pump];
    question->kind = N_("how long a car waits");
    text_say(&question->words,
             _("Car %d arrived at minute %s and goes to pump %d. How many minutes does it wait "
               "before it starts?"),
             station->car + 1, label_grouped(arrival).text, station->pump + 1);
    question->answer = label_number(wait);
    if (pump->free < arrival)
        question_foresee(question, label_number(arrival - pump->free),
                         _("The pump waited that long, but the car does not."));
    else if (wait > 0 && arrival > 0)
        question_foresee(question, label_number(pump->free),
                         _("That is the minute when the wait ends, not its length."));
    question_foresee(question, label_number(wait + input->duration),
                     _("The fill is not a part of the wait."));
    return pump->last_car != NO_CAR;
}

static bool ask_departure(const PumpsInput *input, const Station *station, Question *question)
{
    const int64_t arrival = input->arrivals.items[station->car];
    const Visit *visit = &station->visits[station->car];
    const int64_t free = visit->ahead == NO_CAR ? 0 : station->visits[visit->ahead].departure;
    question->kind = N_("when a car leaves");
    text_say(&question->words,
             _("Car %d arrived at minute %s and uses pump %d. At which minute will it leave?"),
             station->car + 1, label_grouped(arrival).text, visit->pump + 1);
    question->answer = label_number(visit->departure);
    if (free < arrival)
        question_foresee(question, label_number(free + input->duration),
                         _("The fill cannot start before the car arrives."));
    else if (free > arrival)
        question_foresee(question, label_number(arrival + input->duration),
                         _("The fill cannot start before the pump is free."));
    return visit->ahead != NO_CAR || station->car == 0;
}

static bool ask(const Moment *settled, Question *question)
{
    const Station *station = settled->frame;
    question->subject = pumps_car_subject(station->car);
    if (settled->kind == PUMPS_CHOOSE)
        return ask_pump(settled->input, station, question);
    if (settled->kind == PUMPS_WAIT)
        return ask_wait(settled->input, station, question);
    return ask_departure(settled->input, station, question);
}

static void explain_newcomer(const Moment *moment, Explanation *explanation)
{
    const Station *station = moment->frame;
    if (moment->kind == PUMPS_ARRIVE) {
        text_say(&explanation->words, _("It has no pump yet."));
        return;
    }
    explanation_cite(explanation, pumps_pump_subject(station->pump));
    text_say(&explanation->words, _("It goes to pump %d, which is free first, at %s."),
             station->pump + 1, label_grouped(station->pumps[station->pump].free).text);
    if (moment->kind == PUMPS_WAIT)
        text_say(&explanation->words, _("It starts at the later of the two, %s."),
                 label_grouped(station->start).text);
}

static void explain_car(const Moment *moment, int car, Explanation *explanation)
{
    const PumpsInput *input = moment->input;
    const Station *station = moment->frame;
    Text *words = &explanation->words;
    text_say(words, _("Car %d arrived at minute %s."), car + 1,
             label_grouped(input->arrivals.items[car]).text);
    if (car >= station->served) {
        explain_newcomer(moment, explanation);
        return;
    }
    const Visit *visit = &station->visits[car];
    const int pump = visit->pump;
    if (visit->start > input->arrivals.items[car]) {
        explanation_cite(explanation, pumps_car_subject(visit->ahead));
        text_say(words, _("Pump %d was free first, but car %d used it until %s."), pump + 1,
                 visit->ahead + 1, label_grouped(visit->start).text);
    } else {
        explanation_cite(explanation, pumps_pump_subject(pump));
        text_say(words, _("Pump %d was free, so it started at once."), pump + 1);
    }
    text_say(words, _("It leaves at %s + %s = %s."), label_grouped(visit->start).text,
             label_grouped(input->duration).text, label_grouped(visit->departure).text);
}

static void explain_pump(const Station *station, int pump, Explanation *explanation)
{
    const int car = station->pumps[pump].last_car;
    if (car == NO_CAR) {
        text_say(&explanation->words, _("Pump %d has had no car yet, so it is free from minute 0."),
                 pump + 1);
        return;
    }
    explanation->step = station->visits[car].told;
    explanation_cite(explanation, pumps_car_subject(car));
    text_say(&explanation->words,
             _("Pump %d is free at minute %s, when its last car, car %d, leaves."), pump + 1,
             label_grouped(station->pumps[pump].free).text, car + 1);
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const int index = (int)((subject - 1) / 2);
    if (subject == pumps_car_subject(index))
        explain_car(moment, index, explanation);
    else
        explain_pump(moment->frame, index, explanation);
}

static int64_t given_or_drawn(Invention *invention, int index, const char *key, Range range)
{
    if (invention->given[index].is_set)
        return invention->given[index].number;
    const int64_t number = random_between(&invention->random, range.min, range.max);
    invention_set(invention, key, label_number(number).text);
    return number;
}

/* Cars come about as fast as the pumps can serve them, so queues form and clear. */
static void set_arrivals(Invention *invention, int64_t cars, int64_t minute, int64_t pumps,
                         int64_t duration)
{
    Text arrivals = text_new(invention->keys.arena);
    for (int64_t car = 0; car < cars; car++) {
        text_say(&arrivals, "%" PRId64, min_int64(minute, PUMPS_MAX_ARRIVAL));
        minute += random_between(&invention->random, 0, 1 + 3 * duration / (2 * pumps));
    }
    invention_set(invention, "arrivals", arrivals.chars);
}

static void invent(Invention *invention)
{
    const int64_t pumps = given_or_drawn(invention, PUMPS_KEY_PUMPS, "pumps", (Range){2, 3});
    const int64_t duration =
        given_or_drawn(invention, PUMPS_KEY_DURATION, "duration", (Range){4, 6});
    set_arrivals(invention, RANDOM_CARS, 0, pumps, duration);
}

/* The model's station, on another day. */
static void vary(Invention *invention)
{
    const PumpsInput *model = invention->model;
    const int64_t cars = invention->count ? invention->count : (int64_t)model->arrivals.count;
    const int64_t usual = min_int64(model->duration, LONGEST_VARIED_FILL);
    const int64_t pumps =
        given_or_drawn(invention, PUMPS_KEY_PUMPS, "pumps", (Range){model->pumps, model->pumps});
    const int64_t duration =
        given_or_drawn(invention, PUMPS_KEY_DURATION, "duration", (Range){usual, usual});
    set_arrivals(invention, cars, random_between(&invention->random, 0, 3), pumps, duration);
}

/* Some cars wait, and some find a pump that has become free again. */
static bool is_instructive(const Moment *end)
{
    const PumpsInput *input = end->input;
    const Station *station = end->frame;
    return station->delayed >= 2 && station->delayed < station->served - input->pumps;
}

static Label cost(const Moment *moment)
{
    const Station *station = moment->frame;
    return label(PLURAL("%s minute waited", "%s minutes waited", station->waiting),
                 label_grouped(station->waiting).text);
}

static double total_cost(const Moment *end)
{
    return (double)((const Station *)end->frame)->waiting;
}

static Label contrast(const void *input)
{
    const int pumps = ((const PumpsInput *)input)->pumps;
    return label("pumps=%d", pumps < PUMPS_MAX_PUMPS ? pumps + 1 : pumps - 1);
}

const Tutor pumps_tutor = {
    .decisions = AT(PUMPS_CHOOSE) | AT(PUMPS_WAIT) | AT(PUMPS_FILL),
    .ask = ask,
    .explain = explain,
    .invent = invent,
    .vary = vary,
    .counts = {1, PUMPS_MAX_CARS},
    .is_instructive = is_instructive,
    .cost = cost,
    .total_cost = total_cost,
    .cost_unit = N_("minutes waited"),
    .contrast = contrast,
};
