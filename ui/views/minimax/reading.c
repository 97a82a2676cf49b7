/*
 * A tree as a student's program has read it: what it knows of each node, and where it went wrong.
 */
#include "ui/views/view.h"

#include "base/language.h"
#include "judge/tasks/reading.h"
#include "search/marks.h"
#include "ui/widgets/tree.h"

typedef struct {
    const TreeReading *reading;
    const uint8_t *digits; /* by node: the longest value below it */
    Route path;
    bool is_ascii;
} Drawing;

static const void *arrange(const void *input, Arena *arena)
{
    return tree_widths(input, arena);
}

static NodeId node_at(const GameTree *tree, Route route)
{
    NodeId id = 0;
    for (int depth = 0; depth < route.depth; depth++)
        id = tree->nodes[id].first_child + (NodeId)route.turns[depth];
    return id;
}

static Ink node_ink(const TreeReading *reading, NodeId id, Role usual)
{
    const NodeReading *known = &reading->nodes[id];
    if (id == reading->focus)
        return solid(ROLE_FOCUS);
    if (id != 0 && (id == reading->causes[SIDE_MAX] || id == reading->causes[SIDE_MIN]))
        return solid(ROLE_SOURCE);
    return ink(known->is_needless ? ROLE_BAD : known->is_visited ? usual : ROLE_PRUNED);
}

static Label node_label(const TreeReading *reading, NodeId id)
{
    const GameNode *node = &reading->game->tree.nodes[id];
    const bool is_max = tree_side(reading->game, node->depth) == SIDE_MAX;
    const Label value = reading_label(reading, id);
    if (node->children == 0)
        return reading->nodes[id].is_read || (id == reading->focus && reading->is_missed)
                   ? score_label(reading->input, tree_score(reading->game, node))
                   : label("?");
    if (!reading->nodes[id].is_visited && !value.text[0])
        return label("%s", is_max ? "△" : "▽");
    return label("%s %s", is_max ? "▲" : "▼", value.text[0] ? value.text : "?");
}

/* Beside the two nodes whose bounds made the leaf needless. */
static Label node_note(const TreeReading *reading, NodeId id)
{
    const GameNode *nodes = reading->game->tree.nodes;
    for (Side side = SIDE_MAX; side <= SIDE_MIN; side++)
        if (reading->causes[side] != 0 && nodes[reading->causes[side]].parent == id)
            return label(_("%s has %s"), side_name(side),
                         score_label(reading->input, side == SIDE_MAX ? reading->nodes[id].low
                                                                      : reading->nodes[id].high)
                             .text);
    return (Label){""};
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Drawing *drawing = context;
    const TreeReading *reading = drawing->reading;
    const NodeId id = node_at(&reading->game->tree, route);
    const GameNode *node = &reading->game->tree.nodes[id];
    const NodeReading *known = &reading->nodes[id];
    const Role usual =
        node->children == 0 ? ROLE_STRONG : side_role(tree_side(reading->game, node->depth));
    look->children = (int)node->children;
    look->label = node_label(reading, id);
    look->ink = about(node_ink(reading, id, usual), SEARCH_ROOT + id);
    look->edge = route_is_on(route, drawing->path)
                     ? pen(reading->is_missed ? STROKE_DASHED : STROKE_HEAVY, ROLE_FOCUS)
                 : known->is_visited ? pen(STROKE_LIGHT, ROLE_PLAIN)
                                     : pen(STROKE_DASHED, ROLE_PRUNED);
    look->is_crossed_out = known->is_needless;
    look->note = node_note(reading, id);
    look->note_ink = ink(ROLE_SOURCE);
    /* Only the numbers that the latest calls can be about; a cross needs the same place. */
    const Route above = {route.turns, max_int(0, route.depth - 1)};
    if (known->is_known && id != 0 && !known->is_needless && route_is_on(above, drawing->path))
        look->edge_label = label("#%" PRIu32, id + 1);
    look->width = max_int(number_width(id + 1) + 1,
                          drawing->digits[id] + (node->children > 0 ? 3 + drawing->is_ascii : 0));
}

static Label name_level(const void *context, int depth, Ink *with)
{
    const TreeGame *game = ((const Drawing *)context)->reading->game;
    *with = ink(side_role(tree_side(game, depth)));
    return label("%s", depth < game->tree.depth ? side_name(tree_side(game, depth)) : "");
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    const TreeReading *reading = moment->frame;
    const TreeGame *game = reading->game;
    const Line line = reading->input->rules->line_to_node(game, SEARCH_ROOT + reading->focus);
    const Drawing drawing = {reading, layout, {line.moves, line.length}, area.canvas->is_ascii};
    const Tree tree = {
        .context = &drawing,
        .describe = describe,
        .name_level = name_level,
        .node = {max_int(drawing.digits[0] + 3 + drawing.is_ascii,
                         number_width((int64_t)game->tree.count) + 1),
                 1},
        .levels = game->tree.depth + 1,
        .path = drawing.path,
        .focus_depth = line.length,
    };
    tree_draw(area, &tree);
}

static const LegendEntry legend[] = {
    {"#5", {.role = ROLE_PLAIN}, N_("the number of a node in calls")},
    {"▲ ≥3", {.role = ROLE_FIRST}, N_("MAX moves; what you have proved")},
    {"▼ 2", {.role = ROLE_SECOND}, N_("MIN moves; its proved value")},
    {"△ ▽ ?", {.role = ROLE_PRUNED}, N_("not asked about, or not read")},
    {"5", {ROLE_FOCUS, .is_solid = true}, N_("what this call is about")},
    {"╳", {.role = ROLE_BAD}, N_("read, though not needed")},
    {"5", {ROLE_SOURCE, .is_solid = true}, N_("why it was not needed")},
    {"⋮", {.role = ROLE_QUIET}, N_("a folded subtree")},
    {0},
};

const View reading_view = {arrange, draw, .legend = legend};
