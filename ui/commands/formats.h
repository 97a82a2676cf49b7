/* What export, sheet and chart share: which format is meant, and writing it without losing
 * anything. */
#ifndef UI_COMMANDS_FORMATS_H
#define UI_COMMANDS_FORMATS_H

#include "ui/commands/commands.h"
#include "ui/print/paper/paper.h"

typedef enum { FORMAT_TEXT, FORMAT_SVG, FORMAT_HTML, FORMAT_PDF, FORMAT_PNG, FORMAT_TEX } Format;

/* NULL for standard output. */
const char *output_path(const Invocation *invocation);

/* From --format, or else from the ending of the file. */
bool read_format(const Invocation *invocation, Format *format, Error *error);

Palette chosen_palette(const Invocation *invocation);

/* With --scene, leaves just that one. */
bool choose_scene(const Invocation *invocation, Lecture *lecture, Error *error);

/* Refuses a file that the lecture was read from. */
bool spares_inputs(const char *path, const Invocation *invocation, const Lecture *lecture,
                   Error *error);

bool write_bytes(const Invocation *invocation, const char *path, Span bytes, Error *error);

/* talk.png and "-07" give talk-07.png. */
const char *numbered_path(const char *path, const char *number, Arena *arena);

/* As SVG or PNG, which hold one picture each. */
bool write_leaf(const Invocation *invocation, const Leaf *leaf, Format format, const char *path,
                Error *error);
bool write_pdf(const Invocation *invocation, const Leaf *leaves, size_t count, Error *error);

#endif
