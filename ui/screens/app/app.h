/* A stack of screens. It takes presses and draws on a canvas, and knows no terminal or clock. */
#ifndef UI_SCREENS_APP_APP_H
#define UI_SCREENS_APP_APP_H

#include "base/random.h"
#include "ui/canvas/memo.h"
#include "ui/screens/app/footer.h"

enum { APP_MAX_SCREENS = 8, LEAST_WIDTH = 60, LEAST_HEIGHT = 18 };

/* Delays, in milliseconds: none at all, and that of a screen that waits for a count of steps. */
enum { APP_NO_TICK = -1, APP_SOON = 30 };

typedef struct App App;

#define NO_ITEM SIZE_MAX

/* What was under the pointer, unless that was a button for a key. */
typedef struct {
    Point at;
    Subject subject;
    size_t item; /* of a button PRESS_ITEM + item; or NO_ITEM */
} Click;

/* Only `draw`, `hints` and `act` are required. */
typedef struct {
    void (*draw)(void *state, Area area); /* all but the footer's row */
    Hints (*hints)(const void *state);
    /* Sees a press before the bindings do. Both return whether they had a use for it. */
    bool (*take)(void *state, Press press);
    bool (*act)(App *app, void *state, Action action);
    /* Gets the actions for which the screen on top of this one has no use. */
    bool (*act_when_covered)(App *app, void *state, Action action);
    /* The milliseconds until `tick` is due, or APP_NO_TICK. */
    int (*delay)(void *state);
    void (*tick)(void *state);
    void (*close)(void *state);
    /* Returns what is to be done next, or ACTION_NONE. */
    Action (*click)(void *state, Click click);
    /* Looks at a file, even under other screens. Returns whether there is anything new to draw. */
    bool (*refresh)(App *app, void *state);
    bool is_overlay; /* the screen below shows through */
    bool is_list;    /* the wheel is Up and Down, and not Left and Right */
} ScreenType;

typedef struct {
    const ScreenType *type;
    void *state;
    Arena arena;
} Screen;

/* Gets the speaker's notes each time that a slide is shown. */
typedef struct {
    void (*tell)(void *context, const char *notes);
    void *context;
} Speaker;

/* Start with just `poll`, and push a screen. The program is over when `depth` is 0 again. */
struct App {
    Poll poll; /* for every run that a screen makes */
    Random random;
    const char *scorebook; /* its path; NULL keeps no scores */
    const char *today;     /* for the scorebook */
    Size size;             /* as it was last drawn */
    bool is_ascii;
    Speaker speaker; /* optional */
    Memo memo;
    Screen screens[APP_MAX_SCREENS];
    size_t depth;
    char notice[2000]; /* takes the footer's place until the next press */
};

/* Returns the new screen's state, zeroed. It lives in app_arena() until the screen is popped. */
void *app_push(App *app, const ScreenType *type, size_t state_size);
Arena *app_arena(App *app);
void app_pop(App *app);
void app_close(App *app);

void app_press(App *app, Press press);
/* Gives the action to the top screen, as if its key had been pressed. */
bool app_act(App *app, Action action);
int app_delay(App *app);
void app_tick(App *app);
/* For the first screen's file, a few times a second. Returns whether to draw again. */
bool app_refresh(App *app);
void app_draw(App *app, Canvas *canvas);

void app_notify(App *app, const char *format, ...) PRINTF_LIKE(2, 3);

/* Writes over the bottom of a finished screen. */
void draw_notice(Canvas *canvas, const char *notice);

#endif
