/* What every mode works on: a lecture, the scene of it that is open, and a run to compare with. */
#ifndef UI_SCREENS_STAGE_STAGE_H
#define UI_SCREENS_STAGE_STAGE_H

#include "engine/game.h"
#include "scene/lecture.h"
#include "ui/screens/app/app.h"
#include "ui/screens/page/page.h"

/* A scene as the user has changed it, on top of what it was before. */
typedef struct Variant {
    Arena arena; /* holds the Variant too */
    Scene scene;
    struct Variant *earlier;
    Step left_at; /* in the run before it */
} Variant;

/* Opens the run that shows why the computer moved as it did. */
typedef void ExplainMove(App *app, Scene *scene, const Reasoning *reasoning);

/* Differs whenever a file has been written again. */
typedef struct {
    int64_t parts[4];
} FileStamp;

typedef struct {
    App *app;
    Lecture lecture;
    Variant **variants; /* by scene: the newest, or NULL */
    size_t index;       /* of the open scene */
    size_t slide;
    size_t depth; /* of its screen */
    ExplainMove *explain_move;
    Arena lecture_arena; /* once the lecture has been read again */
    FileStamp stamp;

    Playback runs[2]; /* the second is open during a comparison, and neither on a slide of text */
    size_t front;     /* the one that a narrow screen shows */
    const Comparison *comparison;
    Arena comparison_arena;

    /* As it was last drawn. */
    Area timeline;
    bool is_side_by_side;
    NoteState note;
    SlideState text;

    int speed; /* in presses of + from the usual one */
    bool is_running, is_zoomed, is_panning, shows_note;
    bool is_mode_due;                 /* once the note has been read */
    bool is_outermost, explains_move; /* the second: it was opened from a game */
    const char *path_to_overwrite;    /* once the user has been warned */
} Stage;

static inline Playback *stage_front(Stage *stage)
{
    return &stage->runs[stage->front];
}

/* "scene 2/5" or "slide 2/17"; or nothing outside a lecture. */
Label stage_place(const Stage *stage);

/* Whether the action has any use just now. */
bool stage_offers(const Stage *stage, Action action);

/* Nothing changes if it is cancelled. */
bool stage_open_scene(Stage *stage, size_t index, bool at_its_end);

void stage_warn_of_doubts(Stage *stage);
void stage_close(Stage *stage);

/* Puts another input in the open scene's place; a comparison goes on if its keys still fit. */
bool stage_replace_scene(Stage *stage, const Scene *scene, Step step);

/* The step that corresponds in another run: the same one, unless this is the end. */
Step stage_matching_step(const Stage *stage);

/* Asks for the keys of a second run; if there is one already, turns to the other. */
void stage_compare(Stage *stage);
void stage_end_comparison(Stage *stage);

/* The open scene with these keys changed, at that step. */
bool stage_vary(Stage *stage, const Settings *changes, const char *title, Step step, Error *error);
void editor_push(Stage *stage);
void stage_randomise(Stage *stage);
/* Back to the input before; there must be one. */
void stage_revert(Stage *stage);
void stage_ask_to_save(Stage *stage);

/* Since it was last asked. */
bool stage_file_has_changed(Stage *stage);
/* Tells the user of any fault. */
bool stage_read_again(Stage *stage, Arena *arena, Lecture *lecture);
void stage_name_misfits(Stage *stage);
void stage_brief_speaker(const Stage *stage);

/* To another part of a long note. False if it has none that way. */
bool stage_turn_note(Stage *stage, Direction direction);
/* Shows the note again, if going back from step `left` has reached the scene's opening. */
bool stage_recall_note(Stage *stage, Step left, bool has_shown_note);

void stage_seek(Stage *stage, Step step);

/* False for an action that is not a move. */
bool stage_move(Stage *stage, Action action);

/* False if the scene has no more stops that way. */
bool stage_go_to_stop(Stage *stage, Direction direction);

/* False if the point is not on it. */
bool stage_click_timeline(Stage *stage, Point at);

Label stage_speed_name(const Stage *stage);

/* For a ScreenType */
void stage_draw(void *state, Area area);
Hints stage_hints(const void *state);
int stage_delay(void *state);
void stage_tick(void *state);

#endif
