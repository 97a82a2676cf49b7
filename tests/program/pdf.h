/* The tools that make and read PDF. Each has_...() says so if a test must be left out. */
#ifndef TESTS_PROGRAM_PDF_H
#define TESTS_PROGRAM_PDF_H

#include "tests/program/shell.h"

/* The options of pdflatex and lualatex. */
#define TYPESET "-interaction=nonstopmode -halt-on-error"

bool has_pdf_tools(void);
bool has_tex(void);
bool has_lualatex(void);

/* Their number, as a line. */
const char *pages_of(const char *pdf);

#endif
