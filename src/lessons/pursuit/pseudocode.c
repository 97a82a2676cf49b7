#include "base/language.h"
#include "lessons/pursuit/pursuit.h"

#define AT_TREE (AT(PURSUIT_START) | AT(PURSUIT_BRANCH) | AT(PURSUIT_LOOP))
#define AT_SETUP (AT(PURSUIT_EMPTY) | AT(PURSUIT_SAMPLE) | AT(PURSUIT_CAPTURES))
#define AT_VERDICT (AT(PURSUIT_SETTLE) | AT(PURSUIT_OPEN))
#define AT_CELL (AT(PURSUIT_TABLE) | AT(PURSUIT_LOOK) | AT_VERDICT)
#define AT_PLACES (AT(PURSUIT_CHOOSE) | AT(PURSUIT_PLACE))
#define AT_MOVE (AT(PURSUIT_PONDER) | AT(PURSUIT_MOVE))

/* Each outline has a line for either player, and comes in two copies that differ in which is on. */
#define SWEEP(hunter, fugitive)                                                                    \
    {N_("all cells ← ∞; captures ← 0"), AT_SETUP}, {N_("repeat until nothing changes"), 0},        \
        {N_("  fugitive's turn: cell ← max of moves"), fugitive},                                  \
        {N_("  hunter's turn: cell ← 1 + min of moves"), hunter},                                  \
        {N_("what is still ∞ is an escape"), AT(PURSUIT_FILLED)},
#define BACKWARD(hunter, fugitive)                                                                 \
    {N_("all cells ← ∞; captures ← 0, and queued"), AT_SETUP},                                     \
        {N_("take s; each unknown p one move before s:"), AT(PURSUIT_WAVE)},                       \
        {N_("  hunter's p: 1 + cell s; queue p"), hunter},                                         \
        {N_("  fugitive's p, all moves known: cell s"), fugitive},                                 \
        {N_("what is still ∞ is an escape"), AT(PURSUIT_FILLED)},
/* This is also how the whole pseudocode ends. */
#define CHASE(hunter, fugitive)                                                                    \
    {N_("pick the start, and read its number"), AT_PLACES},                                        \
        {N_("until a capture or a repeated state:"), AT(PURSUIT_FOLD) | AT(PURSUIT_DONE)},         \
        {N_("  fugitive: go to the largest number"), fugitive},                                    \
        {N_("  hunter: go to the smallest number"), hunter},

const CodeLine *pursuit_outline(const Moment *moment)
{
    static const CodeLine branch[] = {
        {N_("minimax, down one branch of its tree:"), AT(PURSUIT_START)},
        {N_("  if the fugitive is caught: stop"), 0},
        {N_("  each player moves away, and then back"), AT(PURSUIT_BRANCH)},
        {N_("the root is back, so the tree has no end"), AT(PURSUIT_LOOP)},
        {0},
    };
    static const CodeLine fills[][2][6] = {
        [METHOD_SWEEP] = {{SWEEP(0, AT_CELL)}, {SWEEP(AT_CELL, 0)}},
        [METHOD_BACKWARD] = {{BACKWARD(0, AT_CELL)}, {BACKWARD(AT_CELL, 0)}},
    };
    static const CodeLine chases[2][5] = {{CHASE(0, AT_MOVE)}, {CHASE(AT_MOVE, 0)}};

    const Pursuit *game = moment->input;
    const bool is_hunter = is_hunters_turn(game, deciding_state(moment));
    if (moment->kind <= PURSUIT_LOOP)
        return branch;
    return moment->kind <= PURSUIT_FILLED ? fills[game->method][is_hunter] : chases[is_hunter];
}

static const CodeLine by_sweeps[] = {
    {N_("try minimax: its tree has no end"), AT_TREE},
    {N_("all cells ← ∞; captures ← 0"), AT_SETUP},
    {N_("repeat until nothing changes:"), 0},
    {N_("  for each player, fugitive first:"), AT(PURSUIT_TABLE)},
    {N_("    for each of its unknown cells:"), AT(PURSUIT_LOOK)},
    {N_("      fugitive: max of its moves"), AT_VERDICT},
    {N_("      hunter: 1 + min of its moves"), AT_VERDICT},
    {N_("what is still ∞ is an escape"), AT(PURSUIT_FILLED)},
    CHASE(AT_MOVE, AT_MOVE){0},
};

static const CodeLine backward[] = {
    {N_("try minimax: its tree has no end"), AT_TREE},
    {N_("cells ← ∞; captures ← 0, queued"), AT_SETUP},
    {N_("for each state s from the queue:"), AT(PURSUIT_WAVE)},
    {N_("  each unknown p one move before s:"), AT(PURSUIT_LOOK)},
    {N_("    hunter: 1 + cell s; queue p"), AT(PURSUIT_SETTLE)},
    {N_("    fugitive with a safe move: ∞"), AT(PURSUIT_OPEN)},
    {N_("    else cell s; go back from p"), AT(PURSUIT_SETTLE)},
    {N_("what is still ∞ is an escape"), AT(PURSUIT_FILLED)},
    CHASE(AT_MOVE, AT_MOVE){0},
};

/* The fugitive's line comes first, except in working backward. */
static int which_line(const Moment *moment)
{
    const Pursuit *game = moment->input;
    const bool is_backward = game->method == METHOD_BACKWARD && moment->kind < PURSUIT_FILLED;
    return is_hunters_turn(game, deciding_state(moment)) != is_backward;
}

Listing pursuit_listing(const void *input)
{
    const bool sweeps = ((const Pursuit *)input)->method == METHOD_SWEEP;
    const char *method = sweeps ? "src/lessons/pursuit/algorithms/sweep.c"
                                : "src/lessons/pursuit/algorithms/backward.c";
    return (Listing){sweeps ? by_sweeps : backward,
                     {"src/lessons/pursuit/algorithms/branch.c", method,
                      "src/lessons/pursuit/algorithms/chase.c"},
                     which_line};
}
