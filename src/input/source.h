/* From the bytes that people save or paste to clean UTF-8 with \n line ends. */
#ifndef INPUT_SOURCE_H
#define INPUT_SOURCE_H

#include "base/error.h"
#include "base/text.h"

enum { SOURCE_MAX_BYTES = 32 * 1024 * 1024 };

typedef struct {
    const char *name; /* as messages call it */
    const char *text;
} Source;

/* The path "-" is standard input. */
bool source_read(const char *path, Arena *arena, Source *source, Error *error);

/* The same, before it is decoded. A zero follows the bytes. */
bool source_read_bytes(const char *path, Arena *arena, Span *bytes, Error *error);

/* Takes UTF-8 or UTF-16, with or without a byte-order mark, and any kind of line end. */
bool source_decode(const char *name, Span bytes, Arena *arena, Source *source, Error *error);

/* `line` has no indent. A spreadsheet's #N/A is no comment, but a value that is missing.
 * The fence of a block that was copied from Markdown is one. */
bool source_is_comment(const char *line);

/* Within a value, a line such as ";7;8" is the rest of a list, so the ; needs a space after it. */
bool source_is_comment_in_value(const char *line);

/* Turns comment lines into spaces, so that no line is lost. */
char *source_blank_comments(char *text, bool (*is_comment)(const char *line));

/* Undoes a word processor's work on data: its dashes, arrows, quotes and invisible characters. */
char *source_plain(const char *text, Arena *arena);

/* The same, without the space around it. */
const char *source_plain_item(const char *text, Arena *arena);

/* The same for spaces alone, which suits prose too. */
char *source_plain_spaces(Span text, Arena *arena);

#endif
