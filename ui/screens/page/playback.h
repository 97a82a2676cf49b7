/* A scene that is open for stepping: its player, its picture, and how the user has set them. */
#ifndef UI_SCREENS_PAGE_PLAYBACK_H
#define UI_SCREENS_PAGE_PLAYBACK_H

#include "engine/player.h"
#include "ui/screens/page/page.h"
#include "ui/screens/page/pan.h"

/* A zeroed Playback is closed. */
typedef struct {
    Arena arena;
    const Scene *scene;
    Player player;
    Picture picture;
    Pan pan[2];
    CodeChoice code;
} Playback;

/* Replaces what was shown, unless `poll` cancels. The scene must outlive the playback. */
bool playback_open(Playback *playback, const Scene *scene, Step step, Poll poll);
void playback_close(Playback *playback);

/* The page of the current step, for the caller to adjust and pass to playback_draw(). */
Page playback_page(const Playback *playback);
PageAreas playback_draw(Playback *playback, Area area, const Page *page);

#endif
