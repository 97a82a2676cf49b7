#include "input/tree/game_tree.h"

#include <string.h>

#include "base/language.h"
#include "base/names.h"
#include "input/nested.h"
#include "input/tree/draft.h"

bool game_tree_read_leaves(Span list, Poll poll, Arena *arena, Numbers *leaves, Error *error)
{
    const size_t count = list_count(list);
    if (!list_is_of_size(list, count, "leaves", GAME_TREE_MAX_LEAVES, poll, error))
        return false;
    int64_t *units = NEW(arena, int64_t, count);
    uint8_t *places = NEW(arena, uint8_t, count);
    *leaves = (Numbers){units, count, 0};
    Span item;
    for (size_t i = 0; list_next(&list, &item); i++) {
        Decimal value;
        if (!read_leaf(item, &value, error))
            return refuse_list_item("leaves", i, error);
        units[i] = value.units;
        places[i] = (uint8_t)value.places;
        leaves->places = max_int(leaves->places, value.places);
        if (!poll_at_item(poll, i + 1, error))
            return false;
    }
    for (size_t i = 0; i < count; i++)
        if (!leaf_units((Decimal){units[i], places[i]}, leaves->places, &units[i], error))
            return false;
    return true;
}

static bool draft_complete(Draft *draft, size_t branching, Numbers leaves, Error *error)
{
    const size_t share = leaves.count / branching;
    for (const int64_t *first = leaves.items; first < leaves.items + leaves.count; first += share) {
        const Numbers below = {first, share, leaves.places};
        if (!(share == 1
                  ? draft_leaf(draft, (Span){0}, (Decimal){*first, leaves.places}, error)
                  : draft_open(draft, error) && draft_complete(draft, branching, below, error) &&
                        draft_close(draft, error)))
            return false;
    }
    return true;
}

/* 0 if there is none. */
static size_t fitting_branching(size_t leaves)
{
    for (size_t branching = 2; branching * branching <= leaves; branching++)
        for (size_t power = branching; power <= leaves; power *= branching)
            if (power == leaves)
                return branching;
    return 0;
}

/* `power` is the first above the count. */
static bool refuse_leaf_count(size_t count, size_t branching, size_t power, Error *error)
{
    const size_t fitting = fitting_branching(count);
    if (power == branching)
        error_set(error, NULL,
                  PLURAL("leaves holds %zu number, but branching=%zu needs a power of %zu; the "
                         "nearest is %zu",
                         "leaves holds %zu numbers, but branching=%zu needs a power of %zu; the "
                         "nearest is %zu",
                         count),
                  count, branching, branching, power);
    else
        error_set(error, NULL,
                  PLURAL("leaves holds %zu number, but branching=%zu needs a power of %zu; the "
                         "nearest are %zu and %zu",
                         "leaves holds %zu numbers, but branching=%zu needs a power of %zu; the "
                         "nearest are %zu and %zu",
                         count),
                  count, branching, branching, power / branching, power);
    /* TRANSLATORS: %s is the message "leaves holds ...". */
    return fitting > 0 && fail(error, _("%s; branching=%zu would fit"), error->message, fitting);
}

bool game_tree_complete(size_t branching, Numbers leaves, Arena *arena, GameTree *tree,
                        Error *error)
{
    if (branching == 1 && leaves.count > 1)
        return fail(error, _("with branching=1 there is just one leaf, not %zu"), leaves.count);
    size_t power = branching;
    while (power < leaves.count)
        power *= branching;
    if (power != leaves.count)
        return refuse_leaf_count(leaves.count, branching, power, error);

    Arena scratch = {0};
    Draft draft = draft_begin(2 * leaves.count, (Poll){0}, arena, &scratch);
    const bool ok =
        draft_complete(&draft, branching, leaves, error) && draft_finish(&draft, tree, error);
    arena_free(&scratch);
    return ok;
}

/* A to Z, then AA, AB and so on, as a spreadsheet names its columns. */
static Span nth_letters(size_t nth, char room[static 8])
{
    char *start = room + 8;
    for (nth++; nth > 0; nth = (nth - 1) / 26)
        *--start = (char)('A' + (nth - 1) % 26);
    return span_between(start, room + 8);
}

void game_tree_add_letters(GameTree *tree, bool with_leaves, Arena *arena)
{
    Arena scratch = {0};
    Names taken = {0};
    const char **names = NEW(arena, const char *, tree->count);
    for (NodeId id = 0; tree->names && id < tree->count; id++)
        if ((names[id] = tree->names[id]))
            names_add(&taken, &scratch, span_of(names[id]));

    NodeId *queue = NEW(&scratch, NodeId, tree->count);
    size_t queued = 1;
    size_t used = 0;
    for (const NodeId *id = queue; id < queue + queued; id++) {
        const GameNode *node = &tree->nodes[*id];
        for (uint32_t i = 0; i < node->children; i++)
            queue[queued++] = node->first_child + i;
        while (!names[*id] && (with_leaves || node->children > 0)) {
            char room[8];
            const Span letters = nth_letters(used++, room);
            if (names_find(&taken, letters) == NAME_UNKNOWN)
                names[*id] = span_copy(arena, letters);
        }
    }
    tree->names = names;
    arena_free(&scratch);
}

void game_tree_write(const GameTree *tree, NodeId top, Text *text)
{
    const GameNode *node = &tree->nodes[top];
    const char *name = tree->names ? tree->names[top] : NULL;
    if (name) {
        const Label written = name_as_written(name);
        const bool needs_colon = node->children == 0 || strcmp(written.text, name) != 0 ||
                                 looks_like_leaf(span_of(name));
        text_add(text, "%s%s", written.text, needs_colon ? ":" : "");
    }
    if (imaxabs(node->value) == GAME_TREE_INFINITE)
        text_add(text, node->value < 0 ? "-inf" : "inf");
    else if (node->children == 0)
        text_add(text, "%s", label_decimal(node->value, tree->places).text);
    for (uint32_t i = 0; i < node->children; i++) {
        text_add(text, i == 0 ? "[" : ", ");
        if (tree->weights && tree->weights[node->first_child + i].under > 0)
            text_add(text, "%s*", label_fraction(tree->weights[node->first_child + i]).text);
        game_tree_write(tree, node->first_child + i, text);
    }
    if (node->children > 0)
        text_add(text, "]");
}
