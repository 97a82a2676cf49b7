/* The pseudocode of the game searches, in the order of their C. */
#include "search/lesson.h"

#include "base/language.h"
#include "search/method.h"

enum {
    BEGINS = AT(SEARCH_START) | AT(SEARCH_ENTER),
    ENDS = AT(SEARCH_RETURN) | AT(SEARCH_DONE),
    OUTLINE_LINES = 5,
};

static const CodeLine minimax_outlines[][OUTLINE_LINES + 1] = {
    [SIDE_MAX] = {{N_("search(node), where MAX is to move:"), AT(SEARCH_START)},
                  {N_("  if it is a leaf: return its score"), AT(SEARCH_LEAF)},
                  {N_("  v ← -∞"), AT(SEARCH_ENTER)},
                  {N_("  each move: v ← max(v, search(child))"), AT(SEARCH_UPDATE)},
                  {N_("  return v"), ENDS}},
    [SIDE_MIN] = {{N_("search(node), where MIN is to move:"), AT(SEARCH_START)},
                  {N_("  if it is a leaf: return its score"), AT(SEARCH_LEAF)},
                  {N_("  v ← ∞"), AT(SEARCH_ENTER)},
                  {N_("  each move: v ← min(v, search(child))"), AT(SEARCH_UPDATE)},
                  {N_("  return v"), ENDS}},
};

#define ALPHABETA_OUTLINES(cut)                                                                    \
    {                                                                                              \
        [SIDE_MAX] = {{N_("search(MAX node, α, β):  v ← -∞"), BEGINS},                             \
                      {cut, AT(SEARCH_CUT)},                                                       \
                      {N_("    c ← search(child, α, β)"), AT(SEARCH_LEAF)},                        \
                      {N_("    v ← max(v, c);  α ← max(α, v)"), AT(SEARCH_UPDATE)},                \
                      {N_("  return v"), ENDS}},                                                   \
        [SIDE_MIN] = {{N_("search(MIN node, α, β):  v ← ∞"), BEGINS},                              \
                      {cut, AT(SEARCH_CUT)},                                                       \
                      {N_("    c ← search(child, α, β)"), AT(SEARCH_LEAF)},                        \
                      {N_("    v ← min(v, c);  β ← min(β, v)"), AT(SEARCH_UPDATE)},                \
                      {N_("  return v"), ENDS}},                                                   \
    }

static const CodeLine alphabeta_outlines[][2][OUTLINE_LINES + 1] = {
    [PRUNE_YES] = ALPHABETA_OUTLINES(N_("  for each move: if α ≥ β, skip the rest")),
    [PRUNE_STRICT] = ALPHABETA_OUTLINES(N_("  for each move: if α > β, skip the rest")),
};

const CodeLine *search_outline(const Moment *moment)
{
    if (search_method(moment) && search_method(moment)->outline)
        return search_method(moment)->outline(moment);
    const Prune prune = ((const SearchInput *)moment->input)->prune;
    const Side side = search_call_at_work(moment)->side;
    return prune == PRUNE_NO ? minimax_outlines[side] : alphabeta_outlines[prune][side];
}

static const CodeLine minimax[] = {
    {N_("search(node):"), 0},
    {N_("  if it is a leaf: return its score"), AT(SEARCH_LEAF)},
    {N_("  v ← -∞ for MAX, or ∞ for MIN"), AT(SEARCH_ENTER)},
    {N_("  for each move:"), 0},
    {N_("    c ← search(child)"), 0},
    {N_("    if MAX moves: v ← max(v, c)"), AT(SEARCH_UPDATE)},
    {N_("    if MIN moves: v ← min(v, c)"), AT(SEARCH_UPDATE)},
    {N_("  return v"), AT(SEARCH_RETURN)},
    {N_("value ← search(root)"), AT(SEARCH_START) | AT(SEARCH_DONE)},
    {0},
};

#define ALPHABETA(cut)                                                                             \
    {                                                                                              \
        {N_("search(node, α, β):"), 0},                                                            \
            {N_("  if it is a leaf: return its score"), AT(SEARCH_LEAF)},                          \
            {N_("  v ← -∞ for MAX, or ∞ for MIN"), AT(SEARCH_ENTER)}, {N_("  for each move:"), 0}, \
            {cut, AT(SEARCH_CUT)}, {N_("    c ← search(child, α, β)"), 0},                         \
            {N_("    if MAX moves:"), 0},                                                          \
            {N_("      v ← max(v, c);  α ← max(α, v)"), AT(SEARCH_UPDATE)},                        \
            {N_("    if MIN moves:"), 0},                                                          \
            {N_("      v ← min(v, c);  β ← min(β, v)"), AT(SEARCH_UPDATE)},                        \
            {N_("  return v"), AT(SEARCH_RETURN)},                                                 \
            {N_("value ← search(root, -∞, ∞)"), AT(SEARCH_START) | AT(SEARCH_DONE)}, {0},          \
    }

static const CodeLine alphabeta[] = ALPHABETA(N_("    if α ≥ β: return v   (a cut)"));
static const CodeLine strict_alphabeta[] = ALPHABETA(N_("    if α > β: return v   (a cut)"));

/* MAX's line comes before MIN's. */
static int which_line(const Moment *moment)
{
    return search_call_at_work(moment)->side == SIDE_MIN;
}

Listing search_listing(const void *input)
{
    const Method *method = ((const SearchInput *)input)->method;
    if (method && method->listing)
        return method->listing(input);
    const Prune prune = ((const SearchInput *)input)->prune;
    if (prune == PRUNE_NO)
        return (Listing){minimax, {"src/search/minimax.c"}, which_line};
    return (Listing){
        prune == PRUNE_YES ? alphabeta : strict_alphabeta, {"src/search/alphabeta.c"}, which_line};
}
