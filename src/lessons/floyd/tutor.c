/* Questions, reasons and random graphs for the table of shortest distances. */
#include "lessons/floyd/floyd.h"
#include "lessons/online/edge_feed.h"

enum { RANDOM_VERTICES = 5, RANDOM_EDGES = 7, MOST_RANDOM_OFFERS = 24 };

static bool ask(const Moment *settled, Question *question)
{
    const Graph *graph = settled->input;
    const DistanceTable *table = settled->frame;
    if (!floyd_has_pair((FloydKind)settled->kind)) {
        text_add(&question->words, "The new edge %s→%s weighs %" PRId64 ". Will any distance fall?",
                 graph->vertices.items[table->u], graph->vertices.items[table->v],
                 graph->edges[table->arrived - 1].weight);
        question_yes_or_no(question, settled->kind == FLOYD_USEFUL);
        return floyd_cell(table, table->u, table->v)->length != NO_PATH;
    }
    const char *i = graph->vertices.items[table->i];
    const char *j = graph->vertices.items[table->j];
    text_add(&question->words, "The new edge offers a way from %s to %s. What will d[%s][%s] be?",
             i, j, i, j);
    question->answer = label_number(floyd_cell(table, table->i, table->j)->length);
    text_add(&question->reason,
             "The offer is %" PRId64 " + %" PRId64 " + %" PRId64 " = %" PRId64
             ". That %s the old %s, so d[%s][%s] %s %s.",
             floyd_cell(table, table->i, table->u)->length, graph->edges[table->arrived - 1].weight,
             floyd_cell(table, table->v, table->j)->length, table->offer,
             settled->kind == FLOYD_IMPROVE ? "beats" : "does not beat",
             floyd_length_label(table->before).text, i, j,
             settled->kind == FLOYD_IMPROVE ? "becomes" : "stays", question->answer.text);
    return table->i != table->u || table->j != table->v;
}

/* False if the pair's distance is not that of the way through `way`, from its first end. */
static bool explain_sum(const Moment *moment, Vertex i, Vertex j, Edge way,
                        Explanation *explanation)
{
    const char *const *names = ((const Graph *)moment->input)->vertices.items;
    const DistanceTable *table = moment->frame;
    const int64_t before = floyd_cell(table, i, way.from)->length;
    const int64_t after = floyd_cell(table, way.to, j)->length;
    if (before == NO_PATH || after == NO_PATH ||
        before + way.weight + after != floyd_cell(table, i, j)->length)
        return false;
    explanation_cite(explanation, floyd_cell_subject(i, way.from));
    explanation_cite(explanation, floyd_cell_subject(way.to, j));
    text_add(&explanation->words,
             ": d[%s][%s] + w + d[%s][%s] = %" PRId64 " + %" PRId64 " + %" PRId64
             ". No offer since has been better.",
             names[i], names[way.from], names[way.to], names[j], before, way.weight, after);
    return true;
}

static void explain_cell(const Moment *moment, Vertex i, Vertex j, Explanation *explanation)
{
    const Graph *graph = moment->input;
    const char *const *names = graph->vertices.items;
    const Distance *cell = floyd_cell(moment->frame, i, j);
    Text *words = &explanation->words;
    text_add(words, "d[%s][%s] is %s", names[i], names[j], floyd_length_label(cell->length).text);
    if (i == j) {
        text_add(words, ": staying at %s costs nothing, and no edge weighs less.", names[i]);
        return;
    }
    if (cell->length == NO_PATH) {
        text_add(words, ": no way from %s to %s has been found so far.", names[i], names[j]);
        return;
    }
    const Edge *edge = &graph->edges[cell->improved_at - 1];
    const Edge back = {edge->to, edge->from, .weight = edge->weight};
    explanation->step = cell->step;
    explanation_cite(explanation, floyd_edge_subject(cell->improved_at - 1));
    text_add(words, " since %s arrived", edge_label(graph, edge).text);
    if (!explain_sum(moment, i, j, *edge, explanation) &&
        (edge->is_directed || !explain_sum(moment, i, j, back, explanation)))
        text_add(
            words,
            ". Part of that way has just become shorter, and this pair has yet to gain from it.");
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
    text_add(words, "%s weighs %" PRId64 ". ", edge_label(graph, edge).text, edge->weight);
    if (count > 0) {
        text_add(words, "Its offers set %s now in the table.",
                 label_count(count, "distance that is", "distances that are").text);
        return;
    }
    explanation_cite(explanation, floyd_cell_subject(edge->from, edge->to));
    text_add(words, "No distance now in the table was set by it; the one between its ends is %s.",
             floyd_length_label(floyd_cell(table, edge->from, edge->to)->length).text);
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
    text_add(&explanation->words,
             "So far %s reaches %s (its row), and is reached from %d (its column).", name,
             label_count(reached, "other vertex", "other vertices").text, reaching);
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

const Tutor floyd_tutor = {
    .decisions = AT(FLOYD_USELESS) | AT(FLOYD_USEFUL) | AT(FLOYD_IMPROVE) | AT(FLOYD_KEEP),
    .ask = ask,
    .explain = explain,
    .invent = invent,
    .is_instructive = is_instructive,
    .cost = cost,
    .contrast = edge_feed_reversed,
};
