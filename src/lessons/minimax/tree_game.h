/* A game that is given as its tree. A position is a NodeId. */
#ifndef LESSONS_MINIMAX_TREE_GAME_H
#define LESSONS_MINIMAX_TREE_GAME_H

#include "figure/figure.h"
#include "search/lesson.h"

typedef enum { ORDER_LEFT, ORDER_RIGHT, ORDER_BEST } Order;

typedef enum { MOVER_MAX, MOVER_MIN, MOVER_CHANCE } Mover;

enum { MOST_LEVELS_LISTED = 32 };

/* Who moves, level by level; then it begins again. */
typedef struct {
    Mover movers[MOST_LEVELS_LISTED];
    int count;
} Levels;

bool levels_read(const char *text, Levels *levels, Error *error);
bool levels_have(const Levels *levels, Mover mover);
bool levels_alternate(const Levels *levels);
/* As the key takes them, for a tree whose root lies at this depth. */
Label levels_label(const Levels *levels, int depth);

typedef struct {
    GameTree tree;
    Levels levels;
    Score unit; /* what a leaf's value is multiplied by to make its score */
    Order order;
    const NodeId *tried; /* like the tree's own ids, but each family in the order it is tried */
} TreeGame;

extern const Rules tree_rules, chance_tree_rules;
extern const GameWords tree_words, chance_tree_words;
extern const Exercise tree_exercise;
extern const struct Illustrator tree_illustrator, chance_tree_illustrator;

/* What the lessons on a tree share. */

#define KEY_BRANCHING                                                                              \
    {                                                                                              \
        "branching", VALUE_NUMBER, N_("with leaves, the children of every node"), "2",             \
            .range = {1, GAME_TREE_MAX_LEAVES}, .form = 2                                          \
    }
#define KEY_LEAVES                                                                                 \
    {                                                                                              \
        "leaves", VALUE_LEAVES,                                                                    \
            N_("in place of tree, the leaves from the left, within the same limits"),              \
            "3 5 6 9 1 2 0 -1", .form = 2                                                          \
    }
#define KEY_NAMES                                                                                  \
    {                                                                                              \
        "names", VALUE_CHOICE, N_("letters for unnamed nodes (inner: not for leaves)"),            \
            .choices = CHOICES("given", "letters", "inner")                                        \
    }

/* Every table begins with these keys. */
enum { TREE, BRANCHING, LEAVES };

enum { MOST_RANDOM_HEIGHT = 19 };

bool tree_from_keys(const Value *values, const Value *names, Arena *arena, GameTree *tree,
                    Error *error);
SearchInput *tree_input(const Rules *rules, const GameWords *words, const TreeGame *game,
                        Arena *arena);
void tree_measure(const Moment *moment, Gauges *gauges);
void tree_report(const Moment *end, Result *result);
void tree_invent(Invention *invention);
void tree_vary(Invention *invention);
Label tree_cost(const Moment *moment);
double tree_total_cost(const Moment *end);

/* A NodeDresser, for a step and for the sheet. */
void tree_dress(const Moment *moment, const SearchNode *node, const Figure *figure, TreeNode *look);
bool tree_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);

/* The order in which children are searched, and when the rest are skipped. */
void tree_say_order(const SearchInput *input, Text *text);

/* What a test on the screen asks about the whole run, if the tree is small enough. */
void tree_ask_on_screen(const Moment *end, Sheet *sheet);

/* For TreeGame.tried. */
const NodeId *tree_order(const TreeGame *game, Order order, Arena *arena);

/* Every node's true value, in a tree without chance. */
const Score *tree_values(const TreeGame *game, Arena *arena);

/* By node: the longest value that is ever shown at it or below it. */
const uint8_t *tree_widths(const SearchInput *input, Arena *arena);

static inline Mover tree_mover(const TreeGame *game, int depth)
{
    return game->levels.movers[depth % game->levels.count];
}

static inline Side tree_side(const TreeGame *game, int depth)
{
    return tree_mover(game, depth) == MOVER_MIN ? SIDE_MIN : SIDE_MAX;
}

static inline Score tree_score(const TreeGame *game, const GameNode *leaf)
{
    return leaf->value * game->unit;
}

/* Of a child of a chance node. */
static inline Fraction tree_probability(const TreeGame *game, NodeId child)
{
    const GameTree *tree = &game->tree;
    return tree->weights && tree->weights[child].under > 0
               ? tree->weights[child]
               : (Fraction){1, tree->nodes[tree->nodes[child].parent].children};
}

/* The probability on the edge that leads to a node, if chance moves above it. */
Label tree_edge_label(const TreeGame *game, Subject node);

static inline const GameNode *tree_node(const TreeGame *game, const void *position)
{
    return &game->tree.nodes[*(const NodeId *)position];
}

static inline const TreeGame *tree_game(const Moment *moment)
{
    return ((const SearchInput *)moment->input)->game;
}

#endif
