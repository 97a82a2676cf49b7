/*
 * With every length known, the best move is a look-up: a hunter goes to
 * the least length, and the fugitive to the largest.
 */
#include "lessons/pursuit/recorder.h"

State best_reply(const Pursuit *game, const Length length[], State state)
{
    const Moves moves = moves_from(game, state);
    if (!is_hunters_turn(game, state))
        return slowest(moves, length);
    const State best = quickest(moves, length);
    if (length[best] == INFINITE)
        return close_in(game, state); /* no capture can be forced */
    return best;
}

void play_chase(Recorder *recorder, Workspace *work)
{
    const Pursuit *game = work->game;
    const Length *length = work->length;
    if (!game->has_start)
        show_choice(recorder); /* the hunters pick, then the fugitive */
    State state = starting_state(game, length);
    show_start(recorder, state); /* its length is the answer */
    while (!is_capture(game, state) && !work->was_played[state]) {
        work->was_played[state] = true;
        show_turn(recorder);
        state = best_reply(game, length, state);
        show_move(recorder, state);
    }
    show_end(recorder);
}
