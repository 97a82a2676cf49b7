/* The private directories. */
#include "judge/grading/workplace.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"

const char *path_in(const char *directory, const char *name, Arena *arena)
{
    Text path = text_new(arena);
    const size_t length = strlen(directory);
    text_add(&path, "%s%s%s", directory, length > 0 && directory[length - 1] == '/' ? "" : "/",
             name);
    return path.chars;
}

static bool hand_over(const char *path, Error *error)
{
    return geteuid() != 0 || lchown(path, NOBODY, NOBODY) == 0 ||
           fail_system(error, _("cannot write %s"), path);
}

const char *make_temporary_directory(Arena *arena, Error *error)
{
    const char *parent = getenv("TMPDIR");
    char *path = span_copy(arena, span_of(path_in(parent && parent[0] == '/' ? parent : "/tmp",
                                                  "algostep-XXXXXX", arena)));
    return (mkdtemp(path) || fail_system(error, _("cannot write %s"), path)) &&
                   hand_over(path, error)
               ? path
               : NULL;
}

bool make_private_directory(const char *path, Error *error)
{
    return (mkdir(path, 0700) == 0 || fail_system(error, _("cannot write %s"), path)) &&
           hand_over(path, error);
}

bool write_private_file(const char *path, Span bytes, Error *error)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600);
    const bool ok =
        (file >= 0 && write(file, bytes.start, bytes.length) == (ssize_t)bytes.length) ||
        fail_system(error, _("cannot write %s"), path);
    if (file >= 0)
        close(file);
    return ok && hand_over(path, error);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

void remove_directory(const char *path)
{
    enum { OPEN_DIRECTORIES = 16 };
    nftw(path, remove_entry, OPEN_DIRECTORIES, FTW_DEPTH | FTW_PHYS);
}
