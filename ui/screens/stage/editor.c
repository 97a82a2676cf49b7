/* A form made from a lesson's keys, under the picture that it will change. */
#include "ui/screens/stage/stage.h"

#include <string.h>

#include "base/language.h"
#include "ui/canvas/writing.h"
#include "ui/screens/dialogs/dialogs.h"

enum { NAME_WIDTH = 13, LEAST_ROWS = 9, ITEMS_A_FIELD = 64 };

typedef struct {
    Stage *stage;
    const Key *keys;
    Field *fields;
    size_t count, current;
    Text complaint; /* about the current field */
} Editor;

/* A choice that was typed as "ON" or "True" is found by what it means. */
static int choice_in(const Key *key, const char *text)
{
    Arena arena = {0};
    Value value;
    Error error;
    const int choice = key_read(key, text, (Poll){0}, &arena, &value, &error) ? value.choice : 0;
    arena_free(&arena);
    return choice;
}

static void draw_value(Area row, const Key *key, const Field *field, bool is_current)
{
    if (key->type != VALUE_CHOICE) {
        if (field->text.length == 0)
            draw_fitted(row, is_current, 0, key->absent ? _(key->absent) : _("not given"),
                        ink(ROLE_PRUNED));
        field_draw(row, field, is_current, ink(is_current ? ROLE_STRONG : ROLE_PLAIN));
        return;
    }
    const int chosen = choice_in(key, field->text.chars);
    for (int i = 0, x = 0; key->choices[i]; i++) {
        const Ink with = i != chosen  ? ink(ROLE_QUIET)
                         : is_current ? solid(ROLE_FOCUS)
                                      : ink(ROLE_STRONG);
        x = 1 +
            draw_text(row, x, 0, label(i == chosen ? "[%s]" : " %s ", key->choices[i]).text, with);
    }
}

/* An item is a field's number, times ITEMS_A_FIELD; and for a choice, its number from 1 on top. */
static void set_buttons(Area row, const Key *key, size_t field)
{
    const Rune button = PRESS_ITEM + (Rune)field * ITEMS_A_FIELD;
    area_set_button(row, 0, row.width, 0, button);
    for (int i = 0, x = NAME_WIDTH; key->type == VALUE_CHOICE && key->choices[i]; i++) {
        const int end = x + text_width(row, key->choices[i]) + 2;
        area_set_button(row, x, end, 0, button + 1 + (Rune)i);
        x = end + 1;
    }
}

static Action click(void *state, Click click)
{
    Editor *editor = state;
    if (click.item == NO_ITEM)
        return ACTION_NONE;
    text_clear(&editor->complaint);
    editor->current = click.item / ITEMS_A_FIELD;
    if (click.item % ITEMS_A_FIELD > 0)
        field_set(&editor->fields[editor->current],
                  editor->keys[editor->current].choices[click.item % ITEMS_A_FIELD - 1]);
    return ACTION_NONE;
}

static void draw(void *state, Area area)
{
    const Editor *editor = state;
    const Key *current = &editor->keys[editor->current];
    Text advice = text_new(area.canvas->scratch);
    key_describe(current, &advice);
    const bool is_wrong = editor->complaint.length > 0;
    const char *words = is_wrong ? editor->complaint.chars : advice.chars;

    const int rows = max_int(2, paragraph_height(area_inset(area, 1, 0), words));
    Area form = cut_bottom(&area, max_int(LEAST_ROWS, 1 + (int)editor->count + rows));
    area_clear(form);
    draw_heading(cut_top(&form, 1), _("Edit the input"));
    form = area_inset(form, 1, 0);
    for (size_t i = 0; i < editor->count; i++) {
        const Area whole_row = cut_top(&form, 1);
        Area row = whole_row;
        const bool is_current = i == editor->current;
        draw_text(cut_left(&row, NAME_WIDTH), 0, 0,
                  label("%s %s", is_current ? "▶" : " ", editor->keys[i].name).text,
                  ink(!is_current ? ROLE_QUIET
                      : is_wrong  ? ROLE_BAD
                                  : ROLE_ACCENT));
        draw_value(row, &editor->keys[i], &editor->fields[i], is_current);
        set_buttons(whole_row, &editor->keys[i], i);
    }
    draw_paragraph(cut_bottom(&form, rows), words, ink(is_wrong ? ROLE_BAD : ROLE_QUIET));
}

static Hints hints(const void *state)
{
    const Editor *editor = state;
    const bool is_typed = editor->keys[editor->current].type != VALUE_CHOICE;
    return (Hints){{
        {_("choose"), ACTION_BACK, ACTION_FORWARD, .is_idle = is_typed},
        {C_("footer", "field"), ACTION_PREVIOUS_EVENT, .partner = ACTION_NEXT_EVENT},
        {C_("footer", "apply"), .action = ACTION_CONFIRM},
        {C_("footer", "cancel"), .action = ACTION_CLOSE},
    }};
}

/* The arrows and Space turn the choice, and a letter picks the one that it begins. */
static bool choose(const Key *key, Field *field, Rune code)
{
    int count = 0;
    while (key->choices[count])
        count++;
    int choice = choice_in(key, field->text.chars);
    if (code == PRESS_RIGHT || code == ' ' || code == PRESS_LEFT)
        choice = (choice + (code == PRESS_LEFT ? count - 1 : 1)) % max_int(1, count);
    else if (!press_is_text(code))
        return false;
    for (int i = 0; i < count; i++)
        if (code < 0x80 && key->choices[i][0] == to_lower((char)code))
            choice = i;
    field_set(field, key->choices[choice]);
    return true;
}

static bool take(void *state, Press press)
{
    Editor *editor = state;
    const Key *key = &editor->keys[editor->current];
    Field *field = &editor->fields[editor->current];
    return key->type == VALUE_CHOICE ? !press.is_pasted && choose(key, field, press.code)
                                     : field_press(field, press.code);
}

/* The run stays at its step, so that the effect of a small change is seen at once. */
static bool apply(App *app, Editor *editor)
{
    Stage *stage = editor->stage;
    Settings changes = {.arena = app_arena(app)};
    Error error;
    bool ok = true;
    for (size_t i = 0; ok && i < editor->count; i++) {
        const char *name = editor->keys[i].name;
        const char *typed = editor->fields[i].text.chars;
        /* Places that no longer fit the graph are to be mended, not dropped in silence. */
        const bool must_fit = editor->keys[i].type == VALUE_PLACES && changes.count > 0 && *typed;
        if (must_fit || strcmp(typed, scene_value(stage->runs[0].scene, name)) != 0)
            ok = settings_accept(&changes, span_of(name), span_trim(span_of(typed)), (Origin){0},
                                 RANK_USER, &error);
    }
    if (ok && (changes.count == 0 ||
               stage_vary(stage, &changes, _("your input"), stage_matching_step(stage), &error)))
        return true;

    const Key *culprit = error.key ? keys_find(editor->keys, error.key) : NULL;
    if (culprit)
        editor->current = (size_t)(culprit - editor->keys);
    text_add(&editor->complaint, "%s", error.message);
    return false;
}

static bool act(App *app, void *state, Action action)
{
    Editor *editor = state;
    text_clear(&editor->complaint);
    if (action == ACTION_NEXT_EVENT || action == ACTION_NEXT_SCENE)
        editor->current = cycle(editor->current, editor->count, FORWARD);
    else if (action == ACTION_PREVIOUS_EVENT || action == ACTION_PREVIOUS_SCENE)
        editor->current = cycle(editor->current, editor->count, BACKWARD);
    else if (action == ACTION_CLOSE || (action == ACTION_CONFIRM && apply(app, editor)))
        app_pop(app);
    return true;
}

void editor_push(Stage *stage)
{
    static const ScreenType type = {
        draw, hints, take, act, .click = click, .is_overlay = true, .is_list = true};
    Editor *editor = app_push(stage->app, &type, sizeof *editor);
    Arena *arena = app_arena(stage->app);
    const Scene *scene = stage->runs[0].scene;
    const Key *keys = scene->lesson->keys;
    *editor = (Editor){stage, keys, NEW(arena, Field, keys_count(keys)), keys_count(keys),
                       .complaint = text_new(arena)};

    /* It opens on the longest value, which is the one that people come to change. */
    for (size_t i = 0; i < editor->count; i++) {
        editor->fields[i] = field_new(arena, scene_value(scene, keys[i].name));
        if (keys[i].type != VALUE_CHOICE && keys[i].type != VALUE_PLACES &&
            editor->fields[i].text.length > editor->fields[editor->current].text.length)
            editor->current = i;
    }
}
