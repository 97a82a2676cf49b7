#include "engine/player.h"

#include <string.h>

typedef struct {
    Window window;
    size_t capacity;
} Filling;

static bool keep_moment(void *context, const Moment *moment)
{
    Filling *filling = context;
    Window *window = &filling->window;
    const size_t size = moment->frame_size;
    if (window->count == filling->capacity ||
        (window->count >= WINDOW_LEAST && window->count * size > WINDOW_BYTES))
        return false;
    Moment *copy = &window->moments[window->count++];
    *copy = *moment;
    copy->frame = memcpy(arena_alloc(&window->arena, 1, size), moment->frame, size);
    return true;
}

/* Replaces the window, unless the pass is cancelled or the run ends before `from`. */
static PassEnd fill_window(Player *player, Step from, size_t capacity)
{
    Filling filling = {.capacity = capacity};
    Window *window = &filling.window;
    window->moments = NEW(&window->arena, Moment, capacity);
    const Watcher watcher = {from, keep_moment, &filling, player->poll,
                             .shortcuts = &player->shortcuts};
    const Outcome outcome = trace_run(player->lesson->run, player->input, &window->arena, watcher);

    if (outcome.end == PASS_FINISHED)
        player->last = outcome.last.step;
    if (outcome.end == PASS_CANCELLED || window->count == 0) {
        arena_free(&window->arena);
    } else {
        arena_free(&player->window.arena);
        player->window = *window;
    }
    return outcome.end;
}

static const Moment *in_window(const Player *player, Step step)
{
    const Step offset = step - player->window.moments[0].step;
    return offset >= 0 && offset < (Step)player->window.count ? &player->window.moments[offset]
                                                              : NULL;
}

bool player_open(Player *player, const Lesson *lesson, const void *input, Poll poll)
{
    *player = (Player){lesson, input, poll, .last = STEP_LAST};
    return fill_window(player, 0, FIRST_WINDOW) != PASS_CANCELLED;
}

void player_close(Player *player)
{
    step_counter_end(player->counter);
    arena_free(&player->window.arena);
    shortcuts_free(&player->shortcuts);
    *player = (Player){0};
}

const Moment *player_moment(const Player *player)
{
    return &player->window.moments[player->current - player->window.moments[0].step];
}

static void collect_count(Player *player)
{
    if (player->counter &&
        step_counter_collect(player->counter, &player->last, &player->shortcuts)) {
        step_counter_end(player->counter);
        player->counter = NULL;
    }
}

/*
 * A pass that only happens upon the end leaves the count to go on, for the sake of its shortcuts.
 */
bool player_count(Player *player)
{
    if (player->last == STEP_LAST && !player->has_begun_counting)
        player->counter = step_counter_start(player->lesson->run, player->input);
    player->has_begun_counting = true;
    collect_count(player);
    return player->counter != NULL;
}

/* For a user who asks for the end before the count is in. False if it is cancelled. */
static bool count_now(Player *player)
{
    collect_count(player);
    if (player->last != STEP_LAST)
        return true;
    if (!trace_count(player->lesson->run, player->input, player->poll, &player->last,
                     &player->shortcuts))
        return false;
    step_counter_end(player->counter);
    player->counter = NULL;
    return true;
}

bool player_seek(Player *player, Step target)
{
    if (target == STEP_LAST && !count_now(player))
        return false;
    const bool lands = player->shortcuts.count > 0 &&
                       imaxabs(max_int64(target, 0) - player->current) > WINDOW_MOST;
    const size_t capacity =
        min_size(lands ? LANDING_WINDOW : WINDOW_MOST,
                 max_size(WINDOW_LEAST, WINDOW_BYTES / player_moment(player)->frame_size));

    /* A target past the end takes two passes: the first finds out where the end is. */
    for (;;) {
        target = max_int64(0, min_int64(target, player->last));
        if (in_window(player, target))
            break;
        const Step from = max_int64(0, target - (Step)capacity / 2);
        if (fill_window(player, from, capacity) == PASS_CANCELLED)
            return false;
    }
    player->current = target;
    return true;
}

typedef struct {
    Sought sought;
    Step before; /* a backward search sees the steps below this one */
    Step found;  /* or -1 */
} Finding;

static bool stop_at_match(void *context, const Moment *moment)
{
    Finding *finding = context;
    if (finding->sought.matches(finding->sought.context, moment))
        finding->found = moment->step;
    return finding->found < 0;
}

static bool remember_match(void *context, const Moment *moment)
{
    Finding *finding = context;
    if (finding->sought.matches(finding->sought.context, moment))
        finding->found = moment->step;
    return moment->step + 1 < finding->before;
}

static Lookup search_run(Player *player, Finding finding, Step from,
                         bool (*see)(void *, const Moment *), Step *found)
{
    Arena arena = {0};
    const Watcher watcher = {from, see, &finding, player->poll, .shortcuts = &player->shortcuts};
    const Outcome outcome = trace_run(player->lesson->run, player->input, &arena, watcher);
    arena_free(&arena);
    if (outcome.end == PASS_CANCELLED)
        return LOOKUP_CANCELLED;
    if (outcome.end == PASS_FINISHED)
        player->last = outcome.last.step;
    *found = finding.found;
    return finding.found < 0 ? LOOKUP_NONE : LOOKUP_FOUND;
}

Lookup player_find(Player *player, Direction direction, Sought sought, Step *found)
{
    Step next = player->current + direction;
    for (const Moment *moment; (moment = in_window(player, next)); next += direction) {
        if (sought.matches(sought.context, moment)) {
            *found = next;
            return LOOKUP_FOUND;
        }
    }
    if (next < 0 || next > player->last)
        return LOOKUP_NONE;

    if (direction == FORWARD)
        return search_run(player, (Finding){sought, .found = -1}, next, stop_at_match, found);

    /* Seeing a step costs more than passing it, and most matches are near. */
    const Step near = max_int64(0, next - NEARBY_STEPS);
    const Lookup lookup =
        search_run(player, (Finding){sought, next + 1, -1}, near, remember_match, found);
    if (lookup != LOOKUP_NONE || near == 0)
        return lookup;
    return search_run(player, (Finding){sought, near, -1}, 0, remember_match, found);
}

static bool go_to_match(Player *player, Direction direction, Sought sought)
{
    Step found = 0;
    const Lookup lookup = player_find(player, direction, sought, &found);
    if (lookup == LOOKUP_NONE)
        found = direction == FORWARD ? STEP_LAST : 0;
    return lookup != LOOKUP_CANCELLED && player_seek(player, found);
}

static bool is_event(const void *context, const Moment *moment)
{
    const Lesson *lesson = context;
    return lesson->events & AT(moment->kind);
}

bool player_to_event(Player *player, Direction direction)
{
    return go_to_match(player, direction, (Sought){is_event, player->lesson});
}

static bool is_about(const void *context, const Moment *moment)
{
    const Subject *subject = context;
    return moment->subject == *subject;
}

bool player_to_subject(Player *player, Direction direction, Subject subject)
{
    Step found;
    return player_find(player, direction, (Sought){is_about, &subject}, &found) == LOOKUP_FOUND &&
           player_seek(player, found);
}

static bool is_no_deeper(const void *context, const Moment *moment)
{
    const int *depth = context;
    return moment->depth <= *depth;
}

bool player_over(Player *player)
{
    const int depth = player_moment(player)->depth;
    return go_to_match(player, FORWARD, (Sought){is_no_deeper, &depth});
}

bool player_out(Player *player)
{
    const int depth = player_moment(player)->depth - 1;
    return go_to_match(player, FORWARD, (Sought){is_no_deeper, &depth});
}
