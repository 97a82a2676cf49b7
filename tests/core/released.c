/* What a release saved opens, whole, in every later one. */
#include <glob.h>
#include <string.h>

#include "activity/scorebook.h"
#include "scene/saving.h"
#include "scene/scene.h"
#include "tests/support/lessons.h"

/* Saved again, it has every line that it had. */
static void assert_whole(const Scene *scene, const char *old)
{
    Text again = text_new(&test_arena);
    text_add(&again, "\n");
    scene_write(scene, true, &again);
    for (size_t length; *old; old += length + 1) {
        length = strcspn(old, "\n");
        if (old[0] != '#')
            assert_contains(again.chars, format("\n%.*s\n", (int)length, old));
    }
}

/* A later release may add results, so the closing brace is left out. */
static void assert_result(const Scene *scene, const char *path, size_t index)
{
    const char *name = strrchr(path, '/') + 1;
    const char *line = read_text(format("%.*sresults", (int)(name - path), path));
    for (size_t i = 0; i <= index; i++) {
        line = strstr(line + 1, format("\n%s {", name));
        REQUIRE(line, "%s has no result", path);
    }
    line = strchr(line, '{');
    assert_contains(scene_json(scene), format("%.*s", (int)strcspn(line, "\n") - 1, line));
}

TEST(saved_files_open_whole_and_keep_their_results)
{
    glob_t files;
    ck_assert_int_eq(glob(SOURCE_DIR "/tests/released/*/*.ini", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        const Scene *scene = open_scene(format("'%s'", path));
        assert_whole(scene, read_text(path));
        assert_result(scene, path, 0);
    }
    globfree(&files);
}

TEST(the_lecture_of_2_0_opens_with_all_its_slides)
{
    const Lecture *lecture = open_lecture("'" SOURCE_DIR "/tests/released/2.0/lecture.md'");
    const Slide text = lecture_slide(lecture, 1);
    const Scene *cut = &lecture->scenes[0];
    ck_assert_uint_eq(lecture_length(lecture), 4);
    ck_assert_str_eq(prose_after_pause(text.prose, 1, &test_arena),
                     "• MIN wants it small.\nPlayer · Wants\nMAX · more");
    ck_assert_str_eq(text.notes, "Ask who moves first.");
    ck_assert_str_eq(cut->note, "Watch the second move.");
    ck_assert_str_eq(cut->sayings->words, "Look here.");
    ck_assert_str_eq(scene_value(cut, "root"), "min");
    ck_assert_int_eq(cut->step, 3);
    ck_assert_int_eq(lecture->scenes[1].step, 2);
    for (size_t i = 0; i < lecture->count; i++)
        assert_result(&lecture->scenes[i], SOURCE_DIR "/tests/released/2.0/lecture.md", i);
}

TEST(the_progress_file_of_2_0_is_read_whole_and_can_be_revised)
{
    const char *path = SOURCE_DIR "/tests/released/2.0/progress.json";
    Scorebook book = {.arena = &test_arena};
    Round round = {.arena = &test_arena};
    ck_assert(scorebook_read(path, &book, &(Error){0}));
    json_t *saved = json_loads(read_text(path), 0, NULL);
    json_t *again = scorebook_to_json(&book);
    ck_assert(json_equal(json_object_get(saved, "lessons"), json_object_get(again, "lessons")));
    json_decref(saved);
    json_decref(again);
    ck_assert(scorebook_revise(&book, &round));
    ck_assert_uint_gt(round.count, 0);
}
