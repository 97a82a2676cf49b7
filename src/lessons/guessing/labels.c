/* The names of questions, answers and cells, and the captions that the pictures share. */
#include <string.h>

#include "lessons/guessing/guessing.h"

enum { LEAST_GROUPED = 1000, LONGEST_WHOLE_NUMBER = 7 };

/* Beside counts whose digits are grouped, a comma between long numbers would read as one more. */
Label word_interval(const Split *question)
{
    return label(question->terms[1] < LEAST_GROUPED ? "[%" PRId64 ",%" PRId64 "]"
                                                    : _("[%" PRId64 " to %" PRId64 "]"),
                 question->terms[0], question->terms[1]);
}

Label word_question(const Split *question)
{
    if (question->form == FORM_WITHIN)
        return label(_("within %s?"), word_interval(question).text);
    return label(question->form == FORM_BIT ? _("bit %" PRId64 "?") : _("at most %" PRId64 "?"),
                 question->terms[0]);
}

/* Three questions must fit side by side, so a long number keeps only its ends. */
static Label shorten(int64_t number)
{
    const Label whole = label_number(number);
    const size_t length = strlen(whole.text);
    return length <= LONGEST_WHOLE_NUMBER ? whole
                                          : label("%.2s…%s", whole.text, whole.text + length - 4);
}

Label word_node(const GuessInput *input, const Split *question)
{
    if (input->prices)
        return label("≤%" PRId64 "? $%" PRId64, split_pivot(question), question->price);
    if (input->form == FORM_AT_MOST)
        return label("≤ %" PRId64 "?", split_pivot(question));
    if (input->form == FORM_BIT)
        return word_question(question);
    if (question->terms[0] == question->terms[1])
        return label("%s?", shorten(question->terms[0]).text);
    return label("%s-%s?", shorten(question->terms[0]).text, shorten(question->terms[1]).text);
}

const char *word_answer(QuestionForm form, int answer)
{
    static const char *const places[MAX_ANSWERS] = {N_("below"), N_("within"), N_("above")};
    return form == FORM_WITHIN ? places[answer] : answer == ANSWER_YES ? N_("yes") : N_("no");
}

Label word_amount(const GuessInput *input, int64_t cost)
{
    return label("%s%" PRId64, input->prices ? "$" : "", cost);
}

Label word_cost(const GuessInput *input, int64_t cost)
{
    if (input->prices)
        return label(_("$%" PRId64 " more"), cost);
    if (cost >= COST_BROKEN)
        return label("%s", cost == COST_BROKEN ? _("we lose later") : _("we lose"));
    if (cost == 0)
        return label("%s", _("it is found"));
    return label(PLURAL("%" PRId64 " more question", "%" PRId64 " more questions", cost), cost);
}

Label count_numbers(int64_t count)
{
    return label(PLURAL("%s number", "%s numbers", count), label_grouped(count).text);
}

Label count_questions(int64_t count)
{
    return label(PLURAL("%s question", "%s questions", count), label_grouped(count).text);
}

Label count_noes(int64_t count)
{
    return label(PLURAL("%s \"no\"", "%s noes", count), label_grouped(count).text);
}

Label word_noes_left(int64_t noes)
{
    if (noes < 0)
        return label(PLURAL("%" PRId64 " no too many", "%" PRId64 " noes too many", -noes), -noes);
    return label(PLURAL("%" PRId64 " \"no\" left", "%" PRId64 " noes left", noes), noes);
}

Label word_range(Position range)
{
    if (position_size(range) == 1)
        return label_number(range.low);
    return label(position_size(range) == 2 ? _("%" PRId64 " and %" PRId64)
                                           : _("%" PRId64 " to %" PRId64),
                 range.low, range.high);
}

Label word_cell(const Table *table, Position position)
{
    const Slot slot = table_slot(table, position);
    return label("%s(%d,%d)", table->prices ? "C" : "M", slot.row, slot.column);
}
