/* Questions, reasons and random days for the pumps. */
#include "base/language.h"
#include "lessons/pumps/pumps.h"

enum { MOST_CHOICES = 9, RANDOM_CARS = 7, LONGEST_VARIED_FILL = 20 };

static bool ask(const Moment *settled, Question *question)
{
    const PumpsInput *input = settled->input;
    const Station *station = settled->frame;
    const int64_t arrival = input->arrivals.items[station->car];
    question->subject = pumps_car_subject(station->car);
    if (settled->kind == PUMPS_CHOOSE) {
        text_add(
            &question->words,
            "Car %d arrives at minute %s. Which pump does it join? Of pumps that are free from "
            "the same minute, it takes the lowest.",
            station->car + 1, label_grouped(arrival).text);
        for (int pump = 0; input->pumps <= MOST_CHOICES && pump < input->pumps; pump++)
            question_offer(question, label_number(pump + 1), pumps_pump_subject(pump));
        question->answer = label_number(station->pump + 1);
        return input->pumps > 1;
    }
    if (settled->kind == PUMPS_WAIT) {
        text_add(&question->words,
                 "Car %d came at minute %s and joins pump %d. How many minutes does it wait?",
                 station->car + 1, label_grouped(arrival).text, station->pump + 1);
        question->answer = label_number(station->start - arrival);
        return station->pumps[station->pump].last_car != NO_CAR;
    }
    text_add(&question->words, "A fill takes %s. At which minute will car %d leave?",
             label_count(input->duration, "minute", "minutes").text, station->car + 1);
    question->answer = label_number(station->visits[station->car].departure);
    return station->start > arrival || station->car == 0;
}

static void explain_newcomer(const Moment *moment, Explanation *explanation)
{
    const Station *station = moment->frame;
    if (moment->kind == PUMPS_ARRIVE) {
        text_add(&explanation->words, " It has no pump yet.");
        return;
    }
    explanation_cite(explanation, pumps_pump_subject(station->pump));
    text_add(&explanation->words, " It joins pump %d, which is free first, at %s.",
             station->pump + 1, label_grouped(station->pumps[station->pump].free).text);
    if (moment->kind == PUMPS_WAIT)
        text_add(&explanation->words, " It starts at the later of the two, %s.",
                 label_grouped(station->start).text);
}

static void explain_car(const Moment *moment, int car, Explanation *explanation)
{
    const PumpsInput *input = moment->input;
    const Station *station = moment->frame;
    Text *words = &explanation->words;
    text_add(words, "Car %d came at minute %s.", car + 1,
             label_grouped(input->arrivals.items[car]).text);
    if (car >= station->served) {
        explain_newcomer(moment, explanation);
        return;
    }
    const Visit *visit = &station->visits[car];
    const int pump = visit->pump;
    if (visit->start > input->arrivals.items[car]) {
        explanation_cite(explanation, pumps_car_subject(visit->ahead));
        text_add(words, " Pump %d was free first, but car %d had it until %s.", pump + 1,
                 visit->ahead + 1, label_grouped(visit->start).text);
    } else {
        explanation_cite(explanation, pumps_pump_subject(pump));
        text_add(words, " Pump %d was free, so it started at once.", pump + 1);
    }
    text_add(words, " It leaves at %s + %s = %s.", label_grouped(visit->start).text,
             label_grouped(input->duration).text, label_grouped(visit->departure).text);
}

static void explain_pump(const Station *station, int pump, Explanation *explanation)
{
    const int car = station->pumps[pump].last_car;
    if (car == NO_CAR) {
        text_add(&explanation->words, "Pump %d has had no car yet, so it is free from minute 0.",
                 pump + 1);
        return;
    }
    explanation->step = station->visits[car].told;
    explanation_cite(explanation, pumps_car_subject(car));
    text_add(&explanation->words,
             "Pump %d is free at minute %s, when its last car, car %d, leaves.", pump + 1,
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
static void invent(Invention *invention)
{
    const int64_t pumps = given_or_drawn(invention, PUMPS_KEY_PUMPS, "pumps", (Range){2, 3});
    const int64_t duration =
        given_or_drawn(invention, PUMPS_KEY_DURATION, "duration", (Range){4, 6});
    Text arrivals = text_new(invention->keys.arena);
    for (int64_t car = 0, minute = 0; car < RANDOM_CARS; car++) {
        text_say(&arrivals, "%" PRId64, minute);
        minute += random_between(&invention->random, 0, 1 + 3 * duration / (2 * pumps));
    }
    invention_set(invention, "arrivals", arrivals.chars);
}

/* The model's station, on a day when cars come about as fast as it can serve them. */
static void vary(Invention *invention)
{
    const PumpsInput *model = invention->model;
    const int64_t cars = invention->count ? invention->count : (int64_t)model->arrivals.count;
    const int64_t usual = min_int64(model->duration, LONGEST_VARIED_FILL);
    const int64_t pumps =
        given_or_drawn(invention, PUMPS_KEY_PUMPS, "pumps", (Range){model->pumps, model->pumps});
    const int64_t duration =
        given_or_drawn(invention, PUMPS_KEY_DURATION, "duration", (Range){usual, usual});
    Text arrivals = text_new(invention->keys.arena);
    int64_t minute = random_between(&invention->random, 0, 3);
    for (int64_t car = 0; car < cars; car++) {
        text_say(&arrivals, "%" PRId64, min_int64(minute, PUMPS_MAX_ARRIVAL));
        minute += random_between(&invention->random, 0, 1 + 3 * duration / (2 * pumps));
    }
    invention_set(invention, "arrivals", arrivals.chars);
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
    return label("%s waited", label_count(station->waiting, "minute", "minutes").text);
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
