/* One step of a scene, laid out: title, picture, pseudocode, values, timeline and narration. */
#ifndef UI_SCREENS_PAGE_PAGE_H
#define UI_SCREENS_PAGE_PAGE_H

#include "scene/scene.h"
#include "ui/screens/page/code_panel.h"
#include "ui/screens/page/headings.h"
#include "ui/views/picture.h"

typedef struct {
    const Scene *scene;
    Picture picture;
    const Moment *moment;
    Step last;              /* STEP_LAST while it is unknown */
    Label status;           /* goes before the step's number: "scene 2/5" */
    bool shows_note;        /* the scene's caption */
    bool is_zoomed;         /* the picture alone */
    const Moment *pictured; /* drawn in place of `moment` */
    const char *narration;  /* in place of the lesson's */
    Role narration_role;
    CodeChoice code;
    bool shows_code_keys;
    int answer_rows; /* left blank under the narration, for the caller */
} Page;

/* Where things went, for those who point at them. */
typedef struct {
    Area picture, timeline, answer;
    CodeChoice code; /* as it turned out */
} PageAreas;

PageAreas page_draw(Area area, Page page);

/* The step that the timeline shows in this column. */
Step timeline_step_at(Area timeline, int x, Step last);

#endif
