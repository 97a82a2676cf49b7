/* Random maps: a lattice of triangles that lacks some edges, with its vertices in random order. */
#include "lessons/colouring/colouring.h"

enum { LEAST_VERTICES = 4, INVENTED_VERTICES = 8, MOST_IN_TWO_ROWS = 8, ONE_EDGE_LACKING_IN = 8 };

static void set_map(Invention *invention, int count)
{
    Random *random = &invention->random;
    const int rows = count <= MOST_IN_TWO_ROWS ? 2 : 3;
    int letters[COLOURING_MOST_ON_A_SHEET] = {0}; /* column by column */
    Text graph = text_new(invention->keys.arena);
    Text at = text_new(invention->keys.arena);
    random_permutation(random, letters, (size_t)count);
    for (int i = 0; i < count; i++)
        text_say(&graph, "%c", 'a' + i);
    for (int i = 0; i < count; i++) {
        const bool is_lowest = i % rows == rows - 1;
        const int slants = (int)random_index(random, 2);
        const int edges[][2] = {{i, i + rows}, {i, i + 1}, {i + slants, i + rows + 1 - slants}};
        text_say(&at, "%c:%d,%d", 'a' + letters[i], i / rows, i % rows);
        for (size_t k = 0; k < (is_lowest ? 1 : COUNT_OF(edges)); k++)
            if (edges[k][1] < count && random_index(random, ONE_EDGE_LACKING_IN) > 0)
                text_say(&graph, "%c-%c", 'a' + letters[edges[k][0]], 'a' + letters[edges[k][1]]);
    }
    invention_set(invention, "graph", graph.chars);
    invention_set(invention, "at", at.chars);
}

void colouring_invent(Invention *invention)
{
    set_map(invention, INVENTED_VERTICES);
}

void colouring_vary(Invention *invention)
{
    const Puzzle *model = invention->model;
    set_map(invention, clamp_int(model->variables, LEAST_VERTICES, COLOURING_MOST_ON_A_SHEET));
}
