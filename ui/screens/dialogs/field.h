/* One line of text being typed, with the editing keys of a shell. */
#ifndef UI_SCREENS_DIALOGS_FIELD_H
#define UI_SCREENS_DIALOGS_FIELD_H

#include "ui/screens/app/bindings.h"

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

#endif
