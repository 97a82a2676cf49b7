#include "input/graph.h"

#include <string.h>

#include "base/names.h"

static const char *const shape_names[] = {
    [SHAPE_PATH] = "path",         [SHAPE_CYCLE] = "cycle",
    [SHAPE_GRID] = "grid",         [SHAPE_COMPLETE] = "complete",
    [SHAPE_PETERSEN] = "petersen", [SHAPE_DODECAHEDRON] = "dodecahedron",
};

static Spelling nearest_shape(const char *text)
{
    Spelling spelling = {.word = {text, 0}};
    while (is_letter(text[spelling.word.length]))
        spelling.word.length++;
    for (size_t shape = SHAPE_PATH; shape < COUNT_OF(shape_names); shape++)
        spelling_offer(&spelling, shape_names[shape]);
    return spelling;
}

bool named_graph_is_meant(const char *text)
{
    const Spelling spelling = nearest_shape(text);
    const char *size = text + spelling.word.length;
    const bool has_edges = strpbrk(size, "->") || strstr(size, "..");
    if (spelling.nearest && !has_edges)
        return true;
    /* "wheel 5" asks for a graph that is not here; nobody means two lone vertices by it. */
    return spelling.word.length > 2 && size[strspn(size, " 0123456789x")] == '\0';
}

static void join(Graph *graph, Arena *arena, size_t from, size_t to)
{
    APPEND(arena, graph->edges, graph->edge_count, (Edge){.from = (Vertex)from, .to = (Vertex)to});
}

/* Joins each of `count` vertices, from `first` on, to the one `stride` further round. */
static void add_ring(Graph *graph, Arena *arena, size_t first, size_t count, size_t stride)
{
    for (size_t i = 0; i < count; i++)
        join(graph, arena, first + i, first + (i + stride) % count);
}

static void add_edges(Graph *graph, Arena *arena)
{
    const size_t count = graph->vertices.count;
    switch (graph->shape) {
    case SHAPE_PATH:
    case SHAPE_GRID:
        for (size_t v = 0; v < count; v++) {
            if ((v + 1) % graph->columns != 0)
                join(graph, arena, v, v + 1);
            if (v + graph->columns < count)
                join(graph, arena, v, v + graph->columns);
        }
        break;
    case SHAPE_CYCLE:
        add_ring(graph, arena, 0, count, 1);
        break;
    case SHAPE_COMPLETE:
        for (size_t v = 0; v < count; v++)
            for (size_t w = v + 1; w < count; w++)
                join(graph, arena, v, w);
        break;
    case SHAPE_PETERSEN: /* a pentagon around a star */
        add_ring(graph, arena, 0, 5, 1);
        add_ring(graph, arena, 5, 5, 2);
        for (size_t i = 0; i < 5; i++)
            join(graph, arena, i, 5 + i);
        break;
    case SHAPE_DODECAHEDRON: /* a pentagon around a decagon around a pentagon */
        add_ring(graph, arena, 0, 5, 1);
        add_ring(graph, arena, 5, 10, 1);
        add_ring(graph, arena, 15, 5, 1);
        for (size_t i = 0; i < 5; i++) {
            join(graph, arena, i, 5 + 2 * i);
            join(graph, arena, 6 + 2 * i, 15 + i);
        }
        break;
    case SHAPE_FREE:
        break;
    }
}

static bool read_size(Shape shape, Span size, int64_t most, int64_t *rows, int64_t *columns,
                      Error *error)
{
    const Label what = label("the size of a %s graph", shape_names[shape]);
    *rows = 1;
    if (shape == SHAPE_PETERSEN || shape == SHAPE_DODECAHEDRON) {
        *columns = shape == SHAPE_PETERSEN ? 10 : 20;
        return size.length == 0 || fail(error, "%s takes no size", shape_names[shape]);
    }
    if (shape != SHAPE_GRID)
        return read_number(size, what.text, (Range){shape == SHAPE_CYCLE ? 3 : 1, most}, columns,
                           error);

    const char *cross = strpbrk(size.start, "xX*");
    if (!cross)
        return fail(error, "a grid needs its rows and columns, as in grid3x4");
    const Span before = span_trim(span_between(size.start, cross));
    const Span after = span_trim(span_between(cross + 1, size.start + size.length));
    return read_number(before, what.text, (Range){1, most}, rows, error) &&
           read_number(after, what.text, (Range){1, most}, columns, error) &&
           (*rows * *columns <= most ||
            fail(error, "the grid has more than %s vertices", label_grouped(most).text));
}

bool named_graph_read(const char *text, size_t most_vertices, Arena *arena, Graph *graph,
                      Error *error)
{
    const Spelling spelling = nearest_shape(text);
    if (!spelling.nearest || spelling.distance > 0)
        return fail(error,
                    "no graph is called %s%s; give edges like a-b,b-c or one of path5, cycle6, "
                    "grid3x4, complete5, petersen and dodecahedron",
                    span_quote(spelling.word).text, spelling_hint(&spelling).text);
    graph->shape = SHAPE_PATH;
    while (shape_names[graph->shape] != spelling.nearest)
        graph->shape++;

    const char *size = text + spelling.word.length;
    int64_t rows;
    int64_t columns;
    if (!read_size(graph->shape, span_trim(span_of(size + strspn(size, " ,"))),
                   (int64_t)most_vertices, &rows, &columns, error))
        return false;
    graph->columns = (size_t)columns;
    for (int64_t number = 1; number <= rows * columns; number++)
        names_add(&graph->vertices, arena, span_of(label_number(number).text));
    add_edges(graph, arena);
    return true;
}
