#include "ui/interact.h"

#include <string.h>
#include <time.h>

#include "ui/screens/menu.h"
#include "ui/screens/stage.h"
#include "ui/terminal.h"

enum { PATIENCE_MS = 100, MOST_TYPED_AHEAD = 32 };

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

int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void clear_canvas(Loop *loop)
{
    arena_free(&loop->arena);
    loop->canvas = canvas_new(&loop->arena, terminal_size(), loop->is_ascii);
}

/* Reads what was typed during long work. Repeats of the key that caused it are a held key. */
static bool was_cancelled(Loop *loop)
{
    Press press;
    for (Input input; (input = terminal_read(0, &press)) != INPUT_NONE;) {
        loop->has_closed = input == INPUT_CLOSED;
        if (input == INPUT_OTHER)
            continue;
        if (loop->has_closed || press.code == PRESS_ESCAPE || action_of(press.code) == ACTION_QUIT)
            return true;
        if (press.code != loop->cause && loop->typed_count < MOST_TYPED_AHEAD)
            loop->typed_ahead[loop->typed_count++] = press;
    }
    return false;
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

static void run(Loop *loop)
{
    App *app = &loop->app;
    while (app->depth > 0 && !loop->has_closed) {
        clear_canvas(loop);
        app_draw(app, loop->canvas);

        /* A screen that another key is about to replace is not worth sending down a slow line. */
        Press press;
        Input input = next_input(loop, 0, &press);
        if (input == INPUT_NONE) {
            terminal_show(loop->canvas);
            input = next_input(loop, app_delay(app), &press);
        }
        begin_work(loop, input == INPUT_PRESS ? press.code : 0);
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
