/* The ways of writing a graph. Each has a reader that feeds one builder, which keeps the rules. */
#ifndef INPUT_GRAPH_FORMS_H
#define INPUT_GRAPH_FORMS_H

#include "input/graph/graph.h"
#include "input/graph/table.h"

enum { MOST_MATRIX_SIDE = 1000 };

typedef struct {
    const GraphRules *rules;
    Graph *graph;
    Poll poll;
    Arena *arena, *scratch;
    bool is_file;      /* where graph6 needs no sign, and "3 0" is a graph with no edge */
    const char *place; /* in the text, of what was read last; for the line of an error */
    size_t mentions;
} GraphBuilder;

Graph graph_empty(Arena *arena);

bool builder_vertex(GraphBuilder *builder, Span name, Vertex *vertex, Error *error);

/* The vertices first, first + 1 and so on, which must be the first of the graph. */
bool builder_number_vertices(GraphBuilder *builder, int64_t first, int64_t count, Error *error);

/* Gives the edge its weight, in the units of the graph, which it may make finer. */
bool builder_weight(GraphBuilder *builder, Span text, Edge *edge, Error *error);

/* `weight` is as it was written, and is ignored unless the rules ask for one. */
bool builder_edge(GraphBuilder *builder, Edge edge, Span weight, Error *error);

/* Between vertices 0, 1, ..., with no weight: one way if the rules allow that. */
bool builder_join(GraphBuilder *builder, size_t from, size_t to, Error *error);

/* Tells the forms apart. */
bool read_any_form(GraphBuilder *builder, const char *text, Error *error);

/* a-b b>c:4 d */
bool has_edge_marks(const char *text);
bool read_marked_edges(GraphBuilder *builder, const char *text, Error *error);

/* grid 3x4, petersen, K3,3. A misspelt name counts too. */
bool is_named_graph(const char *text);
bool is_shape_name(Span word);
bool read_named_graph(GraphBuilder *builder, const char *text, Error *error);

/* One line of graph6 or sparse6. */
bool is_packed_graph(Span line, bool is_file);
bool read_packed_graph(GraphBuilder *builder, Span line, Error *error);

bool is_dot(const char *text);
bool read_dot(GraphBuilder *builder, const char *text, Error *error);

/* The rest are tables. */

bool is_matrix(const Table *table, const GraphRules *rules);
bool read_matrix(GraphBuilder *builder, const Table *table, Error *error);

/* n and m, then m edges. */
bool is_counted(const GraphBuilder *builder, const Table *table);
bool read_counted(GraphBuilder *builder, const Table *table, Error *error);

bool is_dimacs(const char *text);
bool read_dimacs(GraphBuilder *builder, const Table *table, Error *error);

/* A vertex, then its neighbours. */
bool are_neighbours(const Table *table, const GraphRules *rules);
bool read_neighbours(GraphBuilder *builder, const Table *table, Error *error);

/* An edge a row, perhaps under a header, and that under a title. */
void skip_to_header(Table *table);
bool has_header(const Table *table, const GraphRules *rules);
bool read_edge_rows(GraphBuilder *builder, const Table *table, Error *error);

#endif
