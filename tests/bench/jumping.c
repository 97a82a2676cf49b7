/* The longest waits at the keyboard, against release 1.0. */
#include <math.h>
#include <stdio.h>

#include "scene/lecture.h"
#include "tests/bench/bench.h"
#include "tests/bench/process.h"

/* A jump takes under a millisecond, so it needs more tries to meet a quiet moment. */
enum { REPEATS = 9, TARGETS = 8 };

static const Screen projector = {80, 24};

/* The processor time that it takes to open and to count its steps. */
static double open_and_count(Session *session, const char *const *command)
{
    session_open(session, projector, command);
    session_settle(session);
    return milliseconds_on(session->cpu_clock);
}

/* Enter is timed alone, without the digits before it. */
static double time_jump(const Session *session, int64_t step)
{
    double quickest = 0;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        session_press(session, label("g%" PRId64, step).text);
        const double ms = session_press(session, "\r").cpu_ms;
        quickest = repeat > 0 ? least(quickest, ms) : ms;
        session_press(session, HOME);
    }
    return quickest;
}

static Step count_steps(const char *const *command)
{
    Arena arena = {0};
    Text text = text_new(&arena);
    text_add(&text, "lesson = %s\n", command[1]);
    for (const char *const *key = command + 2; *key; key++)
        text_add(&text, "%s\n", *key);
    Lecture lecture;
    Error error = {0};
    if (!lecture_read((Source){NULL, text.chars}, &(Request){0}, &arena, &lecture, &error))
        give_up("%s: %s", command[1], error.message);
    const Scene *scene = lecture.scenes;
    const Step last = trace_run(scene->lesson->run, scene->input, &arena, (Watcher){0}).last.step;
    arena_free(&arena);
    return last;
}

static void jump_about(const char *const *ours, const char *const *old)
{
    const Step steps = count_steps(ours);
    Session session;
    double old_count_ms = open_and_count(&session, old);
    const double pass_ms = time_jump(&session, steps);
    double count_ms = HUGE_VAL;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        session_close(&session);
        old_count_ms = least(old_count_ms, open_and_count(&session, old));
        session_close(&session);
        count_ms = least(count_ms, open_and_count(&session, ours));
    }
    double slowest = 0;
    for (int64_t i = 1; i <= TARGETS; i++)
        slowest = most(slowest, time_jump(&session, steps * i / TARGETS));
    const Cost cost = session_close(&session);
    printf("%s %s %s%s%s, %.0f million steps, against release 1.0\n", ours[1], ours[2], ours[3],
           ours[4] ? " " : "", ours[4] ? ours[4] : "", (double)steps / 1e6);
    row("the slowest jump", pass_ms / slowest, at_least(100, "x"), "%.0f / %.1f ms", pass_ms,
        slowest);
    row("counting", count_ms / old_count_ms, at_most(3, "x"), "%.0f / %.0f ms", count_ms,
        old_count_ms);
    row("memory", cost.peak_mb, at_most(64, "MB"), "at its peak");
}

#define JUMP_ABOUT(...)                                                                            \
    jump_about(COMMAND(ALGOSTEP, __VA_ARGS__), COMMAND(OLD_RELEASE, __VA_ARGS__))

static double time_first_key(const char *const *command, const char *key, bool waits_for_count)
{
    Session session;
    session_open(&session, projector, command);
    if (waits_for_count)
        session_settle(&session);
    const double before = milliseconds_on(session.cpu_clock);
    session_press(&session, key);
    session_settle(&session);
    const double ms = milliseconds_on(session.cpu_clock) - before;
    session_close(&session);
    return ms;
}

void bench_jumps(void)
{
    JUMP_ABOUT("queens", "n=14", "find=all");
    JUMP_ABOUT("tictactoe", "size=4", "depth=12");
    JUMP_ABOUT("tictactoe", "size=4", "depth=6", "prune=no");

    puts("Other long waits");
    row("End in pursuit",
        time_first_key(COMMAND(ALGOSTEP, "pursuit", "graph=path1000"), END, false) / 1000,
        at_most(2, "s"), "path1000, before it is counted");
    Arena arena = {0};
    const char *costs = random_costs(&arena);
    const double ours = time_first_key(COMMAND(ALGOSTEP, "guess-cost", costs), "p", true);
    const double old = time_first_key(COMMAND(OLD_RELEASE, "guess-cost", costs), "p", true);
    row("opening guess-cost's game", old / ours, at_least(25, "x"), "%.0f ms in release 1.0 / %.0f",
        old, ours);
    arena_free(&arena);
}
