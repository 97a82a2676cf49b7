#include "activity/answer.h"

#include <string.h>

#include "base/language.h"
#include "input/source.h"

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool begins_thousands(const char *at)
{
    return is_digit(at[1]) && is_digit(at[2]) && is_digit(at[3]) && !is_digit(at[4]);
}

/* As label_grouped() writes them in other languages. */
static const char *without_fixed_spaces(const char *text, Arena *arena)
{
    Text joined = text_new(arena);
    for (const char *at = text; *at; at++) {
        if (at > text && is_digit(at[-1]) && begins(at, "\u00A0") && begins_thousands(at + 1))
            at++;
        else
            text_add_bytes(&joined, at, 1);
    }
    return joined.chars;
}

static bool ends_with_loss(const Text *text)
{
    const char *end = text->chars + text->length;
    const char *start = end;
    while (start > text->chars && !is_separator(start[-1]))
        start--;
    return means_word(span_between(start, end), N_("loss"));
}

/* With spaces around every item, and around = < and >. The value loss-1 is not a range. */
static const char *spaced_out(const char *text, CommaReading reading, Arena *arena)
{
    static const char *const signs[][2] = {
        {"->", " "},  {"→", " "},   {"..", " "},  {":", " "},   {"<=", " < "}, {">=", " > "},
        {"≤", " < "}, {"≥", " > "}, {"<", " < "}, {">", " > "}, {"=", " = "},  {"$", ""},
        {"€", ""},    {"£", ""},    {"%", ""},    {"×", " "},
    };
    const int grouping = reading == COMMA_THOUSANDS ? ',' : reading == SPACE_THOUSANDS ? ' ' : 0;
    Text spaced = text_new(arena);
    for (const char *at = source_plain(without_fixed_spaces(text, arena), arena); *at; at++) {
        const char last = (char)(spaced.length > 0 ? spaced.chars[spaced.length - 1] : ' ');
        size_t sign = 0;
        while (sign < COUNT_OF(signs) && !begins(at, signs[sign][0]))
            sign++;
        const bool is_in_number = *at == ',' && is_digit(last) && is_digit(at[1]);
        if (sign < COUNT_OF(signs)) {
            text_add(&spaced, "%s", signs[sign][1]);
            at += strlen(signs[sign][0]) - 1;
        } else if (is_in_number && reading == COMMA_DECIMAL) {
            text_add(&spaced, ".");
        } else if (*at == '-' && !ends_with_loss(&spaced) &&
                   (!is_separator(last) || is_separator(at[1]) || !at[1])) {
            text_add(&spaced, " "); /* a dash, and no minus sign */
        } else if (!(*at == grouping && is_digit(last) && begins_thousands(at))) {
            text_add_bytes(&spaced, at, 1);
        }
    }
    return spaced.chars;
}

static Fraction lowest_terms(int64_t over, int64_t under)
{
    int64_t divisor = imaxabs(over);
    for (int64_t other = under; other > 0;) {
        const int64_t rest = divisor % other;
        divisor = other;
        other = rest;
    }
    return divisor > 1 ? (Fraction){over / divisor, under / divisor} : (Fraction){over, under};
}

static bool read_fraction(Span text, Fraction *number)
{
    const Range any = {-INT64_MAX, INT64_MAX};
    const bool is_negative = text.start[0] == '-';
    const size_t sign = is_negative || text.start[0] == '+';
    const Span unsigned_text = {text.start + sign, text.length - sign};
    if (span_is_among(unsigned_text, "∞ inf oo") || means_word(unsigned_text, N_("infinity"))) {
        *number = (Fraction){is_negative ? -1 : 1, 0};
        return true;
    }
    Error error;
    int64_t over = 0;
    int64_t under = 1;
    Decimal decimal;
    const char *slash = memchr(text.start, '/', text.length);
    if (slash) {
        if (!read_number(span_between(text.start, slash), NULL, any, &over, &error) ||
            !read_number(span_between(slash + 1, text.start + text.length), NULL,
                         (Range){1, INT64_MAX}, &under, &error))
            return false;
    } else if (!read_number(text, NULL, any, &over, &error)) {
        if (!read_decimal(text, any, &decimal, &error))
            return false;
        over = decimal.units;
        for (int place = 0; place < decimal.places; place++)
            under *= 10;
    }
    *number = lowest_terms(over, under);
    return true;
}

Answer answer_read(const char *text, CommaReading reading, Arena *arena)
{
    Answer answer = {0};
    AnswerItem item = {0};
    Span rest = span_of(spaced_out(text, reading, arena));
    for (Span part; list_next(&rest, &part);) {
        const char *word_before = answer.count > 0 ? answer.items[answer.count - 1].word : NULL;
        while (part.length > 1 && strchr(".!", part.start[part.length - 1]))
            part.length--;
        if (span_is(part, "=")) {
            item.name = word_before;
            answer.count -= word_before != NULL;
        } else if (span_is_among(part, "< >")) {
            item.bound = part.start[0];
        } else {
            if (!read_fraction(part, &item.number))
                item.word = span_copy(arena, part);
            else if (!item.name)
                item.name = word_before;
            APPEND(arena, answer.items, answer.count, item);
            item = (AnswerItem){0};
        }
    }
    return answer;
}

Answer answer_numbers(Answer answer, Arena *arena)
{
    Answer numbers = {0};
    for (size_t i = 0; i < answer.count; i++)
        if (!answer.items[i].word)
            APPEND(arena, numbers.items, numbers.count, answer.items[i]);
    return numbers;
}
