#include "lessons/pumps/state.h"

static bool is_free_sooner(const Station *station, int pump, int other)
{
    const int64_t lead = station->pumps[other].free - station->pumps[pump].free;
    return lead > 0 || (lead == 0 && pump < other);
}

/* The pump at the top of the heap has taken a car, and sinks to its new place. */
static void sink_top(const Station *station, int *heap, int count)
{
    const int pump = heap[0];
    int at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
        if (child + 1 < count && is_free_sooner(station, heap[child + 1], heap[child]))
            child++;
        if (is_free_sooner(station, pump, heap[child]))
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = pump;
}

/* The car that has just arrived is booked in at `pump`. */
static void serve(Station *station, const PumpsInput *input, int pump)
{
    Pump *chosen = &station->pumps[pump];
    const int64_t arrival = input->arrivals.items[station->car];
    const int64_t start = pumps_start(chosen, arrival);
    station->visits[station->served++] =
        (Visit){start, start + input->duration, .ahead = chosen->last_car};
    station->waiting += start - arrival;
    station->delayed += start > arrival;
    *chosen = (Pump){start + input->duration, station->car};
}

void pumps_run(Trace *trace, const void *problem)
{
    const PumpsInput *input = problem;
    Station *station = trace_frame(trace, sizeof *station + (size_t)input->pumps * sizeof(Pump));
    station->visits = NEW(trace->arena, Visit, input->arrivals.count);
    station->car = NO_CAR;

    int *heap = NEW(trace->arena, int, (size_t)input->pumps);
    for (int pump = 0; pump < input->pumps; pump++) {
        station->pumps[pump].last_car = NO_CAR;
        heap[pump] = pump;
    }
    step(trace, PUMPS_START, NO_SUBJECT);

    for (int car = 0; car < (int)input->arrivals.count; car++) {
        station->car = car;
        step(trace, PUMPS_ARRIVE, pumps_car_subject(car));

        trace_enter(trace);
        const int pump = station->pump = heap[0];
        step(trace, PUMPS_CHOOSE, pumps_pump_subject(pump));
        station->start = pumps_start(&station->pumps[pump], input->arrivals.items[car]);
        step(trace, PUMPS_WAIT, pumps_car_subject(car));
        serve(station, input, pump);
        station->visits[car].told = trace_stamp(trace);
        sink_top(station, heap, input->pumps);
        step(trace, PUMPS_FILL, pumps_car_subject(car));
        trace_leave(trace);
    }
    step(trace, PUMPS_DONE, NO_SUBJECT);
}
