/* What is said about a search with a table, where that is not what alpha-beta says. */
#include "search/table/shown.h"

#include "base/language.h"
#include "search/game_words.h"

static void say_hit(const Moment *moment, const SearchNode *node, Text *text)
{
    const SearchInput *input = moment->input;
    const Record *record = table_found(moment);
    const Label value = record_value(moment, record);
    text_say(text, input->folds_symmetry
                       ? _("A hit: this position was met before, perhaps turned or mirrored.")
                       : _("A hit: other moves have led to this position before."));
    if (record->bound == BOUND_EXACT)
        text_say(text, _("The table has its value, %s."), value.text);
    else if (record->bound == BOUND_AT_LEAST)
        text_say(text, _("The table has %s, enough as β = %s."), value.text,
                 score_label(input, node->call->beta).text);
    else
        text_say(text, _("The table has %s, enough as α = %s."), value.text,
                 score_label(input, node->call->alpha).text);
    if (record->cost == 0)
        text_say(text, _("It is a leaf, so only scoring is saved."));
    else
        text_say(text, PLURAL("That saves %s visit.", "That saves %s visits.", record->cost),
                 label_grouped(record->cost).text);
}

static void say_enter(const Moment *moment, const SearchNode *node, Text *text)
{
    const SearchInput *input = moment->input;
    const Record *record = table_found(moment);
    if (record) {
        text_say(text,
                 _("The table has this position, but only as %s. The true value may lie between "
                   "α = %s and β = %s, so it is searched again."),
                 record_value(moment, record).text, score_label(input, node->call->alpha).text,
                 score_label(input, node->call->beta).text);
        return;
    }
    if (input->words->say_arrival)
        input->words->say_arrival(moment, text);
    text_say(text,
             PLURAL("The table does not have this position, so %s must try its %d move.",
                    "The table does not have this position, so %s must try its %d moves.",
                    node->moves),
             input->names[node->side], node->moves);
}

static void say_store(const Moment *moment, const SearchNode *node, Text *text)
{
    const SearchInput *input = moment->input;
    const Record *record = table_stored(moment);
    const int skipped = node->moves - node->found.weighed;
    if (skipped > 0)
        text_say(text,
                 PLURAL("α = %s has reached β = %s, so the other move is skipped.",
                        "α = %s has reached β = %s, so the other %d moves are skipped.", skipped),
                 score_label(input, node->call->alpha).text,
                 score_label(input, node->call->beta).text, skipped);
    else
        text_say(text, _("%s has no more moves to try, and %s is the best."),
                 input->names[node->side], search_move_name(input, node, node->found.best).text);
    if (node->depth == 0)
        text_say(text, _("So the root is worth %s."), record_value(moment, record).text);
    else
        text_say(
            text,
            record->bound == BOUND_EXACT
                ? _("The table keeps the value %s, in case other moves lead here again.")
            : record->bound == BOUND_AT_LEAST
                ? _("From β upwards a cut may hide more, so the table keeps only a bound: %s.")
                : _("From α downwards a cut may hide less, so the table keeps only a bound: %s."),
            record_value(moment, record).text);
}

static void say_done(const Moment *moment, const SearchNode *root, Text *text)
{
    const SearchInput *input = moment->input;
    const Tally *tally = search_tally(moment);
    text_say(text, _("%s plays %s, worth %s."), input->names[root->side],
             search_move_name(input, root, root->found.best).text,
             score_label(input, root->found.value).text);
    if (tally->hits == 0)
        text_say(text, _("The table never had the answer, so it saved nothing."));
    else
        text_say(text,
                 PLURAL("Of %s visits, %s was a hit.", "Of %s visits, %s were hits.", tally->hits),
                 label_grouped(tally->visited).text, label_grouped(tally->hits).text);
    const int64_t saved = table_memory(moment)->saved;
    if (saved > 0)
        text_say(text,
                 PLURAL("Searching there again as before would have taken %s more visit.",
                        "Searching there again as before would have taken %s more visits.", saved),
                 label_grouped(saved).text);
}

void table_narrate(const Moment *moment, Text *text)
{
    const SearchNode node = search_current(moment);
    if (moment->kind == SEARCH_HIT)
        say_hit(moment, &node, text);
    else if (moment->kind == SEARCH_ENTER)
        say_enter(moment, &node, text);
    else if (moment->kind == SEARCH_CUT || moment->kind == SEARCH_RETURN)
        say_store(moment, &node, text);
    else if (moment->kind == SEARCH_DONE)
        say_done(moment, &node, text);
    else
        alphabeta_narrate(moment, text);
}

void table_measure(const Moment *moment, Gauges *gauges)
{
    alphabeta_measure(moment, gauges);
    gauge(gauges, _("visited"), label_grouped(search_tally(moment)->visited));
    gauge(gauges, _("hits"), label_grouped(search_tally(moment)->hits));
}
