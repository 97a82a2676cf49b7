/* Questions, reasons and random graphs for the spanning forest. */
#include "base/language.h"
#include "lessons/online/edge_feed.h"
#include "lessons/spanning/spanning.h"

enum { RANDOM_VERTICES = 6, RANDOM_EDGES = 8, HEAVIEST_VARIED_EDGE = 15 };

static bool ask(const Moment *settled, Question *question)
{
    const Graph *graph = settled->input;
    const Forest *forest = settled->frame;
    if (settled->kind != SPANNING_HEAVIEST) {
        const Label name = edge_label(graph, &graph->edges[forest->arrived - 1]);
        text_say(&question->words, _("%s arrives. Does it close a cycle in the forest?"),
                 name.text);
        question_yes_or_no(question, settled->kind == SPANNING_CYCLE);
        const int length =
            settled->kind == SPANNING_CYCLE ? spanning_cycle(forest, graph).length : 0;
        if (length > 0)
            text_say(
                &question->reason,
                PLURAL("The forest already joins the ends of %s, so it closes a cycle of %d edge.",
                       "The forest already joins the ends of %s, so it closes a cycle of %d edges.",
                       length),
                name.text, length);
        return !forest->has_new_vertex;
    }
    text_say(&question->words, _("Which edge of the cycle leaves the forest? Of equally good "
                                 "choices, take the edge that came last."));
    const Cycle cycle = spanning_cycle(forest, graph);
    for (int i = 0; i < cycle.length; i++) {
        /* The two edges of the shortest cycle may have the same name. */
        const Label name = cycle.length == 2 ? label("%s", i == 0 ? "new" : "old")
                                             : edge_label(graph, &graph->edges[cycle.edges[i]]);
        question_offer(question, name, spanning_edge_subject(cycle.edges[i]));
        if (cycle.edges[i] == forest->heaviest)
            question->answer = name;
    }
    return cycle.length > 1;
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
    text_say(words, _("%s weighs %s."), edge_label(graph, edge).text,
             weight_label(graph, edge->weight).text);
    if (is_new && moment->kind == SPANNING_ARRIVE) {
        text_say(words, _("It has just arrived, and is not in the forest yet."));
    } else if (edge->from == edge->to) {
        text_say(words, _("It ends where it begins, so it connects nothing."));
    } else if (is_judged && index == forest->heaviest) {
        explanation_cite(explanation, spanning_edge_subject(forest->arrived - 1));
        cite_path(moment, &graph->edges[forest->arrived - 1], explanation);
        text_say(words, _("No edge of the cycle is heavier, so it is the one to leave."));
    } else if (is_new && (is_judged || moment->kind == SPANNING_CYCLE)) {
        cite_path(moment, edge, explanation);
        text_say(words, _("The forest already joins its ends, so it closes a cycle."));
    } else if (spanning_holds(forest, graph, index)) {
        explanation_cite(explanation, spanning_vertex_subject(edge->from));
        explanation_cite(explanation, spanning_vertex_subject(edge->to));
        text_add(
            words,
            "It is the forest's only way between its ends, and no cycle has driven it out so far.");
    } else {
        text_say(words,
                 _("It left as the heaviest edge of a cycle. The forest joins its ends without it, "
                   "by edges that weigh at most %s."),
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
                 PLURAL("The forest ties %s to the rest of its tree by %d edge.",
                        "The forest ties %s to the rest of its tree by %d edges.", degree),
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
    .decisions = AT(SPANNING_JOIN) | AT(SPANNING_CYCLE) | AT(SPANNING_HEAVIEST),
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
