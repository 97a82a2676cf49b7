#include "judge/tasks/reading.h"

static const GameNode *node_of(const TreeReading *reading, NodeId id)
{
    return &reading->game->tree.nodes[id];
}

static Side mover_at(const TreeReading *reading, NodeId id)
{
    return tree_side(reading->game, node_of(reading, id)->depth);
}

/* The worst that the node can turn out to be for this side. */
static Score *sure_for(NodeReading *node, Side side)
{
    return side == SIDE_MAX ? &node->low : &node->high;
}

static Score *hope_for(NodeReading *node, Side side)
{
    return sure_for(node, side_rival(side));
}

TreeReading *reading_new(const SearchInput *input, Arena *arena)
{
    const TreeGame *game = input->game;
    TreeReading *reading = NEW(arena, TreeReading, 1);
    *reading = (TreeReading){input, game, .nodes = NEW(arena, NodeReading, game->tree.count)};
    for (size_t id = 0; id < game->tree.count; id++)
        reading->nodes[id] =
            (NodeReading){-INFINITE, INFINITE, game->tree.nodes[id].children, .is_known = id == 0};
    return reading;
}

/* The child for which the mover can hope most. */
static NodeId most_hopeful(const TreeReading *reading, NodeId id)
{
    const GameNode *node = node_of(reading, id);
    const Side side = mover_at(reading, id);
    NodeId best = node->first_child;
    for (NodeId child = best; child < node->first_child + node->children; child++)
        if (side_prefers(side, *hope_for(&reading->nodes[child], side),
                         *hope_for(&reading->nodes[best], side)))
            best = child;
    return best;
}

void reading_add_leaf(TreeReading *reading, NodeId leaf)
{
    NodeReading before = reading->nodes[leaf];
    reading->nodes[leaf].low = reading->nodes[leaf].high =
        tree_score(reading->game, node_of(reading, leaf));
    reading->nodes[leaf].is_read = true;
    reading->read++;
    for (NodeId id = leaf; id != 0; id = node_of(reading, id)->parent) {
        const NodeId above = node_of(reading, id)->parent;
        const Side side = mover_at(reading, above);
        NodeReading *child = &reading->nodes[id];
        NodeReading *parent = &reading->nodes[above];
        const Score hope_before = *hope_for(&before, side);
        before = *parent;
        if (side_prefers(side, *sure_for(child, side), *sure_for(parent, side)))
            *sure_for(parent, side) = *sure_for(child, side);
        /* The children are gone through only if the best hope among them has fallen. */
        if (*hope_for(child, side) == hope_before || hope_before != *hope_for(parent, side))
            continue;
        parent->unbounded -= hope_before == side_ideal(side);
        if (parent->unbounded == 0)
            *hope_for(parent, side) =
                *hope_for(&reading->nodes[most_hopeful(reading, above)], side);
    }
}

static NodeId surest_move(const TreeReading *reading, NodeId id)
{
    const Side side = mover_at(reading, id);
    NodeId child = node_of(reading, id)->first_child;
    while (*sure_for(&reading->nodes[child], side) != *sure_for(&reading->nodes[id], side))
        child++;
    return child;
}

ReadWindow reading_window(const TreeReading *reading, NodeId node)
{
    ReadWindow window = {{-INFINITE, INFINITE}, {0, 0}};
    NodeId givers[2] = {0, 0};
    for (NodeId id = node; id != 0;) {
        id = node_of(reading, id)->parent;
        const Side side = mover_at(reading, id);
        if (side_prefers(side, *sure_for(&reading->nodes[id], side), window.bounds[side])) {
            window.bounds[side] = *sure_for(&reading->nodes[id], side);
            givers[side] = id;
        }
    }
    /* Finding the moves takes a search, so it is done only where there is a cut to explain. */
    for (Side side = SIDE_MAX; side <= SIDE_MIN; side++)
        if (window.bounds[SIDE_MAX] >= window.bounds[SIDE_MIN] &&
            window.bounds[side] != -side_ideal(side))
            window.moves[side] = surest_move(reading, givers[side]);
    return window;
}

NodeId reading_missed_leaf(const TreeReading *reading)
{
    NodeId id = 0;
    while (node_of(reading, id)->children > 0)
        id = most_hopeful(reading, id);
    return id;
}

Label reading_label(const TreeReading *reading, NodeId node)
{
    const NodeReading *known = &reading->nodes[node];
    if (known->low == known->high)
        return score_label(reading->input, known->low);
    if (known->low == -INFINITE)
        return known->high == INFINITE ? (Label){""}
                                       : bound_label(reading->input, known->high, BOUND_AT_MOST);
    if (known->high == INFINITE)
        return bound_label(reading->input, known->low, BOUND_AT_LEAST);
    return label("%s…%s", score_label(reading->input, known->low).text,
                 score_label(reading->input, known->high).text);
}
