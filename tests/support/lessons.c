#include "tests/support/lessons.h"

#include <string.h>

#include "activity/exam.h"
#include "lessons/registry.h"
#include "scene/bundle.h"
#include "scene/lecture.h"

static Span next_word(const char **at)
{
    *at += strspn(*at, " ");
    const bool is_quoted = **at == '\'';
    const Span word = {*at + is_quoted, strcspn(*at + is_quoted, is_quoted ? "'" : " ")};
    *at = word.start + word.length + is_quoted;
    return word;
}

static bool read_request(const char *arguments, Request *request, Error *error)
{
    *request = (Request){span_copy(&test_arena, next_word(&arguments)),
                         .overrides.arena = &test_arena, .may_lack_scenes = true};
    for (Span word; (word = next_word(&arguments)).length > 0;) {
        Span key;
        Span value;
        REQUIRE(setting_split(word, &key, &value), "not KEY=VALUE: %s", word.start);
        if (!settings_accept(&request->overrides, key, value, (Origin){0}, RANK_USER, error))
            return false;
    }
    return true;
}

bool try_lecture(const char *arguments, Lecture *lecture, Error *error)
{
    Request request;
    return read_request(arguments, &request, error) &&
           lecture_load(&request, &test_arena, lecture, error);
}

const Lecture *open_lecture(const char *arguments)
{
    Lecture *lecture = NEW(&test_arena, Lecture, 1);
    Error error;
    REQUIRE(try_lecture(arguments, lecture, &error), "%.200s: %s", arguments, error.message);
    return lecture;
}

const Scene *open_scene(const char *arguments)
{
    return &open_lecture(arguments)->scenes[0];
}

Moment solve(const char *arguments)
{
    const Scene *scene = open_scene(arguments);
    return lesson_solve(scene->lesson, scene->input, (Poll){0}, &test_arena);
}

Moment last_step(const char *arguments)
{
    const Scene *scene = open_scene(arguments);
    const Step last = run_through(scene->lesson->run, scene->input).step;
    return trace_run_to(scene->lesson->run, scene->input, last, (Poll){0}, &test_arena).last;
}

Moment run_through(Algorithm *algorithm, const void *input)
{
    return trace_run(algorithm, input, &test_arena, (Watcher){0}).last;
}

const char *result_json(const Lesson *lesson, Moment end)
{
    Text text = text_new(&test_arena);
    Result result = result_begin(&text, RESULT_JSON);
    lesson->report(&end, &result);
    result_end(&result);
    return text.chars;
}

const char *scene_json(const Scene *scene)
{
    return result_json(scene->lesson,
                       lesson_solve(scene->lesson, scene->input, (Poll){0}, &test_arena));
}

void assert_accepts(const char *arguments)
{
    open_lecture(arguments);
}

void assert_solves(const char *arguments, const char *expected)
{
    char *pairs = format("%s", expected);
    for (char *quote; (quote = strchr(pairs, '\''));)
        *quote = '"';
    const char *json = scene_json(open_scene(arguments));
    const char *found = strstr(json, pairs);
    REQUIRE(found && strchr(",}", found[strlen(pairs)]), "%.500s\n  right: %.500s\n  got:   %.500s",
            arguments, pairs, json);
}

void assert_refuses(const char *arguments, const char *part_of_message)
{
    Lecture lecture;
    Error error;
    REQUIRE(!try_lecture(arguments, &lecture, &error), "%.200s was accepted", arguments);
    assert_contains(format("%s: %s", error.place, error.message), part_of_message);
}

const char *solve_exercise(const char *arguments, const char *file_text)
{
    Request request;
    Lecture lecture;
    Error error;
    REQUIRE(read_request(arguments, &request, &error), "%s", error.message);
    request.exercise = temporary_file(".in", file_text, strlen(file_text));
    if (!lecture_load(&request, &test_arena, &lecture, &error)) {
        const char *line = strrchr(error.place, ':');
        return format("%s: %s", line ? line + 1 : "", error.message);
    }
    Text lines = text_new(&test_arena);
    Text hint = text_new(&test_arena);
    for (const Scene *scene = lecture.scenes; scene < lecture.scenes + lecture.count; scene++) {
        const Moment end = lesson_solve(scene->lesson, scene->input, (Poll){0}, &test_arena);
        text_add(&lines, "%s", scene > lecture.scenes ? "\n" : "");
        scene->lesson->exercise->answer(&end, &lines, &hint);
    }
    return lines.chars;
}

const Sheet *sheet_of(const char *arguments)
{
    Problem *problem = NEW(&test_arena, Problem, 1);
    Error error;
    REQUIRE(problem_pose(open_scene(arguments), 1, (Poll){0}, &test_arena, problem, &error), "%s",
            error.message);
    return &problem->sheet;
}

size_t sample_count(void)
{
    return lesson_count + bundle_count;
}

const char *sample_name(size_t index)
{
    return index < lesson_count ? lessons[index]->name : bundle[index - lesson_count].name;
}

/* By the blocks of its text, since tests are counted before they can open anything. */
static size_t scenes_in(size_t sample)
{
    size_t count = 0;
    for (const char *at = sample < lesson_count ? "" : bundle[sample - lesson_count].text;
         (at = strstr(at, "\n```algostep")); at++)
        count++;
    return max_size(count, 1);
}

size_t sample_scene_count(void)
{
    size_t count = 0;
    for (size_t sample = 0; sample < sample_count(); sample++)
        count += scenes_in(sample);
    return count;
}

const Scene *sample_scene(size_t index)
{
    size_t sample = 0;
    while (index >= scenes_in(sample))
        index -= scenes_in(sample++);
    const Lecture *lecture = open_lecture(sample_name(sample));
    ck_assert_uint_eq(lecture->count, scenes_in(sample));
    return &lecture->scenes[index];
}

const char *temporary_file(const char *ending, const char *bytes, size_t length)
{
    static int count;
    const char *path = format("%s/%d%s", test_directory(), count++, ending);
    write_span(path, (Span){bytes, length});
    return path;
}

const char *scenario_file(const char *text)
{
    return temporary_file(".ini", text, strlen(text));
}

const char *lecture_file(const char *markdown)
{
    return temporary_file(".md", markdown, strlen(markdown));
}
