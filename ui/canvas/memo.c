#include "ui/canvas/memo.h"

enum { MOST_BYTES = 1024 * 1024 };

const void *memo_find(const Memo *memo, Span question)
{
    const size_t number = names_find(&memo->questions, question);
    return number == NAME_UNKNOWN ? NULL : memo->answers[number];
}

void memo_keep(Memo *memo, Span question, const void *answer)
{
    names_add(&memo->questions, &memo->arena, question);
    APPEND(&memo->arena, memo->answers, memo->count, answer);
}

void memo_forget_if_large(Memo *memo)
{
    if (memo->arena.size > MOST_BYTES)
        memo_forget(memo);
}

void memo_forget(Memo *memo)
{
    arena_free(&memo->arena);
    *memo = (Memo){0};
}
