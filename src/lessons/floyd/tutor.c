/* Questions, reasons and random graphs for the table of shortest distances. */
#include "base/language.h"
#include "lessons/floyd/floyd.h"
#include "lessons/online/edge_feed.h"

enum { RANDOM_VERTICES = 5, RANDOM_EDGES = 7, MOST_RANDOM_OFFERS = 24 };
enum { HEAVIEST_VARIED_EDGE = 9, MOST_PAIRS = FLOYD_MAX_VERTICES * (FLOYD_MAX_VERTICES - 1) / 2 };

static bool ask(const Moment *settled, Question *question)
{
    const Graph *graph = settled->input;
    const DistanceTable *table = settled->frame;
    if (!floyd_has_pair((FloydKind)settled->kind)) {
        text_say(&question->words, _("The new edge %s→%s weighs %s. Will any distance fall?"),
                 graph->vertices.items[table->u], graph->vertices.items[table->v],
                 weight_label(graph, graph->edges[table->arrived - 1].weight).text);
        question_yes_or_no(question, settled->kind == FLOYD_USEFUL);
        return floyd_cell(table, table->u, table->v)->length != NO_PATH;
    }
    const char *i = graph->vertices.items[table->i];
    const char *j = graph->vertices.items[table->j];
    text_say(&question->words,
             _("The new edge offers a way from %s to %s. What will d[%s][%s] be?"), i, j, i, j);
    question->answer = weight_label(graph, floyd_cell(table, table->i, table->j)->length);
    text_say(&question->reason, _("The offer is %s + %s + %s = %s."),
             weight_label(graph, floyd_cell(table, table->i, table->u)->length).text,
             weight_label(graph, graph->edges[table->arrived - 1].weight).text,
             weight_label(graph, floyd_cell(table, table->v, table->j)->length).text,
             weight_label(graph, table->offer).text);
    text_say(&question->reason,
             settled->kind == FLOYD_IMPROVE
                 ? _("That beats the old %s, so d[%s][%s] becomes %s.")
                 : _("That does not beat the old %s, so d[%s][%s] stays %s."),
             floyd_length_label(graph, table->before).text, i, j, question->answer.text);
    return table->i != table->u || table->j != table->v;
}

/* False if the pair's distance is not that of the way through `way`, from its first end. */
static bool explain_sum(const Moment *moment, Vertex i, Vertex j, Edge way,
                        Explanation *explanation)
{
    const Graph *graph = moment->input;
    const char *const *names = graph->vertices.items;
    const DistanceTable *table = moment->frame;
    const Distance *cell = floyd_cell(table, i, j);
    const int64_t before = floyd_cell(table, i, way.from)->length;
    const int64_t after = floyd_cell(table, way.to, j)->length;
    if (before == NO_PATH || after == NO_PATH || before + way.weight + after != cell->length)
        return false;
    explanation_cite(explanation, floyd_cell_subject(i, way.from));
    explanation_cite(explanation, floyd_cell_subject(way.to, j));
    text_say(
        &explanation->words,
        _("d[%s][%s] is %s since %s arrived: d[%s][%s] + w + d[%s][%s] = %s + %s + %s. No offer "
          "since has been better."),
        names[i], names[j], weight_label(graph, cell->length).text,
        edge_label(graph, &graph->edges[cell->improved_at - 1]).text, names[i], names[way.from],
        names[way.to], names[j], weight_label(graph, before).text,
        weight_label(graph, way.weight).text, weight_label(graph, after).text);
    return true;
}

static void explain_cell(const Moment *moment, Vertex i, Vertex j, Explanation *explanation)
{
    const Graph *graph = moment->input;
    const char *const *names = graph->vertices.items;
    const Distance *cell = floyd_cell(moment->frame, i, j);
    Text *words = &explanation->words;
    if (i == j) {
        text_say(words, _("d[%s][%s] is 0: staying at %s costs nothing, and no edge weighs less."),
                 names[i], names[i], names[i]);
        return;
    }
    if (cell->length == NO_PATH) {
        text_say(words, _("d[%s][%s] is ∞: no way from %s to %s has been found so far."), names[i],
                 names[j], names[i], names[j]);
        return;
    }
    const Edge *edge = &graph->edges[cell->improved_at - 1];
    const Edge back = {edge->to, edge->from, .weight = edge->weight};
    explanation->step = cell->step;
    explanation_cite(explanation, floyd_edge_subject(cell->improved_at - 1));
    if (!explain_sum(moment, i, j, *edge, explanation) &&
        (edge->is_directed || !explain_sum(moment, i, j, back, explanation)))
        text_add(words,
                 "d[%s][%s] is %s since %s arrived. Part of that way has just become shorter, and "
                 "this pair has yet to gain from it.",
                 names[i], names[j], weight_label(graph, cell->length).text,
                 edge_label(graph, edge).text);
}

static void explain_edge(const Moment *moment, int index, Explanation *explanation)
{
    const Graph *graph = moment->input;
    const DistanceTable *table = moment->frame;
    const Edge *edge = &graph->edges[index];
    int64_t count = 0;
    for (Vertex i = 0; i < table->known; i++) {
        for (Vertex j = 0; j < table->known; j++) {
            if (floyd_cell(table, i, j)->improved_at == index + 1) {
                explanation_cite(explanation, floyd_cell_subject(i, j));
                count++;
            }
        }
    }
    Text *words = &explanation->words;
    text_say(words, _("%s weighs %s."), edge_label(graph, edge).text,
             weight_label(graph, edge->weight).text);
    if (count > 0) {
        text_say(words,
                 PLURAL("Its offers set %s distance that is now in the table.",
                        "Its offers set %s distances that are now in the table.", count),
                 label_grouped(count).text);
        return;
    }
    explanation_cite(explanation, floyd_cell_subject(edge->from, edge->to));
    text_say(words,
             _("No distance now in the table was set by it; the one between its ends is %s."),
             floyd_length_label(graph, floyd_cell(table, edge->from, edge->to)->length).text);
}

static void explain_vertex(const Moment *moment, Vertex vertex, Explanation *explanation)
{
    const DistanceTable *table = moment->frame;
    const char *name = ((const Graph *)moment->input)->vertices.items[vertex];
    int reached = 0;
    int reaching = 0;
    for (Vertex other = 0; other < table->known; other++) {
        if (other != vertex && floyd_cell(table, vertex, other)->length != NO_PATH) {
            explanation_cite(explanation, floyd_cell_subject(vertex, other));
            reached++;
        }
        if (other != vertex && floyd_cell(table, other, vertex)->length != NO_PATH) {
            explanation_cite(explanation, floyd_cell_subject(other, vertex));
            reaching++;
        }
    }
    text_say(
        &explanation->words,
        PLURAL(
            "So far %s reaches %d other vertex (its row), and is reached from %d (its column).",
            "So far %s reaches %d other vertices (its row), and is reached from %d (its column).",
            reached),
        name, reached, reaching);
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const Vertex index = (Vertex)((subject - 1) / 3);
    if (subject == floyd_vertex_subject(index))
        explain_vertex(moment, index, explanation);
    else if (subject == floyd_edge_subject((int)index))
        explain_edge(moment, (int)index, explanation);
    else
        explain_cell(moment, index / FLOYD_MAX_VERTICES, index % FLOYD_MAX_VERTICES, explanation);
}

static void invent(Invention *invention)
{
    edge_feed_invent(invention, RANDOM_VERTICES, RANDOM_EDGES, ">");
}

static void vary(Invention *invention)
{
    edge_feed_vary(invention, FLOYD_MAX_VERTICES, HEAVIEST_VARIED_EDGE);
}

/* Some offer is turned down, and some distance falls after it was first found. */
static bool is_instructive(const Moment *end)
{
    const DistanceTable *table = end->frame;
    int64_t paths = 0;
    for (size_t cell = 0; cell < (size_t)table->size * table->size; cell++)
        paths += table->cells[cell].improved_at > 0;
    return paths < table->improvements && table->improvements < table->offers &&
           table->offers <= MOST_RANDOM_OFFERS;
}

static Label cost(const Moment *moment)
{
    return label_count(((const DistanceTable *)moment->frame)->offers, "offer", "offers");
}

static double total_cost(const Moment *end)
{
    return (double)((const DistanceTable *)end->frame)->offers;
}

const Tutor floyd_tutor = {
    .decisions = AT(FLOYD_USELESS) | AT(FLOYD_USEFUL) | AT(FLOYD_IMPROVE) | AT(FLOYD_KEEP),
    .ask = ask,
    .explain = explain,
    .invent = invent,
    .vary = vary,
    .counts = {1, MOST_PAIRS},
    .is_instructive = is_instructive,
    .cost = cost,
    .total_cost = total_cost,
    .cost_unit = N_("offers"),
    .contrast = edge_feed_reversed,
};
