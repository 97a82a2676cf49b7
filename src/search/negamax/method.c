#include "search/method.h"

#include "base/language.h"
#include "search/lesson.h"
#include "search/negamax/shown.h"

static bool suits(const SearchInput *input, Error *error)
{
    for (int depth = 1; input->rules->side_at && depth <= search_height(input); depth++)
        if (input->rules->side_at(input->game, depth) ==
            input->rules->side_at(input->game, depth - 1))
            return fail(
                error,
                _("negamax changes the sign at every level, so it needs players who take turns"));
    return true;
}

static void run(Trace *trace, const void *input)
{
    Search search;
    const Node root = search_open(&search, trace, input, 0);
    run_negamax(&search, root);
}

enum { BEGINS = AT(SEARCH_START) | AT(SEARCH_ENTER), ENDS = AT(SEARCH_RETURN) | AT(SEARCH_DONE) };

#define OUTLINE(cut)                                                                               \
    {                                                                                              \
        {N_("negamax(node, α, β):  v ← -∞"), BEGINS}, {cut, AT(SEARCH_CUT)},                       \
            {N_("    c ← -negamax(child, -β, -α)"), AT(SEARCH_LEAF)},                              \
            {N_("    v ← max(v, c);  α ← max(α, v)"), AT(SEARCH_UPDATE)},                          \
        {                                                                                          \
            N_("  return v"), ENDS                                                                 \
        }                                                                                          \
    }

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine outlines[][6] = {
        [PRUNE_NO] = {{N_("negamax(node):  v ← -∞"), BEGINS},
                      {N_("  for each move:"), 0},
                      {N_("    c ← -negamax(child)"), AT(SEARCH_LEAF)},
                      {N_("    v ← max(v, c)"), AT(SEARCH_UPDATE)},
                      {N_("  return v"), ENDS}},
        [PRUNE_YES] = OUTLINE(N_("  for each move: if α ≥ β, skip the rest")),
        [PRUNE_STRICT] = OUTLINE(N_("  for each move: if α > β, skip the rest")),
    };
    return outlines[((const SearchInput *)moment->input)->prune];
}

#define PSEUDOCODE(cut)                                                                            \
    {                                                                                              \
        {N_("negamax(node, α, β):"), 0}, {N_("  if it is a leaf:"), 0},                            \
            {N_("    return its score for the player"), AT(SEARCH_LEAF)},                          \
            {N_("  v ← -∞"), AT(SEARCH_ENTER)}, {N_("  for each move:"), 0},                       \
            {cut, AT(SEARCH_CUT)}, {N_("    c ← -negamax(child, -β, -α)"), 0},                     \
            {N_("    v ← max(v, c);  α ← max(α, v)"), AT(SEARCH_UPDATE)},                          \
            {N_("  return v"), AT(SEARCH_RETURN)},                                                 \
        {                                                                                          \
            N_("value ← negamax(root, -∞, ∞)"), AT(SEARCH_START) | AT(SEARCH_DONE)                 \
        }                                                                                          \
    }

static Listing listing(const void *input)
{
    static const CodeLine codes[][11] = {
        [PRUNE_NO] = PSEUDOCODE(N_("    (no cut, as prune is no)")),
        [PRUNE_YES] = PSEUDOCODE(N_("    if α ≥ β: return v   (a cut)")),
        [PRUNE_STRICT] = PSEUDOCODE(N_("    if α > β: return v   (a cut)")),
    };
    return (Listing){codes[((const SearchInput *)input)->prune],
                     .files = {"src/search/negamax/algorithm.c"}};
}

const Method negamax_method = {
    "negamax",
    suits,
    run,
    .solve = search_quickly,
    .task = N_("Negamax finds the best first move."),
    .outline = outline,
    .listing = listing,
    .narrate = negamax_narrate,
    .measure = negamax_measure,
    .ask = negamax_ask,
    .explain = negamax_explain,
    .illustrator = &negamax_illustrator,
};
