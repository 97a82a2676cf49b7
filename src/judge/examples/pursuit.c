/*
 * A state says where everyone stands: a digit in base n for each hunter, and one for the fugitive.
 * length[p][state] is the number of hunter moves to a capture, if player p is to move.
 */
#include <algostep.h>
#include <stdlib.h>

enum { MOST_VERTICES = 1000, MOST_HUNTERS = 4, NEVER = 1000000000 };

static int n, hunters, fugitive, states;
static int exits[MOST_VERTICES][MOST_VERTICES], exit_count[MOST_VERTICES];
static int unit[MOST_HUNTERS + 1], *length[MOST_HUNTERS + 1];

static void add_exit(int from, int to)
{
    exits[from][exit_count[from]++] = to;
}

static int place(int state, int player)
{
    return state / unit[player] % n;
}

static int moved(int state, int player, int to)
{
    return state + (to - place(state, player)) * unit[player];
}

static bool is_capture(int state)
{
    for (int hunter = 0; hunter < hunters; hunter++)
        if (place(state, hunter) == place(state, fugitive))
            return true;
    return false;
}

static const int *table_after(int player)
{
    return length[player == fugitive ? 0 : player + 1];
}

/* The state after the player's best move, which may be to stay. */
static int best_move(int state, int player)
{
    const int *after = table_after(player);
    const int from = place(state, player);
    int best = state;
    for (int i = 0; i < exit_count[from]; i++) {
        const int next = moved(state, player, exits[from][i]);
        if (player == fugitive ? after[next] > after[best] : after[next] < after[best])
            best = next;
    }
    return best;
}

/* False if nothing changes. */
static bool sweep(void)
{
    bool has_changed = false;
    for (int player = fugitive; player >= 0; player--)
        for (int state = 0; state < states; state++) {
            const int found = table_after(player)[best_move(state, player)] + (player != fugitive);
            if (found < length[player][state]) {
                length[player][state] = found;
                has_changed = true;
            }
        }
    return has_changed;
}

/* The hunters choose their vertices, and then the fugitive does. */
static int best_start(void)
{
    int best = 0;
    for (int team = 0; team < unit[fugitive]; team++) {
        int worst = team;
        for (int state = team; state < states; state += unit[fugitive])
            if (length[0][state] > length[0][worst])
                worst = state;
        if (team == 0 || length[0][worst] < length[0][best])
            best = worst;
    }
    return best;
}

static void chase(int state)
{
    for (int round = 0;; round++) {
        int team[MOST_HUNTERS];
        for (int hunter = 0; hunter < hunters; hunter++) {
            if (round > 0)
                state = best_move(state, hunter);
            team[hunter] = place(state, hunter) + 1;
        }
        const int reply =
            round == 0 ? judge_start_hunters(team, hunters) : judge_move_hunters(team, hunters);
        if (reply == 0)
            return;
        state = moved(state, fugitive, reply - 1);
    }
}

int main(void)
{
    const JudgeGraph graph = judge_graph();
    n = graph.vertices;
    hunters = fugitive = graph.hunters;
    for (int i = 0; i < graph.edges; i++) {
        add_exit(graph.from[i] - 1, graph.to[i] - 1);
        add_exit(graph.to[i] - 1, graph.from[i] - 1);
    }
    states = 1;
    for (int player = 0; player <= fugitive; player++) {
        unit[player] = states;
        states *= n;
    }
    for (int player = 0; player <= fugitive; player++) {
        length[player] = calloc((size_t)states, sizeof(int));
        if (!length[player])
            return EXIT_FAILURE;
        for (int state = 0; state < states; state++)
            if (!is_capture(state))
                length[player][state] = NEVER;
    }
    while (sweep())
        continue;

    const int start = best_start();
    if (length[0][start] == NEVER)
        judge_give_up();
    else
        chase(start);
    return 0;
}
