/* One step of a scene, laid out: title, picture, pseudocode, values, timeline and narration. */
#ifndef UI_SCREENS_PAGE_PAGE_H
#define UI_SCREENS_PAGE_PAGE_H

#include "engine/lesson.h"
#include "scene/chart.h"
#include "scene/lecture.h"
#include "ui/canvas/canvas.h"
#include "ui/screens/app/bindings.h"
#include "ui/views/view.h"

/* The algorithm beside the picture: its outline, its whole pseudocode, or the C that runs. */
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

/* Which lines of a note are seen. Drawing keeps `first` in range, and sets the others. */
typedef struct {
    int first, rows, left;
} NoteState;

/* Over the bottom of `area`, and at least `least_rows` of it. Returns the rows that it needs. */
int note_draw(Area area, int least_rows, const char *note, NoteState *state);

/* It needs more than the few rows that any screen can spare. */
bool note_is_long(const char *note);
bool note_fits(Area page, const char *note);

typedef struct {
    const Scene *scene;
    Picture picture;
    const Moment *moment;
    Step last;              /* STEP_LAST while it is unknown */
    Label status;           /* goes before the step's number: "scene 2/5" */
    bool shows_note;        /* the scene's caption */
    bool hides_step;        /* its number, and how many there are */
    bool is_zoomed;         /* the picture alone */
    const Moment *pictured; /* drawn in place of `moment` */
    const char *narration;  /* in place of the lesson's */
    Role narration_role;
    const char *what_next; /* optional: set into the timeline at the last step */
    NoteState note;
    CodeChoice code;
    bool shows_code_keys;
    int answer_rows;      /* left blank under the narration, for the caller */
    const Survey *survey; /* of a scene that is a chart; its moment then holds nothing */
} Page;

/* Where things went, for those who point at them. */
typedef struct {
    Area picture, timeline, answer;
    CodeChoice code; /* both as they turned out */
    NoteState note;
} PageAreas;

PageAreas page_draw(Area area, Page page);

/* A chart as far as it is known, with the costs at one of its points spelt out. */
void chart_page_draw(Area area, const Scene *scene, const Survey *survey, size_t point,
                     const char *status);

typedef struct {
    Prose prose;
    const char *title, *status; /* for the top line */
    size_t showing;             /* from 0, one for each click */
    bool skips_pauses;
} SlidePage;

typedef struct {
    size_t showing, count;
    int pauses; /* that have passed */
    bool is_too_long, is_too_wide;
} SlideState;

SlideState slide_page_draw(Area area, const SlidePage *page);

/* Adds sentences, if a Markdown lecture has slides that are too large for such a terminal. */
void name_misfits(const Lecture *lecture, Size size, bool is_ascii, Text *text);

/* The step that the timeline shows in this column. */
Step timeline_step_at(Area timeline, int x, Step last);

/* What every screen labels its parts with: the title, rules with a word in them, the legend. */

/* The top line of every screen: "first › second", or just the second, and `status` at the right. */
void draw_title(Area row, const char *first, const char *second, const char *status);

/* Two parts of a status, either of which may be empty. */
Label join_status(const char *first, const char *second);

/* A rule across the area's first row, with a word set into it. */
void draw_heading(Area area, const char *heading);

/* The scene's problem: cut off the top of `rest`, or set into a rule across the first row. */
void draw_problem(Area *rest, const Scene *scene);
void draw_problem_in_rule(Area area, const Scene *scene);

/* In as many columns as fit. Returns the rows that it took. */
int draw_legend(Area area, const LegendEntry *legend);

/* A scene that is open for stepping: its player, its picture, and how the user has set them. */

/* A zeroed Playback is closed. */
typedef struct {
    Arena arena;
    const Scene *scene;
    Player player;
    Picture picture;
    Pan pan[2]; /* by Axis */
    CodeChoice code;
} Playback;

/* Replaces what was shown, unless `poll` cancels. The scene must outlive the playback. */
bool playback_open(Playback *playback, const Scene *scene, Step step, Poll poll);
void playback_close(Playback *playback);

/* The page of the current step, for the caller to adjust and pass to playback_draw(). */
Page playback_page(const Playback *playback);
PageAreas playback_draw(Playback *playback, Area area, const Page *page);

/* Before and after the picture is drawn: it learns the panning, and reports its limits. */
void pan_lend(const Pan pan[2], Canvas *canvas);
void pan_collect(Pan pan[2], const Canvas *canvas);

/* Whether the picture, as it was last drawn, hides anything. */
bool pan_is_possible(const Pan pan[2]);

/* False for an action that is not one of the four that pan. */
bool pan_act(Pan pan[2], Action action);

/* Back to following the focus. */
void pan_reset(Pan pan[2]);

#endif
