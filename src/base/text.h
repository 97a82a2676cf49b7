/* Strings: Text grows, Label is short and passed by value, Span points into another string. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>

#include "base/arena.h"
#include "base/utf8.h"

typedef struct {
    Arena *arena;
    char *chars; /* always a string */
    size_t length, capacity;
} Text;

Text text_new(Arena *arena);
void text_clear(Text *text);
void text_add(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_list(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* One more whole sentence, after a space unless it is the first. */
void text_say(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add_rune(Text *text, Rune rune);
/* A message as a sentence: with a capital letter and a full stop. */
void text_add_sentence(Text *text, const char *message);
/* The reverse: a sentence as a part of a message. */
void text_add_clause(Text *text, const char *sentence);
/* With spaces after it, up to that many columns; printf() would count bytes. */
void text_add_padded(Text *text, const char *string, int columns);

/* What goes before item `index` of `count` in "a, b and c", given _("and"). */
void text_add_separator(Text *text, size_t index, size_t count, const char *conjunction);

/* A returned Label lives to the end of the statement, so `label(...).text` can be an argument. */
typedef struct {
    char text[384]; /* two names of 40 characters in any script, and a few words */
} Label;

/* Cuts what does not fit. */
Label label(const char *format, ...) PRINTF_LIKE(1, 2);
Label label_number(int64_t number);
/* As a terminal would show it. */
int text_columns(const char *string);
/* Its digits, and its minus sign. */
int number_width(int64_t number);
/* units / 10^places, with no zeros at its end: 0.25, 3. */
Label label_decimal(int64_t units, int places);
/* 1,000,000: for prose only, since input may not be written so. */
Label label_grouped(int64_t number);

typedef struct {
    const char *start;
    size_t length;
} Span;

Span span_of(const char *string);
Span span_between(const char *start, const char *end);
Span span_trim(Span span);
size_t span_count(Span span, char wanted);

typedef struct {
    int32_t runes[128];
} NormalText;

/* Unicode's NFC, which lasts as long as `room`. What is too long for a name comes back as it is. */
Span span_composed(Span span, NormalText *room);
/* The same, and without letter case. */
Span span_folded(Span span, NormalText *room);

/* Ignores letter case, and whether accents are composed. */
bool span_is(Span span, const char *word);
/* Ignores accents too: Greek drops them from capitals, and not every keyboard has them. */
bool span_sounds_like(Span span, const char *word);
/* Whether the user has typed that marked word, in English or in the language. */
bool means_word(Span typed, const char *english);
/* Whether it is one of the `words`, which are split by spaces. ASCII's letter case is ignored. */
bool span_is_among(Span span, const char *words);
bool span_equal(Span a, Span b);
char *span_copy(Arena *arena, Span span);
/* Makes a string of a part of `whole` without a copy, by ending `whole` where the part ends. */
char *span_cut_out(char *whole, Span part);
/* The user's text in quotes, for a message; shortened when long. */
Label span_quote(Span span);

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

static inline char to_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

#endif
