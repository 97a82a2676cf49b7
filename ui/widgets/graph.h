/* Draws a laid-out graph, stretched over its area; one that is too large follows the focus. */
#ifndef UI_WIDGETS_GRAPH_H
#define UI_WIDGETS_GRAPH_H

#include "ui/canvas/lines.h"
#include "ui/widgets/graph_layout.h"

typedef struct {
    Label label; /* comes filled in with the vertex's name */
    Ink ink;
    Label badge; /* who stands here: drawn next to the vertex */
    Ink badge_ink;
    bool is_hidden;
} VertexLook;

typedef struct {
    Pen pen;
    Label label;    /* a weight */
    bool is_tagged; /* the label is solid, with the marks of draw_tag() */
    bool is_hidden;
} EdgeLook;

typedef struct {
    const Graph *graph;
    const GraphLayout *layout;
    const void *context;
    void (*describe_vertex)(const void *context, Vertex vertex, VertexLook *look);
    void (*describe_edge)(const void *context, size_t edge, EdgeLook *look);
    int label_width; /* the widest that a vertex's label ever gets */
    int edge_room;   /* the columns that a level edge needs for its label or arrow; may be 0 */
    Vertex focus;
    bool has_weights; /* an upright edge then needs a row for its weight and one for its arrow */
    bool is_layered;  /* every edge points right, and runs from the side of a label to the next */
} GraphPicture;

/* The least area in which nothing scrolls. */
Size graph_least_size(const GraphPicture *picture);

void graph_draw(Area area, const GraphPicture *picture);

#endif
