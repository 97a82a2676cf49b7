#include "ui/print/document.h"

#include <string.h>

#include "base/language.h"
#include "ui/canvas/ascii.h"
#include "ui/print/cells.h"

const char *document_prose(const Document *document, const char *text, Arena *arena)
{
    Text prose = text_new(arena);
    text_add_printable(&prose, text, document->is_ascii);
    return prose.chars;
}

const char *document_scene_title(const Document *document, const Scene *scene, Arena *arena)
{
    Text title = text_new(arena);
    text_add(&title, "%s", _(scene->lesson->title));
    if (scene->title[0] && strcmp(scene->title, title.chars) != 0)
        text_add(&title, " › %s", scene->title);
    return document_prose(document, title.chars, arena);
}

const char *document_narration(const Document *document, const Page *page, Arena *arena)
{
    Text narration = text_new(arena);
    if (page->survey)
        survey_explain(page->survey, &narration);
    else
        scene_narrate(page->scene, page->moment, &narration);
    return document_prose(document, narration.chars, arena);
}

/* The screen without its footer. */
static Canvas *document_canvas(const Document *document, Arena *arena)
{
    return canvas_new(arena, (Size){document->size.width, document->size.height - 1},
                      document->is_ascii);
}

typedef struct {
    const Document *document;
    FILE *stream;
    bool is_svg;
    const Chapter *chapter;
} PageWriter;

static bool write_page(void *context, Page *page)
{
    const PageWriter *writer = context;
    const Document *document = writer->document;
    Arena arena = {0};
    Canvas *canvas = document_canvas(document, &arena);
    page->status = writer->chapter->place;
    if (page->survey)
        chart_page_draw(canvas_area(canvas), page->scene, page->survey,
                        page->survey->plot.count - 1, page->status.text);
    else
        page_draw(canvas_area(canvas), *page);
    Text text = text_new(&arena);
    if (writer->is_svg) {
        canvas_to_svg(canvas, document->theme, document_scene_title(document, page->scene, &arena),
                      document_narration(document, page, &arena), &text);
    } else {
        canvas_to_plain(canvas, &text);
        text_add(&text, "\n"); /* the footer's row parts one screen from the next */
    }
    const bool is_written = fputs(text.chars, writer->stream) != EOF;
    arena_free(&arena);
    return is_written;
}

/* All that its pauses hold back is there, so a slide that fits takes one screen. */
static bool write_text_slide(const PageWriter *writer)
{
    const Chapter *chapter = writer->chapter;
    SlidePage page = {chapter->slide.prose, writer->document->name, chapter->place.text,
                      .skips_pauses = true};
    bool is_written = true;
    for (size_t count = 1; is_written && page.showing < count; page.showing++) {
        Arena arena = {0};
        Canvas *canvas = document_canvas(writer->document, &arena);
        Text text = text_new(&arena);
        count = slide_page_draw(canvas_area(canvas), &page).count;
        canvas_to_plain(canvas, &text);
        is_written = fprintf(writer->stream, "%s\n", text.chars) > 0;
        arena_free(&arena);
    }
    return is_written;
}

void write_screens(const Document *document, bool is_svg, FILE *stream)
{
    PageWriter writer = {document, stream, is_svg, document->chapters};
    for (; writer.chapter < document->chapters + document->count; writer.chapter++)
        if (writer.chapter->own.scene ? !selection_visit(&writer.chapter->own, write_page, &writer)
                                      : !write_text_slide(&writer))
            return;
}
