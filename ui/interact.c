#include "ui/interact.h"

#include <string.h>
#include <time.h>

#include "ui/screens/menu.h"
#include "ui/screens/stage.h"
#include "ui/terminal.h"

enum { KEY_REPEAT_MS = 25, PATIENCE_MS = 100, MOST_TYPED_AHEAD = 32 };

typedef struct {
    App app;
    bool is_ascii;
    bool has_closed;
    Arena arena; /* of `canvas` */
    Canvas *canvas;

    /* While a press or a tick is being worked on. */
    Rune cause;
    int64_t next_report; /* when the user is next shown the progress */
    Press typed_ahead[MOST_TYPED_AHEAD];
    size_t typed_count;
} Loop;

static int64_t milliseconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int64_t now_ms(void)
{
    return milliseconds_on(CLOCK_MONOTONIC);
}

static void clear_canvas(Loop *loop)
{
    arena_free(&loop->arena);
    loop->canvas = canvas_new(&loop->arena, terminal_size(), loop->is_ascii);
}

/* Keeps what was typed during slow work, but for repeats of the key that caused it. */
static void read_ahead(Loop *loop)
{
    Press press;
    while (loop->typed_count < MOST_TYPED_AHEAD && !loop->has_closed) {
        const Input input = terminal_read(0, &press);
        if (input == INPUT_NONE)
            return;
        loop->has_closed = input == INPUT_CLOSED;
        if (input == INPUT_PRESS && (press.code != loop->cause || loop->typed_count > 0))
            loop->typed_ahead[loop->typed_count++] = press;
    }
}

static bool was_cancelled(Loop *loop)
{
    read_ahead(loop);
    for (size_t i = 0; i < loop->typed_count; i++)
        if (loop->typed_ahead[i].code == PRESS_ESCAPE ||
            action_of(loop->typed_ahead[i].code) == ACTION_QUIT)
            return true;
    return loop->has_closed;
}

static bool report_progress(void *context, Step reached)
{
    Loop *loop = context;
    if (now_ms() < loop->next_report)
        return true;
    loop->next_report = now_ms() + PATIENCE_MS;
    if (was_cancelled(loop)) {
        loop->typed_count = 0;
        app_notify(&loop->app, "Cancelled.");
        return false;
    }
    /* The screens are in the middle of a change, so it goes over what they drew last. */
    draw_notice(loop->canvas,
                label("Working: step %s. Esc cancels.", label_grouped(reached).text).text);
    terminal_show(loop->canvas);
    return true;
}

static void begin_work(Loop *loop, Rune cause)
{
    loop->cause = cause;
    loop->next_report = now_ms() + PATIENCE_MS;
}

static Input next_input(Loop *loop, int milliseconds, Press *press)
{
    if (loop->typed_count == 0)
        return terminal_read(milliseconds, press);
    *press = loop->typed_ahead[0];
    memmove(loop->typed_ahead, loop->typed_ahead + 1, --loop->typed_count * sizeof(Press));
    return INPUT_PRESS;
}

/* The work itself, without the time in which the machine did something else. */
static int64_t busy_ms(void)
{
    return milliseconds_on(CLOCK_THREAD_CPUTIME_ID);
}

static void run(Loop *loop)
{
    App *app = &loop->app;
    int64_t work_began = busy_ms();
    while (app->depth > 0 && !loop->has_closed) {
        clear_canvas(loop);
        app_draw(app, loop->canvas);

        /* A key that is slower than its own repeat would go on acting long after it is let go. */
        if (busy_ms() - work_began > KEY_REPEAT_MS && loop->cause != 0 &&
            !loop->canvas->shows_cursor)
            read_ahead(loop);

        /* A screen that another key is about to replace is not worth sending down a slow line. */
        Press press;
        Input input = next_input(loop, 0, &press);
        if (input == INPUT_NONE) {
            terminal_show(loop->canvas);
            input = next_input(loop, app_delay(app), &press);
        }
        work_began = busy_ms();
        begin_work(loop, input == INPUT_PRESS && !press.is_pasted ? press.code : 0);
        if (input == INPUT_PRESS)
            app_press(app, press);
        else if (input == INPUT_NONE)
            app_tick(app);
        else if (input == INPUT_CLOSED)
            loop->has_closed = true;
    }
}

bool interact(const Lecture *lecture, Look look, Error *error)
{
    if (!terminal_open(look.theme, error))
        return false;
    Loop loop = {.app = {{report_progress, &loop}, .random = {(uint64_t)now_ms()}},
                 .is_ascii = look.is_ascii || terminal_needs_ascii()};
    clear_canvas(&loop);
    begin_work(&loop, 0);
    if (lecture)
        stage_push(&loop.app, lecture);
    else
        menu_push(&loop.app);
    run(&loop);

    app_close(&loop.app);
    arena_free(&loop.arena);
    terminal_close();
    return true;
}
