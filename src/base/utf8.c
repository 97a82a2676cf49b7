#include "base/utf8.h"

#include <string.h>
#include <utf8proc.h>

Rune utf8_next(const char **cursor)
{
    const uint8_t *bytes = (const uint8_t *)*cursor;
    int32_t rune = bytes[0];
    const utf8proc_ssize_t length = rune < 0x80 ? 1 : utf8proc_iterate(bytes, -1, &rune);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? (Rune)rune : RUNE_INVALID;
}

size_t utf8_encode(Rune rune, char bytes[UTF8_MAX])
{
    return (size_t)utf8proc_encode_char((int32_t)rune, (uint8_t *)bytes);
}

size_t utf8_ascii_prefix(const char *bytes, size_t length)
{
    /* Eight at a time: a large input is all ASCII, and passes here more than once. */
    size_t count = 0;
    for (uint64_t eight; count + sizeof eight <= length; count += sizeof eight) {
        memcpy(&eight, bytes + count, sizeof eight);
        if (eight & UINT64_C(0x8080808080808080))
            break;
    }
    while (count < length && (unsigned char)bytes[count] < 0x80)
        count++;
    return count;
}

const char *utf8_find_invalid(const char *string)
{
    string += utf8_ascii_prefix(string, strlen(string));
    while (*string) {
        const char *start = string;
        if (utf8_next(&string) == RUNE_INVALID && string == start + 1)
            return start;
    }
    return NULL;
}

size_t utf8_prefix(const char *string, size_t most)
{
    size_t length = strnlen(string, most);
    while (length > 0 && (string[length] & 0xC0) == 0x80)
        length--;
    return length;
}

bool rune_is_control(Rune rune)
{
    const bool reorders_or_breaks =
        (rune >= 0x2028 && rune <= 0x202E) || (rune >= 0x2066 && rune <= 0x2069);
    return rune < 0x20 || (rune >= 0x7F && rune < 0xA0) || reorders_or_breaks;
}

int rune_width(Rune rune)
{
    /* In two things curses differs from utf8proc, and it is curses that places the cells. */
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)rune);
    const bool ends_korean_syllable = property->boundclass == UTF8PROC_BOUNDCLASS_V ||
                                      property->boundclass == UTF8PROC_BOUNDCLASS_T;
    if (ends_korean_syllable)
        return 0;
    const bool is_spacing_mark = property->category == UTF8PROC_CATEGORY_MC;
    return max_int(is_spacing_mark, (int)property->charwidth);
}
