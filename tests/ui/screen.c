#include "tests/ui/screen.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/golden.h"
#include "ui/print/cells.h"
#include "ui/screens/menu.h"
#include "ui/screens/modes/modes.h"

/* A golden screen cannot say "of …" on one run and give the total on the next. */
static void finish_counting(Screenplay *play)
{
    while (app_delay(&play->app) == APP_SOON)
        sched_yield();
}

static void redraw(Screenplay *play)
{
    Arena arena = {0};
    if (play->app.depth > 0)
        app_draw(&play->app, canvas_new(&arena, play->size, play->is_ascii));
    arena_free(&arena);
}

Screenplay *play_lecture(const Lecture *lecture, Size size)
{
    Screenplay *play = NEW(&test_arena, Screenplay, 1);
    play->size = play->app.size = size;
    if (lecture)
        watch_push(&play->app, lecture);
    else
        menu_push(&play->app);
    redraw(play);
    return play;
}

Screenplay *play_open(const char *arguments, Size size)
{
    return play_lecture(arguments ? open_lecture(arguments) : NULL, size);
}

static Rune code_named(Span name)
{
    for (Rune code = PRESS_LEFT; code < PRESS_CLICK; code++)
        if (span_is(name, press_name(code, true).text))
            return code;
    for (Rune code = 1; code <= ' '; code++)
        if (span_is(name, press_name(code, true).text))
            return code;
    const char *end = name.start;
    const Rune code = utf8_next(&end);
    REQUIRE(end == name.start + name.length, "no key is called %s", span_quote(name).text);
    return code;
}

static void press(Screenplay *play, Rune code)
{
    REQUIRE(play->app.depth > 0, "the program has already ended");
    app_press(&play->app, (Press){.code = code});
    redraw(play);
}

void play_keys(Screenplay *play, const char *keys)
{
    while (*(keys += strspn(keys, " "))) {
        const Span name = {keys, 1 + strcspn(keys + 1, " *")};
        const long times = keys[name.length] == '*' ? strtol(keys + name.length + 1, NULL, 10) : 1;
        for (long i = 0; i < times; i++)
            press(play, code_named(name));
        keys += strcspn(keys, " ");
    }
}

void play_type(Screenplay *play, const char *text)
{
    while (*text)
        press(play, utf8_next(&text));
}

void play_save_as(Screenplay *play, const char *path)
{
    play_keys(play, "s Ctrl-U");
    play_type(play, path);
    play_keys(play, "Enter");
}

Canvas *play_canvas(Screenplay *play)
{
    finish_counting(play);
    Canvas *canvas = canvas_new(&test_arena, play->size, play->is_ascii);
    app_draw(&play->app, canvas);
    return canvas;
}

const char *canvas_text(const Canvas *canvas)
{
    Text text = text_new(&test_arena);
    canvas_to_plain(canvas, &text);
    return text.chars;
}

const char *play_text(Screenplay *play)
{
    return canvas_text(play_canvas(play));
}

void play_click(Screenplay *play, const char *text)
{
    const char *screen = play_text(play);
    const char *found = strstr(screen, text);
    REQUIRE(found, "\"%s\" is not there to be clicked:\n%s", text, screen);
    Point at = {0, 0};
    const char *line = screen;
    for (const char *end; (end = strchr(line, '\n')) && end < found; at.y++)
        line = end + 1;
    at.x = text_columns(span_copy(&test_arena, span_between(line, found))) + text_columns(text) / 2;
    app_press(&play->app, (Press){PRESS_CLICK, .at = at});
    redraw(play);
}

void assert_shows(Screenplay *play, const char *keys, const char *part)
{
    play_keys(play, keys);
    assert_contains(play_text(play), part);
}

static void add_roles(const Canvas *canvas, Text *text)
{
    static const char letters[2][ROLE_COUNT + 1] = {".sqxfrwgbmna", "PSQXFRWGBMNA"};
    text_add(text, "roles: . plain, Strong, Quiet, X pruned, Focus, R source, Waiting, Good, Bad,\n"
                   "       M first player, N second player, Accent; _ shaded ground\n");
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Cell *cell = canvas_cell(canvas, x, y);
            const bool is_inked = cell->rune != ' ' || cell->ink.is_solid;
            const char blank = cell->ground >= GROUND_LIGHT_SHADED ? '_' : ' ';
            text_add(text, "%c", is_inked ? letters[cell->ink.is_solid][cell->ink.role] : blank);
        }
        while (text->chars[text->length - 1] == ' ')
            text->length--;
        text_add(text, "\n");
    }
}

static void assert_canvas(const Canvas *canvas, const char *name)
{
    Text screen = text_new(&test_arena);
    canvas_to_plain(canvas, &screen);
    add_roles(canvas, &screen);
    assert_golden_text(name, screen.chars);
}

static Canvas *crop(const Canvas *whole, Rect part)
{
    Canvas *canvas = canvas_new(&test_arena, (Size){part.width, part.height}, whole->is_ascii);
    for (int y = 0; y < part.height; y++)
        memcpy(canvas_cell(canvas, 0, y), canvas_cell(whole, part.x, part.y + y),
               (size_t)part.width * sizeof(Cell));
    return canvas;
}

void assert_golden_screen(Screenplay *play, const char *name)
{
    assert_canvas(play_canvas(play), format("screens/%s", name));
}

void assert_golden_picture(Screenplay *play, const char *name)
{
    const Canvas *canvas = play_canvas(play);
    assert_canvas(crop(canvas, canvas->picture), name);
}

void assert_picture(const char *name, const char *arguments, Size size, const char *keys)
{
    Screenplay *play = play_open(arguments, size);
    play_keys(play, keys);
    assert_golden_picture(play, name);
    app_close(&play->app);
}

void assert_waits_for_hint(const char *arguments, const char *keys, const char *part)
{
    Screenplay *play = play_open(arguments, PROJECTOR);
    play_keys(play, keys);
    assert_lacks(play_text(play), part);
    assert_shows(play, "!", part);
    app_close(&play->app);
}
