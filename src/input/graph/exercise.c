/* A graph's file, turned into the keys that give the same graph. */
#include <string.h>

#include "base/language.h"
#include "input/graph/forms.h"

static void set_keys(ExerciseFile *file, const char *key, const char *text, const Graph *graph,
                     const GraphRules *rules, const char *doubt)
{
    Settings *settings = &file->cases[file->count - 1];
    exercise_set(file, key,
                 graph->is_restated ? span_of(graph_written(graph, rules, file->arena))
                                    : span_trim(span_of(text)));
    if (graph->is_restated && *doubt)
        settings->items[settings->count - 1].doubt = span_copy(file->arena, span_of(doubt));
    if (graph->is_restated && graph->at)
        exercise_set(file, "at", span_of(graph_places_written(graph, file->arena)));
}

/* A collection has a graph on each line, and each is a case of its own. */
static bool read_packed_lines(ExerciseFile *file, const char *key, const GraphRules *rules,
                              Error *error)
{
    bool has_graph = false;
    for (Span line; exercise_line(file, &line);) {
        if (span_is_among(line, ">>graph6<< >>sparse6<<"))
            continue;
        if (has_graph && !exercise_next_case(file, error))
            return false;
        Arena scratch = {0};
        Graph graph = graph_empty(&scratch);
        GraphBuilder builder = {rules, &graph, .arena = &scratch, .scratch = &scratch};
        has_graph = read_packed_graph(&builder, line, error);
        if (has_graph)
            exercise_set(file, key, span_of(graph_written(&graph, rules, &scratch)));
        arena_free(&scratch);
        if (!has_graph)
            return false;
    }
    return has_graph || fail(error, _("the graph is empty; write edges like %s"), rules->sample);
}

/* A word alone on a line may also be a heading, so the next line must be packed as well. */
static bool is_packed_file(ExerciseFile ahead)
{
    Span first;
    Span second;
    if (!exercise_line(&ahead, &first) || !is_packed_graph(first, true))
        return false;
    if (first.length <= 2 && first.start[0] >= 'a')
        return false;
    if (exercise_line(&ahead, &second))
        return first.length < 3 || is_packed_graph(first, false) || is_packed_graph(second, true);
    return strspn(first.start, "abcdefghijklmnopqrstuvwxyz") < first.length &&
           !is_shape_name(first);
}

bool graph_exercise_read(ExerciseFile *file, const char *key, const GraphRules *rules, Error *error)
{
    if (rules->named && is_packed_file(*file))
        return read_packed_lines(file, key, rules, error);
    Arena scratch = {0};
    Graph graph;
    GraphBuilder builder = {rules, &graph, .arena = &scratch, &scratch, .is_file = true};
    const char *text = exercise_rest(file).start;
    error->doubt[0] = '\0';
    const bool ok = read_any_form(&builder, text, error);
    if (ok)
        set_keys(file, key, text, &graph, rules, error->doubt);
    for (const char *at = text; !ok && at < builder.place; at++)
        file->origin.line += *at == '\n';
    arena_free(&scratch);
    return ok;
}
