/* A scenario file that a release saved opens, whole, in every later one. */
#include <glob.h>
#include <string.h>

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

TEST(saved_files_open_whole_and_keep_their_results)
{
    glob_t files;
    ck_assert_int_eq(glob(SOURCE_DIR "/tests/released/*/*.ini", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i];
        const Scene *scene = open_scene(format("'%s'", path));
        assert_whole(scene, read_text(path));

        /* A later release may add results, so the closing brace is left out. */
        const char *name = strrchr(path, '/') + 1;
        const char *results = read_text(format("%.*sresults", (int)(name - path), path));
        const char *line = strstr(results, format("\n%s {", name));
        REQUIRE(line, "%s has no result", path);
        line = strchr(line, '{');
        assert_contains(scene_json(scene), format("%.*s", (int)strcspn(line, "\n") - 1, line));
    }
    globfree(&files);
}
