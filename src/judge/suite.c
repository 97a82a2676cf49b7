#include "judge/suite.h"

#include <string.h>

#include "base/language.h"
#include "lessons/registry.h"
#include "scene/bundle.h"

static const Source *find_file(const Lesson *lesson, const char *ending)
{
    const Label name = label("%s%s", lesson->name, ending);
    for (size_t i = 0; i < suite_files_count; i++)
        if (strcmp(suite_files[i].name, name.text) == 0)
            return &suite_files[i];
    return NULL;
}

/* A file that suits the dialogue may need keys that an exercise file cannot hold. */
static const Source *find_suite(const Lesson *lesson, bool is_batch)
{
    const Source *file = is_batch ? find_file(lesson, "-batch") : NULL;
    for (size_t i = 0; is_batch && !file && i < lesson_count; i++)
        if (lessons[i]->exercise == lesson->exercise)
            file = find_file(lessons[i], "-batch");
    return file ? file : find_file(lesson, "");
}

static bool refuse_batch(const Lesson *lesson, Error *error)
{
    return fail(error, _("%s has no exercise format, so --batch does not go with it"),
                lesson->name);
}

bool suite_load(const Lesson *lesson, bool is_batch, const Request *request, Arena *arena,
                Lecture *lecture, Error *error)
{
    const Task *task;
    if (is_batch && !lesson->exercise)
        return refuse_batch(lesson, error);
    if (!is_batch && !task_of(lesson))
        return task_find(&(Scene){.lesson = lesson}, &task, arena, error);
    for (size_t i = 0; i < request->overrides.count; i++) {
        const Key *key = keys_find(lesson->keys, request->overrides.items[i].key);
        if (!key || key->type != VALUE_CHOICE)
            return fail(error, _("a suite has its own inputs, so leave out %s"),
                        request->overrides.items[i].key);
    }
    if (request->exercise)
        return fail(error, _("a suite has its own inputs, so leave out %s"), "--input");
    Text text = text_new(arena);
    text_add(&text, "lesson = %s\n%s", lesson->name,
             bundle_reword(find_suite(lesson, is_batch)->text, false, translated, arena));
    return lecture_read((Source){NULL, text.chars}, request, arena, lecture, error);
}

/* The answer is that to the file as it is read back, so the two cannot disagree. */
static bool prepare_file(Case *each, Poll poll, Arena *arena, Error *error)
{
    const Lesson *lesson = each->scene->lesson;
    if (!lesson->exercise)
        return refuse_batch(lesson, error);
    Arena scratch = {0};
    Settings keys = {.arena = &scratch};
    settings_share_all(&keys, &each->scene->keys);
    const Value *values = keys_read(lesson->keys, &keys, poll, &scratch, error);
    Text file = text_new(arena);
    Text expected = text_new(arena);
    if (values && lesson->exercise->layout)
        keys_write(lesson->keys, values, lesson->exercise->layout, &file);
    else if (values)
        lesson->exercise->write(values, each->scene->input, &file);
    ExerciseFile reader = exercise_open((Source){NULL, file.chars}, &scratch);
    bool ok = values && lesson->exercise->read(&reader, error);
    if (ok) {
        /* Of the scene's own keys, those that no file holds stay: the search, the hunters. */
        Settings given = {.arena = &scratch};
        settings_share(&given, (Setting){"lesson", lesson->name, .rank = RANK_SCENE});
        for (size_t i = 0; i < keys.count; i++) {
            Setting setting = keys.items[i];
            setting.rank = RANK_SCENE;
            if (keys_find(lesson->keys, setting.key)->type != VALUE_PLACES)
                settings_share(&given, setting);
        }
        settings_share_all(&given, &reader.cases[0]);
        Scene read_back;
        ok = scene_prepare(&given, poll, &scratch, &read_back, error);
        if (ok) {
            const Moment end = lesson_solve(lesson, read_back.input, poll, &scratch);
            Text hint = text_new(&scratch);
            lesson_answer_briefly(lesson, &end, &expected, &hint);
        }
    }
    each->file = file.chars;
    each->expected = expected.chars;
    arena_free(&scratch);
    return ok;
}

bool suite_prepare(const Lecture *lecture, bool is_batch, Poll poll, Arena *arena, CaseSuite *suite,
                   Error *error)
{
    *suite = (CaseSuite){NEW(arena, Case, lecture->count), lecture->count};
    for (size_t i = 0; i < suite->count; i++) {
        Case *each = &suite->cases[i];
        each->scene = &lecture->scenes[i];
        const Lesson *first = lecture->scenes[0].lesson;
        const Lesson *own = each->scene->lesson;
        if (own != first &&
            (is_batch || !task_of(own) || task_of(own)->calls != task_of(first)->calls))
            return fail(error,
                        _("one program cannot do both %s and %s; choose a scene with --scene"),
                        first->name, own->name);
        if (!(is_batch ? prepare_file(each, poll, arena, error)
                       : task_find(each->scene, &each->task, arena, error)))
            return false;
    }
    return true;
}

static size_t input_size(const Case *each)
{
    size_t bytes = 0;
    for (size_t i = 0; i < each->scene->keys.count; i++)
        bytes += strlen(each->scene->keys.items[i].value);
    return bytes;
}

bool suite_run(const CaseSuite *suite, const Launch *launch, SuiteWatcher watcher, Arena *arena,
               SuiteResult *result, Error *error)
{
    *result = (SuiteResult){.judgements = NEW(arena, Judgement, suite->count)};
    size_t timeouts = 0;
    for (size_t i = 0; i < suite->count; i++) {
        Judgement *judgement = &result->judgements[i];
        *judgement = (Judgement){&suite->cases[i], .is_recorded = watcher.is_recorded};
        if (timeouts == MOST_TIMEOUTS)
            continue;
        if (!judge_program(judgement, launch, arena, error))
            return false;
        if (!poll_allows(launch->clock.poll, POLL_PREPARING))
            return fail_cancelled(error);
        timeouts += judgement->is_out_of_time;
        result->passed += judgement->is_accepted;
        const Judgement *smallest = result->smallest_failure;
        if (!judgement->is_accepted &&
            (!smallest || input_size(judgement->of) < input_size(smallest->of)))
            result->smallest_failure = judgement;
        if (watcher.report)
            watcher.report(watcher.context, i, judgement);
    }
    return true;
}

static void tell_failure(const CaseSuite *suite, const Judgement *failure, Text *verdict)
{
    const char *title = failure->of->scene->title;
    const size_t number = (size_t)(failure->of - suite->cases) + 1;
    if (title[0])
        text_add(verdict, _("input %zu (%s): %s"), number, title, failure->account);
    else
        text_add(verdict, _("input %zu: %s"), number, failure->account);
}

const char *suite_verdict(const CaseSuite *suite, const SuiteResult *result, Arena *arena)
{
    const Judgement *failure = result->smallest_failure;
    Text verdict = text_new(arena);
    text_add(&verdict, "%s: ", failure ? "rejected" : "accepted");
    if (failure)
        tell_failure(suite, failure, &verdict);
    else
        text_add(&verdict, PLURAL("%zu of %zu input", "%zu of %zu inputs", suite->count),
                 result->passed, suite->count);
    return verdict.chars;
}
