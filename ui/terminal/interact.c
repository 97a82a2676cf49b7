#include "ui/terminal/interact.h"

#include <errno.h>
#include <time.h>

#include "activity/scorebook.h"
#include "base/language.h"
#include "ui/screens/menu.h"
#include "ui/screens/modes/modes.h"
#include "ui/terminal/terminal.h"

enum { KEY_REPEAT_MS = 25, REFRESH_MS = 250 };

typedef struct {
    Arena arena;
    Press *presses;
    size_t first, count; /* those before `first` have been taken */
} PressQueue;

typedef struct {
    App app;
    bool is_ascii;
    bool has_file, has_closed, is_out_of_memory;
    Arena arena; /* of `canvas` */
    Canvas *canvas;

    /* While a press or a tick is being worked on. */
    Rune cause;
    int64_t began, next_report; /* the second is when the user is next shown the progress */
    PressQueue typed_ahead;
} Loop;

static void clear_canvas(Loop *loop)
{
    arena_free(&loop->arena);
    loop->canvas = canvas_new(&loop->arena, display_size(), loop->is_ascii);
}

static void queue_clear(PressQueue *queue)
{
    arena_free(&queue->arena);
    *queue = (PressQueue){0};
}

/* Keeps what was typed during slow work, but for repeats of the key that caused it. */
static void read_ahead(Loop *loop)
{
    PressQueue *queue = &loop->typed_ahead;
    Press press;
    for (Input input; !loop->has_closed && (input = keyboard_read(0, &press)) != INPUT_NONE;) {
        loop->has_closed = input == INPUT_CLOSED;
        if (input == INPUT_PRESS)
            APPEND(&queue->arena, queue->presses, queue->count, press);
    }
    while (queue->first < queue->count && queue->presses[queue->first].code == loop->cause)
        queue->first++;
}

static bool cancels(Press press)
{
    return !press.is_pasted && (press.code == PRESS_ESCAPE || action_of(press.code) == ACTION_QUIT);
}

static bool was_cancelled(Loop *loop)
{
    read_ahead(loop);
    for (size_t i = loop->typed_ahead.first; i < loop->typed_ahead.count; i++)
        if (cancels(loop->typed_ahead.presses[i]))
            return true;
    return loop->has_closed;
}

/* The screens are in the middle of a change, so it goes over what they drew last, if that fits. */
static void show_progress(const Loop *loop, Step reached)
{
    Arena arena = {0};
    const Size size = display_size();
    Canvas *canvas = size.width == loop->canvas->width && size.height == loop->canvas->height
                         ? loop->canvas
                         : canvas_new(&arena, size, loop->is_ascii);
    draw_notice(canvas,
                label("%s. %s", working_label(loop->began, reached).text, _("Esc cancels.")).text);
    display_show(canvas);
    arena_free(&arena);
}

static bool report_progress(void *context, Step reached)
{
    Loop *loop = context;
    if (reached == POLL_OUT_OF_MEMORY) {
        loop->is_out_of_memory = true;
        app_notify(&loop->app, _("There is not enough memory for that; try a smaller input."));
        return false;
    }
    if (now_ms() < loop->next_report)
        return true;
    loop->next_report = now_ms() + PATIENCE_MS;
    if (was_cancelled(loop)) {
        queue_clear(&loop->typed_ahead);
        app_notify(&loop->app, _("Cancelled."));
        return false;
    }
    show_progress(loop, reached);
    return true;
}

static void begin_work(Loop *loop, Rune cause)
{
    loop->cause = cause;
    loop->began = now_ms();
    loop->next_report = loop->began + PATIENCE_MS;
}

static Input next_input(Loop *loop, int milliseconds, Press *press)
{
    PressQueue *queue = &loop->typed_ahead;
    if (queue->first < queue->count) {
        *press = queue->presses[queue->first++];
        return INPUT_PRESS;
    }
    queue_clear(queue);
    return keyboard_read(milliseconds, press);
}

/* While it waits, it looks whether the lecture's file has been saved again. */
static Input wait_for_input(Loop *loop, Press *press)
{
    int delay = app_delay(&loop->app);
    while (loop->has_file && (delay == APP_NO_TICK || delay > REFRESH_MS)) {
        const Input input = next_input(loop, REFRESH_MS, press);
        if (input != INPUT_NONE)
            return input;
        begin_work(loop, 0);
        if (app_refresh(&loop->app))
            return INPUT_OTHER;
        delay -= delay == APP_NO_TICK ? 0 : REFRESH_MS;
    }
    return next_input(loop, delay, press);
}

/* `work_began` is when the last press or tick came. */
static Input draw_and_wait(Loop *loop, int64_t work_began, Press *press)
{
    clear_canvas(loop);
    app_draw(&loop->app, loop->canvas);

    /* A key that is slower than its own repeat would go on acting long after it is let go. */
    if (busy_ms() - work_began > KEY_REPEAT_MS && loop->cause != 0 && !loop->canvas->shows_cursor)
        read_ahead(loop);

    /* A screen that another key is about to replace is not worth sending down a slow line. */
    const Input input = next_input(loop, 0, press);
    if (input != INPUT_NONE)
        return input;
    display_show(loop->canvas);
    return wait_for_input(loop, press);
}

static void run(Loop *loop)
{
    App *app = &loop->app;
    int64_t work_began = busy_ms();
    bool is_pasting = false;
    while (app->depth > 0 && !loop->has_closed) {
        /* A picture for each of its characters would make a long paste take minutes. */
        Press press;
        Input input = is_pasting ? next_input(loop, 0, &press) : INPUT_NONE;
        if (input == INPUT_NONE)
            input = draw_and_wait(loop, work_began, &press);
        is_pasting = input == INPUT_PRESS && press.is_pasted;

        work_began = busy_ms();
        begin_work(loop, input == INPUT_PRESS && !is_pasting ? press.code : 0);
        if (input == INPUT_PRESS)
            app_press(app, press);
        else if (input == INPUT_NONE)
            app_tick(app);
        else if (input == INPUT_CLOSED)
            loop->has_closed = true;
    }
}

static Label date_today(void)
{
    Label date = {""};
    struct tm parts;
    if (localtime_r(&(time_t){time(NULL)}, &parts))
        strftime(date.text, sizeof date.text, "%Y-%m-%d", &parts);
    return date;
}

/* Without a lecture, `open` pushes the first screen. */
static bool take_terminal(const Lecture *lecture, void (*open)(App *app), Appearance look,
                          Speaker speaker, Error *error)
{
    if (!terminal_open(look.theme, error))
        return false;
    Arena arena = {0};
    const Label today = date_today();
    Loop loop = {.app = {{report_progress, &loop},
                         {(uint64_t)now_ms()},
                         scorebook_path(&arena),
                         .today = today.text,
                         .speaker = speaker},
                 .is_ascii = look.is_ascii || display_needs_ascii()};
    clear_canvas(&loop);
    loop.app.size = display_size();
    loop.app.is_ascii = loop.is_ascii;
    begin_work(&loop, 0);
    if (look.warning)
        app_notify(&loop.app, "%s", look.warning);
    if (lecture)
        watch_push(&loop.app, lecture);
    else
        open(&loop.app);
    loop.has_file = lecture && lecture->path;
    const bool has_failed = loop.app.depth == 0 && loop.is_out_of_memory;
    if (loop.app.depth == 0 && !lecture) /* there it can say why */
        menu_push(&loop.app);
    run(&loop);

    app_close(&loop.app);
    queue_clear(&loop.typed_ahead);
    arena_free(&loop.arena);
    arena_free(&arena);
    terminal_close();
    errno = ENOMEM;
    return !has_failed || fail_system(error, _("cannot open the lesson"));
}

bool interact(const Lecture *lecture, Appearance look, Error *error)
{
    return take_terminal(lecture, menu_push, look, (Speaker){0}, error);
}

bool interact_with_notes(const Lecture *lecture, Appearance look, const char *path, Error *error)
{
    Notes notes;
    if (!notes_open(&notes, path, look.is_ascii, error))
        return false;
    const bool ok = take_terminal(lecture, menu_push, look, (Speaker){notes_tell, &notes}, error);
    notes_close(&notes);
    return ok;
}

bool interact_revising(Appearance look, Error *error)
{
    return take_terminal(NULL, revise_push, look, (Speaker){0}, error);
}
