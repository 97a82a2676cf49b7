/* A tree that is written node by node: {'A': ['B', 'C'], 'B': [3, 12], 'C': 5}, or A: B C. */
#ifndef INPUT_TREE_DICTIONARY_H
#define INPUT_TREE_DICTIONARY_H

#include "base/names.h"
#include "input/nested.h"

typedef struct {
    Items value; /* what follows the name */
    bool is_child;
    bool is_open; /* the reader is below it */
} Definition;

typedef struct {
    Names names;
    Definition *definitions; /* by name */
    size_t root;             /* NAME_UNKNOWN if the text is no dictionary */
} Dictionary;

bool dictionary_read(const Nested *nested, Poll poll, Arena *arena, Dictionary *dictionary,
                     Error *error);

#endif
