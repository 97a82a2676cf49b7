#include "input/keys.h"

#include <string.h>

#include "base/language.h"
#include "base/names.h"

size_t keys_count(const Key *keys)
{
    size_t count = 0;
    while (keys[count].name)
        count++;
    return count;
}

const Key *keys_find(const Key *keys, const char *name)
{
    for (const Key *key = keys; key->name; key++)
        if (strcmp(key->name, name) == 0)
            return key;
    return NULL;
}

static void describe_values(const Key *key, Text *text)
{
    if (key->type == VALUE_CHOICE) {
        size_t count = 0;
        while (key->choices[count])
            count++;
        for (size_t i = 0; i < count; i++) {
            text_add_separator(text, i, count, _("or"));
            text_add(text, "%s", key->choices[i]);
        }
    }
    if (key->type == VALUE_NUMBERS)
        text_add(text,
                 PLURAL("up to %s number, from %s to %s", "up to %s numbers, each from %s to %s",
                        key->most),
                 limit_label((int64_t)key->most).text, limit_label(key->range.min).text,
                 limit_label(key->range.max).text);
    if (key->type == VALUE_NUMBER)
        text_add(text, _("from %s to %s"), limit_label(key->range.min).text,
                 limit_label(key->range.max).text);
}

void key_describe(const Key *key, Text *text)
{
    Text values = text_new(text->arena);
    describe_values(key, &values);
    if (values.length > 0)
        text_add(text, _("%s: %s"), _(key->help), values.chars);
    else
        text_add(text, "%s", _(key->help));
}

static bool means(Span word, const char *choice)
{
    if (strcmp(choice, "yes") == 0 &&
        (span_is_among(word, "true on") || means_word(word, N_("yes"))))
        return true;
    if (strcmp(choice, "no") == 0 &&
        (span_is_among(word, "false off") || means_word(word, N_("no"))))
        return true;
    return span_is(word, choice);
}

static bool read_choice(const Key *key, Span word, Arena *arena, int *choice, Error *error)
{
    Spelling spelling = {.word = word};
    for (*choice = 0; key->choices[*choice]; ++*choice) {
        if (means(word, key->choices[*choice]))
            return true;
        spelling_offer(&spelling, key->choices[*choice]);
    }
    Text accepted = text_new(arena);
    describe_values(key, &accepted);
    /* TRANSLATORS: a key; its choices; what was typed; and perhaps " (did you mean ...?)". */
    return fail(error, _("%s must be %s, not %s%s"), key->name, accepted.chars,
                span_quote(word).text, spelling_hint(&spelling).text);
}

static bool read_typed(const Key *key, Poll poll, Arena *arena, Value *value, Error *error)
{
    const Span text = span_of(value->text);
    if (text.length == 0)
        return fail(error, _("%s has no value; give it one, or leave it out"), key->name);
    switch (key->type) {
    case VALUE_NUMBER:
        return read_number(text, key->name, key->range, &value->number, error);
    case VALUE_NUMBERS:
        return read_numbers(text, key->name, key->range, key->most, poll, arena, &value->numbers,
                            error);
    case VALUE_CHOICE:
        return read_choice(key, text, arena, &value->choice, error);
    case VALUE_TREE:
        return (key->takes_weights ? game_tree_read_weighted
                                   : game_tree_read)(value->text, poll, arena, &value->tree, error);
    case VALUE_LEAVES:
        return game_tree_read_leaves(text, poll, arena, &value->numbers, error);
    case VALUE_GRAPH:
        return graph_read(value->text, key->rules, poll, arena, &value->graph, error);
    case VALUE_PLACES:
    case VALUE_TEXT:
        break;
    }
    return true;
}

bool key_read(const Key *key, const char *written, Poll poll, Arena *arena, Value *value,
              Error *error)
{
    char *plain = source_blank_comments(source_plain(written, arena), source_is_comment_in_value);
    *value = (Value){.is_set = true, .text = span_cut_out(plain, span_trim(span_of(plain)))};
    if (read_typed(key, poll, arena, value, error))
        return true;
    error->key = key->name;
    return false;
}

/* The form of input that was given at the highest rank; the first form when none was. */
static bool choose_form(const Key *keys, const Settings *given, int *form, Error *error)
{
    const Setting *leader = NULL;
    const Setting *rival = NULL;
    *form = 1;
    for (const Key *key = keys; key->name; key++) {
        const Setting *setting = key->form ? settings_find(given, key->name) : NULL;
        if (setting && (!leader || setting->rank > leader->rank)) {
            leader = setting;
            rival = NULL;
            *form = key->form;
        } else if (setting && setting->rank == leader->rank && key->form != *form) {
            rival = setting;
        }
    }
    return !rival || fail_at(error, rival->origin,
                             _("%s and %s are two ways to give the same input; keep one of them"),
                             leader->key, rival->key);
}

bool keys_choose(const Key *keys, const Settings *given, Settings *chosen, Error *error)
{
    int form;
    if (!choose_form(keys, given, &form, error))
        return false;
    for (const Key *key = keys; key->name; key++) {
        if (key->form && key->form != form)
            continue;
        const Setting *setting = settings_find(given, key->name);
        if (setting)
            settings_add(chosen, *setting);
        else if (key->example)
            settings_add(chosen, (Setting){.key = key->name, .value = key->example});
    }
    return true;
}

static void restate_graph(const Key *key, const Graph *graph, Settings *chosen)
{
    Setting setting = *settings_find(chosen, key->name);
    setting.value = graph_written(graph, key->rules, chosen->arena);
    settings_replace(chosen, setting);
    if (graph->at && !settings_find(chosen, "at"))
        settings_share(chosen, (Setting){"at", graph_places_written(graph, chosen->arena),
                                         setting.origin, .rank = setting.rank});
}

static bool place_graph(const Key *key, const char *text, Rank graph_rank, Graph *graph,
                        Settings *chosen, Error *error)
{
    if (graph_read_places(graph, text, chosen->arena, error))
        return true;
    if (settings_find(chosen, key->name)->rank >= graph_rank)
        return fail_key(error, key->name, "%s", error->message);
    settings_remove(chosen, key->name);
    return true;
}

const Value *keys_read(const Key *keys, Settings *chosen, Poll poll, Arena *arena, Error *error)
{
    Value *values = NEW(arena, Value, keys_count(keys));
    Graph *graph = NULL;
    Rank graph_rank = RANK_EXAMPLE;
    for (size_t i = 0; keys[i].name; i++) {
        const Setting *setting = settings_find(chosen, keys[i].name);
        if (!setting)
            continue;
        if (!key_read(&keys[i], setting->value, poll, arena, &values[i], error) ||
            (keys[i].type == VALUE_PLACES && graph &&
             !place_graph(&keys[i], values[i].text, graph_rank, graph, chosen, error)))
            return NULL;
        values[i].rank = setting->rank;
        if (keys[i].type == VALUE_CHOICE) /* so that a saved file opens in any language */
            chosen->items[setting - chosen->items].value = keys[i].choices[values[i].choice];
        if (keys[i].type != VALUE_GRAPH)
            continue;
        graph = &values[i].graph;
        graph_rank = setting->rank;
        if (graph->is_restated)
            restate_graph(&keys[i], graph, chosen);
    }
    return values;
}
