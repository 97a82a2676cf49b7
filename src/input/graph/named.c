/* The graphs that can be asked for by name or by symbol. Their vertices are numbered from 1. */
#include <string.h>

#include "base/language.h"
#include "input/graph/forms.h"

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

bool is_shape_name(Span word)
{
    for (size_t shape = SHAPE_PATH; shape < COUNT_OF(shape_names); shape++)
        if (span_is(word, shape_names[shape]))
            return true;
    return false;
}

/* C7, K_5, K_{3,3} or Q₃. */
typedef struct {
    char letter;
    int64_t sizes[2];
    int count;
} Symbol;

static bool read_symbol(const char *text, Symbol *symbol)
{
    *symbol = (Symbol){to_lower(text[0]), .count = 1};
    bool has_digit = false;
    for (const char *at = text + (*text != '\0'); *at;) {
        const Rune rune = utf8_next(&at);
        const Rune digit = rune >= U'₀' ? rune - U'₀' : rune - '0';
        int64_t *size = &symbol->sizes[symbol->count - 1];
        if (digit <= 9)
            *size = min_int64(*size * 10 + digit, INT32_MAX);
        else if (rune == ',' && has_digit && symbol->count == 1 && symbol->letter == 'k')
            symbol->count++;
        else if (rune >= 0x80 || !strchr(symbol->count == 2 ? "}) " : "_{}()", (int)rune))
            return false;
        has_digit |= digit <= 9;
    }
    return has_digit && strchr("cpkqw", symbol->letter);
}

bool is_named_graph(const char *text)
{
    if (read_symbol(text, &(Symbol){0}))
        return true;
    const Spelling spelling = nearest_shape(text);
    const char *size = text + spelling.word.length;
    const bool has_edges = strpbrk(size, "->:\n") || strstr(size, "..");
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

static bool read_grid_size(Span size, int64_t *rows, int64_t *columns, Error *error)
{
    const Range side = {1, INT32_MAX};
    const char *cross = strpbrk(size.start, "xX*");
    return (cross &&
            read_number(span_trim(span_between(size.start, cross)), NULL, side, rows, error) &&
            read_number(span_trim(span_between(cross + 1, size.start + size.length)), NULL, side,
                        columns, error)) ||
           fail(error, _("a grid needs its rows and columns, as in grid3x4"));
}

static bool read_size(Shape shape, Span size, int64_t most, int64_t *rows, int64_t *columns,
                      Error *error)
{
    *rows = 1;
    if (shape == SHAPE_PETERSEN || shape == SHAPE_DODECAHEDRON) {
        *columns = shape == SHAPE_PETERSEN ? 10 : 20;
        return size.length == 0 || span_is(size, "graph") ||
               fail(error, _("%s takes no size"), shape_names[shape]);
    }
    if (shape == SHAPE_GRID)
        return read_grid_size(size, rows, columns, error);
    const Range range = {shape == SHAPE_CYCLE ? 3 : 1, most};
    return read_number(size, NULL, range, columns, error) ||
           /* TRANSLATORS: the first and the last %s are a name as it is typed: path, cycle. */
           fail(error, _("%s needs a size from %s to %s, as in %s5"), shape_names[shape],
                limit_label(range.min).text, limit_label(range.max).text, shape_names[shape]);
}

static void place_cube(Graph *graph, int dimensions, Arena *arena)
{
    static const Coordinates directions[] = {{6, 0}, {0, 6}, {3, -2}, {13, 1}};
    Coordinates *at = NEW(arena, Coordinates, graph->vertices.count);
    for (size_t v = 0; v < graph->vertices.count; v++) {
        for (int axis = 0; axis < dimensions; axis++) {
            at[v].x += v >> axis & 1 ? directions[axis].x : 0;
            at[v].y += v >> axis & 1 ? directions[axis].y : 0;
        }
    }
    graph->at = at;
}

/* Vertex v + 1 is joined to those whose v differs in one bit. */
static bool add_cube(GraphBuilder *builder, int64_t dimensions, Error *error)
{
    Graph *graph = builder->graph;
    if (!builder_number_vertices(builder, 1, INT64_C(1) << min_int64(dimensions, 32), error))
        return false;
    for (size_t v = 0; v < graph->vertices.count; v++)
        for (size_t bit = 1; bit < graph->vertices.count; bit *= 2)
            if (!(v & bit))
                join(graph, builder->arena, v, v | bit);
    if (dimensions <= 4)
        place_cube(graph, (int)dimensions, builder->arena);
    return true;
}

static bool add_two_sides(GraphBuilder *builder, int64_t upper, int64_t lower, Error *error)
{
    Graph *graph = builder->graph;
    if (upper == 0 || lower == 0)
        return fail(error, _("each side of a complete bipartite graph needs a vertex, as in K3,3"));
    if (!builder_number_vertices(builder, 1, upper + lower, error))
        return false;
    Coordinates *at = NEW(builder->arena, Coordinates, graph->vertices.count);
    for (int64_t v = 0; v < upper + lower; v++) {
        at[v] = v < upper ? (Coordinates){(double)(2 * v - upper), 0}
                          : (Coordinates){(double)(2 * (v - upper) - lower), 2};
        for (int64_t w = upper; v < upper && w < upper + lower; w++)
            join(graph, builder->arena, (size_t)v, (size_t)w);
    }
    graph->at = at;
    return true;
}

static bool add_shape(GraphBuilder *builder, Shape shape, Span size, Error *error)
{
    int64_t rows;
    int64_t columns;
    if (!read_size(shape, size, (int64_t)builder->rules->most_vertices, &rows, &columns, error) ||
        !builder_number_vertices(builder, 1, rows * columns, error))
        return false;
    builder->graph->shape = shape;
    builder->graph->columns = (size_t)columns;
    add_edges(builder->graph, builder->arena);
    return true;
}

static bool add_symbol(GraphBuilder *builder, Symbol symbol, Error *error)
{
    if (symbol.letter == 'w')
        return fail(error, _("books differ on how many vertices a wheel has; give its edges"));
    if (symbol.letter == 'q')
        return add_cube(builder, symbol.sizes[0], error);
    if (symbol.count == 2)
        return add_two_sides(builder, symbol.sizes[0], symbol.sizes[1], error);
    const Shape shape = symbol.letter == 'c'   ? SHAPE_CYCLE
                        : symbol.letter == 'p' ? SHAPE_PATH
                                               : SHAPE_COMPLETE;
    return add_shape(builder, shape, span_of(label_number(symbol.sizes[0]).text), error);
}

/* The map that the books colour. Its vertices alone have names, and Tasmania has no border. */
static bool add_australia(GraphBuilder *builder, Error *error)
{
    static const Coordinates at[] = {{0, 1}, {1, 0}, {1, 2}, {2, 0}, {2, 2}, {2, 4}, {1, 4}};
    const char *place = builder->place;
    const bool ok =
        read_marked_edges(builder, "WA-NT WA-SA NT-SA NT-Q SA-Q SA-NSW SA-V Q-NSW NSW-V T", error);
    builder->place = place; /* it must stay in the user's text */
    builder->graph->at = at;
    return ok;
}

bool read_named_graph(GraphBuilder *builder, const char *text, Error *error)
{
    builder->graph->is_restated = false;
    Symbol symbol;
    if (read_symbol(text, &symbol))
        return add_symbol(builder, symbol, error);
    if (span_is(span_of(text), "australia"))
        return add_australia(builder, error);
    const Spelling spelling = nearest_shape(text);
    if (!spelling.nearest || spelling.distance > 0)
        return fail(error,
                    _("no graph is called %s%s; give edges like a-b,b-c or one of path5, cycle6, "
                      "grid3x4, complete5, K3,3, Q3, petersen, dodecahedron and australia"),
                    span_quote(spelling.word).text, spelling_hint(&spelling).text);
    Shape shape = SHAPE_PATH;
    while (shape_names[shape] != spelling.nearest)
        shape++;
    const char *size = text + spelling.word.length;
    return add_shape(builder, shape, span_trim(span_of(size + strspn(size, " ,"))), error);
}
