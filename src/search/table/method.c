#include "search/method.h"

#include "base/language.h"
#include "search/table/shown.h"

static bool suits(const SearchInput *input, Error *error)
{
    if (!input->rules->key)
        return fail(error,
                    _("in a tree only one way leads to each node, so a table would never be used"));
    return !input->folds_symmetry || input->rules->has_symmetry ||
           fail(error, _("this game has no board to turn or to mirror; leave symmetry out"));
}

static bool can_step(const SearchInput *input, Error *error)
{
    return input->known->tally.visited - input->known->tally.hits <= MOST_STEPPED_POSITIONS ||
           fail_key(error, "depth",
                    PLURAL("a search that stores more than %s value cannot be stepped; \"algostep "
                           "solve\" gives its result, or set depth to look fewer moves ahead",
                           "a search that stores more than %s values cannot be stepped; \"algostep "
                           "solve\" gives its result, or set depth to look fewer moves ahead",
                           MOST_STEPPED_POSITIONS),
                    label_grouped(MOST_STEPPED_POSITIONS).text);
}

static void report(const Moment *end, Result *result)
{
    result_number(result, "hits", search_tally(end)->hits);
    result_number(result, "positions", search_tally(end)->positions);
}

enum { STORES = AT(SEARCH_CUT) | AT(SEARCH_RETURN) };

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine lines[] = {
        {N_("search(node, α, β):"), AT(SEARCH_START) | AT(SEARCH_DONE)},
        {N_("  if the table settles it: return that"), AT(SEARCH_HIT)},
        {N_("  v ← its score, if it is a leaf; or else"), AT(SEARCH_LEAF)},
        {N_("  v ← the best of search(child, α, β)"), AT(SEARCH_ENTER) | AT(SEARCH_UPDATE)},
        {N_("  table[node] ← v;  return v"), STORES},
        {0},
    };
    (void)moment;
    return lines;
}

static Listing listing(const void *input)
{
    static const CodeLine lines[] = {
        {N_("search(node, α, β):"), 0},
        {N_("  if table[node] is exact, or a bound"), 0},
        {N_("    outside α and β: return it"), AT(SEARCH_HIT)},
        {N_("  if a leaf: store, return its score"), AT(SEARCH_LEAF)},
        {N_("  v ← -∞ for MAX, or ∞ for MIN"), AT(SEARCH_ENTER)},
        {N_("  for each move, while α < β:"), 0},
        {N_("    c ← search(child, α, β)"), 0},
        {N_("    v ← the better of v and c"), AT(SEARCH_UPDATE)},
        {N_("    if pruning: narrow α or β to v"), 0},
        {N_("  table[node] ← v, as a bound unless"), STORES},
        {N_("    between the given α and β"), 0},
        {N_("  return v"), 0},
        {N_("value ← search(root, -∞, ∞)"), AT(SEARCH_START) | AT(SEARCH_DONE)},
        {0},
    };
    (void)input;
    return (Listing){lines, .files = {"src/search/table/algorithm.c"}};
}

const Method table_method = {
    .name = "table",
    .suits = suits,
    .run = table_run,
    .solve = table_solve,
    .can_step = can_step,
    .task = N_("Find the best move; search no board twice."),
    .outline = outline,
    .listing = listing,
    .narrate = table_narrate,
    .measure = table_measure,
    .report = report,
    .ask = table_ask,
    .explain = table_explain,
    .illustrator = &table_illustrator,
};
