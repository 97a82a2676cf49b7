/* The scorebook as one file of JSON. */
#include "activity/scorebook.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"
#include "base/safe_file.h"

enum { FORMAT_VERSION = 1, LARGEST_COUNT = 1000000000 };

const char *scorebook_path(Arena *arena)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    Text path = text_new(arena);
    if (state && state[0] == '/') /* the standard says to ignore a relative one */
        text_add(&path, "%s/algostep/progress.json", state);
    else if (home && home[0])
        text_add(&path, "%s/.local/state/algostep/progress.json", home);
    return path.length > 0 ? path.chars : NULL;
}

static json_t *round_to_json(RoundScore round)
{
    return json_pack("{sI sI ss}", "right", (json_int_t)round.right, "asked",
                     (json_int_t)round.asked, "date", round.date);
}

static json_t *kind_to_json(const KindScore *kind)
{
    json_t *keys = json_object();
    for (size_t i = 0; i < kind->keys.count; i++)
        json_object_set_new(keys, kind->keys.items[i].key, json_string(kind->keys.items[i].value));
    return json_pack("{sI sI sI so}", "asked", (json_int_t)kind->asked, "missed",
                     (json_int_t)kind->missed, "due", (json_int_t)kind->due, "keys", keys);
}

json_t *scorebook_to_json(const Scorebook *book)
{
    json_t *lessons = json_object();
    for (size_t i = 0; i < book->count; i++) {
        const LessonScore *lesson = &book->lessons[i];
        json_t *kinds = json_object();
        for (size_t k = 0; k < lesson->kind_count; k++)
            json_object_set_new(kinds, lesson->kinds[k].name, kind_to_json(&lesson->kinds[k]));
        json_object_set_new(lessons, lesson->name,
                            json_pack("{sI so so so}", "rounds", (json_int_t)lesson->rounds, "last",
                                      round_to_json(lesson->last), "best",
                                      round_to_json(lesson->best), "kinds", kinds));
    }
    return json_pack("{si so}", "version", FORMAT_VERSION, "lessons", lessons);
}

static bool read_count(const json_t *object, const char *key, int64_t *count)
{
    const json_t *value = json_object_get(object, key);
    *count = json_integer_value(value);
    return json_is_integer(value) && *count >= 0 && *count <= LARGEST_COUNT;
}

static bool read_round(const json_t *object, Arena *arena, RoundScore *round)
{
    const char *date = json_string_value(json_object_get(object, "date"));
    round->date = date ? span_copy(arena, span_of(date)) : NULL;
    return date && read_count(object, "right", &round->right) &&
           read_count(object, "asked", &round->asked) && round->right <= round->asked;
}

static bool read_kind(const json_t *object, Arena *arena, KindScore *kind)
{
    kind->keys.arena = arena;
    json_t *keys = json_object_get(object, "keys");
    const char *key;
    json_t *value;
    json_object_foreach(keys, key, value)
    {
        if (!json_is_string(value))
            return false;
        settings_add(&kind->keys, (Setting){key, json_string_value(value), .rank = RANK_SCENE});
    }
    return read_count(object, "asked", &kind->asked) && read_count(object, "due", &kind->due) &&
           read_count(object, "missed", &kind->missed) && kind->missed <= kind->asked;
}

static bool read_lesson(const json_t *object, Arena *arena, LessonScore *lesson)
{
    json_t *kinds = json_object_get(object, "kinds");
    const char *name;
    json_t *value;
    json_object_foreach(kinds, name, value)
    {
        KindScore kind = {.name = span_copy(arena, span_of(name))};
        if (!read_kind(value, arena, &kind))
            return false;
        APPEND(arena, lesson->kinds, lesson->kind_count, kind);
    }
    return json_is_object(kinds) && read_count(object, "rounds", &lesson->rounds) &&
           read_round(json_object_get(object, "last"), arena, &lesson->last) &&
           read_round(json_object_get(object, "best"), arena, &lesson->best);
}

static bool read_lessons(json_t *lessons, Scorebook *book)
{
    const char *name;
    json_t *value;
    json_object_foreach(lessons, name, value)
    {
        LessonScore lesson = {.name = span_copy(book->arena, span_of(name))};
        if (!read_lesson(value, book->arena, &lesson))
            return false;
        APPEND(book->arena, book->lessons, book->count, lesson);
    }
    return json_is_object(lessons);
}

typedef enum { BOOK_READ, BOOK_DAMAGED, BOOK_OUT_OF_REACH } Reading;

static Reading read_book(const char *path, Scorebook *book, Error *error)
{
    if (access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return BOOK_READ;
    Source source;
    error->is_system = false;
    if (!source_read(path, book->arena, &source, error))
        return access(path, R_OK) != 0 || error->is_system ? BOOK_OUT_OF_REACH : BOOK_DAMAGED;

    json_t *root = json_loads(source.text, JSON_REJECT_DUPLICATES, NULL);
    const json_int_t version = json_integer_value(json_object_get(root, "version"));
    const bool is_whole =
        version == FORMAT_VERSION && read_lessons(json_object_get(root, "lessons"), book);
    json_decref(root);
    if (is_whole)
        return BOOK_READ;
    *book = (Scorebook){.arena = book->arena};
    if (version <= FORMAT_VERSION)
        return BOOK_DAMAGED;
    error_set(error, NULL, _("%s was written by a newer algostep, and is left as it is"), path);
    return BOOK_OUT_OF_REACH;
}

bool scorebook_read(const char *path, Scorebook *book, Error *error)
{
    const Reading reading = read_book(path, book, error);
    if (reading != BOOK_DAMAGED)
        return reading == BOOK_READ;
    return fail(error,
                _("%s is damaged; the next test keeps it under another name, and starts a new one"),
                path);
}

static bool set_aside(const char *path, Arena *arena, Error *error)
{
    Text name = text_new(arena);
    for (int number = 1; name.length == 0 || access(name.chars, F_OK) == 0; number++) {
        text_clear(&name);
        text_add(&name, "%s.damaged-%d", path, number);
    }
    if (rename(path, name.chars) != 0)
        return fail_system(error, _("cannot write %s"), name.chars);
    error_doubt(error, _("your progress file was damaged, and is kept as %s"), name.chars);
    return true;
}

static bool write_book(const char *path, const Scorebook *book, Error *error)
{
    SafeFile file;
    if (!safe_file_open(&file, path, book->arena, error))
        return false;
    Text text = text_new(book->arena);
    text_add_json(&text, scorebook_to_json(book), JSON_INDENT(1));
    fprintf(file.stream, "%s\n", text.chars);
    return safe_file_commit(&file, error);
}

/* The book is replaced at each change, so the lock is on a file of its own. -1 if it fails. */
static int take_lock(const char *path, Arena *arena)
{
    Text name = text_new(arena);
    text_add(&name, "%s.lock", path);
    for (char *slash = name.chars; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(name.chars, 0700); /* if this fails, so does open(), which tells why */
    }
    const int lock = open(name.chars, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    while (lock >= 0 && lockf(lock, F_LOCK, 0) != 0 && errno == EINTR)
        continue;
    return lock;
}

bool scorebook_update(const char *path, ScorebookChange *change, const void *context, Error *error)
{
    Arena arena = {0};
    Scorebook book = {.arena = &arena};
    const int lock = take_lock(path, &arena);
    bool ok = lock >= 0 || fail_system(error, _("cannot write %s"), path);
    if (ok) {
        const Reading reading = read_book(path, &book, error);
        ok = reading == BOOK_READ || (reading == BOOK_DAMAGED && set_aside(path, &arena, error));
        change(&book, context);
        ok = ok && write_book(path, &book, error);
        close(lock);
    }
    arena_free(&arena);
    return ok;
}
