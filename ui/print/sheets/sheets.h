/* An exam on paper. Each variant begins a page, and has one problem of every series. */
#ifndef UI_PRINT_SHEETS_SHEETS_H
#define UI_PRINT_SHEETS_SHEETS_H

#include "activity/exam.h"
#include "ui/print/paper/paper.h"

typedef struct {
    const char *title; /* may be empty */
    Series *series;
    size_t count, variants;
    bool is_numbered, is_key;
    Palette palette;
} Exam;

/* In pixels: A4, and the room between its margins, which US Letter has too. */
enum { PAGE_WIDTH = 794, PAGE_HEIGHT = 1123, TEXT_WIDTH = 690, TEXT_HEIGHT = 950 };

/* What every format prints of a problem. */
typedef struct {
    Label heading;
    const Sheet *sheet;
    Leaf figure;
    double scale; /* at which the figure fits the page */
} PrintedProblem;

PrintedProblem exam_problem(const Exam *exam, size_t variant, size_t index, Arena *arena);

/* "Week 7 – Variant 3 – Answer key", or as much of that as there is. */
const char *exam_heading(const Exam *exam, size_t variant, Arena *arena);

/* "a)" */
Label question_mark(size_t index);

Leaf *exam_to_pages(const Exam *exam, Arena *arena, size_t *count);
const char *exam_to_tex(const Exam *exam, Arena *arena);
const char *exam_to_html(const Exam *exam, Arena *arena);
const char *exam_to_plain(const Exam *exam, Arena *arena);
/* One object a line, for each problem of each variant. */
const char *exam_to_json(const Exam *exam, Arena *arena);

#endif
