#include "search/method.h"

#include "base/language.h"
#include "search/deepening/deepening.h"

static bool suits(const SearchInput *input, Error *error)
{
    return input->rules->depict ||
           fail(
               error,
               _("a given tree has values only at its leaves, so a search cannot stop above them"));
}

static const CodeLine pseudocode[] = {
    {N_("deepen(position):"), AT(SEARCH_START)},
    {N_("  for depth ← 1, 2, 3, …:"), AT(SEARCH_PASS)},
    {N_("    α ← -∞"), 0},
    {N_("    for each move, in order:"), 0},
    {N_("      c ← alphabeta(move, depth, α)"), 0},
    {N_("      if c > α: α ← c; best ← move"), AT(SEARCH_PASS_MOVE)},
    {N_("    put best first in the order"), AT(SEARCH_PASS_END)},
    {N_("  play best"), AT(SEARCH_DONE)},
    {0},
};

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine lines[] = {
        {N_("list the moves in some order"), AT(SEARCH_START)},
        {N_("for depth ← 1, 2, 3, …:"), AT(SEARCH_PASS)},
        {N_("  search each move with alpha-beta"), AT(SEARCH_PASS_MOVE)},
        {N_("  put the best first in the order"), AT(SEARCH_PASS_END)},
        {N_("play the best of the last pass"), AT(SEARCH_DONE)},
        {0},
    };
    (void)moment;
    return lines;
}

static Listing listing(const void *input)
{
    (void)input;
    return (Listing){pseudocode, .files = {"src/search/deepening/algorithm.c"}};
}

const Method deepening_method = {
    .name = "deepening",
    .suits = suits,
    .run = deepening_run,
    .stops_short = true,
    .task = N_("Find the best move; look deeper each time."),
    .outline = outline,
    .listing = listing,
    .narrate = deepening_narrate,
    .measure = deepening_measure,
    .ask = deepening_ask,
    .explain = deepening_explain,
    .illustrator = &deepening_illustrator,
};
