/* The INI text of a scenario file, read into settings. algostep-scenario(5) has the format. */
#ifndef INPUT_SCENARIO_H
#define INPUT_SCENARIO_H

#include "input/settings.h"
#include "input/source.h"

enum { SCENARIO_MAX_SCENES = 500 };

typedef struct {
    Settings shared;  /* the keys above the first section */
    Settings *scenes; /* at least one; a section's name is its `title` */
    size_t count;
} Scenario;

bool scenario_read(Source source, Arena *arena, Scenario *scenario, Error *error);

#endif
