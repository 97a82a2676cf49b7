#include "input/source.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum {
    SOFT_HYPHEN = 0xAD,
    ZERO_WIDTH_SPACE = 0x200B,
    LEFT_TO_RIGHT_MARK = 0x200E,
    RIGHT_TO_LEFT_MARK = 0x200F,
    WORD_JOINER = 0x2060,
    BYTE_ORDER_MARK = 0xFEFF,
};

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

/* Without a mark, UTF-16 shows in the zero half of an ASCII first character. */
static Encoding detect_encoding(Span bytes)
{
    if (bytes.length < 2)
        return ENCODING_UTF8;
    const unsigned char first = (unsigned char)bytes.start[0];
    const unsigned char second = (unsigned char)bytes.start[1];
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0))
        return ENCODING_UTF16_LITTLE;
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0))
        return ENCODING_UTF16_BIG;
    return ENCODING_UTF8;
}

static Rune utf16_unit(const char *bytes, Encoding encoding)
{
    const Rune first = (unsigned char)bytes[0];
    const Rune second = (unsigned char)bytes[1];
    return encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

/* The next character, or 0 where the bytes are not text. */
static Rune decode_next(const char **at, const char *end, Encoding encoding)
{
    if (encoding == ENCODING_UTF8) {
        const char *start = *at;
        const Rune rune = utf8_next(at);
        return rune == RUNE_INVALID && *at == start + 1 ? 0 : rune;
    }
    if (end - *at < 2)
        return 0;
    const Rune high = utf16_unit(*at, encoding);
    *at += 2;
    if (high < 0xD800 || high > 0xDFFF)
        return high;
    const Rune low = end - *at >= 2 ? utf16_unit(*at, encoding) : 0;
    if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF)
        return 0;
    *at += 2;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

static bool is_exotic_space(Rune rune)
{
    return rune == 0xA0 || (rune >= 0x2000 && rune <= 0x200A) || rune == 0x202F || rune == 0x3000;
}

static size_t count_printable_ascii(const char *at)
{
    size_t count = 0;
    while (at[count] >= ' ' && at[count] <= '~')
        count++;
    return count;
}

/* `bytes` is followed by a zero, for the sake of utf8_next(). */
static bool decode(const char *name, Span bytes, Arena *arena, Source *source, Error *error)
{
    const Encoding encoding = detect_encoding(bytes);
    const char *at = bytes.start;
    const char *end = at + bytes.length;
    char *text = NEW(arena, char, (encoding == ENCODING_UTF8 ? 1 : 2) * bytes.length + 1);
    *source = (Source){name, text};

    Origin origin = {name, 1};
    for (Rune previous = 0; at < end;) {
        const size_t plain = encoding == ENCODING_UTF8 ? count_printable_ascii(at) : 0;
        if (plain > 0) {
            memcpy(text, at, plain);
            text += plain;
            at += plain;
            previous = (Rune)at[-1];
            continue;
        }
        const Rune rune = decode_next(&at, end, encoding);
        if (rune == 0)
            return fail_at(error, origin, "this is not Unicode text; save it as UTF-8 or UTF-16");
        if (rune == '\r' || (rune == '\n' && previous != '\r')) {
            *text++ = '\n';
            origin.line++;
        } else if (rune != '\n' && rune != BYTE_ORDER_MARK) {
            text += utf8_encode(is_exotic_space(rune) ? ' ' : rune, text);
        }
        previous = rune;
    }
    return true;
}

bool source_decode(const char *name, Span bytes, Arena *arena, Source *source, Error *error)
{
    return decode(name, (Span){span_copy(arena, bytes), bytes.length}, arena, source, error);
}

/* The pages of the buffer that a short file leaves untouched cost nothing. */
static bool read_all(FILE *file, const char *name, Arena *arena, Span *bytes, Error *error)
{
    char *buffer = NEW(arena, char, SOURCE_MAX_BYTES + 2);
    *bytes = (Span){buffer, fread(buffer, 1, SOURCE_MAX_BYTES + 1, file)};
    if (bytes->length > SOURCE_MAX_BYTES)
        return fail(error, "%s is too long; at most %d MB are read", name, SOURCE_MAX_BYTES >> 20);
    return !ferror(file) || fail(error, "cannot read %s: %s", name, strerror(errno));
}

bool source_read(const char *path, Arena *arena, Source *source, Error *error)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    const char *name = is_stdin ? "standard input" : path;
    FILE *file = is_stdin ? stdin : fopen(path, "rb");
    if (!file)
        return fail(error, "cannot read %s: %s", name, strerror(errno));

    Arena scratch = {0};
    Span bytes;
    const bool ok =
        read_all(file, name, &scratch, &bytes, error) && decode(name, bytes, arena, source, error);
    arena_free(&scratch);
    if (!is_stdin)
        fclose(file);
    return ok;
}

bool source_is_comment(const char *line)
{
    static const char *const faults[] = {"#N/A",   "#DIV/0!", "#VALUE!", "#REF!",
                                         "#NAME?", "#NUM!",   "#NULL!"};
    for (size_t i = 0; line[0] == '#' && i < COUNT_OF(faults); i++)
        if (strncmp(line, faults[i], strlen(faults[i])) == 0)
            return false;
    return line[0] == '#' || line[0] == ';';
}

bool source_is_comment_in_value(const char *line)
{
    return source_is_comment(line) && (line[0] == '#' || line[1] == ' ');
}

char *source_blank_comments(char *text, bool (*is_comment)(const char *line))
{
    for (char *at = text; *(at += strspn(at, " \t\n"));) {
        const size_t length = strcspn(at, "\n");
        if (is_comment(at))
            memset(at, ' ', length);
        at += length;
    }
    return text;
}

/* 0 for a character that is invisible and means nothing. */
static Rune plain_space(Rune rune)
{
    if (rune == ZERO_WIDTH_SPACE || rune == BYTE_ORDER_MARK)
        return 0;
    return is_exotic_space(rune) ? ' ' : rune;
}

/* What a character stands for in data. */
static Rune plain_rune(Rune rune)
{
    switch (rune) {
    case U'−':
    case U'–':
    case U'—':
    case U'‐':
    case U'‑':
        return '-';
    case SOFT_HYPHEN:
    case LEFT_TO_RIGHT_MARK:
    case RIGHT_TO_LEFT_MARK:
    case WORD_JOINER:
        return 0;
    case U'→':
        return '>';
    case U'×':
        return 'x';
    case U'“':
    case U'”':
    case U'„':
        return '"';
    case U'‘':
    case U'’':
        return '\'';
    default:
        return plain_space(rune);
    }
}

/* `meaning` changes a character only into ASCII, or into nothing. */
static char *translate(Span text, Rune (*meaning)(Rune), Arena *arena)
{
    char *copy = span_copy(arena, text);
    char *end = copy + utf8_ascii_prefix(copy, text.length);
    for (const char *at = end; *at;) {
        if ((unsigned char)*at < 0x80) {
            *end++ = *at++;
            continue;
        }
        const char *start = at;
        const Rune rune = utf8_next(&at);
        const Rune meant = meaning(rune);
        if (meant == rune)
            while (start < at)
                *end++ = *start++;
        else if (meant != 0)
            *end++ = (char)meant;
    }
    *end = '\0';
    return copy;
}

char *source_plain_spaces(Span text, Arena *arena)
{
    return translate(text, plain_space, arena);
}

char *source_plain(const char *text, Arena *arena)
{
    char *plain = translate(span_of(text), plain_rune, arena);
    /* An ellipsis has as many bytes as the three dots that were typed. */
    static const char ellipsis[] = "…";
    for (char *at = plain; (at = strchr(at, ellipsis[0])); at++)
        if (strncmp(at, ellipsis, strlen(ellipsis)) == 0)
            memset(at, '.', strlen(ellipsis));
    return plain;
}

const char *source_plain_item(const char *text, Arena *arena)
{
    char *plain = source_plain(text, arena);
    return span_cut_out(plain, span_trim(span_of(plain)));
}
