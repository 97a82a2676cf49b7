/* A command for the user to paste into a shell. */
#ifndef UI_PRINT_COMMAND_LINE_H
#define UI_PRINT_COMMAND_LINE_H

#include "base/text.h"
#include "input/settings.h"

/* After a space, and in quotes if it needs them. */
void command_add_word(Text *command, const char *word);

/* A word KEY=VALUE for each. */
void command_add_settings(Text *command, const Settings *settings);

#endif
