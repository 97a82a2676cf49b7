#include "scene/lecture.h"

#include <string.h>
#include <sys/stat.h>

#include "base/language.h"
#include "lessons/registry.h"
#include "scene/bundle.h"
#include "scene/chart.h"

/* All scenes are held at once, and the largest run needs most of a gigabyte beside them. */
enum { MAX_HELD_BYTES = 100 * 1024 * 1024, MORE_BYTES_A_SCENE = 4096 };

typedef struct {
    Scenario scenario; /* its shared keys include the user's */
    Deck deck;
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

static bool reaches(const Setting *shared, size_t last_line)
{
    return shared->origin.line <= last_line;
}

/* A shared key passes over a scene whose lesson lacks it. One that all lack stays, as an error. */
static Settings gather(const LectureDraft *draft, size_t scene, const Settings *more)
{
    const Settings *shared = &draft->scenario.shared;
    const Settings *own = &draft->scenario.scenes[scene];
    const size_t line = own->count > 0 ? own->items->origin.line : SIZE_MAX;
    Settings settings = {.arena = draft->arena};
    for (size_t i = 0; i < shared->count; i++) {
        const char *key = shared->items[i].key;
        if (reaches(&shared->items[i], line) &&
            (scene_accepts_key(draft->lessons[scene], key) || !some_scene_accepts(draft, key)))
            settings_share(&settings, shared->items[i]);
    }
    settings_share_all(&settings, own);
    settings_share_all(&settings, more);
    return settings;
}

static bool read_exercise(const LectureDraft *draft, const char *path, ExerciseFile *file,
                          Error *error)
{
    if (draft->scenario.count != 1 || draft->deck.count > 0)
        return fail(error, _("--input cannot feed a whole lecture; name a lesson instead"));
    const Lesson *lesson = draft->lessons[0];
    if (!lesson->exercise)
        return fail(error, _("%s has no exercise format for --input; give its keys as KEY=VALUE"),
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
    const char *language;
    if (!scene_find_language(given, &language, error))
        return false;
    const bool is_spoken = language_follow(language);
    if (chart_is_wanted(given) ? !chart_prepare(given, poll, arena, scene, error)
                               : !scene_prepare(given, poll, arena, scene, error) ||
                                     !comparison_read(given, poll, arena, scene, error))
        return false;
    scene->language = language;
    if (!is_spoken) {
        Text warning = text_new(arena);
        text_say(&warning, LANGUAGE_EXCUSE, language);
        text_say(&warning, "%s", scene->warning);
        scene->warning = warning.chars;
    }
    return true;
}

/* A block whose writer forgot its lesson would otherwise vanish. */
static bool check_last_blocks(const LectureDraft *draft, Error *error)
{
    const Scenario *scenario = &draft->scenario;
    const size_t line =
        scenario->count > 0 ? scenario->scenes[scenario->count - 1].items->origin.line : 0;
    for (size_t i = 0; i < scenario->shared.count; i++) {
        const Setting *shared = &scenario->shared.items[i];
        if (!reaches(shared, line) && !span_is_among(span_of(shared->key), "title lang"))
            return fail_at(error, shared->origin,
                           _("this block names no lesson, and no scene follows it; add a line such "
                             "as \"lesson = queens\""));
    }
    return true;
}

static bool find_slide_languages(const LectureDraft *draft, Error *error)
{
    const Settings *shared = &draft->scenario.shared;
    for (size_t i = 0; i < draft->deck.count; i++) {
        Slide *slide = &draft->deck.slides[i];
        Settings above = {.arena = draft->arena};
        for (size_t k = 0; k < shared->count; k++)
            if (reaches(&shared->items[k], slide->last_line) &&
                strcmp(shared->items[k].key, "lang") == 0)
                settings_share(&above, shared->items[k]);
        if (!scene_find_language(&above, &slide->language, error))
            return false;
    }
    return true;
}

bool lecture_parse(Source source, Arena *arena, Deck *deck, Scenario *scenario, Error *error)
{
    *deck = (Deck){0};
    return is_markdown(source.name) ? deck_read(source, arena, deck, scenario, error)
                                    : scenario_read(source, arena, scenario, error);
}

bool lecture_read(Source source, const Request *request, Arena *arena, Lecture *lecture,
                  Error *error)
{
    LectureDraft draft = {.arena = arena};
    if (!lecture_parse(source, arena, &draft.deck, &draft.scenario, error))
        return false;
    settings_share_all(&draft.scenario.shared, &request->overrides);
    const char *language;
    if (scene_find_language(&draft.scenario.shared, &language, error))
        language_follow(language); /* for the errors that come before its scenes */
    ExerciseFile file = {0};
    if ((draft.deck.count > 0 &&
         !(check_last_blocks(&draft, error) && find_slide_languages(&draft, error))) ||
        !find_lessons(&draft, source.name, error) ||
        (request->exercise && !read_exercise(&draft, request->exercise, &file, error)))
        return false;

    const Setting *title = settings_find(&draft.scenario.shared, "title");
    lecture->title = title ? title->value : draft.deck.count > 0 ? draft.deck.slides->title : "";
    lecture->deck = draft.deck;
    lecture->request = *request;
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
    language_follow(lecture_slide(lecture, 0).language);
    return true;
}

size_t lecture_length(const Lecture *lecture)
{
    return lecture->deck.count > 0 ? lecture->deck.count : lecture->count;
}

Slide lecture_slide(const Lecture *lecture, size_t index)
{
    Slide slide =
        lecture->deck.count > 0 ? lecture->deck.slides[index] : (Slide){index, "", .notes = ""};
    if (slide.scene != NO_SCENE) {
        slide.title = lecture->scenes[slide.scene].title;
        slide.language = lecture->scenes[slide.scene].language;
    }
    return slide;
}

Label lecture_place(const Lecture *lecture, size_t index)
{
    const size_t count = lecture_length(lecture);
    return count > 1 ? label(lecture->deck.count > 0 ? _("slide %zu/%zu") : _("scene %zu/%zu"),
                             index + 1, count)
                     : (Label){""};
}

const char *lecture_slide_title(const Lecture *lecture, size_t index, Arena *arena)
{
    const Slide slide = lecture_slide(lecture, index);
    if (slide.title[0])
        return slide.title;
    if (slide.scene != NO_SCENE)
        return _(lecture->scenes[slide.scene].lesson->title);
    return slide.prose.count > 0 ? phrases_plain(slide.prose.blocks->cells[0], arena) : "";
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
        *source = bundle_open(bundled, arena);
        return true;
    }
    struct stat status;
    *path = span_copy(arena, span_of(what));
    if (stat(what, &status) == 0 || strpbrk(what, "/.") || strcmp(what, "-") == 0)
        return source_read(what, arena, source, error);
    return fail(error,
                _("no lesson, scenario or file is called %s%s; \"algostep list\" names them"),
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
    return lecture->count > 0 || request->may_lack_scenes ||
           fail(
               error,
               _("%s has only slides of text; a scene needs an algostep block that names a lesson"),
               source.name);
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
