/* Where an export goes. Whatever ends it early, the old file stays and no other is left. */
#ifndef UI_PRINT_OUTPUT_H
#define UI_PRINT_OUTPUT_H

#include "base/safe_file.h"

/* Without a path, standard output. Only one can be open. */
bool output_open(SafeFile *file, const char *path, Arena *arena, Error *error);

/* Fails if any write to it did. */
bool output_close(SafeFile *file, Error *error);

#endif
