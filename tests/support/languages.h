/* The tests speak English, unless one of them asks for another of this build's languages. */
#ifndef TESTS_SUPPORT_LANGUAGES_H
#define TESTS_SUPPORT_LANGUAGES_H

#include <stddef.h>

#include "base/language.h"

size_t language_count(void);

/* Until the test ends. */
void speak(const char *code);

#endif
