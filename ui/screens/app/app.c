#include "ui/screens/app/app.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#include "ui/canvas/writing.h"

enum { HINT_GAP = 2 };

static Screen *top(App *app)
{
    return &app->screens[app->depth - 1];
}

void *app_push(App *app, const ScreenType *type, size_t state_size)
{
    assert(app->depth < APP_MAX_SCREENS);
    Screen *screen = &app->screens[app->depth++];
    *screen = (Screen){.type = type};
    screen->state = arena_alloc(&screen->arena, 1, state_size);
    return screen->state;
}

Arena *app_arena(App *app)
{
    return &top(app)->arena;
}

void app_pop(App *app)
{
    Screen *screen = top(app);
    if (screen->type->close)
        screen->type->close(screen->state);
    arena_free(&screen->arena);
    app->depth--;
}

void app_close(App *app)
{
    while (app->depth > 0)
        app_pop(app);
}

void app_notify(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
}

bool app_act(App *app, Action action)
{
    const Screen *below = app->depth > 1 ? top(app) - 1 : NULL;
    return top(app)->type->act(app, top(app)->state, action) ||
           (below && below->type->act_when_covered &&
            below->type->act_when_covered(app, below->state, action));
}

void app_press(App *app, Press press)
{
    const Screen *screen = top(app);
    app->notice[0] = '\0';
    if ((screen->type->take && screen->type->take(screen->state, press)) || press.is_pasted)
        return;
    const Action action = action_of(press.code);
    if (app_act(app, action) || action == ACTION_CLOSE || press.code == PRESS_CLICK)
        return;
    app_notify(app, "%s does nothing here. Press %s for help; Ctrl-C quits.",
               press.code == PRESS_UNKNOWN ? "That key" : press_name(press.code, true).text,
               press_name(bindings[ACTION_HELP].presses[0], true).text);
}

int app_delay(App *app)
{
    return top(app)->type->delay ? top(app)->type->delay(top(app)->state) : APP_NO_TICK;
}

void app_tick(App *app)
{
    if (top(app)->type->tick)
        top(app)->type->tick(top(app)->state);
}

static Label hint_keys(const Hint *hint, bool is_ascii)
{
    const Label first = press_name(bindings[hint->action].presses[0], is_ascii);
    if (hint->partner == ACTION_NONE)
        return first;
    const Label second = press_name(bindings[hint->partner].presses[0], is_ascii);
    const bool are_words = is_letter(first.text[0]);
    return label("%s%s%s", first.text, are_words ? "/" : "", second.text);
}

static int hint_width(Area area, const Hint *hint)
{
    return text_width(area, hint_keys(hint, area.canvas->is_ascii).text) + 1 +
           text_width(area, hint->word) + HINT_GAP;
}

static void draw_footer(Area area, Hints hints)
{
    int room = area.width + HINT_GAP;
    for (const Hint *hint = hints.items; hint->word; hint++)
        room -= hint->is_kept ? hint_width(area, hint) : 0;

    int x = 0;
    for (const Hint *hint = hints.items; hint->word; hint++) {
        if (!hint->is_kept) {
            if (hint->is_idle || hint_width(area, hint) > room)
                continue;
            room -= hint_width(area, hint);
        }
        x = draw_text(area, x, 0, hint_keys(hint, area.canvas->is_ascii).text, ink(ROLE_ACCENT));
        x = draw_text(area, x + 1, 0, hint->word, ink(ROLE_QUIET)) + HINT_GAP;
    }
}

void draw_notice(Canvas *canvas, const char *notice)
{
    Area rest = canvas_area(canvas);
    const Area strip = cut_bottom(&rest, paragraph_height(area_inset(rest, 1, 0), notice));
    area_clear(strip);
    area_fill(strip, ' ', solid(ROLE_ACCENT));
    draw_paragraph(area_inset(strip, 1, 0), notice, solid(ROLE_ACCENT));
}

void app_draw(App *app, Canvas *canvas)
{
    Area area = canvas_area(canvas);
    if (area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT) {
        const Label need = label("algostep needs %d×%d; this terminal is %d×%d.", LEAST_WIDTH,
                                 LEAST_HEIGHT, area.width, area.height);
        draw_paragraph(area, need.text, ink(ROLE_PLAIN));
        return;
    }
    const Area footer = cut_bottom(&area, 1);
    size_t first = app->depth - 1;
    while (first > 0 && app->screens[first].type->is_overlay)
        first--;
    for (size_t i = first; i < app->depth; i++)
        app->screens[i].type->draw(app->screens[i].state, area);
    draw_footer(area_inset(footer, 1, 0), top(app)->type->hints(top(app)->state));
    draw_notice(canvas, app->notice);
}
