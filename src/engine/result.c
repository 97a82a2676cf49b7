#include "engine/result.h"

#include <assert.h>
#include <float.h>

#include "base/json.h"

Result result_begin(Text *text, ResultFormat format)
{
    return (Result){text, format, .open = {json_object()}};
}

/* Only a list within a list has brackets. */
static void add_plain(Text *text, const json_t *value, bool is_inner)
{
    if (json_is_integer(value)) {
        text_add(text, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    } else if (!json_is_array(value)) {
        text_add(text, "%s", json_is_null(value) ? "none" : json_string_value(value));
    } else {
        text_add_bytes(text, "[", is_inner);
        for (size_t i = 0; i < json_array_size(value); i++) {
            text_add_bytes(text, " ", i > 0);
            add_plain(text, json_array_get(value, i), true);
        }
        text_add_bytes(text, "]", is_inner);
    }
}

static void add_plain_results(Text *text, json_t *results, bool has_names)
{
    const char *separator = "";
    for (void *at = json_object_iter(results); at; at = json_object_iter_next(results, at)) {
        text_add(text, "%s", separator);
        if (has_names)
            text_add(text, "%s = ", json_object_iter_key(at));
        add_plain(text, json_object_iter_value(at), false);
        separator = has_names ? "\n" : " ";
    }
    json_decref(results);
}

void result_end(Result *result)
{
    if (result->format == RESULT_JSON)
        text_add_json(result->text, result->open[0], JSON_REAL_PRECISION(DBL_DIG));
    else
        add_plain_results(result->text, result->open[0], result->format == RESULT_LINES);
    text_add(result->text, "\n");
}

static json_t *add(Result *result, const char *name, json_t *value)
{
    if (result->depth == 0)
        json_object_set_new(result->open[0], name, value);
    else
        json_array_append_new(result->open[result->depth], value);
    return value;
}

void result_number(Result *result, const char *name, int64_t number)
{
    add(result, name, json_integer(number));
}

void result_decimal(Result *result, const char *name, int64_t units, int places)
{
    const Label exact = label_decimal(units, places);
    if (result->format == RESULT_JSON)
        add(result, name, json_loads(exact.text, JSON_DECODE_ANY, NULL));
    else
        result_string(result, name, exact.text);
}

void result_string(Result *result, const char *name, const char *string)
{
    add(result, name, json_string_nocheck(string));
}

void result_none(Result *result, const char *name)
{
    add(result, name, json_null());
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
    assert(result->depth + 1 < RESULT_MAX_DEPTH);
    json_t *list = add(result, name, json_array());
    result->open[++result->depth] = list;
}

void result_close_list(Result *result)
{
    result->depth--;
}
