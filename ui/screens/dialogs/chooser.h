/* One line on which an answer is picked with the arrows, or typed. */
#ifndef UI_SCREENS_DIALOGS_CHOOSER_H
#define UI_SCREENS_DIALOGS_CHOOSER_H

#include "engine/game.h"
#include "ui/screens/dialogs/field.h"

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

bool chooser_is_typing(const Chooser *chooser);

/* What was typed, else the chosen one, else "". */
const char *chooser_answer(const Chooser *chooser);
Subject chooser_subject(const Chooser *chooser);

void chooser_draw(Area row, const Chooser *chooser);

#endif
