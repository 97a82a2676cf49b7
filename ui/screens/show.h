/* A scene that is being shown: its player and its picture. */
#ifndef UI_SCREENS_SHOW_H
#define UI_SCREENS_SHOW_H

#include "engine/player.h"
#include "ui/screens/page.h"
#include "ui/screens/pan.h"

/* What the stage tells a screen that it opens on its scene. */
typedef struct {
    Label place; /* in a lecture: "scene 2/5" */
    bool shows_note;
} Cue;

/* A zeroed Show is closed. */
typedef struct {
    Arena arena;
    const Scene *scene;
    Player player;
    Picture picture;
    Pan pan[2];
    CodeChoice code;
} Show;

/* Replaces what was shown, unless `poll` cancels. The scene must outlive the show. */
bool show_open(Show *show, const Scene *scene, Step step, Poll poll);
void show_close(Show *show);

/* The page of the current step, for the caller to adjust and pass to show_draw(). */
Page show_page(const Show *show);
PageAreas show_draw(Show *show, Area area, const Page *page);

#endif
