/* What the user waits for, measured on the real program through a pseudo-terminal. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/player.h"
#include "lessons/registry.h"
#include "scene/bundle.h"
#include "scene/lecture.h"
#include "tests/bench/bench.h"
#include "tests/bench/process.h"

/* Each walk is long enough to leave the player's window. */
enum { STEPS_FORWARD = FIRST_WINDOW + 8, STEPS_BACK = WINDOW_MOST / 2 + 8 };
enum { LEAST_SAMPLES = 40, STEPS_ON_LARGE = 12, STARTS = 15 };

static const Screen projector = {80, 24}, large = {200, 50};

typedef struct {
    double *items;
    size_t count;
} Samples;

static int by_value(const void *a, const void *b)
{
    const double *left = a, *right = b;
    return (*left > *right) - (*left < *right);
}

static double median(Samples samples)
{
    if (samples.count == 0)
        give_up("nothing was measured");
    qsort(samples.items, samples.count, sizeof *samples.items, by_value);
    return samples.items[samples.count / 2];
}

/* Two programs that get the same keys in turn, so that both meet the same load. */
typedef struct {
    Arena arena;
    Session ours, theirs;
    Samples our_ms, their_ms;
    double our_cpu_ms, their_cpu_ms; /* in all */
    double slowest_cpu_ms;
} Race;

static void race_record(Race *race, Delay ours, Delay theirs)
{
    APPEND(&race->arena, race->our_ms.items, race->our_ms.count, ours.wall_ms);
    APPEND(&race->arena, race->their_ms.items, race->their_ms.count, theirs.wall_ms);
    race->our_cpu_ms += ours.cpu_ms;
    race->their_cpu_ms += theirs.cpu_ms;
    race->slowest_cpu_ms = most(race->slowest_cpu_ms, ours.cpu_ms);
}

static void race_press(Race *race, const char *key, Step times)
{
    for (Step i = 0; i < times; i++) {
        const Delay ours = session_press(&race->ours, key);
        race_record(race, ours, session_press(&race->theirs, key));
    }
}

/* The highest figure so far, and whose it is. */
typedef struct {
    double figure;
    const char *name;
} Worst;

static void keep_worst(Worst *worst, double figure, const char *name)
{
    if (figure > worst->figure)
        *worst = (Worst){figure, name};
}

/* Every race of one kind, each judged by its own median. */
typedef struct {
    Arena arena;
    Samples our_ms, their_ms;
    Worst ratio, slowest;
} League;

static void league_add(League *league, Race *race, const char *name)
{
    const double ours = median(race->our_ms), theirs = median(race->their_ms);
    APPEND(&league->arena, league->our_ms.items, league->our_ms.count, ours);
    APPEND(&league->arena, league->their_ms.items, league->their_ms.count, theirs);
    keep_worst(&league->ratio, ours / theirs, name);
    keep_worst(&league->slowest, race->slowest_cpu_ms, name);
    arena_free(&race->arena);
}

static void league_end(League *league)
{
    const double ours = median(league->our_ms), theirs = median(league->their_ms);
    row("median of all", ours / theirs, at_most(2, "x"), "%.2f / %.2f ms", ours, theirs);
    row("the highest median", league->ratio.figure, at_most(3, "x"), "%s", league->ratio.name);
    arena_free(&league->arena);
}

static Step last_step(const Lecture *lecture, size_t index)
{
    const Scene *scene = &lecture->scenes[index];
    Arena arena = {0};
    const Step last = trace_run(scene->lesson->run, scene->input, &arena, (Watcher){0}).last.step;
    arena_free(&arena);
    return last;
}

static Lecture load(const char *name, Arena *arena)
{
    Lecture lecture;
    Error error = {0};
    if (!lecture_load_steps(&(Request){name, .overrides.arena = arena}, arena, &lecture, &error))
        give_up("%s: %s", name, error.message);
    return lecture;
}

/* A step back near the end is the dearest there is: it runs nearly all of the run again. */
static void walk_scene(Race *race, Step last, Step most_steps)
{
    const Step forward = min_int64(last, most_steps);
    if (last >= FIRST_WINDOW)
        session_settle(&race->ours);
    race_press(race, RIGHT, forward);
    while (race->our_ms.count < LEAST_SAMPLES) {
        race_press(race, LEFT, forward);
        race_press(race, RIGHT, forward);
    }
    if (last > forward && most_steps == STEPS_FORWARD) {
        session_press(&race->ours, END);
        race_press(race, LEFT, min_int64(last - forward, STEPS_BACK));
    }
}

static void walk_scenario(League *league, const char *name, Screen screen, Step most_steps,
                          const char *language)
{
    Race race = {0};
    const Lecture lecture = load(name, &race.arena);
    if (lecture.scenes[0].mode == MODE_CHART) { /* it has no steps */
        arena_free(&race.arena);
        return;
    }
    session_open(&race.ours, screen,
                 lecture.deck.count > 0
                     ? COMMAND(ALGOSTEP, name, "--lang", language)
                     : COMMAND(ALGOSTEP, name, "mode=watch", "step=0", "--lang", language));
    session_open(&race.theirs, screen, COMMAND(BARE));
    for (size_t i = 0; i < lecture_length(&lecture); i++) {
        const size_t scene = lecture_slide(&lecture, i).scene;
        if (scene != NO_SCENE && lecture.scenes[scene].chart) { /* it goes on drawing itself */
            session_press(&race.ours, "\t");
            session_settle(&race.ours);
            continue;
        }
        race_press(&race, "\t", i > 0);
        if (scene != NO_SCENE && lecture.scenes[scene].mode == MODE_WATCH)
            walk_scene(&race, last_step(&lecture, scene), most_steps);
    }
    session_close(&race.ours);
    session_close(&race.theirs);
    league_add(league, &race, name);
}

static void walk_all(Screen screen, Step most_steps, const char *language)
{
    printf("Key to screen at %dx%d in %s against bare curses, %zu examples and scenarios\n",
           screen.columns, screen.rows, language, lesson_count + bundle_count);
    League league = {0};
    for (size_t i = 0; i < lesson_count; i++)
        walk_scenario(&league, lessons[i]->name, screen, most_steps, language);
    for (size_t i = 0; i < bundle_count; i++)
        walk_scenario(&league, bundle[i].name, screen, most_steps, language);
    league_end(&league);
    row("the slowest step", league.slowest.figure, at_most(150, "ms"), "%s", league.slowest.name);
}

void bench_keys(void)
{
    walk_all(projector, STEPS_FORWARD, "en");
    walk_all(projector, STEPS_FORWARD, "el");
    walk_all(large, STEPS_ON_LARGE, "en");
}

static Delay time_start(const char *const *command)
{
    Session session;
    const Delay delay = session_open(&session, projector, command);
    session_close(&session);
    return delay;
}

static void start_all(const char *language)
{
    printf("Start to first screen in %s against bare curses, the menu and %zu examples\n", language,
           lesson_count);
    League league = {0};
    for (size_t i = 0; i <= lesson_count; i++) {
        const char *name = i < lesson_count ? lessons[i]->name : NULL;
        Race race = {0};
        for (int repeat = 0; repeat < STARTS; repeat++) {
            const Delay ours = time_start(COMMAND(ALGOSTEP, "--lang", language, name));
            race_record(&race, ours, time_start(COMMAND(BARE)));
        }
        league_add(&league, &race, name ? name : "the menu");
    }
    league_end(&league);
}

void bench_start(void)
{
    start_all("en");
    start_all("el");
}

static void open_queens(Session *session, const char *size)
{
    session_open(session, projector, COMMAND(ALGOSTEP, "queens", size, "find=all"));
    session_settle(session);
}

static void step_back_from_end(void)
{
    Race race = {0};
    open_queens(&race.ours, "n=12");
    open_queens(&race.theirs, "n=8");
    session_press(&race.ours, END);
    session_press(&race.theirs, END);
    race_press(&race, LEFT, 2 * (Step)STEPS_BACK);
    session_close(&race.theirs);
    const Cost cost = session_close(&race.ours);

    const double ours = median(race.our_ms), theirs = median(race.their_ms);
    row("a step back, median", ours / theirs, at_most(2, "x"), "%.2f / %.2f ms at n=8", ours,
        theirs);
    row("a step back, mean", race.our_cpu_ms / race.their_cpu_ms, at_most(2, "x"),
        "with the window's edges");
    row("the slowest step back", race.slowest_cpu_ms, at_most(150, "ms"), "across an edge");
    row("memory", cost.peak_mb, at_most(32, "MB"), "at its peak");
    arena_free(&race.arena);
}

void bench_long_run(void)
{
    puts("The 12 million steps of queens n=12 find=all");
    step_back_from_end();
}
