/* Games like a model: its pile with other amounts, or its positions with other moves. */
#include "lessons/winlose/winlose.h"

#include <stdlib.h>

enum { LEAST_CHOICE_OF_AMOUNTS = 9, LARGEST_FIRST_AMOUNT = 3, LONGEST_LEAP = 3, TRIES_A_MOVE = 8 };

/* The first amount is small, so that few positions are dead ends. */
static void vary_pile(Invention *invention)
{
    const WinloseInput *model = invention->model;
    const Numbers amounts = model->amounts;
    const int64_t pile = invention->count > 0 ? invention->count : model->start;
    const int64_t like = max_int64(amounts.items[amounts.count - 1], 2 * (int64_t)amounts.count);
    const int64_t largest = min_int64(pile, max_int64(like, LEAST_CHOICE_OF_AMOUNTS));
    int64_t wanted = min_int64((int64_t)amounts.count, largest) - 1;
    const int64_t first =
        random_between(&invention->random, 1,
                       wanted > 0 ? min_int64(LARGEST_FIRST_AMOUNT, largest - wanted) : largest);
    Text take = text_new(invention->keys.arena);
    text_say(&take, "%" PRId64, first);
    for (int64_t amount = first + 1; wanted > 0; amount++)
        if (random_between(&invention->random, 0, largest - amount) < wanted) {
            text_say(&take, "%" PRId64, amount);
            wanted--;
        }
    invention_set(invention, "pile", label_number(pile).text);
    invention_set(invention, "take", take.chars);
}

/* A graph in columns: the start alone in the first, and the dead ends in the last. */
typedef struct {
    Graph graph;
    int columns;
    Vertex *firsts; /* by column, and one more: its first position */
    Random *random;
    Arena *arena;
} Draft;

static void deal_positions(Draft *draft)
{
    Vertex *firsts = draft->firsts;
    for (size_t spare = draft->graph.vertices.count - (size_t)draft->columns; spare > 0; spare--)
        firsts[random_between(draft->random, 2, draft->columns)]++;
    for (int column = 1; column <= draft->columns; column++)
        firsts[column] += firsts[column - 1] + 1;
}

static Vertex any_in(const Draft *draft, int column)
{
    return (Vertex)random_between(draft->random, draft->firsts[column],
                                  draft->firsts[column + 1] - 1);
}

static void allow_move(Draft *draft, Vertex from, Vertex to)
{
    Graph *graph = &draft->graph;
    for (size_t i = 0; i < graph->edge_count; i++)
        if (graph->edges[i].from == from && graph->edges[i].to == to)
            return;
    APPEND(draft->arena, graph->edges, graph->edge_count, (Edge){from, to, .is_directed = true});
}

/* Joins every position of two columns to one of the other, by moves that do not cross. */
static void join_to_next(Draft *draft, int column)
{
    const Vertex last_from = draft->firsts[column + 1] - 1;
    const Vertex last_to = draft->firsts[column + 2] - 1;
    Vertex from = draft->firsts[column];
    Vertex to = last_from + 1;
    allow_move(draft, from, to);
    while (from < last_from || to < last_to) {
        from += from < last_from;
        to += to < last_to;
        allow_move(draft, from, to);
    }
}

static int compare_moves(const void *a, const void *b)
{
    const Edge *one = a;
    const Edge *other = b;
    return one->from != other->from ? (int)one->from - (int)other->from
                                    : (int)one->to - (int)other->to;
}

/* Its longest game is the model's. The leaps over columns are what make the letters differ. */
static void vary_graph(Invention *invention)
{
    const WinloseInput *model = invention->model;
    Arena *arena = invention->keys.arena;
    const int columns = model->layers[model->start] + 1;
    const size_t wanted = model->graph.edge_count;
    if (columns < 2)
        return;
    Draft draft = {{.vertices = model->graph.vertices},
                   columns,
                   NEW(arena, Vertex, (size_t)columns + 1),
                   &invention->random,
                   arena};
    deal_positions(&draft);
    for (int column = 0; column + 1 < columns; column++)
        join_to_next(&draft, column);
    for (size_t i = 0; i < TRIES_A_MOVE * wanted && draft.graph.edge_count < wanted; i++) {
        const int column = (int)random_between(draft.random, 0, columns - 2);
        const int leap =
            (int)random_between(draft.random, 1, min_int(LONGEST_LEAP, columns - 1 - column));
        const Vertex from = any_in(&draft, column);
        allow_move(&draft, from, any_in(&draft, column + leap));
    }
    qsort(draft.graph.edges, draft.graph.edge_count, sizeof(Edge), compare_moves);
    invention_set(invention, "moves",
                  graph_written(&draft.graph, &(GraphRules){.one_way = true}, arena));
    invention_set(invention, "at", "");
}

void winlose_vary(Invention *invention)
{
    if (winlose_is_pile(invention->model))
        vary_pile(invention);
    else if (!invention->given[WINLOSE_MOVES].is_set)
        vary_graph(invention);
}
