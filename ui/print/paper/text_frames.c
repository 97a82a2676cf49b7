/* A slide of text as a Beamer frame, in plain LaTeX that a lecturer can go on editing. */
#include "ui/print/paper/slides.h"

#include <math.h>

#include "figure/typesetting.h"

/* What a frame holds in letters of the usual size, and in small ones. */
enum { COLUMNS = 72, LINES = 14, SMALL_COLUMNS = 84, SMALL_LINES = 17 };

typedef struct {
    Tex *tex;
    bool has_overlays;
    int pauses, depth;
} FrameWriter;

static double measure(const void *context, const char *text, unsigned style)
{
    (void)context, (void)style;
    return text_columns(text);
}

static bool fits(Prose prose, int columns, int lines, Arena *arena)
{
    const Typeset set = typeset(prose, (TypeArea){measure, NULL, columns, 0.5, 0.2, false}, arena);
    return set.height <= lines;
}

static void add_spaced(Tex *tex, const char *text, const char *space, const char *line_end)
{
    while (*text) {
        const Span word = {text, strcspn(text, " \n")};
        tex_add_text(tex, span_copy(tex->body.arena, word));
        text += word.length;
        if (*text)
            text_add(&tex->body, "%s", *text++ == ' ' ? space : line_end);
    }
}

/* Each phrase is uncovered by itself, which also works within a table. */
static void add_phrases(const FrameWriter *writer, Phrases phrases, const ProseBlock *block,
                        unsigned style)
{
    static const char *const commands[] = {"\\emph{", "\\textbf{", "\\texttt{"}; /* by bit */
    Text *body = &writer->tex->body;
    const bool is_code = block->kind == PROSE_CODE;
    for (size_t i = 0; i < phrases.count; i++) {
        const Phrase *phrase = &phrases.items[i];
        int open = writer->has_overlays && phrase->pauses > writer->pauses;
        if (open > 0)
            text_add(body, "\\leavevmode\\uncover<%d->{", phrase->pauses + 1);
        for (size_t bit = 0; !is_code && bit < COUNT_OF(commands); bit++) {
            if ((phrase->style | style) >> bit & 1) {
                text_add(body, "%s", commands[bit]);
                open++;
            }
        }
        add_spaced(writer->tex, phrase->text, is_code ? "\\ " : " ",
                   is_code ? "\\par\n\\mbox{}" : "\\mbox{}\\newline\n\\mbox{}");
        text_add(body, "%.*s", open, "}}}}");
    }
}

static void add_table(const FrameWriter *writer, const ProseBlock *table)
{
    Text *body = &writer->tex->body;
    double *widths = NEW(body->arena, double, table->columns);
    double total = 0;
    bool breaks_lines = false;
    for (size_t i = 0; i < table->count; i++) {
        double *width = &widths[i % table->columns];
        const double own =
            3 + fmin(COLUMNS / 2.0, text_columns(phrases_plain(table->cells[i], body->arena)));
        for (size_t k = 0; k < table->cells[i].count; k++)
            breaks_lines |= strchr(table->cells[i].items[k].text, '\n') != NULL;
        total += fmax(0, own - *width);
        *width = fmax(*width, own);
    }
    text_add(body, "\\begin{tabular}{");
    for (size_t c = 0; c < table->columns; c++) {
        if (!breaks_lines && total <= COLUMNS && widths[c] < 3 + COLUMNS / 2.0)
            text_add(body, "%c", "lcr"[table->alignments[c]]);
        else
            text_add(body, "p{\\dimexpr%.3f\\linewidth-2\\tabcolsep}",
                     widths[c] / fmax(total, COLUMNS));
    }
    text_add(body, "}\n");
    for (size_t i = 0; i < table->count; i++) {
        text_add(body, "%s", *phrases_plain(table->cells[i], body->arena) == '*' ? "{}" : "");
        add_phrases(writer, table->cells[i], table, i < table->columns ? STYLE_STRONG : 0);
        text_add(body, (i + 1) % table->columns > 0 ? " & "
                       : i < table->columns         ? " \\\\ \\hline\n"
                                                    : " \\\\\n");
    }
    text_add(body, "\\end{tabular}");
}

static void change_depth(FrameWriter *writer, int depth)
{
    for (; writer->depth > depth; writer->depth--)
        text_add(&writer->tex->body, "\\end{itemize}\n");
    for (; writer->depth < depth; writer->depth++)
        text_add(&writer->tex->body, "\\begin{itemize}\n%s",
                 writer->depth + 1 < depth ? "\\item[]" : "");
}

static void add_block(FrameWriter *writer, const ProseBlock *block)
{
    static const char *const openings[] = {[PROSE_PARAGRAPH] = "{",
                                           [PROSE_HEADING] =
                                               "{\\usebeamercolor[fg]{structure}\\bfseries ",
                                           [PROSE_CODE] = "{\\ttfamily\\mbox{}",
                                           [PROSE_TABLE] = "{"};
    Text *body = &writer->tex->body;
    change_depth(writer, min_int(writer->depth, block->depth));
    if (writer->has_overlays && block->pauses > writer->pauses)
        text_add(body, "\\pause[%d]\n", block->pauses + 1);
    writer->pauses = block->pauses;
    change_depth(writer, block->depth);
    if (block->marker)
        text_add(body, is_digit(block->marker[0]) ? "\\item[%s] " : "\\item ", block->marker);
    text_add(body, "%s%s", block->is_quoted ? "\\begin{quote}\\upshape" : "",
             openings[block->kind]);
    if (block->kind == PROSE_TABLE)
        add_table(writer, block);
    else
        add_phrases(writer, block->cells[0], block, 0);
    text_add(body, "\\par}%s\n",
             block->is_quoted    ? "\\end{quote}\\medskip"
             : block->depth == 0 ? "\\medskip"
                                 : "");
}

void add_speakers_note(Tex *tex, const char *notes)
{
    if (!notes[0])
        return;
    text_add(&tex->body, "\\note{");
    tex_add_text(tex, notes);
    text_add(&tex->body, "}\n");
}

void add_text_frame(Tex *tex, Prose prose, const char *notes)
{
    Arena *arena = tex->body.arena;
    const bool is_title = prose_is_title(prose);
    const char *heading = prose_take_heading(&prose, arena);
    FrameWriter writer = {tex, .has_overlays = fits(prose, SMALL_COLUMNS, SMALL_LINES, arena)};
    text_add(&tex->body, "\\begin{frame}[%s]\\relax\n",
             !writer.has_overlays ? "t,allowframebreaks"
             : is_title           ? "plain"
                                  : "t");
    if (heading[0]) {
        text_add(&tex->body,
                 is_title ? "\\centering{\\Huge\\usebeamercolor[fg]{structure}" : "\\frametitle{");
        tex_add_text(tex, heading);
        text_add(&tex->body, is_title ? "\\par}\\bigskip\n" : "}\n");
    }
    text_add(&tex->body, "%s", fits(prose, COLUMNS, LINES, arena) ? "" : "\\footnotesize\n");
    for (size_t i = 0; i < prose.count; i++)
        add_block(&writer, &prose.blocks[i]);
    change_depth(&writer, 0);
    add_speakers_note(tex, notes);
    text_add(&tex->body, "\\end{frame}\n");
}
