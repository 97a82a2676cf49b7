/*
 * Whoever cannot move loses. wins[p] says whether the player to move at
 * p wins. In `order`, a position comes after all that it can move to.
 */
#include "lessons/winlose/recorder.h"

/* A move to a losing position if there is one, or else any move. */
static Vertex best_move(Options moves, const bool *wins)
{
    for (size_t i = 0; i < moves.count; i++)
        if (!wins[moves.to[i]])
            return moves.to[i];
    return moves.to[0];
}

void winlose(Recorder *recorder, const WinloseInput *game, bool *wins)
{
    show_start(recorder);
    for (size_t i = 0; i < game->graph.vertices.count; i++) {
        const Vertex p = game->order[i];
        show_look(recorder, p);
        if (game->options[p].count == 0) {
            wins[p] = false;
            show_dead_end(recorder);
        } else {
            const Vertex q = best_move(game->options[p], wins);
            wins[p] = !wins[q];
            show_mark(recorder, wins[p], q);
        }
    }

    Vertex p = game->start;
    while (game->options[p].count > 0) {
        show_turn(recorder, p);
        p = best_move(game->options[p], wins);
        show_move(recorder, p);
    }
    show_done(recorder, p);
}
