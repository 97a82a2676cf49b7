/*
 * The part of a large search tree that the calls hold: the path, and what each level has tried. It
 * grows to the right, so a level takes a few columns and many are in view.
 */
#include "ui/views/backtrack/panels.h"

#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"

enum { ROOT_WIDTH = 1, WIDEST_LEVEL = 12 };

typedef struct {
    Area area; /* of all the levels, of which some may be scrolled away */
    Size node; /* the distance from one level, and from one sibling, to the next */
    int label_width;
    const Situation *now;
    const char *taken_back;
} Path;

/* A variable's name, or a value with one more character. */
static int label_width(const Puzzle *puzzle)
{
    return max_int(min_int(widest_variable_name(puzzle), WIDEST_PANEL_NAME),
                   number_width(puzzle->values) + 1);
}

/* A bar, a label, and a cell for the edge that leaves it. */
static int narrowest_level(const Puzzle *puzzle)
{
    return label_width(puzzle) + 2;
}

int backtrack_path_width(const Puzzle *puzzle)
{
    return ROOT_WIDTH + puzzle_depth(puzzle) * narrowest_level(puzzle);
}

static int bar_x(const Path *path, int level)
{
    return ROOT_WIDTH + level * path->node.width;
}

static Point position_of(const Path *path, int level, int value)
{
    const int spare = path->node.width - path->label_width - 2;
    return (Point){bar_x(path, level) + 1 + (spare + 1) / 2,
                   value * path->node.height + (path->node.height - 1) / 2};
}

static Point parent_of(const Path *path, int level)
{
    const Puzzle *puzzle = path->now->puzzle;
    if (level == 0)
        return (Point){0, position_of(path, 0, 0).y};
    return position_of(path, level - 1, path->now->shown.values[puzzle->given.count + level - 1]);
}

static void draw_edge(const Path *path, int level, int value, Pen with)
{
    const Point from = parent_of(path, level);
    const Point to = position_of(path, level, value);
    const int bar = bar_x(path, level);
    const Point way[] = {from, {bar, from.y}, {bar, to.y}, to};
    draw_polyline(path->area, way, COUNT_OF(way), with);
}

/* A node appears when the search comes to it. */
static bool is_reached(const Situation *now, Choice choice, Fate fate)
{
    return (fate != FATE_UNTRIED && !is_struck(fate)) || choice_subject(choice) == now->focus;
}

/* The edge that the search is on comes last, to lie over its siblings'. */
static void draw_edges(const Path *path, int level)
{
    const Situation *now = path->now;
    for (int pass = 0; pass < 2; pass++)
        for (Choice choice = {level_variable(now, level), 0}; choice.value < now->puzzle->values;
             choice.value++) {
            const Fate fate = choice_fate(now, choice);
            const Pen with = choice_edge(now, choice, fate);
            if (is_reached(now, choice, fate) && (with.ink.role != ROLE_PRUNED) == (pass == 1))
                draw_edge(path, level, choice.value, with);
        }
}

static Label node_label(const Path *path, Choice choice, Fate fate)
{
    const Situation *now = path->now;
    const Label value = value_name(choice.value);
    if (fate == FATE_UNTRIED)
        return label("%s?", value.text);
    if (fate == FATE_STANDS && now->puzzle->words->name_choice)
        return choice_name(now->puzzle, choice);
    if (fate == FATE_STANDS)
        return value;
    if (fate == FATE_TAKEN_BACK && path->taken_back)
        return label("%s ", path->taken_back);
    return label("%s%s", value.text, fate == FATE_TAKEN_BACK ? "↑" : "×");
}

static void draw_nodes(const Path *path, int level)
{
    const Situation *now = path->now;
    for (Choice choice = {level_variable(now, level), 0}; choice.value < now->puzzle->values;
         choice.value++) {
        const Fate fate = choice_fate(now, choice);
        const Point at = position_of(path, level, choice.value);
        if (is_reached(now, choice, fate))
            draw_text(path->area, at.x, at.y, node_label(path, choice, fate).text,
                      choice_ink(now, choice, fate));
    }
}

static void draw_heading(Area names, int x, const Path *path, int level)
{
    const int variable = level_variable(path->now, level);
    if (variable == NO_VARIABLE)
        return;
    const Label name =
        text_shortened(names, variable_name(path->now->puzzle, variable).text, path->label_width);
    draw_tag(names, x + text_width(names, name.text) / 2, 0, name.text,
             heading_ink(path->now, variable));
}

void backtrack_draw_path(Area area, const Situation *now, PathStyle style)
{
    const Puzzle *puzzle = now->puzzle;
    const int count = max_int(1, puzzle_depth(puzzle));
    const int width =
        clamp_int((area.width - ROOT_WIDTH) / count, narrowest_level(puzzle), WIDEST_LEVEL);
    if (area.width < ROOT_WIDTH + width)
        return;
    const int deepest = situation_depth(now) - (now->variable == NO_VARIABLE);
    const Reel levels = {count, max_int(1, (area.width - ROOT_WIDTH) / width)};
    const int first = (int)camera_follow(area, AXIS_X, levels, max_int(0, deepest));
    const int last = min_int(count, first + (int)levels.shown) - 1;

    area = cut_left(&area, ROOT_WIDTH + (last - first + 1) * width);
    const Area names = cut_top(&area, 1);
    const Path path = {area_part(area, -first * width, -style.first_row * style.row_height,
                                 ROOT_WIDTH + count * width, puzzle->values * style.row_height),
                       {width, style.row_height},
                       label_width(puzzle),
                       now,
                       style.taken_back};
    for (int level = 0; level <= deepest; level++)
        draw_edges(&path, level);
    for (int level = 0; level <= deepest; level++)
        draw_nodes(&path, level);
    draw_rune(path.area, 0, parent_of(&path, 0).y, U'●', about(ink(ROLE_STRONG), PUZZLE_ROOT));

    for (int level = first; level <= last; level++)
        draw_heading(names, position_of(&path, level - first, 0).x, &path, level);
    if (first > 0)
        draw_rune(names, 0, 0, U'◀', ink(ROLE_ACCENT));
    if (last < count - 1)
        draw_rune(names, names.width - 1, 0, U'▶', ink(ROLE_ACCENT));
}
