#include "ui/print/sheets/sheets.h"

#include <math.h>

#include "base/language.h"
#include "ui/print/painters/painters.h"

/* A figure leaves this much of its page to the words above it. */
enum { WORDS_HEIGHT = 230 };

PrintedProblem exam_problem(const Exam *exam, size_t variant, size_t index, Arena *arena)
{
    const Problem *problem = &exam->series[index].problems[variant];
    const char *title = _(problem->scene.lesson->title);
    const Sketch sketch = paint_figure(&problem->sheet.figure, TEXT_WIDTH,
                                       exam->is_key ? SKETCH_KEY : SKETCH_SHEET, arena);
    const Leaf figure = leaf_around(&sketch, title);
    return (PrintedProblem){
        label("%zu. %s", index + 1, title), &problem->sheet, figure,
        fmin(1, fmin(TEXT_WIDTH / figure.size.x, (TEXT_HEIGHT - WORDS_HEIGHT) / figure.size.y))};
}

const char *exam_heading(const Exam *exam, size_t variant, Arena *arena)
{
    const Label number = label(_("Variant %zu"), variant + 1);
    const char *const parts[] = {exam->title, exam->is_numbered ? number.text : "",
                                 exam->is_key ? _("Answer key") : ""};
    Text heading = text_new(arena);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i][0])
            text_add(&heading, "%s%s", heading.length > 0 ? " – " : "", parts[i]);
    return heading.chars;
}

Label question_mark(size_t index)
{
    return label("%c)", (char)('a' + index));
}
