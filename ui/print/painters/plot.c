/* Lines over two axes. Each has a mark or a stroke of its own, for paper without colour. */
#include "ui/print/painters/painters.h"

#include <math.h>

#include "ui/print/painters/brushes.h"

enum { WIDTH = 480, HEIGHT = 280, INSET = 12, ENTRY_HEIGHT = 24, MOST_MARKS = 25 };
enum { MOST_NAME_WIDTH = 260 };

typedef struct {
    Sketch *sketch;
    const Plot *plot;
    Ruler across, up;
} Painter;

static double x_of(const Painter *painter, double place)
{
    return INSET + (WIDTH - 2 * INSET) * ruler_share(&painter->across, place);
}

static double y_of(const Painter *painter, double value)
{
    return HEIGHT - (HEIGHT - INSET) * ruler_share(&painter->up, value);
}

static Tone tone_of(const Painter *painter, size_t line)
{
    return (Tone)(TONE_INK + plot_role(painter->plot, line));
}

/* A disc, a square and a triangle; then the same again, hollow. */
static void paint_mark(const Painter *painter, size_t line, Vector at)
{
    const Tone tone = tone_of(painter, line);
    Vector box[] = {{at.x - 3.5, at.y - 3.5}, {at.x + 3.5, at.y + 3.5}};
    Vector triangle[] = {{at.x, at.y - 4.5}, {at.x + 4.5, at.y + 3.5}, {at.x - 4.5, at.y + 3.5}};
    Element mark = line % 3 == 2 ? (Element){ELEMENT_POLYGON, triangle, .count = 3}
                                 : (Element){ELEMENT_BOX, box, 2, .radius = line % 3 ? 0 : 3.5};
    mark.stroke = tone;
    mark.fill = line < 3 ? tone : TONE_PAPER;
    mark.width = 1.5;
    if (!painter->plot->lines[line].is_formula)
        sketch_add(painter->sketch, mark);
}

/* A run often meets a formula exactly, so the first of those is a band that shows behind it. */
static void paint_stroke(const Painter *painter, size_t line, Vector *points, size_t count)
{
    const PlotLine *lines = painter->plot->lines;
    const bool is_band = lines[line].is_formula && !lines[line - 1].is_formula;
    if (count > 1)
        sketch_add(painter->sketch,
                   (Element){ELEMENT_LINE, points, count,
                             .stroke = is_band ? TONE_RULE : tone_of(painter, line),
                             .width = is_band                  ? 7
                                      : lines[line].is_formula ? 4
                                                               : 1.8,
                             .is_dashed = lines[line].is_formula && !is_band});
}

static void paint_line(const Painter *painter, size_t line)
{
    const Plot *plot = painter->plot;
    const double *values = plot->lines[line].values;
    const size_t stride = (plot->count + MOST_MARKS - 1) / MOST_MARKS;
    Vector *points = NEW(painter->sketch->arena, Vector, plot->count);
    for (size_t first = 0, count; first < plot->count; first += count + 1) {
        for (count = 0; first + count < plot->count && !isnan(values[first + count]); count++)
            points[count] = (Vector){x_of(painter, (double)plot->places[first + count]),
                                     y_of(painter, values[first + count])};
        paint_stroke(painter, line, points, count);
        for (size_t i = 0; i < count; i++)
            if (i % stride == 0 || i == count - 1)
                paint_mark(painter, line, points[i]);
    }
}

static void paint_axes(const Painter *painter)
{
    Sketch *sketch = painter->sketch;
    const Plot *plot = painter->plot;
    for (int i = 0; i < painter->up.tick_count; i++) {
        const double y = y_of(painter, painter->up.ticks[i]);
        brush_rule(sketch, (Vector){0, y}, (Vector){WIDTH, y}, TONE_SHADE, 1);
        brush_text(sketch, (Vector){-8, y}, plot_number(painter->up.ticks[i]).text, ink(ROLE_QUIET),
                   SMALL_TEXT, ALIGN_END);
    }
    for (int i = 0; i < painter->across.tick_count; i++) {
        const double x = x_of(painter, painter->across.ticks[i]);
        brush_rule(sketch, (Vector){x, HEIGHT}, (Vector){x, HEIGHT + 5}, TONE_INK, 1);
        brush_text(sketch, (Vector){x, HEIGHT + 17}, plot_number(painter->across.ticks[i]).text,
                   ink(ROLE_QUIET), SMALL_TEXT, ALIGN_MIDDLE);
    }
    brush_rule(sketch, (Vector){0, 0}, (Vector){0, HEIGHT}, TONE_INK, 1.2);
    brush_rule(sketch, (Vector){0, HEIGHT}, (Vector){WIDTH, HEIGHT}, TONE_INK, 1.2);
    brush_text(sketch, (Vector){WIDTH / 2.0, HEIGHT + 38}, plot->across, ink(ROLE_PLAIN),
               NORMAL_TEXT, ALIGN_MIDDLE);
    brush_text(sketch, (Vector){0, -16}, plot_heading(plot).text, ink(ROLE_PLAIN), NORMAL_TEXT,
               ALIGN_START);
    for (size_t i = 0; i < plot->count; i++)
        if (plot->gaps[i])
            paint_sign(sketch, SIGN_CROSS, (Vector){x_of(painter, (double)plot->places[i]), HEIGHT},
                       16, ink(ROLE_BAD));
}

static void paint_legend(const Painter *painter)
{
    double y = INSET;
    for (size_t line = 0; line < painter->plot->line_count; line++) {
        paint_stroke(painter, line, (Vector[]){{WIDTH + 18, y}, {WIDTH + 50, y}}, 2);
        paint_mark(painter, line, (Vector){WIDTH + 34, y});
        const double end =
            sketch_paragraph(painter->sketch, (Vector){WIDTH + 58, y - 9}, MOST_NAME_WIDTH,
                             label("%s", painter->plot->lines[line].name).text,
                             (Lettering){SMALL_TEXT, TONE_INK, .alignment = ALIGN_START});
        y = fmax(y + ENTRY_HEIGHT, end + 14);
    }
}

static void describe(Text *words, const Plot *plot)
{
    text_add(words, "%s\n", plot_heading(plot).text);
    for (size_t i = 0; i < plot->count; i++) {
        text_add(words, "%s=%" PRId64, plot->across, plot->places[i]);
        for (size_t line = 0; line < plot->line_count; line++)
            if (!isnan(plot->lines[line].values[i]))
                text_add(words, "; %s: %s", plot->lines[line].name,
                         plot_number(plot->lines[line].values[i]).text);
        text_add(words, "\n");
    }
}

void paint_plot(Sketch *sketch, const Plot *plot)
{
    const Label widest = plot_number((double)plot->places[plot->count - 1]);
    const int ticks = (int)(WIDTH / (measure_text(widest.text, SMALL_TEXT, false) + 20));
    const Painter painter = {sketch, plot, plot_ruler_across(plot, ticks), plot_ruler_up(plot, 8)};
    paint_axes(&painter);
    for (size_t line = plot->line_count; line-- > 0;)
        paint_line(&painter, line);
    paint_legend(&painter);
    describe(&sketch->content, plot);
}
