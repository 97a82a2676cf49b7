/* Jansson builds all JSON; this writes it. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <jansson.h>

#include "base/text.h"

/*
 * Adds the value in plain ASCII, safe inside an HTML script element too, and releases it. Its
 * strings must be UTF-8. `flags` are Jansson's.
 */
void text_add_json(Text *text, json_t *value, size_t flags);

#endif
