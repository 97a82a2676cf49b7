#include "lessons/spanning/marks.h"

#include "base/language.h"

ForestMarks spanning_marks(const Moment *moment)
{
    const Graph *graph = moment->input;
    const Forest *forest = moment->frame;
    const SpanningKind kind = (SpanningKind)moment->kind;
    ForestMarks marks = {
        .graph = graph,
        .forest = forest,
        .kind = kind,
        .newcomer = moment->subject != NO_SUBJECT ? forest->arrived - 1 : NO_EDGE,
        .leaving = kind == SPANNING_HEAVIEST || kind == SPANNING_DROP ? forest->heaviest : NO_EDGE,
    };
    if (kind == SPANNING_CYCLE || kind == SPANNING_HEAVIEST)
        marks.cycle = spanning_cycle(forest, graph);
    for (int i = 0; i < marks.cycle.length; i++) {
        const Edge *edge = &graph->edges[marks.cycle.edges[i]];
        marks.is_on_cycle[edge->from] = marks.is_on_cycle[edge->to] = true;
    }
    return marks;
}

static Pen edge_pen(const ForestMarks *marks, int index)
{
    const Edge *edge = &marks->graph->edges[index];
    if (index >= marks->forest->arrived)
        return pen(STROKE_LIGHT, marks->kind == SPANNING_START ? ROLE_PLAIN : ROLE_PRUNED);
    if (index == marks->leaving)
        return pen(marks->kind == SPANNING_DROP ? STROKE_DASHED : STROKE_HEAVY, ROLE_BAD);
    if (index == marks->newcomer)
        return pen(marks->kind == SPANNING_ARRIVE ? STROKE_LIGHT : STROKE_HEAVY, ROLE_FOCUS);
    if (!spanning_holds(marks->forest, marks->graph, index))
        return pen(STROKE_DASHED, ROLE_PRUNED);
    if (marks->is_on_cycle[edge->from] && marks->is_on_cycle[edge->to])
        return pen(STROKE_HEAVY, ROLE_SOURCE);
    return pen(STROKE_HEAVY, marks->kind == SPANNING_DONE ? ROLE_GOOD : ROLE_PLAIN);
}

EdgeLook spanning_edge_look(const ForestMarks *marks, int edge)
{
    EdgeLook look = {edge_pen(marks, edge),
                     .is_hidden = edge >= marks->forest->arrived && marks->kind != SPANNING_START};
    const Role role = look.pen.ink.role;
    look.pen.ink.subject = spanning_edge_subject(edge);
    look.is_tagged = role == ROLE_FOCUS || role == ROLE_SOURCE || role == ROLE_BAD;
    look.label = label("%s%s", role == ROLE_BAD ? "×" : "",
                       weight_label(marks->graph, marks->graph->edges[edge].weight).text);
    return look;
}

void spanning_mark_vertex(const ForestMarks *marks, Vertex vertex, VertexLook *look)
{
    Role role = marks->is_on_cycle[vertex] ? ROLE_SOURCE : ROLE_STRONG;
    if (marks->newcomer != NO_EDGE) {
        const Edge *edge = &marks->graph->edges[marks->newcomer];
        role = vertex == edge->from || vertex == edge->to ? ROLE_FOCUS : role;
    }
    look->ink = about(ink(role), spanning_vertex_subject(vertex));
    look->is_hidden = vertex >= marks->forest->known && marks->kind != SPANNING_START;
}

Label spanning_share(const ForestMarks *marks, int edge)
{
    if (edge >= marks->forest->arrived)
        return label("%s", _("not yet"));
    if (spanning_holds(marks->forest, marks->graph, edge))
        return weight_label(marks->graph, marks->graph->edges[edge].weight);
    return label("%s",
                 edge == marks->newcomer && marks->kind != SPANNING_DROP ? _("new") : _("dropped"));
}
