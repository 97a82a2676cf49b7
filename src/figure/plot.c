#include "figure/plot.h"

#include <math.h>

#include "base/language.h"

/* A value is flat if it is so many times less than the greatest. Half of n³ is more than that. */
enum { FLATNESS = 16 };

Role plot_role(const Plot *plot, size_t line)
{
    static const Role roles[MOST_MEASURED_LINES] = {ROLE_FIRST, ROLE_SECOND, ROLE_GOOD,
                                                    ROLE_FOCUS, ROLE_SOURCE, ROLE_BAD};
    return plot->lines[line].is_formula ? ROLE_QUIET : roles[line];
}

Label plot_number(double value)
{
    if (fabs(value) >= 1e15)
        return label("%.3g", value);
    return fabs(value) >= 1000 ? label_grouped(llround(value))
                               : label_decimal(llround(value * 100), 2);
}

typedef struct {
    double least, least_positive, most;
} Extent;

static Extent extent_of(const Plot *plot)
{
    Extent extent = {INFINITY, INFINITY, 0};
    for (size_t line = 0; line < plot->line_count; line++)
        for (size_t i = 0; i < plot->count; i++) {
            const double value = plot->lines[line].values[i]; /* fmin() and fmax() ignore NAN */
            extent.least = fmin(extent.least, value);
            extent.most = fmax(extent.most, value);
            if (value > 0)
                extent.least_positive = fmin(extent.least_positive, value);
        }
    return extent;
}

bool plot_is_logarithmic(const Plot *plot)
{
    const Extent extent = extent_of(plot);
    size_t positive = 0;
    size_t flat = 0;
    for (size_t line = 0; line < plot->line_count; line++)
        for (size_t i = 0; i < plot->count; i++) {
            const double value = plot->lines[line].values[i];
            positive += value > 0;
            flat += value > 0 && value * FLATNESS < extent.most;
        }
    return extent.least >= 0 && flat > 0 && 2 * flat >= positive;
}

Label plot_heading(const Plot *plot)
{
    return plot_is_logarithmic(plot) ? label(_("%s (logarithmic scale)"), plot->up)
                                     : label("%s", plot->up);
}

int64_t round_stride(double least)
{
    int64_t stride = 1;
    for (int i = 0; (double)stride < least && stride < INT64_MAX / 5; i++)
        stride = i % 3 == 1 ? stride / 2 * 5 : stride * 2;
    return stride;
}

static void add_ticks(Ruler *ruler, double stride)
{
    const double first = ceil(ruler->low / stride) * stride;
    for (int i = 0; i < MOST_TICKS && first + i * stride <= ruler->high; i++)
        ruler->ticks[ruler->tick_count++] =
            ruler->is_logarithmic ? pow(10, first + i * stride) : first + i * stride;
}

/* Zero has no logarithm, so it gets a floor of its own, a power of ten below the rest. */
static Ruler logarithmic_ruler(Extent extent, int ticks)
{
    const bool has_zero = extent.least == 0;
    Ruler ruler = {true, floor(log10(extent.least_positive)), .high = log10(extent.most)};
    if (has_zero)
        ruler.ticks[ruler.tick_count++] = 0;
    add_ticks(&ruler, fmax(1, ceil((ruler.high - ruler.low) / min_int(ticks, MOST_TICKS / 2))));
    ruler.low -= has_zero;
    return ruler;
}

Ruler plot_ruler_up(const Plot *plot, int ticks)
{
    const Extent extent = extent_of(plot);
    if (plot_is_logarithmic(plot))
        return logarithmic_ruler(extent, ticks);
    const double low = fmin(0, extent.least);
    const double high = fmax(extent.most, low + 1);
    const double stride = (double)round_stride((high - low) / min_int(ticks, MOST_TICKS / 2));
    Ruler ruler = {.low = floor(low / stride) * stride, .high = ceil(high / stride) * stride};
    add_ticks(&ruler, stride);
    return ruler;
}

Ruler plot_ruler_across(const Plot *plot, int ticks)
{
    Ruler ruler = {.low = (double)plot->places[0], .high = (double)plot->places[plot->count - 1]};
    add_ticks(&ruler,
              (double)round_stride((ruler.high - ruler.low) / min_int(ticks, MOST_TICKS - 1)));
    return ruler;
}

double ruler_share(const Ruler *ruler, double value)
{
    if (ruler->high <= ruler->low)
        return 0.5;
    const double place = !ruler->is_logarithmic ? value : value > 0 ? log10(value) : ruler->low;
    return (place - ruler->low) / (ruler->high - ruler->low);
}
