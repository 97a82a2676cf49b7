/* The colouring lesson: its keys, its one rule, its results and its exercise. */
#include "base/language.h"
#include "lessons/colouring/colouring.h"

enum { GRAPH, COLOURS, FIND, SEARCH, PLACES };
enum { MOST_COLOURS = 9, MOST_EDGES = 10000, MOST_PLACEMENTS = 10000000 };

static const GraphRules graph_rules = {
    "a-b",
    .two_way = true,
    .named = true,
    .most_vertices = PUZZLE_MAX_VARIABLES,
    .most_edges = MOST_EDGES,
};

static const Key keys[] = {
    [GRAPH] =
        {"graph", VALUE_GRAPH,
         N_("edges and lone vertices (a-b b-c d), or australia, cycle 5, petersen and so on: up "
            "to 81 vertices, 10,000 edges and 10,000,000 placements"),
         .example = "australia", .rules = &graph_rules},
    [COLOURS] = {"colours", VALUE_NUMBER, N_("how many colours may be used"), .example = "3",
                 .range = {1, MOST_COLOURS}},
    [FIND] = KEY_FIND,
    [SEARCH] = KEY_SEARCH,
    [PLACES] = KEY_AT(0),
    {0},
};

static bool conflict(const Puzzle *puzzle, Choice a, Choice b)
{
    return a.value == b.value && ((const Map *)puzzle->rules)->are_joined[a.variable][b.variable];
}

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    const Graph *graph = &values[GRAPH].graph;
    Map *map = NEW(arena, Map, 1);
    map->graph = *graph;
    for (size_t i = 0; i < graph->edge_count; i++) {
        const Edge *edge = &graph->edges[i];
        if (edge->from == edge->to)
            return fail_key(
                error, "graph",
                _("the edge %s joins a vertex to itself, which no colour allows; leave it out"),
                edge_label(graph, edge).text);
        map->are_joined[edge->from][edge->to] = map->are_joined[edge->to][edge->from] = true;
    }
    Puzzle *puzzle = NEW(arena, Puzzle, 1);
    *puzzle =
        (Puzzle){(int)graph->vertices.count, (int)values[COLOURS].number,        conflict,
                 &colouring_words,           .most_placements = MOST_PLACEMENTS, .rules = map};
    backtrack_read_keys(puzzle, &values[FIND], &values[SEARCH]);
    *input = puzzle;
    return true;
}

static void report(const Moment *end, Result *result)
{
    backtrack_report_solution(end, "colouring", result);
    backtrack_report_counts(end, result);
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    return graph_exercise_read(file, "graph", &graph_rules, error);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    (void)hint;
    backtrack_write_answer(end, " ", line);
}

static const Exercise exercise = {
    N_("n, then a matrix of 0s and 1s; or n and m, then m edges; or DIMACS; or graph6, one graph a "
       "line. The answer is a colour for each vertex, or none."),
    read_exercise,
    answer,
    .layout = "graph",
};

static const Tutor tutor = {
    BACKTRACK_TUTOR,
    .invent = colouring_invent,
    .vary = colouring_vary,
    .contrast = backtrack_contrast,
};

const Lesson colouring_lesson = {
    .name = "colouring",
    .title = N_("Colouring a map"),
    .topic = TOPIC_SEARCH,
    .summary = N_("Backtracking on a graph: the order matters"),
    .rules = N_(
        "Give each vertex a colour, so that no edge joins two of the same colour. On a map, the "
        "vertices are regions and the edges are borders.\n"
        "Plain backtracking takes the vertices in the order of their first mention, and in a bad "
        "order it recolours many that did not cause the dead end. Forward checking removes each "
        "colour from the neighbours, and finds the dead end early. Continuing with the vertex "
        "that has the fewest colours left finds a good order by itself."),
    .keys = keys,
    .prepare = prepare,
    BACKTRACK_LESSON,
    .event_rule = N_("An event is a colour taken back, or a solution."),
    .outline = backtrack_outline,
    .state_problem = colouring_state_problem,
    .report = report,
    .exercise = &exercise,
    .tutor = &tutor,
    .illustrator = &colouring_illustrator,
};
