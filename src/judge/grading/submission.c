#include "judge/grading/submission.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"
#include "judge/grading/workplace.h"

enum { DEEPEST_FOLDER = 12 };

typedef struct {
    Arena *arena;
    const char *directory; /* of the copy; NULL only reads */
    Submission found;
    size_t files, bytes;
} Copier;

static Span ending_of(const char *name)
{
    const char *dot = strrchr(name, '.');
    return span_of(dot ? dot + 1 : "");
}

static Language language_of(const char *name)
{
    static const char *const endings[] = {[LANGUAGE_C] = "c",
                                          [LANGUAGE_CXX] = "cpp cc cxx c++",
                                          [LANGUAGE_PYTHON] = "py",
                                          [LANGUAGE_JAVA] = "java"};
    Language language = LANGUAGE_JAVA;
    while (language > LANGUAGE_NONE && !span_is_among(ending_of(name), endings[language]))
        language--;
    return language;
}

/* What an archive from a Mac, an editor or a build leaves behind. */
static int is_wanted(const struct dirent *entry)
{
    return entry->d_name[0] != '.' &&
           !span_is_among(span_of(entry->d_name), "__MACOSX __pycache__ CMakeFiles venv");
}

static const char **list_folder(const char *path, Arena *arena, size_t *count)
{
    struct dirent **entries;
    const int found = scandir(path, &entries, is_wanted, alphasort);
    *count = (size_t)max_int(0, found);
    const char **names = NEW(arena, const char *, *count);
    for (size_t i = 0; i < *count; i++) {
        names[i] = span_copy(arena, span_of(entries[i]->d_name));
        free(entries[i]);
    }
    if (found >= 0)
        free(entries);
    return names;
}

/* javac wants a public class in a file of its name, and course sites rename files. */
static const char *java_file_name(const char *name, const char *text, Arena *arena)
{
    static const char *const starts[] = {"public class ", "public final class "};
    for (const char *line = text; line; line = strchr(line, '\n'), line = line ? line + 1 : NULL)
        for (size_t i = 0; i < COUNT_OF(starts); i++) {
            if (strncmp(line, starts[i], strlen(starts[i])) != 0)
                continue;
            const char *declared = line + strlen(starts[i]);
            Text renamed = text_new(arena);
            text_add(&renamed, "%.*s/%.*s.java", (int)(strrchr(name, '/') - name), name,
                     (int)strcspn(declared, " \t\r\n{</."), declared);
            return renamed.chars;
        }
    return name;
}

static bool take_file(Copier *copier, const char *path, const char *name, size_t size, Error *error)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF"; /* javac refuses it */
    copier->bytes += size;
    if (++copier->files > MOST_SUBMITTED_FILES || copier->bytes > MOST_SUBMITTED_BYTES)
        return fail(error,
                    PLURAL("it has more than %d source file, or more than %d MB of them",
                           "it has more than %d source files, or more than %d MB of them",
                           MOST_SUBMITTED_FILES),
                    MOST_SUBMITTED_FILES, MOST_SUBMITTED_BYTES >> 20);
    FILE *file = fopen(path, "rb");
    if (!file)
        return fail_system(error, _("cannot read %s"), path);
    char *text = NEW(copier->arena, char, size + 1);
    Span bytes = {text, fread(text, 1, size, file)};
    fclose(file);
    if (strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0)
        bytes = (Span){text + strlen(byte_order_mark), bytes.length - strlen(byte_order_mark)};

    const Language language = language_of(name);
    if (language == LANGUAGE_JAVA)
        name = java_file_name(name, bytes.start, copier->arena);
    if (language != LANGUAGE_NONE)
        APPEND(copier->arena, copier->found.sources, copier->found.count,
               (SubmittedFile){name, language, bytes.start});
    return !copier->directory ||
           write_private_file(path_in(copier->directory, name, copier->arena), bytes, error);
}

static bool take_folder(Copier *copier, const char *path, const char *name, int depth, Error *error)
{
    if (access(path, R_OK | X_OK) != 0)
        return fail_system(error, _("cannot read %s"), path);
    size_t count;
    const char *const *entries = list_folder(path, copier->arena, &count);
    for (size_t i = 0; i < count; i++) {
        const char *from = path_in(path, entries[i], copier->arena);
        const char *to = path_in(name, entries[i], copier->arena);
        struct stat status;
        if (lstat(from, &status) != 0)
            return fail_system(error, _("cannot read %s"), from);
        const bool is_code =
            language_of(to) != LANGUAGE_NONE || span_is_among(ending_of(to), "h hpp hh");
        if (S_ISREG(status.st_mode) && is_code &&
            !take_file(copier, from, to, (size_t)status.st_size, error))
            return false;
        if (!S_ISDIR(status.st_mode) || depth == DEEPEST_FOLDER)
            continue;
        if ((copier->directory &&
             !make_private_directory(path_in(copier->directory, to, copier->arena), error)) ||
            !take_folder(copier, from, to, depth + 1, error))
            return false;
    }
    return true;
}

static bool take(Copier *copier, const char *path, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return fail_system(error, _("cannot read %s"), path);
    if (S_ISDIR(status.st_mode))
        return take_folder(copier, path, ".", 0, error);
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    return !S_ISREG(status.st_mode) || language_of(name) == LANGUAGE_NONE ||
           take_file(copier, path, path_in(".", name, copier->arena), (size_t)status.st_size,
                     error);
}

bool submission_copy(const char *path, const char *directory, Arena *arena, Submission *submission,
                     Error *error)
{
    Copier copier = {arena, .directory = directory};
    if (!take(&copier, path, error))
        return false;
    *submission = copier.found;
    for (size_t i = 0; i < submission->count; i++) {
        const Language language = submission->sources[i].language;
        const Language so_far = submission->language;
        if (so_far != LANGUAGE_NONE && so_far != language &&
            (so_far > LANGUAGE_CXX || language > LANGUAGE_CXX))
            return fail(error, _("it has sources in two languages: %s and %s"),
                        submission->sources[0].name + 2, submission->sources[i].name + 2);
        submission->language = language > so_far ? language : so_far;
    }
    return submission->count > 0 || fail(error, _("it has no source in C, C++, Python or Java"));
}

static bool has_main(const char *text)
{
    for (const char *at = text; (at = strstr(at, "main")); at++)
        if ((at == text || is_space(at[-1])) &&
            at[strlen("main") + strspn(at + strlen("main"), " ")] == '(')
            return true;
    return strstr(text, "on_arrival") != NULL;
}

/* A Python file is a program unless another imports it. */
static bool is_program(const SubmittedFile *file, const Submission *all)
{
    if (file->language != LANGUAGE_PYTHON)
        return has_main(file->text);
    const char *name = strrchr(file->name, '/') + 1;
    const int length = (int)(strrchr(name, '.') - name);
    for (size_t i = 0; i < all->count; i++)
        if (&all->sources[i] != file &&
            (strstr(all->sources[i].text, label("import %.*s", length, name).text) ||
             strstr(all->sources[i].text, label("from %.*s ", length, name).text)))
            return false;
    return true;
}

const SubmittedFile *submission_main(const Submission *submission)
{
    const SubmittedFile *found = submission->sources;
    for (size_t i = submission->count; i-- > 0;) {
        const SubmittedFile *file = &submission->sources[i];
        if (span_is_among(span_of(strrchr(file->name, '/') + 1), "main.py __main__.py Main.java"))
            return file;
        found = is_program(file, submission) ? file : found;
    }
    return found;
}

const char *const *folder_programs(const char *path, Arena *arena, size_t *count)
{
    Arena scratch = {0};
    Copier copier = {.arena = &scratch};
    size_t programs = 0;
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        take_folder(&copier, path, ".", 0, &(Error){0}); /* past the limits, it has seen enough */
    for (size_t i = 0; i < copier.found.count; i++)
        programs += is_program(&copier.found.sources[i], &copier.found);
    arena_free(&scratch);
    const char **names = list_folder(path, arena, count);
    for (size_t i = 0; i < *count; i++)
        names[i] = path_in(path, names[i], arena);
    *count = programs > 1 ? *count : 0;
    return names;
}
