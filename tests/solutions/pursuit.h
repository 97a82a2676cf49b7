/* The tables of the programs for pursuit, which move all the hunters at once. To take length 0 for
 * a capture is not among them: that changes no length, and the task lets the fugitive stay. */
#ifndef TESTS_SOLUTIONS_PURSUIT_H
#define TESTS_SOLUTIONS_PURSUIT_H

#include "tests/solutions/variants.h"

static enum {
    BY_ROUNDS,
    FROM_THE_LAST,
    UPDATES_CAPTURES,
    MIXES_TABLES,
    FUGITIVE_MUST_MOVE,
    ONE_WAY,
    ANY_START,
    HARD_CODED
} variant;
static const char *const names[] = {
    "right by-rounds",    "right from-the-last",      "wrong updates-captures",
    "wrong mixes-tables", "wrong fugitive-must-move", "wrong one-way",
    "wrong any-start",    "wrong hard-coded",         NULL};

enum { MOST_VERTICES = 100, MOST_TEAMS = 1000, NEVER = 1000 };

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

static bool may_flee(int from, int to)
{
    if (from != to)
        return joined[from][to];
    return variant != FUGITIVE_MUST_MOVE || !memchr(joined[from], true, (size_t)n);
}

/* Tries every move of the hunters whose digits are worth `unit` or more. */
static int best_team(int team, int fugitive, int unit)
{
    if (unit == teams)
        return team;
    const int from = team / unit % n;
    int best = -1;
    for (int i = 0; i < n; i++) {
        const int to = variant == FROM_THE_LAST ? n - 1 - i : i;
        if (to != from && !joined[from][to])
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
        if (may_flee(fugitive, to) && hunting[team][to] > longest)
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

static int longest_chase(int team)
{
    int rounds = 0;
    for (int fugitive = 0; fugitive < n; fugitive++)
        if (hunting[team][fugitive] > rounds)
            rounds = hunting[team][fugitive];
    return rounds;
}

/* -1 if the fugitive escapes from every one. */
static int best_start(void)
{
    int best = -1, fewest = NEVER;
    for (int i = 0; i < teams && (variant != ANY_START || best < 0); i++) {
        const int team = variant == FROM_THE_LAST ? teams - 1 - i : i;
        if (longest_chase(team) < fewest) {
            fewest = longest_chase(team);
            best = team;
        }
    }
    return best;
}

/* The ends count from 1. */
static void join(int from, int to)
{
    joined[from - 1][to - 1] = true;
    joined[to - 1][from - 1] |= variant != ONE_WAY;
}

#endif
