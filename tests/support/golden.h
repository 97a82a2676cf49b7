/* Holds a text against a file in tests/golden. */
#ifndef TESTS_SUPPORT_GOLDEN_H
#define TESTS_SUPPORT_GOLDEN_H

#include "tests/support/test.h"

/* True only for ALGOSTEP_UPDATE_GOLDEN=1. */
bool golden_is_to_be_rewritten(void);

/* `name` is "FOLDER/NAME". If the file is rewritten instead, read it before you commit it. */
void assert_golden_text(const char *name, const char *text);

#endif
