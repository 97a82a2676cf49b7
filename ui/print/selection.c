#include "ui/print/document.h"

#include "base/language.h"
#include "engine/tutor.h"

/*
 * How long a run is followed past its last picture, only to say "of 2057" in the top line. Polls
 * measure the work better than steps do, and unlike a clock they give the same file every time.
 */
enum { COUNTING_POLLS = 10000 };

typedef struct {
    Progress *progress;
    Step wanted; /* past this step, each poll counts */
    int polls;
} PollBudget;

static bool may_go_on(void *context, Step reached)
{
    PollBudget *budget = context;
    budget->polls += reached > budget->wanted;
    return poll_allows(progress_poll(budget->progress), reached) && budget->polls <= COUNTING_POLLS;
}

/* The run's last step, or STEP_LAST if it was left before that. */
static Step follow(const Selection *selection, Watcher watcher, Step wanted)
{
    Arena arena = {0};
    PollBudget budget = {selection->progress, .wanted = wanted};
    watcher.poll = (Poll){may_go_on, &budget};
    const Outcome outcome =
        trace_run(selection->scene->lesson->run, selection->scene->input, &arena, watcher);
    arena_free(&arena);
    return outcome.end == PASS_FINISHED ? outcome.last.step : STEP_LAST;
}

/* From the first step that could be a stop to the last. */
static StepRange span_of_stops(const Stops *stops)
{
    if (!stops->text || stops->has_events)
        return (StepRange){0, STEP_LAST};
    StepRange span = {STEP_LAST, 0};
    for (size_t i = 0; i < stops->count; i++) {
        span.first = min_int64(span.first, stops->ranges[i].first);
        span.last = max_int64(span.last, stops->ranges[i].last);
    }
    return span;
}

static bool names_step_past(const Stops *stops, Step last)
{
    for (size_t i = 0; i < stops->count; i++)
        if (stops->ranges[i].first > last)
            return true;
    return false;
}

typedef struct {
    Selection *selection;
    const Stops *stops;
    Step horizon;
    Arena *arena;
} StepPicker;

static bool pick_if_stop(void *context, const Moment *moment)
{
    StepPicker *picker = context;
    Selection *selection = picker->selection;
    if (stops_hold(picker->stops, selection->scene->lesson, moment, STEP_LAST))
        APPEND(picker->arena, selection->steps, selection->count, moment->step);
    return selection->count <= MOST_SELECTED_STEPS && moment->step < picker->horizon;
}

static bool pick_if_asked(void *context, const Moment *moment)
{
    StepPicker *picker = context;
    Selection *selection = picker->selection;
    Arena scratch = {0};
    if (selection->count == 0) {
        APPEND(picker->arena, selection->steps, selection->count, moment->step);
    } else if (question_settled_at(selection->scene->lesson, moment, &scratch, &(Question){0})) {
        if (selection->steps[selection->count - 1] < moment->step - 1)
            APPEND(picker->arena, selection->steps, selection->count, moment->step - 1);
        APPEND(picker->arena, selection->steps, selection->count, moment->step);
    }
    arena_free(&scratch);
    return selection->count <= MOST_SELECTED_STEPS;
}

static bool choose_chart(Selection *selection, Arena *arena, Error *error)
{
    Survey *survey = survey_new(selection->scene->chart, arena);
    selection->survey = survey;
    selection->last = 0;
    APPEND(arena, selection->steps, selection->count, 0);
    return survey_finish(survey, progress_poll(selection->progress), error);
}

static Stops with_step(Stops stops, Step step, Arena *arena)
{
    Stops more = {stops.text, .has_events = stops.has_events};
    for (size_t i = 0; i <= stops.count; i++)
        APPEND(arena, more.ranges, more.count,
               i < stops.count ? stops.ranges[i] : (StepRange){step, step});
    return more;
}

bool selection_choose(Selection *selection, const StepRange *range, Arena *arena, Error *error)
{
    if (selection->scene->chart)
        return choose_chart(selection, arena, error);
    StepRange asked = range ? *range : (StepRange){0};
    Stops stops = range ? (Stops){"", &asked, 1, false} : selection->scene->stops;
    if (!range && stops.text && selection->wants_opening)
        stops = with_step(stops, selection->scene->step, arena);
    const StepRange span = span_of_stops(&stops);
    StepPicker picker = {selection, &stops, span.last, arena};
    const Watcher watcher =
        selection->wants_questions
            ? (Watcher){selection->scene->step, pick_if_asked, .context = &picker}
            : (Watcher){span.first, pick_if_stop, .context = &picker};
    selection->last = follow(selection, watcher, STEP_LAST);
    if (selection->count > MOST_SELECTED_STEPS)
        return fail(error,
                    _("there are too many steps to export, and the limit is %s; choose some with "
                      "--steps A-B, as "
                      "in --steps 0-500"),
                    label_grouped(MOST_SELECTED_STEPS).text);

    const bool has_last =
        selection->count > 0 && selection->steps[selection->count - 1] == selection->last;
    if (selection->last == STEP_LAST)
        selection->last = follow(selection, (Watcher){0}, span.last);
    else if (selection->count == 0 || (!has_last && (selection->wants_questions ||
                                                     names_step_past(&stops, selection->last))))
        APPEND(arena, selection->steps, selection->count, selection->last);
    while (selection->opening + 1 < selection->count &&
           selection->steps[selection->opening] < selection->scene->step)
        selection->opening++;
    return true;
}

typedef struct {
    const Selection *selection;
    Picture picture;
    PageVisitor *visit;
    void *context;
    size_t visited;
} PageWalk;

static bool visit_if_selected(void *context, const Moment *moment)
{
    PageWalk *walk = context;
    const Selection *selection = walk->selection;
    if (moment->step != selection->steps[walk->visited])
        return true;
    Page page = {selection->scene, walk->picture, moment, .last = selection->last,
                 .shows_note = !selection->hides_note &&
                               moment->step == min_int64(selection->scene->step, selection->last)};
    if (!walk->visit(walk->context, &page))
        return false;
    progress_count_picture(selection->progress);
    return ++walk->visited < selection->count;
}

bool selection_visit(const Selection *selection, PageVisitor *visit, void *context)
{
    language_follow(selection->language);
    if (selection->survey)
        return visit(context, &(Page){selection->scene, .moment = &(Moment){0},
                                      .survey = selection->survey});
    Arena arena = {0};
    PageWalk walk = {selection,
                     picture_new(selection->scene->lesson, selection->scene->input, &arena), visit,
                     context, 0};
    follow(selection, (Watcher){selection->steps[0], visit_if_selected, .context = &walk},
           STEP_LAST);
    arena_free(&arena);
    return walk.visited == selection->count;
}
