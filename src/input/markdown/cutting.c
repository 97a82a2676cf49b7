/*
 * Markdown itself would take a --- under a line of text for a heading, and end a list at a comment.
 * So md4c is first asked only where the code is, and outside it those are found here.
 */
#include "input/markdown/cutting.h"

#include <md4c.h>
#include <string.h>

#include "base/language.h"
#include "input/scenario.h"

typedef struct {
    Span text;
    bool *is_code;           /* by byte */
    const char *block, *end; /* the first and the last code of the latest block */
    const char *unclosed;    /* the first block that runs on into the opening of another */
    bool is_fenced;
} CodeMap;

static int enter_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    CodeMap *map = context;
    map->is_fenced = type == MD_BLOCK_CODE && ((MD_BLOCK_CODE_DETAIL *)detail)->fence_char;
    map->block = NULL;
    return 0;
}

static int ignore_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    (void)type, (void)detail, (void)context;
    return 0;
}

static int ignore_span(MD_SPANTYPE type, void *detail, void *context)
{
    (void)type, (void)detail, (void)context;
    return 0;
}

static bool has_three_backticks(const CodeMap *map)
{
    const char *fence = map->block - 1;
    while (fence > map->text.start && *fence != '`' && *fence != '~')
        fence--;
    return fence - map->text.start >= 2 && *fence == '`' &&
           (fence - map->text.start == 2 || fence[-3] != '`');
}

static int mark_code(MD_TEXTTYPE type, const MD_CHAR *chars, MD_SIZE length, void *context)
{
    CodeMap *map = context;
    const size_t offset = (uintptr_t)chars - (uintptr_t)map->text.start;
    if (type != MD_TEXT_CODE || offset >= map->text.length)
        return 0;
    memset(map->is_code + offset, true, length);
    map->block = map->block ? map->block : chars;
    map->end = chars + length;
    if (!map->unclosed && map->is_fenced && strncmp(chars, "```", 3) == 0 && is_letter(chars[3]) &&
        has_three_backticks(map))
        map->unclosed = map->block;
    return 0;
}

/* Here only a comment may be a block of HTML: any other would hide a fence right under it. */
static bool map_code(Span text, Origin origin, Arena *arena, bool *is_code, Error *error)
{
    static const MD_PARSER parser = {0,           MD_FLAG_TABLES, enter_block,      ignore_block,
                                     ignore_span, ignore_span,    .text = mark_code};
    char *copy = span_copy(arena, text);
    for (char *at = copy; (at = strchr(at, '<')); at++)
        *at = at[1] == '!' ? '<' : '.';
    CodeMap found = {.text = {copy, text.length}};
    found.is_code = is_code;
    md_parse(copy, (MD_SIZE)text.length, &parser, &found);
    if (!found.unclosed && found.is_fenced && found.block &&
        span_trim(span_of(found.end)).length == 0)
        found.unclosed = found.block;
    if (!found.unclosed)
        return true;
    origin.line += span_count(span_between(copy, found.unclosed), '\n') - 1;
    return fail_at(error, origin,
                   _("this block of code is never closed; end it with a line of ```"));
}

typedef struct {
    Source source;
    Span text;
    bool *is_code; /* by byte */
    RawSlides *slides;
    Arena *arena;
    char *end; /* of the text that is kept */
    size_t line;

    /* Of the slide that is being read. */
    RawSlide slide;
    size_t pause_count;
    Text notes;
} Cutter;

static bool is_code(const Cutter *cutter, const char *at)
{
    return cutter->is_code[at - cutter->text.start];
}

/* A longer rule right under a line of text underlines a heading. */
static bool ends_slide(const Cutter *cutter, const char *at)
{
    const Span line = span_trim((Span){at, strcspn(at, "\n")});
    if (line.length < 3 || strspn(line.start, "-") < line.length || is_code(cutter, line.start))
        return false;
    const char *above = at - (at > cutter->text.start);
    while (above > cutter->text.start && strchr(" \t", above[-1]))
        above--;
    return line.length == 3 || above == cutter->text.start || strchr("\n>`", above[-1]);
}

/* md4c would take a table right under a line of text for more of that text. */
static bool begins_table(const Cutter *cutter, const char *at)
{
    if (*at != '|' || is_code(cutter, at))
        return false;
    const char *above = at - (at > cutter->text.start);
    while (above > cutter->text.start && above[-1] != '\n')
        above--;
    return !memchr(above, '|', (size_t)(at - above));
}

static void begin_slide(Cutter *cutter)
{
    cutter->slide = (RawSlide){{cutter->end, 0}, .line = cutter->line};
    cutter->pause_count = 0;
    cutter->notes = text_new(cutter->arena);
}

static bool finish_slide(Cutter *cutter, Error *error)
{
    RawSlide *slide = &cutter->slide;
    slide->text = span_between(slide->text.start, cutter->end);
    slide->notes = cutter->notes.chars;
    APPEND(cutter->arena, slide->pauses, cutter->pause_count, NULL);
    if (span_trim(slide->text).length == 0 && !slide->notes[0])
        return true;
    APPEND(cutter->arena, cutter->slides->items, cutter->slides->count, *slide);
    return cutter->slides->count <= SCENARIO_MAX_SCENES ||
           fail_at(error, ((Origin){cutter->source.name, slide->line}),
                   PLURAL("a lecture cannot have over %d slide",
                          "a lecture cannot have over %d slides", SCENARIO_MAX_SCENES),
                   SCENARIO_MAX_SCENES);
}

static void add_note(Text *notes, Span comment)
{
    for (const char *at = comment.start; at < comment.start + comment.length;) {
        const Span line = {
            at, min_size(strcspn(at, "\n"), (size_t)(comment.start + comment.length - at))};
        text_add(notes, "%s%s", notes->length > 0 ? "\n" : "",
                 span_copy(notes->arena, span_trim(line)));
        at += line.length + 1;
    }
}

/* Returns what follows it. Its line ends stay, so that the later lines keep their numbers. */
static const char *take_comment(Cutter *cutter, const char *at, Error *error)
{
    const char *close = strstr(at + strlen("<!--"), "-->");
    const char *next = strstr(at + strlen("<!--"), "<!--");
    if (!close || (next && next < close)) {
        (void)fail_at(error, ((Origin){cutter->source.name, cutter->line}),
                      _("this comment is never closed; end it with -->"));
        return NULL;
    }
    const Span comment = span_trim(span_between(at + strlen("<!--"), close));
    for (; at < close; at++) {
        if (*at == '\n') {
            *cutter->end++ = '\n';
            cutter->line++;
        }
    }
    if (span_is(comment, "pause"))
        APPEND(cutter->arena, cutter->slide.pauses, cutter->pause_count, cutter->end);
    else
        add_note(&cutter->notes, comment);
    return close + strlen("-->");
}

bool raw_slides_read(Source source, size_t skipped, Arena *arena, RawSlides *slides, Error *error)
{
    const Span text = span_of(source.text + skipped);
    Cutter cutter = {source,
                     text,
                     NEW(arena, bool, text.length + 1),
                     slides,
                     arena,
                     NEW(arena, char, 2 * text.length + 1),
                     .line = 1 + span_count((Span){source.text, skipped}, '\n')};
    *slides = (RawSlides){0};
    if (!map_code(text, (Origin){source.name, cutter.line}, arena, cutter.is_code, error))
        return false;
    begin_slide(&cutter);
    for (const char *at = text.start; *at;) {
        if ((at == text.start || at[-1] == '\n') && ends_slide(&cutter, at)) {
            if (!finish_slide(&cutter, error))
                return false;
            begin_slide(&cutter);
            at += strcspn(at, "\n");
            if (!*at)
                break;
        }
        if ((at == text.start || at[-1] == '\n') && begins_table(&cutter, at))
            *cutter.end++ = '\r'; /* an empty line to md4c, but none to the count of lines */
        if (strncmp(at, "<!--", strlen("<!--")) == 0 && !is_code(&cutter, at)) {
            if (!(at = take_comment(&cutter, at, error)))
                return false;
        } else {
            cutter.line += *at == '\n';
            *cutter.end++ = *at++;
        }
    }
    return finish_slide(&cutter, error);
}
