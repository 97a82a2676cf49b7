/* KEY=VALUE pairs as they were written, before any lesson has looked at them. */
#ifndef INPUT_SETTINGS_H
#define INPUT_SETTINGS_H

#include "input/source.h"

/* A setting of a later rank overrides one of an earlier. */
typedef enum {
    RANK_EXAMPLE,
    RANK_LECTURE, /* above a file's first section */
    RANK_SCENE,
    RANK_EXERCISE,
    RANK_USER,
} Rank;

typedef struct {
    const char *key; /* in lower case */
    const char *value;
    Origin origin;
    Rank rank;
    const char *doubt; /* optional: what its writer may have meant instead */
    size_t last_line;  /* in a scenario file */
} Setting;

/* Start with just `arena`. */
typedef struct {
    Arena *arena;
    Setting *items;
    size_t count;
} Settings;

/* Copies the key and the value. */
void settings_add(Settings *settings, Setting setting);

/* These copy no text, which may be megabytes; it must last as long as `settings` is used. */
void settings_share(Settings *settings, Setting setting);
void settings_share_all(Settings *settings, const Settings *more);

/* Both are for settings in which no key comes twice. The first adds a key that is missing. */
void settings_replace(Settings *settings, Setting setting);
void settings_remove(Settings *settings, const char *key);

/* The setting that holds: the last one of the highest rank. NULL when there is none. */
const Setting *settings_find(const Settings *settings, const char *key);

/* "say 14" is one of a family of keys, which name a step. */
bool is_saying_key(Span key);
/* Its value is for people to read. */
bool is_prose_key(Span key);

/* Whether `text` starts with KEY= or KEY:, and its two parts, trimmed. */
bool setting_split(Span text, Span *key, Span *value);

/* Adds a pair as people write it: any case, perhaps in quotes. Refuses a key given twice. */
bool settings_accept(Settings *settings, Span key, Span value, Origin origin, Rank rank,
                     Error *error);

/* As the lines of a scenario file. */
void setting_write(Text *text, const char *key, const char *value);

#endif
