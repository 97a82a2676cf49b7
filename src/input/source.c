#include "input/source.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>

#include "base/language.h"

enum {
    SOFT_HYPHEN = 0xAD,
    ZERO_WIDTH_SPACE = 0x200B,
    LEFT_TO_RIGHT_MARK = 0x200E,
    RIGHT_TO_LEFT_MARK = 0x200F,
    WORD_JOINER = 0x2060,
    BYTE_ORDER_MARK = 0xFEFF,
};

/* NULL for UTF-8. Without a mark, UTF-16 shows in the zero half of an ASCII first character. */
static const char *utf16_encoding(Span bytes)
{
    if (bytes.length < 2)
        return NULL;
    const unsigned char first = (unsigned char)bytes.start[0];
    const unsigned char second = (unsigned char)bytes.start[1];
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0))
        return "UTF-16LE";
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0))
        return "UTF-16BE";
    return NULL;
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

/* `bytes` is followed by a zero, for the sake of utf8_next(). `text` may be the same memory. */
static bool clean(Span bytes, char *text, Origin origin, Error *error)
{
    Rune previous = 0;
    for (const char *at = bytes.start; at < bytes.start + bytes.length;) {
        const char *start = at;
        const size_t plain = count_printable_ascii(at);
        if (plain > 0) {
            memmove(text, at, plain);
            text += plain;
            at += plain;
            previous = ' ';
            continue;
        }
        const Rune rune = utf8_next(&at);
        if (rune == 0 || (rune == RUNE_INVALID && at == start + 1))
            return fail_at(error, origin,
                           _("this is not Unicode text; save it as UTF-8 or UTF-16"));
        if (rune == '\r' || (rune == '\n' && previous != '\r')) {
            *text++ = '\n';
            origin.line++;
        } else if (rune != '\n' && rune != BYTE_ORDER_MARK) {
            text += utf8_encode(is_exotic_space(rune) ? ' ' : rune, text);
        }
        previous = rune;
    }
    *text = '\0';
    return true;
}

static bool decode(const char *name, char *bytes, size_t length, Arena *arena, Source *source,
                   Error *error)
{
    const char *encoding = utf16_encoding((Span){bytes, length});
    size_t room = (encoding ? 2 : 1) * length;
    char *text = NEW(arena, char, room + 1);
    *source = (Source){name, text};
    if (!encoding)
        return clean((Span){bytes, length}, text, (Origin){name, 1}, error);

    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return fail_system(error, _("cannot read %s"), name);
    char *end = text;
    iconv(converter, &bytes, &length, &end, &room);
    iconv_close(converter);
    /* Where iconv stopped short, a zero byte is taken in, so that the refusal names its line. */
    return clean(span_between(text, end + (length > 0)), text, (Origin){name, 1}, error);
}

bool source_decode(const char *name, Span bytes, Arena *arena, Source *source, Error *error)
{
    Arena scratch = {0};
    const bool ok = decode(name, span_copy(&scratch, bytes), bytes.length, arena, source, error);
    arena_free(&scratch);
    return ok;
}

static bool read_all(FILE *file, const char *name, char *bytes, size_t *length, Error *error)
{
    *length = fread(bytes, 1, SOURCE_MAX_BYTES + 1, file);
    if (*length > SOURCE_MAX_BYTES)
        return fail(error, _("%s is too long; at most %d MB are read"), name,
                    SOURCE_MAX_BYTES >> 20);
    return !ferror(file) || fail(error, _("cannot read %s: %s"), name, strerror(errno));
}

static const char *name_of(const char *path)
{
    return strcmp(path, "-") == 0 ? _("standard input") : path;
}

bool source_read_bytes(const char *path, Arena *arena, Span *bytes, Error *error)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        return fail(error, _("cannot read %s: %s"), path, strerror(errno));

    /* The pages that a short file leaves untouched cost nothing. */
    char *room = NEW(arena, char, SOURCE_MAX_BYTES + 2);
    bytes->start = room;
    const bool ok = read_all(file, name_of(path), room, &bytes->length, error);
    if (file != stdin)
        fclose(file);
    return ok;
}

bool source_read(const char *path, Arena *arena, Source *source, Error *error)
{
    Arena scratch = {0};
    Span bytes;
    const bool ok = source_read_bytes(path, &scratch, &bytes, error) &&
                    source_decode(name_of(path), bytes, arena, source, error);
    arena_free(&scratch);
    return ok;
}

bool source_is_comment(const char *line)
{
    static const char *const faults[] = {"#N/A",   "#DIV/0!", "#VALUE!", "#REF!",
                                         "#NAME?", "#NUM!",   "#NULL!"};
    for (size_t i = 0; line[0] == '#' && i < COUNT_OF(faults); i++)
        if (strncmp(line, faults[i], strlen(faults[i])) == 0)
            return false;
    return line[0] == '#' || line[0] == ';' || strncmp(line, "```", 3) == 0;
}

bool source_is_comment_in_value(const char *line)
{
    return source_is_comment(line) && (line[0] != ';' || line[1] == ' ');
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
