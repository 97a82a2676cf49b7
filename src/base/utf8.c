#include "base/utf8.h"

#include <string.h>
#include <wchar.h>

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

Rune utf8_next(const char **cursor)
{
    static const Rune smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const char *bytes = (*cursor)++;
    const unsigned char lead = (unsigned char)bytes[0];
    if (lead < 0x80)
        return lead;
    if (lead < 0xC0 || lead > 0xF4)
        return RUNE_INVALID;

    const size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    Rune rune = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(bytes[i]))
            return RUNE_INVALID;
        rune = rune << 6 | ((Rune)bytes[i] & 0x3F);
    }
    if (rune < smallest[length] || rune > 0x10FFFF || (rune >= 0xD800 && rune <= 0xDFFF))
        return RUNE_INVALID;
    *cursor = bytes + length;
    return rune;
}

size_t utf8_encode(Rune rune, char bytes[UTF8_MAX])
{
    static const Rune lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = rune < 0x80 ? 1 : rune < 0x800 ? 2 : rune < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, rune >>= 6)
        bytes[i] = (char)(0x80 | (rune & 0x3F));
    bytes[0] = (char)(lead[length] | rune);
    return length;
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
    while (length > 0 && is_continuation(string[length]))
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
    if (rune < 0x300)
        return 1;
    const int width = wcwidth((wchar_t)rune);
    if (width >= 0)
        return width;

    /* The locale knows no Unicode, but an exported file may still hold any script. */
    if (rune < 0x370)
        return 0;
    const bool is_wide = (rune >= 0x2E80 && rune <= 0xD7A3) || (rune >= 0xF900 && rune <= 0xFAFF) ||
                         (rune >= 0xFF01 && rune <= 0xFF60) || rune >= 0x1F300;
    return is_wide ? 2 : 1;
}
