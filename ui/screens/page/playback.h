/* A scene that is open for stepping: its player, its picture, and how the user has set them. */
#ifndef UI_SCREENS_PAGE_PLAYBACK_H
#define UI_SCREENS_PAGE_PLAYBACK_H

#include "engine/player.h"
#include "ui/screens/app/bindings.h"
#include "ui/screens/page/page.h"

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
