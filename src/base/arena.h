/* Memory that is handed out piece by piece and given back all at once. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include "base/common.h"

/* Called when there is no more memory. It may leave by longjmp; if it returns, the program ends. */
typedef struct {
    void (*leave)(void *context);
    void *context;
} Escape;

/* A zeroed Arena is empty and ready for use. */
typedef struct {
    struct Block *blocks;
    size_t size;   /* the bytes handed out */
    Escape escape; /* optional */
} Arena;

/* Zeroed memory. Never returns NULL: without memory the program ends with status 1. */
void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void arena_free(Arena *arena);

/* A malloc() for libraries, which ends the program in the same way. */
void *allocate_or_exit(size_t size);

/* The first `length` bytes of `chars`, as a string. */
char *arena_string(Arena *arena, const char *chars, size_t length);

/* Makes room for one more item in an array that has only ever grown through this call. */
void *arena_grow(Arena *arena, void *items, size_t count, size_t size)
    __attribute__((returns_nonnull));

#define NEW(arena, Type, count) ((Type *)arena_alloc(arena, count, sizeof(Type)))

#define APPEND(arena, items, count, ...)                                                           \
    do {                                                                                           \
        (items) = arena_grow(arena, items, count, sizeof *(items));                                \
        (items)[count] = (__VA_ARGS__);                                                            \
        (count)++;                                                                                 \
    } while (0)

#endif
