/* What a lecturer would say at each step, and the names that the other texts share. */
#ifndef LESSONS_PURSUIT_WORDS_H
#define LESSONS_PURSUIT_WORDS_H

#include "lessons/pursuit/state.h"

void pursuit_narrate(const Moment *moment, Text *text);

Label player_initial(const Pursuit *game, int player);      /* H, or H1 to H4, and F */
Label pursuit_player_name(const Pursuit *game, int player); /* "the hunter", "hunter 2" */
Label hunters_places(const Pursuit *game, State state, const char *separator);
Label pursuit_move_label(const Pursuit *game, State state, Vertex to); /* "stay at a", "go to b" */
Label length_label(Length length);
Label hunter_moves_label(Length length);

typedef struct {
    Vertex to;
    Length length; /* of the state that it leads to */
    uint32_t ties; /* the moves that are as good, itself included */
} BestMove;

/* The first of the best, by the lengths that are known at this moment. */
BestMove best_known_move(const Moment *moment, State state);

static inline const char *vertex_name(const Pursuit *game, Vertex vertex)
{
    return game->graph.vertices.items[vertex];
}

static inline const char *place_name(const Pursuit *game, State state, int player)
{
    return vertex_name(game, place_of(game, state, player));
}

#endif
