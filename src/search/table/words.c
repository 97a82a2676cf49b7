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
                       ? _("A hit: the table has this position, perhaps turned or mirrored.")
                       : _("A hit: the search was at this position before, by another path."));
    if (record->bound == BOUND_EXACT)
        text_say(text, _("The table gives its value: %s."), value.text);
    else if (record->bound == BOUND_AT_LEAST)
        text_say(text, _("The table gives %s, and that is not below β = %s."), value.text,
                 score_label(input, node->call->beta).text);
    else
        text_say(text, _("The table gives %s, and that is not above α = %s."), value.text,
                 score_label(input, node->call->alpha).text);
    if (record->cost == 0)
        text_say(text, _("It needs no new score."));
    else
        text_say(text, _("So it is not searched."));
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
             PLURAL("The table does not have this position, so it is searched: %s has %d move.",
                    "The table does not have this position, so it is searched: %s has %d moves.",
                    node->moves),
             player_name(input, node->side), node->moves);
}

static void say_store(const Moment *moment, const SearchNode *node, Text *text)
{
    const SearchInput *input = moment->input;
    const Record *record = table_stored(moment);
    const int skipped = node->moves - node->found.weighed;
    if (skipped > 0)
        text_say(text,
                 PLURAL("A cut: α = %s is not below β = %s, so 1 move is skipped.",
                        "A cut: α = %s is not below β = %s, so %d moves are skipped.", skipped),
                 score_label(input, node->call->alpha).text,
                 score_label(input, node->call->beta).text, skipped);
    else
        text_say(text, _("%s has tried every move, and %s is the best."),
                 player_name(input, node->side),
                 search_move_name(input, node, node->found.best).text);
    if (node->depth == 0)
        text_say(text, _("So the root is worth %s."), record_value(moment, record).text);
    else
        text_say(
            text,
            record->bound == BOUND_EXACT
                ? _("The table stores the value %s, because another path may lead here again.")
            : record->bound == BOUND_AT_LEAST
                ? _("The table stores only a bound, %s: a value that reaches β may not be exact.")
                : _("The table stores only a bound, %s: a value not above α may not be exact."),
            record_value(moment, record).text);
}

static void say_done(const Moment *moment, const SearchNode *root, Text *text)
{
    const SearchInput *input = moment->input;
    const Tally *tally = search_tally(moment);
    text_say(text, _("%s plays %s, worth %s."), player_name(input, root->side),
             search_move_name(input, root, root->found.best).text,
             score_label(input, root->found.value).text);
    if (tally->hits == 0)
        text_say(text, _("The table never had the answer, so it saved nothing."));
    else
        text_say(text,
                 PLURAL("There was a hit in %s of %s visit.", "There was a hit in %s of %s visits.",
                        tally->visited),
                 label_grouped(tally->hits).text, label_grouped(tally->visited).text);
    const int64_t saved = table_memory(moment)->saved;
    if (saved > 0)
        text_say(text,
                 PLURAL("The hits saved about %s more visit.",
                        "The hits saved about %s more visits.", saved),
                 label_grouped(saved).text);
}

void table_narrate(const Moment *moment, Text *text)
{
    const size_t start = text->length;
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
    enum { ROOM_FOR_MORE = 120 }; /* of the two lines that a projector has */
    if (moment->kind == SEARCH_LEAF && text_columns(text->chars + start) <= ROOM_FOR_MORE)
        text_say(text, _("The table stores it."));
}

void table_measure(const Moment *moment, Gauges *gauges)
{
    alphabeta_measure(moment, gauges);
    gauge(gauges, N_("visited"), label_grouped(search_tally(moment)->visited));
    const int64_t hits = search_tally(moment)->hits;
    gauge(gauges, N_("reused"),
          label(PLURAL("%s value", "%s values", hits), label_grouped(hits).text));
}
