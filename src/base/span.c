/* Parts of strings, and how the words that people type are compared. */
#include "base/text.h"

#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "base/language.h"

enum { LONGEST_QUOTE = 40 }; /* in characters */

Span span_of(const char *string)
{
    return (Span){string, strlen(string)};
}

Span span_between(const char *start, const char *end)
{
    return (Span){start, (size_t)(end - start)};
}

Span span_trim(Span span)
{
    while (span.length > 0 && is_space(span.start[0]))
        span = (Span){span.start + 1, span.length - 1};
    while (span.length > 0 && is_space(span.start[span.length - 1]))
        span.length--;
    return span;
}

size_t span_count(Span span, char wanted)
{
    size_t count = 0;
    for (size_t i = 0; i < span.length; i++)
        count += span.start[i] == wanted;
    return count;
}

static Span normalise(Span span, utf8proc_option_t options, NormalText *room)
{
    enum { MOST = COUNT_OF(room->runes) - 1 }; /* utf8proc ends its result with a zero */
    if (span.length > MOST)
        return span;
    options |= UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    const utf8proc_ssize_t count = utf8proc_decompose(
        (const uint8_t *)span.start, (utf8proc_ssize_t)span.length, room->runes, MOST, options);
    if (count < 0 || count > MOST)
        return span;
    const utf8proc_ssize_t length = utf8proc_reencode(room->runes, count, options);
    return (Span){(const char *)room->runes, (size_t)length};
}

Span span_composed(Span span, NormalText *room)
{
    const bool is_ascii = utf8_ascii_prefix(span.start, span.length) == span.length;
    return is_ascii ? span : normalise(span, 0, room);
}

Span span_folded(Span span, NormalText *room)
{
    return normalise(span, UTF8PROC_CASEFOLD, room);
}

static bool are_alike_when_folded(Span a, Span b)
{
    NormalText rooms[2];
    a = span_folded(a, &rooms[0]);
    b = span_folded(b, &rooms[1]);
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

bool span_is(Span span, const char *word)
{
    for (size_t i = 0; i < span.length; i++) {
        if (to_lower(span.start[i]) == to_lower(word[i]))
            continue;
        const bool differ_in_ascii = !((span.start[i] | word[i]) & 0x80);
        return !differ_in_ascii && are_alike_when_folded(span, span_of(word));
    }
    return word[span.length] == '\0';
}

bool span_sounds_like(Span span, const char *word)
{
    NormalText rooms[2];
    return span_equal(normalise(span, UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK, &rooms[0]),
                      normalise(span_of(word), UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK, &rooms[1]));
}

bool means_word(Span typed, const char *english)
{
    return span_is(typed, english) || span_sounds_like(typed, _(english));
}

bool span_is_among(Span span, const char *words)
{
    for (const char *word = words; *word; word += *word == ' ') {
        const size_t length = strcspn(word, " ");
        if (length == span.length && strncasecmp(word, span.start, length) == 0)
            return true;
        word += length;
    }
    return false;
}

bool span_equal(Span a, Span b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.start, b.start, a.length) == 0);
}

char *span_copy(Arena *arena, Span span)
{
    return arena_string(arena, span.start, span.length);
}

char *span_cut_out(char *whole, Span part)
{
    char *start = whole + (part.start - whole);
    start[part.length] = '\0';
    return start;
}

Label span_quote(Span span)
{
    size_t length = 0;
    for (int characters = 0; length < span.length; length++) {
        const bool begins_character = (span.start[length] & 0xC0) != 0x80;
        if (begins_character && characters++ == LONGEST_QUOTE)
            break;
    }
    return label("\"%.*s%s\"", (int)length, span.start, length < span.length ? "..." : "");
}
