#include "input/tree/weights.h"

#include <string.h>

#include "base/language.h"

enum { MOST_UNDER = 1000000, SUM_PLACES = 12 };

#define ONE INT64_C(1000000000000)

static bool read_weight(Span word, Fraction *weight, Error *error)
{
    const char *bar = memchr(word.start, '/', word.length);
    if (bar)
        return read_number(span_between(bar + 1, word.start + word.length), NULL,
                           (Range){1, MOST_UNDER}, &weight->under, error) &&
               read_number(span_between(word.start, bar), NULL, (Range){0, weight->under},
                           &weight->over, error);
    Decimal decimal;
    if (!read_decimal(word, (Range){0, 1}, &decimal, error))
        return false;
    weight->over = decimal.units;
    return decimal_units((Decimal){1, 0}, decimal.places, &weight->under);
}

static bool may_stand_before(char c)
{
    return (is_separator(c) && !is_quote(c)) || strchr(":=>", c);
}

bool weights_blank(char *text, Poll poll, Arena *arena, Weights *weights, Error *error)
{
    for (char *star = text; (star = strchr(star, '*')); star++) {
        char *start = star;
        while (start > text && start[-1] == ' ')
            start--;
        const char *end = start;
        while (start > text && strchr("0123456789./+-", start[-1]))
            start--;
        if (start == end || (start > text && !may_stand_before(start[-1])))
            continue; /* part of a name, as in A* */
        Weight weight = {.offset = (size_t)(star + 1 - text) + strspn(star + 1, " \t\n")};
        const Span word = span_between(start, end);
        if (!read_weight(word, &weight.value, error))
            /* TRANSLATORS: what was typed, and a message about it or about a part of it. */
            return fail(error, _("%s is no probability: %s"), span_quote(word).text,
                        error->message);
        if (!poll_at_item(poll, weights->count + 1, error))
            return false;
        APPEND(arena, weights->items, weights->count, weight);
        memset(start, ' ', (size_t)(star + 1 - start));
    }
    return true;
}

const Fraction *weights_take(Weights *weights, const Item *item)
{
    const size_t offset = (size_t)item->start - item->is_quoted;
    for (size_t low = 0, high = weights->count; low < high;) {
        const size_t middle = (low + high) / 2;
        Weight *weight = &weights->items[middle];
        if (weight->offset == offset) {
            weight->is_taken = true;
            return &weight->value;
        }
        if (weight->offset < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

static bool refuse_stray(Fraction weight, Error *error)
{
    return fail(error, _("the probability %s stands before no child; write as in [0.9*2, 0.1*3]"),
                label_fraction(weight).text);
}

bool weights_are_taken(const Weights *weights, Error *error)
{
    for (size_t i = 0; i < weights->count; i++)
        if (!weights->items[i].is_taken)
            return refuse_stray(weights->items[i].value, error);
    return true;
}

static Label quote_subtree(const GameTree *tree, NodeId top)
{
    Arena arena = {0};
    Text written = text_new(&arena);
    game_tree_write(tree, top, &written);
    const Label quote = span_quote(span_of(written.chars));
    arena_free(&arena);
    return quote;
}

static bool family_adds_up(const GameTree *tree, NodeId parent, Error *error)
{
    const Fraction *weights = &tree->weights[tree->nodes[parent].first_child];
    const uint32_t count = tree->nodes[parent].children;
    int64_t sum = 0;
    uint32_t given = 0;
    uint32_t rounded = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (weights[i].under == 0)
            continue;
        given++;
        sum += weights[i].over * ONE / weights[i].under;
        rounded += weights[i].over * ONE % weights[i].under != 0;
    }
    if (given > 0 && given < count)
        return fail(error,
                    _("only some children in %s have a probability; give one to each, "
                      "or to none"),
                    quote_subtree(tree, parent).text);
    const bool looks_rounded = imaxabs(ONE - sum) <= ONE / 50;
    return given == 0 || (sum <= ONE && ONE - sum <= rounded) ||
           fail(error,
                looks_rounded ? _("the probabilities in %s add up to %s, not 1; a third may be "
                                  "written 1/3")
                              : _("the probabilities in %s add up to %s, not 1"),
                quote_subtree(tree, parent).text, label_decimal(sum, SUM_PLACES).text);
}

bool weights_add_up(const GameTree *tree, Error *error)
{
    if (!tree->weights)
        return true;
    if (tree->weights[0].under > 0)
        return refuse_stray(tree->weights[0], error);
    for (NodeId node = 0; node < tree->count; node++)
        if (!family_adds_up(tree, node, error))
            return false;
    return true;
}
