#include "ui/views/guessing/node_label.h"

#include <string.h>

#include "lessons/guessing/words.h"

enum { LONGEST_WHOLE_NUMBER = 7 };

/* Three questions must fit side by side, so a long number keeps only its ends. */
static Label shorten(int64_t number)
{
    const Label whole = label_number(number);
    const size_t length = strlen(whole.text);
    return length <= LONGEST_WHOLE_NUMBER ? whole
                                          : label("%.2s…%s", whole.text, whole.text + length - 4);
}

Label question_node_label(const GuessInput *input, const Split *question)
{
    if (input->prices)
        return label("≤%" PRId64 " $%" PRId64, split_pivot(question), question->price);
    if (input->form == FORM_AT_MOST)
        return label("≤ %" PRId64 "?", split_pivot(question));
    if (input->form == FORM_BIT)
        return word_question(question);
    if (question->terms[0] == question->terms[1])
        return label("%s?", shorten(question->terms[0]).text);
    return label("%s-%s?", shorten(question->terms[0]).text, shorten(question->terms[1]).text);
}
