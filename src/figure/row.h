/*
 * Things side by side, on paper: a row of cells in one or more lanes, and spans of time or number.
 */
#ifndef FIGURE_ROW_H
#define FIGURE_ROW_H

#include "figure/ink.h"

typedef enum { LANE_BOXES, LANE_DISCS, LANE_TEXT, LANE_SMALL_TEXT, LANE_BARS } LaneStyle;

typedef struct {
    const char *name; /* optional: in the left margin */
    LaneStyle style;
    bool has_rule_above; /* as over the result of a sum */
} Lane;

typedef struct {
    Label text;
    Ink ink;
    bool is_absent; /* an empty text still gets its box or disc, unless this is set */
    double height;  /* of a bar, from -1 to 1 */
} RowCell;

/* A bracket under the cells from one to the other, or an arrow that arches over them. */
typedef struct {
    int64_t from, to;
    const char *text; /* optional */
    Pen pen;
} RowLink;

/* Of a long row only the part round the focus is drawn, and only that is asked for. */
typedef struct {
    const void *context;
    RowCell (*cell)(const void *context, int lane, int64_t index);
    int64_t count, focus;
    int cell_width; /* the most columns that a cell ever takes; 0 gives each its own width */
    const Lane *lanes;
    int lane_count;
    bool has_bars_below; /* some bar is negative, at some step */
    RowLink *brackets, *arrows;
    size_t bracket_count, arrow_count;
    int arrow_tiers; /* room is kept for so many, one above the other, so that the row stays put */
} RowPicture;

/* A stretch of one track. Those of one track may touch, but not overlap. */
typedef struct {
    int track;
    int64_t from, to;
    const char *text; /* optional */
    Ink ink;
    bool is_thin; /* a line and no block: a wait */
} TimeSpan;

/* A line across all tracks, with its name above. */
typedef struct {
    int64_t at;
    const char *text;
    Pen pen;
} TimeMark;

typedef struct {
    int64_t from, to;    /* of the axis; whatever reaches beyond is cut off */
    const char *unit;    /* optional: the name of the axis */
    const char **tracks; /* their names */
    int track_count;
    TimeSpan *spans;
    size_t span_count;
    TimeMark *marks;
    size_t mark_count;
} Timeline;

#endif
