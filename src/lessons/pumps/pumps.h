/* Cars at a petrol station: each joins the pump that is free first, and is told when it leaves. */
#ifndef LESSONS_PUMPS_PUMPS_H
#define LESSONS_PUMPS_PUMPS_H

#include "engine/tutor.h"
#include "figure/figure.h"

enum { PUMPS_KEY_PUMPS, PUMPS_KEY_DURATION, PUMPS_KEY_ARRIVALS };

/* At these limits the total waiting stays under 5·10^18, which an int64_t holds. */
enum { PUMPS_MAX_PUMPS = 1000, PUMPS_MAX_CARS = 100000, PUMPS_MAX_DURATION = 1000000000 };
#define PUMPS_MAX_ARRIVAL INT64_C(1000000000000)

/* Cars and pumps are counted from 0, and shown from 1. */
enum { NO_CAR = -1 };

typedef struct {
    int pumps;
    int64_t duration;
    Numbers arrivals;
} PumpsInput;

typedef enum {
    PUMPS_START,
    PUMPS_ARRIVE,
    PUMPS_CHOOSE, /* the car has its pump */
    PUMPS_WAIT,   /* and its starting time */
    PUMPS_FILL,   /* and its departure */
    PUMPS_DONE,
} PumpsKind;

typedef struct {
    int64_t free; /* the minute at which its last car leaves */
    int last_car;
} Pump;

/* Written once, when the car is told its departure. */
typedef struct {
    int64_t start, departure;
    int pump, ahead; /* the car before it at that pump */
    Stamp told;
} Visit;

typedef struct {
    Visit *visits; /* by car, as far as `served` */
    int served;
    int car, pump; /* the latest car to arrive, and the latest pump to be chosen */
    int64_t start;
    int64_t waiting; /* of all cars so far */
    int delayed;     /* how many of them had to wait */
    Pump pumps[];
} Station;

/* The minute from which some pump is free. */
static inline int64_t pumps_first_free(const Station *station, const PumpsInput *input)
{
    int64_t first = INT64_MAX;
    for (int pump = 0; pump < input->pumps; pump++)
        first = min_int64(first, station->pumps[pump].free);
    return first;
}

static inline Subject pumps_car_subject(int car)
{
    return 2 * (Subject)car + 1;
}

static inline Subject pumps_pump_subject(int pump)
{
    return 2 * (Subject)pump + 2;
}

void pumps_state_problem(const void *untyped, Text *text);
void pumps_narrate(const Moment *moment, Text *text);
void pumps_measure(const Moment *moment, Gauges *gauges);
bool pumps_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);
extern const Tutor pumps_tutor;
extern const Illustrator pumps_illustrator;

#endif
