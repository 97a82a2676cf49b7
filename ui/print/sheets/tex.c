/* An exam as a LaTeX article, for a lecturer who wants to add to it. */
#include "ui/print/sheets/sheets.h"

#include "base/language.h"

static void add_wrapped(Tex *tex, const char *before, const char *text, const char *after)
{
    text_add(&tex->body, "%s", before);
    tex_add_text(tex, text);
    text_add(&tex->body, "%s", after);
}

static void add_problem(Tex *tex, const Exam *exam, const PrintedProblem *problem)
{
    add_wrapped(tex, "\\begin{minipage}{\\linewidth}\n\\subsection*{", problem->heading.text,
                "}\n");
    add_wrapped(tex, "", problem->sheet->problem.chars, "\n\\begin{center}\n");
    tex_add_picture(tex, &problem->figure, problem->scale);
    text_add(&tex->body, "\\end{center}\n\\end{minipage}\n\\begin{itemize}\n");
    for (size_t i = 0; i < problem->sheet->count; i++) {
        const SheetQuestion *question = &problem->sheet->questions[i];
        add_wrapped(tex, label("\\item[\\textbf{%s}] ", question_mark(i).text).text,
                    question->text.chars, "\n");
        if (exam->is_key) {
            add_wrapped(tex, "\\par\\nopagebreak\\textbf{", question->answer.chars, "}\n");
            add_wrapped(tex, "\\par\\nopagebreak{\\small ", question->reason.chars, "}\n");
        }
        for (int line = 0; line < question->lines && !exam->is_key; line++)
            text_add(&tex->body, "\\par\\nopagebreak\\rule{0pt}{14pt}\\dotfill\n");
    }
    text_add(&tex->body, "\\end{itemize}\n\\bigskip\n");
}

const char *exam_to_tex(const Exam *exam, Arena *arena)
{
    Tex tex = {text_new(arena), exam->palette, false};
    for (size_t variant = 0; variant < exam->variants; variant++) {
        Arena scratch = {0};
        add_wrapped(&tex, "\\clearpage\n\\textbf{", exam_heading(exam, variant, &scratch), "}");
        if (!exam->is_key)
            add_wrapped(&tex, "\\hfill ", _("Name:"), " \\makebox[6cm]{\\dotfill}");
        text_add(&tex.body, "\\par\\bigskip\n");
        for (size_t i = 0; i < exam->count; i++) {
            const PrintedProblem problem = exam_problem(exam, variant, i, &scratch);
            add_problem(&tex, exam, &problem);
        }
        arena_free(&scratch);
    }
    return tex_finish(
        &tex, "\\documentclass[11pt,a4paper]{article}\n\\usepackage[margin=13mm]{geometry}\n"
              "\\pagestyle{empty}\n\\setlength{\\parindent}{0pt}");
}
