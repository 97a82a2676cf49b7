/* A lesson declares its keys in a table; reading, help and the editor all come from it. */
#ifndef INPUT_KEYS_H
#define INPUT_KEYS_H

#include "base/language.h"
#include "input/graph/graph.h"
#include "input/tree/game_tree.h"

typedef enum {
    VALUE_NUMBER,  /* within `range` */
    VALUE_NUMBERS, /* up to `most`, each within `range` */
    VALUE_CHOICE,  /* one of `choices`; the first is the default */
    /* For these, `help` states the limits. */
    VALUE_TREE,
    VALUE_LEAVES, /* numbers, which may have decimals or be infinite */
    VALUE_GRAPH,  /* by `rules` */
    VALUE_PLACES, /* of the vertices of the graph that the table has before it */
    VALUE_TEXT,   /* the lesson reads it */
} ValueType;

/* A table ends with a key that has no name. */
typedef struct {
    const char *name;
    ValueType type;
    const char *help;
    const char *example; /* used when the key is not given; without one the key is optional */
    const char *absent;  /* what leaving an optional key out means */
    Range range;
    size_t most;
    const char *const *choices; /* ends with NULL */
    const GraphRules *rules;
    int form; /* keys of different forms, from 1 up, are rival ways to give the same input */
    bool takes_weights; /* a tree may have probabilities */
} Key;

#define KEY_AT(of_form)                                                                            \
    {                                                                                              \
        "at", VALUE_PLACES, N_("where vertices stand, like a:0,0 b:2,1; y grows upward"),          \
            .absent = N_("the program places them"), .form = (of_form)                             \
    }

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    bool is_set; /* false for an optional key left out, a default choice or a displaced form */
    Rank rank;   /* of the setting, in a lesson's table */
    int64_t number;
    Numbers numbers;
    int choice;
    GameTree tree;
    Graph graph;
    const char *text;
} Value;

size_t keys_count(const Key *keys);
const Key *keys_find(const Key *keys, const char *name);

/* Its help, and the values that it accepts. */
void key_describe(const Key *key, Text *text);

bool key_read(const Key *key, const char *written, Poll poll, Arena *arena, Value *value,
              Error *error);

/* Adds to `chosen`, in the table's order, the setting that holds for each key, or its example. */
bool keys_choose(const Key *keys, const Settings *given, Settings *chosen, Error *error);

/*
 * One Value for each key of the table. NULL on error. A graph in `chosen` is rewritten as a line of
 * edges, and places that were meant for another graph are taken out.
 */
const Value *keys_read(const Key *keys, Settings *chosen, Poll poll, Arena *arena, Error *error);

/*
 * The values as a contest's file has them. The layout is names of keys, split by spaces and line
 * ends: "pumps duration\narrivals". "#values" is how many a list has, and "##costs" one more. A
 * graph is n and m and then its edges, numbered from 1; the rows of a text are split at slashes.
 */
void keys_write(const Key *keys, const Value *values, const char *layout, Text *file);

#endif
