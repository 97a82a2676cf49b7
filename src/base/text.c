#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"

enum { FIRST_CAPACITY = 256 };

Text text_new(Arena *arena)
{
    return (Text){arena, NEW(arena, char, FIRST_CAPACITY), 0, FIRST_CAPACITY};
}

void text_clear(Text *text)
{
    text->length = 0;
    text->chars[0] = '\0';
}

static void make_room(Text *text, size_t more)
{
    if (text->length + more < text->capacity)
        return;
    text->capacity = max_size(2 * text->capacity, text->length + more + 1);
    text->chars = memcpy(NEW(text->arena, char, text->capacity), text->chars, text->length);
}

void text_add_list(Text *text, const char *format, va_list arguments)
{
    for (;;) {
        const size_t room = text->capacity - text->length;
        va_list copy;
        va_copy(copy, arguments);
        const size_t length =
            (size_t)max_int(0, vsnprintf(text->chars + text->length, room, format, copy));
        va_end(copy);
        if (length < room) {
            text->length += length;
            return;
        }
        make_room(text, length);
    }
}

void text_add(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_add_list(text, format, arguments);
    va_end(arguments);
}

void text_say(Text *text, const char *format, ...)
{
    if (text->length > 0 && !is_space(text->chars[text->length - 1]))
        text_add_bytes(text, " ", 1);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(text, format, arguments);
    va_end(arguments);
}

void text_add_bytes(Text *text, const char *bytes, size_t length)
{
    make_room(text, length);
    memcpy(text->chars + text->length, bytes, length);
    text->length += length;
    text->chars[text->length] = '\0';
}

void text_add_rune(Text *text, Rune rune)
{
    char bytes[UTF8_MAX];
    text_add_bytes(text, bytes, utf8_encode(rune, bytes));
}

void text_add_padded(Text *text, const char *string, int columns)
{
    text_add(text, "%s%*s", string, max_int(0, columns - text_columns(string)), "");
}

void text_add_separator(Text *text, size_t index, size_t count, const char *conjunction)
{
    if (index > 0 && index + 1 == count)
        text_add(text, " %s ", conjunction);
    else if (index > 0)
        text_add(text, ", ");
}

Label label(const char *format, ...)
{
    Label result = {""};
    char whole[sizeof result.text + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    memcpy(result.text, whole, utf8_prefix(whole, sizeof result.text - 1));
    return result;
}

/* A picture makes hundreds of these at each key, and printf() is slow to start. */
Label label_number(int64_t number)
{
    Label result = {"-"};
    char *at = result.text + number_width(number);
    do
        *--at = (char)('0' + llabs(number % 10));
    while ((number /= 10) != 0);
    return result;
}

Label label_decimal(int64_t units, int places)
{
    for (; places > 0 && units % 10 == 0; places--)
        units /= 10;
    if (places == 0)
        return label_number(units);
    const Label digits = label("%0*jd", places + 1, imaxabs(units));
    const int whole = (int)strlen(digits.text) - places;
    return label("%s%.*s.%s", units < 0 ? "-" : "", whole, digits.text, digits.text + whole);
}

int text_columns(const char *string)
{
    int columns = 0;
    while (*string)
        columns += rune_width(utf8_next(&string));
    return columns;
}

int number_width(int64_t number)
{
    int width = 1 + (number < 0);
    while ((number /= 10) != 0)
        width++;
    return width;
}

Label label_grouped(int64_t number)
{
    if (number > -1000 && number < 1000)
        return label_number(number);
    /* TRANSLATORS: one column wide. Where a comma is the decimal sign, a no-break space. */
    return label("%s%s%03d", label_grouped(number / 1000).text, C_("between thousands", ","),
                 (int)imaxabs(number % 1000));
}
