/* Measures the points of a chart. Work is counted in polls, so every machine draws the same. */
#include "scene/chart.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "engine/tutor.h"

enum {
    MOST_POLLS = 6000, /* for one run: some 25 million steps */
    SLOW_POLLS = 100,
    SEEDS = 10,
    SLOW_SEEDS = 4,         /* for a point that has been slow so far */
    MOST_SLOW_FAILURES = 2, /* in a row; the rest of the line is then not tried */
};

_Static_assert(MOST_MEASURED_LINES + MOST_CURVES <= MOST_PLOT_LINES, "the curves need room");

/* The work on one point of one line. */
typedef struct {
    Poll poll;
    int polls_a_run;
    int polls, most_polls;
    bool is_cancelled;
    double sum;
    Curves curves;
    Error error;
} Attempt;

static bool may_go_on(void *context, int64_t reached)
{
    Attempt *attempt = context;
    attempt->is_cancelled |= !poll_allows(attempt->poll, reached);
    return !attempt->is_cancelled && ++attempt->polls <= attempt->most_polls;
}

static bool add_run(Attempt *attempt, const Settings *keys, Arena *arena)
{
    const Poll poll = {may_go_on, attempt};
    Error *error = &attempt->error;
    Scene scene;
    attempt->most_polls = attempt->polls + attempt->polls_a_run;
    if (poll_between(poll, error) && scene_prepare(keys, poll, arena, &scene, error) &&
        scene_can_step(&scene, error)) {
        const Lesson *lesson = scene.lesson;
        const Outcome outcome =
            trace_run(lesson->solve ? lesson->solve : lesson->run, scene.input, arena,
                      (Watcher){.poll = poll, .wants_result_only = true});
        if (outcome.end == PASS_FINISHED) {
            attempt->sum += lesson->tutor->total_cost(&outcome.last);
            if (lesson->tutor->curves)
                attempt->curves = lesson->tutor->curves(scene.input);
            return true;
        }
    }
    return attempt->polls > attempt->most_polls &&
           fail(error, _("the run is too long to wait for"));
}

static bool is_random(const Chart *chart, const Settings *keys)
{
    return span_is_among(span_of(chart->key), "count height") || settings_find(keys, "seed") ||
           settings_find(keys, "count") || settings_find(keys, "height");
}

/* NAN if it fails. The seeds follow the given one, and are the same for every line. */
static double measure(const Chart *chart, const Settings *keys, int64_t place, Attempt *attempt)
{
    const Range seeds = keys_find(scene_keys, "seed")->range;
    const Setting *seed = settings_find(keys, "seed");
    const bool has_seeds = is_random(chart, keys);
    int64_t first = 1;
    int runs = 0;
    bool ok = !seed || read_number(span_of(seed->value), "seed", seeds, &first, &attempt->error);
    while (ok && runs < (has_seeds ? SEEDS : 1) &&
           !(runs == SLOW_SEEDS && attempt->polls > SLOW_POLLS)) {
        Arena arena = {0};
        Settings at = settings_with(keys, chart->key, place, RANK_SCENE, &arena);
        if (has_seeds)
            at = settings_with(&at, "seed", (first + runs) % (seeds.max + 1), RANK_SCENE, &arena);
        ok = add_run(attempt, &at, &arena);
        runs++;
        arena_free(&arena);
    }
    return ok ? attempt->sum / runs : NAN;
}

static PlotLine *add_line(Survey *survey, const char *name, bool is_formula)
{
    PlotLine *line = &survey->plot.lines[survey->plot.line_count++];
    *line = (PlotLine){name, NEW(survey->arena, double, survey->plot.count), is_formula};
    for (size_t i = 0; i < survey->plot.count; i++)
        line->values[i] = NAN;
    return line;
}

Survey *survey_new(const Chart *chart, Arena *arena)
{
    Survey *survey = NEW(arena, Survey, 1);
    *survey = (Survey){chart, arena, MOST_POLLS,
                       .plot = {chart->key, chart->unit, chart->places, chart->count,
                                .gaps = NEW(arena, unsigned, chart->count)}};
    for (size_t i = 0; i < chart->line_count; i++)
        add_line(survey, chart->lines[i].name, false);
    return survey;
}

static void add_curves(Survey *survey, size_t point, const Curves *curves)
{
    Plot *plot = &survey->plot;
    for (size_t i = 0; i < MOST_CURVES && curves->items[i].formula; i++) {
        const size_t line = survey->chart->line_count + i;
        if (line == plot->line_count)
            add_line(survey, _(curves->items[i].formula), true);
        plot->lines[line].values[point] = curves->items[i].value;
    }
}

static void add_gap(Survey *survey, size_t line, size_t point, const char *reason)
{
    survey->plot.gaps[point] |= 1U << line;
    for (size_t i = 0; i < survey->gap_count; i++)
        if (survey->gaps[i].line == line && survey->gaps[i].last + 1 == point) {
            survey->gaps[i].last = point;
            return;
        }
    APPEND(survey->arena, survey->gaps, survey->gap_count,
           (Gap){line, point, point, span_copy(survey->arena, span_of(reason))});
}

bool survey_advance(Survey *survey, Poll poll)
{
    const Chart *chart = survey->chart;
    const size_t point = survey->done / chart->line_count;
    const size_t line = survey->done % chart->line_count;
    Attempt attempt = {poll, .polls_a_run = survey->polls_a_run};
    const double cost =
        survey->slow_failures[line] == MOST_SLOW_FAILURES
            ? NAN
            : measure(chart, &chart->lines[line].keys, chart->places[point], &attempt);
    if (attempt.is_cancelled)
        return false;
    survey->plot.lines[line].values[point] = cost;
    survey->done++;
    if (isnan(cost)) {
        survey->slow_failures[line] += attempt.polls > SLOW_POLLS;
        add_gap(survey, line, point, attempt.error.message);
        return true;
    }
    survey->slow_failures[line] = 0;
    if (line == 0)
        add_curves(survey, point, &attempt.curves);
    return true;
}

bool survey_finish(Survey *survey, Poll poll, Error *error)
{
    while (survey->done < survey_total(survey))
        if (!survey_advance(survey, poll))
            return fail_cancelled(error);
    size_t missing = 0;
    for (size_t i = 0; i < survey->gap_count; i++)
        missing += survey->gaps[i].last - survey->gaps[i].first + 1;
    return missing < survey->done ||
           fail(error, _("every point of the chart is past a limit; at %s=%s: %s"),
                survey->chart->key, label_number(survey->chart->places[0]).text,
                survey->gaps[0].reason);
}

void survey_explain(const Survey *survey, Text *text)
{
    if (is_random(survey->chart, &survey->chart->lines[0].keys))
        text_say(text, _("Each point is the mean over several random inputs."));
    else
        text_say(text, _("Each point is the cost of one whole run."));
    if (plot_is_logarithmic(&survey->plot))
        text_say(text, _("On this scale, a straight line is exponential growth."));
}

void survey_name_gap(const Survey *survey, const Gap *gap, Text *text)
{
    const Chart *chart = survey->chart;
    Label points = label("%s=%" PRId64, chart->key, chart->places[gap->first]);
    if (gap->last > gap->first)
        points = label("%s-%" PRId64, points.text, chart->places[gap->last]);
    if (chart->line_count > 1)
        text_say(text, _("%s is left out for %s: %s."), points.text, chart->lines[gap->line].name,
                 gap->reason);
    else
        text_say(text, _("%s is left out: %s."), points.text, gap->reason);
}

void survey_depict(const Survey *survey, Figure *figure)
{
    const size_t named = min_size(survey->gap_count, survey->chart->line_count);
    const size_t more = survey->gap_count - named;
    Text remark = text_new(figure->arena);
    for (size_t i = 0; i < named; i++)
        survey_name_gap(survey, &survey->gaps[i], &remark);
    if (more > 0)
        text_say(&remark, PLURAL("There is %zu more gap.", "There are %zu more gaps.", more), more);
    figure_add(figure,
               (Part){PART_PLOT, .remark = named > 0 ? remark.chars : NULL, .plot = &survey->plot});
}
