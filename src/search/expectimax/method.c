#include "search/method.h"

#include "base/language.h"
#include "search/expectimax/expectimax.h"
#include "search/expectimax/words.h"

static void run(Trace *trace, const void *input)
{
    Search search;
    const Node root = search_open(&search, trace, input, 0);
    run_expectimax(&search, root);
}

#define OUTLINE(head, first, each)                                                                 \
    {                                                                                              \
        {head, AT(SEARCH_START)}, {N_("  if it is a leaf: return its score"), AT(SEARCH_LEAF)},    \
            {first, AT(SEARCH_ENTER)}, {each, AT(SEARCH_UPDATE)},                                  \
        {                                                                                          \
            N_("  return v"), AT(SEARCH_RETURN) | AT(SEARCH_DONE)                                  \
        }                                                                                          \
    }

/* Of the three cases, in the order of the pseudocode. */
static int which_line(const Moment *moment)
{
    const SearchNode node = expectimax_node_at_work(moment);
    return node.is_chance ? 0 : node.side == SIDE_MAX ? 1 : 2;
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine outlines[][6] = {
        OUTLINE(N_("search(node), where chance moves:"), N_("  v ← 0"),
                N_("  each move: v ← v + p × search(child)")),
        OUTLINE(N_("search(node), where MAX is to move:"), N_("  v ← -∞"),
                N_("  each move: v ← max(v, search(child))")),
        OUTLINE(N_("search(node), where MIN is to move:"), N_("  v ← ∞"),
                N_("  each move: v ← min(v, search(child))")),
    };
    return outlines[which_line(moment)];
}

static Listing listing(const void *input)
{
    static const CodeLine pseudocode[] = {
        {N_("search(node):"), 0},
        {N_("  if it is a leaf: return its score"), AT(SEARCH_LEAF)},
        {N_("  if chance moves: v ← 0"), AT(SEARCH_ENTER)},
        {N_("  if MAX moves: v ← -∞"), AT(SEARCH_ENTER)},
        {N_("  if MIN moves: v ← ∞"), AT(SEARCH_ENTER)},
        {N_("  for each move, of probability p:"), 0},
        {N_("    c ← search(child)"), 0},
        {N_("    if chance moves: v ← v + p × c"), AT(SEARCH_UPDATE)},
        {N_("    if MAX moves: v ← max(v, c)"), AT(SEARCH_UPDATE)},
        {N_("    if MIN moves: v ← min(v, c)"), AT(SEARCH_UPDATE)},
        {N_("  return v"), AT(SEARCH_RETURN)},
        {N_("value ← search(root)"), AT(SEARCH_START) | AT(SEARCH_DONE)},
        {0},
    };
    (void)input;
    return (Listing){pseudocode, {"src/search/expectimax/algorithm.c"}, which_line};
}

const Method expectimax_method = {
    "expectimax",
    .run = run,
    .outline = outline,
    .listing = listing,
    .narrate = expectimax_narrate,
    .ask = expectimax_ask,
    .explain = expectimax_explain,
};
