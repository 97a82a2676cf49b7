/* The exam's question about shortest paths: the table halfway and at the end, and its changes. */
#include "base/language.h"
#include "lessons/floyd/marks.h"
#include "lessons/online/edge_figure.h"

enum { MOST_SHEET_VERTICES = 8, MOST_SHEET_EDGES = 12, MOST_NAMED_CHANGES = 12 };

/* The distances after some of the edges. */
typedef struct {
    const Graph *graph;
    int edges;
    int64_t lengths[MOST_SHEET_VERTICES][MOST_SHEET_VERTICES];
} Snapshot;

typedef struct {
    const Graph *graph;
    Snapshot *after;               /* by edge */
    int lowered[MOST_SHEET_EDGES]; /* likewise: how many distances fell */
} Worked;

static bool note_step(void *context, const Moment *moment)
{
    Worked *worked = context;
    const DistanceTable *table = moment->frame;
    if (moment->kind != FLOYD_ARRIVE && moment->kind != FLOYD_IMPROVE)
        return true;
    Snapshot *snapshot = &worked->after[table->arrived - 1];
    *snapshot = (Snapshot){worked->graph, .edges = table->arrived};
    for (Vertex i = 0; i < table->size; i++)
        for (Vertex j = 0; j < table->size; j++)
            snapshot->lengths[i][j] = floyd_cell(table, i, j)->length;
    worked->lowered[table->arrived - 1] += moment->kind == FLOYD_IMPROVE;
    return true;
}

static MatrixCell describe_cell(const void *context, int row, int column)
{
    const Snapshot *snapshot = context;
    return (MatrixCell){floyd_length_label(snapshot->graph, snapshot->lengths[row][column]),
                        .ink = row == column ? ink(ROLE_PLAIN) : as_answer(ink(ROLE_PLAIN))};
}

static Label name_vertex(const void *context, int vertex)
{
    return label("%s", ((const Snapshot *)context)->graph->vertices.items[vertex]);
}

static void say_order(const Graph *graph, Text *text)
{
    Text edges = text_new(text->arena);
    for (int edge = 0; edge < (int)graph->edge_count; edge++)
        text_add(&edges, "%s%s", edge > 0 ? ", " : "", edge_figure_name(graph, edge).text);
    text_say(text, _("The edges of this graph arrive in this order: %s."), edges.chars);
}

static void state_problem(const Graph *graph, Text *text)
{
    bool has_two_way = false;
    for (size_t edge = 0; edge < graph->edge_count; edge++)
        has_two_way |= !graph->edges[edge].is_directed;
    say_order(graph, text);
    if (has_two_way)
        text_say(text, _("An edge without an arrow goes both ways."));
    text_say(text, _("After each, d[i][j] is the shortest distance from i to j over the edges so "
                     "far, or ∞ if there is no path. A new edge u→v of weight w lowers d[i][j] to "
                     "d[i][u] + w + d[v][j], if that is less."));
}

/* Adds an empty table to the figure, and returns the question that it answers, without words. */
static SheetQuestion add_table(const Snapshot *snapshot, bool starts_line, Sheet *sheet)
{
    const Graph *graph = snapshot->graph;
    const int size = (int)graph->vertices.count;
    const Label caption =
        label(PLURAL("After %d edge", "After %d edges", snapshot->edges), snapshot->edges);
    figure_add(&sheet->figure,
               (Part){PART_MATRIX, figure_text(&sheet->figure, caption), .starts_line = starts_line,
                      .matrix = {snapshot, describe_cell, name_vertex, name_vertex, size, size,
                                 .cell_width = floyd_distance_width(graph), .title = _("to"),
                                 .corner = _("from")}});
    SheetQuestion question = sheet_question(sheet);
    question.lines = 0;
    for (int i = 0; i < size; i++) {
        text_say(&question.answer, "[");
        for (int j = 0; j < size; j++)
            text_add(&question.answer, "%s%s", describe_cell(snapshot, i, j).text.text,
                     j + 1 < size ? " " : "]");
    }
    return question;
}

/* The distances that an edge lowers, or nothing if it lowers none. */
static void say_changes(const Worked *worked, int edge, Text *text)
{
    const Graph *graph = worked->graph;
    const char *const *names = graph->vertices.items;
    Text changes = text_new(text->arena);
    for (size_t i = 0; i < graph->vertices.count; i++)
        for (size_t j = 0; j < graph->vertices.count; j++) {
            const int64_t length = worked->after[edge].lengths[i][j];
            const int64_t before = edge > 0 ? worked->after[edge - 1].lengths[i][j] : NO_PATH;
            if (i != j && length < before)
                text_add(&changes, "%sd[%s][%s] = %s", changes.length > 0 ? ", " : "", names[i],
                         names[j], weight_label(graph, length).text);
        }
    if (changes.length > 0)
        text_say(text, _("%s sets %s."), edge_figure_name(graph, edge).text, changes.chars);
}

static void ask_tables(const Worked *worked, Sheet *sheet)
{
    const int count = (int)worked->graph->edge_count;
    const int half = (count + 1) / 2;
    if (half < count) {
        SheetQuestion early = add_table(&worked->after[half - 1], true, sheet);
        text_say(&early.text, _("Fill in d as it is just before %s arrives."),
                 edge_figure_name(worked->graph, half).text);
        text_say(&early.reason,
                 _("Only the edges that have arrived may be used. Each can be a part of any path "
                   "that comes to its start and continues from its end."));
        sheet_ask(sheet, early);
    }
    SheetQuestion last = add_table(&worked->after[count - 1], false, sheet);
    text_say(&last.text, _("Fill in d as it is at the end."));
    for (int edge = half < count ? half : 0; edge < count; edge++)
        say_changes(worked, edge, &last.reason);
    if (last.reason.length == 0)
        text_say(&last.reason, _("No further edge lowers a distance."));
    sheet_ask(sheet, last);
}

static void ask_useless(const Worked *worked, Sheet *sheet)
{
    const Graph *graph = worked->graph;
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("Which edges, if any, lower no distance when they arrive?"));
    for (int i = 0; i < (int)graph->edge_count; i++) {
        const Edge *edge = &graph->edges[i];
        const Label name = edge_figure_name(graph, i);
        if (worked->lowered[i] > 0)
            continue;
        text_add(&question.answer, "%s%s", question.answer.length > 0 ? ", " : "", name.text);
        text_say(&question.reason, _("%s weighs %s, but d[%s][%s] is %s already."), name.text,
                 weight_label(graph, edge->weight).text, graph->vertices.items[edge->from],
                 graph->vertices.items[edge->to],
                 weight_label(graph, worked->after[i].lengths[edge->from][edge->to]).text);
    }
    if (question.answer.length == 0) {
        text_say(&question.answer, _("none"));
        text_say(&question.reason,
                 _("Each edge is shorter than any earlier path between its ends."));
    }
    sheet_ask(sheet, question);
}

static void ask_most_useful(const Worked *worked, Sheet *sheet)
{
    const Graph *graph = worked->graph;
    Text counts = text_new(sheet->figure.arena);
    int most = 0;
    for (int edge = 0; edge < (int)graph->edge_count; edge++) {
        text_add(&counts, "%s%d", edge > 0 ? ", " : "", worked->lowered[edge]);
        most = max_int(most, worked->lowered[edge]);
    }
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("What is the largest number of entries of d that one edge lowers "
                               "when it arrives? A change from ∞ counts too."));
    text_say(&question.answer, "%d", most);
    text_say(&question.reason, _("Entries lowered, edge by edge: %s."), counts.chars);
    sheet_ask(sheet, question);
}

/* Writes the vertices of a shortest path, and returns the number of its edges. */
static int trace_path(const Moment *end, Vertex from, Vertex to, Text *path)
{
    const Graph *graph = end->input;
    int count = 0;
    text_add(path, "%s", graph->vertices.items[from]);
    for (; from != to; count++) {
        from = edge_other_end(&graph->edges[floyd_cell(end->frame, from, to)->first_edge], from);
        text_add(path, "→%s", graph->vertices.items[from]);
    }
    return count;
}

/* Of a pair whose shortest path has more than one edge. */
static void ask_distance(const Moment *end, const Worked *worked, Sheet *sheet)
{
    const Graph *graph = end->input;
    const DistanceTable *table = end->frame;
    Edge pair = {0};
    Text path = {0};
    size_t seen = 0;
    for (Vertex i = 0; i < table->size; i++)
        for (Vertex j = 0; j < table->size; j++) {
            const int64_t length = floyd_cell(table, i, j)->length;
            Text candidate = text_new(sheet->figure.arena);
            if (length != NO_PATH && trace_path(end, i, j, &candidate) > 1 &&
                random_index(&sheet->random, ++seen) == 0) {
                pair = (Edge){i, j, .weight = length};
                path = candidate;
            }
        }
    if (seen == 0)
        return;
    Question *question = sheet_ask_on_screen(sheet, N_("the final distances"));
    text_say(&question->words,
             _("After all these edges have arrived, what is the distance from %s to %s?"),
             graph->vertices.items[pair.from], graph->vertices.items[pair.to]);
    question->answer = weight_label(graph, pair.weight);
    text_say(&question->reason, _("A shortest path is %s, and its weights add up to %s."),
             path.chars, question->answer.text);
    const Snapshot *first = worked->after;
    while (first->lengths[pair.from][pair.to] == NO_PATH)
        first++;
    question_foresee(question, weight_label(graph, first->lengths[pair.from][pair.to]),
                     _("That is the first path, but a later edge gives a shorter one."));
}

/* Of one edge from the later half, since the early ones have little to change. */
static void ask_work(const Worked *worked, Sheet *sheet)
{
    const Graph *graph = worked->graph;
    const int count = (int)graph->edge_count;
    if (count == 0)
        return;
    const int edge = (int)random_between(&sheet->random, count / 2, count - 1);
    const Label name = edge_figure_name(graph, edge);
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    say_order(graph, &question->words);
    text_say(&question->words,
             _("How many distances in the table must be changed when %s arrives? A change from ∞ "
               "counts too."),
             name.text);
    question->answer = label_number(worked->lowered[edge]);
    if (worked->lowered[edge] == 0)
        text_say(&question->reason,
                 _("%s is not shorter than the path that its ends already have."), name.text);
    else if (worked->lowered[edge] <= MOST_NAMED_CHANGES)
        say_changes(worked, edge, &question->reason);
    else
        text_say(&question->reason,
                 _("Count the pairs whose shortest path now uses %s, and is shorter than before."),
                 name.text);
    if (worked->lowered[edge] > 1)
        question_foresee(question, label_number(1), _("Longer paths can use the new edge too."));
}

bool floyd_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    const Graph *graph = end->input;
    if (!edge_figure_fits_sheet(graph, MOST_SHEET_VERTICES, MOST_SHEET_EDGES, error))
        return false;
    Arena *arena = sheet->figure.arena;
    Worked worked = {graph, .after = NEW(arena, Snapshot, graph->edge_count)};
    trace_run(floyd_run, graph, arena, (Watcher){.see = note_step, .context = &worked});
    state_problem(graph, &sheet->problem);
    figure_add(&sheet->figure, (Part){PART_GRAPH, .graph = edge_figure_graph(graph, layout)});
    ask_tables(&worked, sheet);
    ask_useless(&worked, sheet);
    ask_most_useful(&worked, sheet);
    if (edge_figure_fits_screen(graph)) {
        ask_distance(end, &worked, sheet);
        ask_work(&worked, sheet);
    }
    return true;
}
