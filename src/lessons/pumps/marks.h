/* What the terminal and the figure both show of a station, and in which ink. */
#ifndef LESSONS_PUMPS_MARKS_H
#define LESSONS_PUMPS_MARKS_H

#include "lessons/pumps/pumps.h"

/* From a PumpsInput to an int64_t: the minute at which the last car leaves. */
const void *pumps_closing_time(const void *untyped, Arena *arena);

/* Whether the step is about a car, and if so whether that has been sent to this pump. */
bool pumps_has_car(const Moment *moment);
bool pumps_is_chosen(const Moment *moment, int pump);

/* The minute of the latest arrival. */
int64_t pumps_now(const Moment *moment);

/* When the latest car starts; it is the same through all of that car's steps. */
int64_t pumps_latest_start(const Moment *moment);

Role pumps_fill_role(const Moment *moment, int car);
Role pumps_wait_role(const Moment *moment, int car, int64_t start);
Ink pumps_arrival_ink(const Moment *moment); /* of the latest car */
Ink pumps_free_time_ink(const Moment *moment, int pump);

#endif
