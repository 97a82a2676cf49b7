/* The steps that a presenter's clicker visits: "0-6, events, last". */
#ifndef SCENE_STOPS_H
#define SCENE_STOPS_H

#include "engine/player.h"

typedef struct {
    Step first, last; /* either may be STEP_LAST */
} StepRange;

/* Zeroed, it holds every step. */
typedef struct {
    const char *text; /* as it was written */
    StepRange *ranges;
    size_t count;
    bool has_events;
} Stops;

/* A step's number, or "last". `name` is as for read_number(). */
bool read_step(Span text, const char *name, Step *step, Error *error);

/* "3-9", "3-last", or a single step. */
bool read_step_range(Span text, const char *name, StepRange *range, Error *error);

bool stops_read(const char *text, Arena *arena, Stops *stops, Error *error);

/* Whether it is a stop, in a run whose last step is `last`. */
bool stops_hold(const Stops *stops, const Lesson *lesson, const Moment *moment, Step last);

/* Moves the player to the next stop that way; with LOOKUP_NONE it stays. */
Lookup stops_go(const Stops *stops, Player *player, Direction direction);

#endif
