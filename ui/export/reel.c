#include "ui/export/reel.h"

/* How far a run is followed past its last picture, only to say "of 2057" in the top line. */
enum { COUNTING_PATIENCE = 20000000 };

typedef struct {
    Progress *progress;
    Step limit;
} Patience;

static bool may_go_on(void *context, Step reached)
{
    const Patience *patience = context;
    progress_pass(patience->progress, reached);
    return reached <= patience->limit;
}

/* The run's last step, or STEP_LAST if it was left before that. */
static Step follow(const Reel *reel, Watcher watcher, Step limit)
{
    Arena arena = {0};
    Patience patience = {reel->progress, limit};
    watcher.poll = (Poll){may_go_on, &patience};
    const Outcome outcome =
        trace_run(reel->scene->lesson->run, reel->scene->input, &arena, watcher);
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
    Reel *reel;
    const Stops *stops;
    Step horizon;
    Arena *arena;
} Choice;

static bool consider(void *context, const Moment *moment)
{
    Choice *choice = context;
    Reel *reel = choice->reel;
    if (stops_hold(choice->stops, reel->scene->lesson, moment, STEP_LAST))
        APPEND(choice->arena, reel->steps, reel->count, moment->step);
    return reel->count <= REEL_MOST_STEPS && moment->step < choice->horizon;
}

bool reel_choose(Reel *reel, const StepRange *range, Arena *arena, Error *error)
{
    StepRange asked = range ? *range : (StepRange){0};
    const Stops stops = range ? (Stops){"", &asked, 1, false} : reel->scene->stops;
    const StepRange span = span_of_stops(&stops);
    Choice choice = {reel, &stops, span.last, arena};
    reel->last = follow(reel, (Watcher){span.first, consider, .context = &choice}, STEP_LAST);
    if (reel->count > REEL_MOST_STEPS)
        return fail(error,
                    "more than %s steps are too many to export; choose some with --steps A-B, as "
                    "in --steps 0-500",
                    label_grouped(REEL_MOST_STEPS).text);

    const bool has_last = reel->count > 0 && reel->steps[reel->count - 1] == reel->last;
    if (reel->last == STEP_LAST)
        reel->last = follow(reel, (Watcher){0}, span.last + COUNTING_PATIENCE);
    else if (reel->count == 0 || (!has_last && names_step_past(&stops, reel->last)))
        APPEND(arena, reel->steps, reel->count, reel->last);
    while (reel->opening + 1 < reel->count && reel->steps[reel->opening] < reel->scene->step)
        reel->opening++;
    return true;
}

typedef struct {
    const Reel *reel;
    Picture picture;
    PageTaker *take;
    void *context;
    size_t taken;
} Showing;

static bool show_if_chosen(void *context, const Moment *moment)
{
    Showing *showing = context;
    const Reel *reel = showing->reel;
    if (moment->step != reel->steps[showing->taken])
        return true;
    Page page = {reel->scene, showing->picture, moment, .last = reel->last,
                 .shows_note = moment->step == min_int64(reel->scene->step, reel->last)};
    if (!showing->take(showing->context, &page))
        return false;
    progress_count_picture(reel->progress);
    return ++showing->taken < reel->count;
}

bool reel_play(const Reel *reel, PageTaker *take, void *context)
{
    Arena arena = {0};
    Showing showing = {reel, picture_new(reel->scene->lesson, reel->scene->input, &arena), take,
                       context, 0};
    follow(reel, (Watcher){reel->steps[0], show_if_chosen, .context = &showing}, STEP_LAST);
    arena_free(&arena);
    return showing.taken == reel->count;
}
