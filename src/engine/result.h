/* What `solve` prints. A lesson names its results once, and they come out in either format. */
#ifndef ENGINE_RESULT_H
#define ENGINE_RESULT_H

#include "base/text.h"

typedef enum {
    RESULT_LINES, /* key = value, one a line */
    RESULT_BARE,  /* the values alone, on one line */
    RESULT_JSON,  /* one object on one line */
} ResultFormat;

enum { RESULT_MAX_DEPTH = 4 };

typedef struct {
    Text *text;
    ResultFormat format;
    struct json_t *open[RESULT_MAX_DEPTH]; /* the object, then the lists that are open in it */
    int depth;
} Result;

/* The text is written at the end. */
Result result_begin(Text *text, ResultFormat format);
void result_end(Result *result);

/* Inside a list, `name` is NULL. */
void result_number(Result *result, const char *name, int64_t number);
/* units / 10^places. It is exact in the plain formats, and in JSON up to 15 digits. */
void result_decimal(Result *result, const char *name, int64_t units, int places);
void result_string(Result *result, const char *name, const char *string);
void result_none(Result *result, const char *name);
void result_numbers(Result *result, const char *name, const int64_t *numbers, size_t count);
void result_open_list(Result *result, const char *name);
void result_close_list(Result *result);

#endif
