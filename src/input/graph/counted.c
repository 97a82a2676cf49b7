/* Graphs that begin by saying their size: "n m" on contest sites, "p edge n m" in DIMACS. */
#include <string.h>

#include "base/language.h"
#include "input/graph/forms.h"

/* The cells of an edge. */
static size_t edge_size(const GraphRules *rules)
{
    return rules->weighted ? 3 : 2;
}

/*
 * "5 4" above some pairs is either n and m, or one more edge. It is n and m if it nearly fits the
 * rest, so that a file with a slip is refused instead of being read as another graph.
 */
static bool heads_pairs(const Table *table, int64_t n, int64_t m)
{
    const int64_t ends = (int64_t)table->cell_count - 2;
    int64_t within = 0;
    int64_t highest = 0;
    for (size_t i = 2; i < table->cell_count; i++) {
        int64_t end;
        const bool is_number = cell_number(table->cells[i], &end);
        within += is_number && end <= n;
        highest = max_int64(highest, is_number ? end : 0);
    }
    const bool has_about_m = imaxabs(2 * m - ends) <= max_int64(2, ends / 8);
    return (has_about_m && 4 * within >= 3 * ends) || (within == ends && m > highest + 1);
}

bool is_counted(const GraphBuilder *builder, const Table *table)
{
    const size_t size = edge_size(builder->rules);
    const size_t first_width = table->rows[0].count;
    int64_t n;
    int64_t m = 0;
    if (table->has_heads || !cell_number(table->cells[0], &n))
        return false;
    if (table->count == 1)
        return builder->is_file && (first_width != 3 || size != 3);
    const bool fits = cell_number(table->cells[1], &m) && table->cell_count == 2 + size * (size_t)m;
    if (table->is_bracketed && !builder->is_file)
        return false;
    if (first_width == 1)
        return fits || (table->rows[1].count == 1 && table_width(table, 2) > 1);
    if (first_width == size && table_width(table, 0) == size)
        return size == 2 && heads_pairs(table, n, m);
    return first_width == 2 ? fits || size == 3 || heads_pairs(table, n, m)
                            : fits && table_width(table, 0) == 0 && n >= 1;
}

typedef struct {
    GraphBuilder *builder;
    const Span *next, *end;
    const char *too_few; /* the message for when they run out */
} Cells;

static bool take(Cells *cells, Span *cell, Error *error)
{
    if (cells->next == cells->end)
        return fail(error, "%s", cells->too_few);
    *cell = *cells->next++;
    cells->builder->place = cell->start;
    return true;
}

static bool take_number(Cells *cells, const char *name, Range range, int64_t *number, Error *error)
{
    Span cell;
    return take(cells, &cell, error) && read_number(cell, name, range, number, error);
}

static bool take_size(Cells *cells, int64_t *n, int64_t *m, Error *error)
{
    const GraphRules *rules = cells->builder->rules;
    return take_number(cells, "n", (Range){1, (int64_t)rules->most_vertices}, n, error) &&
           take_number(cells, "m", (Range){0, (int64_t)rules->most_edges}, m, error);
}

/* The vertices are numbered from `first`, which is 0 or 1. */
static bool take_edge(Cells *cells, int64_t first, int64_t n, bool is_directed, Error *error)
{
    const Range vertices = {first, first + n - 1};
    int64_t ends[2];
    for (int i = 0; i < 2; i++) {
        Span cell;
        if (!take(cells, &cell, error))
            return false;
        if (!read_number(cell, NULL, vertices, &ends[i], error))
            return fail(error, _("%s is no vertex; in this file they are numbered from %s to %s"),
                        span_quote(cell).text, label_number(vertices.min).text,
                        label_number(vertices.max).text);
    }
    Span weight = {0};
    const Edge edge = {(Vertex)(ends[0] - first), (Vertex)(ends[1] - first), 0, is_directed};
    return (!cells->builder->rules->weighted || take(cells, &weight, error)) &&
           builder_edge(cells->builder, edge, weight, error);
}

/* Whichever of 0 and n comes first among the ends tells how the vertices are numbered. */
static int64_t first_vertex(const Table *table, size_t size, int64_t n)
{
    for (size_t i = 2; i < table->cell_count; i++) {
        int64_t end;
        if ((i - 2) % size < 2 && cell_number(table->cells[i], &end) && (end == 0 || end == n))
            return end == n;
    }
    return 1;
}

/* Edges need not be lines. But if they are, and the count is off, the odd line is the fault. */
static bool check_lines(GraphBuilder *builder, const Table *table, int64_t m, Error *error)
{
    const size_t size = edge_size(builder->rules);
    if (table->rows[0].count != 2 || table->count != 1 + (size_t)m ||
        table->cell_count == 2 + size * (size_t)m)
        return true;
    const Row *row = &table->rows[1];
    while (row->count == size)
        row++;
    builder->place = row->cells[0].start;
    return builder->rules->weighted
               ? fail(error, _("the line of an edge must hold two vertices and a weight"))
               : fail(error, _("the line of an edge must hold just two vertices"));
}

bool read_counted(GraphBuilder *builder, const Table *table, Error *error)
{
    for (const Row *row = table->rows; row < table->rows + table->count; row++) {
        builder->place = row->cells[0].start;
        if (!row_is_unambiguous(table, *row, error))
            return false;
    }
    Cells cells = {builder, table->cells, table->cells + table->cell_count,
                   _("the file ends too soon; it must hold the number of vertices, the number of "
                     "edges, and that many edges")};
    int64_t n;
    int64_t m;
    if (!take_size(&cells, &n, &m, error) || !check_lines(builder, table, m, error))
        return false;
    const int64_t first = first_vertex(table, edge_size(builder->rules), n);
    bool ok = builder_number_vertices(builder, first, n, error);
    for (int64_t i = 0; ok && i < m; i++)
        ok = take_edge(&cells, first, n, builder->rules->one_way, error);
    if (ok && cells.next < cells.end) {
        builder->place = cells.next->start;
        ok = fail(error, _("%s comes after the end of the exercise"), span_quote(*cells.next).text);
    }
    if (ok && !builder->rules->two_way && table_width(table, 0) == 2 && m < n)
        error_doubt(error, _("The first line is read as n and m. If it is an edge, write a line "
                             "\"from to\" above it."));
    if (!ok && !error->is_cancelled && table_width(table, 0) == 2 && !builder->rules->weighted)
        return fail(error,
                    _("%s; if the first line is no n and m but an edge, write a line "
                      "\"from to\" above it"),
                    error->message);
    return ok;
}

static bool is_remark(const char *line)
{
    return line[0] == 'c' && (is_space(line[1]) || line[1] == '\0');
}

bool is_dimacs(const char *text)
{
    while (is_remark(text)) {
        text += strcspn(text, "\n");
        text += strspn(text, " \t\n");
    }
    Span line = {text, strcspn(text, "\n")};
    if (strcspn(line.start, ",\"-") < line.length)
        return false;
    Span words[4];
    int64_t number;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        list_next(&line, &words[i]);
    return span_is(words[0], "p") && words[1].length > 1 && is_letter(words[1].start[0]) &&
           cell_number(words[2], &number) && cell_number(words[3], &number);
}

/* An edge is "e u v", an arc "a u v w"; the PACE challenges leave the letter out. */
bool read_dimacs(GraphBuilder *builder, const Table *table, Error *error)
{
    const GraphRules *rules = builder->rules;
    int64_t n = 0;
    int64_t m = 0;
    for (const Row *row = table->rows; row < table->rows + table->count; row++) {
        const Span kind = row->cells[0];
        const bool is_edge = span_is(kind, "e");
        Cells cells = {builder, row->cells + !is_digit(kind.start[0]), row->cells + row->count,
                       _("this line lacks a number")};
        builder->place = kind.start;
        if (span_is(kind, "p") && n == 0) {
            cells.next += row->count > 1;
            if (!take_size(&cells, &n, &m, error) || !builder_number_vertices(builder, 1, n, error))
                return false;
        } else if (is_edge || span_is(kind, "a") || is_digit(kind.start[0])) {
            if (!take_edge(&cells, 1, n, rules->one_way && !(is_edge && rules->two_way), error))
                return false;
        } else if (!span_is(kind, "c") && !span_is(kind, "n")) {
            return fail(error, _("in DIMACS, no line begins with %s"), span_quote(kind).text);
        }
    }
    /* Some well-known files count each edge twice, and some list each twice. */
    const int64_t found = (int64_t)builder->graph->edge_count;
    return found == m || 2 * found == m || found == 2 * m ||
           fail(error, _("the p line gives the number of edges as %s, but the file holds %s"),
                label_grouped(m).text, label_grouped(found).text);
}
