/*
 * The part of a large search tree that the calls hold: the path, and each level's siblings. It
 * grows to the right, as the board fills, so a level takes a few columns and many are in view.
 */
#include "ui/views/queens/queens.h"

#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"

enum { ROOT_WIDTH = 1, WIDEST_LEVEL = 12 };

typedef struct {
    Area area; /* of all the levels, of which some may be scrolled away */
    Size node; /* the distance from one level, and from one sibling, to the next */
    const Situation *now;
} Path;

/* A bar, a square's name, and a cell for the edge that leaves it. */
static int narrowest_level(int n)
{
    return n < 10 ? 4 : 5;
}

int queens_path_width(int n)
{
    return ROOT_WIDTH + n * narrowest_level(n);
}

static int bar_x(const Path *path, int column)
{
    return ROOT_WIDTH + column * path->node.width;
}

static Point position_of(const Path *path, Choice square)
{
    const int spare = path->node.width - narrowest_level(path->now->puzzle->values);
    return (Point){bar_x(path, square.variable) + 1 + (spare + 1) / 2,
                   square.value * path->node.height + (path->node.height - 1) / 2};
}

static Point parent_of(const Path *path, int column)
{
    if (column == 0)
        return (Point){0, position_of(path, (Choice){0, (path->now->puzzle->values - 1) / 2}).y};
    return position_of(path, choice_at(&path->now->shown, column - 1));
}

static void draw_edge(const Path *path, Choice square, Pen with)
{
    const Point from = parent_of(path, square.variable);
    const Point to = position_of(path, square);
    const int bar = bar_x(path, square.variable);
    const Point way[] = {from, {bar, from.y}, {bar, to.y}, to};
    draw_polyline(path->area, way, COUNT_OF(way), with);
}

/* The edge that the search is on comes last, to lie over its siblings'. */
static void draw_edges(const Path *path, int column)
{
    for (int pass = 0; pass < 2; pass++)
        for (Choice square = {column, 0}; square.value < path->now->puzzle->values;
             square.value++) {
            const Pen with = choice_edge(path->now, square, choice_fate(path->now, square));
            if ((with.ink.role != ROLE_PRUNED) == (pass == 1))
                draw_edge(path, square, with);
        }
}

static void draw_node(const Path *path, Choice square)
{
    const Fate fate = choice_fate(path->now, square);
    const Point at = position_of(path, square);
    const bool is_posed =
        path->now->kind == BACKTRACK_POSED && choice_subject(square) == path->now->focus;
    const Label text = is_posed                 ? label("? ")
                       : fate == FATE_STANDS    ? square_name(square)
                       : fate == FATE_UNTRIED   ? label_number(square.value + 1)
                       : fate == FATE_RULED_OUT ? label("× ")
                                                : label("q ");
    draw_text(path->area, at.x, at.y, text.text, choice_ink(path->now, square, fate));
}

void queens_draw_path(Area area, const Situation *now, int row_height, int first_row)
{
    const int n = now->puzzle->values;
    const int width = clamp_int((area.width - ROOT_WIDTH) / n, narrowest_level(n), WIDEST_LEVEL);
    if (area.width < ROOT_WIDTH + width)
        return;
    const int deepest = min_int(now->shown.count, n - 1);
    const Reel levels = {n, max_int(1, (area.width - ROOT_WIDTH) / width)};
    const int first = (int)camera_follow(area, AXIS_X, levels, deepest);
    const int last = min_int(n, first + (int)levels.shown) - 1;

    area = cut_left(&area, ROOT_WIDTH + (last - first + 1) * width);
    const Area letters = cut_top(&area, 1);
    const Path path = {area_part(area, -first * width, -first_row * row_height,
                                 ROOT_WIDTH + n * width, n * row_height),
                       {width, row_height},
                       now};
    for (int column = 0; column <= deepest; column++)
        draw_edges(&path, column);
    for (int i = 0; i < (deepest + 1) * n; i++)
        draw_node(&path, (Choice){i / n, i % n});
    draw_rune(path.area, 0, parent_of(&path, 0).y, U'●', about(ink(ROLE_STRONG), PUZZLE_ROOT));

    for (int column = first; column <= last; column++)
        queens_draw_letter(letters, position_of(&path, (Choice){column - first, 0}).x, now, column);
    if (first > 0)
        draw_rune(letters, 0, 0, U'◀', ink(ROLE_ACCENT));
    if (last < n - 1)
        draw_rune(letters, letters.width - 1, 0, U'▶', ink(ROLE_ACCENT));
}
