/* The parts of the pursuit's picture: the graph, the move tree and the matrices. */
#ifndef UI_VIEWS_PURSUIT_VIEW_H
#define UI_VIEWS_PURSUIT_VIEW_H

#include "lessons/pursuit/state.h"
#include "ui/widgets/graph.h"
#include "ui/widgets/matrix.h"

/* One step, as all the parts see it. */
typedef struct {
    const Moment *moment;
    const PursuitInput *input;
    const Pursuit *frame;
    const GraphLayout *layout;
    const State *anchor; /* the state whose moves matter; the matrices are slices through it */
    bool shows_players, shows_moves, is_ascii;
    bool lacks_next_matrix; /* so the graph carries the lengths after the moves */
    int name_width;
} PursuitSight;

/* One player's table, where all but one hunter and the fugitive stand as in the anchor. */
typedef struct {
    const PursuitSight *sight;
    int mover;
    Label title;
} PursuitSlice;

GraphPicture pursuit_graph(const PursuitSight *sight);
void pursuit_draw_tree(Area area, const PursuitSight *sight);
PursuitSlice pursuit_slice(const PursuitSight *sight, int mover);
Matrix pursuit_matrix(const PursuitSlice *slice);

static inline Role pursuit_role(const PursuitInput *input, int player)
{
    return pursuit_is_hunter(input, player) ? ROLE_FIRST : ROLE_SECOND;
}

#endif
