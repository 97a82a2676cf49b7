#include "engine/tutor.h"

bool question_settled_at(const Lesson *lesson, const Moment *moment, Arena *arena,
                         Question *question)
{
    *question = question_new(arena);
    if (!(lesson->tutor->decisions & AT(moment->kind)) || !lesson->tutor->ask(moment, question))
        return false;
    if (question->reason.length == 0)
        lesson->narrate(moment, &question->reason);
    return true;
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
