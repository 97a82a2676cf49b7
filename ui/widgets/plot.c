#include "ui/widgets/plot.h"

#include <math.h>

#include "base/language.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"

enum { LEAST_ENTRY_WIDTH = 36, VALUE_WIDTH = 12 };

typedef struct {
    Area area; /* the axes are its first column and its last row */
    const Plot *plot;
    Ruler across, up;
} Axes;

static Rune mark_of(const Plot *plot, size_t line)
{
    static const Rune marks[MOST_MEASURED_LINES] = {U'●', U'■', U'▲', U'★', U'▼', U'▶'};
    if (!plot->lines[line].is_formula)
        return marks[line];
    return plot->lines[line - 1].is_formula ? U'·' : U'○';
}

static int column_of(const Axes *axes, double place)
{
    return 2 + (int)lround(ruler_share(&axes->across, place) * (axes->area.width - 3));
}

static int row_of(const Axes *axes, double value)
{
    return (int)lround((1 - ruler_share(&axes->up, value)) * (axes->area.height - 1));
}

static Point point_of(const Axes *axes, size_t line, size_t i)
{
    return (Point){column_of(axes, (double)axes->plot->places[i]),
                   row_of(axes, axes->plot->lines[line].values[i])};
}

static void draw_joins(const Axes *axes, size_t line)
{
    const PlotLine *drawn = &axes->plot->lines[line];
    for (size_t i = 1; i < axes->plot->count; i++)
        if (!isnan(drawn->values[i - 1]) && !isnan(drawn->values[i]))
            draw_line(
                axes->area, point_of(axes, line, i - 1), point_of(axes, line, i),
                pen(drawn->is_formula ? STROKE_DASHED : STROKE_LIGHT, plot_role(axes->plot, line)));
}

static void draw_marks(const Axes *axes, size_t line)
{
    for (size_t i = 0; i < axes->plot->count; i++)
        if (!isnan(axes->plot->lines[line].values[i])) {
            const Point at = point_of(axes, line, i);
            draw_rune(axes->area, at.x, at.y, mark_of(axes->plot, line),
                      ink(plot_role(axes->plot, line)));
        }
}

/* The chosen point comes first, and the ticks take what room it leaves. */
static void draw_places(Area row, int left, const Axes *axes, size_t chosen)
{
    const Plot *plot = axes->plot;
    const Label name = label("%s=%" PRId64, plot->across, plot->places[chosen]);
    const int half = text_width(row, name.text) / 2 + 2;
    const int middle = left + column_of(axes, (double)plot->places[chosen]);
    draw_tag(row, clamp_int(middle, half, row.width - half), 0, name.text, solid(ROLE_FOCUS));
    for (int i = 0; i < axes->across.tick_count; i++) {
        const Label tick = plot_number(axes->across.ticks[i]);
        const int width = text_width(row, tick.text);
        const int x = min_int(left + column_of(axes, axes->across.ticks[i]) - width / 2,
                              row.width - width - 1);
        if (area_is_blank(row, x - 1, 0, width + 2))
            draw_text(row, x, 0, tick.text, ink(ROLE_QUIET));
    }
}

static void draw_entry(Area row, const Plot *plot, size_t line, size_t chosen)
{
    const PlotLine *entry = &plot->lines[line];
    const bool is_gap = plot->gaps[chosen] & 1U << line;
    const Label value = !isnan(entry->values[chosen]) ? plot_number(entry->values[chosen])
                                                      : label("%s", is_gap ? _("left out") : "");
    draw_rune(row, 0, 0, mark_of(plot, line), ink(plot_role(plot, line)));
    draw_right(row, row.width, 0, value.text, ink(ROLE_STRONG));
    cut_right(&row, text_width(row, value.text) + 1);
    draw_fitted(row, 2, 0, entry->name, ink(plot_role(plot, line)));
}

/* Takes its rows from the bottom of `area`. */
static void draw_entries(Area *area, const Plot *plot, size_t chosen)
{
    const int count = (int)plot->line_count;
    const int columns = max_int(2, area->width / (LEAST_ENTRY_WIDTH + VALUE_WIDTH));
    const int rows = (count + columns - 1) / columns;
    const int width = (area->width + 3) / columns;
    const Area legend = cut_bottom(area, rows);
    for (int i = 0; i < count; i++)
        draw_entry(area_part(legend, i / rows * width, i % rows, width - 3, 1), plot, (size_t)i,
                   chosen);
}

void draw_plot(Area area, const Plot *plot, size_t chosen)
{
    draw_entries(&area, plot, chosen);
    draw_fitted(cut_top(&area, 1), 0, 0, plot_heading(plot).text, ink(ROLE_PLAIN));
    const Area places = cut_bottom(&area, 1);
    const int place_width =
        text_width(area, plot_number((double)plot->places[plot->count - 1]).text);
    Axes axes = {.plot = plot, .up = plot_ruler_up(plot, max_int(1, area.height / 2))};
    int left = 0;
    for (int i = 0; i < axes.up.tick_count; i++)
        left = max_int(left, text_width(area, plot_number(axes.up.ticks[i]).text) + 1);
    const Area values = cut_left(&area, left);
    axes.area = area;
    axes.across = plot_ruler_across(plot, max_int(1, area.width / (place_width + 3)));

    const int bottom = area.height - 1;
    const int cursor = column_of(&axes, (double)plot->places[chosen]);
    draw_polyline(area, (Point[]){{0, 0}, {0, bottom}, {area.width - 1, bottom}}, 3,
                  pen(STROKE_LIGHT, ROLE_QUIET));
    for (int y = 0; y < bottom; y++)
        draw_rune(area, cursor, y, U'┆', ink(ROLE_QUIET));
    for (int i = 0; i < axes.up.tick_count; i++)
        draw_right(values, left - 1, row_of(&axes, axes.up.ticks[i]),
                   plot_number(axes.up.ticks[i]).text, ink(ROLE_QUIET));
    draw_places(places, left, &axes, chosen);
    for (size_t i = 0; i < plot->count; i++)
        if (plot->gaps[i])
            draw_rune(area, column_of(&axes, (double)plot->places[i]), bottom, U'✗', ink(ROLE_BAD));

    /* Backwards, so that what was measured lies over the formulas. */
    for (size_t line = plot->line_count; line-- > 0;)
        draw_joins(&axes, line);
    for (size_t line = plot->line_count; line-- > 0;)
        draw_marks(&axes, line);
}
