#include <string.h>

#include "input/keys.h"

/* Where edges may go one way, the file has only such edges. */
static void write_graph(const Graph *graph, bool is_one_way, bool has_weights, Text *file)
{
    Text edges = text_new(file->arena);
    size_t count = 0;
    for (size_t i = 0; i < graph->edge_count; i++) {
        const Edge *edge = &graph->edges[i];
        const Vertex ends[] = {edge->from + 1, edge->to + 1};
        for (int way = 0; way <= (is_one_way && !edge->is_directed); way++, count++) {
            text_add(&edges, "\n%" PRIu32 " %" PRIu32, ends[way], ends[1 - way]);
            if (has_weights)
                text_add(&edges, " %s", weight_label(graph, edge->weight).text);
        }
    }
    text_add(file, "%zu %zu%s", graph->vertices.count, count, edges.chars);
}

static void write_value(const Key *key, const Value *value, Text *file)
{
    if (key->type == VALUE_NUMBER) {
        text_add(file, "%" PRId64, value->number);
    } else if (key->type == VALUE_GRAPH) {
        write_graph(&value->graph, key->rules->one_way, key->rules->weighted, file);
    } else if (key->type == VALUE_NUMBERS) {
        for (size_t i = 0; i < value->numbers.count; i++)
            text_add(file, i > 0 ? " %" PRId64 : "%" PRId64, value->numbers.items[i]);
    } else {
        for (const char *at = value->text; *at; at++)
            text_add_bytes(file, *at == '/' ? "\n" : at, 1);
    }
}

void keys_write(const Key *keys, const Value *values, const char *layout, Text *file)
{
    for (const char *at = layout; *at;) {
        const Span gap = {at, strspn(at, " \n")};
        const size_t marks = strspn(at + gap.length, "#");
        const Span name = {at + gap.length + marks, strcspn(at + gap.length + marks, " \n")};
        const Key *key = keys_find(keys, span_copy(file->arena, name));
        const Value *value = &values[key - keys];
        at = name.start + name.length;
        if (!value->is_set)
            continue;
        text_add_bytes(file, gap.start, gap.length);
        if (marks > 0)
            text_add(file, "%zu", value->numbers.count + marks - 1);
        else
            write_value(key, value, file);
    }
    text_add(file, "\n");
}
