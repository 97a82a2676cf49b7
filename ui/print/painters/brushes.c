#include "ui/print/painters/brushes.h"

#include <math.h>

#include "base/language.h"

#define THIN 1.3
#define MEDIUM 1.9
#define THICK 3.2

enum { LEAST_ANSWER_COLUMNS = 3, ARROW_LENGTH = 11, DOUBLE_GAP = 3 };

static bool tells_the_outcome(Role role)
{
    return role == ROLE_FOCUS || role == ROLE_SOURCE || role == ROLE_GOOD || role == ROLE_BAD ||
           role == ROLE_PRUNED;
}

bool is_withheld(const Sketch *sketch, Ink with)
{
    return with.is_answer && sketch->purpose == SKETCH_SHEET;
}

Ink shown_ink(const Sketch *sketch, Ink with)
{
    if (sketch->purpose != SKETCH_SHEET)
        return with;
    if (with.is_answer || tells_the_outcome(with.role))
        return (Ink){ROLE_PLAIN, .is_answer = with.is_answer};
    return about(with, NO_SUBJECT);
}

Pen shown_pen(const Sketch *sketch, Pen with)
{
    const bool is_plain =
        sketch->purpose == SKETCH_SHEET && (with.ink.is_answer || tells_the_outcome(with.ink.role));
    return (Pen){is_plain ? STROKE_LIGHT : with.stroke, shown_ink(sketch, with.ink)};
}

static Tone ink_tone(Role role)
{
    return (Tone)(TONE_INK + role);
}

static Tone tint_tone(Role role)
{
    return (Tone)(TONE_TINT + role);
}

Lettering lettering_for(const Sketch *sketch, Ink with, double size)
{
    with = shown_ink(sketch, with);
    const bool is_marked = with.is_solid || with.role == ROLE_FOCUS || with.role == ROLE_GOOD;
    return (Lettering){size, with.is_answer ? TONE_ANSWER : ink_tone(with.role),
                       .is_bold = is_marked || with.is_answer || with.role == ROLE_STRONG};
}

/* A hyphen before a number is a minus, unless it joins two things, as in 3-5. */
static Label typeset(const char *text)
{
    Label set = {""};
    size_t length = 0;
    for (const char *at = text; *at && length + UTF8_MAX < sizeof set.text; at++) {
        const bool has_number = is_digit(at[1]) || strncmp(at + 1, "∞", strlen("∞")) == 0;
        const bool follows_sign =
            at - text >= 3 && (strncmp(at - 3, "≤", 3) == 0 || strncmp(at - 3, "≥", 3) == 0);
        if (*at == '-' && has_number && (at == text || follows_sign || strchr(" (=:[", at[-1])))
            length += utf8_encode(U'−', set.text + length);
        else
            set.text[length++] = *at;
    }
    set.text[utf8_prefix(set.text, sizeof set.text - 2 * UTF8_MAX)] = '\0';
    return set;
}

double room_for_text(const char *text, Ink with, int columns, double size)
{
    if (with.is_answer)
        columns = max_int(columns, LEAST_ANSWER_COLUMNS);
    return fmax(columns * measure_text("0", size, true),
                measure_text(typeset(text).text, size, true));
}

void brush_text(Sketch *sketch, Vector at, const char *text, Ink with, double size,
                Alignment alignment)
{
    Lettering style = lettering_for(sketch, with, size);
    style.alignment = alignment;
    if (text && !is_withheld(sketch, with))
        sketch_text(sketch, at, typeset(text).text, style, shown_ink(sketch, with).subject);
}

static void add_outline(Sketch *sketch, NodeForm form, Bounds box, Element style)
{
    const double middle = (box.left + box.right) / 2;
    const double base = form == FORM_UP ? box.bottom : box.top;
    Vector corners[] = {{box.left, box.top}, {box.right, box.bottom}};
    Vector triangle[] = {
        {box.left, base}, {box.right, base}, {middle, form == FORM_UP ? box.top : box.bottom}};
    const bool is_triangle = form == FORM_UP || form == FORM_DOWN;
    style.kind = is_triangle ? ELEMENT_POLYGON : ELEMENT_BOX;
    style.points = is_triangle ? triangle : corners;
    style.count = is_triangle ? COUNT_OF(triangle) : COUNT_OF(corners);
    style.radius = form == FORM_CIRCLE ? fmin(box.right - box.left, box.bottom - box.top) / 2 : 4;
    sketch_add(sketch, style);
}

static Bounds shrunk(NodeForm form, Bounds box, double gap)
{
    const bool is_triangle = form == FORM_UP || form == FORM_DOWN;
    const double across = is_triangle ? 1.8 * gap : gap;
    return (Bounds){box.left + across, box.top + (form == FORM_UP ? 2 * gap : gap),
                    box.right - across, box.bottom - (form == FORM_DOWN ? 2 * gap : gap)};
}

void brush_form(Sketch *sketch, NodeForm form, Bounds box, Ink with, Role side)
{
    with = shown_ink(sketch, with);
    const bool is_pruned = with.role == ROLE_PRUNED;
    const bool is_double = with.is_solid && with.role == ROLE_SOURCE;
    Element style = {
        .stroke = ink_tone(with.is_solid || is_pruned ? with.role : ROLE_PLAIN),
        .fill = with.is_solid                      ? tint_tone(with.role)
                : side != ROLE_PLAIN && !is_pruned ? tint_tone(side)
                                                   : TONE_PAPER,
        .width = !with.is_solid || is_double ? THIN
                 : with.role == ROLE_FOCUS   ? THICK
                                             : MEDIUM,
        .is_dashed = is_pruned,
        .subject = with.subject,
    };
    sketch_keep_room(sketch, shrunk(FORM_BOX, box, -THICK / 2));
    if (form == FORM_BARE && !with.is_solid)
        style.stroke = with.is_answer ? TONE_RULE : TONE_NONE;
    add_outline(sketch, form, box, style);
    style.fill = TONE_NONE;
    if (is_double)
        add_outline(sketch, form, shrunk(form, box, DOUBLE_GAP), style);
}

void brush_highlight(Sketch *sketch, Bounds box, Ink with)
{
    const Ink shown = shown_ink(sketch, with);
    if (shown.is_solid || shown.is_answer)
        brush_form(sketch, FORM_BARE, box, with, ROLE_PLAIN);
}

Vector tag_size(const char *text, Ink with, double size)
{
    return (Vector){room_for_text(text, with, 0, size) + 9, size + 7};
}

void brush_tag(Sketch *sketch, Vector middle, const char *text, Ink with, double size)
{
    Vector room = tag_size(text, with, size);
    if (!text[0] && !with.is_answer)
        return;
    if (!with.is_solid && !with.is_answer)
        room = (Vector){room.x - 5, room.y - 4};
    brush_form(sketch, FORM_BARE, bounds_around(middle, room), with, ROLE_PLAIN);
    brush_text(sketch, middle, text, with, size, ALIGN_MIDDLE);
}

static Tone pen_tone(Pen with)
{
    return with.ink.is_answer ? TONE_ANSWER : ink_tone(with.ink.role);
}

static Pen plain_if_withheld(const Sketch *sketch, Pen with)
{
    with = shown_pen(sketch, with);
    with.ink.is_answer &= sketch->purpose != SKETCH_SHEET;
    return with;
}

void brush_line(Sketch *sketch, Vector *points, size_t count, Pen with)
{
    with = plain_if_withheld(sketch, with);
    sketch_add(sketch,
               (Element){ELEMENT_LINE, points, count, .stroke = pen_tone(with),
                         .width = with.stroke == STROKE_HEAVY ? THICK : THIN,
                         .is_dashed = with.stroke == STROKE_DASHED, .subject = with.ink.subject});
}

static double distance(Vector a, Vector b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

void brush_arrow(Sketch *sketch, Vector *points, size_t count, Pen with)
{
    const Vector tip = points[count - 1];
    while (count > 2 && distance(points[count - 2], tip) < ARROW_LENGTH)
        count--;
    const Vector before = points[count - 2];
    const Vector base = vector_between(tip, before, ARROW_LENGTH / fmax(1, distance(before, tip)));
    const Pen shown = plain_if_withheld(sketch, with);
    const double spread = shown.stroke == STROKE_HEAVY ? 0.52 : 0.38;
    const Vector side = {(tip.y - base.y) * spread, (base.x - tip.x) * spread};
    Vector head[] = {tip, {base.x + side.x, base.y + side.y}, {base.x - side.x, base.y - side.y}};
    points[count - 1] = base;
    brush_line(sketch, points, count, with);
    sketch_add(sketch, (Element){ELEMENT_POLYGON, head, COUNT_OF(head), .fill = pen_tone(shown),
                                 .subject = shown.ink.subject});
}

void brush_rule(Sketch *sketch, Vector from, Vector to, Tone tone, double width)
{
    sketch_add(sketch,
               (Element){ELEMENT_LINE, (Vector[]){from, to}, 2, .stroke = tone, .width = width});
}

void brush_ellipsis(Sketch *sketch, Vector middle, Vector heading)
{
    for (int i = -1; i <= 1; i++) {
        const Vector at = {middle.x + 6 * i * heading.x, middle.y + 6 * i * heading.y};
        add_outline(sketch, FORM_CIRCLE, bounds_around(at, (Vector){3, 3}),
                    (Element){.fill = ink_tone(ROLE_QUIET)});
    }
    sketch->is_abridged = true;
}

void say_item(Sketch *sketch, const char *text, Ink with)
{
    with = shown_ink(sketch, with);
    const char *remark = NULL;
    if (with.role == ROLE_FOCUS)
        remark = _("(this step)");
    else if (with.role == ROLE_SOURCE)
        remark = _("(the reason)");
    else if (with.role == ROLE_PRUNED)
        remark = _("(ruled out)");
    text_say(&sketch->content, "%s", is_withheld(sketch, with) ? "____" : text);
    if (remark)
        text_say(&sketch->content, "%s", remark);
}

/* It moves half a window at a time, so that most steps move nothing. */
int64_t window_start(int64_t count, int64_t most, int64_t focus)
{
    const int64_t stride = max_int64(1, most / 2);
    const int64_t first = (focus - most / 4) / stride * stride;
    return max_int64(0, min_int64(first, count - most));
}
