/* The lecture's file: whether it has been saved again, and what is wrong with it. */
#include "ui/screens/stage/stage.h"

#include <sys/stat.h>

#include "base/language.h"

static bool has_file(const Stage *stage)
{
    const char *path = stage->lecture.path;
    const char *exercise = stage->lecture.request.exercise;
    return path && strcmp(path, "-") != 0 && !(exercise && strcmp(exercise, "-") == 0);
}

/* While an editor saves, the file may be missing or empty for a moment. */
bool stage_file_has_changed(Stage *stage)
{
    struct stat status;
    if (!has_file(stage) || stat(stage->lecture.path, &status) != 0 || !S_ISREG(status.st_mode) ||
        status.st_size == 0)
        return false;
    const FileStamp stamp = {
        {(int64_t)status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec}};
    const bool has_changed = memcmp(&stamp, &stage->stamp, sizeof stamp) != 0;
    stage->stamp = stamp;
    return has_changed;
}

bool stage_read_again(Stage *stage, Arena *arena, Lecture *lecture)
{
    Request request = stage->lecture.request;
    request.poll = stage->app->poll;
    Error error = {0};
    if (lecture_load_steps(&request, arena, lecture, &error))
        return true;
    language_follow(lecture_slide(&stage->lecture, stage->slide).language);
    app_notify(stage->app, "%s %s%s%s", _("The old version stays."), error.place,
               error.place[0] ? ": " : "", error.message);
    return false;
}

void stage_name_misfits(Stage *stage)
{
    App *app = stage->app;
    if (app->size.width < LEAST_WIDTH || app->size.height < LEAST_HEIGHT)
        return;
    Arena arena = {0};
    Text words = text_new(&arena);
    name_misfits(&stage->lecture, app->size, app->is_ascii, &words);
    if (words.length > 0) {
        text_say(&words, "%s", app->notice);
        app_notify(app, "%s", words.chars);
    }
    arena_free(&arena);
}
