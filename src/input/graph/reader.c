/* Tells the ways of writing a graph apart. algostep-scenario(5) lists them. */
#include <string.h>

#include "base/language.h"
#include "input/graph/forms.h"
#include "input/source.h"

static bool is_percent_comment(const char *line)
{
    return line[0] == '%';
}

/* Room for the largest matrix, and for the most edges with a few more columns than they need. */
static size_t most_cells(const GraphRules *rules)
{
    const size_t side = min_size(rules->most_vertices, MOST_MATRIX_SIDE) + 1;
    const size_t columns = rules->most_edges < side * side / 2 ? 8 : 3;
    return max_size(side * side, columns * rules->most_edges + rules->most_vertices);
}

static bool read_table(GraphBuilder *builder, const char *text, Error *error)
{
    const GraphRules *rules = builder->rules;
    Table table;
    if (!table_read(text, most_cells(rules), builder->poll, builder->scratch, &table, error))
        return table.is_too_long &&
               fail(error,
                    _("the graph is too large; the limit on vertices is %s, and on edges %s"),
                    label_grouped((int64_t)rules->most_vertices).text,
                    label_grouped((int64_t)rules->most_edges).text);
    if (table.count == 0)
        return true;
    if (is_dimacs(text))
        return read_dimacs(builder, &table, error);
    skip_to_header(&table);
    if (is_matrix(&table, rules))
        return read_matrix(builder, &table, error);
    if (is_counted(builder, &table))
        return read_counted(builder, &table, error);
    if (!has_header(&table, rules) && are_neighbours(&table, rules))
        return read_neighbours(builder, &table, error);
    if (table_width(&table, 0) == 1 && !table.delimiter)
        return read_marked_edges(builder, text, error); /* a column of lone vertices */
    return read_edge_rows(builder, &table, error);
}

static bool read_cleaned(GraphBuilder *builder, const char *text, Error *error)
{
    if (is_dimacs(text))
        return read_table(builder, text, error);
    if (builder->rules->named && is_named_graph(text))
        return read_named_graph(builder, text, error);
    text = past_assignment(text);
    const bool is_one_row = builder->is_file && is_digit(text[strspn(text, "\"'+")]);
    return !has_edge_marks(text) && (is_table(text) || is_one_row)
               ? read_table(builder, text, error)
               : read_marked_edges(builder, text, error);
}

bool read_any_form(GraphBuilder *builder, const char *text, Error *error)
{
    *builder->graph = graph_empty(builder->arena);
    builder->graph->is_restated = true;
    const Span whole = span_trim(span_of(text));
    if (builder->rules->named && is_packed_graph(whole, false))
        return read_packed_graph(builder, whole, error);

    char *copy = span_copy(builder->scratch, span_of(text));
    source_blank_comments(blank_remarks(copy), is_percent_comment);
    const char *cleaned = span_cut_out(copy, span_trim(span_of(copy)));
    builder->place = cleaned;
    const bool ok =
        is_dot(cleaned) ? read_dot(builder, text, error) : read_cleaned(builder, cleaned, error);
    builder->place = text + (builder->place - copy);
    builder->graph->is_restated |= strncmp(cleaned, whole.start, whole.length) != 0;
    return ok &&
           (builder->graph->vertices.count > 0 ||
            fail(error, _("the graph is empty; write edges like %s"), builder->rules->sample));
}

bool graph_read(const char *text, const GraphRules *rules, Poll poll, Arena *arena, Graph *graph,
                Error *error)
{
    Arena scratch = {0};
    GraphBuilder builder = {rules, graph, poll, arena, .scratch = &scratch};
    const bool ok = read_any_form(&builder, text, error);
    arena_free(&scratch);
    return ok;
}
