/* What each lesson says about its example: at the first step of each kind, and when it asks. */
#include <stdlib.h>

#include "engine/tutor.h"
#include "lessons/registry.h"
#include "tests/support/golden.h"
#include "tests/support/lessons.h"

typedef struct {
    const Lesson *lesson;
    Kinds told, asked;
    Text text;
} Transcript;

static void add_narration(Transcript *transcript, const Moment *moment)
{
    Text *text = &transcript->text;
    Gauges gauges = {0};
    transcript->lesson->measure(moment, &gauges);
    text_add(text, "step %" PRId64 ": ", moment->step);
    transcript->lesson->narrate(moment, text);
    for (size_t i = 0; i < gauges.count; i++)
        text_add(text, "%s%s = %s", i == 0 ? "\n    " : "; ", gauges.items[i].name,
                 gauges.items[i].value.text);
    text_add(text, "\n");
}

static bool add_step(void *context, const Moment *moment)
{
    Transcript *transcript = context;
    const Tutor *tutor = transcript->lesson->tutor;
    Question question = {.words = text_new(&test_arena), .reason = text_new(&test_arena)};
    if (tutor->decisions & ~transcript->asked & AT(moment->kind) && tutor->ask(moment, &question)) {
        text_add(&transcript->text, "before step %" PRId64 ": %s\n    answer = %s\n", moment->step,
                 question.words.chars, question.answer.text);
        transcript->asked |= AT(moment->kind);
    }
    if (!(transcript->told & AT(moment->kind)))
        add_narration(transcript, moment);
    transcript->told |= AT(moment->kind);
    return true;
}

TEST_EACH(the_words_of_the_example_are_those_on_record, lesson_count)
{
    const Scene *scene = open_scene(lessons[index]->name);
    Transcript transcript = {scene->lesson, .text = text_new(&test_arena)};
    trace_run(scene->lesson->run, scene->input, &test_arena,
              (Watcher){.see = add_step, .context = &transcript});
    assert_golden_text(format("%s/words", scene->lesson->name), transcript.text.chars);
}

TEST(only_a_1_has_golden_files_rewritten)
{
    static const char *const refusals[] = {"0", "", "no", "10"};
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        setenv("ALGOSTEP_UPDATE_GOLDEN", refusals[i], 1);
        ck_assert(!golden_is_to_be_rewritten());
    }
    setenv("ALGOSTEP_UPDATE_GOLDEN", "1", 1);
    ck_assert(golden_is_to_be_rewritten());
    unsetenv("ALGOSTEP_UPDATE_GOLDEN");
    ck_assert(!golden_is_to_be_rewritten());
}
