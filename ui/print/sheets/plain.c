/* An exam without its drawings: as text, in which a figure is told in words, or as JSON. */
#include "ui/print/sheets/sheets.h"

#include "base/json.h"

static void add_problem(Text *text, const Exam *exam, const PrintedProblem *problem)
{
    text_add(text, "%s\n\n%s\n\n%s\n", problem->heading.text, problem->sheet->problem.chars,
             problem->figure.sketch.content.chars);
    for (size_t i = 0; i < problem->sheet->count; i++) {
        const SheetQuestion *question = &problem->sheet->questions[i];
        text_add(text, "%s %s\n", question_mark(i).text, question->text.chars);
        if (exam->is_key)
            text_add(text, "   %s\n   %s\n", question->answer.chars, question->reason.chars);
    }
    text_add(text, "\n");
}

const char *exam_to_plain(const Exam *exam, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t variant = 0; variant < exam->variants; variant++) {
        Arena scratch = {0};
        const char *heading = exam_heading(exam, variant, &scratch);
        if (*heading)
            text_add(&text, "%s\n\n", heading);
        for (size_t i = 0; i < exam->count; i++) {
            const PrintedProblem problem = exam_problem(exam, variant, i, &scratch);
            add_problem(&text, exam, &problem);
        }
        arena_free(&scratch);
    }
    return text.chars;
}

static json_t *problem_json(const Problem *problem, size_t variant, size_t index)
{
    json_t *keys = json_array();
    json_t *questions = json_array();
    for (size_t i = 0; i < problem->scene.keys.count; i++) {
        const Setting *setting = &problem->scene.keys.items[i];
        json_array_append_new(keys, json_pack("s++", setting->key, "=", setting->value));
    }
    for (size_t i = 0; i < problem->sheet.count; i++) {
        const SheetQuestion *question = &problem->sheet.questions[i];
        json_array_append_new(questions,
                              json_pack("{ss ss ss}", "text", question->text.chars, "answer",
                                        question->answer.chars, "reason", question->reason.chars));
    }
    return json_pack("{si si ss so ss so}", "variant", (int)variant + 1, "number", (int)index + 1,
                     "lesson", problem->scene.lesson->name, "keys", keys, "problem",
                     problem->sheet.problem.chars, "questions", questions);
}

const char *exam_to_json(const Exam *exam, Arena *arena)
{
    Text text = text_new(arena);
    for (size_t variant = 0; variant < exam->variants; variant++) {
        for (size_t i = 0; i < exam->count; i++) {
            text_add_json(&text, problem_json(&exam->series[i].problems[variant], variant, i), 0);
            text_add(&text, "\n");
        }
    }
    return text.chars;
}
