/* One step for the page: its figure, its words, why each thing is as it is, and its question. */
#include "ui/print/web/web.h"

#include <math.h>

#include "base/language.h"
#include "engine/tutor.h"
#include "ui/print/painters/painters.h"

json_int_t pool_add(Pool *pool, const char *string)
{
    return (json_int_t)names_add(&pool->strings, pool->arena, span_of(string));
}

json_int_t pool_add_json(Pool *pool, json_t *value, Arena *scratch)
{
    Text text = text_new(scratch);
    text_add_json(&text, value, JSON_COMPACT);
    return pool_add(pool, text.chars);
}

/* Most of a figure is as it was a step before, so its numbers come in long ranges. */
static void add_to_ranges(json_t *ranges, json_int_t number)
{
    const size_t size = json_array_size(ranges);
    json_t *count = size > 0 ? json_array_get(ranges, size - 1) : NULL;
    if (count && json_integer_value(json_array_get(ranges, size - 2)) + json_integer_value(count) ==
                     number) {
        json_integer_set(count, json_integer_value(count) + 1);
        return;
    }
    json_array_append_new(ranges, json_integer(number));
    json_array_append_new(ranges, json_integer(1));
}

/* As in the data-s of its shapes. */
static Label subject_name(Subject subject)
{
    return label("%" PRIx64, subject);
}

static json_t *subject_json(Subject subject)
{
    return json_string(subject_name(subject).text);
}

static void explain(StepWriter *writer, const Moment *moment, Subject subject, json_t *changes,
                    Arena *scratch)
{
    Explanation explanation = {.words = text_new(scratch)};
    writer->selection->scene->lesson->tutor->explain(moment, subject, &explanation);
    json_t *why =
        json_pack("[s]", document_prose(writer->document, explanation.words.chars, scratch));
    for (size_t i = 0; i < explanation.count; i++)
        json_array_append_new(why, subject_json(explanation.sources[i]));
    const json_int_t number = pool_add_json(writer->pool, why, scratch);
    const Label key = subject_name(subject);
    const json_t *known = json_object_get(writer->whys, key.text);
    if (known && json_integer_value(known) == number)
        return;
    json_object_set_new(writer->whys, key.text, json_integer(number));
    json_object_set_new(changes, key.text, json_integer(number));
}

void add_page_element(Text *svg, const Document *document, Element element)
{
    if (element.text)
        element.text = document_prose(document, element.text, svg->arena);
    element_to_svg(&element, PALETTE_CLASSES, svg);
}

static json_t *part_json(const StepWriter *writer, const Part *part, const Sketch *sketch,
                         Arena *scratch)
{
    Pool *pool = writer->pool;
    json_t *shapes = json_array();
    json_t *content = json_array();
    Text svg = text_new(scratch);
    for (size_t i = 0; i < sketch->count; i++) {
        text_clear(&svg);
        add_page_element(&svg, writer->document, sketch->elements[i]);
        add_to_ranges(shapes, pool_add(pool, svg.chars));
    }
    for (const char *at = document_prose(writer->document, sketch->content.chars, scratch); *at;
         at += *at == '\n') {
        const Span line = {at, strcspn(at, "\n")};
        add_to_ranges(content, pool_add(pool, span_copy(scratch, line)));
        at += line.length;
    }
    const Vector size = sketch_size(sketch);
    const char *caption =
        document_prose(writer->document, part->caption ? part->caption : "", scratch);
    const char *remark =
        document_prose(writer->document, part->remark ? part->remark : "", scratch);
    return json_pack("[ssb[iiii]oo]", caption, remark, part->starts_line,
                     (int)floor(sketch->bounds.left) - 2, (int)floor(sketch->bounds.top) - 2,
                     (int)ceil(size.x) + 5, (int)ceil(size.y) + 5, shapes, content);
}

/* Unless `whys` is NULL, it gets the explanations that have changed. */
static json_t *figure_json(StepWriter *writer, const Moment *moment, json_t *whys, Arena *scratch)
{
    Figure figure = {.arena = scratch};
    Names explained = {0};
    json_t *parts = json_array();
    if (writer->selection->survey)
        survey_depict(writer->selection->survey, &figure);
    else
        writer->selection->scene->illustrator->depict(moment, writer->layout, &figure);
    for (size_t i = 0; i < figure.count; i++) {
        Part bare = figure.parts[i];
        bare.remark = NULL; /* the page sets it, and wraps it to the screen */
        const Sketch sketch = paint_part(&bare, false, SKETCH_STEP, scratch);
        json_array_append_new(
            parts,
            json_integer(pool_add_json(
                writer->pool, part_json(writer, &figure.parts[i], &sketch, scratch), scratch)));
        for (size_t k = 0; whys && k < sketch.count; k++) {
            const Subject subject = sketch.elements[k].subject;
            const size_t known = explained.count;
            if (subject &&
                names_add(&explained, scratch, span_of(subject_name(subject).text)) == known)
                explain(writer, moment, subject, whys, scratch);
        }
    }
    return parts;
}

static void add_question(StepWriter *writer, const Moment *moment, json_t *step, Arena *scratch)
{
    const Document *document = writer->document;
    Question question;
    if (!question_settled_at(writer->scene->lesson, moment, scratch, &question))
        return;
    json_t *choices = json_array();
    for (size_t i = 0; i < question.count; i++)
        json_array_append_new(choices, json_string(question.choices[i].text.text));
    json_t *ask = json_pack("{ss ss so ss so}", "words",
                            document_prose(document, question.words.chars, scratch), "answer",
                            question.answer.text, "choices", choices, "reason",
                            document_prose(document, question.reason.chars, scratch), "about",
                            subject_json(question.subject));
    json_t *equals = json_array();
    for (size_t i = 0; i < question.equal_count; i++)
        json_array_append_new(equals, json_string(question.equals[i].text));
    json_object_set_new(ask, "equals", equals);
    json_object_set_new(ask, "isSet", json_boolean(question.form == ANSWER_SET));
    if (question.posed.frame)
        json_object_set_new(ask, "parts", figure_json(writer, &question.posed, NULL, scratch));
    json_object_set_new(step, "ask", ask);
}

static void add_panels(const StepWriter *writer, const Lesson *lesson, const Moment *moment,
                       json_t *step, Arena *scratch)
{
    const CodeLine *outline = lesson->outline(moment);
    json_t *code = json_array();
    json_t *values = json_array();
    Gauges gauges = {0};
    lesson->measure(moment, &gauges);
    for (const CodeLine *line = outline; line->text; line++)
        json_array_append_new(
            code, json_string(document_prose(writer->document, _(line->text), scratch)));
    for (size_t i = 0; i < gauges.count; i++)
        add_to_ranges(
            values,
            pool_add_json(
                writer->pool,
                json_pack("[ss]",
                          document_prose(writer->document, _(gauges.items[i].name), scratch),
                          document_prose(writer->document, gauges.items[i].value.text, scratch)),
                scratch));
    json_object_set_new(step, "code", json_integer(pool_add_json(writer->pool, code, scratch)));
    json_object_set_new(step, "line", json_integer(code_current_line(outline, moment)));
    json_object_set_new(step, "gauges", values);
}

json_t *step_json(StepWriter *writer, const Page *page, Arena *scratch)
{
    const Lesson *lesson = page->scene->lesson;
    const Moment *moment = page->moment;
    const Scene *scene = writer->scene;
    json_t *whys = json_object();
    json_t *parts = figure_json(writer, moment, whys, scratch);
    json_t *step = json_pack(
        "{sI si so sI so so}", "n", (json_int_t)moment->step, "stop",
        scene->mode == MODE_TEST || stops_hold(&scene->stops, lesson, moment, page->last), "parts",
        parts, "words", pool_add(writer->pool, document_narration(writer->document, page, scratch)),
        "about", subject_json(moment->subject), "why", whys);
    if (!page->survey)
        add_panels(writer, lesson, moment, step, scratch);
    if (scene->comparison)
        json_object_set_new(
            step, "cost",
            json_integer(
                pool_add(writer->pool, document_prose(writer->document,
                                                      lesson->tutor->cost(moment).text, scratch))));
    if (scene->mode == MODE_TEST && page->scene == scene && writer->previous == moment->step - 1)
        add_question(writer, moment, step, scratch);
    writer->previous = moment->step;
    return step;
}
