#include "lessons/online/edge_figure.h"

#include "base/language.h"

const void *edge_figure_arrange(const void *input, Arena *arena)
{
    GraphLayout *layout = NEW(arena, GraphLayout, 1);
    *layout = graph_lay_out(input, arena);
    return layout;
}

static void describe_vertex(const void *context, Vertex vertex, VertexLook *look)
{
    (void)context, (void)vertex;
    look->ink = ink(ROLE_STRONG);
}

static void describe_edge(const void *context, size_t edge, EdgeLook *look)
{
    const Graph *graph = context;
    look->label = weight_label(graph, graph->edges[edge].weight);
}

GraphPicture edge_figure_graph(const Graph *graph, const GraphLayout *layout)
{
    int widest = 0;
    for (size_t i = 0; i < graph->edge_count; i++)
        widest = max_int(widest, weight_width(graph, &graph->edges[i]));
    /* The usual gap between two vertices holds two digits. */
    return (GraphPicture){graph,
                          layout,
                          graph,
                          describe_vertex,
                          describe_edge,
                          .edge_room = widest > 2 ? widest : 0,
                          .has_weights = true};
}

Label edge_figure_name(const Graph *graph, int edge)
{
    const Edge *own = &graph->edges[edge];
    for (size_t i = 0; i < graph->edge_count; i++) {
        const Edge *other = &graph->edges[i];
        const bool is_alike = other->from == own->from && other->to == own->to;
        const bool is_opposite = other->from == own->to && other->to == own->from;
        if (other != own && (is_alike || (is_opposite && !own->is_directed)))
            return label("%s:%s", edge_label(graph, own).text,
                         weight_label(graph, own->weight).text);
    }
    return edge_label(graph, own);
}

bool edge_figure_fits_screen(const Graph *graph)
{
    enum { MOST_VERTICES = 7, MOST_EDGES = 9, WIDEST_EDGE = 6 };
    bool fits = graph->vertices.count <= MOST_VERTICES && graph->edge_count <= MOST_EDGES;
    for (size_t i = 0; fits && i < graph->edge_count; i++)
        fits = text_columns(edge_written(graph, &graph->edges[i]).text) <= WIDEST_EDGE;
    return fits;
}

bool edge_figure_fits_sheet(const Graph *graph, size_t most_vertices, size_t most_edges,
                            Error *error)
{
    if (graph->edge_count == 0)
        return fail(error, _("a graph without edges leaves nothing to ask; give it some, as with "
                             "count=8"));
    if (graph->vertices.count > most_vertices)
        return fail(
            error,
            PLURAL("a sheet has room for %zu vertex; give a smaller graph, as with count=8",
                   "a sheet has room for %zu vertices; give a smaller graph, as with count=8",
                   most_vertices),
            most_vertices);
    if (graph->edge_count > most_edges)
        return fail(error,
                    PLURAL("a sheet has room for %zu edge; give a smaller graph, as with count=8",
                           "a sheet has room for %zu edges; give a smaller graph, as with count=8",
                           most_edges),
                    most_edges);
    return true;
}
