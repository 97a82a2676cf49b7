/* A page is viewer.html and then the data that it presents; the format is described there. */
#include "ui/print/export.h"

#include <string.h>

#include "base/json.h"
#include "engine/tutor.h"

extern const char viewer_html[];

/* Values that recur. Each is known by a key that is quicker to make than its JSON. */
typedef struct {
    Names keys;
    const char **json;
} Pool;

typedef struct {
    const Document *document;
    FILE *stream;
    Arena *arena;
    Pool pieces, rows;
    bool uses_paint[PAINT_COUNT];
    const Scene *scene;   /* whose chapter is being written */
    size_t steps_written; /* of the current run */
} Html;

/* The data may be far too large to hold, so a list is written an item at a time. */
static bool put_item(const Html *html, size_t index, json_t *item, size_t left_open)
{
    Arena scratch = {0};
    Text json = text_new(&scratch);
    text_add(&json, index > 0 ? ",\n" : "\n");
    text_add_json(&json, item, JSON_COMPACT);
    const size_t length = json.length - left_open;
    const bool is_written = fwrite(json.chars, 1, length, html->stream) == length;
    arena_free(&scratch);
    return is_written;
}

/* Writes an object that ends with an empty list, but for the "]}" that would close them. */
static bool open_object(const Html *html, size_t index, json_t *object)
{
    return put_item(html, index, object, strlen("]}"));
}

static bool close_object(const Html *html)
{
    return fputs("]}", html->stream) != EOF;
}

static size_t pool_add(Pool *pool, const Text *key, json_t *value, Arena *arena)
{
    Text json = text_new(key->arena);
    text_add_json(&json, value, JSON_COMPACT);
    pool->json = arena_grow(arena, pool->json, pool->keys.count, sizeof *pool->json);
    pool->json[pool->keys.count] = span_copy(arena, span_of(json.chars));
    return names_add(&pool->keys, arena, span_of(key->chars));
}

static size_t number_piece(Html *html, const Piece *piece, Text *key)
{
    text_clear(key);
    text_add(key, "%d %d %d %s", (int)piece->kind, piece->width, piece->paint, piece->text);
    const size_t known = names_find(&html->pieces.keys, span_of(key->chars));
    if (known != NAME_UNKNOWN)
        return known;

    const char *text = piece->text;
    if (piece->kind == PIECE_SHAPE) {
        Text shape = text_new(key->arena);
        add_shape(&shape, utf8_next(&text), piece->width);
        text = shape.chars;
    }
    html->uses_paint[piece->paint] = true;
    return pool_add(&html->pieces, key,
                    json_pack("[iiis]", (int)piece->kind, piece->width, piece->paint, text),
                    html->arena);
}

static size_t number_row(Html *html, const Canvas *canvas, int y)
{
    const Pieces row = pieces_of_row(canvas, y, html->document->theme);
    Text key = text_new(canvas->scratch);
    Text piece_key = text_new(canvas->scratch);
    for (size_t i = 0; i < row.count; i++)
        text_add(&key, "%d %zu ", row.items[i].x, number_piece(html, &row.items[i], &piece_key));
    const size_t known = names_find(&html->rows.keys, span_of(key.chars));
    if (known != NAME_UNKNOWN)
        return known;

    json_t *json = json_array();
    for (size_t i = 0; i < row.count; i++) {
        const size_t piece = number_piece(html, &row.items[i], &piece_key);
        json_array_append_new(json, json_integer(row.items[i].x));
        json_array_append_new(json, json_integer((json_int_t)piece));
    }
    return pool_add(&html->rows, &key, json, html->arena);
}

/* The note, the timeline and the narration are left out: the page has real ones. */
static json_t *picture_rows(Html *html, Page page, Arena *arena)
{
    Canvas *canvas = document_canvas(html->document, arena);
    page.narration = "";
    page.shows_note = false;
    const int height = page_draw(canvas_area(canvas), page).timeline.origin.y;
    json_t *rows = json_array();
    for (int y = 0; y < height; y++)
        json_array_append_new(rows, json_integer((json_int_t)number_row(html, canvas, y)));
    return rows;
}

static bool write_step(void *context, Page *page)
{
    Html *html = context;
    const Lesson *lesson = page->scene->lesson;
    Arena scratch = {0};
    json_t *rows = picture_rows(html, *page, &scratch);
    json_t *step = json_pack("[Iios]", (json_int_t)page->moment->step,
                             stops_hold(&html->scene->stops, lesson, page->moment, page->last),
                             rows, document_narration(html->document, page, &scratch));
    if (html->scene->comparison) {
        const Label cost = lesson->tutor->cost(page->moment);
        json_array_append_new(step,
                              json_string(document_prose(html->document, cost.text, &scratch)));
    }
    arena_free(&scratch);
    return put_item(html, html->steps_written++, step, 0);
}

static bool write_run(Html *html, const Selection *selection, size_t which)
{
    const Comparison *comparison = html->scene->comparison;
    const char *name = document_prose(html->document,
                                      comparison ? comparison->names[which].text : "", html->arena);
    html->steps_written = 0;
    return open_object(html, which, json_pack("{ss s[]}", "name", name, "steps")) &&
           selection_visit(selection, write_step, html) && close_object(html);
}

static bool write_chapter(Html *html, size_t index)
{
    const Chapter *chapter = &html->document->chapters[index];
    html->scene = chapter->own.scene;
    const char *title = document_scene_title(html->document, html->scene, html->arena);
    const char *note = document_prose(html->document, html->scene->note, html->arena);
    json_t *scene = json_pack("{ss ss sI s[]}", "title", title, "note", note, "opening",
                              (json_int_t)chapter->own.opening, "runs");
    return open_object(html, index, scene) && write_run(html, &chapter->own, 0) &&
           (!chapter->rival.scene || write_run(html, &chapter->rival, 1)) && close_object(html);
}

static void write_pool(const Html *html, const char *name, const Pool *pool)
{
    fprintf(html->stream, ",\n\"%s\":[", name);
    for (size_t i = 0; i < pool->keys.count; i++)
        fprintf(html->stream, "%s%s", i > 0 ? "," : "", pool->json[i]);
    fputs("]", html->stream);
}

static void write_colours(const Html *html, bool is_dark)
{
    const Theme theme = html->document->theme;
    const Paint paper = paint_of(PAINT_PAPER, theme, is_dark);
    const Paint accent = paint_of(paint_number(&(Cell){.ink = ink(ROLE_ACCENT)}), theme, is_dark);
    fprintf(html->stream,
            ":root{color-scheme:%s;color:" PRI_COLOUR ";background:" PRI_COLOUR
            ";--accent:" PRI_COLOUR "}\n",
            is_dark ? "dark" : "light", paper.text, paper.back, accent.text);
    for (int number = 0; number < PAINT_COUNT; number++) {
        const Paint paint = paint_of(number, theme, is_dark);
        if (html->uses_paint[number])
            fprintf(html->stream, ".p%d{fill:" PRI_COLOUR "%s}.b%d{fill:%s}\n", number, paint.text,
                    paint.is_bold ? ";font-weight:bold" : "", number,
                    paint.has_back ? label(PRI_COLOUR, paint.back).text : "none");
    }
}

static void write_style(const Html *html)
{
    const Theme theme = html->document->theme;
    fputs("<style>\n", html->stream);
    write_colours(html, theme == THEME_DARK);
    if (theme != THEME_DARK && theme != THEME_LIGHT) {
        fputs("@media screen and (prefers-color-scheme:dark){\n", html->stream);
        write_colours(html, true);
        fputs("}\n", html->stream);
    }
    fputs("</style>\n", html->stream);
}

static bool write_opening(const Html *html)
{
    const Document *document = html->document;
    Text text = text_new(html->arena);
    text_add(&text, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>");
    add_escaped(&text,
                document->count > 1
                    ? document_prose(document, document->name, html->arena)
                    : document_scene_title(document, document->chapters[0].own.scene, html->arena));
    fprintf(html->stream, "%s</title>\n%s<script type=\"application/json\" id=\"lecture\">",
            text.chars, viewer_html);
    return open_object(html, 0, json_pack("{si s[]}", "columns", document->size.width, "scenes"));
}

void write_html(const Document *document, FILE *stream)
{
    Arena arena = {0};
    Html html = {document, stream, .arena = &arena};
    bool is_written = write_opening(&html);
    for (size_t i = 0; i < document->count && is_written; i++)
        is_written = write_chapter(&html, i);
    if (is_written) {
        fputs("]", stream);
        write_pool(&html, "rows", &html.rows);
        write_pool(&html, "pieces", &html.pieces);
        fputs("}\n</script>\n", stream);
        write_style(&html);
        fputs("</html>\n", stream);
    }
    arena_free(&arena);
}
