/* Writes a file beside its final place and renames it, so a failure leaves the old one whole. */
#ifndef BASE_SAFE_FILE_H
#define BASE_SAFE_FILE_H

#include <stdio.h>

#include "base/arena.h"
#include "base/error.h"

typedef struct {
    FILE *stream;
    const char *path;
    char *target, *temporary; /* NULL for a device or a pipe, which is written directly */
} SafeFile;

/* By whatever links and paths they are named. `other` may be "-", for standard input. */
bool is_same_file(const char *path, const char *other);

bool safe_file_open(SafeFile *file, const char *path, Arena *arena, Error *error);

/* Ends every file that was opened. */
bool safe_file_commit(SafeFile *file, Error *error);

#endif
