/* What export, sheet and chart share: which format is meant, and pictures in it. */
#ifndef UI_COMMANDS_FORMATS_H
#define UI_COMMANDS_FORMATS_H

#include "ui/commands/output.h"
#include "ui/print/paper/paper.h"

typedef enum { FORMAT_TEXT, FORMAT_SVG, FORMAT_HTML, FORMAT_PDF, FORMAT_PNG, FORMAT_TEX } Format;

/* From --format, or else from the ending of the file. */
bool read_format(const Invocation *invocation, Format *format, Error *error);
/* A chart's text is CSV, and it has no HTML. */
bool read_chart_format(const Invocation *invocation, Format *format, Error *error);

Palette chosen_palette(const Invocation *invocation);

/* As SVG or PNG, which hold one picture each. */
bool write_leaf(const Invocation *invocation, const Leaf *leaf, Format format, const char *path,
                Error *error);
bool write_pdf(const Invocation *invocation, const Leaf *leaves, size_t count, Error *error);

#endif
