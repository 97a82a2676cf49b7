#include "scene/lecture.h"

#include <string.h>
#include <sys/stat.h>

#include "base/language.h"
#include "lessons/registry.h"
#include "scene/chart.h"

/* All scenes are held at once, and the largest run needs most of a gigabyte beside them. */
enum { MAX_HELD_BYTES = 100 * 1024 * 1024, MORE_BYTES_A_SCENE = 4096 };

typedef struct {
    Scenario scenario; /* its shared keys include the user's */
    const Lesson **lessons;
    Arena *arena;
} LectureDraft;

static bool some_scene_accepts(const LectureDraft *draft, const char *key)
{
    for (size_t i = 0; i < draft->scenario.count; i++)
        if (scene_accepts_key(draft->lessons[i], key))
            return true;
    return false;
}

static bool find_lessons(LectureDraft *draft, const char *file, Error *error)
{
    const Scenario *scenario = &draft->scenario;
    const Setting *shared = settings_find(&scenario->shared, "lesson");
    draft->lessons = NEW(draft->arena, const Lesson *, scenario->count);
    for (size_t i = 0; i < scenario->count; i++) {
        const Settings *own = &scenario->scenes[i];
        const bool is_shared =
            shared && (shared->rank > RANK_SCENE || !settings_find(own, "lesson"));
        if (!scene_find_lesson(is_shared ? &scenario->shared : own, &draft->lessons[i], error)) {
            error_locate(error, own->count > 0 ? own->items[0].origin : (Origin){file, 1});
            return false;
        }
    }
    return true;
}

/* A shared key passes over a scene whose lesson lacks it. One that all lack stays, as an error. */
static Settings gather(const LectureDraft *draft, size_t scene, const Settings *more)
{
    const Settings *shared = &draft->scenario.shared;
    Settings settings = {.arena = draft->arena};
    for (size_t i = 0; i < shared->count; i++) {
        const char *key = shared->items[i].key;
        if (scene_accepts_key(draft->lessons[scene], key) || !some_scene_accepts(draft, key))
            settings_share(&settings, shared->items[i]);
    }
    settings_share_all(&settings, &draft->scenario.scenes[scene]);
    settings_share_all(&settings, more);
    return settings;
}

static bool read_exercise(const LectureDraft *draft, const char *path, ExerciseFile *file,
                          Error *error)
{
    const Lesson *lesson = draft->lessons[0];
    if (draft->scenario.count > 1)
        return fail(error, "--input cannot feed a whole lecture; name a lesson instead");
    if (!lesson->exercise)
        return fail(error, "%s has no exercise format for --input; give its keys as KEY=VALUE",
                    lesson->name);
    Source source;
    if (!source_read(path, draft->arena, &source, error))
        return false;
    *file = exercise_open(source, draft->arena);
    if (lesson->exercise->read(file, error))
        return true;
    error_locate(error, file->origin);
    return false;
}

static bool prepare(const Settings *given, Poll poll, Arena *arena, Scene *scene, Error *error)
{
    if (chart_is_wanted(given))
        return chart_prepare(given, poll, arena, scene, error);
    return scene_prepare(given, poll, arena, scene, error) &&
           comparison_read(given, poll, arena, scene, error);
}

bool lecture_read(Source source, const Request *request, Arena *arena, Lecture *lecture,
                  Error *error)
{
    LectureDraft draft = {.arena = arena};
    if (!scenario_read(source, arena, &draft.scenario, error))
        return false;
    settings_share_all(&draft.scenario.shared, &request->overrides);
    ExerciseFile file = {0};
    if (!find_lessons(&draft, source.name, error) ||
        (request->exercise && !read_exercise(&draft, request->exercise, &file, error)))
        return false;

    const Setting *title = settings_find(&draft.scenario.shared, "title");
    lecture->title = title ? title->value : "";
    lecture->count = request->exercise ? file.count : draft.scenario.count;
    lecture->scenes = NEW(arena, Scene, lecture->count);
    lecture->path = NULL;
    lecture->sections = NEW(arena, const char *, lecture->count);
    for (size_t i = 0; i < lecture->count; i++)
        lecture->sections[i] = scenario_section(&draft.scenario, request->exercise ? 0 : i);
    const size_t size_before = arena->size;
    for (size_t i = 0; i < lecture->count; i++) {
        if (arena->size - size_before > MAX_HELD_BYTES + i * MORE_BYTES_A_SCENE)
            return fail(error,
                        PLURAL("only the first %zu scene can be held at once; split the file",
                               "only the first %zu scenes can be held at once; split the file", i),
                        i);
        const Settings settings = request->exercise ? gather(&draft, 0, &file.cases[i])
                                                    : gather(&draft, i, &(Settings){0});
        if (!prepare(&settings, request->poll, arena, &lecture->scenes[i], error))
            return false;
    }
    return true;
}

static bool find_source(const char *what, Arena *arena, Source *source, const char **path,
                        Error *error)
{
    Spelling spelling = {.word = span_of(what)};
    const Lesson *lesson = lesson_find(&spelling);
    if (lesson) {
        Text text = text_new(arena);
        text_add(&text, "lesson = %s", lesson->name);
        *source = (Source){NULL, text.chars};
        return true;
    }
    const Source *bundled = bundle_find(&spelling);
    if (bundled) {
        *source = *bundled;
        return true;
    }
    struct stat status;
    *path = span_copy(arena, span_of(what));
    if (stat(what, &status) == 0 || strpbrk(what, "/.") || strcmp(what, "-") == 0)
        return source_read(what, arena, source, error);
    return fail(error, "no lesson, scenario or file is called %s%s; \"algostep list\" names them",
                span_quote(spelling.word).text, spelling_hint(&spelling).text);
}

bool lecture_load(const Request *request, Arena *arena, Lecture *lecture, Error *error)
{
    Source source;
    const char *path = NULL;
    if (!find_source(request->what, arena, &source, &path, error) ||
        !lecture_read(source, request, arena, lecture, error))
        return false;
    lecture->path = path;
    return true;
}

bool lecture_load_steps(const Request *request, Arena *arena, Lecture *lecture, Error *error)
{
    if (!lecture_load(request, arena, lecture, error))
        return false;
    for (size_t i = 0; i < lecture->count; i++)
        if (!scene_can_step(&lecture->scenes[i], error))
            return false;
    return true;
}
