/* Drives the screens without a terminal, and holds them against the files in tests/golden. */
#ifndef TESTS_UI_SCREEN_H
#define TESTS_UI_SCREEN_H

#include "tests/support/lessons.h"
#include "ui/screens/app/app.h"

typedef struct {
    App app;
    Size size;
    bool is_ascii;
} Screenplay;

#define PROJECTOR ((Size){80, 24})

/* On a lesson's arguments, or on the menu if they are NULL. End it with app_close(). */
Screenplay *play_open(const char *arguments, Size size);

Screenplay *play_lecture(const Lecture *lecture, Size size);

/* Keys by the names of the help screen: "Right*3 Down g 1 2 Enter". Draws after each. */
void play_keys(Screenplay *play, const char *keys);
void play_type(Screenplay *play, const char *text);

void play_save_as(Screenplay *play, const char *path);
/* Clicks the middle of the first place where the screen shows this text. */
void play_click(Screenplay *play, const char *text);

/* What these return lasts to the end of the test. */
Canvas *play_canvas(Screenplay *play);
const char *play_text(Screenplay *play);
const char *canvas_text(const Canvas *canvas);

/* Presses the keys, and looks for `part` on the screen. */
void assert_shows(Screenplay *play, const char *keys, const char *part);

/*
 * A golden file holds the text and then its roles, a letter a cell, in capitals where the ink is
 * solid. A lesson's, "LESSON/NAME", holds its picture alone, so that only its view can change it.
 */
void assert_golden_picture(Screenplay *play, const char *name);
void assert_golden_screen(Screenplay *play, const char *name);

/* Opens, presses, compares and closes. */
void assert_picture(const char *name, const char *arguments, Size size, const char *keys);

/* After keys that begin a game, `part` is hidden until the player asks for a hint. */
void assert_waits_for_hint(const char *arguments, const char *keys, const char *part);

#endif
