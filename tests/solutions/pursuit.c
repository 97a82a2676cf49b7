/* Right and wrong programs for the task pursuit, which move all the hunters at once. */
#include "tests/solutions/variants.h"

static enum {
    BY_ROUNDS,
    UPDATES_CAPTURES,
    MIXES_TABLES,
    FUGITIVE_MUST_MOVE,
    HUNTERS_MUST_MOVE,
    ONE_WAY,
    ANY_START,
    HARD_CODED
} variant;

static const char *const names[] = {"right by-rounds",
                                    "wrong updates-captures",
                                    "wrong mixes-tables",
                                    "wrong fugitive-must-move",
                                    "wrong hunters-must-move",
                                    "wrong one-way",
                                    "wrong any-start",
                                    "wrong hard-coded",
                                    NULL};

enum { MOST_VERTICES = 64, MOST_TEAMS = 1000, MOST_HUNTERS = 4, NEVER = 1000 };

/* A team is the hunters' vertices, as digits in base n. The tables hold rounds. */
static int n, hunters, teams = 1;
static bool joined[MOST_VERTICES][MOST_VERTICES];
static int hunting[MOST_TEAMS][MOST_VERTICES], fleeing[MOST_TEAMS][MOST_VERTICES];

static bool is_capture(int team, int fugitive)
{
    for (int i = 0; i < hunters; i++, team /= n)
        if (team % n == fugitive)
            return true;
    return false;
}

static bool may_go(int from, int to, bool must_move)
{
    if (from != to)
        return joined[from][to];
    return !must_move || !memchr(joined[from], true, (size_t)n);
}

/* Tries every move of the hunters whose digits are worth `unit` or more. */
static int best_team(int team, int fugitive, int unit)
{
    if (unit == teams)
        return team;
    const int from = team / unit % n;
    int best = -1;
    for (int to = 0; to < n; to++) {
        if (!may_go(from, to, variant == HUNTERS_MUST_MOVE))
            continue;
        const int next = best_team(team + (to - from) * unit, fugitive, unit * n);
        if (best < 0 || fleeing[next][fugitive] < fleeing[best][fugitive])
            best = next;
    }
    return best;
}

static void flee(int team, int fugitive)
{
    if (is_capture(team, fugitive) && variant != UPDATES_CAPTURES)
        return;
    int longest = 0;
    for (int to = 0; to < n; to++)
        if (may_go(fugitive, to, variant == FUGITIVE_MUST_MOVE) && hunting[team][to] > longest)
            longest = hunting[team][to];
    fleeing[team][fugitive] = longest;
}

/* True if it settles the state. */
static bool hunt(int team, int fugitive)
{
    if (hunting[team][fugitive] != NEVER)
        return false;
    const int rest = fleeing[best_team(team, fugitive, 1)][fugitive];
    if (rest != NEVER)
        hunting[team][fugitive] = rest + 1;
    return rest != NEVER;
}

static void solve(void)
{
    for (int state = 0; state < teams * n; state++)
        hunting[state / n][state % n] = fleeing[state / n][state % n] =
            is_capture(state / n, state % n) ? 0 : NEVER;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int team = 0; team < teams; team++)
            for (int fugitive = 0; fugitive < n; fugitive++)
                flee(team, fugitive);
        for (int team = 0; team < teams; team++) {
            for (int fugitive = 0; fugitive < n; fugitive++)
                has_changed |= hunt(team, fugitive);
            for (int fugitive = 0; fugitive < n && variant == MIXES_TABLES; fugitive++)
                flee(team, fugitive);
        }
    }
}

/* -1 if the fugitive escapes from every one. */
static int best_start(void)
{
    int best = -1, fewest = NEVER;
    for (int team = 0; team < teams && (variant != ANY_START || best < 0); team++) {
        int rounds = 0;
        for (int fugitive = 0; fugitive < n; fugitive++)
            if (hunting[team][fugitive] > rounds)
                rounds = hunting[team][fugitive];
        if (rounds < fewest) {
            fewest = rounds;
            best = team;
        }
    }
    return best;
}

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
    for (int i = 0; i < graph.edges; i++) {
        joined[graph.from[i] - 1][graph.to[i] - 1] = true;
        joined[graph.to[i] - 1][graph.from[i] - 1] |= variant != ONE_WAY;
    }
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
