/*
 * Iterative deepening searches 1 move ahead, then 2, and so on. There is a
 * move to play whenever time runs out, and the early passes cost little.
 * Each pass tries the last best move first, which makes for more cuts.
 */
#include "search/deepening/deepening.h"

/* `order` lists the moves. Values are for the player who is to move. */
void deepen(Deepener *search, int *order, int moves, int deepest)
{
    show_opening(search);
    for (int depth = 1; depth <= deepest; depth++) {
        Score alpha = -INFINITE;
        int best = 0;
        show_pass(search, depth, order);
        for (int i = 0; i < moves; i++) {
            const Score c = alphabeta(search, order[i], depth, alpha);
            if (c > alpha) {
                alpha = c;
                best = i;
            }
            show_move(search, order[i], c, order[best]);
        }
        const int chosen = order[best];
        for (int i = best; i > 0; i--)
            order[i] = order[i - 1];
        order[0] = chosen;
        show_pass_end(search);
    }
    show_choice(search);
}
