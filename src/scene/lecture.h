/* From what the user asked for to the scenes to show. A lone lesson is a lecture of one scene. */
#ifndef SCENE_LECTURE_H
#define SCENE_LECTURE_H

#include "base/names.h"
#include "input/markdown/deck.h"
#include "scene/scene.h"

typedef struct {
    const char *what;     /* a lesson, a bundled scenario or a scenario file */
    const char *exercise; /* the path given to --input, or NULL */
    Settings overrides;
    Poll poll; /* for the checks that take a run */
    bool may_lack_scenes;
} Request;

typedef struct {
    Scene *scenes;
    size_t count;
    const char *title;     /* the one above its first section, or "" */
    const char *path;      /* of its file, if it has one; "-" is standard input */
    const char **sections; /* by scene: its [title] in that file, or NULL */
    Deck deck;             /* empty unless it is in Markdown; it may then have no scene */
    Request request;       /* to load it again */
} Lecture;

/* Outside Markdown, each scene is a slide. */
size_t lecture_length(const Lecture *lecture);
Slide lecture_slide(const Lecture *lecture, size_t index);

/* "slide 2/17" or "scene 2/5"; nothing if there is just one. */
Label lecture_place(const Lecture *lecture, size_t index);

/* Its heading, or whatever else tells it from the others. */
const char *lecture_slide_title(const Lecture *lecture, size_t index, Arena *arena);

/* The settings of a file in either format. Unless it is Markdown, the deck is empty. */
bool lecture_parse(Source source, Arena *arena, Deck *deck, Scenario *scenario, Error *error);

/*
 * Checks every scene now, so that none can fail in front of the class. From here on the program
 * speaks the language of the first slide.
 */
bool lecture_load(const Request *request, Arena *arena, Lecture *lecture, Error *error);

/* For whatever shows steps: also refuses a scene that can only be solved. */
bool lecture_load_steps(const Request *request, Arena *arena, Lecture *lecture, Error *error);

/* Like lecture_load(), from the text of a scenario; `request->what` is not used. */
bool lecture_read(Source source, const Request *request, Arena *arena, Lecture *lecture,
                  Error *error);

#endif
