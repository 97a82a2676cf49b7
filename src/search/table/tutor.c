/* Questions about looking a position up, and the reasons for the table's entries. */
#include "search/table/shown.h"

#include <string.h>

#include "base/language.h"

/* It takes two moves of one player to change their order; two longer paths do not fit. */
enum { FEWEST_MOVES_TO_MEET = 3, MOST_ASKED_MOVES = 5, RECORDS_COMPARED = 64 };

/* Of the newest entries at this depth, the one whose path has the most moves in common. */
static const Record *most_alike(const Moment *moment, Line path)
{
    const Memory *memory = table_memory(moment);
    const Record *best = NULL;
    int most = 0;
    for (size_t i = memory->count - min_size(memory->count, RECORDS_COMPARED); i < memory->count;
         i++) {
        const Record *record = &memory->records[i];
        if (record->length != path.length)
            continue;
        const Label way = table_name_way(moment, record_way(record));
        int common = 0;
        for (int depth = 0; depth < path.length; depth++) {
            const SearchNode node = search_on_path(moment, depth);
            common +=
                strstr(way.text, search_move_name(moment->input, &node, path.moves[depth]).text) !=
                NULL;
        }
        if (common >= most) {
            best = record;
            most = common;
        }
    }
    return best;
}

/* The picture may have no room for the entry, so the question gives its path. */
static bool ask_same_position(const Moment *settled, Question *question)
{
    const Line path = search_path(settled);
    if (path.length > MOST_ASKED_MOVES)
        return false;
    const Record *found = table_found(settled);
    const Record *other = found                                 ? found
                          : path.length >= FEWEST_MOVES_TO_MEET ? most_alike(settled, path)
                                                                : NULL;
    if (!other)
        return false;
    question->kind = N_("two paths to one position");
    text_say(&question->words,
             _("The table has the position after %s. Can it use that entry for %s?"),
             table_name_way(settled, record_way(other)).text, table_name_way(settled, path).text);
    question_yes_or_no(question, found != NULL);
    if (found)
        question_foresee(question, label("%s", _("no")),
                         _("The table looks at the position, not at the order of the moves."));
    else
        text_say(&question->reason,
                 _("The two paths end at different positions, so the new one is searched."));
    return true;
}

static void ask_enough(const Moment *settled, const SearchNode *node, Question *question)
{
    const SearchInput *input = settled->input;
    const SearchNode parent = search_on_path(settled, node->depth - 1);
    question->kind = N_("when a bound is enough");
    text_say(&question->words,
             _("For the position after %s the table has %s. With α = %s and β = %s, is that "
               "enough to skip its search?"),
             search_move_name(input, &parent, node->move).text,
             record_value(settled, table_found(settled)).text,
             score_label(input, node->call->alpha).text, score_label(input, node->call->beta).text);
    question_yes_or_no(question, settled->kind == SEARCH_HIT);
    if (settled->kind != SEARCH_HIT)
        question_foresee(question, label("%s", _("yes")), _("A bound is not the exact value."));
}

/* A call begins with the α and β that its caller still has. */
static void ask_entry(const Moment *settled, const SearchNode *node, Question *question)
{
    const SearchInput *input = settled->input;
    const Record *record = table_stored(settled);
    const Call *caller = node->call - 1;
    const Label choices[BOUND_COUNT] = {[BOUND_EXACT] = label(_("exactly v")),
                                        [BOUND_AT_LEAST] = label(_("at least v")),
                                        [BOUND_AT_MOST] = label(_("at most v"))};
    question->kind = N_("what the table stores");
    text_say(&question->words,
             _("The search of the marked position began with α = %s and β = %s. It ends with v = "
               "%s. What does the table store?"),
             score_label(input, caller->alpha).text, score_label(input, caller->beta).text,
             score_label(input, record->value).text);
    for (Bound bound = BOUND_EXACT; bound < BOUND_COUNT; bound++)
        question_offer(question, choices[bound], NO_SUBJECT);
    question->answer = choices[record->bound];
    if (record->bound == BOUND_EXACT)
        text_say(&question->reason,
                 _("v lies between the α and β that the search began with, so it is exact."));
    else
        question_foresee(question, choices[BOUND_EXACT],
                         _("Only a value between α and β is exact."));
}

bool table_ask(const Moment *settled, Question *question)
{
    const SearchNode node = search_current(settled);
    const Record *found = table_found(settled);
    const bool has_bounds = ((const SearchInput *)settled->input)->prune != PRUNE_NO;
    question->subject = node.subject;
    if (found && found->bound != BOUND_EXACT) {
        ask_enough(settled, &node, question);
        return true;
    }
    if (settled->kind == SEARCH_HIT || settled->kind == SEARCH_ENTER)
        return ask_same_position(settled, question);
    if (!has_bounds)
        return alphabeta_ask(settled, question);
    if ((settled->kind != SEARCH_CUT && settled->kind != SEARCH_RETURN) || node.depth == 0)
        return false;
    ask_entry(settled, &node, question);
    return true;
}

static void explain_record(const Moment *moment, const Record *record, Explanation *explanation)
{
    Text *words = &explanation->words;
    explanation->step = record->stored;
    text_say(words, _("The table stored %s for this position at step %s."),
             record_value(moment, record).text, label_grouped(record->stored).text);
    if (record->cost == 0)
        text_say(words, _("It is a leaf, and that is its score."));
    else
        text_say(words,
                 PLURAL("Its search took %s visit. A hit saves that.",
                        "Its search took %s visits. A hit saves them.", record->cost),
                 label_grouped(record->cost).text);
    if (stamp_shows(record->replaced, moment))
        text_say(words, _("The bound was not enough later, so a newer entry has replaced it."));
    else if (record->bound != BOUND_EXACT)
        text_say(words, _("It was not between α and β, so it is only a bound."));
}

void table_explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const Memory *memory = table_memory(moment);
    if (subject - FIRST_RECORD_SUBJECT < memory->count) {
        explain_record(moment, &memory->records[subject - FIRST_RECORD_SUBJECT], explanation);
        return;
    }
    const Line line = search_line_to(moment, subject);
    const SearchNode node = search_follow(moment, line.moves, line.length);
    const bool is_hit_now = moment->kind == SEARCH_HIT && subject == moment->subject;
    if (!is_hit_now && !node_is_hit(&node)) {
        alphabeta_explain(moment, subject, explanation);
        return;
    }
    explanation->step = node.found.stamp;
    if (is_hit_now)
        explanation_cite(explanation, record_ink(moment, table_found(moment)).subject);
    text_say(&explanation->words,
             _("The search was at this position before, so it was not searched again: %s comes "
               "from the table."),
             search_value_label(moment->input, &node).text);
}
