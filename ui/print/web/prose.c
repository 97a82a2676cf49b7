/* A slide of text for the page. Whatever a pause holds back says so in data-pauses. */
#include "ui/print/cells.h"
#include "ui/print/web/web.h"

typedef struct {
    const Document *document;
    Text html;
} ProseWriter;

static void add_phrases(ProseWriter *writer, Phrases phrases)
{
    static const char *const tags[] = {"em", "strong", "code"}; /* by bit */
    Text *html = &writer->html;
    for (size_t i = 0; i < phrases.count; i++) {
        const Phrase *phrase = &phrases.items[i];
        if (phrase->pauses > 0)
            text_add(html, "<span data-pauses=%d>", phrase->pauses);
        for (size_t bit = 0; bit < COUNT_OF(tags); bit++)
            if (phrase->style >> bit & 1)
                text_add(html, "<%s>", tags[bit]);
        add_escaped(html, document_prose(writer->document, phrase->text, html->arena));
        for (size_t bit = COUNT_OF(tags); bit-- > 0;)
            if (phrase->style >> bit & 1)
                text_add(html, "</%s>", tags[bit]);
        text_add(html, "%s", phrase->pauses > 0 ? "</span>" : "");
    }
}

static void add_table(ProseWriter *writer, const ProseBlock *table)
{
    static const char *const alignments[] = {"start", "center", "end"};
    for (size_t i = 0; i < table->count; i++) {
        text_add(&writer->html, "%s<%s style=text-align:%s>", i % table->columns == 0 ? "<tr>" : "",
                 i < table->columns ? "th" : "td",
                 alignments[table->alignments[i % table->columns]]);
        add_phrases(writer, table->cells[i]);
    }
}

static void add_block(ProseWriter *writer, const ProseBlock *block)
{
    static const char *const tags[] = {[PROSE_PARAGRAPH] = "p",
                                       [PROSE_HEADING] = "h3",
                                       [PROSE_CODE] = "pre",
                                       [PROSE_TABLE] = "table"};
    Text *html = &writer->html;
    if (block->marker)
        text_add(html, "<li data-pauses=%d style='list-style-type:\"%s \"'>", block->pauses,
                 document_prose(writer->document, block->marker, html->arena));
    text_add(html, "<%s dir=auto data-pauses=%d%s>", tags[block->kind], block->pauses,
             block->is_quoted ? " class=quoted" : "");
    if (block->kind == PROSE_TABLE)
        add_table(writer, block);
    else
        add_phrases(writer, block->cells[0]);
    text_add(html, "</%s>", tags[block->kind]);
}

const char *prose_to_html(const Document *document, Prose prose, Arena *arena)
{
    ProseWriter writer = {document, text_new(arena)};
    text_add(&writer.html, "<div%s><h2 dir=auto>", prose_is_title(prose) ? " class=title" : "");
    add_escaped(&writer.html, document_prose(document, prose_take_heading(&prose, arena), arena));
    text_add(&writer.html, "</h2>");
    for (size_t i = 0, depth = 0; i <= prose.count; i++) {
        const size_t wanted = i < prose.count ? (size_t)prose.blocks[i].depth : 0;
        for (; depth != wanted; depth = depth < wanted ? depth + 1 : depth - 1)
            text_add(&writer.html, depth < wanted ? "<ul>" : "</ul>");
        if (i < prose.count)
            add_block(&writer, &prose.blocks[i]);
    }
    text_add(&writer.html, "</div>");
    return writer.html.chars;
}
