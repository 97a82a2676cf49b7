#include "engine/question.h"

Question question_new(Arena *arena)
{
    return (Question){.words = text_new(arena), .reason = text_new(arena)};
}

void question_offer(Question *question, Label choice, Subject subject)
{
    APPEND(question->words.arena, question->choices, question->count,
           (Move){choice, .subject = subject});
}

void question_yes_or_no(Question *question, bool is_yes)
{
    question_offer(question, label("%s", _("yes")), NO_SUBJECT);
    question_offer(question, label("%s", _("no")), NO_SUBJECT);
    question->answer = label("%s", is_yes ? _("yes") : _("no"));
}

void question_accept(Question *question, Label answer)
{
    APPEND(question->words.arena, question->equals, question->equal_count, answer);
}

void question_foresee(Question *question, Label answer, const char *format, ...)
{
    Arena *arena = question->words.arena;
    Text words = text_new(arena);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&words, format, arguments);
    va_end(arguments);
    APPEND(arena, question->mistakes, question->mistake_count, (Mistake){answer, words.chars});
}
