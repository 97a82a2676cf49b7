/*
 * One grammar for the ways in which courses write trees. A list is a node, a number is a leaf, and
 * any other word is a name: of the list that it begins, or else of what follows it.
 */
#include <string.h>

#include "base/language.h"
#include "input/tree/dictionary.h"
#include "input/tree/draft.h"
#include "input/tree/weights.h"

/* A node of the largest tree may have a name, and in JSON a key as well. */
enum { MOST_ITEMS = 2 * GAME_TREE_MAX_NODES };

typedef struct {
    Nested nested;
    Draft draft;
    Dictionary dictionary;
    Weights weights;
    bool takes_weights;
    bool is_lisp; /* where S(U 1 2) is the same as S (U 1 2) */
} TreeReader;

static bool read_children(TreeReader *reader, Items items, Error *error);
static bool read_node(TreeReader *reader, Span name, Items *items, Error *error);

static Span text_of(const TreeReader *reader, const Item *item)
{
    return item_text(&reader->nested, item);
}

static bool is_attached(const TreeReader *reader, const Item *item)
{
    return item->is_attached && !reader->is_lisp;
}

/* Python's float('inf') and -float('inf'). */
static bool is_float_call(const TreeReader *reader, const Item *item)
{
    return item->is_attached && item[1].bracket == '(' && item[1].size == 2 &&
           item_is(&reader->nested, item, "float -float +float");
}

static bool is_constructor(const TreeReader *reader, const Item *item)
{
    return is_attached(reader, item) && item[1].bracket == '(' &&
           item_is(&reader->nested, item, "Node Leaf Tree TreeNode GameNode Terminal dict");
}

static bool is_value(const TreeReader *reader, const Item *item)
{
    return !item->bracket && !item->is_key &&
           (looks_like_leaf(text_of(reader, item)) || is_float_call(reader, item));
}

static bool is_lone_value(const TreeReader *reader, Items items)
{
    return items.first < items.end && is_value(reader, items.first) &&
           items.first + (is_float_call(reader, items.first) ? 3 : 1) == items.end;
}

static size_t find_definition(const TreeReader *reader, const Item *item)
{
    return item->bracket || item->is_key || item->is_attached
               ? NAME_UNKNOWN
               : names_find(&reader->dictionary.names, text_of(reader, item));
}

/* A name that no colon or bracket ties to what follows. */
static bool is_loose_name(const TreeReader *reader, const Item *item)
{
    return !item->bracket && !item->is_key && !is_attached(reader, item) &&
           !is_value(reader, item) && find_definition(reader, item) == NAME_UNKNOWN;
}

/* True of (A 1 2) and (A b 1 c 2), but not of (b 1 c 2). */
static bool begins_with_own_name(const TreeReader *reader, Items items)
{
    if (items.end - items.first < 2 || !is_loose_name(reader, items.first))
        return false;
    const Item *item = items.first + 1;
    while (item < items.end && !is_loose_name(reader, item))
        item = item_after(item);
    return item == items.end || item == items.first + 1;
}

/* In ('A', [x, y]), the inner list only holds the children. */
static Items unwrap(const TreeReader *reader, Items items)
{
    const bool is_wrapped = items.first < items.end && items.first->bracket &&
                            items.first->bracket != '{' && item_after(items.first) == items.end &&
                            !begins_with_own_name(reader, items_in(items.first));
    return is_wrapped ? items_in(items.first) : items;
}

static bool read_value(TreeReader *reader, Span name, Items *items, Error *error)
{
    const Item *item = items->first;
    const bool is_call = is_float_call(reader, item);
    items->first += is_call ? 3 : 1;
    Decimal value;
    if (!read_leaf(text_of(reader, is_call ? item + 2 : item), &value, error))
        return false;
    value.units *= is_call && text_of(reader, item).start[0] == '-' ? -1 : 1;
    return draft_leaf(&reader->draft, name, value, error);
}

static bool read_inner(TreeReader *reader, Span name, Items children, Error *error)
{
    return draft_open(&reader->draft, error) && draft_name(&reader->draft, name, error) &&
           read_children(reader, children, error) && draft_close(&reader->draft, error);
}

/* The fields of {"name": "A", "children": [...]}, or of Node('A', value=3). */
typedef struct {
    Span name, player;
    Items value, children;
    Items halves[2]; /* left and right */
} Record;

static bool is_nothing(const TreeReader *reader, const Item *item)
{
    return item->bracket ? item->size == 1 : item_is(&reader->nested, item, "null None nil");
}

static bool read_fields(const TreeReader *reader, const Item *list, Record *record)
{
    const Nested *nested = &reader->nested;
    const Item *end = item_after(list);
    bool is_record = false;
    for (const Item *key = list + 1; key + 1 < end; key = item_after(key)) {
        const Item *item = key + 1;
        if (key == list + 1 && is_loose_name(reader, key))
            record->name = text_of(reader, key);
        if (!key->is_key)
            continue;
        const Items field = {item, item_after(item + item->is_attached)};
        const bool is_children = item_is(nested, key, "children child kids subtrees branches");
        const bool is_score = item_is(nested, key, "value val score utility payoff");
        is_record |= is_children || is_score;
        if (is_nothing(reader, item))
            continue;
        if (is_children)
            record->children = item->bracket == '{' ? items_in(item) : unwrap(reader, field);
        else if (is_score)
            record->value = field;
        else if (item_is(nested, key, "left right"))
            record->halves[item_is(nested, key, "right")] = field;
        else if (item_is(nested, key, "type player turn kind") && item_is(nested, item, "max min"))
            record->player = text_of(reader, item);
        else if (item_is(nested, key,
                         "max is_max isMax maximizing is_maximizing isMaximizing maximizer"))
            record->player = span_of(item_is(nested, item, "true 1") ? "max" : "min");
        else if (item_is(nested, key, "name label") ||
                 (item_is(nested, key, "id") && !record->name.length))
            record->name = item->bracket ? record->name : text_of(reader, item);
    }
    return is_record;
}

static bool read_record(TreeReader *reader, const Record *record, Error *error)
{
    Draft *draft = &reader->draft;
    Items value = record->value;
    if (value.first && !record->children.first && !record->halves[0].first &&
        !record->halves[1].first)
        return read_value(reader, record->name, &value, error);
    return draft_open(draft, error) && draft_name(draft, record->name, error) &&
           draft_name(draft, record->player, error) &&
           read_children(reader, record->children, error) &&
           read_children(reader, record->halves[0], error) &&
           read_children(reader, record->halves[1], error) && draft_close(draft, error);
}

/* `is_call` is for Node(...) and the like, which may hold the real name. */
static bool read_list(TreeReader *reader, Span name, bool is_call, const Item *list, Error *error)
{
    Record record = {.name = name};
    if (list->bracket != '[' && read_fields(reader, list, &record))
        return read_record(reader, &record, error);

    Items items = items_in(list);
    if (name.length == 0 && list->bracket == '{' && list->size > 2 && items.first->is_key &&
        item_after(items.first + 1) == items.end) /* {'A': ...} is A, and no node above it */
        return read_node(reader, name, &items, error);
    const bool has_own_name = name.length == 0 && begins_with_own_name(reader, items);
    if (has_own_name)
        name = text_of(reader, items.first++);
    /* In Node(0, [...]) the number only stands in for a value that the search is to find. */
    if (is_call && items.end - items.first > 1 && is_value(reader, items.first) &&
        items.first[1].bracket == '[' && item_after(items.first + 1) == items.end) {
        if (items.first[1].size == 1)
            return read_value(reader, name, &items, error);
        items.first++;
    }
    const bool is_player = span_is(name, "max") || span_is(name, "min");
    if ((has_own_name || is_call) && !is_player && is_lone_value(reader, items))
        return read_value(reader, name, &items, error);
    return read_inner(reader, name, has_own_name || is_call ? unwrap(reader, items) : items, error);
}

static bool read_defined(TreeReader *reader, size_t index, Error *error)
{
    Definition *definition = &reader->dictionary.definitions[index];
    const Span name = span_of(reader->dictionary.names.items[index]);
    Items value = definition->value;
    if (definition->is_open)
        return fail(error, _("the node %s lies below itself, so this is no tree"),
                    span_quote(name).text);
    definition->is_open = true;
    if (value.first < value.end && is_constructor(reader, value.first))
        value.first++;
    const bool is_list =
        value.first < value.end && value.first->bracket && item_after(value.first) == value.end;
    const bool ok = is_list ? read_list(reader, name, false, value.first, error)
                    : is_lone_value(reader, value) ? read_value(reader, name, &value, error)
                                                   : read_inner(reader, name, value, error);
    definition->is_open = false;
    return ok;
}

/* In "b 3 12", b may be the name of the first leaf or of both, so it is taken for neither. */
static bool names_next(const TreeReader *reader, Items items)
{
    const Item *name = items.first;
    const Item *next = name + 1;
    if (next == items.end || next->is_key)
        return false;
    if (name->is_key || next->bracket)
        return true;
    return is_value(reader, next) && !next->begins_line &&
           (next + 1 == items.end || !is_value(reader, next + 1));
}

static bool read_named(TreeReader *reader, Span outer_name, Items *items, Error *error)
{
    const Item *word = items->first;
    if (!names_next(reader, *items) || (outer_name.length > 0 && !is_attached(reader, word)))
        return fail(error,
                    _("%s is no number, and has no children and no value; write a tree like "
                      "A[B[3,12],C[x:2,y:4]]"),
                    span_quote(text_of(reader, word)).text);
    items->first++;
    if (!is_attached(reader, word) || word[1].bracket != '(')
        return read_node(reader, text_of(reader, word), items, error);
    items->first = item_after(word + 1);
    return read_list(reader, is_constructor(reader, word) ? outer_name : text_of(reader, word),
                     true, word + 1, error);
}

/* Takes one node off the front of `items`. */
static bool read_node(TreeReader *reader, Span name, Items *items, Error *error)
{
    const Item *item = items->first;
    const Fraction *weight = weights_take(&reader->weights, item);
    if (weight)
        draft_weigh(&reader->draft, *weight);
    if (is_value(reader, item))
        return read_value(reader, name, items, error);
    const size_t defined = find_definition(reader, item);
    if (!item->bracket && defined == NAME_UNKNOWN)
        return read_named(reader, name, items, error);
    items->first = item_after(item);
    return item->bracket ? read_list(reader, name, false, item, error)
                         : read_defined(reader, defined, error);
}

static bool read_children(TreeReader *reader, Items items, Error *error)
{
    for (Items rest = items; rest.first < rest.end;)
        if (!read_node(reader, (Span){0}, &rest, error))
            return false;
    return items_are_unambiguous(&reader->nested, items, error);
}

/* The outermost brackets may be left out, so the whole text is the list of the root. */
static bool read_root(TreeReader *reader, Error *error)
{
    Items items = items_in(reader->nested.all);
    if (reader->dictionary.root != NAME_UNKNOWN)
        return read_defined(reader, reader->dictionary.root, error);
    if (reader->is_lisp && items.first->size > 3 &&
        item_is(&reader->nested, items.first + 1, "define def defvar defparameter setq setf"))
        items = (Items){item_after(items.first + 2), item_after(items.first)};
    const bool is_one_list =
        items.end - items.first > 1 && items.first[1].bracket &&
        unwrap(reader, (Items){items.first + 1, items.end}).first > items.first + 1;
    if (!is_one_list && begins_with_own_name(reader, items) &&
        !draft_name(&reader->draft, text_of(reader, items.first++), error))
        return false;
    return read_children(reader, items, error);
}

static bool is_written_as_records(const TreeReader *reader)
{
    const Item *first = reader->nested.all + 1;
    return reader->nested.all->size > 1 && first->bracket &&
           read_fields(reader, first, &(Record){0});
}

static bool read_text(TreeReader *reader, const char *text, Poll poll, Arena *scratch, Error *error)
{
    if (strpbrk(text, "#/"))
        text = blank_remarks(span_copy(scratch, span_of(text)));
    text = past_assignment(text);
    if (reader->takes_weights) {
        char *bare = span_copy(scratch, span_of(text));
        if (!weights_blank(bare, poll, scratch, &reader->weights, error))
            return false;
        text = bare;
    }
    if (!nested_read(text, MOST_ITEMS, poll, scratch, &reader->nested, error)) {
        if (reader->nested.excess == NESTED_TOO_LONG)
            return fail(
                error, _("the tree is too large; the limit on leaves is %s, and on nodes %s"),
                label_grouped(GAME_TREE_MAX_LEAVES).text, label_grouped(GAME_TREE_MAX_NODES).text);
        return reader->nested.excess == NESTED_TOO_DEEP && refuse_deep_tree(error);
    }
    reader->is_lisp = text[strspn(text, " \t\n'")] == '(' && !strchr(text, ',');
    return is_written_as_records(reader) ||
           dictionary_read(&reader->nested, poll, scratch, &reader->dictionary, error);
}

static bool read_tree(const char *text, bool takes_weights, Poll poll, Arena *arena, GameTree *tree,
                      Error *error)
{
    Arena scratch = {0};
    TreeReader reader = {.dictionary.root = NAME_UNKNOWN, .takes_weights = takes_weights};
    bool ok = read_text(&reader, text, poll, &scratch, error);
    if (ok) {
        /* In a dictionary, one definition may serve as the child of many. */
        const bool is_dictionary = reader.dictionary.root != NAME_UNKNOWN;
        reader.draft = draft_begin(is_dictionary ? GAME_TREE_MAX_NODES : reader.nested.all->size,
                                   poll, arena, &scratch);
        ok = read_root(&reader, error) && draft_finish(&reader.draft, tree, error) &&
             weights_are_taken(&reader.weights, error) && weights_add_up(tree, error);
    }
    arena_free(&scratch);
    return ok;
}

bool game_tree_read(const char *text, Poll poll, Arena *arena, GameTree *tree, Error *error)
{
    return read_tree(text, false, poll, arena, tree, error);
}

bool game_tree_read_weighted(const char *text, Poll poll, Arena *arena, GameTree *tree,
                             Error *error)
{
    return read_tree(text, true, poll, arena, tree, error);
}
