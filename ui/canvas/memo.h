/* What one frame worked out at some cost, kept for later frames that ask the very same. */
#ifndef UI_CANVAS_MEMO_H
#define UI_CANVAS_MEMO_H

#include "base/names.h"

/* A zeroed Memo is empty and ready for use. */
typedef struct Memo {
    Arena arena; /* for the answers too */
    Names questions;
    const void **answers; /* by the number of the question */
    size_t count;
} Memo;

/* NULL if it has not been asked before. */
const void *memo_find(const Memo *memo, Span question);
void memo_keep(Memo *memo, Span question, const void *answer);

/* Only between frames, since a frame holds on to its answers. */
void memo_forget_if_large(Memo *memo);
void memo_forget(Memo *memo);

#endif
