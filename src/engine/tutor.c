#include "engine/tutor.h"

bool question_settled_at(const Lesson *lesson, const Moment *moment, Arena *arena,
                         Question *question)
{
    *question = (Question){.words = text_new(arena), .reason = text_new(arena)};
    if (!(lesson->tutor->decisions & AT(moment->kind)) || !lesson->tutor->ask(moment, question))
        return false;
    if (question->reason.length == 0)
        lesson->narrate(moment, &question->reason);
    return true;
}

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
