#include "engine/result.h"

static bool is_json(const Result *result)
{
    return result->format == RESULT_JSON;
}

Result result_begin(Text *text, ResultFormat format)
{
    if (format == RESULT_JSON)
        text_add(text, "{");
    return (Result){text, format, .is_first = true};
}

void result_end(Result *result)
{
    text_add(result->text, is_json(result) ? "}\n" : "\n");
}

static void begin_value(Result *result, const char *name)
{
    const bool starts_line = result->format == RESULT_LINES && result->depth == 0;
    if (!result->is_first)
        text_add(result->text, is_json(result) ? ", " : starts_line ? "\n" : " ");
    result->is_first = false;
    if (name && result->format != RESULT_BARE)
        text_add(result->text, is_json(result) ? "\"%s\": " : "%s = ", name);
}

void result_number(Result *result, const char *name, int64_t number)
{
    begin_value(result, name);
    text_add(result->text, "%" PRId64, number);
}

void result_string(Result *result, const char *name, const char *string)
{
    begin_value(result, name);
    if (is_json(result))
        text_add_json(result->text, string);
    else
        text_add(result->text, "%s", string);
}

void result_none(Result *result, const char *name)
{
    begin_value(result, name);
    text_add(result->text, is_json(result) ? "null" : "none");
}

void result_numbers(Result *result, const char *name, const int64_t *numbers, size_t count)
{
    result_open_list(result, name);
    for (size_t i = 0; i < count; i++)
        result_number(result, NULL, numbers[i]);
    result_close_list(result);
}

void result_open_list(Result *result, const char *name)
{
    begin_value(result, name);
    if (is_json(result) || result->depth > 0)
        text_add(result->text, "[");
    result->depth++;
    result->is_first = true;
}

void result_close_list(Result *result)
{
    result->depth--;
    result->is_first = false;
    if (is_json(result) || result->depth > 0)
        text_add(result->text, "]");
}
