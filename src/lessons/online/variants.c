/* Random graphs for the variants of a sheet. */
#include "lessons/online/edge_feed.h"

enum { LETTERS = 26 };

static void shuffle(Edge *edges, size_t count, Random *random)
{
    for (size_t i = 1; i < count; i++) {
        const size_t other = random_index(random, i + 1);
        const Edge moved = edges[other];
        edges[other] = edges[i];
        edges[i] = moved;
    }
}

/* The first edges tie each vertex to an earlier one, and the rest fall where there is room. */
static Edge *connected_edges(size_t vertices, size_t count, Random *random, Arena *arena)
{
    Edge *edges = NEW(arena, Edge, count);
    bool *is_taken = NEW(arena, bool, vertices *vertices);
    for (size_t made = 0; made < count;) {
        const size_t u = made + 1 < vertices ? made + 1 : random_index(random, vertices);
        const size_t v = random_index(random, made + 1 < vertices ? u : vertices);
        if (u == v || is_taken[u * vertices + v])
            continue;
        is_taken[u * vertices + v] = is_taken[v * vertices + u] = true;
        /* Most point onward, so that one-way edges make long paths. */
        const bool is_back = random_index(random, 4) == 0;
        const Vertex low = (Vertex)min_size(u, v);
        const Vertex high = (Vertex)max_size(u, v);
        edges[made++] = (Edge){.from = is_back ? high : low, .to = is_back ? low : high};
    }
    return edges;
}

/* Names the vertices as the edges first mention them, so that none is shown before its time. */
static void name_vertices(Graph *graph, size_t vertices, Arena *arena)
{
    Vertex *renamed = NEW(arena, Vertex, vertices); /* from 1 */
    for (size_t i = 0; i < 2 * graph->edge_count; i++) {
        Vertex *end = i % 2 ? &graph->edges[i / 2].to : &graph->edges[i / 2].from;
        if (renamed[*end] == 0) {
            const int next = (int)graph->vertices.count;
            const Label name =
                vertices <= LETTERS ? label("%c", 'a' + next) : label_number(next + 1);
            names_add(&graph->vertices, arena, span_of(name.text));
            renamed[*end] = (Vertex)next + 1;
        }
        *end = renamed[*end] - 1;
    }
}

static Graph new_graph(Invention *invention, size_t most_vertices)
{
    Arena *arena = invention->keys.arena;
    const Graph *model = invention->model;
    const size_t count = (size_t)invention->count;
    const size_t vertices = min_size(2 + count / 2, most_vertices);
    Graph graph = {.edges = connected_edges(vertices, count, &invention->random, arena),
                   .edge_count = count};
    shuffle(graph.edges, count, &invention->random);
    name_vertices(&graph, vertices, arena);
    for (size_t i = 0; i < count; i++)
        graph.edges[i].is_directed = model->edge_count > 0 && model->edges[0].is_directed;
    return graph;
}

/* The vertices keep their order, and with it their places in the picture and in a table. */
static Graph reordered_model(Invention *invention)
{
    const Graph *model = invention->model;
    Graph graph = *model;
    graph.edges = NEW(invention->keys.arena, Edge, model->edge_count);
    graph.places = 0;
    for (size_t i = 0; i < model->edge_count; i++)
        graph.edges[i] = model->edges[i];
    shuffle(graph.edges, graph.edge_count, &invention->random);
    return graph;
}

void edge_feed_vary(Invention *invention, size_t most_vertices, int heaviest)
{
    Arena *arena = invention->keys.arena;
    const Graph graph =
        invention->count ? new_graph(invention, most_vertices) : reordered_model(invention);
    for (size_t i = 0; i < graph.edge_count; i++)
        graph.edges[i].weight = random_between(&invention->random, 1, heaviest);
    invention_set(invention, "edges",
                  graph_written(&graph, &(GraphRules){.weighted = true}, arena));
    invention_set(invention, "at", graph.at ? graph_places_written(&graph, arena) : "");
}
