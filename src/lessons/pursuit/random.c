/* Random games: those that a seed makes, and variants of a model. */
#include <stdlib.h>

#include "figure/graph.h"
#include "input/list.h"
#include "lessons/pursuit/pursuit.h"

enum { LETTERS = 26, MOST_TRIES_FOR_A_START = 20 };
enum { LEAST_RANDOM_VERTICES = 5, MOST_RANDOM_VERTICES = 6, MOST_EXTRA_EDGES = 2 };

/* The vertices of the user's start must be among them. */
static Names name_vertices(size_t count, const Value *start, Arena *arena)
{
    Names names = {0};
    Span places = span_of(start->is_set ? start->text : "");
    for (Span place; names.count < count && list_next(&places, &place);)
        names_add(&names, arena, place);
    for (int i = 0; names.count < count; i++) {
        const Label name = count <= LETTERS ? label("%c", 'a' + i) : label_number(i + 1);
        names_add(&names, arena, span_of(name.text));
    }
    return names;
}

static void set_start(Invention *invention, const Graph *graph, const Vertex places[], int hunters)
{
    Text start = text_new(invention->keys.arena);
    for (int player = 0; player <= hunters; player++)
        text_say(&start, "%s", graph->vertices.items[places[player]]);
    invention_set(invention, "start", start.chars);
}

/* A tree keeps it connected, and a few more edges give the fugitive rings to run round. */
static void invent_graph(Invention *invention)
{
    Arena *arena = invention->keys.arena;
    Random *random = &invention->random;
    const size_t n = (size_t)random_between(random, LEAST_RANDOM_VERTICES, MOST_RANDOM_VERTICES);
    const Names names = name_vertices(n, &invention->given[KEY_START], arena);

    bool joined[MOST_RANDOM_VERTICES][MOST_RANDOM_VERTICES] = {0}; /* by later, then earlier end */
    for (size_t v = 1; v < n; v++)
        joined[v][random_index(random, v)] = true;
    for (int extra = 0; extra < MOST_EXTRA_EDGES; extra++) {
        const size_t v = 2 + random_index(random, n - 2);
        joined[v][random_index(random, v)] = true;
    }
    Text edges = text_new(arena);
    for (size_t v = 1; v < n; v++)
        for (size_t earlier = 0; earlier < v; earlier++)
            if (joined[v][earlier])
                text_say(&edges, "%s-%s", names.items[earlier], names.items[v]);
    invention_set(invention, "graph", edges.chars);
}

static void invent_start(Invention *invention)
{
    const Value *given = invention->given;
    const Graph *graph = &given[KEY_GRAPH].graph;
    const int hunters = given[KEY_HUNTERS].is_set ? (int)given[KEY_HUNTERS].number : 1;
    Vertex places[MOST_PLAYERS] = {0};
    for (int player = 0; player <= hunters; player++)
        places[player] = (Vertex)random_index(&invention->random, graph->vertices.count);
    set_start(invention, graph, places, hunters);
}

/* On the user's own graph, only the places are left to chance. */
void pursuit_invent(Invention *invention)
{
    if (!invention->given[KEY_GRAPH].is_set)
        invent_graph(invention);
    else if (!invention->given[KEY_START].is_set)
        invent_start(invention);
}

/*
 * Graphs like a model. The vertices stand on a lattice and the edges join neighbours, so that none
 * cross. A square with no diagonal lets the fugitive escape, and a long tail makes a long chase.
 */
typedef struct {
    Graph graph;
    Point *places;
    size_t *components; /* by vertex: the same number for those that edges connect */
    Random *random;
    Arena *arena;
} Draft;

/* Which edges may be added, from the best to the last resort. */
typedef enum { EDGES_THAT_CONNECT, EDGES_THAT_DRAW_CLEANLY, EDGES_OF_ANY_KIND } Admitted;

/* In reading order. If the lattice has a place to spare, any one may stay empty. */
static void place_vertices(Draft *draft)
{
    const int count = (int)draft->graph.vertices.count;
    int rows = 2;
    while ((rows + 1) * (rows + 1) <= count)
        rows++;
    const int columns = (count + rows - 1) / rows;
    const int hole = rows * columns > count ? (int)random_between(draft->random, 0, count) : count;
    Coordinates *at = NEW(draft->arena, Coordinates, (size_t)count);
    for (int v = 0; v < count; v++) {
        const int index = v + (v >= hole);
        draft->places[v] = (Point){index % columns, index / columns};
        at[v] = (Coordinates){draft->places[v].x, draft->places[v].y};
        draft->components[v] = (size_t)v;
    }
    draft->graph.at = at;
}

static bool draws_cleanly(const Draft *draft, Edge edge)
{
    const Point *places = draft->places;
    const Point from = places[edge.from];
    const Point to = places[edge.to];
    if (abs(from.x - to.x) > 1 || abs(from.y - to.y) > 1)
        return false;
    for (size_t i = 0; i < draft->graph.edge_count; i++) {
        const Edge *other = &draft->graph.edges[i];
        if (edges_cross(from, to, places[other->from], places[other->to]))
            return false;
    }
    return true;
}

static bool admits(const Draft *draft, Admitted admitted, Edge edge)
{
    if (admitted == EDGES_THAT_CONNECT &&
        draft->components[edge.from] == draft->components[edge.to])
        return false;
    return (admitted == EDGES_OF_ANY_KIND || draws_cleanly(draft, edge)) &&
           !has_edge_between(&draft->graph, edge.from, edge.to);
}

static void add_edge(Draft *draft, Edge edge)
{
    const size_t merged = draft->components[edge.to];
    const size_t kept = draft->components[edge.from];
    for (size_t v = 0; v < draft->graph.vertices.count; v++)
        if (draft->components[v] == merged)
            draft->components[v] = kept;
    APPEND(draft->arena, draft->graph.edges, draft->graph.edge_count, edge);
}

static void join_vertices(Draft *draft, size_t wanted)
{
    const size_t count = draft->graph.vertices.count;
    Edge *pairs = NEW(draft->arena, Edge, count * count / 2);
    size_t pair_count = 0;
    for (Vertex to = 1; to < count; to++)
        for (Vertex from = 0; from < to; from++) {
            const size_t slot = random_index(draft->random, pair_count + 1);
            pairs[pair_count++] = pairs[slot];
            pairs[slot] = (Edge){.from = from, .to = to};
        }
    for (Admitted admitted = EDGES_THAT_CONNECT; admitted <= EDGES_OF_ANY_KIND; admitted++)
        for (size_t i = 0; i < pair_count && draft->graph.edge_count < wanted; i++) {
            if (!admits(draft, admitted, pairs[i]))
                continue;
            add_edge(draft, pairs[i]);
            if (admitted == EDGES_OF_ANY_KIND)
                draft->graph.at = NULL; /* a free layout does better than the lattice */
        }
}

/* As many for each vertex as the model has, give or take one, and enough to connect them. */
static size_t choose_edge_count(const Pursuit *model, size_t vertices, Random *random)
{
    size_t ends = 0;
    for (Vertex v = 0; v < model->vertices; v++)
        for (uint32_t i = 0; i < model->hunter_moves[v].count; i++)
            ends += model->hunter_moves[v].vertex[i] != v;
    return max_size(vertices,
                    ends / 2 * vertices / max_size(1, model->vertices) + random_index(random, 3)) -
           1;
}

static Graph vary_graph(Invention *invention)
{
    const Pursuit *model = invention->model;
    Arena *arena = invention->keys.arena;
    const size_t count = invention->count > 0 ? (size_t)invention->count : model->vertices;
    Draft draft = {{.vertices = name_vertices(count, &invention->given[KEY_START], arena)},
                   NEW(arena, Point, count),
                   NEW(arena, size_t, count),
                   &invention->random,
                   arena};
    place_vertices(&draft);
    join_vertices(&draft, choose_edge_count(model, count, draft.random));
    invention_set(invention, "graph",
                  graph_written(&draft.graph, &(GraphRules){.two_way = true}, arena));
    invention_set(invention, "at", draft.graph.at ? graph_places_written(&draft.graph, arena) : "");
    return draft.graph;
}

/* Out of the hunters' reach, if a few tries can find such a start. */
static void vary_start(Invention *invention, const Graph *graph, int hunters)
{
    Vertex places[MOST_PLAYERS] = {0};
    bool is_in_reach = true;
    const size_t count = graph->vertices.count;
    for (int tries = 0; tries < MOST_TRIES_FOR_A_START && is_in_reach && count > 1; tries++) {
        const Vertex fugitive = places[hunters] = (Vertex)random_index(&invention->random, count);
        is_in_reach = false;
        for (int hunter = 0; hunter < hunters; hunter++) {
            const size_t ahead = 1 + random_index(&invention->random, count - 1);
            places[hunter] = (Vertex)((fugitive + ahead) % count);
            is_in_reach |= has_edge_between(graph, places[hunter], fugitive);
        }
    }
    set_start(invention, graph, places, hunters);
}

/*
 * A hunter who chooses its start needs two moves on nearly any small graph, so in an exam it gets
 * no choice. A graph that is only asked for by its size has no start, like that of a plain seed.
 */
void pursuit_vary(Invention *invention)
{
    const Value *given = invention->given;
    const Pursuit *model = invention->model;
    const Graph graph = given[KEY_GRAPH].is_set ? given[KEY_GRAPH].graph : vary_graph(invention);
    if (given[KEY_START].is_set)
        return;
    if (invention->count > 0 || graph.vertices.count == 0)
        invention_set(invention, "start", "");
    else
        vary_start(invention, &graph,
                   given[KEY_HUNTERS].is_set ? (int)given[KEY_HUNTERS].number : model->hunters);
}
