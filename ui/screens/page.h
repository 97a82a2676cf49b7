/* One step of a scene, laid out: title, picture, pseudocode, values, timeline and narration. */
#ifndef UI_SCREENS_PAGE_H
#define UI_SCREENS_PAGE_H

#include "scene/scene.h"
#include "ui/views/view.h"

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
    int answer_rows; /* left blank under the narration, for the caller */
} Page;

/* Where things went, for those who point at them. */
typedef struct {
    Area picture, timeline, answer;
} PageAreas;

PageAreas page_draw(Area area, const Page *page);

/* The step that the timeline shows in this column. */
Step timeline_step_at(Area timeline, int x, Step last);

/* The top line of every screen: "first › second", and `status` at the right. */
void draw_title(Area row, const char *first, const char *second, const char *status);

/* Two parts of a status, either of which may be empty. */
Label join_status(const char *first, const char *second);

/* A rule across the area's first row, with a word set into it. */
void draw_heading(Area area, const char *heading);

/* In as many columns as fit. Returns the rows that it took. */
int draw_legend(Area area, const LegendEntry *legend);

#endif
