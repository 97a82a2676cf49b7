/* A slide of text on paper: a leaf for each click. */
#include "ui/print/paper/slides.h"

#include <math.h>

#include "figure/typesetting.h"
#include "ui/print/painters/brushes.h"

enum { MARGIN = 48, HEADING_SIZE = 32, TITLE_SIZE = 54, TITLE_TOP = 150 };

/* In units of the size of the text. A column is as wide as a letter of DejaVu Sans Mono. */
#define COLUMN 0.602
#define LINE 1.36

typedef struct {
    const Document *document;
    Typeset set;
    Vector corner;
    double size, lines; /* of the text, and how many have room */
} Body;

static double measure(const void *context, const char *text, unsigned style)
{
    (void)context;
    return style & STYLE_CODE ? text_columns(text)
                              : measure_text(text, 1, style & STYLE_STRONG) / COLUMN;
}

/* In the largest letters in which it fits. */
static Body set_body(const Document *document, Prose prose, double top, bool is_centred,
                     Arena *arena)
{
    static const double sizes[] = {25, 22, 19, 16};
    Body body = {document, .corner = {MARGIN, top}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        body.size = sizes[i];
        body.lines = (SLIDE_HEIGHT - top - MARGIN / 2.0) / (LINE * body.size);
        const double width = (SLIDE_WIDTH - 2 * MARGIN) / (COLUMN * body.size);
        body.set = typeset(prose, (TypeArea){measure, NULL, width, 0.6, 0.3, is_centred}, arena);
        if (body.set.height <= body.lines && !body.set.is_too_wide)
            break;
    }
    return body;
}

static void add_words(Sketch *sketch, const Body *body, const SetLine *line, Vector at, int pauses)
{
    Phrases due = {0};
    for (size_t i = 0; i < line->words.count && line->words.items[i].pauses <= pauses; i++) {
        Phrase phrase = line->words.items[i];
        phrase.text = document_prose(body->document, phrase.text, sketch->arena);
        APPEND(sketch->arena, due.items, due.count, phrase);
    }
    const bool stands_out = line->kind == SET_HEADING || line->kind == SET_MARKER;
    at.y += body->size;
    sketch_add(sketch, (Element){ELEMENT_TEXT, &at, 1,
                                 .fill = (Tone)(TONE_INK + (stands_out ? ROLE_ACCENT : ROLE_PLAIN)),
                                 .text = phrases_plain(due, sketch->arena), .phrases = due,
                                 .size = body->size, .is_bold = line->kind == SET_HEADING,
                                 .alignment = ALIGN_START});
}

static void add_line(Sketch *sketch, const Body *body, const SetLine *line, Showing showing)
{
    const double height = LINE * body->size;
    const Vector at = {body->corner.x + line->x * COLUMN * body->size,
                       body->corner.y + (line->y - showing.top) * height};
    if (line->kind == SET_RULE)
        brush_rule(sketch, (Vector){at.x, at.y + height / 2},
                   (Vector){at.x + line->width * COLUMN * body->size, at.y + height / 2}, TONE_RULE,
                   1.5);
    else if (line->kind == SET_QUOTE_BAR || line->kind == SET_CODE_BAR)
        brush_rule(sketch, (Vector){at.x + 3, at.y}, (Vector){at.x + 3, at.y + height + 0.5},
                   line->kind == SET_CODE_BAR ? TONE_RULE : (Tone)(TONE_INK + ROLE_ACCENT),
                   line->kind == SET_CODE_BAR ? 2 : 5);
    else
        add_words(sketch, body, line, at, showing.pauses);
}

/* Returns the y under it. */
static double add_heading(Sketch *sketch, const char *heading, bool is_title)
{
    const Tone accent = (Tone)(TONE_INK + ROLE_ACCENT);
    const double width = SLIDE_WIDTH - 2 * MARGIN;
    const double shrink = fmin(1, 1.6 * width / measure_text(heading, TITLE_SIZE, true));
    if (is_title)
        return 24 + sketch_paragraph(sketch, (Vector){SLIDE_WIDTH / 2.0, TITLE_TOP}, width, heading,
                                     (Lettering){TITLE_SIZE * shrink, accent, true, ALIGN_MIDDLE});
    if (!heading[0])
        return MARGIN;
    const double y = sketch_paragraph(
        sketch, (Vector){MARGIN, MARGIN / 2.0}, width, heading,
        (Lettering){HEADING_SIZE * fmin(1, 1.5 * shrink), TONE_INK, true, ALIGN_START});
    brush_rule(sketch, (Vector){MARGIN, y + 4}, (Vector){MARGIN + width, y + 4}, accent, 2.5);
    return y + 24;
}

void add_text_leaves(const Document *document, Prose prose, Leaves *leaves, Arena *arena)
{
    const bool is_title = prose_is_title(prose);
    const char *heading = document_prose(document, prose_take_heading(&prose, arena), arena);
    Sketch above = sketch_new(SKETCH_STEP, arena);
    const Body body =
        set_body(document, prose, add_heading(&above, heading, is_title), is_title, arena);
    const Showings showings = typeset_showings(&body.set, body.lines, arena);
    for (size_t i = 0; i < showings.count; i++) {
        Sketch sketch = sketch_new(SKETCH_STEP, arena);
        add_heading(&sketch, heading, is_title);
        for (size_t k = 0; k < body.set.count; k++)
            if (showing_holds(showings.items[i], body.lines, &body.set.lines[k]))
                add_line(&sketch, &body, &body.set.lines[k], showings.items[i]);
        APPEND(arena, leaves->items, leaves->count,
               (Leaf){sketch, {SLIDE_WIDTH, SLIDE_HEIGHT}, heading});
    }
}
