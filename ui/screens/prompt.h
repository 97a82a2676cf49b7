/* Asks for one line of text over the bottom of the current screen. */
#ifndef UI_SCREENS_PROMPT_H
#define UI_SCREENS_PROMPT_H

#include "base/error.h"
#include "ui/screens/app.h"

typedef struct {
    const char *words;
    const char *suggestion;
    /* Refusing keeps the prompt open, with the error and all that was typed. */
    bool (*accept)(App *app, void *context, const char *typed, Error *error);
    void *context;
} Prompting;

void prompt_push(App *app, Prompting prompting);

#endif
