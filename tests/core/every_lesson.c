/* What must hold for every lesson's example and every bundled scenario. */
#include <string.h>

#include "base/random.h"
#include "engine/player.h"
#include "lessons/registry.h"
#include "scene/bundle.h"
#include "scene/lecture.h"
#include "tests/support/lessons.h"

enum { CHECKED_STEPS = 20000, SEEKS = 12 };

typedef struct {
    const Scene *scene;
    Text text;
    Step events;
} Check;

static bool check_words(void *context, const Moment *moment)
{
    Check *check = context;
    const Lesson *lesson = check->scene->lesson;
    text_clear(&check->text);
    lesson->narrate(moment, &check->text);
    const char *said = check->text.chars;
    REQUIRE(check->text.length > 20 && strchr(".?!\"", said[check->text.length - 1]) &&
                !strchr(said, '\n'),
            "%s, step %" PRId64 ": not a sentence: %s", lesson->name, moment->step, said);

    Gauges gauges = {0};
    lesson->measure(moment, &gauges);
    REQUIRE(gauges.count > 0, "%s: no live values at: %s", lesson->name, said);
    check->events += (lesson->events & AT(moment->kind)) != 0;
    return moment->step < CHECKED_STEPS;
}

static Step check_scene(const Scene *scene)
{
    Check check = {scene, .text = text_new(&test_arena)};
    trace_run(scene->lesson->run, scene->input, &test_arena,
              (Watcher){.see = check_words, .context = &check});
    return check.events;
}

TEST_EACH(every_step_has_narration_and_values, sample_scene_count())
{
    check_scene(sample_scene(index));
}

TEST_EACH(every_example_has_events_and_every_lesson_scenarios, lesson_count)
{
    ck_assert_int_gt(check_scene(open_scene(lessons[index]->name)), 0);
    size_t scenarios = 0;
    for (size_t i = 0; i < bundle_count; i++)
        scenarios += bundle_summary(&bundle[i], &test_arena).lesson == lessons[index] &&
                     !open_scene(bundle[i].name)->chart;
    ck_assert_msg(scenarios >= 2 && scenarios <= 6, "%s has %zu", lessons[index]->name, scenarios);
}

static const char *summarise(const Lesson *lesson, const Moment *moment)
{
    Text text = text_new(&test_arena);
    Gauges gauges = {0};
    text_add(&text, "%" PRId64 " %d %" PRIu64 " %d ", moment->step, moment->kind, moment->subject,
             moment->depth);
    lesson->narrate(moment, &text);
    lesson->measure(moment, &gauges);
    for (size_t i = 0; i < gauges.count; i++)
        text_add(&text, " %s", gauges.items[i].value.text);
    return text.chars;
}

TEST_EACH(seeking_equals_running_straight, sample_scene_count())
{
    const Scene *scene = sample_scene(index);
    Player player;
    ck_assert(player_open(&player, scene->lesson, scene->input, (Poll){0}));
    ck_assert(player_seek(&player, STEP_LAST));
    Random random = {index};
    for (int i = 0; i < SEEKS; i++) {
        const Step target = i == 0 ? player.last : random_between(&random, 0, player.last);
        Arena arena = {0};
        const Outcome straight =
            trace_run_to(scene->lesson->run, scene->input, target, (Poll){0}, &arena);
        ck_assert(player_seek(&player, target));
        ck_assert_str_eq(summarise(scene->lesson, player_moment(&player)),
                         summarise(scene->lesson, &straight.last));
        arena_free(&arena);
    }
    player_close(&player);
}

TEST_EACH(watching_does_not_change_the_result, sample_scene_count())
{
    const Scene *scene = sample_scene(index);
    const Moment end = run_through(scene->lesson->run, scene->input);
    ck_assert_str_eq(result_json(scene->lesson, end), scene_json(scene));
}
