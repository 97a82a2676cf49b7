/* A page is viewer.html and then the data that it presents; the format is described there. */
#include "base/names.h"
#include "engine/tutor.h"
#include "scene/comparison.h"
#include "ui/print/document.h"
#include "ui/print/pieces.h"
#include "ui/print/svg.h"

extern const char viewer_html[];

typedef struct {
    const Document *document;
    FILE *stream;
    Arena *arena;
    Names pieces, rows; /* as JSON */
    bool uses_paint[PAINT_COUNT];
    const Scene *scene;   /* whose chapter is being written */
    size_t steps_written; /* of the current run */
} Html;

static bool put(const Html *html, const Text *text)
{
    return fputs(text->chars, html->stream) != EOF;
}

static size_t number_piece(Html *html, const Piece *piece, Arena *scratch)
{
    Text json = text_new(scratch);
    text_add(&json, "[%d,%d,%d,", (int)piece->kind, piece->width, piece->paint);
    if (piece->kind == PIECE_SHAPE) {
        const char *text = piece->text;
        Text shape = text_new(scratch);
        add_shape(&shape, utf8_next(&text), piece->width);
        text_add(&json, "\"%s\"", shape.chars); /* it has no text, and no double quote */
    } else {
        text_add_json(&json, piece->text);
    }
    text_add(&json, "]");
    html->uses_paint[piece->paint] = true;
    return names_add(&html->pieces, html->arena, span_of(json.chars));
}

static size_t number_row(Html *html, const Canvas *canvas, int y)
{
    const Pieces row = pieces_of_row(canvas, y, html->document->theme);
    Text json = text_new(canvas->scratch);
    text_add(&json, "[");
    for (size_t i = 0; i < row.count; i++)
        text_add(&json, "%s%d,%zu", i > 0 ? "," : "", row.items[i].x,
                 number_piece(html, &row.items[i], canvas->scratch));
    text_add(&json, "]");
    return names_add(&html->rows, html->arena, span_of(json.chars));
}

/* The note, the timeline and the narration are left out: the page has real ones. */
static void add_picture(Html *html, Page page, Text *json)
{
    Canvas *canvas = document_canvas(html->document, json->arena);
    page.narration = "";
    page.shows_note = false;
    const int height = page_draw(canvas_area(canvas), page).timeline.origin.y;
    for (int y = 0; y < height; y++)
        text_add(json, "%c%zu", y > 0 ? ',' : '[', number_row(html, canvas, y));
    text_add(json, "]");
}

static bool write_step(void *context, Page *page)
{
    Html *html = context;
    const Lesson *lesson = page->scene->lesson;
    Arena scratch = {0};
    Text json = text_new(&scratch);
    text_add(&json, "%s\n[%" PRId64 ",%d,", html->steps_written++ > 0 ? "," : "",
             page->moment->step, stops_hold(&html->scene->stops, lesson, page->moment, page->last));
    add_picture(html, *page, &json);
    text_add(&json, ",");
    text_add_json(&json, document_narration(html->document, page, &scratch));
    if (html->scene->comparison) {
        text_add(&json, ",");
        text_add_json(&json, document_prose(html->document, lesson->tutor->cost(page->moment).text,
                                            &scratch));
    }
    text_add(&json, "]");
    const bool is_written = put(html, &json);
    arena_free(&scratch);
    return is_written;
}

static bool write_run(Html *html, const Footage *footage, size_t which)
{
    const Comparison *comparison = html->scene->comparison;
    const char *name = comparison ? comparison->names[which].text : "";
    Text json = text_new(html->arena);
    text_add(&json, "%s{\"name\":", which > 0 ? "," : "");
    text_add_json(&json, document_prose(html->document, name, html->arena));
    text_add(&json, ",\"steps\":[");
    html->steps_written = 0;
    return put(html, &json) && footage_play(footage, write_step, html) &&
           fputs("]}", html->stream) != EOF;
}

static bool write_chapter(Html *html, size_t index)
{
    const Chapter *chapter = &html->document->chapters[index];
    html->scene = chapter->own.scene;
    Text json = text_new(html->arena);
    text_add(&json, "%s\n{\"title\":", index > 0 ? "," : "");
    text_add_json(&json, document_scene_title(html->document, html->scene, html->arena));
    text_add(&json, ",\"note\":");
    text_add_json(&json, document_prose(html->document, html->scene->note, html->arena));
    text_add(&json, ",\"opening\":%zu,\"runs\":[", chapter->own.opening);
    return put(html, &json) && write_run(html, &chapter->own, 0) &&
           (!chapter->rival.scene || write_run(html, &chapter->rival, 1)) &&
           fputs("]}", html->stream) != EOF;
}

static void write_pool(const Html *html, const char *name, const Names *pool)
{
    fprintf(html->stream, ",\n\"%s\":[", name);
    for (size_t i = 0; i < pool->count; i++)
        fprintf(html->stream, "%s%s", i > 0 ? "," : "", pool->items[i]);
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
    text_add(&text,
             "</title>\n%s<script type=\"application/json\" id=\"lecture\">\n"
             "{\"columns\":%d,\"scenes\":[",
             viewer_html, document->size.width);
    return put(html, &text);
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
