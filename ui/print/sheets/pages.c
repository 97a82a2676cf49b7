/* An exam on pages of A4. A problem's words stay with its figure, and a question with its lines. */
#include "ui/print/sheets/sheets.h"

#include <math.h>

#include "base/language.h"
#include "ui/print/painters/brushes.h"

enum {
    LEFT = (PAGE_WIDTH - TEXT_WIDTH) / 2,
    TOP = 52,
    INDENT = 26,
    LINE_PITCH = 28,
    BODY_TEXT = 14
};

/* A problem does not begin on a page that lacks this much under its figure. */
enum { ROOM_FOR_QUESTIONS = 130 };

typedef struct {
    const Exam *exam;
    Arena *arena;
    Leaf *pages;
    size_t count;
    const char *heading;
    double y;
    bool is_page_empty;
} Printer;

static Lettering lettering(double size, Tone tone, bool is_bold)
{
    return (Lettering){size, tone, is_bold, ALIGN_START};
}

/* Every page says whose it is, since pages come apart. */
static void begin_page(Printer *printer)
{
    Sketch sketch = sketch_new(SKETCH_STEP, printer->arena);
    const double name_left = LEFT + TEXT_WIDTH - 250;
    const bool is_key = printer->exam->is_key;
    const double name_room = fmax(90, measure_text(_("Name:"), BODY_TEXT, false) + 24);
    double y = sketch_paragraph(&sketch, (Vector){LEFT, TOP},
                                is_key ? TEXT_WIDTH : name_left - LEFT - name_room,
                                printer->heading, lettering(NORMAL_TEXT, TONE_INK, true));
    if (!is_key) {
        brush_text(&sketch, (Vector){name_left - 8, TOP + 10}, _("Name:"), ink(ROLE_QUIET),
                   BODY_TEXT, ALIGN_END);
        brush_rule(&sketch, (Vector){name_left, TOP + 17}, (Vector){LEFT + TEXT_WIDTH, TOP + 17},
                   TONE_RULE, 1);
    }
    printer->y = (y > TOP ? y : TOP + 21) + 20;
    printer->is_page_empty = true;
    APPEND(printer->arena, printer->pages, printer->count,
           (Leaf){sketch, {PAGE_WIDTH, PAGE_HEIGHT}, printer->heading});
}

static void add_block(Printer *printer, Sketch *block, double height)
{
    if (printer->y + height > TOP + TEXT_HEIGHT + 40 && !printer->is_page_empty)
        begin_page(printer);
    sketch_keep_room(block, (Bounds){0, 0, TEXT_WIDTH, height});
    sketch_place(&printer->pages[printer->count - 1].sketch, block,
                 (Vector){LEFT + block->bounds.left, printer->y + block->bounds.top}, 1);
    printer->y += height;
    printer->is_page_empty = false;
}

static void add_question(Printer *printer, const SheetQuestion *question, size_t index,
                         Arena *scratch)
{
    const double width = TEXT_WIDTH - INDENT;
    Sketch block = sketch_new(SKETCH_STEP, scratch);
    sketch_paragraph(&block, (Vector){0, 0}, width, question_mark(index).text,
                     lettering(BODY_TEXT, TONE_INK, true));
    double y = sketch_paragraph(&block, (Vector){INDENT, 0}, width, question->text.chars,
                                lettering(BODY_TEXT, TONE_INK, false));
    if (printer->exam->is_key) {
        y = sketch_paragraph(&block, (Vector){INDENT, y + 2}, width, question->answer.chars,
                             lettering(BODY_TEXT, TONE_ANSWER, true));
        y = sketch_paragraph(&block, (Vector){INDENT, y}, width, question->reason.chars,
                             lettering(SMALL_TEXT, (Tone)(TONE_INK + ROLE_QUIET), false));
    }
    for (int line = 0; line < question->lines && !printer->exam->is_key; line++) {
        y += LINE_PITCH;
        brush_rule(&block, (Vector){INDENT, y}, (Vector){TEXT_WIDTH, y}, TONE_RULE, 1);
    }
    add_block(printer, &block, y + 10);
}

static void add_problem(Printer *printer, size_t variant, size_t index)
{
    Arena scratch = {0};
    const PrintedProblem problem = exam_problem(printer->exam, variant, index, &scratch);
    Sketch block = sketch_new(SKETCH_STEP, &scratch);
    double y = sketch_paragraph(&block, (Vector){0, 0}, TEXT_WIDTH, problem.heading.text,
                                lettering(17, TONE_INK, true));
    y = sketch_paragraph(&block, (Vector){0, y + 2}, TEXT_WIDTH, problem.sheet->problem.chars,
                         lettering(BODY_TEXT, TONE_INK, false));
    const Vector size = sketch_size(&problem.figure.sketch);
    sketch_place(&block, &problem.figure.sketch,
                 (Vector){(TEXT_WIDTH - size.x * problem.scale) / 2, y + 14}, problem.scale);
    const double height = y + size.y * problem.scale + 30;
    if (printer->y + height + ROOM_FOR_QUESTIONS > TOP + TEXT_HEIGHT && !printer->is_page_empty)
        begin_page(printer);
    add_block(printer, &block, height);
    for (size_t i = 0; i < problem.sheet->count; i++)
        add_question(printer, &problem.sheet->questions[i], i, &scratch);
    printer->y += 18;
    arena_free(&scratch);
}

Leaf *exam_to_pages(const Exam *exam, Arena *arena, size_t *count)
{
    Printer printer = {.exam = exam, .arena = arena};
    for (size_t variant = 0; variant < exam->variants; variant++) {
        printer.heading = exam_heading(exam, variant, arena);
        begin_page(&printer);
        for (size_t i = 0; i < exam->count; i++)
            add_problem(&printer, variant, i);
    }
    *count = printer.count;
    return printer.pages;
}
