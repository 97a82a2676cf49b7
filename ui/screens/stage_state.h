/* What the files of the stage share. No other screen includes it. */
#ifndef UI_SCREENS_STAGE_STATE_H
#define UI_SCREENS_STAGE_STATE_H

#include "scene/comparison.h"
#include "ui/screens/show.h"
#include "ui/screens/stage.h"

/* A scene as the user has changed it, on top of what it was before. */
typedef struct Variant {
    Arena arena; /* holds the Variant too */
    Scene scene;
    struct Variant *earlier;
    Step left_at; /* in the run before it */
} Variant;

typedef struct {
    const Lecture *lecture;
    Variant **variants; /* by scene: the newest, or NULL */
    size_t index;       /* of the scene on show */

    Show shows[2]; /* the second is open during a comparison */
    size_t front;  /* the one that a narrow screen shows */
    const Comparison *comparison;
    Arena comparison_arena;

    /* As it was last drawn. */
    Area timeline;
    bool is_side_by_side;

    int speed;
    bool is_running, is_zoomed, is_panning, shows_note;
    bool is_outermost, is_aside;
    const char *doomed; /* the file that the user has been warned of overwriting */
} Stage;

static inline Show *stage_front(Stage *stage)
{
    return &stage->shows[stage->front];
}

static inline size_t stage_show_count(const Stage *stage)
{
    return stage->comparison ? 2 : 1;
}

/* stage.c */
Label stage_place(const Stage *stage);
void stage_change_scene(App *app, Stage *stage, Direction direction, bool to_its_end);

/* stage_draw.c */
void stage_draw(void *state, Area area);
Hints stage_hints(const void *state);
bool stage_offers(const void *state, Action action);

/* stage_moves.c */
enum { FIRST_SPEED = 2 };
const char *stage_speed_name(const Stage *stage);
bool stage_move(App *app, Stage *stage, Action action);
bool stage_take(App *app, void *state, Press press);
int stage_delay(void *state);
void stage_tick(App *app, void *state);

/* stage_changes.c */
bool stage_change(App *app, Stage *stage, Action action);
bool stage_compare(App *app, Stage *stage, const Comparison *comparison);
void stage_end_comparison(Stage *stage);
void stage_forget_variants(Stage *stage);

#endif
