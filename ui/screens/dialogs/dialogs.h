/* Where the user types or picks an answer, and the help. */
#ifndef UI_SCREENS_DIALOGS_DIALOGS_H
#define UI_SCREENS_DIALOGS_DIALOGS_H

#include "engine/game.h"
#include "scene/scene.h"
#include "ui/screens/app/app.h"

typedef struct {
    Text text;
    size_t cursor; /* in bytes */
} Field;

/* With the cursor at the end. */
Field field_new(Arena *arena, const char *text);
void field_set(Field *field, const char *text);

/* False for a key that means nothing to it. */
bool field_press(Field *field, Rune code);

/* In the area's first row. The active field scrolls to its cursor and shows it. */
void field_draw(Area area, const Field *field, bool is_active, Ink with);

typedef struct {
    Field field;
    const Move *choices;
    size_t count, chosen;
    bool takes_names;  /* an answer may begin with q, which otherwise leaves */
    bool is_suggested; /* typing replaces what is in the field */
} Chooser;

/* Forgets what was typed. The choices must stay in place while they are on offer. */
void chooser_offer(Chooser *chooser, const Move *choices, size_t count);

/* Puts a hint, or a refused answer, in the field: to be sent, edited or typed over. */
void chooser_suggest(Chooser *chooser, const char *text);

/* False for a key that is not part of an answer, and so is free to be a command. */
bool chooser_press(Chooser *chooser, Rune code);

/*
 * A choice, or its thing in the picture, is confirmed; clicks go round a thing's several choices.
 */
Action chooser_click(Chooser *chooser, Click click);

/* Whether it fell on a thing in the picture that is none of the choices. */
bool chooser_is_missed(const Chooser *chooser, Click click);

bool chooser_is_typing(const Chooser *chooser);

/* What was typed, else the chosen one, else "". */
const char *chooser_answer(const Chooser *chooser);
Subject chooser_subject(const Chooser *chooser);

void chooser_draw(Area row, const Chooser *chooser);

/* Refusing keeps the prompt open, with the error and all that was typed. */
typedef bool AcceptLine(void *context, const char *typed, Error *error);

void prompt_push(App *app, const char *question, const char *suggestion, AcceptLine *accept,
                 void *context);

/* Without a lesson, the keys alone. */
void help_push(App *app, const Scene *scene);

#endif
