/* Asks for one line of text over the bottom of the current screen. */
#ifndef UI_SCREENS_DIALOGS_PROMPT_H
#define UI_SCREENS_DIALOGS_PROMPT_H

#include "base/error.h"
#include "ui/screens/app/app.h"

/* Refusing keeps the prompt open, with the error and all that was typed. */
typedef bool AcceptLine(void *context, const char *typed, Error *error);

void prompt_push(App *app, const char *question, const char *suggestion, AcceptLine *accept,
                 void *context);

#endif
