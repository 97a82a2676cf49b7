/* What the commands that run students' programs share. */
#ifndef UI_COMMANDS_JUDGING_H
#define UI_COMMANDS_JUDGING_H

#include "base/json.h"
#include "judge/suite.h"
#include "ui/commands/commands.h"

/* From --timeout and --memory. `launch` keeps its megabytes unless those are given. */
bool read_limits(const Invocation *invocation, Launch *launch, Error *error);

/* The scenes that were asked for, or with `takes_own` the suite of their lesson. */
bool load_suite(const Invocation *invocation, bool takes_own, CaseSuite *suite, Error *error);

/* An interruption takes its usual course only at the second, when nothing of a program is left. */
void defer_interruptions(void);
bool is_interrupted(void);
void admit_interruptions(void);

/* Its text is made printable, and so is sound UTF-8. */
json_t *json_text(const char *text, Arena *arena);

#endif
