#include "input/graph.h"

#include <string.h>

/* graph6 packs six bits into each character, from ? to ~. */
enum { GRAPH6_BITS = 6, GRAPH6_ZERO = '?', GRAPH6_LONG = '~' };

/* Naming every vertex first keeps their order, and those without an edge. */
static void add_vertices(Text *graph, int64_t first, int64_t n)
{
    for (int64_t v = first; v < first + n; v++)
        text_add(graph, "%s%" PRId64, v == first ? "" : " ", v);
}

static void add_edge(Text *graph, int64_t from, int64_t to)
{
    text_add(graph, " %" PRId64 "-%" PRId64, from, to);
}

/* The entries of a row may stand apart or together. */
static bool read_entry(ExerciseFile *file, Span *word, bool *entry, Error *error)
{
    if (word->length == 0 && !exercise_digits(file, "an entry of the matrix", word, error))
        return false;
    if (word->start[0] != '0' && word->start[0] != '1')
        return fail_at(error, file->origin, "the matrix holds %s; its entries must be 0 or 1",
                       span_quote(*word).text);
    *entry = word->start[0] == '1';
    *word = (Span){word->start + 1, word->length - 1};
    return true;
}

static bool read_matrix(ExerciseFile *file, int64_t n, Text *graph, Error *error)
{
    bool *joined = NEW(file->arena, bool, (size_t)(n * n));
    add_vertices(graph, 1, n);
    for (int64_t row = 0; row < n; row++) {
        Span word = {0};
        for (int64_t column = 0; column < n; column++) {
            bool *entry = &joined[row * n + column];
            if (!read_entry(file, &word, entry, error))
                return false;
            if (column < row && *entry != joined[column * n + row])
                return fail_at(error, file->origin,
                               "row %" PRId64 ", column %" PRId64 " differs from its mirror "
                               "image; edges go both ways, so the matrix must be symmetric",
                               row + 1, column + 1);
            if (column < row && *entry)
                add_edge(graph, column + 1, row + 1);
        }
        if (word.length > 0)
            return fail_at(error, file->origin, "row %" PRId64 " has more than %" PRId64 " entries",
                           row + 1, n);
    }
    return true;
}

static bool read_edges(ExerciseFile *file, int64_t n, const GraphRules *rules, Text *graph,
                       Error *error)
{
    const Range counts = {0, (int64_t)rules->most_edges};
    int64_t m;
    if (!exercise_number(file, "the number of edges m", counts, &m, error))
        return false;
    int64_t *ends = NEW(file->arena, int64_t, 2 * (size_t)m);
    int64_t *weights = NEW(file->arena, int64_t, (size_t)m);
    bool has_zero = false;
    bool has_n = false;
    for (int64_t i = 0; i < 2 * m; i++) {
        if (!exercise_number(file, "an end of an edge", (Range){0, n}, &ends[i], error))
            return false;
        has_zero |= ends[i] == 0;
        has_n |= ends[i] == n;
        if (has_zero && has_n)
            return fail_at(error, file->origin,
                           "both 0 and %" PRId64 " occur; number the vertices from 0 to n - 1, "
                           "or from 1 to n",
                           n);
        if (rules->weighted && i % 2 == 1 &&
            !exercise_number(file, "a weight", rules->weights, &weights[i / 2], error))
            return false;
    }
    add_vertices(graph, has_zero ? 0 : 1, n);
    for (int64_t i = 0; i < m; i++) {
        text_add(graph, " %" PRId64 "%c%" PRId64, ends[2 * i], rules->one_way ? '>' : '-',
                 ends[2 * i + 1]);
        if (rules->weighted)
            text_add(graph, ":%" PRId64, weights[i]);
    }
    return true;
}

static int64_t graph6_bits(const char *chars, int64_t first, int count)
{
    int64_t number = 0;
    for (int64_t bit = first; bit < first + count; bit++) {
        const int group = chars[bit / GRAPH6_BITS] - GRAPH6_ZERO;
        number = 2 * number + (group >> (GRAPH6_BITS - 1 - bit % GRAPH6_BITS) & 1);
    }
    return number;
}

/* n in one character, or in three after a ~; then the upper triangle, column by column. */
static bool read_graph6(Span line, size_t most, Text *graph, Error *error)
{
    for (size_t i = 0; i < line.length; i++)
        if (line.start[i] < GRAPH6_ZERO || line.start[i] > GRAPH6_LONG)
            return fail(error, "%s is not a graph; give n and a matrix, n m and edges, or graph6",
                        span_quote(line).text);
    const bool is_long = line.start[0] == GRAPH6_LONG && line.length >= 4;
    const int64_t n = graph6_bits(line.start + is_long, 0, (is_long ? 3 : 1) * GRAPH6_BITS);
    if (n < 1 || n > (int64_t)most)
        return fail(error, "a graph must have from 1 to %s vertices",
                    label_grouped((int64_t)most).text);
    const int64_t header = is_long ? 4 : 1;
    const int64_t length = header + (n * (n - 1) / 2 + GRAPH6_BITS - 1) / GRAPH6_BITS;
    if ((int64_t)line.length != length)
        return fail(error, "in graph6, %" PRId64 " vertices take %s, but %s has %zu", n,
                    label_count(length, "character", "characters").text, span_quote(line).text,
                    line.length);

    add_vertices(graph, 1, n);
    int64_t bit = 0;
    for (int64_t to = 2; to <= n; to++)
        for (int64_t from = 1; from < to; from++)
            if (graph6_bits(line.start + header, bit++, 1))
                add_edge(graph, from, to);
    return true;
}

static bool read_graph6_lines(ExerciseFile *file, const char *key, size_t most, Error *error)
{
    static const char banner[] = ">>graph6<<";
    Text graph = text_new(file->arena);
    Span line;
    while (exercise_line(file, &line)) {
        if (strncmp(line.start, banner, strlen(banner)) == 0)
            line = span_between(line.start + strlen(banner), line.start + line.length);
        if (line.length == 0)
            continue;
        if (graph.length > 0 && !exercise_next_case(file, error))
            return false;
        text_clear(&graph);
        if (!read_graph6(line, most, &graph, error)) {
            error_locate(error, file->origin);
            return false;
        }
        exercise_set(file, key, span_of(graph.chars));
    }
    return graph.length > 0 ||
           fail(error, "there is no graph; give n and a matrix, n m and edges, or graph6");
}

static bool begins_with_number(Span line)
{
    Span word;
    return list_next(&line, &word) && (is_digit(word.start[0]) || word.start[0] == '+');
}

bool graph_exercise_read(ExerciseFile *file, const char *key, const GraphRules *rules, Error *error)
{
    ExerciseFile ahead = *file;
    Span first;
    if (!exercise_line(&ahead, &first) || !begins_with_number(first))
        return read_graph6_lines(file, key, rules->most_vertices, error);

    int64_t n;
    Text graph = text_new(file->arena);
    if (!exercise_number(file, "the number of vertices n",
                         (Range){1, (int64_t)rules->most_vertices}, &n, error) ||
        !(list_count(first) == 1 ? read_matrix(file, n, &graph, error)
                                 : read_edges(file, n, rules, &graph, error)))
        return false;
    exercise_set(file, key, span_of(graph.chars));
    return exercise_end(file, error);
}

bool graph_exercise_read_weighted(ExerciseFile *file, const char *key, const GraphRules *rules,
                                  Error *error)
{
    int64_t n;
    Text graph = text_new(file->arena);
    if (!exercise_number(file, "the number of vertices n",
                         (Range){1, (int64_t)rules->most_vertices}, &n, error) ||
        !read_edges(file, n, rules, &graph, error))
        return false;
    exercise_set(file, key, span_of(graph.chars));
    return exercise_end(file, error);
}
