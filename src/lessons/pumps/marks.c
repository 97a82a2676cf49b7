#include "lessons/pumps/marks.h"

/* Each car follows the one that came K before it. */
const void *pumps_closing_time(const void *untyped, Arena *arena)
{
    const PumpsInput *input = untyped;
    const size_t pumps = (size_t)input->pumps;
    int64_t *closing = NEW(arena, int64_t, 1);
    for (size_t car = (input->arrivals.count - 1) % pumps; car < input->arrivals.count;
         car += pumps)
        *closing = max_int64(*closing, input->arrivals.items[car]) + input->duration;
    return closing;
}

bool pumps_has_car(const Moment *moment)
{
    return moment->kind != PUMPS_START && moment->kind != PUMPS_DONE;
}

bool pumps_is_chosen(const Moment *moment, int pump)
{
    const Station *station = moment->frame;
    return pumps_has_car(moment) && moment->kind >= PUMPS_CHOOSE && pump == station->pump;
}

int64_t pumps_now(const Moment *moment)
{
    const PumpsInput *input = moment->input;
    const Station *station = moment->frame;
    return station->car == NO_CAR ? 0 : input->arrivals.items[station->car];
}

int64_t pumps_latest_start(const Moment *moment)
{
    const Station *station = moment->frame;
    if (moment->kind >= PUMPS_WAIT)
        return station->start;
    return max_int64(pumps_now(moment), pumps_first_free(station, moment->input));
}

Role pumps_fill_role(const Moment *moment, int car)
{
    const Station *station = moment->frame;
    const Visit *visit = &station->visits[car];
    if (moment->kind == PUMPS_FILL && car == station->car)
        return ROLE_FOCUS;
    if (moment->kind == PUMPS_DONE)
        return ROLE_GOOD;
    if (visit->departure <= pumps_now(moment))
        return ROLE_QUIET;
    return visit->start > pumps_now(moment) ? ROLE_PENDING : ROLE_FIRST;
}

Role pumps_wait_role(const Moment *moment, int car, int64_t start)
{
    const Station *station = moment->frame;
    if (!pumps_has_car(moment))
        return ROLE_PENDING;
    if (car == station->car)
        return moment->kind == PUMPS_WAIT ? ROLE_FOCUS : ROLE_SOURCE;
    return start <= pumps_now(moment) ? ROLE_QUIET : ROLE_PENDING;
}

Ink pumps_arrival_ink(const Moment *moment)
{
    const Station *station = moment->frame;
    const Ink with = moment->kind == PUMPS_ARRIVE ? solid(ROLE_FOCUS)
                     : moment->kind == PUMPS_WAIT ? solid(ROLE_SOURCE)
                                                  : ink(ROLE_STRONG);
    return about(with, pumps_car_subject(station->car));
}

Ink pumps_free_time_ink(const Moment *moment, int pump)
{
    const Ink with = pumps_is_chosen(moment, pump)
                         ? solid(moment->kind == PUMPS_FILL ? ROLE_FOCUS : ROLE_SOURCE)
                         : ink(moment->kind == PUMPS_ARRIVE ? ROLE_STRONG : ROLE_PLAIN);
    return about(with, pumps_pump_subject(pump));
}
