/*
 * Where a command's output goes. Whatever ends it early, the old file stays and no other is left.
 */
#ifndef UI_COMMANDS_OUTPUT_H
#define UI_COMMANDS_OUTPUT_H

#include "base/safe_file.h"
#include "ui/commands/commands.h"

/* From -o. Here and below, a path of NULL is standard output. */
const char *output_path(const Invocation *invocation);

/* With its dot; empty if there is none. In week7.2 the digits are no ending. */
Span path_ending(const char *path);

/* talk.png and "-07" give talk-07.png. */
const char *numbered_path(const char *path, const char *number, Arena *arena);

/* Refuses the file of --input, and `scenario` unless that is NULL. */
bool spares_inputs(const char *path, const Invocation *invocation, const char *scenario,
                   Error *error);

/* Only one can be open. */
bool output_open(SafeFile *file, const char *path, Arena *arena, Error *error);
void output_abandon(SafeFile *file);

/* These fail if any write did. */
bool output_close(SafeFile *file, Error *error);
bool flush_standard_output(Error *error);

bool write_bytes(const Invocation *invocation, const char *path, Span bytes, Error *error);

#endif
