#include "ui/canvas/writing.h"

#include <string.h>

#include "ui/canvas/ascii.h"

static Rune next_shown(Area area, const char *start, const char **text)
{
    if (**text >= ' ' && **text <= '~') /* nearly all, and quick to tell */
        return (Rune)(*(*text)++);
    const Rune rune = area.canvas->is_ascii ? ascii_next(start, text) : utf8_next(text);
    if (rune == '\t' || rune == '\n')
        return ' ';
    return rune_is_control(rune) ? RUNE_INVALID : rune;
}

static int shown_width(Area area, Rune rune)
{
    if (rune >= ' ' && rune <= '~')
        return 1;
    if (!area.canvas->is_ascii)
        return rune_width(rune);
    return ascii_word(rune) ? (int)strlen(ascii_word(rune)) : 1;
}

static void add_mark(Area area, int x, int y, Rune mark)
{
    Cell *base = area_cell(area, x - 1, y);
    if (base && base->rune == 0)
        base = area_cell(area, x - 2, y);
    for (size_t i = 0; base && i < CELL_MARKS; i++) {
        if (base->marks[i] == 0) {
            base->marks[i] = mark;
            return;
        }
    }
}

static void tell_proofreader(Area area, Point at, Span text, Role role, bool is_shortened)
{
    const Proofreader *proofreader = area.canvas->proofreader;
    if (proofreader)
        proofreader->see_text(proofreader->context, area, at, text, role, is_shortened);
}

static int draw_span(Area area, int x, int y, Span span, Ink with)
{
    tell_proofreader(area, (Point){x, y}, span, with.role, false);
    for (const char *at = span.start; at < span.start + span.length;) {
        const Rune rune = next_shown(area, span.start, &at);
        const int width = shown_width(area, rune);
        if (area.canvas->is_ascii && ascii_word(rune)) {
            draw_span(area, x, y, span_of(ascii_word(rune)), with);
        } else if (width == 0) {
            add_mark(area, x, y, rune);
        } else if (width == 1) {
            draw_rune(area, x, y, rune, with);
        } else if (area_cell(area, x, y) && area_cell(area, x + 1, y)) {
            draw_rune(area, x, y, rune, with);
            draw_rune(area, x + 1, y, 0, with);
        }
        x += width;
    }
    return x;
}

/* The longest start of the text that fits, stopping at a line end if `stop` is one. */
static Span fitting_start(Area area, const char *text, int columns, char stop)
{
    const char *end = text;
    for (const char *next = end; *end && *end != stop; end = next) {
        columns -= shown_width(area, next_shown(area, text, &next));
        if (columns < 0)
            break;
    }
    return span_between(text, end);
}

int text_width(Area area, const char *text)
{
    int width = 0;
    for (const char *at = text; *at;)
        width += shown_width(area, next_shown(area, text, &at));
    return width;
}

int draw_text(Area area, int x, int y, const char *text, Ink with)
{
    return draw_span(area, x, y, span_of(text), with);
}

void draw_centred(Area area, int middle, int y, const char *text, Ink with)
{
    draw_text(area, middle - text_width(area, text) / 2, y, text, with);
}

void draw_right(Area area, int end, int y, const char *text, Ink with)
{
    draw_text(area, end - text_width(area, text), y, text, with);
}

Label text_shortened(Area area, const char *text, int width)
{
    if (text[fitting_start(area, text, width, '\0').length] == '\0')
        return label("%s", text);
    tell_proofreader(area, (Point){0}, span_of(text), ROLE_PLAIN, true);
    const Span start = fitting_start(area, text, width - text_width(area, "…"), '\0');
    return label("%.*s…", (int)start.length, start.start);
}

int draw_fitted(Area area, int x, int y, const char *text, Ink with)
{
    const int room = area.width - x;
    if (text[fitting_start(area, text, room, '\0').length] == '\0')
        return draw_text(area, x, y, text, with);
    tell_proofreader(area, (Point){x, y}, span_of(text), with.role, true);
    const Span start = fitting_start(area, text, room - text_width(area, "…"), '\0');
    return draw_text(area, draw_span(area, x, y, start, with), y, "…", with);
}

const Rune *tag_marks(Role role)
{
    return role == ROLE_FOCUS ? U"[]" : role == ROLE_SOURCE ? U"()" : U"  ";
}

void draw_tag(Area area, int middle, int y, const char *text, Ink with)
{
    const int x = middle - text_width(area, text) / 2;
    if (with.is_solid) {
        const Rune *sides = tag_marks(with.role);
        draw_rune(area, x - 1, y, sides[0], with);
        draw_rune(area, x + text_width(area, text), y, sides[1], with);
    }
    draw_text(area, x, y, text, with);
}

Span take_line(Area area, const char **text)
{
    Span line = fitting_start(area, *text, area.width, '\n');
    const char *end = line.start + line.length;
    if (*end && *end != '\n') {
        const char *space = end;
        while (space > line.start && *space != ' ')
            space--;
        if (space > line.start)
            end = space;
        else if (end == line.start)
            utf8_next(&end);
        line = span_between(line.start, end);
    }
    *text = end + (*end == ' ' || *end == '\n');
    return line;
}

int draw_paragraph(Area area, const char *text, Ink with)
{
    int y = 0;
    for (const char *rest = text; *rest; y++)
        draw_span(area, 0, y, take_line(area, &rest), with);
    if (y > area.height)
        tell_proofreader(area, (Point){0}, span_of(text), with.role, true);
    return y;
}

int paragraph_height(Area area, const char *text)
{
    return draw_paragraph(area_part(area, 0, 0, area.width, 0), text, ink(ROLE_PLAIN));
}
