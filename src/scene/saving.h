/* A scene as a scenario file that opens on the same screen, or as a change to a lecture's file. */
#ifndef SCENE_SAVING_H
#define SCENE_SAVING_H

#include "scene/lecture.h"

/* A note that the class no longer sees is kept as a comment. */
void scene_write(const Scene *scene, bool shows_note, Text *text);

typedef struct {
    enum {
        SAVE_NEW_FILE,
        SAVE_OVER_FILE, /* some other file, which is no lecture */
        SAVE_IN_PLACE,  /* the file that the scene came from */
        SAVE_AS_LAST_SCENE,
    } kind;
    const char *path;
    Source source; /* for the last two, what the file holds now */
    Span bytes;    /* the same, as it lies on the disk */
    size_t index;  /* and the scene's place in it */
} SavePlan;

/* What saving scene `index` of the open lecture to `path` would do. */
bool save_plan(const char *path, const Lecture *open, size_t index, Arena *arena, SavePlan *plan,
               Error *error);

/* A failure leaves any old file whole. */
bool scene_save(const Scene *scene, bool shows_note, const SavePlan *plan, Poll poll, Error *error);

/* The file's text, in which just the lines that differ from the scene have been rewritten. */
bool scene_revise(const Scene *scene, Source source, size_t index, Poll poll, Text *text,
                  Error *error);

#endif
