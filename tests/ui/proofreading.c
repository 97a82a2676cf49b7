#include "tests/ui/proofreading.h"

#include <string.h>
#include <utf8proc.h>

typedef struct {
    Area area;
    Point at;
    const char *text;
    Role role;
    bool is_shortened;
} Writing;

typedef struct {
    Writing *items;
    size_t count;
    Arena *arena;
} Writings;

void fault_add(Faults *faults, const char *kind, const char *text, const char *place)
{
    char *key = format("%s%s", kind, text);
    for (char *at = key; *at; at++)
        *at = (char)(is_digit(*at) ? '0' : *at);
    const size_t known = faults->seen.count;
    if (names_add(&faults->seen, &test_arena, span_of(key)) == known)
        text_add(&faults->report, "\n%s: %s  [%s]", kind, text, place);
}

static bool is_alphabetic(Rune rune)
{
    return utf8proc_islower((int32_t)rune) || utf8proc_isupper((int32_t)rune);
}

/* Numbers and short names are the pictures' own business. */
static bool has_word(const char *text)
{
    for (int letters = 0; *text;)
        if ((letters = is_alphabetic(utf8_next(&text)) ? letters + 1 : 0) == 3)
            return true;
    return false;
}

static void see_text(void *context, Area area, Point at, Span text, Role role, bool is_shortened)
{
    Writings *writings = context;
    const Writing writing = {area, at, span_copy(writings->arena, text), role, is_shortened};
    if (area.clip.width > 0 && area.clip.height > 0 && has_word(writing.text))
        APPEND(writings->arena, writings->items, writings->count, writing);
}

/* A box that is cleared, such as a dialog, may lie over anything. */
static void see_clearing(void *context, Area area)
{
    Writings *writings = context;
    size_t kept = 0;
    for (size_t i = 0; i < writings->count; i++) {
        const Writing *writing = &writings->items[i];
        const int y = writing->area.origin.y + writing->at.y - area.clip.y;
        const int x = writing->area.origin.x + writing->at.x - area.clip.x;
        if (y < 0 || y >= area.clip.height || x >= area.clip.width ||
            x + text_columns(writing->text) <= 0)
            writings->items[kept++] = *writing;
    }
    writings->count = kept;
}

/* What leaves a picture at an edge that the user can pan beyond is not lost. */
static bool can_be_panned_to(const Canvas *canvas, const Writing *writing)
{
    const int y = writing->area.origin.y + writing->at.y - canvas->picture.y;
    return canvas->pan[AXIS_X].least < canvas->pan[AXIS_X].most && y >= 0 &&
           y < canvas->picture.height;
}

static const char *fault_of(const Canvas *canvas, const Writing *writing)
{
    int shown = 0;
    int clipped = 0;
    int covered = 0;
    int x = writing->at.x;
    for (const char *at = writing->text; *at;) {
        const Rune rune = utf8_next(&at);
        const Cell *cell = area_cell(writing->area, x, writing->at.y);
        x += rune_width(rune);
        if (rune == ' ' || rune_is_control(rune) || rune_width(rune) == 0)
            continue;
        shown += cell && cell->rune == rune && cell->ink.role == writing->role;
        clipped += !cell;
        covered += cell && cell->rune != rune;
    }
    if (writing->is_shortened || (shown > 0 && clipped > 0 && !can_be_panned_to(canvas, writing)))
        return "cut";
    return shown > 1 && covered > 0 && !can_be_panned_to(canvas, writing) ? "overlapped" : NULL;
}

const char *proofread(Screenplay *play, const char *place, Faults *faults, Arena *scratch)
{
    Writings writings = {.arena = scratch};
    Canvas *canvas = canvas_new(scratch, play->size, false);
    canvas->proofreader = &(Proofreader){see_text, see_clearing, &writings};
    app_draw(&play->app, canvas);
    Text all = text_new(scratch);
    for (size_t i = 0; i < writings.count; i++) {
        const char *fault = fault_of(canvas, &writings.items[i]);
        if (fault)
            fault_add(faults, fault, writings.items[i].text, place);
        text_add(&all, "%s\n", writings.items[i].text);
    }
    return all.chars;
}
