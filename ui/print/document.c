#include "ui/print/export.h"

#include "ui/canvas/theme.h"

const char *document_prose(const Document *document, const char *text, Arena *arena)
{
    Text prose = text_new(arena);
    text_add_printable(&prose, text, document->is_ascii);
    return prose.chars;
}

const char *document_scene_title(const Document *document, const Scene *scene, Arena *arena)
{
    Text title = text_new(arena);
    text_add(&title, "%s%s%s", scene->lesson->title, scene->title[0] ? " › " : "", scene->title);
    return document_prose(document, title.chars, arena);
}

const char *document_narration(const Document *document, const Page *page, Arena *arena)
{
    Text narration = text_new(arena);
    if (page->survey)
        survey_explain(page->survey, &narration);
    else
        page->scene->lesson->narrate(page->moment, &narration);
    return document_prose(document, narration.chars, arena);
}

Canvas *document_canvas(const Document *document, Arena *arena)
{
    return canvas_new(arena, (Size){document->size.width, document->size.height - 1},
                      document->is_ascii);
}

typedef struct {
    const Document *document;
    FILE *stream;
    bool is_svg;
} PageWriter;

static bool write_page(void *context, Page *page)
{
    const PageWriter *writer = context;
    const Document *document = writer->document;
    Arena arena = {0};
    Canvas *canvas = document_canvas(document, &arena);
    if (page->survey)
        chart_page_draw(canvas_area(canvas), page->scene, page->survey,
                        page->survey->plot.count - 1, "");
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

void write_screens(const Document *document, bool is_svg, FILE *stream)
{
    PageWriter writer = {document, stream, is_svg};
    for (size_t i = 0; i < document->count; i++)
        if (!selection_visit(&document->chapters[i].own, write_page, &writer))
            return;
}
