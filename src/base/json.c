#include "base/json.h"

#include <string.h>

/* Jansson hands over each \uXXXX as a part of its own, in capitals. Results have small letters. */
static int add_part(const char *part, size_t length, void *context)
{
    Text *text = context;
    const bool is_escape = length > 1 && part[0] == '\\';
    for (const char *bracket; (bracket = memchr(part, '<', length)); part = bracket + 1) {
        text_add(text, "%.*s\\u003c", (int)(bracket - part), part);
        length -= (size_t)(bracket + 1 - part);
    }
    text_add_bytes(text, part, length);
    for (char *at = text->chars + text->length - length; is_escape && *at; at++)
        *at = to_lower(*at);
    return 0;
}

void text_add_json(Text *text, json_t *value, size_t flags)
{
    json_dump_callback(value, add_part, text, flags | JSON_ENSURE_ASCII | JSON_ENCODE_ANY);
    json_decref(value);
}
