#include "ui/print/painters/sketch.h"

#include <math.h>

#define LINE_SPACING 1.4

uint32_t tone_colour(Tone tone, bool is_dark)
{
    /* Light and dark. Tints are pale enough to stay out of the way when printed in grey. */
    static const uint32_t plain[TONE_INK][2] = {
        [TONE_PAPER] = {0xffffff, 0x16181c},
        [TONE_SHADE] = {0xe2e2e2, 0x2e3238},
        [TONE_RULE] = {0xa8a8a8, 0x666b73},
        [TONE_ANSWER] = {0xb63a08, 0xffa070},
    };
    static const uint32_t by_role[ROLE_COUNT][2][2] = {
        [ROLE_PLAIN] = {{0x1c1c1c, 0xe8e8e8}, {0xececec, 0x30343a}},
        [ROLE_STRONG] = {{0x1c1c1c, 0xffffff}, {0xe0e0e0, 0x3a3f46}},
        [ROLE_QUIET] = {{0x5c5c5c, 0xa9adb4}, {0xf2f2f2, 0x24272c}},
        [ROLE_PRUNED] = {{0x8a8a8a, 0x80858d}, {0xf4f4f4, 0x1e2126}},
        [ROLE_FOCUS] = {{0xa14a00, 0xffd24d}, {0xffe9a8, 0x54420a}},
        [ROLE_SOURCE] = {{0x09657f, 0x6fd6f0}, {0xd6f0f7, 0x0f3b47}},
        [ROLE_PENDING] = {{0x6d35d0, 0xc3a5ff}, {0xece4fb, 0x362a55}},
        [ROLE_GOOD] = {{0x137333, 0x72dd8f}, {0xdcf5e1, 0x16401f}},
        [ROLE_BAD] = {{0xb8162a, 0xff8a8a}, {0xfde0e0, 0x521a1e}},
        [ROLE_FIRST] = {{0x1d4ed8, 0x8ab4ff}, {0xe2efff, 0x1b2f55}},
        [ROLE_SECOND] = {{0x9c1a81, 0xf59ae0}, {0xfbe6f5, 0x4a1c40}},
        [ROLE_ACCENT] = {{0x1d4ed8, 0x8ab4ff}, {0xe2efff, 0x1b2f55}},
    };
    if (tone < TONE_INK)
        return plain[tone][is_dark];
    return by_role[(tone - TONE_INK) % ROLE_COUNT][tone >= TONE_TINT][is_dark];
}

/* In units of the size of the text. */
static double rune_advance(Rune rune)
{
    if (rune >= 0x80)
        return rune_width(rune) == 0   ? 0
               : rune_width(rune) == 2 ? 1.05
               : rune < 0x530          ? 0.68
                                       : 0.85;
    if (strchr(" iljI.,:;'|/\\J", (int)rune))
        return 0.32;
    if (strchr("ftr()[]-!\"", (int)rune))
        return 0.4;
    if (strchr("mMW@%", (int)rune))
        return 0.97;
    if (strchr("w+=<>~^#&", (int)rune))
        return 0.84;
    return rune >= 'A' && rune <= 'Z' ? 0.72 : is_digit((char)rune) ? 0.64 : 0.61;
}

double measure_text(const char *text, double size, bool is_bold)
{
    double width = 0;
    while (*text)
        width += rune_advance(utf8_next(&text));
    return width * size * (is_bold ? 1.13 : 1);
}

static Bounds bounds_joined(Bounds a, Bounds b)
{
    return (Bounds){fmin(a.left, b.left), fmin(a.top, b.top), fmax(a.right, b.right),
                    fmax(a.bottom, b.bottom)};
}

static const Bounds nothing = {HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL};

Bounds element_bounds(const Element *element)
{
    if (element->kind == ELEMENT_TEXT) {
        static const double share_before[] = {[ALIGN_MIDDLE] = 0.5, [ALIGN_END] = 1};
        const Vector at = element->points[0];
        const double width = measure_text(element->text, element->size, element->is_bold);
        const double left = at.x - width * share_before[element->alignment];
        return (Bounds){left, at.y - 0.8 * element->size, left + width,
                        at.y + 0.22 * element->size};
    }
    Bounds bounds = nothing;
    for (size_t i = 0; i < element->count; i++)
        bounds = bounds_joined(
            bounds, bounds_around(element->points[i], (Vector){element->width, element->width}));
    return bounds;
}

Sketch sketch_new(SketchPurpose purpose, Arena *arena)
{
    return (Sketch){arena, purpose, .bounds = nothing, .content = text_new(arena)};
}

void sketch_keep_room(Sketch *sketch, Bounds room)
{
    sketch->bounds = bounds_joined(sketch->bounds, room);
}

static void add_moved(Sketch *sketch, Element element, Vector shift, double scale)
{
    Vector *points = NEW(sketch->arena, Vector, element.count);
    for (size_t i = 0; i < element.count; i++)
        points[i] =
            (Vector){element.points[i].x * scale + shift.x, element.points[i].y * scale + shift.y};
    element.points = points;
    element.width *= scale;
    element.radius *= scale;
    element.size *= scale;
    if (element.text)
        element.text = span_copy(sketch->arena, span_of(element.text));
    APPEND(sketch->arena, sketch->elements, sketch->count, element);
    sketch_keep_room(sketch, element_bounds(&element));
}

void sketch_add(Sketch *sketch, Element element)
{
    add_moved(sketch, element, (Vector){0, 0}, 1);
}

void sketch_place(Sketch *sketch, const Sketch *part, Vector corner, double scale)
{
    const Vector size = sketch_size(part);
    const Vector shift = {corner.x - part->bounds.left * scale,
                          corner.y - part->bounds.top * scale};
    for (size_t i = 0; i < part->count; i++)
        add_moved(sketch, part->elements[i], shift, scale);
    sketch_keep_room(
        sketch, (Bounds){corner.x, corner.y, corner.x + size.x * scale, corner.y + size.y * scale});
    text_add(&sketch->content, "%s", part->content.chars);
    sketch->is_abridged |= part->is_abridged;
}

void sketch_text(Sketch *sketch, Vector at, const char *text, Lettering style, Subject subject)
{
    at.y += 0.36 * style.size;
    if (text && text[0])
        sketch_add(sketch, (Element){ELEMENT_TEXT, &at, 1, .fill = style.tone, .text = text,
                                     .size = style.size, .is_bold = style.is_bold,
                                     .alignment = style.alignment, .subject = subject});
}

/* The words that fit; or as much of one long word as does, but at least a character. */
static Span first_line(const char *text, double width, Lettering style)
{
    const char *last_space = NULL;
    double used = 0;
    for (const char *at = text;;) {
        const char *start = at;
        if (*at == '\0' || *at == '\n')
            return span_between(text, at);
        last_space = *at == ' ' ? at : last_space;
        used += rune_advance(utf8_next(&at)) * style.size * (style.is_bold ? 1.13 : 1);
        if (used > width && start > text)
            return span_between(text, last_space ? last_space : start);
    }
}

double sketch_paragraph(Sketch *sketch, Vector at, double width, const char *text, Lettering style)
{
    const double spacing = style.size * LINE_SPACING;
    while (*text) {
        const Span line = first_line(text, width, style);
        sketch_text(sketch, (Vector){at.x, at.y + spacing / 2}, span_copy(sketch->arena, line),
                    style, NO_SUBJECT);
        at.y += spacing;
        text += line.length;
        text += *text == ' ' || *text == '\n';
    }
    return at.y;
}
