/* An exam as a web page that has no script, and prints a variant to a page. */
#include "ui/print/sheets/sheets.h"

#include "base/language.h"
#include "ui/print/cells.h"

static const char style[] =
    "body{max-width:690px;margin:1em auto;padding:0 1em;font:15px/1.4 system-ui,sans-serif;"
    "color:#1c1c1c;background:#fff;overflow-wrap:anywhere}\n"
    "section+section{break-before:page;margin-top:3em}\n"
    "header{display:flex;flex-wrap:wrap;justify-content:space-between;align-items:baseline}\n"
    "h1{font-size:1.1em}h2{font-size:1.2em;margin-bottom:0}\n"
    ".problem,li{break-inside:avoid}li{margin:.6em 0}li p{margin:.1em 0}\n"
    "figure{margin:0;text-align:center;overflow-x:auto}\n"
    ".line{height:1.9em;border-bottom:1px solid #a8a8a8}\n"
    ".answer{color:#b63a08;font-weight:bold}.reason{color:#5c5c5c}\n"
    "@media print{svg{max-width:100%;max-height:720px;height:auto}}\n";

static void add_element(Text *html, const char *opening, const char *text, const char *closing)
{
    text_add(html, "%s", opening);
    add_escaped(html, text);
    text_add(html, "%s\n", closing);
}

static void add_problem(Text *html, const Exam *exam, const PrintedProblem *problem)
{
    add_element(html, "<div class=problem><h2>", problem->heading.text, "</h2>");
    add_element(html, "<p>", problem->sheet->problem.chars, "</p><figure>");
    leaf_to_svg(&problem->figure, exam->palette, html);
    text_add(html, "</figure></div>\n<ol type=a>\n");
    for (const SheetQuestion *question = problem->sheet->questions;
         question < problem->sheet->questions + problem->sheet->count; question++) {
        add_element(html, "<li>", question->text.chars, "");
        if (exam->is_key) {
            add_element(html, "<p class=answer>", question->answer.chars, "</p>");
            add_element(html, "<p class=reason>", question->reason.chars, "</p>");
        }
        for (int line = 0; line < question->lines && !exam->is_key; line++)
            text_add(html, "<div class=line></div>\n");
    }
    text_add(html, "</ol>\n");
}

const char *exam_to_html(const Exam *exam, Arena *arena)
{
    Text html = text_new(arena);
    text_add(&html,
             "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
             "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
             language_code());
    add_element(&html, "<title>",
                exam->title[0] ? exam->title : _(exam->series->problems->scene.lesson->title),
                "</title>");
    text_add(&html, "<style>\n%s</style>\n", style);
    for (size_t variant = 0; variant < exam->variants; variant++) {
        Arena scratch = {0};
        const char *heading = exam_heading(exam, variant, &scratch);
        add_element(&html, *heading ? "<section><header><h1>" : "<section><header><span>", heading,
                    *heading ? "</h1>" : "</span>");
        if (!exam->is_key)
            add_element(&html, "<span>", _("Name:"), " ______________________________</span>");
        text_add(&html, "</header>\n");
        for (size_t i = 0; i < exam->count; i++) {
            const PrintedProblem problem = exam_problem(exam, variant, i, &scratch);
            add_problem(&html, exam, &problem);
        }
        text_add(&html, "</section>\n");
        arena_free(&scratch);
    }
    text_add(&html, "</html>\n");
    return html.chars;
}
