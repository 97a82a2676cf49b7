/* The player's moves, held against one straight pass over a run of many windows. */
#include <sched.h>

#include "base/random.h"
#include "engine/player.h"
#include "search/state.h"
#include "tests/support/lessons.h"

typedef struct {
    Moment moment; /* without its frame */
    int64_t visited;
} Record;

typedef struct {
    const Scene *scene;
    Record *records;
    size_t count;
    Step last;
    Player player;
    bool is_cancelling;
} Run;

static int64_t visited(const Moment *moment)
{
    return search_tally(moment)->visited;
}

static bool record(void *context, const Moment *moment)
{
    Run *run = context;
    APPEND(&test_arena, run->records, run->count, (Record){*moment, visited(moment)});
    return true;
}

static bool may_go_on(void *context, Step reached)
{
    (void)reached;
    return !((const Run *)context)->is_cancelling;
}

static Run *open_run(const char *arguments)
{
    Run *run = NEW(&test_arena, Run, 1);
    const Scene *scene = run->scene = open_scene(arguments);
    trace_run(scene->lesson->run, scene->input, &test_arena,
              (Watcher){.see = record, .context = run});
    run->last = (Step)run->count - 1;
    ck_assert(player_open(&run->player, scene->lesson, scene->input, (Poll){may_go_on, run}));
    return run;
}

/* 10,000 random leaves: some 20,000 steps under minimax. */
static Run *open_long_run(const char *lesson, int branching)
{
    Random random = {7};
    Text arguments = text_new(&test_arena);
    text_add(&arguments, "%s branching=%d leaves=0", lesson, branching);
    for (int i = 1; i < 10000; i++)
        text_add(&arguments, ",%" PRId64, random_between(&random, 0, 99));
    return open_run(arguments.chars);
}

static void assert_at(const Run *run, Step step)
{
    const Moment *moment = player_moment(&run->player);
    const Record *right = &run->records[step];
    REQUIRE(run->player.current == step && moment->step == step,
            "at step %" PRId64 ", not %" PRId64, moment->step, step);
    REQUIRE(moment->kind == right->moment.kind && moment->subject == right->moment.subject &&
                moment->depth == right->moment.depth && visited(moment) == right->visited,
            "step %" PRId64 " differs from the straight run", step);
}

static void seek(Run *run, Step step)
{
    REQUIRE(player_seek(&run->player, step), "the seek was cancelled");
    assert_at(run, step);
}

TEST(single_steps_cross_every_edge_of_the_window)
{
    Run *run = open_long_run("minimax", 10);
    assert_at(run, 0);
    ck_assert_uint_lt(run->player.window.count, run->count);
    for (Step step = 0; step <= run->last; step++)
        seek(run, step);
    for (Step step = run->last; step >= 0; step--)
        seek(run, step);
    player_close(&run->player);
}

TEST_EACH(a_seek_stops_at_the_ends, 2)
{
    Run *run = open_long_run("minimax", 10);
    ck_assert(player_seek(&run->player, index == 0 ? STEP_LAST : run->last + 1));
    assert_at(run, run->last);
    ck_assert_int_eq(run->player.last, run->last);
    ck_assert(player_seek(&run->player, -1));
    assert_at(run, 0);
    player_close(&run->player);
}

TEST(moves_in_the_textbook_tree)
{
    enum { FIRST_MIN = 2, ITS_FIRST_LEAF = 3, ROOT_HEARS_IT = 10, THE_CUT = 14 };
    Run *run = open_run("alphabeta");
    player_to_event(&run->player, FORWARD);
    assert_at(run, THE_CUT);
    player_to_event(&run->player, FORWARD);
    assert_at(run, run->last);
    player_to_event(&run->player, BACKWARD);
    assert_at(run, THE_CUT);
    player_to_event(&run->player, BACKWARD);
    assert_at(run, 0);

    seek(run, FIRST_MIN);
    player_over(&run->player);
    assert_at(run, ITS_FIRST_LEAF + 1);
    player_out(&run->player);
    assert_at(run, ROOT_HEARS_IT);
    player_close(&run->player);
}

static Step next_event(const Run *run, Step step, Direction direction)
{
    for (step += direction; step > 0 && step < run->last; step += direction)
        if (run->scene->lesson->events & AT(run->records[step].moment.kind))
            return step;
    return direction == FORWARD ? run->last : 0;
}

static Step next_no_deeper(const Run *run, Step step, int depth)
{
    while (++step < run->last)
        if (run->records[step].moment.depth <= depth)
            return step;
    return run->last;
}

static void check_moves_from(Run *run, Step from)
{
    const int depth = run->records[from].moment.depth;
    for (Direction direction = BACKWARD; direction <= FORWARD; direction += 2) {
        seek(run, from);
        player_to_event(&run->player, direction);
        assert_at(run, next_event(run, from, direction));
    }
    seek(run, from);
    player_over(&run->player);
    assert_at(run, next_no_deeper(run, from, depth));
    seek(run, from);
    player_out(&run->player);
    assert_at(run, next_no_deeper(run, from, depth - 1));
}

static const struct {
    const char *lesson;
    int branching;
} long_runs[] = {{"minimax", 10}, {"alphabeta", 10}, {"minimax", 10000}};

TEST_EACH(events_over_and_out_agree_with_a_scan, COUNT_OF(long_runs))
{
    Run *run = open_long_run(long_runs[index].lesson, long_runs[index].branching);
    Random random = {index};
    check_moves_from(run, 1);
    for (int i = 0; i < 30; i++)
        check_moves_from(run, random_between(&random, 0, run->last));
    check_moves_from(run, 0);
    check_moves_from(run, run->last);
    player_close(&run->player);
}

static bool is_step(const void *context, const Moment *moment)
{
    return moment->step == *(const Step *)context;
}

TEST(a_search_misses_no_step_at_the_edge_of_the_window)
{
    Run *run = open_long_run("minimax", 10);
    const Step middle = run->last / 2;
    seek(run, middle);
    const Window *window = &run->player.window;
    const Step edges[] = {window->moments[0].step, window->moments[window->count - 1].step};
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        for (Step target = edges[i] - 2; target <= edges[i] + 2; target++) {
            const Direction towards = target > middle ? FORWARD : BACKWARD;
            const Sought sought = {is_step, &target};
            Step found = 0;
            ck_assert_int_eq(player_find(&run->player, towards, sought, &found), LOOKUP_FOUND);
            ck_assert_int_eq(found, target);
            ck_assert_int_eq(player_find(&run->player, -towards, sought, &found), LOOKUP_NONE);
        }
    }
    assert_at(run, middle);
    player_close(&run->player);
}

TEST(a_cancelled_move_changes_nothing)
{
    Run *run = open_long_run("minimax", 10000);
    seek(run, 1);
    run->is_cancelling = true;
    ck_assert(!player_seek(&run->player, STEP_LAST));
    ck_assert(!player_to_event(&run->player, FORWARD));
    ck_assert(!player_out(&run->player));
    assert_at(run, 1);
    ck_assert_int_eq(run->player.last, STEP_LAST);

    run->is_cancelling = false;
    seek(run, run->last);
    player_close(&run->player);
}

TEST(a_short_run_needs_no_counter)
{
    Run *run = open_run("alphabeta");
    ck_assert_int_eq(run->player.last, run->last);
    ck_assert(!player_count(&run->player));
    player_close(&run->player);
}

TEST(a_long_run_opens_before_it_is_counted)
{
    Run *run = open_long_run("minimax", 10);
    ck_assert_int_eq(run->player.last, STEP_LAST);
    while (player_count(&run->player))
        sched_yield();
    ck_assert_int_eq(run->player.last, run->last);
    assert_at(run, 0);
    player_close(&run->player);
}

static void run_for_ever(Trace *trace, const void *input)
{
    (void)input;
    trace_frame(trace, 1);
    for (;;)
        step(trace, 0, NO_SUBJECT);
}

TEST(closing_stops_a_step_counter_that_would_never_end)
{
    const Lesson endless = {.run = run_for_ever};
    Player player;
    ck_assert(player_open(&player, &endless, NULL, (Poll){0}));
    ck_assert(player_count(&player));
    ck_assert(player_seek(&player, 5000));
    ck_assert(player_count(&player));
    player_close(&player);
}

TEST(a_backward_search_goes_past_the_nearby_steps)
{
    const Scene *scene = open_scene("queens n=12 find=all");
    Player player;
    Step found = 0;
    ck_assert(player_open(&player, scene->lesson, scene->input, (Poll){0}));
    for (Step from = NEARBY_STEPS; from < (Step)3 * NEARBY_STEPS; from += NEARBY_STEPS) {
        ck_assert(player_seek(&player, from));
        ck_assert_int_eq(player_find(&player, BACKWARD, (Sought){is_step, &(Step){5}}, &found),
                         LOOKUP_FOUND);
        ck_assert_int_eq(found, 5);
    }
    player_close(&player);
}
