#include "base/safe_file.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

static mode_t mode_for_new_files(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

bool safe_file_open(SafeFile *file, const char *path, Arena *arena, Error *error)
{
    *file = (SafeFile){.path = path};
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        file->stream = fopen(path, "w");
        return file->stream || fail_system(error, "write", path);
    }
    if (exists && access(path, W_OK) != 0)
        return fail_system(error, "write", path);

    /* A symbolic link is written through, not replaced. */
    char resolved[PATH_MAX];
    file->target = span_copy(arena, span_of(exists && realpath(path, resolved) ? resolved : path));
    Text name = text_new(arena);
    text_add(&name, "%s.XXXXXX", file->target);
    const int descriptor = mkstemp(name.chars);
    if (descriptor < 0)
        return fail_system(error, "write", path);

    file->temporary = name.chars;
    fchmod(descriptor, exists ? old.st_mode & 0777 : mode_for_new_files());
    file->stream = fdopen(descriptor, "w");
    if (file->stream)
        return true;
    fail_system(error, "write", path);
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
        fail_system(error, "write", file->path);
    fclose(file->stream);
    if (!is_written && file->temporary)
        unlink(file->temporary);
    return is_written;
}
