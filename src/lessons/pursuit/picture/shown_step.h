/* One step of the pursuit, as the parts of its picture need it, in a terminal and on paper. */
#ifndef LESSONS_PURSUIT_PICTURE_SHOWN_STEP_H
#define LESSONS_PURSUIT_PICTURE_SHOWN_STEP_H

#include "figure/figure.h"
#include "lessons/pursuit/pursuit.h"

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

/* The width of the names is left to whoever draws them. */
static inline ShownStep shown_step(const Moment *moment)
{
    const PursuitFrame *frame = moment->frame;
    const Kinds with_moves = AT(PURSUIT_SAMPLE) | AT(PURSUIT_LOOK) | AT(PURSUIT_SETTLE) |
                             AT(PURSUIT_OPEN) | AT(PURSUIT_PONDER) | AT(PURSUIT_PLAY);
    return (ShownStep){moment, moment->input, frame, deciding_state(moment),
                       .shows_moves = (with_moves & AT(moment->kind)) && frame->unplaced == 0 &&
                                      !frame->is_over};
}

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

/* Returns a GraphLayout. */
const void *pursuit_arrange(const void *input, Arena *arena);
GraphPicture pursuit_graph(const ShownStep *shown, const GraphLayout *layout);
Matrix pursuit_matrix(const Slice *slice);
Label pursuit_node_label(const Pursuit *game, State state);
/* `turns` comes zeroed, and must last as long as the tree. */
Tree pursuit_tree(const ShownStep *shown, int turns[LONGEST_LOOP]);

#endif
