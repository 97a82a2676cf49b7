
#include <string.h>

#include "base/safe_file.h"
#include "scene/lecture.h"

static void write_setting(Text *text, const char *key, const char *value)
{
    text_add(text, "%s = ", key);
    const char *at = setting_quote(value, text->arena);
    for (size_t length; at[length = strcspn(at, "\t\r\n")]; at += length + 1) {
        /* Data that starts with ; would be a comment in a file, and a lone CR a line end. */
        const char *next = at + length + strspn(at + length, " \t\r\n");
        const bool may_begin_line = source_is_comment(next) == source_is_comment_in_value(next);
        text_add_bytes(text, at, length);
        text_add(text, at[length] == '\n' && may_begin_line ? "\n    " : " ");
    }
    text_add_bytes(text, at, strlen(at));
    text_add(text, "\n");
}

void scene_write(const Scene *scene, bool shows_note, Text *text)
{
    write_setting(text, "lesson", scene->lesson->name);
    if (scene->title[0])
        write_setting(text, "title", scene->title);
    if (scene->note[0])
        write_setting(text, shows_note ? "note" : "# note", scene->note);
    for (size_t i = 0; i < scene->keys.count; i++)
        write_setting(text, scene->keys.items[i].key, scene->keys.items[i].value);
    write_setting(text, "step", label_number(scene->step).text);
    if (scene->stops.text)
        write_setting(text, "stops", scene->stops.text);
    if (scene->comparison)
        write_setting(text, "compare", scene->comparison->changes);
}

bool scene_save(const Scene *scene, bool shows_note, const char *path, Poll poll, Error *error)
{
    Arena arena = {0};
    Text text = text_new(&arena);
    scene_write(scene, shows_note, &text);

    /* It is read back first: a file that will not open is worse than none. */
    Lecture check;
    SafeFile file;
    bool ok =
        lecture_read((Source){NULL, text.chars}, &(Request){.poll = poll}, &arena, &check, error) &&
        safe_file_open(&file, path, &arena, error);
    if (ok) {
        fputs(text.chars, file.stream);
        ok = safe_file_commit(&file, error);
    }
    arena_free(&arena);
    return ok;
}
