#include "input/game_tree.h"

#include <string.h>

/* The tree as it is written: each node before its children. */
typedef struct {
    int64_t value;
    uint32_t children;
} Written;

typedef struct {
    Written *nodes;
    size_t count, leaves;
    Poll poll;
} Draft;

typedef struct {
    const Written *next;
    GameNode *nodes;
    NodeId unused;
    uint32_t leaves;
    int depth;
} Builder;

static void build_node(Builder *builder, NodeId id, NodeId parent, int depth)
{
    const Written written = *builder->next++;
    GameNode *node = &builder->nodes[id];
    *node = (GameNode){written.value,    parent,          builder->unused,
                       written.children, builder->leaves, .depth = depth};
    builder->unused += node->children;
    builder->leaves += node->children == 0;
    builder->depth = max_int(builder->depth, depth);
    for (uint32_t i = 0; i < node->children; i++)
        build_node(builder, node->first_child + i, id, depth + 1);
    node->leaves = builder->leaves - node->first_leaf;
}

static GameTree build(const Written *written, size_t count, Arena *arena)
{
    Builder builder = {written, NEW(arena, GameNode, count), .unused = 1};
    build_node(&builder, 0, 0, 0);
    return (GameTree){builder.nodes, count, .depth = builder.depth};
}

static bool add_child(Draft *draft, size_t parent, Error *error)
{
    if (draft->count > GAME_TREE_MAX_NODES)
        return fail(error, "the tree has more than %s nodes",
                    label_grouped(GAME_TREE_MAX_NODES).text);
    draft->nodes[parent].children++;
    return poll_at_item(draft->poll, ++draft->count, error);
}

static bool read_leaves(Draft *draft, size_t parent, Span list, Error *error)
{
    const Range range = {-GAME_TREE_MAX_VALUE, GAME_TREE_MAX_VALUE};
    Span rest = list;
    for (Span item; list_next(&rest, &item);) {
        if (++draft->leaves > GAME_TREE_MAX_LEAVES)
            return fail(error, "the tree has more than %s leaves",
                        label_grouped(GAME_TREE_MAX_LEAVES).text);
        if (!add_child(draft, parent, error) ||
            !read_number(item, "a leaf", range, &draft->nodes[draft->count - 1].value, error))
            return false;
    }
    return list_is_unambiguous(list, "the tree", error);
}

/* Reads the children of the newest node, up to and including the bracket `closer`. */
static bool read_children(Draft *draft, const char **at, char closer, int depth, Error *error)
{
    static const char brackets[] = "[](){}";
    const size_t node = draft->count - 1;
    if (depth > GAME_TREE_MAX_DEPTH)
        return fail(error, "the tree is more than %d levels deep", GAME_TREE_MAX_DEPTH);
    for (;;) {
        const Span leaves = {*at, strcspn(*at, brackets)};
        if (!read_leaves(draft, node, leaves, error))
            return false;
        *at += leaves.length;
        const char found = *(*at)++;
        if (found == closer)
            return draft->nodes[node].children > 0 ||
                   fail(error, "the tree has a node with no children and no value");
        if (found == '\0')
            return fail(error, "the tree lacks a closing %c", closer);
        if (!strchr("[({", found))
            return fail(error, "the tree has a %c that closes nothing, at %s", found,
                        span_quote(span_of(*at - 1)).text);
        if (!add_child(draft, node, error) ||
            !read_children(draft, at, strchr(brackets, found)[1], depth + 1, error))
            return false;
    }
}

bool game_tree_read(const char *text, Poll poll, Arena *arena, GameTree *tree, Error *error)
{
    Arena scratch = {0};
    const size_t most_nodes = min_size(strlen(text), GAME_TREE_MAX_NODES) + 1;
    Draft draft = {NEW(&scratch, Written, most_nodes), .count = 1, .poll = poll};
    bool ok = read_children(&draft, &text, '\0', 0, error);
    if (ok) {
        /* The node that stands for the missing outer brackets is not needed if they were there. */
        const size_t spare = draft.nodes[0].children == 1 && draft.nodes[1].children > 0;
        *tree = build(draft.nodes + spare, draft.count - spare, arena);
        ok = tree->depth <= GAME_TREE_MAX_DEPTH ||
             fail(error, "the tree is more than %d levels deep", GAME_TREE_MAX_DEPTH);
    }
    arena_free(&scratch);
    return ok;
}

static void draft_complete(Draft *draft, size_t branching, Numbers leaves)
{
    draft->nodes[draft->count++] = (Written){.children = (uint32_t)branching};
    const size_t share = leaves.count / branching;
    for (size_t i = 0; i < branching; i++) {
        if (share == 1)
            draft->nodes[draft->count++] = (Written){.value = leaves.items[i]};
        else
            draft_complete(draft, branching, (Numbers){leaves.items + i * share, share});
    }
}

static Label fitting_branching(size_t leaves)
{
    for (size_t branching = 2; branching * branching <= leaves; branching++)
        for (size_t power = branching; power <= leaves; power *= branching)
            if (power == leaves)
                return label(", or use branching=%zu", branching);
    return (Label){""};
}

bool game_tree_complete(size_t branching, Numbers leaves, Arena *arena, GameTree *tree,
                        Error *error)
{
    if (branching == 1 && leaves.count > 1)
        return fail(error, "with branching=1 there is just one leaf, not %zu", leaves.count);
    size_t power = branching;
    while (power < leaves.count)
        power *= branching;
    if (power != leaves.count)
        return fail(error,
                    "leaves holds %zu numbers, but branching=%zu needs a power of %zu; the nearest "
                    "%s %zu%s",
                    leaves.count, branching, branching,
                    power > branching ? label("are %zu and", power / branching).text : "is", power,
                    fitting_branching(leaves.count).text);

    Arena scratch = {0};
    Draft draft = {.nodes = NEW(&scratch, Written, 2 * leaves.count)};
    draft_complete(&draft, branching, leaves);
    *tree = build(draft.nodes, draft.count, arena);
    arena_free(&scratch);
    return true;
}

void game_tree_write(const GameTree *tree, NodeId top, Text *text)
{
    const GameNode *node = &tree->nodes[top];
    if (node->children == 0)
        text_add(text, "%" PRId64, node->value);
    for (uint32_t i = 0; i < node->children; i++) {
        text_add(text, i == 0 ? "[" : ", ");
        game_tree_write(tree, node->first_child + i, text);
    }
    if (node->children > 0)
        text_add(text, "]");
}
