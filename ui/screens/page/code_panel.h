/* The algorithm beside the picture: its outline, its whole pseudocode, or the C that runs. */
#ifndef UI_SCREENS_PAGE_CODE_PANEL_H
#define UI_SCREENS_PAGE_CODE_PANEL_H

#include "engine/lesson.h"
#include "ui/canvas/canvas.h"

typedef enum { DETAIL_OUTLINE, DETAIL_WHOLE, DETAIL_SOURCE, DETAIL_COUNT } Detail;

/* What the user has asked of the panel. Zeroed, it leaves the detail to the room that there is. */
typedef struct {
    bool is_chosen;
    Detail detail; /* drawing sets it, unless it is chosen */
    int scroll;    /* from where the current line would put it; drawing keeps it in range */
    bool is_cut;   /* when it was last drawn, some lines had no room */
} CodeChoice;

void code_choose_next(CodeChoice *choice);

typedef struct {
    Detail detail;
    const char *heading;
    const char **lines;
    int count;
    int current; /* or -1 */
} CodePanel;

/* A lesson without a listing, such as a judged dialogue, has only its outline. */
CodePanel code_panel(const Lesson *lesson, const Moment *moment, Detail detail, Arena *arena);

/* The rows that it needs in an area so wide, without its heading. */
int code_panel_rows(const CodePanel *panel, int width);

/* With `shows_keys`, the heading says what the keys would do to it. */
void code_panel_draw(Area area, const CodePanel *panel, CodeChoice *choice, bool shows_keys);

#endif
