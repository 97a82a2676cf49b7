/* Reads the command line. */
#ifndef UI_COMMANDS_ARGUMENTS_H
#define UI_COMMANDS_ARGUMENTS_H

#include "ui/commands/invocation.h"

/* Takes the arguments of main(), and may change them. */
bool arguments_read(int count, char **words, Arena *arena, Invocation *invocation, Error *error);

#endif
