#include "input/markdown/deck.h"

#include <string.h>

#include "base/language.h"
#include "base/names.h"
#include "input/markdown/cutting.h"

typedef struct {
    const char *file;
    Deck *deck;
    Scenario *scenario;
    Arena *arena;
} DeckReader;

bool is_markdown(const char *name)
{
    const char *dot = name ? strrchr(name, '.') : NULL;
    return dot && span_is_among(span_of(dot), ".md .markdown");
}

/* Other slide tools begin a file with KEY: VALUE lines between two ---. Returns their length. */
static size_t read_front_matter(Source source, Settings *shared, Error *error)
{
    if (strncmp(source.text, "---\n", strlen("---\n")) != 0)
        return 0;
    Settings known = {.arena = shared->arena};
    Origin origin = {source.name, 2};
    for (const char *at = source.text + strlen("---\n"); *at; origin.line++) {
        const Span line = {at, strcspn(at, "\n")};
        const bool is_key = *at >= 'a' && *at <= 'z' && at[strcspn(at, ": \n")] == ':';
        Span key;
        Span value;
        at += line.length + (at[line.length] == '\n');
        if (span_is(span_trim(line), "---")) {
            settings_share_all(shared, &known);
            return (size_t)(at - source.text);
        }
        if (!is_key && (origin.line == 2 || !strchr(" \t\n-", *line.start)))
            return 0;
        if (is_key && setting_split(line, &key, &value) && span_is_among(key, "title lang"))
            settings_accept(&known, key, value, origin, RANK_LECTURE, error);
    }
    return 0;
}

static size_t line_of(const RawSlide *raw, const char *place)
{
    return raw->line + span_count(span_between(raw->text.start, place), '\n');
}

static bool read_keys(const DeckReader *reader, const ProseBlock *block, Origin origin,
                      Settings *keys, Error *error)
{
    Text text = text_new(reader->arena);
    for (size_t i = 0; i < block->cells->count; i++)
        text_add(&text, "%s", block->cells->items[i].text);
    Scenario scenario;
    if (!scenario_read_from(text.chars, origin, reader->arena, &scenario, error))
        return false;
    *keys = scenario.shared;
    return !scenario_section(&scenario, 0) ||
           fail_at(error, scenario.scenes->items->origin,
                   _("a block cannot hold a [title]; begin a new slide with --- and a heading"));
}

/* Moves the algostep blocks out of the slide: those without a lesson to the shared keys. */
static bool take_keys(const DeckReader *reader, const RawSlide *raw, Prose *prose, Settings *own,
                      Error *error)
{
    size_t kept = 0;
    for (size_t i = 0; i < prose->count; i++) {
        const ProseBlock block = prose->blocks[i];
        const bool has_keys = span_is(span_of(block.language), "algostep");
        Spelling spelling = {.word = span_of(block.language)};
        spelling_offer(&spelling, "algostep");
        if (!has_keys && !spelling.nearest) {
            prose->blocks[kept++] = block;
            continue;
        }
        const Origin origin = {reader->file,
                               line_of(raw, block.origin ? block.origin : raw->text.start)};
        Settings keys;
        if (!has_keys)
            return fail_at(error, origin, _("this block is marked %s; for a scene, write algostep"),
                           span_quote(spelling.word).text);
        if (!read_keys(reader, &block, origin, &keys, error))
            return false;
        if (!settings_find(&keys, "lesson"))
            settings_share_all(&reader->scenario->shared, &keys);
        else if (own->count > 0)
            return fail_at(error, origin, _("a slide can hold one scene; put --- before this one"));
        else
            *own = keys;
    }
    prose->count = kept;
    return true;
}

/* The slide's heading and text come first, as keys that stand on no line. */
static void add_scene(const DeckReader *reader, Slide *slide, Prose body, const Settings *own)
{
    const Origin origin = own->items->origin;
    Settings keys = {.arena = reader->arena};
    settings_share(&keys, (Setting){"title", slide->title, origin, .rank = RANK_LECTURE});
    if (body.count > 0)
        settings_share(
            &keys,
            (Setting){"note", prose_plain(body, reader->arena), origin, RANK_LECTURE,
                      .doubt =
                          prose_pauses(body) > 0
                              ? _("The note of a scene has no pauses, so all of it shows at once.")
                              : NULL});
    for (size_t i = 0; i < own->count; i++) {
        settings_share(&keys, own->items[i]);
        keys.items[keys.count - 1].rank = RANK_SCENE;
    }
    slide->prose = (Prose){0};
    slide->scene = reader->scenario->count;
    APPEND(reader->arena, reader->scenario->scenes, reader->scenario->count, keys);
}

static size_t count_bytes(Prose prose)
{
    Arena scratch = {0};
    const size_t bytes = strlen(prose_plain(prose, &scratch)) + prose.count;
    arena_free(&scratch);
    return bytes;
}

static bool read_slide(const DeckReader *reader, const RawSlide *raw, Error *error)
{
    Slide slide = {NO_SCENE, "", prose_read(raw->text, raw->pauses, reader->arena), raw->notes,
                   .last_line = line_of(raw, raw->text.start + raw->text.length)};
    Settings own = {0};
    if (!take_keys(reader, raw, &slide.prose, &own, error))
        return false;
    if (count_bytes(slide.prose) > SLIDE_MAX_BYTES)
        return fail_at(
            error, ((Origin){reader->file, raw->line}),
            PLURAL("a slide cannot have over %s byte of text; end each with a line of ---",
                   "a slide cannot have over %s bytes of text; end each with a line of ---",
                   SLIDE_MAX_BYTES),
            label_grouped(SLIDE_MAX_BYTES).text);
    Prose body = slide.prose;
    slide.title = prose_take_heading(&body, reader->arena);
    if (settings_find(&own, "note") && body.count > 0)
        return fail_at(error, settings_find(&own, "note")->origin,
                       _("the text of this slide is its note already; keep one of them"));
    if (own.count > 0)
        add_scene(reader, &slide, body, &own);
    if (own.count > 0 || slide.prose.count > 0)
        APPEND(reader->arena, reader->deck->slides, reader->deck->count, slide);
    return true;
}

bool deck_read(Source source, Arena *arena, Deck *deck, Scenario *scenario, Error *error)
{
    *deck = (Deck){0};
    *scenario = (Scenario){.shared.arena = arena};
    const Origin whole = {source.name, 0};
    if (strlen(source.text) > (size_t)DECK_MAX_MEGABYTES << 20)
        return fail_at(error, whole, _("a lecture in Markdown cannot have over %d MB"),
                       DECK_MAX_MEGABYTES);
    const DeckReader reader = {source.name, deck, scenario, arena};
    RawSlides raw;
    if (!raw_slides_read(source, read_front_matter(source, &scenario->shared, error), arena, &raw,
                         error))
        return false;
    for (size_t i = 0; i < raw.count; i++)
        if (!read_slide(&reader, &raw.items[i], error))
            return false;
    return deck->count > 0 ||
           fail_at(error, whole, _("this lecture has no slide; begin one with a # heading"));
}
