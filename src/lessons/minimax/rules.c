#include "lessons/minimax/tree_game.h"

static int count_moves(const void *game, const void *position)
{
    return (int)tree_node(game, position)->children;
}

static void play(const void *game, const void *position, int move, void *next)
{
    *(NodeId *)next = tree_node(game, position)->first_child + (NodeId)move;
}

static Side turn(const void *game, const void *position)
{
    return tree_side(game, tree_node(game, position)->depth);
}

static Score score(const void *game, const void *position)
{
    return tree_score(game, tree_node(game, position));
}

static int moves_to_end(const void *game, const void *position)
{
    return ((const TreeGame *)game)->tree.depth - tree_node(game, position)->depth;
}

static const char *name_node(const void *game, const void *position)
{
    const GameTree *tree = &((const TreeGame *)game)->tree;
    return tree->names ? tree->names[*(const NodeId *)position] : NULL;
}

/* A move is called by the node that it leads to, or else by its number. */
static Label name_move(const void *game, const void *position, int move)
{
    NodeId next;
    play(game, position, move, &next);
    const char *name = name_node(game, &next);
    return name ? label("%s", name) : label_number(move + 1);
}

static int move_to_try(const void *game, const void *position, int nth)
{
    const NodeId first = tree_node(game, position)->first_child;
    return (int)(((const TreeGame *)game)->tried[first + (NodeId)nth] - first);
}

static Subject number_node(const void *game, const void *position)
{
    (void)game;
    return SEARCH_ROOT + *(const NodeId *)position;
}

static Line line_to_node(const void *game, Subject node)
{
    const GameNode *nodes = ((const TreeGame *)game)->tree.nodes;
    NodeId id = (NodeId)(node - SEARCH_ROOT);
    Line line = {.length = nodes[id].depth};
    for (; id != 0; id = nodes[id].parent)
        line.moves[nodes[id].depth - 1] = (int)(id - nodes[nodes[id].parent].first_child);
    return line;
}

static Side side_at(const void *game, int depth)
{
    return tree_side(game, depth);
}

static bool chance_at(const void *game, int depth)
{
    return tree_mover(game, depth) == MOVER_CHANCE;
}

static bool is_chance(const void *game, const void *position)
{
    return chance_at(game, tree_node(game, position)->depth);
}

static Fraction probability(const void *game, const void *position, int move)
{
    return tree_probability(game, tree_node(game, position)->first_child + (NodeId)move);
}

Label tree_edge_label(const TreeGame *game, Subject node)
{
    const NodeId id = (NodeId)(node - SEARCH_ROOT);
    return id > 0 && chance_at(game, game->tree.nodes[id].depth - 1)
               ? label_fraction(tree_probability(game, id))
               : (Label){""};
}

#define TREE_RULES                                                                                 \
    .position_size = sizeof(NodeId), .count_moves = count_moves, .play = play, .turn = turn,       \
    .score = score, .moves_to_end = moves_to_end, .name_move = name_move,                          \
    .move_to_try = move_to_try, .number_node = number_node, .line_to_node = line_to_node,          \
    .name_node = name_node, .side_at = side_at

const Rules tree_rules = {TREE_RULES};
const Rules chance_tree_rules = {TREE_RULES, .is_chance = is_chance, .chance_at = chance_at,
                                 .probability = probability};
