/* Cost against size: a lesson is run over a range of one key, in one or several variants. */
#ifndef SCENE_CHART_H
#define SCENE_CHART_H

#include "figure/figure.h"
#include "scene/scene.h"

/* A longer range is taken in strides. */
enum { MOST_POINTS = 200 };

typedef struct {
    const char *name;
    const char *header; /* the same in English, for CSV */
    Settings keys;      /* all that make its runs but the varied one, its lesson among them */
} ChartLine;

typedef struct Chart {
    Settings keys; /* those that it depends on, as they are saved */
    const char *key;
    int64_t *places; /* the values that `key` takes, rising */
    size_t count;
    const char *unit;
    ChartLine lines[MOST_MEASURED_LINES]; /* the scene's own, then one for each comparison */
    size_t line_count;
} Chart;

bool chart_is_wanted(const Settings *given);

/* False for the keys that only name or present a scene. */
bool chart_depends_on(const char *key);

/* In place of scene_prepare(). It checks the keys of every line, but measures nothing. */
bool chart_prepare(const Settings *given, Poll poll, Arena *arena, Scene *scene, Error *error);

/* `keys`, with `key` set to the number. */
Settings settings_with(const Settings *keys, const char *key, int64_t number, Rank rank,
                       Arena *arena);

/* Measuring a chart, a point at a time. */

/* Points of one line that lie side by side and have no cost. */
typedef struct {
    size_t line, first, last;
    const char *reason; /* that of the first */
} Gap;

typedef struct {
    const Chart *chart;
    Arena *arena;
    int polls_a_run; /* a run that asks more often is given up */
    Plot plot;       /* the chart's lines, then the textbook's */
    size_t done;     /* each point counts once for each of the chart's lines */
    Gap *gaps;
    size_t gap_count;
    int slow_failures[MOST_MEASURED_LINES]; /* by line, since its last cost */
} Survey;

Survey *survey_new(const Chart *chart, Arena *arena);

static inline size_t survey_total(const Survey *survey)
{
    return survey->chart->count * survey->chart->line_count;
}

/* Measures the next point of one line. False if it is cancelled, and nothing has changed. */
bool survey_advance(Survey *survey, Poll poll);

/* Measures all the rest. Fails if no point has a cost. */
bool survey_finish(Survey *survey, Poll poll, Error *error);

/* Each adds whole sentences: how to read the chart; which points a gap holds, and why. */
void survey_explain(const Survey *survey, Text *text);
void survey_name_gap(const Survey *survey, const Gap *gap, Text *text);

void survey_depict(const Survey *survey, Figure *figure);

#endif
