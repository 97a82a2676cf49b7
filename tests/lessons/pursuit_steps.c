/* Which steps a run of the pursuit takes, and how often it polls. */
#include "lessons/pursuit/quick/quick.h"
#include "lessons/registry.h"
#include "tests/support/lessons.h"

static const PursuitFrame *watch(const Pursuit *input)
{
    return run_through(pursuit_lesson.run, input).frame;
}

TEST(stepping_sweeps_unless_told_otherwise)
{
    ck_assert_uint_gt(watch(open_scene("pursuit")->input)->sweep, 0);
    ck_assert_uint_eq(watch(open_scene("pursuit method=backward")->input)->sweep, 0);
}

TEST(a_long_chase_folds_and_still_ends_in_the_capture)
{
    const Pursuit *input = open_scene("pursuit graph=path120 start=1,3 method=backward")->input;
    const PursuitFrame *end = watch(input);
    ck_assert_int_eq(end->played, 200);
    ck_assert_uint_eq(end->turns, 119);
    ck_assert(is_capture(input, end->state));
}

typedef struct {
    const PursuitFrame *frame;
    Step step;
} Glimpse;

static bool keep_frame(void *context, const Moment *moment)
{
    Glimpse *glimpse = context;
    glimpse->frame = moment->frame;
    return moment->step < glimpse->step;
}

TEST_EACH(a_step_is_the_same_whether_or_not_those_before_it_were_seen, 2)
{
    const Pursuit *input =
        open_scene(format("pursuit graph=cycle4 hunters=2 method=%s", index ? "sweep" : "backward"))
            ->input;
    const Step last = run_through(pursuit_lesson.run, input).step;
    for (Step at = 0; at <= last; at++) {
        Glimpse walked = {.step = at};
        Glimpse leapt = {.step = at};
        trace_run(pursuit_lesson.run, input, &test_arena,
                  (Watcher){0, keep_frame, .context = &walked});
        trace_run(pursuit_lesson.run, input, &test_arena,
                  (Watcher){at, keep_frame, .context = &leapt});
        const PursuitFrame *a = walked.frame;
        const PursuitFrame *b = leapt.frame;
        REQUIRE(a->state == b->state && a->before == b->before && a->queued == b->queued &&
                    a->settled == b->settled,
                "step %" PRId64 " differs", at);
    }
}

static bool check_verdict(void *context, const Moment *moment)
{
    if (moment->kind != PURSUIT_SETTLE && moment->kind != PURSUIT_OPEN)
        return true;
    ++*(int *)context;
    const BestMove best = best_known_move(moment, deciding_state(moment));
    REQUIRE((best.length == INFINITE) == (moment->kind == PURSUIT_OPEN),
            "step %" PRId64 " goes against the lengths in the picture", moment->step);
    return true;
}

/* Working backward, all of a state's moves may have lengths that still wait in the queue. */
TEST_EACH(a_state_is_shown_to_stay_open_only_if_its_best_move_is_open, 2)
{
    int verdicts = 0;
    for (int seed = 1; seed <= 30; seed++) {
        const Scene *scene =
            open_scene(format("pursuit seed=%d method=%s", seed, index ? "sweep" : "backward"));
        trace_run(pursuit_lesson.run, scene->input, &test_arena,
                  (Watcher){.see = check_verdict, .context = &verdicts});
    }
    ck_assert_int_gt(verdicts, 0);
}

static bool count_poll(void *context, Step reached)
{
    (void)reached;
    ++*(int64_t *)context;
    return true;
}

/* A dense graph has few states and steps for its work, so polls must go by the moves. */
TEST_EACH(a_dense_graph_is_polled_by_its_moves, 2)
{
    const Pursuit *input =
        open_scene(format("pursuit graph=complete200 method=%s", index ? "sweep" : "backward"))
            ->input;
    int64_t polls = 0;
    trace_run(pursuit_lesson.run, input, &test_arena, (Watcher){.poll = {count_poll, &polls}});
    ck_assert_int_gt(polls, 200 * 200 * 200 / MOVES_BETWEEN_POLLS);
}
