/* The key `at`: where vertices stand, as in a:0,0 b:2,1. Larger is further right, and higher. */
#include <math.h>
#include <stdlib.h>

#include "base/language.h"
#include "input/decimal.h"
#include "input/graph/graph.h"

static const Item *next_word(const Item *item, const Item *end)
{
    while (item < end && item->bracket)
        item++;
    return item;
}

/* Layout programs print more decimals than a weight may have, so these are read inexactly. */
static bool read_coordinate(const Nested *nested, const Item *item, const Item *end,
                            double *coordinate)
{
    if (item >= end || item->is_key || !looks_like_number(item_text(nested, item)))
        return false;
    char *stop;
    *coordinate = strtod(nested->text + item->start, &stop);
    return stop == nested->text + item->start + item->length &&
           fabs(*coordinate) <= MOST_COORDINATE;
}

static bool read_places(const Nested *nested, const Graph *graph, Coordinates *at, bool *is_placed,
                        Error *error)
{
    const Item *end = item_after(nested->all);
    for (const Item *first = next_word(nested->all + 1, end); first < end;) {
        const Item *key = first;
        while (key + 1 < end && !key->is_key && !looks_like_number(item_text(nested, key)))
            key++;
        const Span name = {nested->text + first->start, key->start + key->length - first->start};
        const Item *x = next_word(key + 1, end);
        Coordinates place;
        Vertex vertex;
        if (!key->is_key || !read_coordinate(nested, x, end, &place.x) ||
            !read_coordinate(nested, x + 1, end, &place.y))
            return fail(error,
                        _("at %s, a vertex and two numbers should come; write places like "
                          "a:0,0 b:2,1.5"),
                        span_quote(span_of(name.start)).text);
        if (!graph_find_vertex(graph, name, &vertex, error))
            return false;
        if (is_placed[vertex])
            return fail(error, _("%s is given two places; keep one of them"),
                        span_quote(name).text);
        is_placed[vertex] = true;
        at[vertex] = (Coordinates){place.x, -place.y};
        first = next_word(x + 2, end);
    }
    return true;
}

static bool check_apart(const Graph *graph, const Coordinates *at, const bool *is_placed,
                        Error *error)
{
    for (size_t v = 0; v < graph->vertices.count; v++)
        for (size_t w = 0; is_placed[v] && w < v; w++)
            if (is_placed[w] && at[v].x == at[w].x && at[v].y == at[w].y)
                return fail(error, _("%s and %s stand in the same place; move one of them"),
                            graph->vertices.items[w], graph->vertices.items[v]);
    return true;
}

/* A vertex that is added during the lecture must not upset the others, so it goes below them. */
static void place_the_rest(const Graph *graph, Coordinates *at, const bool *is_placed, Error *error)
{
    Coordinates least = {MOST_COORDINATE, MOST_COORDINATE};
    Coordinates most = {-MOST_COORDINATE, -MOST_COORDINATE};
    size_t missing = 0;
    for (size_t v = 0; v < graph->vertices.count; v++) {
        missing += !is_placed[v];
        if (!is_placed[v])
            continue;
        least = (Coordinates){at[v].x < least.x ? at[v].x : least.x,
                              at[v].y < least.y ? at[v].y : least.y};
        most =
            (Coordinates){at[v].x > most.x ? at[v].x : most.x, at[v].y > most.y ? at[v].y : most.y};
    }
    const double width = most.x > least.x ? most.x - least.x : 1;
    const double height = most.y > least.y ? most.y - least.y : 1;
    for (size_t v = 0, nth = 1; v < graph->vertices.count; v++) {
        if (is_placed[v])
            continue;
        if (nth == 1)
            error_doubt(error, _("The key at gives %s no place, so it stands below the others."),
                        graph->vertices.items[v]);
        at[v] = (Coordinates){least.x + width * (double)nth++ / (double)(missing + 1),
                              most.y + height / 2};
    }
}

bool graph_read_places(Graph *graph, const char *text, Arena *arena, Error *error)
{
    Arena scratch = {0};
    Coordinates *at = NEW(arena, Coordinates, graph->vertices.count);
    bool *is_placed = NEW(&scratch, bool, graph->vertices.count);
    Nested nested;
    const bool ok = nested_read(past_assignment(text), 1000 + 50 * graph->vertices.count, (Poll){0},
                                &scratch, &nested, error) &&
                    read_places(&nested, graph, at, is_placed, error) &&
                    check_apart(graph, at, is_placed, error);
    if (ok) {
        place_the_rest(graph, at, is_placed, error);
        graph->at = at;
    }
    arena_free(&scratch);
    return ok;
}

const char *graph_places_written(const Graph *graph, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t v = 0; v < graph->vertices.count; v++)
        text_say(&text, "%s:%.9g,%.9g", name_as_written(graph->vertices.items[v]).text,
                 graph->at[v].x, 0 - graph->at[v].y);
    return text.chars;
}
