/* All text in the program is UTF-8, whatever the locale. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/common.h"

typedef uint32_t Rune;

enum { RUNE_INVALID = 0xFFFD, UTF8_MAX = 4 };

/* Decodes the character at `*cursor` and moves past it. A stray byte reads as RUNE_INVALID. */
Rune utf8_next(const char **cursor);
size_t utf8_encode(Rune rune, char bytes[UTF8_MAX]);

/* How many of the first `length` bytes are ASCII before any other comes. */
size_t utf8_ascii_prefix(const char *bytes, size_t length);

/* The first byte that is not part of a character, or NULL. */
const char *utf8_find_invalid(const char *string);

/* The length of the longest prefix of at most `most` bytes that splits no character. */
size_t utf8_prefix(const char *string, size_t most);

/* Whether a terminal might obey the character instead of showing it. */
bool rune_is_control(Rune rune);

/* The columns it takes: 0, 1 or 2. */
int rune_width(Rune rune);

#endif
