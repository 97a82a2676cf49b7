/* An adjacency matrix: with or without its size, and with or without names along its sides. */
#include <string.h>

#include "base/language.h"
#include "input/decimal.h"
#include "input/graph/forms.h"

static bool is_bits(Span cell)
{
    return cell.length > 0 && strspn(cell.start, "01") >= cell.length;
}

static bool has_only_bits(const Table *table, size_t first_row)
{
    for (const Span *cell = table->rows[first_row].cells; cell < table->cells + table->cell_count;
         cell++)
        if (!is_bits(*cell))
            return false;
    return true;
}

static bool means_no_path(Span cell)
{
    static const char *const signs[] = {"",         "-", "∞", "inf",  "infinity",
                                        "math.inf", "x", ".", "None", "null"};
    for (size_t i = 0; i < COUNT_OF(signs) && !looks_like_number(cell); i++)
        if (span_is(cell, signs[i]))
            return true;
    return false;
}

static bool is_zero(Span cell)
{
    return cell.length > 0 && strspn(cell.start, "0.") >= cell.length;
}

/* The entries of a row of bits may stand apart or together. */
static size_t count_bits(Row row)
{
    size_t count = 0;
    for (size_t i = 0; i < row.count; i++)
        count += row.cells[i].length;
    return count;
}

typedef struct {
    size_t n;
    size_t first_row, first_column;
    const Span *names; /* NULL if the vertices are numbered from 1 */
    bool has_size;     /* then the rows need not be lines */
} Frame;

static bool has_names_down_the_side(const Table *table, const Span *names)
{
    for (size_t i = 1; i < table->count; i++)
        if (!span_equal(table->rows[i].cells[0], names[i - 1]))
            return false;
    return true;
}

static bool has_empty_diagonal(const Table *table, Frame frame)
{
    for (size_t i = 0; i < frame.n; i++) {
        const Row row = table->rows[frame.first_row + i];
        const size_t column = frame.first_column + i;
        if (column < row.count && !is_zero(row.cells[column]) && !means_no_path(row.cells[column]))
            return false;
    }
    return true;
}

/* n is 0 if the table is no matrix. */
static Frame find_frame(const Table *table, const GraphRules *rules)
{
    const Row top = table->rows[0];
    const size_t below = table->count - 1;
    int64_t size;
    if (table->has_heads || table->count < 2)
        return (Frame){0};
    if (!rules->weighted && has_only_bits(table, 0) && count_bits(top) == table->count)
        return (Frame){.n = table->count};
    if (top.count == 1 && cell_number(top.cells[0], &size) && top.cells[0].start[0] != '0') {
        const bool is_square = (size_t)size == below && table_width(table, 1) == below;
        const Frame frame = {(size_t)size, 1, .has_size = true};
        const bool is_list = table->rows[1].count == 1 && table_width(table, 2) == 2 &&
                             table->cell_count - 1 != frame.n * frame.n;
        if (rules->weighted ? is_square && (size != 3 || has_empty_diagonal(table, frame))
                            : !is_list && (is_square || has_only_bits(table, 1)))
            return frame;
    }
    if (below > 1 && (top.count == below || top.count == below + 1)) {
        const Span *names = top.cells + top.count - below;
        const Frame sided = {below, 1, 1, names, false};
        const Frame topped = {below, 1, 0, names, false};
        if (!(top.count > below && is_zero(top.cells[0])) &&
            has_names_down_the_side(table, names) && has_empty_diagonal(table, sided))
            return sided;
        if (top.count == below && table_width(table, 1) == below && !looks_like_number(names[0]) &&
            has_empty_diagonal(table, topped))
            return topped;
    }
    const Frame bare = {.n = table->count};
    const bool is_square = table_width(table, 0) == table->count && table->count > 2;
    const bool is_uneven = !rules->weighted && has_only_bits(table, 0) && count_bits(top) > 2;
    if (is_uneven || (is_square && has_empty_diagonal(table, bare)) ||
        (rules->weighted && table->count == 2 && table_width(table, 0) == 2 &&
         has_empty_diagonal(table, bare)))
        return (Frame){.n = is_uneven ? count_bits(top) : table->count};
    return (Frame){0};
}

bool is_matrix(const Table *table, const GraphRules *rules)
{
    return find_frame(table, rules).n > 0;
}

/* Cuts a row into its entries. In a spreadsheet's row, the last ones may be left empty. */
static bool take_row(const Table *table, Frame frame, bool are_bits, const Span **cell,
                     const Span *end, Span *entries, size_t row, Error *error)
{
    size_t taken = 0;
    for (; taken < frame.n && *cell < end; ++*cell) {
        const size_t pieces = are_bits && is_bits(**cell) ? (*cell)->length : 1;
        if (taken + pieces > frame.n)
            break;
        for (size_t i = 0; i < pieces; i++)
            entries[taken++] = pieces == 1 ? **cell : (Span){(*cell)->start + i, 1};
    }
    if (*cell < end && (taken < frame.n || !frame.has_size))
        return fail(
            error,
            PLURAL("row %zu has more than %zu entry", "row %zu has more than %zu entries", frame.n),
            row + 1, frame.n);
    if (taken < frame.n && frame.has_size)
        return fail(error, _("the file ends before row %zu of the matrix is complete"), row + 1);
    return taken == frame.n || table->delimiter ||
           fail(error,
                PLURAL("row %zu has fewer than %zu entry", "row %zu has fewer than %zu entries",
                       frame.n),
                row + 1, frame.n);
}

static bool gather(GraphBuilder *builder, const Table *table, Frame frame, Span *entries,
                   Error *error)
{
    if (!frame.has_size && table->count - frame.first_row != frame.n)
        return fail(error, _("the matrix must be square, but its size is %zu by %zu"),
                    table->count - frame.first_row, frame.n);
    const Span *cell = table->rows[frame.first_row].cells;
    const Span *end = table->cells + table->cell_count;
    for (size_t i = 0; i < frame.n; i++) {
        if (!frame.has_size) {
            const Row row = table->rows[frame.first_row + i];
            cell = row.cells + frame.first_column;
            end = row.cells + row.count;
        }
        const bool ok = take_row(table, frame, !builder->rules->weighted, &cell, end,
                                 entries + i * frame.n, i, error);
        builder->place = (ok || cell == end ? cell - 1 : cell)->start;
        if (!ok)
            return false;
    }
    if (cell == end)
        return true;
    builder->place = cell->start;
    return fail(error, _("%s comes after the end of the exercise"), span_quote(*cell).text);
}

static bool add_vertices(GraphBuilder *builder, Frame frame, Error *error)
{
    if (!frame.names)
        return builder_number_vertices(builder, 1, (int64_t)frame.n, error);
    for (size_t i = 0; i < frame.n; i++) {
        Vertex vertex;
        if (!builder_vertex(builder, frame.names[i], &vertex, error))
            return false;
        if (vertex != i)
            return fail(error, _("the matrix has two columns called %s"),
                        span_quote(frame.names[i]).text);
    }
    return true;
}

/* Where ∞ stands for no edge, 0 is a weight. What is no edge becomes empty. */
static bool clear_gaps(GraphBuilder *builder, size_t n, Span *entries, Error *error)
{
    bool zero_is_weight = false;
    for (size_t i = 0; builder->rules->weighted && i < n * n; i++)
        zero_is_weight |= i % (n + 1) != 0 && entries[i].length > 0 && means_no_path(entries[i]);
    for (size_t i = 0; i < n * n; i++) {
        const Span entry = entries[i];
        if (builder->rules->weighted && !zero_is_weight && span_is(entry, "-1"))
            error_doubt(error,
                        _("In the matrix, -1 is read as a weight. For no edge, write 0 or inf."));
        if (means_no_path(entry) || (is_zero(entry) && !zero_is_weight)) {
            entries[i].length = 0;
        } else if (!builder->rules->weighted && !span_is(entry, "1") && !span_is(entry, "1.0")) {
            builder->place = entry.start;
            return fail(error, _("the matrix holds %s; its entries must be 0 or 1"),
                        span_quote(entry).text);
        }
    }
    return true;
}

bool read_matrix(GraphBuilder *builder, const Table *table, Error *error)
{
    const Frame frame = find_frame(table, builder->rules);
    const size_t n = frame.n;
    const bool is_directed = builder->rules->one_way;
    int64_t size;
    builder->place = table->cells[0].start;
    if ((frame.has_size &&
         !read_number(table->cells[0], "n", (Range){1, (int64_t)builder->rules->most_vertices},
                      &size, error)) ||
        !add_vertices(builder, frame, error))
        return false;
    if (n > MOST_MATRIX_SIDE)
        return fail(error,
                    PLURAL("a matrix may have up to %s row; list the edges instead",
                           "a matrix may have up to %s rows; list the edges instead",
                           MOST_MATRIX_SIDE),
                    label_grouped(MOST_MATRIX_SIDE).text);
    Span *entries = NEW(builder->scratch, Span, n * n);
    if (!gather(builder, table, frame, entries, error)) {
        /* With a line for each row, the fault is the line of the wrong length. */
        if (frame.has_size && table->count == n + 1)
            gather(builder, table, (Frame){.n = n, .first_row = 1}, entries, error);
        return false;
    }
    if (!clear_gaps(builder, n, entries, error))
        return false;
    for (Vertex row = 0; row < n; row++) {
        for (Vertex column = 0; column < (is_directed ? n : row); column++) {
            const Span entry = entries[row * n + column];
            builder->place = entry.start ? entry.start : builder->place;
            if (!is_directed && !span_equal(entry, entries[column * n + row]))
                return fail(error,
                            _("row %u, column %u differs from its mirror image; edges go both "
                              "ways, so the matrix must be symmetric"),
                            row + 1, column + 1);
            const Edge edge = {is_directed ? row : column, is_directed ? column : row, 0,
                               is_directed};
            if (row != column && entry.length > 0 && !builder_edge(builder, edge, entry, error))
                return false;
        }
    }
    return true;
}
