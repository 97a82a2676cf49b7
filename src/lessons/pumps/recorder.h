/* Turns what the algorithm shows into steps. It is inline, so that a quiet step costs no call. */
#ifndef LESSONS_PUMPS_RECORDER_H
#define LESSONS_PUMPS_RECORDER_H

#include "lessons/pumps/pumps.h"

typedef struct {
    Trace *trace;
    Station *station;
} Recorder;

#define show_start(recorder) FROM_THIS_LINE(record_whole, recorder, PUMPS_START)
#define show_arrive(...) FROM_THIS_LINE(record_arrive, __VA_ARGS__)
#define show_choose(...) FROM_THIS_LINE(record_choose, __VA_ARGS__)
#define show_wait(...) FROM_THIS_LINE(record_wait, __VA_ARGS__)
#define show_fill(...) FROM_THIS_LINE(record_fill, __VA_ARGS__)
#define show_done(recorder) FROM_THIS_LINE(record_whole, recorder, PUMPS_DONE)

static inline void record_whole(Recorder *recorder, PumpsKind kind)
{
    step(recorder->trace, (int)kind, NO_SUBJECT);
}

static inline void record_arrive(Recorder *recorder)
{
    step(recorder->trace, PUMPS_ARRIVE, pumps_car_subject(++recorder->station->car));
    trace_enter(recorder->trace);
}

static inline void record_choose(Recorder *recorder, int pump)
{
    recorder->station->pump = pump;
    step(recorder->trace, PUMPS_CHOOSE, pumps_pump_subject(pump));
}

static inline void record_wait(Recorder *recorder, int64_t start)
{
    recorder->station->start = start;
    step(recorder->trace, PUMPS_WAIT, pumps_car_subject(recorder->station->car));
}

static inline void record_fill(Recorder *recorder, int64_t arrival, int64_t departure)
{
    Station *station = recorder->station;
    Pump *pump = &station->pumps[station->pump];
    station->visits[station->served++] = (Visit){station->start, departure, station->pump,
                                                 pump->last_car, trace_stamp(recorder->trace)};
    *pump = (Pump){departure, station->car};
    station->waiting += station->start - arrival;
    station->delayed += station->start > arrival;
    step(recorder->trace, PUMPS_FILL, pumps_car_subject(station->car));
    trace_leave(recorder->trace);
}

void serve_cars(Recorder *recorder, Numbers arrivals, int K, int64_t T);

#endif
