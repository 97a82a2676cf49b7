#include "base/safe_file.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"
#include "base/text.h"

enum { MOST_LINKS = 40 };

/* What the shell has opened, as for -o /dev/stdout >>log, must be added to and not replaced. */
static bool names_descriptor(const char *path)
{
    return strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0 ||
           strncmp(path, "/proc/", strlen("/proc/")) == 0 ||
           span_is_among(span_of(path), "/dev/stdout /dev/stderr");
}

static mode_t mode_for_new_files(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

bool is_same_file(const char *path, const char *other)
{
    struct stat one;
    struct stat two;
    return stat(path, &one) == 0 && S_ISREG(one.st_mode) &&
           (strcmp(other, "-") == 0 ? fstat(STDIN_FILENO, &two) : stat(other, &two)) == 0 &&
           one.st_dev == two.st_dev && one.st_ino == two.st_ino;
}

/* Where a chain of symbolic links ends, even if nothing is there yet. */
static char *follow_links(const char *path, Arena *arena)
{
    char *name = span_copy(arena, span_of(path));
    char link[PATH_MAX];
    ssize_t length;
    for (int i = 0; i < MOST_LINKS && !names_descriptor(name) &&
                    (length = readlink(name, link, sizeof link)) > 0;
         i++) {
        const char *slash = link[0] == '/' ? NULL : strrchr(name, '/');
        Text next = text_new(arena);
        text_add(&next, "%.*s%.*s", slash ? (int)(slash + 1 - name) : 0, name, (int)length, link);
        name = next.chars;
    }
    return name;
}

bool safe_file_open(SafeFile *file, const char *path, Arena *arena, Error *error)
{
    *file = (SafeFile){.path = path};
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return fail_system(error, _("cannot write %s"), path);
    char *target = follow_links(path, arena);
    if (exists && (!S_ISREG(old.st_mode) || names_descriptor(target))) {
        file->stream = fopen(path, "a");
        return file->stream || fail_system(error, _("cannot write %s"), path);
    }
    if (exists && access(path, W_OK) != 0)
        return fail_system(error, _("cannot write %s"), path);

    file->target = target;
    Text name = text_new(arena);
    text_add(&name, "%s.XXXXXX", file->target);
    const int descriptor = mkstemp(name.chars);
    if (descriptor < 0)
        return fail_system(error, _("cannot write %s"), path);

    file->temporary = name.chars;
    fchmod(descriptor, exists ? old.st_mode & 0777 : mode_for_new_files());
    file->stream = fdopen(descriptor, "w");
    if (file->stream)
        return true;
    fail_system(error, _("cannot write %s"), path);
    close(descriptor);
    unlink(file->temporary);
    return false;
}

bool safe_file_commit(SafeFile *file, Error *error)
{
    const bool is_written = fflush(file->stream) == 0 && !ferror(file->stream) &&
                            (!file->temporary || (fsync(fileno(file->stream)) == 0 &&
                                                  rename(file->temporary, file->target) == 0));
    if (!is_written)
        fail_system(error, _("cannot write %s"), file->path);
    fclose(file->stream);
    if (!is_written && file->temporary)
        unlink(file->temporary);
    return is_written;
}
