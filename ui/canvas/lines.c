#include "ui/canvas/lines.h"

#include <stdlib.h>

/* A cell's `arms` hold two bits for each of these: 0 for no line, else 1 + its Stroke. */
typedef enum { ARM_UP, ARM_RIGHT, ARM_DOWN, ARM_LEFT, ARM_COUNT } Arm;

enum { BRAILLE = 0x2800, DOTS_ACROSS = 2, DOTS_DOWN = 4 };

/* Indexed in base 3 by the arms' weights: none, light, heavy. A loose end fills its cell. */
static const Rune junctions[] = U" ─━│╮┑┃┒┓──╾╭┬┭┎┰┱━╼━┍┮┯┏┲┳"
                                U"│╯┙│┤┥╽┧┪╰┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈"
                                U"┃┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";

static Rune junction(unsigned arms)
{
    size_t index = 0;
    bool is_dashed = true;
    for (Arm arm = 0; arm < ARM_COUNT; arm++) {
        const unsigned line = arms >> (2 * arm) & 3;
        index = 3 * index + (line == 1 + STROKE_HEAVY ? 2 : line != 0);
        is_dashed &= line == 0 || line == 1 + STROKE_DASHED;
    }
    const Rune rune = junctions[index];
    if (is_dashed && (rune == U'─' || rune == U'│'))
        return rune == U'─' ? U'╌' : U'╎';
    return rune;
}

static void add_arm(Area area, int x, int y, Arm arm, Pen with)
{
    Cell *cell = area_cell(area, x, y);
    if (!cell)
        return;
    const unsigned arms = (cell->arms & ~(3U << (2 * arm))) | (1U + with.stroke) << (2 * arm);
    draw_rune(area, x, y, junction(arms), with.ink);
    cell->arms = (uint8_t)arms;
}

static void draw_straight(Area area, Point from, Point to, Pen with)
{
    const Rect seen = area_visible(area);
    const int right = min_int(max_int(from.x, to.x), seen.x + seen.width);
    const int bottom = min_int(max_int(from.y, to.y), seen.y + seen.height);
    for (int x = max_int(min_int(from.x, to.x), seen.x - 1); x < right; x++) {
        add_arm(area, x, from.y, ARM_RIGHT, with);
        add_arm(area, x + 1, from.y, ARM_LEFT, with);
    }
    for (int y = max_int(min_int(from.y, to.y), seen.y - 1); y < bottom; y++) {
        add_arm(area, from.x, y, ARM_DOWN, with);
        add_arm(area, from.x, y + 1, ARM_UP, with);
    }
}

static void add_dot(Area area, Point dot, Ink with)
{
    static const Rune bits[DOTS_DOWN][DOTS_ACROSS] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    const Cell *cell = area_cell(area, dot.x / DOTS_ACROSS, dot.y / DOTS_DOWN);
    if (!cell || dot.x < 0 || dot.y < 0 || cell->arms)
        return;
    const Rune old = (cell->rune & ~0xFFU) == BRAILLE ? cell->rune : BRAILLE;
    draw_rune(area, dot.x / DOTS_ACROSS, dot.y / DOTS_DOWN,
              old | bits[dot.y % DOTS_DOWN][dot.x % DOTS_ACROSS], with);
}

Point point_along(Point from, Point to, int64_t i, int64_t steps)
{
    return (Point){(int)((2 * (from.x * (steps - i) + to.x * i) + steps) / (2 * steps)),
                   (int)((2 * (from.y * (steps - i) + to.y * i) + steps) / (2 * steps))};
}

int line_dots(Point from, Point to)
{
    return max_int(1, max_int(DOTS_ACROSS * abs(to.x - from.x), DOTS_DOWN * abs(to.y - from.y)));
}

/* Every kind of slanted line is drawn from these dots, so all of them pass the same cells. */
static Point line_dot(Point from, Point to, int dot)
{
    return point_along((Point){from.x * DOTS_ACROSS, from.y * DOTS_DOWN + 1},
                       (Point){to.x * DOTS_ACROSS, to.y * DOTS_DOWN + 1}, dot, line_dots(from, to));
}

Point line_cell(Point from, Point to, int dot)
{
    const Point at = line_dot(from, to, dot);
    return (Point){at.x / DOTS_ACROSS, at.y / DOTS_DOWN};
}

static void draw_dotted(Area area, Point from, Point to, Pen with)
{
    const int dots = line_dots(from, to);
    if (with.stroke == STROKE_LIGHT && with.ink.role == ROLE_QUIET)
        with.ink.role = ROLE_STRONG; /* dots need all the ink there is to match a grey line */
    for (int i = 0; i <= dots; i += with.stroke == STROKE_DASHED ? 3 : 1) {
        const Point dot = line_dot(from, to, i);
        for (int corner = 0; corner < (with.stroke == STROKE_HEAVY ? 4 : 1); corner++)
            add_dot(area, (Point){dot.x ^ corner % 2, dot.y ^ corner / 2}, with.ink);
    }
}

/* In quarters of a cell, which make a solid line. */
static void draw_blocky(Area area, Point from, Point to, Ink with)
{
    static const Rune quarters[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    const int steps = 2 * max_int(abs(to.x - from.x), abs(to.y - from.y));
    for (int i = 0; i <= steps; i++) {
        Point at = line_dot(from, to, (i * line_dots(from, to) + steps / 2) / steps);
        at.y /= DOTS_DOWN / 2;
        const Cell *cell = area_cell(area, at.x / 2, at.y / 2);
        if (!cell || at.x < 0 || at.y < 0)
            continue;
        unsigned filled = COUNT_OF(quarters) - 2;
        while (filled > 0 && quarters[filled] != cell->rune)
            filled--;
        draw_rune(area, at.x / 2, at.y / 2, quarters[filled | 1U << (at.x % 2 + 2 * (at.y % 2))],
                  with);
    }
}

static void draw_slashed(Area area, Point from, Point to, Pen with)
{
    const int across = abs(to.x - from.x);
    const int down = abs(to.y - from.y);
    const int steps = max_int(across, down);
    Rune rune = (to.x > from.x) == (to.y > from.y) ? '\\' : '/';
    if (with.stroke != STROKE_LIGHT)
        rune = with.stroke == STROKE_HEAVY ? '#' : '.';
    else if (across > 2 * down)
        rune = '-';
    for (int i = 0; i <= steps; i++) {
        const Point at = line_cell(from, to, (i * line_dots(from, to) + steps / 2) / steps);
        draw_rune(area, at.x, at.y, rune, with.ink);
    }
}

void draw_line(Area area, Point from, Point to, Pen with)
{
    if (from.x == to.x || from.y == to.y)
        draw_straight(area, from, to, with);
    else if (area.canvas->is_ascii)
        draw_slashed(area, from, to, with);
    else if (with.stroke == STROKE_HEAVY)
        draw_blocky(area, from, to, with.ink);
    else
        draw_dotted(area, from, to, with);
}

void draw_dotted_line(Area area, Point from, Point to, Pen with)
{
    (area.canvas->is_ascii ? draw_line : draw_dotted)(area, from, to, with);
}

void draw_polyline(Area area, const Point *points, size_t count, Pen with)
{
    for (size_t i = 1; i < count; i++)
        draw_line(area, points[i - 1], points[i], with);
}

void draw_frame(Area area, Pen with)
{
    const int right = area.width - 1;
    const int bottom = area.height - 1;
    const Point corners[] = {{0, 0}, {right, 0}, {right, bottom}, {0, bottom}, {0, 0}};
    draw_polyline(area, corners, COUNT_OF(corners), with);
}

void draw_bracket(Area area, int left, int right, int y, Bracket bracket, Ink with)
{
    const Rune *ends = bracket == BRACKET_OVER ? U"╭╮" : U"╰╯";
    draw_run(area, left, y, right - left + 1, left == right ? U'│' : U'─', with);
    if (left < right) {
        draw_rune(area, left, y, ends[0], with);
        draw_rune(area, right, y, ends[1], with);
    }
}
