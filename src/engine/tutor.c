#include "engine/tutor.h"

void question_offer(Question *question, Label choice, Subject subject)
{
    APPEND(question->words.arena, question->choices, question->count,
           (Move){choice, .subject = subject});
}

void question_yes_or_no(Question *question, bool is_yes)
{
    question_offer(question, label("yes"), NO_SUBJECT);
    question_offer(question, label("no"), NO_SUBJECT);
    question->answer = label("%s", is_yes ? "yes" : "no");
}

void explanation_cite(Explanation *explanation, Subject source)
{
    if (explanation->count < MOST_SOURCES)
        explanation->sources[explanation->count++] = source;
}

void invention_set(Invention *invention, const char *key, const char *value)
{
    settings_add(&invention->keys, (Setting){key, value, .rank = RANK_EXAMPLE});
}
