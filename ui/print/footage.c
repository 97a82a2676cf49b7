#include "ui/print/footage.h"

/*
 * How long a run is followed past its last picture, only to say "of 2057" in the top line. Polls
 * measure the work better than steps do, and unlike a clock they give the same file every time.
 */
enum { COUNTING_POLLS = 10000 };

typedef struct {
    Progress *progress;
    Step wanted; /* past this step, each poll counts */
    int polls;
} Patience;

static bool may_go_on(void *context, Step reached)
{
    Patience *patience = context;
    patience->polls += reached > patience->wanted;
    return poll_allows(progress_poll(patience->progress), reached) &&
           patience->polls <= COUNTING_POLLS;
}

/* The run's last step, or STEP_LAST if it was left before that. */
static Step follow(const Footage *footage, Watcher watcher, Step wanted)
{
    Arena arena = {0};
    Patience patience = {footage->progress, .wanted = wanted};
    watcher.poll = (Poll){may_go_on, &patience};
    const Outcome outcome =
        trace_run(footage->scene->lesson->run, footage->scene->input, &arena, watcher);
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
    Footage *footage;
    const Stops *stops;
    Step horizon;
    Arena *arena;
} Choice;

static bool consider(void *context, const Moment *moment)
{
    Choice *choice = context;
    Footage *footage = choice->footage;
    if (stops_hold(choice->stops, footage->scene->lesson, moment, STEP_LAST))
        APPEND(choice->arena, footage->steps, footage->count, moment->step);
    return footage->count <= FOOTAGE_MOST_STEPS && moment->step < choice->horizon;
}

bool footage_choose(Footage *footage, const StepRange *range, Arena *arena, Error *error)
{
    StepRange asked = range ? *range : (StepRange){0};
    const Stops stops = range ? (Stops){"", &asked, 1, false} : footage->scene->stops;
    const StepRange span = span_of_stops(&stops);
    Choice choice = {footage, &stops, span.last, arena};
    footage->last = follow(footage, (Watcher){span.first, consider, .context = &choice}, STEP_LAST);
    if (footage->count > FOOTAGE_MOST_STEPS)
        return fail(error,
                    "more than %s steps are too many to export; choose some with --steps A-B, as "
                    "in --steps 0-500",
                    label_grouped(FOOTAGE_MOST_STEPS).text);

    const bool has_last = footage->count > 0 && footage->steps[footage->count - 1] == footage->last;
    if (footage->last == STEP_LAST)
        footage->last = follow(footage, (Watcher){0}, span.last);
    else if (footage->count == 0 || (!has_last && names_step_past(&stops, footage->last)))
        APPEND(arena, footage->steps, footage->count, footage->last);
    while (footage->opening + 1 < footage->count &&
           footage->steps[footage->opening] < footage->scene->step)
        footage->opening++;
    return true;
}

typedef struct {
    const Footage *footage;
    Picture picture;
    PageTaker *take;
    void *context;
    size_t taken;
} Showing;

static bool show_if_chosen(void *context, const Moment *moment)
{
    Showing *showing = context;
    const Footage *footage = showing->footage;
    if (moment->step != footage->steps[showing->taken])
        return true;
    Page page = {footage->scene, showing->picture, moment, .last = footage->last,
                 .shows_note = moment->step == min_int64(footage->scene->step, footage->last)};
    if (!showing->take(showing->context, &page))
        return false;
    progress_count_picture(footage->progress);
    return ++showing->taken < footage->count;
}

bool footage_play(const Footage *footage, PageTaker *take, void *context)
{
    Arena arena = {0};
    Showing showing = {footage, picture_new(footage->scene->lesson, footage->scene->input, &arena),
                       take, context, 0};
    follow(footage, (Watcher){footage->steps[0], show_if_chosen, .context = &showing}, STEP_LAST);
    arena_free(&arena);
    return showing.taken == footage->count;
}
