/* The INI text of a scenario file, read into settings. algostep-scenario(5) has the format. */
#ifndef INPUT_SCENARIO_H
#define INPUT_SCENARIO_H

#include "input/settings.h"

enum { SCENARIO_MAX_SCENES = 500 };

typedef struct {
    Settings shared;  /* the keys above the first section */
    Settings *scenes; /* at least one; a section's name is its `title` */
    size_t count;
} Scenario;

bool scenario_read(Source source, Arena *arena, Scenario *scenario, Error *error);

/* For a part of a file, which begins at `origin`. */
bool scenario_read_from(const char *text, Origin origin, Arena *arena, Scenario *scenario,
                        Error *error);

/* The [title] of a scene; NULL in a file without sections. */
const char *scenario_section(const Scenario *scenario, size_t scene);

#endif
