#include "input/tree/dictionary.h"

#include "base/language.h"
#include "input/tree/draft.h"

typedef struct {
    const Nested *nested;
    Poll poll;
    Arena *arena;
    Dictionary *dictionary;
    size_t count;
    size_t rows;       /* lines like "B: 3 12", which can be nothing else */
    const Item *twice; /* a name with two values */
} Collector;

static bool is_empty(Items value)
{
    return value.first == value.end || (value.first->bracket && value.first + 1 == value.end);
}

/* The children and the leaves' values may be two dictionaries, so an empty value gives way. */
static bool define(Collector *collector, const Item *key, Items value, Error *error)
{
    Dictionary *dictionary = collector->dictionary;
    const size_t index =
        names_add(&dictionary->names, collector->arena, item_text(collector->nested, key));
    if (index == collector->count)
        APPEND(collector->arena, dictionary->definitions, collector->count,
               (Definition){.value = value});
    else if (is_empty(dictionary->definitions[index].value))
        dictionary->definitions[index].value = value;
    else if (!is_empty(value))
        collector->twice = key;
    return collector->count <= GAME_TREE_MAX_NODES
               ? poll_at_item(collector->poll, collector->count, error)
               : refuse_many_nodes(error);
}

static bool is_table(const Item *item, const Item *end)
{
    return item < end && item->bracket == '{' && item->size > 1 && item[1].is_key;
}

static bool collect(Collector *collector, const Item *list, Error *error)
{
    const bool is_outermost = list == collector->nested->all;
    const Item *end = item_after(list);
    for (const Item *item = list + 1; item < end; item = item_after(item)) {
        if (is_outermost && item->bracket == '{' && !collect(collector, item, error))
            return false;
        if (!item->is_key || (is_outermost && is_table(item + 1, end)))
            continue;
        Items value = {item + 1, item + 1};
        while (value.end < end && !value.end->is_key)
            value.end = item_after(value.end);
        collector->rows += is_outermost && item->begins_line && value.end > value.first + 1 &&
                           !value.first->bracket;
        if (!define(collector, item, value, error))
            return false;
    }
    return true;
}

/* Returns the first mention of a defined name as a child, or NULL. */
static const Item *mark_children(const Nested *nested, Dictionary *dictionary)
{
    const Item *first = NULL;
    for (size_t i = 0; i < dictionary->names.count; i++) {
        const Items value = dictionary->definitions[i].value;
        const bool is_leaf =
            value.first + 1 == value.end && looks_like_number(item_text(nested, value.first));
        for (const Item *item = value.first; item < value.end && !is_leaf; item++) {
            const bool is_word = !item->bracket && !item->is_key && !item->is_attached;
            const size_t child =
                is_word ? names_find(&dictionary->names, item_text(nested, item)) : NAME_UNKNOWN;
            if (child != NAME_UNKNOWN) {
                dictionary->definitions[child].is_child = true;
                first = first ? first : item;
            }
        }
    }
    return first;
}

static bool find_root(Dictionary *dictionary, Error *error)
{
    const char **names = dictionary->names.items;
    for (size_t i = 0; i < dictionary->names.count; i++) {
        if (dictionary->definitions[i].is_child)
            continue;
        if (dictionary->root != NAME_UNKNOWN)
            return fail(error, _("neither %s nor %s is anyone's child, but a tree has one root"),
                        span_quote(span_of(names[dictionary->root])).text,
                        span_quote(span_of(names[i])).text);
        dictionary->root = i;
    }
    return dictionary->root != NAME_UNKNOWN ||
           fail(error, _("every node is the child of another, so the tree has no root"));
}

bool dictionary_read(const Nested *nested, Poll poll, Arena *arena, Dictionary *dictionary,
                     Error *error)
{
    *dictionary = (Dictionary){.root = NAME_UNKNOWN};
    Collector collector = {nested, poll, arena, .dictionary = dictionary};
    /* Too many leaves are refused before their names are hashed, which takes far longer. */
    size_t numbers = 0;
    for (const Item *item = nested->all + 1; item < item_after(nested->all); item++)
        numbers += !item->is_key && looks_like_number(item_text(nested, item));
    if (numbers > GAME_TREE_MAX_LEAVES)
        return refuse_many_leaves(error);
    if (!collect(&collector, nested->all, error))
        return false;
    const Item *mention = mark_children(nested, dictionary);
    if (!mention && collector.rows < 2) {
        dictionary->names = (Names){0};
        return true;
    }
    if (mention && looks_like_number(item_text(nested, mention)))
        return fail(error,
                    _("%s may be a node or the value of a leaf; name the nodes with letters"),
                    span_quote(item_text(nested, mention)).text);
    if (collector.twice)
        return fail(error, _("the node %s is given twice; keep one of them"),
                    span_quote(item_text(nested, collector.twice)).text);
    return find_root(dictionary, error);
}
