/* A small pile's game tree: coloured from the leaves up, and then played through. */
#include <string.h>

#include "ui/canvas/writing.h"
#include "ui/views/fibnim/view.h"
#include "ui/widgets/tree.h"

typedef struct {
    const Moment *moment;
    const FibnimInput *input;
    const Fibnim *state;
    Route path; /* to the node being coloured, or as played */
} Sight;

static bool is_colouring(const Moment *moment)
{
    return moment->kind == FIBNIM_LOOK || moment->kind == FIBNIM_COLOUR;
}

static int node_at(const FibnimInput *input, Route route)
{
    int node = input->node_count - 1;
    for (int depth = 0; depth < route.depth; depth++)
        node = input->nodes[node].children[route.turns[depth]];
    return node;
}

static Route find_path(const Sight *sight, Arena *arena)
{
    const Fibnim *state = sight->state;
    const int wanted = state->coloured - (sight->moment->kind == FIBNIM_COLOUR);
    int *turns = NEW(arena, int, FIBNIM_TREE_STONES);
    for (Route path = {turns, 0};; path.depth++) {
        const int id = node_at(sight->input, path);
        const HeapNode *node = &sight->input->nodes[id];
        if (is_colouring(sight->moment) ? id == wanted
                                        : path.depth == state->moves || node->child_count == 0)
            return path;
        if (!is_colouring(sight->moment))
            turns[path.depth] = (int)state->takes[path.depth] - 1;
        while (is_colouring(sight->moment) && node->children[turns[path.depth]] < wanted)
            turns[path.depth]++;
    }
}

/* A win rests on one move, and a loss on all of them. */
static bool decides(const Sight *sight, Route route)
{
    if (sight->moment->kind != FIBNIM_COLOUR || route.depth != sight->path.depth + 1 ||
        !route_is_on(sight->path, route))
        return false;
    const int take = sight->input->nodes[node_at(sight->input, sight->path)].winning_take;
    return take == 0 || take == route.turns[route.depth - 1] + 1;
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Sight *sight = context;
    const int id = node_at(sight->input, route);
    const HeapNode *node = &sight->input->nodes[id];
    const bool is_coloured = id < sight->state->coloured;
    const bool wins = node->winning_take > 0;
    const bool is_on_path = route_is_on(route, sight->path);
    const bool has_focus = is_colouring(sight->moment) || sight->moment->kind == FIBNIM_WEIGH ||
                           fibnim_is_moving(sight->moment);

    look->children = node->child_count;
    look->label = label("%" PRId64 "/%" PRId64 " %s", node->heap.stones, node->heap.limit,
                        !is_coloured ? "?"
                        : wins       ? "W"
                                     : "L");
    look->width = (int)strlen(look->label.text);
    look->ink = !is_coloured ? ink(ROLE_PLAIN) : wins ? ink(ROLE_GOOD) : solid(ROLE_BAD);
    if (has_focus && is_on_path && route.depth == sight->path.depth)
        look->ink = solid(ROLE_FOCUS);
    look->ink.subject = fibnim_node_subject(id);
    if (route.depth == 0)
        return;
    look->edge_label = label("−%d", route.turns[route.depth - 1] + 1);
    look->edge = pen(STROKE_LIGHT, ROLE_QUIET);
    if (decides(sight, route))
        look->edge = pen(STROKE_HEAVY, ROLE_SOURCE);
    else if (is_on_path && !is_colouring(sight->moment))
        look->edge = pen(STROKE_HEAVY, fibnim_player_role(route.depth - 1));
}

static Label name_level(const void *context, int depth, Ink *with)
{
    (void)context;
    *with = ink(fibnim_player_role(depth));
    return label("%s", depth % 2 == 0 ? "1st" : "2nd");
}

/* Taking one stone at a time is the longest game. */
static int count_levels(const FibnimInput *input)
{
    int levels = 1;
    for (const HeapNode *node = &input->nodes[input->node_count - 1]; node->child_count > 0;
         node = &input->nodes[node->children[0]])
        levels++;
    return levels;
}

void fibnim_draw_tree(Area area, const Moment *moment)
{
    Sight sight = {moment, moment->input, .state = moment->frame};
    sight.path = find_path(&sight, area.canvas->scratch);
    const Tree tree = {
        .context = &sight,
        .describe = describe,
        .name_level = name_level,
        .node = {5, 1},
        .levels = count_levels(sight.input),
        .path = sight.path,
        .focus_depth = sight.path.depth,
    };
    tree_draw(area, &tree);
    draw_right(area, area.width, area.height - 1, "stones/limit", ink(ROLE_QUIET));
}
