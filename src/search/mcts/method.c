#include "search/method.h"

#include "base/language.h"
#include "search/mcts/shown.h"

static bool suits(const SearchInput *input, Error *error)
{
    return input->rules->depict || fail(error, _("Monte Carlo search counts wins, and the leaves "
                                                 "of a given tree are not won or lost"));
}

static void report(const Moment *end, Result *result)
{
    const Family *root = SEARCH_EXTRA(Sampling, end)->families;
    result_open_list(result, "visits");
    for (int move = 0; move < root->moves; move++)
        result_number(result, NULL, root->children[move].visits);
    result_close_list(result);
}

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine lines[] = {
        {N_("select: go down by best mean + bonus"), AT(SEARCH_SELECT)},
        {N_("expand: add an untried move to the tree"), AT(SEARCH_EXPAND)},
        {N_("simulate: play at random to the end"), AT(SEARCH_SIMULATE)},
        {N_("back up: count the result on the path"), AT(SEARCH_BACK_UP)},
        {N_("repeat; play the move with most games"), AT(SEARCH_START) | AT(SEARCH_DONE)},
        {0},
    };
    (void)moment;
    return lines;
}

static Listing listing(const void *input)
{
    static const CodeLine lines[] = {
        {N_("for each round:"), AT(SEARCH_START)},
        {N_("  node ← root"), 0},
        {N_("  while all its moves are tried:"), 0},
        {N_("    node ← the child with the highest"), AT(SEARCH_SELECT)},
        {N_("      wins / n + √(2 ln N / n)"), 0},
        {N_("  if it has an untried move:"), 0},
        {N_("    node ← a new child for that move"), AT(SEARCH_EXPAND)},
        {N_("  play at random from node to the end"), AT(SEARCH_SIMULATE)},
        {N_("  for node and all above it:"), AT(SEARCH_BACK_UP)},
        {N_("    n ← n + 1"), 0},
        {N_("    if its side won: wins ← wins + 1"), 0},
        {N_("    if a draw: wins ← wins + 0.5"), 0},
        {N_("play the move with the highest n"), AT(SEARCH_DONE)},
        {0},
    };
    (void)input;
    return (Listing){lines, .files = {"src/search/mcts/algorithm.c"}};
}

const Method mcts_method = {
    .name = "mcts",
    .suits = suits,
    .run = mcts_run,
    .finds_no_value = true,
    .task = N_("Find the best move by playing random games."),
    .outline = outline,
    .listing = listing,
    .narrate = mcts_narrate,
    .measure = mcts_measure,
    .report = report,
    .ask = mcts_ask,
    .explain = mcts_explain,
    .illustrator = &mcts_illustrator,
};
