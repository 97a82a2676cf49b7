/* A function that can fail returns false or NULL and says why in an Error. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/common.h"

/* Where a piece of input was written. Without a file it was typed; line 0 is the whole file. */
typedef struct {
    const char *file;
    size_t line;
} Origin;

typedef struct {
    char message[1200]; /* what is wrong, and what is accepted */
    char place[320];    /* FILE:LINE, or empty */
    const char *key;    /* the key at fault, when one is */
    bool is_system;     /* the system failed, not the input */
    bool is_cancelled;  /* see fail_cancelled() */
    char doubt[1200];   /* see error_doubt() */
} Error;

void error_set(Error *error, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);

/* Each is false, so that a reader can `return fail(...)`. */
#define fail(error, ...) (error_set(error, NULL, __VA_ARGS__), false)
#define fail_key(error, key, ...) (error_set(error, key, __VA_ARGS__), false)
#define fail_at(error, origin, ...)                                                                \
    (error_set(error, NULL, __VA_ARGS__), error_locate(error, origin), false)

/*
 * For a text that is read as it stands, though its writer probably meant something else. The reader
 * still succeeds, and scene_prepare() makes this the scene's warning.
 */
void error_doubt(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Blames the system, and adds the reason that errno gives: "cannot write FILE: No space left". */
bool fail_system(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

void error_cancel(Error *error);

/* Gives the error a place, unless it has one. */
void error_locate(Error *error, Origin origin);

#endif
