/*
 * Why minimax will not do. Follow one branch of the tree of moves: each
 * player steps aside and then steps back, and the root is there again.
 */
#include "lessons/pursuit/recorder.h"

/* Counts the moves; 0 if someone would be caught on the way. */
static int find_loop(const Pursuit *game, State root, State branch[])
{
    if (is_capture(game, root))
        return 0;
    int depth = 0;
    State state = root;
    do {
        const Vertex home = place_of(game, root, mover_of(game, state));
        if (depth <= game->hunters)
            state = step_aside(game, root, state);
        else
            state = state_after(game, state, home);
        if (state == NO_STATE)
            return 0;
        branch[depth++] = state;
    } while (state != root);
    return depth;
}

void follow_branch(Recorder *recorder, const Pursuit *game, State root)
{
    State branch[LONGEST_LOOP];
    const int moves = find_loop(game, root, branch);
    show_root(recorder, root, moves);
    for (int depth = 0; depth < moves; depth++)
        show_branch(recorder, branch[depth]);
}
