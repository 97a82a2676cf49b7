/* Questions, reasons and random graphs for the table of shortest distances. */
#include "base/language.h"
#include "lessons/floyd/floyd.h"
#include "lessons/online/edge_feed.h"

enum { RANDOM_VERTICES = 5, RANDOM_EDGES = 7, MOST_RANDOM_OFFERS = 24, MOST_COUNTED_OFFERS = 12 };
enum { MOST_NAMED_COLUMNS = 60 };
enum { HEAVIEST_VARIED_EDGE = 9, MOST_PAIRS = FLOYD_MAX_VERTICES * (FLOYD_MAX_VERTICES - 1) / 2 };

static void ask_use(const Moment *settled, Question *question)
{
    const Graph *graph = settled->input;
    const DistanceTable *table = settled->frame;
    const bool is_useful = settled->kind == FLOYD_USEFUL;
    question->kind = N_("whether a new edge helps");
    text_say(&question->words,
             _("The new edge %s→%s weighs %s. Will any distance in the table get shorter?"),
             graph->vertices.items[table->u], graph->vertices.items[table->v],
             weight_label(graph, graph->edges[table->arrived - 1].weight).text);
    question_yes_or_no(question, is_useful);
    if (!is_useful)
        question_foresee(question, label("%s", _("yes")),
                         _("Any path can use the old way between its ends instead."));
}

static bool ask_changes(const Graph *graph, const DistanceTable *table, Question *question)
{
    const char *u = graph->vertices.items[table->u];
    const char *v = graph->vertices.items[table->v];
    const int64_t weight = graph->edges[table->arrived - 1].weight;
    int offers = 0;
    int changes = 0;
    Label pairs = {""};
    for (Vertex i = 0; i < table->known; i++) {
        const int64_t before = floyd_cell(table, i, table->u)->length;
        for (Vertex j = 0; before != NO_PATH && j < table->known; j++) {
            const int64_t after = floyd_cell(table, table->v, j)->length;
            if (after == NO_PATH || i == j || i == table->v || j == table->u)
                continue;
            offers++;
            if (before + weight + after < floyd_cell(table, i, j)->length)
                pairs = label("%s%s%s→%s", pairs.text, changes++ > 0 ? ", " : "",
                              graph->vertices.items[i], graph->vertices.items[j]);
        }
    }
    question->kind = N_("the pairs that a new edge helps");
    text_say(&question->words,
             _("The new edge %s→%s weighs %s. How many distances in the table will get shorter? A "
               "change from ∞ counts too."),
             u, v, weight_label(graph, weight).text);
    question->answer = label_number(changes);
    text_say(&question->reason,
             PLURAL("%d pair can use the new edge.", "%d pairs can use the new edge.", offers),
             offers);
    if (changes > 0 && text_columns(pairs.text) <= MOST_NAMED_COLUMNS)
        text_say(&question->reason, _("That way is shorter for %d: %s."), changes, pairs.text);
    else
        text_say(&question->reason, _("That way is shorter for %d."), changes);
    question_foresee(question, label_number(1), _("Longer paths can use the new edge too."));
    question_foresee(question, label_number(offers),
                     _("An offer changes nothing if it is not shorter."));
    return offers > 1 && offers <= MOST_COUNTED_OFFERS;
}

static bool ask_distance(const Moment *settled, Question *question)
{
    const Graph *graph = settled->input;
    const DistanceTable *table = settled->frame;
    const Label weight = weight_label(graph, graph->edges[table->arrived - 1].weight);
    const Label offer = weight_label(graph, table->offer);
    const Label before = floyd_length_label(graph, table->before);
    question->kind = N_("a distance after an offer");
    text_say(&question->words,
             _("The new edge offers a path from %s to %s. What will that distance in the table be "
               "after this step?"),
             graph->vertices.items[table->i], graph->vertices.items[table->j]);
    question->answer = settled->kind == FLOYD_IMPROVE ? offer : before;
    text_say(&question->reason, _("The offer is %s + %s + %s = %s."),
             weight_label(graph, floyd_cell(table, table->i, table->u)->length).text, weight.text,
             weight_label(graph, floyd_cell(table, table->v, table->j)->length).text, offer.text);
    if (settled->kind == FLOYD_IMPROVE) {
        text_say(&question->reason, _("That is less than the old %s, so it replaces it."),
                 before.text);
        question_foresee(question, before,
                         _("A new edge can help more pairs than its own two ends."));
    } else {
        text_say(&question->reason, _("That is not less than the old %s, which stays."),
                 before.text);
        question_foresee(question, offer, _("An offer is taken only if it is shorter."));
    }
    return table->i != table->u || table->j != table->v;
}

/* An edge between ends that had no path is sure to help, so the question is how much. */
static bool ask(const Moment *settled, Question *question)
{
    const DistanceTable *table = settled->frame;
    if (floyd_has_pair((FloydKind)settled->kind))
        return ask_distance(settled, question);
    if (floyd_cell(table, table->u, table->v)->length == NO_PATH)
        return ask_changes(settled->input, table, question);
    ask_use(settled, question);
    return true;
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
    text_say(&explanation->words,
             _("d[%s][%s] became %s when %s arrived: d[%s][%s] + w + d[%s][%s] = %s + %s + %s. No "
               "later offer was shorter."),
             names[i], names[j], weight_label(graph, cell->length).text,
             edge_label(graph, &graph->edges[cell->improved_at - 1]).text, names[i],
             names[way.from], names[way.to], names[j], weight_label(graph, before).text,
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
        text_say(words, _("d[%s][%s] is ∞: there is no path from %s to %s so far."), names[i],
                 names[j], names[i], names[j]);
        return;
    }
    const Edge *edge = &graph->edges[cell->improved_at - 1];
    const Edge back = {edge->to, edge->from, .weight = edge->weight};
    explanation->step = cell->step;
    explanation_cite(explanation, floyd_edge_subject(cell->improved_at - 1));
    if (!explain_sum(moment, i, j, *edge, explanation) &&
        (edge->is_directed || !explain_sum(moment, i, j, back, explanation)))
        text_say(words,
                 _("d[%s][%s] became %s when %s arrived. A part of that path has just become "
                   "shorter, and this pair will soon get a better offer."),
                 names[i], names[j], weight_label(graph, cell->length).text,
                 edge_label(graph, edge).text);
}

static void explain_edge(const Moment *moment, int index, Explanation *explanation)
{
    const Graph *graph = moment->input;
    const DistanceTable *table = moment->frame;
    const Edge *edge = &graph->edges[index];
    if (index >= table->arrived) {
        edge_feed_explain_awaited(graph, index, &explanation->words);
        return;
    }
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
    if (count == 0 && index + 1 == table->arrived && moment->kind != FLOYD_USELESS &&
        moment->kind != FLOYD_DONE) {
        text_say(words, _("It has just arrived. The next steps show which distances it shortens."));
        return;
    }
    if (count > 0) {
        text_say(words,
                 PLURAL("Its offers set %s distance that is now in the table.",
                        "Its offers set %s distances that are now in the table.", count),
                 label_grouped(count).text);
        return;
    }
    explanation_cite(explanation, floyd_cell_subject(edge->from, edge->to));
    text_say(
        words,
        _("It set none of the distances now in the table. The distance between its ends is %s."),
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
    const int64_t offers = ((const DistanceTable *)moment->frame)->offers;
    return label(PLURAL("%s offer", "%s offers", offers), label_grouped(offers).text);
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
