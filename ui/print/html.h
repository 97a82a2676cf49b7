/* A document as one web page that steps through it. */
#ifndef UI_PRINT_HTML_H
#define UI_PRINT_HTML_H

#include "ui/print/document.h"

void write_html(const Document *document, FILE *stream);

#endif
