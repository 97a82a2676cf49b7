/* A game's positions and moves, put in an order that runs from the dead ends back. */
#include "lessons/winlose/winlose.h"

#include <stdlib.h>
#include <string.h>

enum { NAMED_IN_A_CYCLE = 10 };

/* A move that is written twice counts once. */
static Options *list_options(const Graph *graph, Arena *arena)
{
    const size_t count = graph->vertices.count;
    Options *lists = NEW(arena, Options, count);
    for (size_t i = 0; i < graph->edge_count; i++) {
        Options *list = &lists[graph->edges[i].from];
        APPEND(arena, list->to, list->count, graph->edges[i].to);
    }
    const Options **last_seen_in = NEW(arena, const Options *, count);
    for (Options *list = lists; list < lists + count; list++) {
        size_t kept = 0;
        for (size_t i = 0; i < list->count; i++)
            if (last_seen_in[list->to[i]] != list) {
                last_seen_in[list->to[i]] = list;
                list->to[kept++] = list->to[i];
            }
        list->count = kept;
    }
    return lists;
}

static Vertex next_unordered(Options options, const size_t *waiting)
{
    size_t i = 0;
    while (waiting[options.to[i]] == 0)
        i++;
    return options.to[i];
}

/* A position that is still waiting has a move to another, so such moves must come round. */
static bool refuse_cycle(const WinloseInput *input, const size_t *waiting, Arena *arena,
                         Error *error)
{
    bool *is_seen = NEW(arena, bool, input->graph.vertices.count);
    Vertex first = 0;
    while (waiting[first] == 0)
        first++;
    for (; !is_seen[first]; first = next_unordered(input->options[first], waiting))
        is_seen[first] = true;

    Text cycle = text_new(arena);
    size_t length = 0;
    for (Vertex at = first; length == 0 || at != first; length++) {
        if (length <= NAMED_IN_A_CYCLE)
            text_add(&cycle, "%s>", length < NAMED_IN_A_CYCLE ? winlose_name(input, at) : "...");
        at = next_unordered(input->options[at], waiting);
    }
    return fail_key(
        error, "moves",
        _("the moves %s%s form a cycle, so a game might never end; no position may come back"),
        cycle.chars, winlose_name(input, first));
}

/* Kahn's method: a position joins the queue when the last of its moves' ends has left it. */
static bool from_moves(Graph moves, Arena *arena, WinloseInput *input, Error *error)
{
    const size_t count = moves.vertices.count;
    *input = (WinloseInput){moves, list_options(&moves, arena), .order = NEW(arena, Vertex, count),
                            .layers = NEW(arena, int, count)};
    Options *sources = NEW(arena, Options, count); /* the same moves, turned round */
    size_t *waiting = NEW(arena, size_t, count);
    size_t queued = 0;
    for (Vertex position = 0; position < count; position++) {
        const Options options = input->options[position];
        for (size_t i = 0; i < options.count; i++)
            APPEND(arena, sources[options.to[i]].to, sources[options.to[i]].count, position);
        waiting[position] = options.count;
        if (waiting[position] == 0)
            input->order[queued++] = position;
    }
    for (size_t i = 0; i < queued; i++) {
        const Vertex done = input->order[i];
        for (size_t j = 0; j < sources[done].count; j++) {
            const Vertex source = sources[done].to[j];
            input->layers[source] = input->layers[done] + 1;
            if (--waiting[source] == 0)
                input->order[queued++] = source;
        }
    }
    for (Vertex position = 0; position < count; position++)
        if (input->layers[position] > input->layers[input->start])
            input->start = position;
    return queued == count || refuse_cycle(input, waiting, arena, error);
}

static int compare_amounts(const void *a, const void *b)
{
    return (int)(*(const int64_t *)a - *(const int64_t *)b);
}

static Numbers rising_without_repeats(Numbers amounts, Arena *arena)
{
    int64_t *items = NEW(arena, int64_t, amounts.count);
    memcpy(items, amounts.items, amounts.count * sizeof *items);
    qsort(items, amounts.count, sizeof *items, compare_amounts);
    size_t kept = 1;
    for (size_t i = 1; i < amounts.count; i++)
        if (items[i] != items[kept - 1])
            items[kept++] = items[i];
    return (Numbers){items, kept, 0};
}

static void from_pile(Vertex pile, Numbers given, Arena *arena, WinloseInput *input)
{
    const Numbers amounts = rising_without_repeats(given, arena);
    *input = (WinloseInput){.amounts = amounts, .start = pile};
    if (winlose_is_large(input))
        return;
    input->options = NEW(arena, Options, (size_t)pile + 1);
    input->order = NEW(arena, Vertex, (size_t)pile + 1);
    for (Vertex stones = 0; stones <= pile; stones++) {
        Options *options = &input->options[stones];
        names_add(&input->graph.vertices, arena, span_of(label_number(stones).text));
        input->order[stones] = stones;
        options->to = NEW(arena, Vertex, amounts.count);
        for (size_t i = 0; i < amounts.count && amounts.items[i] <= stones; i++)
            options->to[options->count++] = stones - (Vertex)amounts.items[i];
    }
}

bool winlose_prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    WinloseInput *input = NEW(arena, WinloseInput, 1);
    *result = input;
    if (values[WINLOSE_MOVES].is_set)
        return from_moves(values[WINLOSE_MOVES].graph, arena, input, error);
    from_pile((Vertex)values[WINLOSE_PILE].number, values[WINLOSE_TAKE].numbers, arena, input);
    return true;
}
