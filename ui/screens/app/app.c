#include "ui/screens/app/app.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/language.h"
#include "ui/canvas/writing.h"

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
    memo_forget(&app->memo);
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

/* A label of one character is hard to hit, so the cells beside it count too. */
static Subject subject_near(Area area, Point at)
{
    static const int offsets[] = {0, -1, 1};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        const Cell *cell = area_cell(area, at.x + offsets[i], at.y);
        if (cell && cell->ink.subject != NO_SUBJECT)
            return cell->ink.subject;
    }
    return NO_SUBJECT;
}

/* The screen is drawn once more, to see what is there. Returns the key of a button, or 0. */
static Rune look_under_pointer(App *app, Click *click)
{
    Arena arena = {0};
    const Area area = canvas_area(canvas_new(&arena, app->size, app->is_ascii));
    app_draw(app, area.canvas);
    const Cell *cell = area_cell(area, click->at.x, click->at.y);
    const Rune button = cell ? cell->button : 0;
    click->subject = subject_near(area, click->at);
    click->item = button >= PRESS_ITEM ? button - PRESS_ITEM : NO_ITEM;
    arena_free(&arena);
    return button < PRESS_ITEM ? button : 0;
}

/* The wheel and the buttons stand for keys. Any other click goes to the screen, and gives 0. */
static Rune follow_mouse(App *app, Press press)
{
    const Screen *screen = top(app);
    if (press.code == PRESS_WHEEL_UP)
        return screen->type->is_list ? PRESS_UP : PRESS_LEFT;
    if (press.code == PRESS_WHEEL_DOWN)
        return screen->type->is_list ? PRESS_DOWN : PRESS_RIGHT;
    if (press.code != PRESS_CLICK)
        return press.code;
    Click click = {.at = press.at};
    const Rune key = look_under_pointer(app, &click);
    app->notice[0] = '\0';
    const Action action =
        !key && screen->type->click ? screen->type->click(screen->state, click) : ACTION_NONE;
    if (action != ACTION_NONE)
        app_act(app, action);
    return key;
}

void app_press(App *app, Press press)
{
    const bool is_mouse = press.code >= PRESS_WHEEL_UP && press.code <= PRESS_CLICK;
    press.code = follow_mouse(app, press);
    if (is_mouse && press.code == 0)
        return;
    const Screen *screen = top(app);
    app->notice[0] = '\0';
    if ((screen->type->take && screen->type->take(screen->state, press)) || press.is_pasted)
        return;
    const Action action = action_of(press.code);
    if (app_act(app, action) || action == ACTION_CLOSE || is_mouse)
        return;
    const Label help = press_name(key_for(ACTION_HELP), true);
    if (press.code == PRESS_UNKNOWN)
        app_notify(app, _("That key does nothing here. Press %s for help; Ctrl-C quits."),
                   help.text);
    else
        app_notify(app, _("%s does nothing here. Press %s for help; Ctrl-C quits."),
                   press_name(press.code, true).text, help.text);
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

/* What is being typed into a dialog would be lost, so that goes first. */
bool app_refresh(App *app)
{
    const Screen *first = app->screens;
    return first->type->refresh && !top(app)->type->is_overlay &&
           first->type->refresh(app, first->state);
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
    app->size = (Size){canvas->width, canvas->height};
    app->is_ascii = canvas->is_ascii;
    memo_forget_if_large(&app->memo);
    canvas->memo = &app->memo;
    if (area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT) {
        const Label need = label(_("algostep needs %d×%d; this terminal is %d×%d."), LEAST_WIDTH,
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
