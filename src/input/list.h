/* Whole numbers, and lists as people write them. */
#ifndef INPUT_LIST_H
#define INPUT_LIST_H

#include "base/poll.h"
#include "base/text.h"

typedef struct {
    int64_t min, max;
} Range;

typedef struct {
    const int64_t *items;
    size_t count;
    int places; /* the items are in units of 10^-places */
} Numbers;

/*
 * A refusal quotes the text. It also gives the `name`, if that is not NULL: a key, an option or a
 * variable, as it is typed in every language. Whatever else is to be said, the caller says.
 */
bool read_number(Span text, const char *name, Range range, int64_t *number, Error *error);
/* For a number that lies outside the range. */
bool refuse_number(Span text, const char *name, Range range, Error *error);

/* What splits the items of any list: spaces, commas, semicolons, brackets and quotes. */
static inline bool is_separator(char c)
{
    static const bool splits[UINT8_MAX + 1] = {
        [' '] = true, ['\t'] = true, ['\n'] = true, ['\r'] = true, [','] = true,
        [';'] = true, ['['] = true,  [']'] = true,  ['('] = true,  [')'] = true,
        ['{'] = true, ['}'] = true,  ['"'] = true,  ['\''] = true,
    };
    return splits[(unsigned char)c];
}

/* Takes the next item off the front of `list`; false when there is none. */
bool list_next(Span *list, Span *item);
size_t list_count(Span list);

/* The same for NAME:NUMBER. Spaces by the colon, and digits that follow, stay in the pair. */
bool list_next_pair(Span *list, Span *pair);

/* Refuses what can hardly be two numbers: 1,000 or 1 050 or 1'500. */
bool list_lacks_thousands(Span list, Error *error);

/* Refuses a list whose separators may be decimal commas or thousands marks. */
bool list_is_unambiguous(Span list, Error *error);

/* Refuses a list that is ambiguous, or whose `count` is not from one to `most`. */
bool list_is_of_size(Span list, size_t count, const char *key, size_t most, Poll poll,
                     Error *error);

/* Adds to the error which of the key's numbers it is about, counted from 0. */
bool refuse_list_item(const char *key, size_t index, Error *error);

/* From one to `most` whole numbers. */
bool read_numbers(Span list, const char *key, Range range, size_t most, Poll poll, Arena *arena,
                  Numbers *numbers, Error *error);

/* A limit as people say it: 14, 1,000, 10^18. */
Label limit_label(int64_t limit);

#endif
