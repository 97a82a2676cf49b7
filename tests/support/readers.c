#include "tests/support/readers.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "activity/activity.h"
#include "activity/marking.h"
#include "activity/scorebook.h"
#include "figure/typesetting.h"
#include "input/scenario.h"
#include "judge/task.h"
#include "lessons/registry.h"
#include "scene/lecture.h"

enum { STEPS_TRIED = 40 };

/* Every run is cut short, at its first poll. */
static bool allow_no_run(void *context, Step reached)
{
    (void)context;
    return reached == POLL_PREPARING;
}

static bool narrate_step(void *context, const Moment *moment)
{
    const Lesson *lesson = *(const Lesson **)context;
    Arena arena = {0};
    Text text = text_new(&arena);
    lesson->narrate(moment, &text);
    arena_free(&arena);
    return moment->step < STEPS_TRIED;
}

/* What a reader accepts, the lesson must be able to begin on. */
static bool try_scene(const Settings *given, Error *error)
{
    Arena arena = {0};
    Scene scene;
    const bool ok = scene_prepare(given, (Poll){allow_no_run, NULL}, &arena, &scene, error) &&
                    comparison_read(given, (Poll){allow_no_run, NULL}, &arena, &scene, error) &&
                    scene_can_step(&scene, error);
    if (ok)
        trace_run(scene.lesson->run, scene.input, &arena,
                  (Watcher){0, narrate_step, &scene.lesson, .poll.may_go_on = allow_no_run});
    arena_free(&arena);
    return ok;
}

static bool conclude(bool ok, const Error *error, Arena *arena)
{
    if (!ok && !error->message[0])
        abort();
    arena_free(arena);
    return ok;
}

bool feed_scenario(Span bytes)
{
    Arena arena = {0};
    Error error = {0};
    Source source;
    Scenario scenario;
    bool ok = source_decode("fuzz", bytes, &arena, &source, &error) &&
              scenario_read(source, &arena, &scenario, &error);
    for (size_t i = 0; ok && i < scenario.count; i++) {
        Settings given = {.arena = &arena};
        settings_share_all(&given, &scenario.shared);
        settings_share_all(&given, &scenario.scenes[i]);
        ok = try_scene(&given, &error);
    }
    return conclude(ok, &error, &arena);
}

static size_t take_choice(Span *bytes, size_t count)
{
    if (bytes->length == 0)
        return 0;
    bytes->length--;
    return (unsigned char)*bytes->start++ % count;
}

bool feed_exercise(Span bytes)
{
    const Lesson *lesson = lessons[take_choice(&bytes, lesson_count)];
    Arena arena = {0};
    Error error = {0};
    Source source;
    if (!lesson->exercise)
        return false;
    if (!source_decode("fuzz", bytes, &arena, &source, &error))
        return conclude(false, &error, &arena);
    ExerciseFile file = exercise_open(source, &arena);
    bool ok = lesson->exercise->read(&file, &error);
    for (size_t i = 0; ok && i < file.count; i++) {
        settings_add(&file.cases[i], (Setting){.key = "lesson", .value = lesson->name});
        ok = try_scene(&file.cases[i], &error);
    }
    return conclude(ok, &error, &arena);
}

static bool try_move(const Settings *given, const char *typed, Arena *arena, Error *error)
{
    Scene scene;
    Scene fed;
    if (!scene_prepare(given, (Poll){0}, arena, &scene, error))
        abort();
    if (scene.lesson->feed)
        return feeding_scene(&scene, &typed, 1, arena, &fed, error);
    Match match;
    if (!match_open(&match, scene.lesson->game, scene.input, (Poll){0}) || !match_begin(&match, 0))
        abort();
    const bool ok = match_play(&match, typed, error);
    match_close(&match);
    return ok;
}

bool feed_value(Span bytes)
{
    const Lesson *lesson = lessons[take_choice(&bytes, lesson_count)];
    const Key *key = &lesson->keys[take_choice(&bytes, keys_count(lesson->keys) + 1)];
    Arena arena = {0};
    Error error = {0};
    Settings given = {.arena = &arena};
    settings_add(&given, (Setting){.key = "lesson", .value = lesson->name});
    const char *text = span_copy(&arena, bytes);
    const bool ok = !key->name ? try_move(&given, text, &arena, &error)
                               : settings_accept(&given, span_of(key->name), span_of(text),
                                                 (Origin){0}, RANK_USER, &error) &&
                                     try_scene(&given, &error);
    return conclude(ok, &error, &arena);
}

static const char *rewrite(const Key *key, const char *text, Arena *arena, Error *error)
{
    Value value;
    Text written = text_new(arena);
    if (!key_read(key, text, (Poll){0}, arena, &value, error))
        return NULL;
    if (key->type == VALUE_GRAPH)
        return value.graph.edge_count > 0 ? graph_written(&value.graph, key->rules, arena) : "";
    if (key->type == VALUE_TREE)
        game_tree_write(&value.tree, 0, &written);
    return written.chars;
}

bool feed_form(Span bytes)
{
    static const char *const keys[][2] = {{"minimax", "tree"},   {"pursuit", "graph"},
                                          {"spanning", "edges"}, {"floyd", "edges"},
                                          {"winlose", "moves"},  {"tictactoe", "board"}};
    const char *const *chosen = keys[take_choice(&bytes, COUNT_OF(keys))];
    const Key *key =
        keys_find(lesson_find(&(Spelling){.word = span_of(chosen[0])})->keys, chosen[1]);
    Arena arena = {0};
    Error error = {0};
    Source source;
    if (!source_decode("fuzz", bytes, &arena, &source, &error))
        return conclude(false, &error, &arena);
    Settings given = {.arena = &arena};
    settings_add(&given, (Setting){.key = "lesson", .value = chosen[0]});
    settings_add(&given, (Setting){.key = key->name, .value = source.text});
    if (key->type == VALUE_TEXT)
        return conclude(try_scene(&given, &error), &error, &arena);
    const char *once = rewrite(key, source.text, &arena, &error);
    const char *twice = once && *once ? rewrite(key, once, &arena, &error) : once;
    if (once && (!twice || strcmp(once, twice) != 0))
        abort();
    return conclude(once != NULL, &error, &arena);
}

static double measure(const void *context, const char *text, unsigned style)
{
    (void)context, (void)style;
    return text_columns(text);
}

/* No line may be lost between the clicks. */
static void try_slide(Prose prose, Arena *arena)
{
    enum { WIDTH = 40, HEIGHT = 6 };
    const Typeset set = typeset(prose, (TypeArea){measure, NULL, WIDTH, 1, 1, false}, arena);
    const Showings showings = typeset_showings(&set, HEIGHT, arena);
    for (size_t i = 0; i < set.count; i++) {
        size_t k = 0;
        while (k < showings.count && !showing_holds(showings.items[k], HEIGHT, &set.lines[i]))
            k++;
        if (k == showings.count && set.lines[i].words.count > 0)
            abort();
    }
}

bool feed_lecture(Span bytes)
{
    Arena arena = {0};
    Error error = {0};
    Source source;
    Lecture lecture;
    const bool ok =
        source_decode("fuzz.md", bytes, &arena, &source, &error) &&
        lecture_read(source, &(Request){.poll = {allow_no_run, NULL}}, &arena, &lecture, &error);
    for (size_t i = 0; ok && i < lecture_length(&lecture); i++) {
        lecture_slide_title(&lecture, i, &arena);
        try_slide(lecture_slide(&lecture, i).prose, &arena);
    }
    return conclude(ok, &error, &arena);
}

bool feed_answer(Span bytes)
{
    Arena arena = {0};
    Question question = question_new(&arena);
    question.form = (AnswerForm)take_choice(&bytes, ANSWER_SET + 1);
    const char *text = span_copy(&arena, bytes);
    const size_t length = strcspn(text, "\n");
    question.answer = label("%.*s", (int)length, text);
    const bool is_right =
        !utf8_find_invalid(text) &&
        mark_answer(&question, text + length, &(Settings){0}, &arena).grade == GRADE_RIGHT;
    arena_free(&arena);
    return is_right;
}

bool feed_progress(Span bytes)
{
    Arena arena = {0};
    Error error = {0};
    Label path = label("%s/algostep-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    const int file = mkstemp(path.text);
    if (file < 0 || write(file, bytes.start, bytes.length) < 0 || close(file) != 0)
        abort();
    Scorebook book = {.arena = &arena};
    const bool ok = scorebook_read(path.text, &book, &error);
    unlink(path.text);
    if (ok) {
        json_decref(scorebook_to_json(&book));
        scorebook_revise(&book, &(Round){&arena, .poll = {allow_no_run, NULL}});
    }
    return conclude(ok, &error, &arena);
}

bool feed_calls(Span bytes)
{
    Arena arena = {0};
    Error error = {0};
    Settings given = {.arena = &arena};
    Scene scene;
    const Task *task;
    settings_add(&given, (Setting){.key = "lesson",
                                   .value = lessons[take_choice(&bytes, lesson_count)]->name});
    if (!scene_prepare(&given, (Poll){0}, &arena, &scene, &error) ||
        !task_find(&scene, &task, &arena, &error))
        return conclude(false, &error, &arena);
    Dialogue dialogue;
    bool ok = true;
    dialogue_open(&dialogue, task, scene.input);
    for (char *at = span_copy(&arena, bytes); ok && *at && !dialogue.is_last;) {
        const Span line = {at, strcspn(at, "\n")};
        at += line.length + (at[line.length] == '\n');
        ok = dialogue_answer(&dialogue, span_of(span_copy(&arena, line)), &error);
    }
    dialogue_close(&dialogue);
    return conclude(ok, &error, &arena);
}
