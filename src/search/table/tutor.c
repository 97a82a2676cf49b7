/* Questions about looking a position up, and the reasons for the table's entries. */
#include "search/table/shown.h"

#include "base/language.h"

/* It takes two moves of one player to change their order. */
enum { FEWEST_MOVES_TO_MEET = 3 };

bool table_ask(const Moment *settled, Question *question)
{
    const SearchInput *input = settled->input;
    const SearchNode node = search_current(settled);
    const Record *record = table_found(settled);
    if (!record && (settled->kind != SEARCH_ENTER || node.depth < FEWEST_MOVES_TO_MEET))
        return alphabeta_ask(settled, question);
    const SearchNode parent = search_on_path(settled, node.depth - 1);
    const Label move = search_move_name(input, &parent, node.move);
    if (record && record->bound != BOUND_EXACT)
        text_say(&question->words,
                 _("For the position after %s the table has %s. With α = %s and β = %s, is that "
                   "enough to skip its search?"),
                 move.text, record_value(settled, record).text,
                 score_label(input, node.call->alpha).text,
                 score_label(input, node.call->beta).text);
    else
        text_say(
            &question->words,
            _("%s tries %s next. Has the search already been at the position that this makes?"),
            input->names[parent.side], move.text);
    question->subject = node.subject;
    question_yes_or_no(question, settled->kind == SEARCH_HIT);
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
                 PLURAL("That took %s visit below it, which a hit saves.",
                        "That took %s visits below it, which a hit saves.", record->cost),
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
             _("Other moves had led to this position before, so it was not searched: %s comes "
               "from the table."),
             search_value_label(moment->input, &node).text);
}
