/* The exam's question about a forest: which edge does each newcomer drive out? */
#include "base/language.h"
#include "lessons/online/edge_figure.h"
#include "lessons/spanning/spanning.h"

enum { MOST_SHEET_VERTICES = 10, MOST_SHEET_EDGES = 16 };
enum { WEIGHT, LEAVES, TOTAL, COLUMNS };

typedef struct {
    const Graph *graph;
    const Forest *end;
    int leaving[MOST_SHEET_EDGES];    /* by newcomer; NO_EDGE if it closed no cycle */
    int64_t totals[MOST_SHEET_EDGES]; /* likewise: the forest's weight after it */
    int64_t first_weight;             /* of the edges that closed no cycle */
    Text cycles;                      /* why each edge left */
    Text lengths;                     /* of those cycles */
    int searched;                     /* the sum of those */
} Worked;

static void say_cycle(Worked *worked, const Forest *forest)
{
    const Graph *graph = worked->graph;
    const Cycle cycle = spanning_cycle(forest, graph);
    text_add(&worked->lengths, "%s%s: %d", worked->searched > 0 ? ", " : "",
             edge_label(graph, &graph->edges[cycle.edges[0]]).text, cycle.length);
    worked->searched += cycle.length;
    Text way = text_new(worked->cycles.arena);
    Vertex at = graph->edges[cycle.edges[0]].from;
    text_add(&way, "%s", graph->vertices.items[at]);
    for (int i = 0; i < cycle.length; i++) {
        at = edge_other_end(&graph->edges[cycle.edges[i]], at);
        text_add(&way, "-%s", graph->vertices.items[at]);
    }
    text_say(&worked->cycles, _("%s closes the cycle %s, whose largest weight is %s."),
             edge_figure_name(graph, cycle.edges[0]).text, way.chars,
             weight_label(graph, graph->edges[forest->heaviest].weight).text);
}

static bool note_step(void *context, const Moment *moment)
{
    Worked *worked = context;
    const Forest *forest = moment->frame;
    if (moment->kind == SPANNING_HEAVIEST)
        say_cycle(worked, forest);
    if (moment->kind == SPANNING_JOIN)
        worked->first_weight += worked->graph->edges[forest->arrived - 1].weight;
    if (moment->kind == SPANNING_JOIN || moment->kind == SPANNING_DROP) {
        worked->leaving[forest->arrived - 1] =
            moment->kind == SPANNING_DROP ? forest->heaviest : NO_EDGE;
        worked->totals[forest->arrived - 1] = forest->weight;
    }
    return true;
}

static void describe_edge(const void *context, size_t edge, EdgeLook *look)
{
    const Worked *worked = context;
    look->label = weight_label(worked->graph, worked->graph->edges[edge].weight);
    look->pen = spanning_holds(worked->end, worked->graph, (int)edge)
                    ? pen(STROKE_HEAVY, ROLE_GOOD)
                    : pen(STROKE_DASHED, ROLE_PRUNED);
}

static MatrixCell describe_cell(const void *context, int edge, int column)
{
    const Worked *worked = context;
    const Graph *graph = worked->graph;
    if (column == WEIGHT)
        return (MatrixCell){.text = weight_label(graph, graph->edges[edge].weight)};
    const int leaving = worked->leaving[edge];
    const Label text = column == TOTAL      ? weight_label(graph, worked->totals[edge])
                       : leaving == NO_EDGE ? label("–")
                                            : edge_figure_name(graph, leaving);
    return (MatrixCell){text, .ink = as_answer(ink(ROLE_PLAIN))};
}

static Label name_row(const void *context, int edge)
{
    const Graph *graph = ((const Worked *)context)->graph;
    return edge_label(graph, &graph->edges[edge]);
}

static Label name_column(const void *context, int column)
{
    static const char *const names[] = {
        [WEIGHT] = N_("weight"), [LEAVES] = N_("drops"), [TOTAL] = N_("total")};
    (void)context;
    return label("%s", _(names[column]));
}

/* Room for any edge or any total, so that the width of a box tells nothing. */
static int column_width(const void *context, int column)
{
    const Graph *graph = ((const Worked *)context)->graph;
    int width = 0;
    for (int edge = 0; edge < (int)graph->edge_count; edge++)
        width = max_int(width, column == LEAVES ? text_columns(edge_figure_name(graph, edge).text)
                                                : weight_width(graph, &graph->edges[edge]) + 1);
    return width;
}

static void draw(const Worked *worked, const GraphLayout *layout, Figure *figure)
{
    GraphPicture picture = edge_figure_graph(worked->graph, layout);
    picture.context = worked;
    picture.describe_edge = describe_edge;
    figure_add(figure, (Part){PART_GRAPH, .graph = picture});
    figure_add(figure,
               (Part){PART_MATRIX, .matrix = {worked, describe_cell, name_row, name_column,
                                              .rows = (int)worked->graph->edge_count,
                                              .columns = COLUMNS, .width_of = column_width,
                                              .corner = _("edge"), .row_role = ROLE_STRONG}});
}

static void ask_drops(const Worked *worked, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    question.lines = 0;
    text_say(&question.text, _("Fill in the table: the edge that is dropped when each one arrives, "
                               "or – if none is, and the forest's total weight after that."));
    for (int edge = 0; edge < (int)worked->graph->edge_count; edge++)
        text_add(&question.answer, "%s%s, %s", edge > 0 ? "; " : "",
                 describe_cell(worked, edge, LEAVES).text.text,
                 describe_cell(worked, edge, TOTAL).text.text);
    text_say(&question.reason, "%s",
             worked->cycles.length > 0 ? worked->cycles.chars
                                       : _("Every edge joins two trees, so none is dropped."));
    sheet_ask(sheet, question);
}

static void ask_forest(const Worked *worked, Sheet *sheet)
{
    const Graph *graph = worked->graph;
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             _("Mark the edges of the final forest in the graph. What does it weigh?"));
    text_say(&question.answer, "%s", weight_label(graph, worked->end->weight).text);
    Text edges = text_new(sheet->figure.arena);
    for (int edge = 0; edge < (int)graph->edge_count; edge++)
        if (spanning_holds(worked->end, graph, edge))
            text_add(&edges, "%s%s", edges.length > 0 ? ", " : "",
                     edge_figure_name(graph, edge).text);
    if (edges.length > 0)
        text_say(&question.reason, _("It is made of the edges that were never dropped: %s."),
                 edges.chars);
    else
        text_say(&question.reason, _("Every edge was dropped."));
    if (!edge_figure_fits_screen(graph)) {
        sheet_ask(sheet, question);
        return;
    }
    Question *typed = sheet_ask_both_ways(sheet, question, N_("the final forest"));
    text_clear(&typed->words);
    text_say(&typed->words, _("What does the forest weigh after all these edges have arrived?"));
    question_foresee(typed, weight_label(graph, worked->first_weight),
                     _("An edge that closes a cycle can replace a heavier one."));
}

static void ask_search(const Worked *worked, Sheet *sheet)
{
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words, _("The edges arrive in the order of the list. When one closes a "
                                 "cycle, the algorithm looks at every edge of that cycle, the new "
                                 "edge too. How many edges do all these cycles have in total?"));
    question->answer = label_number(worked->searched);
    text_say(&question->reason,
             _("The edges that close a cycle, each with the size of its cycle: %s."),
             worked->lengths.chars);
}

/* On the forest's way from u to v; NO_EDGE if there is none. */
static int heaviest_between(const Worked *worked, Vertex u, Vertex v)
{
    const Edge *edges = worked->graph->edges;
    int up[MOST_SHEET_VERTICES];
    memcpy(up, worked->end->up, worked->graph->vertices.count * sizeof *up);
    make_root(edges, up, u);
    if (root_of(edges, up, v) != u)
        return NO_EDGE;
    int heaviest = up[v];
    for (Vertex at = v; at != u; at = parent_of(edges, up, at))
        heaviest = edges[up[at]].weight > edges[heaviest].weight ? up[at] : heaviest;
    return heaviest;
}

/* Between any two vertices that are connected but not neighbours, or else by any edge. */
static Edge choose_late_edge(const Worked *worked, Random *random)
{
    const Graph *graph = worked->graph;
    Edge chosen = {0};
    size_t seen = 0;
    for (int pass = 0; pass < 2 && seen == 0; pass++)
        for (Vertex v = 0; v < graph->vertices.count; v++)
            for (Vertex u = 0; u < v; u++)
                if ((pass > 0 || !has_edge_between(graph, u, v)) &&
                    heaviest_between(worked, u, v) != NO_EDGE && random_index(random, ++seen) == 0)
                    chosen = (Edge){.from = u, .to = v};
    return chosen;
}

static void ask_late_edge(const Worked *worked, Sheet *sheet)
{
    const Graph *graph = worked->graph;
    const Edge late = choose_late_edge(worked, &sheet->random);
    if (late.from == late.to)
        return;
    const int heaviest = heaviest_between(worked, late.from, late.to);
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             _("After all these edges, one more arrives: %s. It stays in the forest if its weight "
               "is less than which number?"),
             edge_label(graph, &late).text);
    text_say(&question.answer, "%s", weight_label(graph, graph->edges[heaviest].weight).text);
    text_say(&question.reason,
             _("It must be lighter than the heaviest edge on the forest's path from %s to %s. That "
               "edge is %s."),
             graph->vertices.items[late.from], graph->vertices.items[late.to],
             edge_figure_name(graph, heaviest).text);
    if (edge_figure_fits_screen(graph))
        sheet_ask_both_ways(sheet, question, N_("when a later edge stays"));
    else
        sheet_ask(sheet, question);
}

bool spanning_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    if (!edge_figure_fits_sheet(end->input, MOST_SHEET_VERTICES, MOST_SHEET_EDGES, error))
        return false;
    Arena *arena = sheet->figure.arena;
    Worked *worked = NEW(arena, Worked, 1);
    *worked =
        (Worked){end->input, end->frame, .cycles = text_new(arena), .lengths = text_new(arena)};
    trace_run(spanning_run, end->input, arena, (Watcher){.see = note_step, .context = worked});
    text_say(&sheet->problem,
             _("The edges of this graph arrive one by one, in the order of the table. After each, "
               "we keep a minimum spanning forest of the edges so far."));
    text_say(&sheet->problem,
             _("Each new edge is added. If it closes a cycle, the heaviest edge of that cycle is "
               "dropped, which may be the new edge itself. Of equally heavy edges, the one that "
               "came last is dropped."));
    draw(worked, layout, &sheet->figure);
    ask_drops(worked, sheet);
    ask_forest(worked, sheet);
    ask_late_edge(worked, sheet);
    if (edge_figure_fits_screen(worked->graph) && worked->searched > 0)
        ask_search(worked, sheet);
    return true;
}
