/* Lines over a common axis, and the scales that the terminal and paper both draw them to. */
#ifndef FIGURE_PLOT_H
#define FIGURE_PLOT_H

#include "figure/ink.h"

enum { MOST_MEASURED_LINES = 6, MOST_PLOT_LINES = MOST_MEASURED_LINES + 2, MOST_TICKS = 24 };

typedef struct {
    const char *name;
    double *values;  /* by point; NAN where there is none */
    bool is_formula; /* these come last */
} PlotLine;

typedef struct {
    const char *across, *up; /* what the axes measure */
    const int64_t *places;   /* of the points, rising */
    size_t count;
    unsigned *gaps; /* by point: a bit for each line that will never have a value there */
    PlotLine lines[MOST_PLOT_LINES];
    size_t line_count;
} Plot;

Role plot_role(const Plot *plot, size_t line);

/* With thousands marks, and no more than two decimals. */
Label plot_number(double value);

/* The title of the upright axis, which tells if it is logarithmic. */
Label plot_heading(const Plot *plot);

/* Whether most values would lie flat on the floor of an even scale. */
bool plot_is_logarithmic(const Plot *plot);

typedef struct {
    bool is_logarithmic;
    double low, high; /* if it is logarithmic, their exponents */
    double ticks[MOST_TICKS];
    int tick_count;
} Ruler;

/* Each has at most about so many ticks. */
Ruler plot_ruler_up(const Plot *plot, int ticks);
Ruler plot_ruler_across(const Plot *plot, int ticks);

/* From 0 at the ruler's start to 1 at its end. */
double ruler_share(const Ruler *ruler, double value);

/* The least 1, 2 or 5 times a power of ten that is no less, and at least 1. */
int64_t round_stride(double least);

#endif
