/* Random trees: from a seed, and like a model. */
#include "lessons/minimax/tree_game.h"

enum { MOST_RANDOM_LEAVES = 16, LARGEST_RANDOM_LEAF = 20 };

void tree_invent(Invention *invention)
{
    const Value *branching = &invention->given[BRANCHING];
    const int64_t children =
        branching->is_set ? branching->number : random_between(&invention->random, 2, 4);
    int64_t count = children;
    while (children > 1 &&
           (count == children ? count <= 100 : count * children <= MOST_RANDOM_LEAVES))
        count *= children;

    Text leaves = text_new(invention->keys.arena);
    for (int64_t i = 0; i < count; i++)
        text_say(&leaves, "%" PRId64, random_between(&invention->random, 1, LARGEST_RANDOM_LEAF));
    if (!invention->given[LEAVES].is_set)
        invention_set(invention, "branching", label_number(children).text);
    invention_set(invention, "leaves", leaves.chars);
}

/* The leaves differ as long as there are few, so that an answer can name one by its value. */
static int64_t *shuffled_values(size_t count, Invention *invention)
{
    const size_t largest = max_size(LARGEST_RANDOM_LEAF, min_size(2 * count, 99));
    const size_t size = max_size(count, largest);
    int *order = NEW(invention->keys.arena, int, size);
    int64_t *values = NEW(invention->keys.arena, int64_t, size);
    random_permutation(&invention->random, order, size);
    for (size_t i = 0; i < size; i++)
        values[i] = order[i] % (int64_t)largest + 1;
    return values;
}

static void vary_complete(Invention *invention, const GameTree *model)
{
    const Value *given = &invention->given[BRANCHING];
    const size_t branching =
        given->is_set ? (size_t)given->number : max_size(2, model->nodes[0].children);
    size_t count = 1;
    for (int level = 0; level < invention->height && count <= GAME_TREE_MAX_LEAVES; level++)
        count *= branching;
    count = min_size(count, GAME_TREE_MAX_LEAVES + 1); /* which the key will refuse */
    const int64_t *values = shuffled_values(count, invention);
    Text leaves = text_new(invention->keys.arena);
    for (size_t i = 0; i < count; i++)
        text_say(&leaves, "%" PRId64, values[i]);
    invention_set(invention, "branching", label_number((int64_t)branching).text);
    invention_set(invention, "leaves", leaves.chars);
}

/* The model's shape and names, with other leaves. */
void tree_vary(Invention *invention)
{
    const TreeGame *model = ((const SearchInput *)invention->model)->game;
    GameTree tree = model->tree;
    if (invention->height > 0) {
        vary_complete(invention, &tree);
        return;
    }
    GameNode *nodes = NEW(invention->keys.arena, GameNode, tree.count);
    const int64_t *values = shuffled_values(tree.nodes[0].leaves, invention);
    for (size_t id = 0; id < tree.count; id++) {
        nodes[id] = tree.nodes[id];
        nodes[id].value = nodes[id].children == 0 ? values[nodes[id].first_leaf] : 0;
    }
    tree.nodes = nodes;
    tree.places = 0;
    Text text = text_new(invention->keys.arena);
    game_tree_write(&tree, 0, &text);
    invention_set(invention, "tree", text.chars);
    if (tree_side(model, 0) == SIDE_MIN &&
        !((const SearchInput *)invention->model)->rules->is_chance)
        invention_set(invention, "root", "min");
}
