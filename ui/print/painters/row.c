/* Lanes of cells, with arrows above and brackets below. Of a long row, the part round the focus. */
#include "ui/print/painters/painters.h"

#include <math.h>

#include "ui/print/painters/brushes.h"

enum { MOST_CELLS = 40, MOST_WIDTH = 1000, BAR_HEIGHT = 120, TIER_HEIGHT = 27, ARC_POINTS = 33 };

typedef struct {
    Sketch *sketch;
    const RowPicture *row;
    int64_t first;
    int shown;
    double lefts[MOST_CELLS + 1];
} Painter;

static double text_size(const Lane *lane)
{
    return lane->style == LANE_SMALL_TEXT ? SMALL_TEXT : NORMAL_TEXT;
}

static double lane_height(const RowPicture *row, const Lane *lane)
{
    static const double heights[] = {
        [LANE_BOXES] = 38, [LANE_DISCS] = 34, [LANE_TEXT] = 30, [LANE_SMALL_TEXT] = 23};
    if (lane->style == LANE_BARS)
        return BAR_HEIGHT * (row->has_bars_below ? 1.5 : 1) + 6;
    return heights[lane->style];
}

static double column_width(const RowPicture *row, int64_t index)
{
    double width = 0;
    for (int i = 0; i < row->lane_count; i++) {
        const Lane *lane = &row->lanes[i];
        const RowCell cell = row->cell(row->context, i, index);
        const bool is_framed = lane->style == LANE_BOXES || lane->style == LANE_BARS;
        const double text =
            room_for_text(cell.text.text, cell.ink, row->cell_width, text_size(lane));
        width = fmax(width, fmax(is_framed                   ? 36
                                 : lane->style == LANE_DISCS ? 30
                                                             : 0,
                                 text + (is_framed ? 17 : 13)));
    }
    return width;
}

static void measure_columns(Painter *painter)
{
    const RowPicture *row = painter->row;
    const int64_t focus = max_int64(0, min_int64(row->focus, row->count - 1));
    const int most = row->cell_width
                         ? clamp_int((int)(MOST_WIDTH / column_width(row, focus)), 4, MOST_CELLS)
                         : MOST_CELLS;
    double widths[MOST_CELLS];
    double widest = 0;
    painter->shown = (int)min_int64(row->count, most);
    painter->first = window_start(row->count, most, focus);
    for (int i = 0; i < painter->shown; i++) {
        widths[i] = column_width(row, painter->first + i);
        widest = fmax(widest, widths[i]);
    }
    for (int i = 0; i < painter->shown; i++)
        painter->lefts[i + 1] = painter->lefts[i] + (row->cell_width ? widest : widths[i]);
}

static void paint_bar(const Painter *painter, Bounds room, const RowCell *cell)
{
    const double unit = painter->row->has_bars_below ? BAR_HEIGHT * 0.75 : BAR_HEIGHT;
    const double base = room.top + unit + 3;
    const double end = base - copysign(fmax(2, fabs(cell->height) * unit), cell->height);
    if (!is_withheld(painter->sketch, cell->ink))
        brush_form(painter->sketch, FORM_BOX,
                   (Bounds){room.left + 4, fmin(base, end), room.right - 4, fmax(base, end)},
                   cell->ink,
                   cell->ink.role == ROLE_PLAIN ? ROLE_STRONG
                                                : shown_ink(painter->sketch, cell->ink).role);
}

static void paint_cell(const Painter *painter, const Lane *lane, Bounds room, const RowCell *cell)
{
    Sketch *sketch = painter->sketch;
    const Vector middle = {(room.left + room.right) / 2, (room.top + room.bottom) / 2};
    const Vector size = {room.right - room.left - 4, room.bottom - room.top - 6};
    const Role role = shown_ink(sketch, cell->ink).role;
    if (lane->style == LANE_BARS) {
        paint_bar(painter, room, cell);
        return;
    }
    if (lane->style == LANE_BOXES)
        brush_form(sketch, FORM_BOX, bounds_around(middle, size), cell->ink, ROLE_PLAIN);
    else if (lane->style == LANE_DISCS)
        brush_form(sketch, FORM_CIRCLE,
                   bounds_around(middle, (Vector){cell->text.text[0] ? size.x : 24, 24}), cell->ink,
                   role == ROLE_PLAIN ? ROLE_STRONG : role);
    else
        brush_highlight(sketch, bounds_around(middle, (Vector){size.x, size.y + 2}), cell->ink);
    brush_text(sketch, middle, cell->text.text, cell->ink, text_size(lane), ALIGN_MIDDLE);
    say_item(sketch, cell->text.text[0] || lane->style != LANE_DISCS ? cell->text.text : "o",
             cell->ink);
}

/* Returns the y under it. */
static double paint_lane(const Painter *painter, int index, double top)
{
    Sketch *sketch = painter->sketch;
    const RowPicture *row = painter->row;
    const Lane *lane = &row->lanes[index];
    const double width = painter->lefts[painter->shown];
    if (lane->has_rule_above) {
        brush_rule(sketch, (Vector){0, top + 3}, (Vector){width, top + 3}, TONE_INK, 1.3);
        top += 6;
    }
    const double bottom = top + lane_height(row, lane);
    const double middle = (top + bottom) / 2;
    sketch_keep_room(sketch, (Bounds){0, top, width, bottom});
    brush_text(sketch, (Vector){painter->first > 0 ? -34 : -9, middle}, lane->name, ink(ROLE_QUIET),
               SMALL_TEXT, ALIGN_END);
    if (lane->name)
        text_add(&sketch->content, "%s:", lane->name);
    for (int i = 0; i < painter->shown; i++) {
        const RowCell cell = row->cell(row->context, index, painter->first + i);
        if (!cell.is_absent)
            paint_cell(painter, lane,
                       (Bounds){painter->lefts[i], top, painter->lefts[i + 1], bottom}, &cell);
    }
    text_add(&sketch->content, "\n");
    if (painter->first > 0)
        brush_ellipsis(sketch, (Vector){-15, middle}, (Vector){1, 0});
    if (painter->first + painter->shown < row->count)
        brush_ellipsis(sketch, (Vector){width + 15, middle}, (Vector){1, 0});
    return bottom;
}

/* `share` of the way across a cell. What lies outside the window stands at its edge. */
static double x_of(const Painter *painter, int64_t index, double share)
{
    const int64_t at = index - painter->first;
    if (at < 0 || at >= painter->shown)
        return at < 0 ? -15 : painter->lefts[painter->shown] + 15;
    return painter->lefts[at] + share * (painter->lefts[at + 1] - painter->lefts[at]);
}

static bool is_shown(const Painter *painter, const RowLink *link)
{
    return !is_withheld(painter->sketch, link->pen.ink) &&
           max_int64(link->from, link->to) >= painter->first &&
           min_int64(link->from, link->to) < painter->first + painter->shown;
}

static Bounds reach_of(const Painter *painter, const RowLink *link, double inset)
{
    const double left = x_of(painter, min_int64(link->from, link->to), inset);
    const double right = x_of(painter, max_int64(link->from, link->to), 1 - inset);
    const double half = link->text ? tag_size(link->text, link->pen.ink, SMALL_TEXT).x / 2 : 0;
    return (Bounds){fmin(left, (left + right) / 2 - half), 0,
                    fmax(right, (left + right) / 2 + half), 1};
}

/* The shorter links lie nearer to the row, and each takes the first tier in which it has room. */
static const int *choose_tiers(const Painter *painter, const RowLink *links, size_t count,
                               double inset)
{
    int *tiers = NEW(painter->sketch->arena, int, count);
    for (size_t placed = 0; placed < count; placed++) {
        size_t next = count;
        for (size_t i = 0; i < count; i++)
            if (tiers[i] == 0 && (next == count || imaxabs(links[i].to - links[i].from) <
                                                       imaxabs(links[next].to - links[next].from)))
                next = i;
        int tier = 1;
        for (size_t i = 0; i < count; i++)
            if (tiers[i] && is_shown(painter, &links[i]) &&
                bounds_meet(reach_of(painter, &links[i], inset),
                            reach_of(painter, &links[next], inset)))
                tier = max_int(tier, tiers[i] + 1);
        tiers[next] = tier;
    }
    return tiers;
}

static void paint_arrows(const Painter *painter)
{
    const RowPicture *row = painter->row;
    const int *tiers = choose_tiers(painter, row->arrows, row->arrow_count, 0.5);
    for (int labels = 0; labels <= 1; labels++)
        for (size_t i = 0; i < row->arrow_count; i++) {
            const RowLink *arrow = &row->arrows[i];
            const double from = x_of(painter, arrow->from, 0.5);
            const double to = x_of(painter, arrow->to, 0.5);
            Vector way[ARC_POINTS];
            for (int k = 0; k < ARC_POINTS; k++) {
                const double angle = M_PI * k / (ARC_POINTS - 1);
                way[k] = (Vector){from + (to - from) * (1 - cos(angle)) / 2,
                                  -(tiers[i] * TIER_HEIGHT + 6) * pow(fabs(sin(angle)), 0.7)};
            }
            if (is_shown(painter, arrow) && !labels)
                brush_arrow(painter->sketch, way, ARC_POINTS, arrow->pen);
            else if (is_shown(painter, arrow) && arrow->text)
                brush_tag(painter->sketch, way[ARC_POINTS / 2], arrow->text, arrow->pen.ink,
                          SMALL_TEXT);
        }
}

static void paint_brackets(const Painter *painter, double top)
{
    const RowPicture *row = painter->row;
    const int *tiers = choose_tiers(painter, row->brackets, row->bracket_count, 0.1);
    for (size_t i = 0; i < row->bracket_count; i++) {
        const RowLink *bracket = &row->brackets[i];
        const double left = x_of(painter, min_int64(bracket->from, bracket->to), 0.1);
        const double right = x_of(painter, max_int64(bracket->from, bracket->to), 0.9);
        const double y = top + (tiers[i] - 1) * (TIER_HEIGHT + 7) + 2;
        if (!is_shown(painter, bracket))
            continue;
        brush_line(painter->sketch,
                   (Vector[]){{left, y}, {left, y + 7}, {right, y + 7}, {right, y}}, 4,
                   bracket->pen);
        if (!bracket->text)
            continue;
        brush_tag(painter->sketch, (Vector){(left + right) / 2, y + 20}, bracket->text,
                  bracket->pen.ink, SMALL_TEXT);
        text_add(&painter->sketch->content, "%s\n", bracket->text);
    }
}

void paint_row(Sketch *sketch, const RowPicture *row)
{
    Painter painter = {.sketch = sketch, .row = row};
    if (row->count == 0)
        return;
    measure_columns(&painter);
    double y = 0;
    for (int lane = 0; lane < row->lane_count; lane++)
        y = paint_lane(&painter, lane, y);
    if (row->arrow_tiers > 0)
        sketch_keep_room(sketch, (Bounds){0, -(row->arrow_tiers * TIER_HEIGHT + 17.0), 0, 0});
    paint_arrows(&painter);
    paint_brackets(&painter, y);
}
