#include "ui/widgets/tree.h"

#include <string.h>

#include "ui/canvas/camera.h"
#include "ui/widgets/big_text.h"

enum {
    MOST_PADDING = 14, /* beyond this, brothers no longer look related */
    MARK_ROOM = 2,     /* for the arrow that says more brothers are hidden */
};

typedef struct {
    Area area;
    const Tree *tree;
    NodeScale scale;
    bool is_whole;
} Planner;

/* A box of odd width has a middle for its edges. */
static int scaled_width(NodeScale scale, int width)
{
    if (scale == NODES_BARE)
        return width;
    return ((scale == NODES_LARGE ? big_label_room(width) : width) +
            (scale == NODES_IN_TIGHT_BOXES ? 2 : 4)) |
           1;
}

static void describe(const Planner *planner, Placed *node)
{
    const Tree *tree = planner->tree;
    tree->describe(tree->context, node->route, &node->look);
    if (node->look.width == 0)
        node->look.width = tree->node.width;
    node->look.width = scaled_width(planner->scale, node->look.width);
}

static void open_node(const Planner *planner, Placed *node, int first, int count)
{
    Arena *scratch = planner->area.canvas->scratch;
    const size_t depth = (size_t)node->route.depth;
    node->children = NEW(scratch, Placed, (size_t)count);
    node->first = first;
    node->shown = count;
    for (int i = 0; i < count; i++) {
        int *turns = NEW(scratch, int, depth + 1);
        if (depth > 0)
            memcpy(turns, node->route.turns, depth * sizeof *turns);
        turns[depth] = first + i;
        node->children[i].route = (Route){turns, (int)depth + 1};
        describe(planner, &node->children[i]);
    }
}

/* The children of all the nodes `levels` below this one. */
static int count_children(const Placed *node, int levels)
{
    int count = levels == 0 ? node->look.children : 0;
    for (int i = 0; levels > 0 && i < node->shown; i++)
        count += count_children(&node->children[i], levels - 1);
    return count;
}

static void set_level_open(const Planner *planner, Placed *node, int levels, bool is_open)
{
    if (levels == 0)
        open_node(planner, node, 0, is_open ? node->look.children : 0);
    for (int i = 0; levels > 0 && i < node->shown; i++)
        set_level_open(planner, &node->children[i], levels - 1, is_open);
}

static int span_of_node(const Placed *node, int padding);

/* Families stand half a padding further apart than brothers. */
static int span_of_children(const Placed *node, int padding)
{
    int span = 0;
    for (int i = 0; i < node->shown; i++)
        span += span_of_node(&node->children[i], padding);
    return span + (node->shown > 0 && node->children[0].shown == 0 ? (padding + 1) / 2 : 0);
}

static int span_of_node(const Placed *node, int padding)
{
    if (node->shown == 0)
        return node->look.width + 1 + padding;
    return max_int(node->look.width + 1, span_of_children(node, padding));
}

/* An odd family has its middle child straight under the parent. */
static int middle_of_children(const Placed *node)
{
    if (node->shown % 2 == 1)
        return node->children[node->shown / 2].x;
    return (node->children[0].x + node->children[node->shown - 1].x) / 2;
}

static void place_children(Placed *node, int left, int span, int padding)
{
    int children_span = 0;
    for (int i = 0; i < node->shown; i++)
        children_span += span_of_node(&node->children[i], padding);
    left += (span - children_span) / 2;

    for (int i = 0; i < node->shown; i++) {
        Placed *child = &node->children[i];
        const int own_span = span_of_node(child, padding);
        const int width = child->look.width;
        place_children(child, left, own_span, padding);
        child->x = child->shown > 0 ? middle_of_children(child) : left + own_span / 2;
        child->x = clamp_int(child->x, left + 1 + width / 2, left + own_span - (width + 1) / 2);
        left += own_span;
    }
}

/* Opens as many whole levels as fit under `top`, and returns how many. */
static int open_levels(Planner *planner, Placed *top, int room)
{
    int levels = 0;
    for (int count; (count = count_children(top, levels)) > 0; levels++) {
        if (planner->tree->is_ladder && levels == 1)
            return levels;
        if (2 * count <= room)
            set_level_open(planner, top, levels, true);
        if (2 * count > room || span_of_children(top, 0) > room) {
            set_level_open(planner, top, levels, false);
            planner->is_whole = false;
            break;
        }
    }
    return levels;
}

/* The top tier gives up levels so that the last one, where most steps are spent, is full. */
static void shorten_top_tier(const Planner *planner, Placed *root, int levels)
{
    const int odd_levels = (planner->tree->levels - 1) % levels;
    if (!planner->is_whole && odd_levels > 0)
        set_level_open(planner, root, odd_levels, false);
}

/* The turn that the path takes below this node; -1 if it ends here or never comes here. */
static int turn_below(const Planner *planner, const Placed *node)
{
    const Route path = planner->tree->path;
    const bool goes_on = node->route.depth < path.depth && route_is_on(node->route, path);
    return goes_on ? path.turns[node->route.depth] : -1;
}

static void open_some_children(const Planner *planner, Placed *top, int room)
{
    const int each = scaled_width(planner->scale, planner->tree->node.width) + 1;
    const Reel reel = {top->look.children,
                       clamp_int((room - 2 * MARK_ROOM) / each, 1, top->look.children)};
    const int64_t first = camera_follow(planner->area, AXIS_X, reel, turn_below(planner, top));
    open_node(planner, top, (int)first, (int)reel.shown);
}

typedef struct {
    Placed **nodes;
    size_t count;
} Folds;

static void collect_folds(Arena *scratch, Placed *node, Folds *folds)
{
    if (node->shown == 0 && node->look.children > 0)
        APPEND(scratch, folds->nodes, folds->count, node);
    for (int i = 0; i < node->shown; i++)
        collect_folds(scratch, &node->children[i], folds);
}

/*
 * The folded node from which the next tier hangs: the one on the path. In the tier that leads to
 * the focus, panning sideways moves the choice, so that any subtree can be looked at.
 */
static Placed *choose_fold(const Planner *planner, Placed *top, bool *has_panned)
{
    const Tree *tree = planner->tree;
    Folds folds = {0};
    collect_folds(planner->area.canvas->scratch, top, &folds);
    int64_t chosen = -1;
    for (size_t i = 0; i < folds.count; i++)
        if (route_is_on(folds.nodes[i]->route, tree->path))
            chosen = (int64_t)i;
    if (folds.count > 0 && !route_is_on(top->route, tree->path))
        chosen = 0;
    if (chosen < 0)
        return NULL;

    const int depth = folds.nodes[chosen]->route.depth;
    const int tier_height = depth - top->route.depth;
    if (!*has_panned && !tree->is_ladder && depth + tier_height >= tree->focus_depth) {
        *has_panned = true;
        chosen = camera_pan(planner->area, AXIS_X, (Reel){(int64_t)folds.count, 1}, chosen);
    }
    return folds.nodes[chosen];
}

static void lay_out_tier(Planner *planner, Placed *top)
{
    const int room = planner->area.width - 1;
    int padding = 0;
    const int levels = open_levels(planner, top, room);
    if (levels == 0)
        open_some_children(planner, top, room);
    else if (top->route.depth == 0)
        shorten_top_tier(planner, top, levels);
    while (levels > 0 && padding < MOST_PADDING && span_of_children(top, padding + 1) <= room)
        padding++;

    const int span = span_of_children(top, padding);
    const bool is_centred = top->route.depth == 0 || planner->tree->is_ladder;
    const int left = is_centred || top->shown < top->look.children
                         ? (room - span) / 2
                         : clamp_int(top->x - span / 2, 0, room - span);
    place_children(top, left, span, padding);
    if (top->route.depth == 0)
        top->x = middle_of_children(top);
}

TreeLayout tree_lay_out(Area area, const Tree *tree, NodeScale scale, int levels)
{
    Planner planner = {area, tree, scale, .is_whole = true};
    Placed *root = NEW(area.canvas->scratch, Placed, 1);
    root->x = area.width / 2;
    describe(&planner, root);

    bool has_panned = false;
    for (Placed *top = root; top && top->look.children > 0 && top->route.depth < levels;
         top = choose_fold(&planner, top, &has_panned))
        lay_out_tier(&planner, top);
    return (TreeLayout){root, planner.is_whole};
}
