/* What holds for the figures, the sheets and the variants of every lesson. */
#include "activity/exam.h"
#include "engine/tutor.h"
#include "lessons/registry.h"
#include "tests/support/lessons.h"
#include "ui/print/painters/painters.h"

enum { WIDTH = 1100, MOST_STEPS = 3000, STEPS_LOOKED_AT = 25, VARIANTS = 12 };

static void assert_no_label_touches(const Sketch *sketch, const char *what)
{
    REQUIRE(sketch->count > 0 && sketch->content.length > 0, "%s is empty", what);
    for (const Element *a = sketch->elements; a < sketch->elements + sketch->count; a++) {
        const Bounds box = element_bounds(a);
        REQUIRE(box.right - box.left < 1e6, "%s has a shape of no size", what);
        REQUIRE(!a->text || a->size >= SMALL_TEXT, "in %s, %s is too small", what, a->text);
        for (const Element *b = sketch->elements; a->text && b < a; b++)
            REQUIRE(!b->text || !bounds_meet(box, element_bounds(b)),
                    "in %s, \"%s\" touches \"%s\"", what, a->text, b->text);
    }
}

typedef struct {
    const Scene *scene;
    const void *layout;
    Step stride, last;
} Inspection;

static void inspect(const Inspection *inspection, const Moment *moment)
{
    const Lesson *lesson = inspection->scene->lesson;
    Arena arena = {0};
    Figure figure = {.arena = &arena};
    inspection->scene->illustrator->depict(moment, inspection->layout, &figure);
    const Sketch sketch = paint_figure(&figure, WIDTH, SKETCH_STEP, &arena);
    const Label what =
        label("%s (%s), step %" PRId64, lesson->name, inspection->scene->title, moment->step);
    assert_no_label_touches(&sketch, what.text);
    for (size_t i = 0; i < sketch.count; i++) {
        const Subject subject = sketch.elements[i].subject;
        Explanation why = {.words = text_new(&arena)};
        if (subject == NO_SUBJECT || (i > 0 && subject == sketch.elements[i - 1].subject))
            continue;
        lesson->tutor->explain(moment, subject, &why);
        REQUIRE(why.words.length > 0, "in %s, a subject has no explanation", what.text);
    }
    arena_free(&arena);
}

static bool inspect_some(void *context, const Moment *moment)
{
    const Inspection *inspection = context;
    const Tutor *tutor = inspection->scene->lesson->tutor;
    if (moment->step % inspection->stride != 0 && moment->step != inspection->last)
        return true;
    inspect(inspection, moment);
    Question question = question_new(&test_arena);
    if (tutor->decisions & AT(moment->kind) && tutor->ask(moment, &question) &&
        question.posed.frame)
        inspect(inspection, &question.posed);
    return moment->step < inspection->last;
}

TEST_EACH(no_label_touches_another_and_all_can_be_explained, sample_scene_count())
{
    const Scene *scene = sample_scene(index);
    const Lesson *lesson = scene->lesson;
    const Step last =
        trace_run_to(lesson->run, scene->input, MOST_STEPS, (Poll){0}, &test_arena).last.step;
    Inspection inspection = {scene,
                             illustrator_arrange(scene->illustrator, scene->input, &test_arena),
                             1 + last / STEPS_LOOKED_AT, last};
    trace_run(lesson->run, scene->input, &test_arena,
              (Watcher){.see = inspect_some, .context = &inspection});
}

static void assert_is_whole(const Problem *problem)
{
    const Sheet *sheet = &problem->sheet;
    const char *name = problem->scene.lesson->name;
    REQUIRE(sheet->problem.length > 0 && sheet->count >= 2, "%s has too little on its sheet", name);
    for (const SheetQuestion *question = sheet->questions;
         question < sheet->questions + sheet->count; question++)
        REQUIRE(question->text.length > 0 && question->answer.length > 0 &&
                    question->reason.length > 0,
                "%s has a question without words, answer or reason", name);
    const Sketch open = paint_figure(&sheet->figure, WIDTH, SKETCH_SHEET, &test_arena);
    const Sketch key = paint_figure(&sheet->figure, WIDTH, SKETCH_KEY, &test_arena);
    assert_no_label_touches(&open, format("the sheet of %s", name));
    assert_no_label_touches(&key, format("the key of %s", name));
    REQUIRE(strcmp(open.content.chars, key.content.chars) != 0, "the key of %s fills nothing in",
            name);
    for (const Element *each = open.elements; each < open.elements + open.count; each++)
        REQUIRE(each->fill != TONE_ANSWER && each->stroke != TONE_ANSWER,
                "the sheet of %s shows an answer", name);
}

TEST_EACH(a_scene_makes_a_sheet_or_is_refused_with_advice, sample_scene_count())
{
    const Scene *scene = sample_scene(index);
    Problem problem;
    Error error;
    if (problem_pose(scene, 1, (Poll){0}, &test_arena, &problem, &error))
        assert_is_whole(&problem);
    else
        assert_contains(error.message, "; ");
}

TEST_EACH(variants_have_different_answers, lesson_count)
{
    Series series;
    Error error;
    REQUIRE(series_make(open_scene(lessons[index]->name), VARIANTS, 1, (Poll){0}, &test_arena,
                        &series, &error),
            "%s", error.message);
    Names firsts = {0};
    for (size_t i = 0; i < VARIANTS; i++) {
        assert_is_whole(&series.problems[i]);
        names_add(&firsts, &test_arena,
                  span_of(series.problems[i].sheet.questions[0].answer.chars));
    }
    REQUIRE(series.repeats == 0 && firsts.count >= VARIANTS / 3,
            "%s has %zu repeats and %zu first answers", lessons[index]->name, series.repeats,
            firsts.count);
}

TEST_EACH(count_takes_its_least_and_its_greatest_value, lesson_count)
{
    const Range counts = lessons[index]->tutor->counts;
    if (counts.max > 0) {
        assert_accepts(format("%s count=%" PRId64, lessons[index]->name, counts.min));
        assert_accepts(format("%s count=%" PRId64, lessons[index]->name, counts.max));
    }
    assert_refuses(format("%s count=%" PRId64, lessons[index]->name, counts.max + 1), "count");
}

TEST(a_new_size_keeps_the_rest_of_a_scenario)
{
    ck_assert_str_eq(scene_value(open_scene("pursuit-two-hunters count=6"), "hunters"), "2");
    ck_assert_uint_eq(list_count(span_of(scene_value(
                          open_scene("alphabeta-deep-cut height=2 branching=3"), "leaves"))),
                      9);
}
