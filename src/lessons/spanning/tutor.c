/* Questions, reasons and random graphs for the spanning forest. */
#include "base/language.h"
#include "lessons/online/edge_feed.h"
#include "lessons/spanning/spanning.h"

enum { RANDOM_VERTICES = 6, RANDOM_EDGES = 8, HEAVIEST_VARIED_EDGE = 15 };
enum { PLAIN_FOREST_SIZE = 3 }; /* up to so many edges, an edge to a new vertex is too plain */

static bool ask_cycle(const Moment *settled, Question *question)
{
    const Graph *graph = settled->input;
    const Forest *forest = settled->frame;
    const Edge *edge = &graph->edges[forest->arrived - 1];
    const bool closes = settled->kind == SPANNING_CYCLE;
    question->kind = N_("whether an edge closes a cycle");
    text_say(&question->words, _("Edge %s arrives. Does it close a cycle in the forest?"),
             edge_label(graph, edge).text);
    question_yes_or_no(question, closes);
    if (closes && edge->from != edge->to)
        text_say(&question->reason,
                 _("The forest already has a path from %s to %s, so the new edge closes a cycle."),
                 graph->vertices.items[edge->from], graph->vertices.items[edge->to]);
    if (!closes && !forest->has_new_vertex)
        question_foresee(question, label("%s", _("yes")),
                         _("Both ends are in the forest, but in different trees."));
    return !forest->has_new_vertex || forest->size > PLAIN_FOREST_SIZE;
}

/* The two edges of the shortest cycle may have the same name. */
static Label name_on_cycle(const Graph *graph, const Cycle *cycle, int i)
{
    if (cycle->length == 2)
        return label("%s", i == 0 ? _("new") : C_("an edge", "old"));
    return edge_label(graph, &graph->edges[cycle->edges[i]]);
}

static bool ask_heaviest(const Graph *graph, const Forest *forest, Question *question)
{
    const Cycle cycle = spanning_cycle(forest, graph);
    const int64_t most = graph->edges[forest->heaviest].weight;
    question->kind = N_("the edge that is dropped");
    text_say(&question->words, _("The new edge %s closes a cycle. Which edge should be dropped?"),
             edge_label(graph, &graph->edges[cycle.edges[0]]).text);
    for (int i = 0; i < cycle.length; i++) {
        const Edge *edge = &graph->edges[cycle.edges[i]];
        const Label name = name_on_cycle(graph, &cycle, i);
        question_offer(question, name, spanning_edge_subject(cycle.edges[i]));
        if (cycle.edges[i] == forest->heaviest)
            question->answer = name;
        else if (edge->weight == most)
            question_accept(question, name);
        else if (i == 0)
            question_foresee(question, name, _("A new edge can replace a heavier old one."));
        else if (forest->heaviest == cycle.edges[0])
            question_foresee(question, name,
                             _("The new edge is on the cycle too, and is heavier."));
        if (edge->weight == most && cycle.length > 2)
            question_accept(question,
                            edge_label(graph, &(Edge){.from = edge->to, .to = edge->from}));
    }
    return cycle.length > 1;
}

static bool ask_weight(const Graph *graph, const Forest *forest, Question *question)
{
    const Edge *newcomer = &graph->edges[forest->arrived - 1];
    const Edge *dropped = &graph->edges[forest->heaviest];
    question->kind = N_("the weight of the forest");
    text_say(
        &question->words,
        _("%s is the heaviest edge of the cycle. What will the forest weigh after this change?"),
        edge_label(graph, dropped).text);
    question->answer = weight_label(graph, forest->weight);
    question_foresee(question, weight_label(graph, forest->weight - newcomer->weight),
                     _("The new edge is added to the forest too."));
    question_foresee(question, weight_label(graph, forest->weight + dropped->weight),
                     _("The dropped edge does not count any more."));
    return dropped != newcomer;
}

static bool ask(const Moment *settled, Question *question)
{
    if (settled->kind == SPANNING_HEAVIEST)
        return ask_heaviest(settled->input, settled->frame, question);
    if (settled->kind == SPANNING_DROP)
        return ask_weight(settled->input, settled->frame, question);
    return ask_cycle(settled, question);
}

static int depth_of(const Graph *graph, const Forest *forest, Vertex vertex)
{
    int depth = 0;
    for (; forest->up[vertex] != NO_EDGE; depth++)
        vertex = parent_of(graph->edges, forest->up, vertex);
    return depth;
}

/* Cites the forest's path between the ends of an edge, and returns its greatest weight. */
static int64_t cite_path(const Moment *moment, const Edge *edge, Explanation *explanation)
{
    const Graph *graph = moment->input;
    const Forest *forest = moment->frame;
    Vertex ends[] = {edge->from, edge->to};
    int depths[] = {depth_of(graph, forest, edge->from), depth_of(graph, forest, edge->to)};
    int64_t greatest = INT64_MIN;
    while (ends[0] != ends[1]) {
        const int lower = depths[1] > depths[0];
        const int up = forest->up[ends[lower]];
        explanation_cite(explanation, spanning_edge_subject(up));
        greatest = max_int64(greatest, graph->edges[up].weight);
        ends[lower] = parent_of(graph->edges, forest->up, ends[lower]);
        depths[lower]--;
    }
    return greatest;
}

static void explain_edge(const Moment *moment, int index, Explanation *explanation)
{
    const Graph *graph = moment->input;
    const Forest *forest = moment->frame;
    const Edge *edge = &graph->edges[index];
    const bool is_new = index == forest->arrived - 1;
    const bool is_judged = moment->kind == SPANNING_HEAVIEST;
    Text *words = &explanation->words;
    if (index >= forest->arrived) {
        edge_feed_explain_awaited(graph, index, words);
        return;
    }
    text_say(words, _("%s weighs %s."), edge_label(graph, edge).text,
             weight_label(graph, edge->weight).text);
    if (is_new && moment->kind == SPANNING_ARRIVE) {
        text_say(words, _("It has just arrived, and is not in the forest yet."));
    } else if (edge->from == edge->to) {
        text_say(words, _("It ends where it begins, so it connects nothing."));
    } else if (is_judged && index == forest->heaviest) {
        explanation_cite(explanation, spanning_edge_subject(forest->arrived - 1));
        cite_path(moment, &graph->edges[forest->arrived - 1], explanation);
        text_say(words, _("No edge of the cycle is heavier, so it will be dropped."));
    } else if (is_new && (is_judged || moment->kind == SPANNING_CYCLE)) {
        cite_path(moment, edge, explanation);
        text_say(words, _("The forest already connects its ends, so it closes a cycle."));
    } else if (spanning_holds(forest, graph, index)) {
        explanation_cite(explanation, spanning_vertex_subject(edge->from));
        explanation_cite(explanation, spanning_vertex_subject(edge->to));
        text_say(words, _("It is in the forest, and is the only path there between its ends."));
    } else {
        text_say(words,
                 _("It was dropped as the heaviest edge of a cycle. The forest connects its ends "
                   "without it, by edges that weigh at most %s."),
                 weight_label(graph, cite_path(moment, edge, explanation)).text);
    }
}

static void explain_vertex(const Moment *moment, Vertex vertex, Explanation *explanation)
{
    const Graph *graph = moment->input;
    const Forest *forest = moment->frame;
    int degree = 0;
    for (Vertex other = 0; other < forest->known; other++) {
        const int up = forest->up[other];
        if (up != NO_EDGE &&
            (other == vertex || parent_of(graph->edges, forest->up, other) == vertex)) {
            explanation_cite(explanation, spanning_edge_subject(up));
            degree++;
        }
    }
    const char *name = graph->vertices.items[vertex];
    if (degree == 0)
        text_say(&explanation->words,
                 _("No edge of the forest ends at %s, so it is a tree by itself."), name);
    else
        text_say(&explanation->words,
                 PLURAL("The forest connects %s to the rest of its tree by %d edge.",
                        "The forest connects %s to the rest of its tree by %d edges.", degree),
                 name, degree);
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const int index = (int)((subject - 1) / 2);
    if (subject == spanning_edge_subject(index))
        explain_edge(moment, index, explanation);
    else
        explain_vertex(moment, (Vertex)index, explanation);
}

static void invent(Invention *invention)
{
    edge_feed_invent(invention, RANDOM_VERTICES, RANDOM_EDGES, "-");
}

static void vary(Invention *invention)
{
    edge_feed_vary(invention, SPANNING_MAX_VERTICES, HEAVIEST_VARIED_EDGE);
}

/* One tree, which the last edge changes although it brings no new vertex. */
static bool is_instructive(const Moment *end)
{
    const Forest *forest = end->frame;
    return forest->size == RANDOM_VERTICES - 1 &&
           spanning_holds(forest, end->input, forest->arrived - 1) && !forest->has_new_vertex;
}

static Label cost(const Moment *moment)
{
    return label(_("weight %s"),
                 weight_in_prose(moment->input, ((const Forest *)moment->frame)->weight).text);
}

static double total_cost(const Moment *end)
{
    return (double)((const Forest *)end->frame)->weight / (double)weight_unit(end->input);
}

const Tutor spanning_tutor = {
    .decisions = AT(SPANNING_JOIN) | AT(SPANNING_CYCLE) | AT(SPANNING_HEAVIEST) | AT(SPANNING_DROP),
    .ask = ask,
    .explain = explain,
    .invent = invent,
    .vary = vary,
    .counts = {1, SPANNING_MAX_EDGES},
    .is_instructive = is_instructive,
    .cost = cost,
    .total_cost = total_cost,
    .cost_unit = N_("weight"),
    .contrast = edge_feed_reversed,
};
