/* The page round the steps: its scenes, its words and its colours. */
#include "ui/print/web/web.h"

#include "base/language.h"
#include "ui/print/cells.h"
#include "ui/print/command_line.h"
#include "ui/print/painters/painters.h"

/* A phone still opens a page of this size. */
enum { MOST_MEGABYTES = 60 };

extern const char viewer_html[], viewer_js[];

typedef struct {
    const Document *document;
    FILE *stream;
    Pool pool;
    size_t bytes; /* written so far */
    StepWriter run;
    size_t steps_written; /* of that run */
} Html;

static bool is_too_large(const Html *html)
{
    return (html->bytes + html->pool.arena->size / 2) >> 20 >= MOST_MEGABYTES;
}

/* The data may be far too large to hold, so a list is written an item at a time. */
static bool put_item(Html *html, size_t index, json_t *item, size_t left_open)
{
    Arena scratch = {0};
    Text json = text_new(&scratch);
    text_add(&json, index > 0 ? ",\n" : "\n");
    text_add_json(&json, item, JSON_COMPACT | JSON_ENCODE_ANY);
    const size_t length = json.length - left_open;
    const bool is_written = fwrite(json.chars, 1, length, html->stream) == length;
    html->bytes += length;
    arena_free(&scratch);
    return is_written;
}

/* Writes an object that ends with an empty list, but for the "]}" that would close them. */
static bool open_object(Html *html, size_t index, json_t *object)
{
    return put_item(html, index, object, strlen("]}"));
}

static bool close_object(const Html *html)
{
    return fputs("]}", html->stream) != EOF;
}

static bool write_step(void *context, Page *page)
{
    Html *html = context;
    Arena scratch = {0};
    const bool is_written =
        put_item(html, html->steps_written++, step_json(&html->run, page, &scratch), 0);
    arena_free(&scratch);
    return is_written && !is_too_large(html);
}

static bool write_run(Html *html, const Scene *scene, const Selection *selection, size_t which)
{
    Arena arena = {0};
    const char *name = document_prose(
        html->document, scene->comparison ? scene->comparison->names[which].text : "", &arena);
    const void *layout =
        illustrator_arrange(selection->scene->illustrator, selection->scene->input, &arena);
    html->run =
        (StepWriter){html->document,       scene, selection, layout, &html->pool, json_object(),
                     .previous = STEP_LAST};
    html->steps_written = 0;
    const bool is_written =
        open_object(html, which, json_pack("{ss s[]}", "name", name, "steps")) &&
        selection_visit(selection, write_step, html) && close_object(html);
    json_decref(html->run.whys);
    arena_free(&arena);
    return is_written;
}

static json_t *legend_json(const Document *document, const Symbol *legend, Arena *scratch)
{
    json_t *json = json_array();
    for (const Symbol *symbol = legend; symbol->meaning; symbol++) {
        const Sketch sketch = paint_symbol(symbol, scratch);
        const Leaf leaf = leaf_around(&sketch, "");
        Text svg = text_new(scratch);
        text_add(&svg, "<svg aria-hidden='true' width='%s' height='%s'>",
                 coordinate(leaf.size.x).text, coordinate(leaf.size.y).text);
        for (size_t i = 0; i < leaf.sketch.count; i++)
            add_page_element(&svg, document, leaf.sketch.elements[i]);
        text_add(&svg, "</svg>");
        json_array_append_new(
            json,
            json_pack("[ss]", svg.chars, document_prose(document, _(symbol->meaning), scratch)));
    }
    return json;
}

static const char *play_command(const Scene *scene, Arena *arena)
{
    Text command = text_new(arena);
    text_add(&command, "algostep %s", scene->lesson->name);
    command_add_settings(&command, &scene->keys);
    text_add(&command, " mode=play");
    return command.chars;
}

static bool write_text_slide(Html *html, size_t index)
{
    Arena scratch = {0};
    const Slide *slide = &html->document->chapters[index].slide;
    const bool is_written = put_item(
        html, index,
        json_pack("{ss ss si}", "title", document_prose(html->document, slide->title, &scratch),
                  "text", prose_to_html(html->document, slide->prose, &scratch), "pauses",
                  prose_pauses(slide->prose)),
        0);
    arena_free(&scratch);
    return is_written;
}

static bool write_scene(Html *html, size_t index)
{
    Arena scratch = {0};
    const Document *document = html->document;
    const Chapter *chapter = &document->chapters[index];
    const Scene *scene = chapter->own.scene;
    language_follow(chapter->own.language);
    const Step last = max_int64(chapter->own.last, chapter->rival.last);
    json_t *json = json_pack(
        "{ss ss sI sI ss ss sI s[]}", "title", document_scene_title(document, scene, &scratch),
        "note", document_prose(document, scene->note, &scratch), "rules",
        pool_add(&html->pool, document_prose(document, _(scene->lesson->rules), &scratch)),
        "legend",
        pool_add_json(&html->pool,
                      scene->chart ? json_array()
                                   : legend_json(document, scene->illustrator->legend, &scratch),
                      &scratch),
        "command", scene->mode == MODE_PLAY ? play_command(scene, &scratch) : "", "last",
        last == STEP_LAST ? "…" : label_number(last).text, "opening",
        (json_int_t)chapter->own.opening, "runs");
    arena_free(&scratch);
    return open_object(html, index, json) && write_run(html, scene, &chapter->own, 0) &&
           (!chapter->rival.scene || write_run(html, scene, &chapter->rival, 1)) &&
           close_object(html);
}

static json_t *words_json(void)
{
    static const char *const words[][2] = {
        {"scene", N_("Scene")},
        {"step", N_("Step")},
        {"place", N_("step %s of %s")},
        {"slide", N_("slide %s of %s")},
        {"yes", N_("yes")},
        {"no", N_("no")},
        {"first", N_("First")},
        {"back", N_("← Back")},
        {"forward", N_("Next →")},
        {"last", N_("Last")},
        {"smaller", N_("Smaller")},
        {"larger", N_("Larger")},
        {"why", N_("Why?")},
        {"legend", N_("What the signs mean")},
        {"rules", N_("The rules")},
        {"play",
         N_("This scene is a game, and playing it needs the program. This command opens it:")},
        {"answer", N_("Your answer")},
        {"check", N_("Check")},
        {"right", N_("Right.")},
        {"wrong", N_("No, the answer is %s.")},
        {"shown", N_("The answer is %s.")},
        {"score", N_("You have %s of %s right.")},
    };
    json_t *json = json_object();
    for (size_t i = 0; i < COUNT_OF(words); i++)
        json_object_set_new(json, words[i][0], json_string(_(words[i][1])));
    return json;
}

static void write_colours(FILE *stream, Palette palette)
{
    fprintf(stream,
            ":root{color-scheme:%s;color:" PRI_COLOUR ";background:var(--paper);--paper:" PRI_COLOUR
            ";--accent:" PRI_COLOUR ";--focus:" PRI_COLOUR ";--quiet:" PRI_COLOUR "}\n",
            palette == PALETTE_DARK ? "dark" : "light", palette_colour(palette, TONE_INK),
            palette_colour(palette, TONE_PAPER),
            palette_colour(palette, (Tone)(TONE_INK + ROLE_ACCENT)),
            palette_colour(palette, (Tone)(TONE_INK + ROLE_FOCUS)),
            palette_colour(palette, (Tone)(TONE_INK + ROLE_QUIET)));
    for (Tone tone = TONE_PAPER; tone < TONE_COUNT; tone++)
        fprintf(stream, ".f%d{fill:" PRI_COLOUR "}.s%d{stroke:" PRI_COLOUR "}\n", (int)tone,
                palette_colour(palette, tone), (int)tone, palette_colour(palette, tone));
}

/* The dark colours are for screens only, so that print is always dark on white. */
static void write_style(FILE *stream, Theme theme)
{
    fputs("<style>\n", stream);
    write_colours(stream, theme == THEME_MONO ? PALETTE_GREY : PALETTE_LIGHT);
    if (theme == THEME_DARK || theme == THEME_AUTO) {
        fprintf(stream, "@media screen%s{\n",
                theme == THEME_AUTO ? " and (prefers-color-scheme:dark)" : "");
        write_colours(stream, PALETTE_DARK);
        fputs("}\n", stream);
    }
    fputs("</style>\n", stream);
}

static bool write_opening(Html *html)
{
    const Document *document = html->document;
    Arena *arena = html->pool.arena;
    language_follow(document->chapters->slide.language);
    Text text = text_new(arena);
    text_add(&text, "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n<title>",
             language_code());
    add_escaped(&text,
                document->count > 1 || !document->chapters->own.scene
                    ? document_prose(document, document->name, arena)
                    : document_scene_title(document, document->chapters[0].own.scene, arena));
    fprintf(html->stream, "%s</title>\n", text.chars);
    write_style(html->stream, document->theme);
    fprintf(html->stream,
            "%s<noscript>%s</noscript>\n<script>\n%s</script>\n<script type=\"application/json\" "
            "id=\"lecture\">",
            viewer_html, _("This page needs JavaScript to show its steps."), viewer_js);
    return open_object(html, 0, json_pack("{so s[]}", "words", words_json(), "scenes"));
}

bool write_html(const Document *document, FILE *stream, Error *error)
{
    Arena arena = {0};
    Html html = {document, stream, .pool.arena = &arena};
    bool is_written = write_opening(&html);
    for (size_t i = 0; i < document->count && is_written; i++)
        is_written = (document->chapters[i].own.scene ? write_scene : write_text_slide)(&html, i);
    const bool fits = !is_too_large(&html);
    is_written = is_written && fputs("],\n\"pool\":[", stream) != EOF;
    for (size_t i = 0; i < html.pool.strings.count && is_written; i++)
        is_written = put_item(&html, i, json_string(html.pool.strings.items[i]), 0);
    if (is_written)
        fputs("]}\n</script>\n</html>\n", stream);
    arena_free(&arena);
    return fits || fail(error,
                        _("the page would be larger than %d MB; choose fewer steps with --steps "
                          "A-B or stops=events, or a smaller input"),
                        MOST_MEGABYTES);
}
