#include "ui/canvas/canvas.h"

#include "ui/canvas/ascii.h"

Canvas *canvas_new(Arena *arena, Size size, bool is_ascii)
{
    const size_t count = (size_t)size.width * (size_t)size.height;
    Canvas *canvas = NEW(arena, Canvas, 1);
    *canvas = (Canvas){size.width, size.height, NEW(arena, Cell, count), .scratch = arena,
                       .is_ascii = is_ascii};
    for (size_t i = 0; i < count; i++)
        canvas->cells[i].rune = ' ';
    return canvas;
}

Area canvas_area(Canvas *canvas)
{
    return (Area){canvas, canvas->width, canvas->height,
                  .clip = {0, 0, canvas->width, canvas->height}};
}

Area area_part(Area area, int x, int y, int width, int height)
{
    Area part = {area.canvas, max_int(0, width), max_int(0, height),
                 .origin = {area.origin.x + x, area.origin.y + y}};
    const int right = min_int(area.clip.x + area.clip.width, part.origin.x + part.width);
    const int bottom = min_int(area.clip.y + area.clip.height, part.origin.y + part.height);
    part.clip.x = max_int(area.clip.x, part.origin.x);
    part.clip.y = max_int(area.clip.y, part.origin.y);
    part.clip.width = max_int(0, right - part.clip.x);
    part.clip.height = max_int(0, bottom - part.clip.y);
    return part;
}

Area area_inset(Area area, int columns, int rows)
{
    return area_part(area, columns, rows, area.width - 2 * columns, area.height - 2 * rows);
}

Area area_centred(Area area, Size size)
{
    const int width = min_int(size.width, area.width);
    const int height = min_int(size.height, area.height);
    return area_part(area, (area.width - width) / 2, (area.height - height) / 2, width, height);
}

Area cut_top(Area *rest, int rows)
{
    const Area strip = area_part(*rest, 0, 0, rest->width, min_int(rows, rest->height));
    *rest = area_part(*rest, 0, strip.height, rest->width, rest->height - strip.height);
    return strip;
}

Area cut_bottom(Area *rest, int rows)
{
    Area strip = *rest;
    *rest = cut_top(&strip, strip.height - rows);
    return strip;
}

Area cut_left(Area *rest, int columns)
{
    const Area strip = area_part(*rest, 0, 0, min_int(columns, rest->width), rest->height);
    *rest = area_part(*rest, strip.width, 0, rest->width - strip.width, rest->height);
    return strip;
}

Area cut_right(Area *rest, int columns)
{
    Area strip = *rest;
    *rest = cut_left(&strip, strip.width - columns);
    return strip;
}

bool area_is_blank(Area area, int x, int y, int width)
{
    for (int i = 0; i < width; i++) {
        const Cell *cell = area_cell(area, x + i, y);
        if (!cell || cell->rune != ' ' || cell->ink.is_solid)
            return false;
    }
    return true;
}

static inline void put_rune(Canvas *canvas, Point at, Rune rune, Ink with)
{
    Cell *cell = canvas_cell(canvas, at.x, at.y);

    /* Half of a wide character cannot stay behind. */
    if (cell->rune == 0 && at.x > 0)
        cell[-1].rune = ' ';
    if (at.x + 1 < canvas->width && cell[1].rune == 0)
        cell[1].rune = ' ';

    if (with.subject == NO_SUBJECT && cell->ground != GROUND_NONE)
        with.subject = cell->ink.subject;
    *cell = (Cell){with, canvas->is_ascii ? ascii_rune(rune) : rune, .ground = cell->ground};
    if (with.role == ROLE_FOCUS && with.is_solid)
        canvas->cursor = at;
}

void draw_rune(Area area, int x, int y, Rune rune, Ink with)
{
    if (area_cell(area, x, y))
        put_rune(area.canvas, (Point){area.origin.x + x, area.origin.y + y}, rune, with);
}

void draw_run(Area area, int x, int y, int length, Rune rune, Ink with)
{
    const Rect seen = area_visible(area);
    if (y < seen.y || y >= seen.y + seen.height)
        return;
    for (int at = max_int(x, seen.x); at < min_int(x + length, seen.x + seen.width); at++)
        put_rune(area.canvas, (Point){area.origin.x + at, area.origin.y + y}, rune, with);
}

void area_fill(Area area, Rune rune, Ink with)
{
    const Rect seen = area_visible(area);
    for (int y = seen.y; y < seen.y + seen.height; y++)
        draw_run(area, 0, y, area.width, rune, with);
}

void area_set_ground(Area area, Ground ground, Subject subject)
{
    for (int y = area.clip.y; y < area.clip.y + area.clip.height; y++)
        for (int x = area.clip.x; x < area.clip.x + area.clip.width; x++)
            canvas_cell(area.canvas, x, y)->ground = ground;
    area_fill(area, ' ', about(ink(ROLE_PLAIN), subject));
}

void area_clear(Area area)
{
    const Proofreader *proofreader = area.canvas->proofreader;
    if (proofreader)
        proofreader->see_clearing(proofreader->context, area);
    area_set_ground(area, GROUND_NONE, NO_SUBJECT);
}

void area_set_button(Area area, int left, int end, int y, Rune button)
{
    for (int x = left; x < end; x++) {
        Cell *cell = area_cell(area, x, y);
        if (cell)
            cell->button = button;
    }
}
