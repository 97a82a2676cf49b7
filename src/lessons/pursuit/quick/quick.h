/* Faster ways to what the plain algorithms find. Tests hold them equal. */
#ifndef LESSONS_PURSUIT_QUICK_QUICK_H
#define LESSONS_PURSUIT_QUICK_QUICK_H

#include "lessons/pursuit/pursuit.h"

enum { MOVES_BETWEEN_POLLS = 1 << 14 };

/* Polls by the moves that have been read, of which a run may have 10^9. */
typedef struct {
    Trace *trace;
    int64_t moves; /* since the last poll */
} Pace;

static inline void count_moves(Pace *pace, int64_t moves)
{
    pace->moves += moves;
    if (pace->moves >= MOVES_BETWEEN_POLLS) {
        pace->moves = 0;
        trace_poll(pace->trace);
    }
}

/* A table in which every length is INFINITE. */
Length *unknown_lengths(Pace *pace, const Pursuit *game);
Length longest_of(const Pursuit *game, const Length length[]);

/* Every length; or without `needs_all`, those that decide the start. The others are INFINITE. */
Length *find_lengths(Trace *trace, const Pursuit *game, bool needs_all);

/* Bit sets take several hunters far beyond the states that can be stepped. */
enum { MOST_SET_VERTICES = 256, MOST_PLACINGS = 8000000, MOST_PLACING_MOVES = 250000000 };

bool suits_bit_sets(const Pursuit *game);
/* Sets the frame's start and turns. */
void solve_with_bit_sets(Trace *trace, const Pursuit *game, PursuitFrame *frame);

/* Which states get their length in each later sweep, so that a long run can pass over the rest. */
typedef struct {
    State *first; /* by sweep and table */
    State *next;  /* by state: the next of its table that gets its length in the same sweep */
    size_t count; /* of `first` */
} Forecast;

Forecast forecast_sweeps(Trace *trace, const Pursuit *game, const Length known[]);

/* NO_STATE if there is none. */
State forecast_first(const Forecast *forecast, const Pursuit *game, uint32_t sweep, int player);

#endif
