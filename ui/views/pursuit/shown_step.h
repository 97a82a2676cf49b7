/* One step of the pursuit, as all the parts of its picture need it. */
#ifndef UI_VIEWS_PURSUIT_SHOWN_STEP_H
#define UI_VIEWS_PURSUIT_SHOWN_STEP_H

#include "lessons/pursuit/pursuit.h"
#include "ui/widgets/graph.h"
#include "ui/widgets/matrix.h"

typedef struct {
    const Moment *moment;
    const Pursuit *game;
    const PursuitFrame *frame;
    State anchor; /* the state whose moves matter; the matrices are slices through it */
    bool shows_moves, is_ascii;
    bool lacks_next_matrix; /* so the graph carries the lengths after the moves */
    int name_width;
} ShownStep;

/* The part of one player's table that a matrix shows. */
typedef struct {
    const ShownStep *shown;
    int mover;
} Slice;

static inline Role player_role(const Pursuit *game, int player)
{
    return player == game->fugitive ? ROLE_SECOND : ROLE_FIRST;
}

static inline bool shows_move_to(const ShownStep *shown, Vertex to)
{
    return shown->shows_moves && can_move_to(shown->game, shown->anchor, to);
}

static inline Label cell_text(const ShownStep *shown, State state)
{
    const Length length = known_length(shown->moment, state);
    if (length == INFINITE && shown->moment->kind < PURSUIT_FILLED)
        return label("·");
    return length == INFINITE && shown->is_ascii ? label("~") : length_label(length);
}

GraphPicture pursuit_graph(const ShownStep *shown, const GraphLayout *layout);
Matrix pursuit_matrix(const Slice *slice);
void pursuit_draw_tree(Area area, const ShownStep *shown);

#endif
