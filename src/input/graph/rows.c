/* An edge a row: a bare list, pairs in brackets, or a spreadsheet's file with its header. */
#include <string.h>

#include "base/language.h"
#include "input/decimal.h"
#include "input/graph/forms.h"

enum { FROM, TO, WEIGHT, KIND, COLUMN_KINDS };
enum { MOST_TITLE_ROWS = 5 };
#define NO_COLUMN SIZE_MAX

static const char *const headings[COLUMN_KINDS] = {
    [FROM] = "source from src u tail start origin node1 vertex1 node_1 id1 id_1 v1 fromnodeid",
    [TO] = "target to dst dest v head end destination node2 vertex2 node_2 id2 id_2 v2 tonodeid",
    [WEIGHT] = "weight w cost distance dist length capacity value time km",
    [KIND] = "type",
};

static size_t find_column(Row header, int kind)
{
    for (size_t i = 0; i < header.count; i++)
        if (span_is_among(header.cells[i], headings[kind]))
            return i;
    return NO_COLUMN;
}

static bool occurs_below(const Table *table, Span word)
{
    if (table->count < 2)
        return false;
    for (const Span *cell = table->rows[1].cells; cell < table->cells + table->cell_count; cell++)
        if (span_equal(*cell, word))
            return true;
    return false;
}

static bool is_all_numbers_below(const Table *table)
{
    for (const Span *cell = table->rows[1].cells; cell < table->cells + table->cell_count; cell++)
        if (!looks_like_number(*cell))
            return false;
    return true;
}

void skip_to_header(Table *table)
{
    for (size_t i = 1; i <= MOST_TITLE_ROWS && i + 1 < table->count; i++) {
        const Row row = table->rows[i];
        if (row.count > 1 && span_is_among(row.cells[0], "source from") &&
            find_column(row, TO) != NO_COLUMN) {
            table->cell_count -= (size_t)(row.cells - table->cells);
            table->cells += row.cells - table->cells;
            table->rows += i;
            table->count -= i;
            return;
        }
    }
}

bool has_header(const Table *table, const GraphRules *rules)
{
    const Row top = table->rows[0];
    if (table->has_heads || table->count < 2 || top.count < 2 || looks_like_number(top.cells[0]))
        return false;
    const size_t from = find_column(top, FROM);
    const size_t to = find_column(top, TO);
    if (from != NO_COLUMN && to != NO_COLUMN && !occurs_below(table, top.cells[from]) &&
        !occurs_below(table, top.cells[to]))
        return true;
    const Row next = table->rows[1];
    const size_t weight = find_column(top, WEIGHT) == NO_COLUMN ? 2 : find_column(top, WEIGHT);
    const bool heads_weights = top.count == 3 && next.count == 3 &&
                               !looks_like_number(top.cells[weight]) &&
                               looks_like_number(next.cells[weight]);
    return heads_weights || (top.count == (rules->weighted ? 3 : 2) && next.count == top.count &&
                             is_all_numbers_below(table));
}

typedef struct {
    size_t of[COLUMN_KINDS];
    size_t width;
} Columns;

static Columns find_columns(Row header)
{
    Columns columns = {.width = header.count};
    for (int kind = 0; kind < COLUMN_KINDS; kind++)
        columns.of[kind] = find_column(header, kind);
    if (columns.of[FROM] == NO_COLUMN || columns.of[TO] == NO_COLUMN) {
        const size_t weight = columns.of[WEIGHT] == NO_COLUMN ? 2 : columns.of[WEIGHT];
        return (Columns){{weight == 0, 1 + (weight <= 1), weight, NO_COLUMN}, header.count};
    }
    /* The one column that is left must be the weights, unless it only counts the rows. */
    const size_t left = 0 + 1 + 2 - columns.of[FROM] - columns.of[TO];
    if (columns.of[WEIGHT] == NO_COLUMN && header.count == 3 && header.cells[left].length > 0 &&
        !span_is_among(header.cells[left], "id index no number edge key type label name"))
        columns.of[WEIGHT] = left;
    return columns;
}

static Span cell_in(Row row, size_t column)
{
    return column < row.count ? row.cells[column] : (Span){"", 0};
}

/* Where a comma splits no cells, 2,5 can only be two and a half; but 2,500 is still in doubt. */
static Span with_decimal_point(const GraphBuilder *builder, Span weight)
{
    const char *comma = memchr(weight.start, ',', weight.length);
    if (!comma || weight.start + weight.length - comma == 4)
        return weight;
    char *copy = span_copy(builder->scratch, weight);
    copy[comma - weight.start] = '.';
    return span_of(copy);
}

static bool read_edge_row(GraphBuilder *builder, Row row, const Columns *columns, Error *error)
{
    const GraphRules *rules = builder->rules;
    if (row.count > columns->width)
        return fail(error,
                    rules->weighted
                        ? _("%s has more fields than the two ends and the weight of an edge; a "
                            "name with a space needs quotes")
                        : _("%s has too many fields for an edge, which has no weight here; put a "
                            "name with a space in quotes, and a colon before neighbours"),
                    span_quote(row_text(row)).text);
    const bool is_two_way = span_is(cell_in(row, columns->of[KIND]), "undirected");
    Edge edge = {.is_directed = rules->one_way && !is_two_way};
    if (row.count == 1)
        return builder_vertex(builder, row.cells[0], &edge.from, error);
    return builder_vertex(builder, cell_in(row, columns->of[FROM]), &edge.from, error) &&
           builder_vertex(builder, cell_in(row, columns->of[TO]), &edge.to, error) &&
           builder_edge(builder, edge,
                        with_decimal_point(builder, cell_in(row, columns->of[WEIGHT])), error);
}

/* A first row whose words never come again is likelier a heading than an edge or a vertex. */
static void doubt_first_row(const Table *table, Error *error)
{
    const Row top = table->rows[0];
    bool is_strange = table->count > 1 && (top.count == 1 || table->count > 2);
    for (size_t i = 0; is_strange && i < min_size(top.count, 2); i++)
        is_strange =
            (top.count == 1 || (!looks_like_number(top.cells[i]) && top.cells[i].length > 2)) &&
            !occurs_below(table, top.cells[i]);
    const Row bottom = table->rows[table->count - 1];
    if (top.count == 2 && bottom.count == 2 && looks_like_number(top.cells[0]) &&
        looks_like_number(bottom.cells[1]) && !looks_like_number(top.cells[1]) &&
        !occurs_below(table, top.cells[1]))
        error_doubt(error, _("%s is read as a vertex. Leave out any lines that only give labels."),
                    span_quote(top.cells[1]).text);
    if (is_strange)
        error_doubt(error,
                    _("%s is read as a vertex. If its line is a heading, put a # before it."),
                    span_quote(top.cells[0]).text);
}

/* A number alone above the edges counts them, or counts the vertices. */
static bool read_lone_count(GraphBuilder *builder, const Table *table, int64_t count, Error *error)
{
    int64_t lowest = 1;
    int64_t highest = 0;
    for (const Row *row = table->rows + 1; row < table->rows + table->count; row++) {
        for (size_t i = 0; i < 2; i++) {
            int64_t end;
            highest = cell_number(cell_in(*row, i), &end) ? max_int64(highest, end) : INT64_MAX;
            lowest = min_int64(lowest, end);
        }
    }
    if (highest - lowest >= count || (size_t)count == table->count - 1)
        return (size_t)count == table->count - 1 ||
               fail(error,
                    _("the first line, %s, is the number of neither the vertices nor the edges"),
                    span_quote(table->cells[0]).text);
    return builder_number_vertices(builder, lowest, count, error);
}

bool read_edge_rows(GraphBuilder *builder, const Table *table, Error *error)
{
    const bool is_headed = has_header(table, builder->rules);
    const Columns columns = is_headed
                                ? find_columns(table->rows[0])
                                : (Columns){{0, 1, 2, NO_COLUMN}, builder->rules->weighted ? 3 : 2};
    int64_t count = 0;
    const bool has_count = table->rows[0].count == 1 && table_width(table, 1) > 1 &&
                           cell_number(table->cells[0], &count);
    builder->place = table->cells[0].start;
    if (has_count && !read_lone_count(builder, table, count, error))
        return false;
    for (const Row *row = table->rows + (is_headed || has_count); row < table->rows + table->count;
         row++) {
        builder->place = row->cells[0].start;
        if (!row_is_unambiguous(table, *row, error) ||
            !read_edge_row(builder, *row, &columns, error))
            return false;
    }
    if (!is_headed && !has_count)
        doubt_first_row(table, error);
    return true;
}
