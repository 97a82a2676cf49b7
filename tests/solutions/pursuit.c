/* Right and wrong programs for the task pursuit. */
#include "tests/solutions/pursuit.h"

enum { MOST_HUNTERS = 4 };

static int send(int (*call)(const int[], int), int team)
{
    int vertices[MOST_HUNTERS];
    for (int i = 0; i < hunters; i++, team /= n)
        vertices[i] = team % n + 1;
    return call(vertices, hunters);
}

int main(int argc, char **argv)
{
    variant = choose_variant(argc, argv, names);
    if (variant == HARD_CODED) {
        judge_start_hunters((const int[]){2}, 1);
        const int fugitive = judge_move_hunters((const int[]){4}, 1);
        judge_move_hunters(&fugitive, 1);
        return 0;
    }
    const JudgeGraph graph = judge_graph();
    n = graph.vertices;
    for (hunters = 0; hunters < graph.hunters; hunters++)
        teams *= n;
    if (n < 1 || n > MOST_VERTICES || teams > MOST_TEAMS)
        return EXIT_FAILURE;
    for (int i = 0; i < graph.edges; i++)
        join(graph.from[i], graph.to[i]);
    solve();
    int team = best_start();
    if (team < 0) {
        judge_give_up();
        return 0;
    }
    int fugitive = send(judge_start_hunters, team);
    while (fugitive > 0) {
        team = best_team(team, fugitive - 1, 1);
        fugitive = send(judge_move_hunters, team);
    }
    return 0;
}
