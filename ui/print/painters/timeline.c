/* Tracks over a common axis. */
#include "ui/print/painters/painters.h"

#include <math.h>

#include "ui/print/painters/brushes.h"

enum { LEAST_LENGTH = 420, MOST_LENGTH = 720, UNIT = 26, TRACK_HEIGHT = 38, MARK_HEIGHT = 20 };

typedef struct {
    Sketch *sketch;
    const Timeline *timeline;
    double length;
} Painter;

static double x_of(const Painter *painter, int64_t time)
{
    const Timeline *timeline = painter->timeline;
    time = max_int64(timeline->from, min_int64(time, timeline->to));
    return painter->length * (double)(time - timeline->from) /
           fmax(1, (double)(timeline->to - timeline->from));
}

/* Wide enough for the numbers. */
static int64_t tick_stride(const Painter *painter)
{
    const Timeline *timeline = painter->timeline;
    const double room =
        12 + fmax(measure_text(label_number(timeline->from).text, SMALL_TEXT, false),
                  measure_text(label_number(timeline->to).text, SMALL_TEXT, false));
    return round_stride(room / painter->length * (double)(timeline->to - timeline->from));
}

static void paint_axis(const Painter *painter)
{
    Sketch *sketch = painter->sketch;
    const Timeline *timeline = painter->timeline;
    const double y = timeline->track_count * TRACK_HEIGHT + 2;
    const int64_t stride = tick_stride(painter);
    int64_t tick = timeline->from / stride * stride;
    for (tick += tick < timeline->from ? stride : 0; tick <= timeline->to; tick += stride) {
        const double x = x_of(painter, tick);
        brush_rule(sketch, (Vector){x, 0}, (Vector){x, y}, TONE_SHADE, 1);
        brush_rule(sketch, (Vector){x, y}, (Vector){x, y + 5}, TONE_INK, 1);
        brush_text(sketch, (Vector){x, y + 16}, label_number(tick).text, ink(ROLE_QUIET),
                   SMALL_TEXT, ALIGN_MIDDLE);
    }
    brush_rule(sketch, (Vector){0, y}, (Vector){painter->length, y}, TONE_INK, 1.2);
    brush_text(sketch, (Vector){painter->length / 2, y + 35}, timeline->unit, ink(ROLE_QUIET),
               SMALL_TEXT, ALIGN_MIDDLE);
}

/* A text that is too long for its span is left to the content. */
static void paint_span(const Painter *painter, const TimeSpan *span)
{
    Sketch *sketch = painter->sketch;
    const double left = x_of(painter, span->from);
    const double right = fmax(left + 2, x_of(painter, span->to));
    const Vector middle = {(left + right) / 2, (span->track + 0.5) * TRACK_HEIGHT};
    const bool fits =
        span->text && room_for_text(span->text, ink(ROLE_PLAIN), 0, SMALL_TEXT) + 2 <= right - left;
    const Role role = shown_ink(sketch, span->ink).role;
    if (span->is_thin) {
        const Pen with = {span->ink.is_solid ? STROKE_HEAVY : STROKE_DASHED, span->ink};
        brush_line(sketch,
                   (Vector[]){{left, middle.y + 2}, {left, middle.y + 9}, {right, middle.y + 9}}, 3,
                   with);
    } else {
        brush_form(sketch, FORM_BOX, (Bounds){left, middle.y - 14, right, middle.y + 14}, span->ink,
                   role == ROLE_PLAIN ? ROLE_STRONG : role);
    }
    if (fits)
        brush_text(sketch, (Vector){middle.x, middle.y - (span->is_thin ? 5 : 0)}, span->text,
                   span->ink, SMALL_TEXT, ALIGN_MIDDLE);
    say_item(
        sketch,
        label("%s %" PRId64 "–%" PRId64, span->text ? span->text : "", span->from, span->to).text,
        span->ink);
    text_add(&sketch->content, ";");
}

/* Each name stands in the lowest line in which it has room. */
static void paint_marks(const Painter *painter)
{
    const Timeline *timeline = painter->timeline;
    Bounds *names = NEW(painter->sketch->arena, Bounds, timeline->mark_count);
    for (size_t i = 0; i < timeline->mark_count; i++) {
        const TimeMark *mark = &timeline->marks[i];
        const Vector size = {tag_size(mark->text, mark->pen.ink, SMALL_TEXT).x, MARK_HEIGHT - 1};
        Vector at = {x_of(painter, mark->at), -MARK_HEIGHT / 2.0 - 2};
        if (is_withheld(painter->sketch, mark->pen.ink) || mark->at < timeline->from ||
            mark->at > timeline->to)
            continue;
        for (size_t other = 0; other < i; other++)
            if (bounds_meet(names[other], bounds_around(at, size))) {
                at.y -= MARK_HEIGHT;
                other = SIZE_MAX;
            }
        names[i] = bounds_around(at, size);
        brush_line(painter->sketch,
                   (Vector[]){{at.x, -2}, {at.x, timeline->track_count * TRACK_HEIGHT + 2}}, 2,
                   mark->pen);
        brush_text(painter->sketch, at, mark->text, mark->pen.ink, SMALL_TEXT, ALIGN_MIDDLE);
        text_add(&painter->sketch->content, "%s: %" PRId64 "\n", mark->text, mark->at);
    }
}

void paint_timeline(Sketch *sketch, const Timeline *timeline)
{
    const double natural = UNIT * (double)(timeline->to - timeline->from);
    const Painter painter = {sketch, timeline, fmin(MOST_LENGTH, fmax(LEAST_LENGTH, natural))};
    sketch_keep_room(sketch, (Bounds){0, -MARK_HEIGHT - 2, painter.length, 0});
    paint_axis(&painter);
    paint_marks(&painter);
    for (int track = 0; track < timeline->track_count; track++) {
        brush_text(sketch, (Vector){-12, (track + 0.5) * TRACK_HEIGHT}, timeline->tracks[track],
                   ink(ROLE_QUIET), SMALL_TEXT, ALIGN_END);
        text_add(&sketch->content, "%s:", timeline->tracks[track]);
        for (size_t i = 0; i < timeline->span_count; i++) {
            const TimeSpan *span = &timeline->spans[i];
            if (span->track == track && span->to >= timeline->from && span->from <= timeline->to &&
                !is_withheld(sketch, span->ink))
                paint_span(&painter, span);
        }
        text_add(&sketch->content, "\n");
    }
}
