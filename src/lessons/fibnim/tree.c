/* A small pile's game tree: coloured from the leaves up, and then played through. */
#include "lessons/fibnim/marks.h"

typedef struct {
    const Moment *moment;
    const FibnimInput *input;
    const Fibnim *state;
    Route path; /* to the node being coloured, or as played */
} MarkedTree;

int fibnim_node_at(const FibnimInput *input, Route route)
{
    int node = input->node_count - 1;
    for (int depth = 0; depth < route.depth; depth++)
        node = input->nodes[node].children[route.turns[depth]];
    return node;
}

/* Children come before their parent, so the way to a node turns to the first child not below it. */
static Route find_path(const MarkedTree *marked, Arena *arena)
{
    const Fibnim *state = marked->state;
    const int wanted = fibnim_current_node(marked->moment);
    int *turns = NEW(arena, int, FIBNIM_TREE_STONES);
    for (Route path = {turns, 0};; path.depth++) {
        const int id = fibnim_node_at(marked->input, path);
        const HeapNode *node = &marked->input->nodes[id];
        if (wanted >= 0 ? id == wanted : path.depth == state->moves || node->child_count == 0)
            return path;
        turns[path.depth] = wanted >= 0 ? 0 : (int)state->takes[path.depth] - 1;
        while (node->children[turns[path.depth]] < wanted)
            turns[path.depth]++;
    }
}

/* A win rests on one move, and a loss on all of them. */
static bool decides(const MarkedTree *marked, Route route)
{
    if (marked->moment->kind != FIBNIM_COLOUR || route.depth != marked->path.depth + 1 ||
        !route_is_on(marked->path, route))
        return false;
    const int take = marked->state->winning_takes[fibnim_current_node(marked->moment)];
    return take == 0 || take == route.turns[route.depth - 1] + 1;
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const MarkedTree *marked = context;
    const int id = fibnim_node_at(marked->input, route);
    const HeapNode *node = &marked->input->nodes[id];
    const bool is_coloured = id < marked->state->coloured;
    const bool wins = marked->state->winning_takes[id] > 0;
    const char *letter = !is_coloured ? "?" : wins ? "W" : "L";
    const bool is_colouring = fibnim_current_node(marked->moment) >= 0;
    const bool is_on_path = route_is_on(route, marked->path);
    const bool has_focus =
        is_colouring || marked->moment->kind == FIBNIM_WEIGH || fibnim_is_moving(marked->moment);

    look->children = node->child_count;
    look->label = label("%" PRId64 "/%" PRId64 " %s", node->heap.stones, node->heap.limit, letter);
    look->width = text_columns(look->label.text);
    look->ink = !is_coloured ? ink(ROLE_PLAIN) : wins ? ink(ROLE_GOOD) : solid(ROLE_BAD);
    if (has_focus && is_on_path && route.depth == marked->path.depth)
        look->ink = solid(ROLE_FOCUS);
    look->ink.subject = fibnim_node_subject(id);
    if (route.depth == 0)
        return;
    look->edge_label = label("−%d", route.turns[route.depth - 1] + 1);
    look->edge = pen(STROKE_LIGHT, ROLE_QUIET);
    if (decides(marked, route))
        look->edge = pen(STROKE_HEAVY, ROLE_SOURCE);
    else if (is_on_path && !is_colouring)
        look->edge = pen(STROKE_HEAVY, fibnim_player_role(route.depth - 1));
}

static Label name_level(const void *context, int depth, Ink *with)
{
    (void)context;
    *with = ink(fibnim_player_role(depth));
    return label(_("P%d"), fibnim_player(depth));
}

Tree fibnim_tree(const Moment *moment, Arena *arena)
{
    MarkedTree *marked = NEW(arena, MarkedTree, 1);
    *marked = (MarkedTree){moment, moment->input, .state = moment->frame};
    marked->path = find_path(marked, arena);
    return (Tree){
        .context = marked,
        .describe = describe,
        .name_level = name_level,
        .node = {5, 1},
        /* The longest game takes one stone at a time, until the last two can go together. */
        .levels = max_int(2, (int)marked->input->opening.stones - 1),
        .path = marked->path,
        .focus_depth = marked->path.depth,
    };
}
