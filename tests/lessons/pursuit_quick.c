/* The pursuit's tricks for speed, held equal to the plain algorithms. */
#include "lessons/pursuit/quick/quick.h"
#include "lessons/registry.h"
#include "tests/support/lessons.h"

static const char *const larger_games[] = {
    "graph=path70 hunters=2",
    "graph=grid5x14 hunters=2 stay=none",
    "graph=grid3x4 hunters=3",
    "graph=dodecahedron hunters=2",
    "graph=dodecahedron hunters=3",
    "graph=petersen hunters=4 stay=hunters",
    "graph=cycle130 hunters=2 start=1,2,100",
    "graph=complete2 hunters=3",
    "'graph=a-b c d-e f' hunters=3 stay=none",
};

/* Sets of over 64 places take several words. */
TEST_EACH(bit_sets_find_what_the_tables_hold, COUNT_OF(larger_games))
{
    const char *arguments = format("pursuit %s", larger_games[index]);
    const Pursuit *game = open_scene(arguments)->input;
    ck_assert(suits_bit_sets(game));
    const PursuitFrame *tables = run_through(pursuit_study, game).frame;
    const PursuitFrame *sets = solve(arguments).frame;
    ck_assert_uint_eq(sets->turns, tables->turns);
    ck_assert_uint_eq(sets->start, tables->start);
}

static bool fold_in_step(void *context, const Moment *moment)
{
    const PursuitFrame *frame = moment->frame;
    const uint64_t parts[] = {(uint64_t)moment->kind,
                              moment->subject,
                              frame->settled,
                              frame->sweep,
                              known_length(moment, frame->state),
                              (uint64_t)moment->source.line};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        *(uint64_t *)context = (*(uint64_t *)context ^ parts[i]) * 1099511628211U;
    return true;
}

TEST_EACH(a_forecast_changes_no_step, 60)
{
    static const char *const stays[] = {"both", "hunters", "none"};
    Pursuit game = *(const Pursuit *)open_scene(
                        format("pursuit seed=%zu count=%zu hunters=%zu stay=%s", index,
                               index % 2 ? 7 : 5 + index / 2, 1 + index % 2 * (1 + index % 3 / 2),
                               stays[index / 2 % 3]))
                        ->input;
    uint64_t digests[3] = {0};
    for (game.forecast_from = 0; game.forecast_from < COUNT_OF(digests); game.forecast_from++)
        trace_run(pursuit_lesson.run, &game, &test_arena,
                  (Watcher){.see = fold_in_step, .context = &digests[game.forecast_from]});
    ck_assert_uint_eq(digests[1], digests[0]);
    ck_assert_uint_eq(digests[2], digests[0]);
}

TEST(what_is_too_large_to_step_can_still_be_solved)
{
    Error error;
    assert_solves("pursuit graph=grid8x8 hunters=3 start=1,1,1,2", "'turns': 1, 'rounds': 1");
    ck_assert(!scene_can_step(open_scene("pursuit graph=grid14x14 hunters=3"), &error));
    assert_contains(error.message, "only \"algostep solve\" goes this far");
    assert_refuses("pursuit graph=grid15x15 hunters=3", "the limit is 64 million");
}
