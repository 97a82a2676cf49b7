/*
 * Data as programs and courses write it: words, numbers and quoted names, in nested brackets of any
 * kind. One grammar takes Python, JSON, Lisp and plain lines alike, and leaves the meaning to the
 * reader of a tree, a graph or a board.
 */
#ifndef INPUT_NESTED_H
#define INPUT_NESTED_H

#include "input/list.h"

enum { NAME_MAX_CHARACTERS = 40 };

static inline bool is_quote(char c)
{
    return c == '"' || c == '\'';
}

/* What a name needs no quotes for. */
static inline bool is_in_name(char c)
{
    return is_letter(c) || is_digit(c) || c == '_' || (unsigned char)c >= 0x80;
}

/* A list is followed by its own items. */
typedef struct {
    uint32_t start, length; /* in the text; of a list, its opening bracket */
    uint32_t size;          /* the items that it spans, itself included */
    char bracket;           /* [ ( or {; 0 for a word */
    bool is_quoted : 1;
    bool is_key : 1;      /* a :, = or -> follows it */
    bool is_attached : 1; /* a bracket opens right after it, as in A[1, 2] */
    bool begins_line : 1;
} Item;

typedef struct {
    const char *text;
    const Item *all; /* a list in no brackets, which holds everything */
    enum { NESTED_FITS, NESTED_TOO_LONG, NESTED_TOO_DEEP } excess; /* why it was refused, if so */
} Nested;

/* Some neighbours in a list. */
typedef struct {
    const Item *first, *end;
} Items;

/* Refuses brackets that do not match, or lie too deep, and more than `most_items`. */
bool nested_read(const char *text, size_t most_items, Poll poll, Arena *arena, Nested *nested,
                 Error *error);

static inline Span item_text(const Nested *nested, const Item *item)
{
    return (Span){nested->text + item->start, item->length};
}

/* for (const Item *item = list + 1; item < item_after(list); item = item_after(item)) */
static inline const Item *item_after(const Item *item)
{
    return item + item->size;
}

static inline Items items_in(const Item *list)
{
    return (Items){list + 1, item_after(list)};
}

static inline bool item_is(const Nested *nested, const Item *item, const char *words)
{
    return span_is_among(item_text(nested, item), words);
}

/* Refuses words between which a comma or a space may be part of a number. */
bool items_are_unambiguous(const Nested *nested, Items items, Error *error);

/* Turns what follows a # or //, and C's comments, into spaces; but not inside quotes. */
char *blank_remarks(char *text);

/* Past the "tree =" or "const int tree[2][2] =" of data that was copied from a program. */
const char *past_assignment(const char *text);

/* Whether it can be shown and typed: within the limit, and not just signs. */
bool check_name(Span name, Error *error);

/* In quotes, unless it is a plain word. */
Label name_as_written(const char *name);

#endif
