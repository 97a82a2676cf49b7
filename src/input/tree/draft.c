#include "input/tree/draft.h"

#include "base/language.h"
#include "input/nested.h"

static bool means_infinity(Span word)
{
    const bool has_sign = word.length > 1 && (word.start[0] == '-' || word.start[0] == '+');
    const Span bare = {word.start + has_sign, word.length - has_sign};
    return bare.length > 1 && !is_digit(bare.start[1]) &&
           span_is_among(bare, "∞ inf infinity infty \\infty oo math.inf np.inf numpy.inf INT_MAX "
                               "INT_MIN inf.0");
}

bool looks_like_leaf(Span word)
{
    return looks_like_number(word) || means_infinity(word);
}

bool read_leaf(Span word, Decimal *value, Error *error)
{
    if (looks_like_number(word) || !means_infinity(word))
        return read_decimal(word, (Range){-GAME_TREE_MAX_VALUE, GAME_TREE_MAX_VALUE}, value, error);
    const bool is_negative = word.start[0] == '-' || span_is(word, "INT_MIN");
    *value = (Decimal){is_negative ? -GAME_TREE_INFINITE : GAME_TREE_INFINITE, 0};
    return true;
}

bool leaf_units(Decimal value, int places, int64_t *units, Error *error)
{
    *units = value.units;
    return imaxabs(value.units) == GAME_TREE_INFINITE || decimal_units(value, places, units) ||
           fail(error,
                PLURAL("%s is too large to stand beside a leaf with %d decimal; together they may "
                       "have 18 digits",
                       "%s is too large to stand beside a leaf with %d decimals; together they may "
                       "have 18 digits",
                       places),
                label_decimal(value.units, value.places).text, places);
}

Draft draft_begin(size_t most_nodes, Poll poll, Arena *arena, Arena *scratch)
{
    Draft draft = {arena, scratch, poll, .count = 1,
                   .most = min_size(most_nodes, GAME_TREE_MAX_NODES)};
    draft.nodes = NEW(scratch, DraftNode, draft.most + 1);
    return draft;
}

bool refuse_deep_tree(Error *error)
{
    return fail(error,
                PLURAL("the tree is more than %d level deep",
                       "the tree is more than %d levels deep", GAME_TREE_MAX_DEPTH),
                GAME_TREE_MAX_DEPTH);
}

bool refuse_many_leaves(Error *error)
{
    return fail(error,
                PLURAL("the tree has more than %s leaf", "the tree has more than %s leaves",
                       GAME_TREE_MAX_LEAVES),
                label_grouped(GAME_TREE_MAX_LEAVES).text);
}

bool refuse_many_nodes(Error *error)
{
    return fail(error,
                PLURAL("the tree has more than %s node", "the tree has more than %s nodes",
                       GAME_TREE_MAX_NODES),
                label_grouped(GAME_TREE_MAX_NODES).text);
}

static bool add_child(Draft *draft, Error *error)
{
    if (draft->count > draft->most)
        return refuse_many_nodes(error);
    draft->nodes[draft->open[draft->depth]].children++;
    return poll_at_item(draft->poll, ++draft->count, error);
}

bool draft_open(Draft *draft, Error *error)
{
    if (draft->depth == GAME_TREE_MAX_DEPTH)
        return refuse_deep_tree(error);
    if (!add_child(draft, error))
        return false;
    draft->open[++draft->depth] = draft->count - 1;
    return true;
}

bool draft_close(Draft *draft, Error *error)
{
    const size_t node = draft->open[draft->depth--];
    if (draft->nodes[node].children > 0)
        return true;
    return draft->names && draft->names[node]
               ? fail(error, _("the node %s has no children and no value"),
                      span_quote(span_of(draft->names[node])).text)
               : fail(error,
                      PLURAL("after %s leaf, the tree has a node with no children and no value",
                             "after %s leaves, the tree has a node with no children and no value",
                             draft->leaves),
                      label_grouped((int64_t)draft->leaves).text);
}

static bool give_name(Draft *draft, size_t node, Span name, Error *error)
{
    name = span_trim(name);
    if (name.length == 0)
        return true;
    if (!draft->names)
        draft->names = NEW(draft->scratch, const char *, draft->most + 1);
    draft->names[node] = span_copy(draft->arena, name);
    return check_name(name, error);
}

static TreeRoot other_root(TreeRoot root)
{
    return root == TREE_ROOT_MAX ? TREE_ROOT_MIN : root == TREE_ROOT_MIN ? TREE_ROOT_MAX : root;
}

bool draft_name(Draft *draft, Span name, Error *error)
{
    if (!span_is(name, "max") && !span_is(name, "min"))
        return give_name(draft, draft->open[draft->depth], name, error);
    const TreeRoot here = span_is(name, "max") ? TREE_ROOT_MAX : TREE_ROOT_MIN;
    const TreeRoot root = draft->depth % 2 == 0 ? here : other_root(here);
    if (draft->root == other_root(root))
        return fail(error, _("a %s node is out of turn; MAX and MIN must alternate level by level"),
                    span_quote(name).text);
    draft->root = root;
    return true;
}

void draft_weigh(Draft *draft, Fraction weight)
{
    if (!draft->weights)
        draft->weights = NEW(draft->scratch, Fraction, draft->most + 2);
    draft->weights[draft->count] = weight;
}

bool draft_leaf(Draft *draft, Span name, Decimal value, Error *error)
{
    if (++draft->leaves > GAME_TREE_MAX_LEAVES)
        return refuse_many_leaves(error);
    if (!add_child(draft, error))
        return false;
    draft->nodes[draft->count - 1] = (DraftNode){value.units, .places = value.places};
    draft->places = max_int(draft->places, value.places);
    return name.length == 0 || give_name(draft, draft->count - 1, name, error);
}

/* Renumbers the nodes so that brothers lie side by side. */
typedef struct {
    const Draft *draft;
    size_t next;
    GameNode *nodes;
    const char **names;
    Fraction *weights;
    NodeId unused;
    uint32_t leaves;
    int depth;
} Builder;

static bool build_node(Builder *builder, NodeId id, NodeId parent, int depth, Error *error)
{
    const Draft *draft = builder->draft;
    if (draft->names)
        builder->names[id] = draft->names[builder->next];
    if (draft->weights)
        builder->weights[id] = draft->weights[builder->next];
    const DraftNode written = draft->nodes[builder->next++];
    GameNode *node = &builder->nodes[id];
    *node = (GameNode){0, parent, builder->unused, written.children, builder->leaves, 0, depth};
    builder->unused += node->children;
    builder->leaves += node->children == 0;
    builder->depth = max_int(builder->depth, depth);
    for (uint32_t i = 0; i < node->children; i++)
        if (!build_node(builder, node->first_child + i, id, depth + 1, error))
            return false;
    node->leaves = builder->leaves - node->first_leaf;
    return leaf_units((Decimal){written.units, written.places}, draft->places, &node->value, error);
}

bool draft_finish(Draft *draft, GameTree *tree, Error *error)
{
    if (!draft_close(draft, error))
        return false;
    const bool is_spare = draft->nodes[0].children == 1 && draft->nodes[1].children > 0 &&
                          !(draft->names && draft->names[0]);
    const size_t count = draft->count - is_spare;
    Builder builder = {draft, is_spare, NEW(draft->arena, GameNode, count), .unused = 1};
    builder.names = draft->names ? NEW(draft->arena, const char *, count) : NULL;
    builder.weights = draft->weights ? NEW(draft->arena, Fraction, count) : NULL;
    if (!build_node(&builder, 0, 0, 0, error))
        return false;
    *tree =
        (GameTree){builder.nodes,  count,         builder.depth,
                   draft->places,  builder.names, is_spare ? other_root(draft->root) : draft->root,
                   builder.weights};
    return tree->depth <= GAME_TREE_MAX_DEPTH || refuse_deep_tree(error);
}
