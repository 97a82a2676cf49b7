/* The one table from keys to actions. The help screen and every footer are made from it. */
#ifndef UI_SCREENS_APP_BINDINGS_H
#define UI_SCREENS_APP_BINDINGS_H

#include "base/text.h"
#include "ui/canvas/canvas.h"

/* Keys that type no character are numbered from the end of Unicode. */
enum {
    PRESS_LEFT = 0x110000,
    PRESS_RIGHT,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_SHIFT_LEFT,
    PRESS_SHIFT_RIGHT,
    PRESS_SHIFT_UP,
    PRESS_SHIFT_DOWN,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_ENTER,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_TAB,
    PRESS_SHIFT_TAB,
    PRESS_ESCAPE,
    PRESS_F1,
    PRESS_WHEEL_UP,
    PRESS_WHEEL_DOWN,
    PRESS_CLICK,
    PRESS_UNKNOWN,
    PRESS_ITEM, /* plus a screen's own number: a button that stands for no key */
};

#define PRESS_CONTROL(letter) ((Rune)(letter)&0x1F)

typedef struct {
    Rune code;      /* a character, or one of the above */
    Point at;       /* of a click */
    bool is_pasted; /* then it is text or nothing, and a line end is \n */
} Press;

typedef enum {
    ACTION_NONE,
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_CONFIRM,
    ACTION_ERASE,
    ACTION_NEXT_STOP,
    ACTION_PREVIOUS_STOP,
    ACTION_NEXT_EVENT,
    ACTION_PREVIOUS_EVENT,
    ACTION_OVER,
    ACTION_OUT,
    ACTION_FIRST,
    ACTION_LAST,
    ACTION_GO_TO,
    ACTION_RUN,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_PAN_LEFT,
    ACTION_PAN_RIGHT,
    ACTION_PAN_UP,
    ACTION_PAN_DOWN,
    ACTION_PAN_MODE,
    ACTION_ZOOM,
    ACTION_CODE,
    ACTION_CODE_UP,
    ACTION_CODE_DOWN,
    ACTION_EDIT,
    ACTION_RANDOM,
    ACTION_REVERT,
    ACTION_SAVE,
    ACTION_TEST,
    ACTION_WHY,
    ACTION_COMPARE,
    ACTION_PLAY,
    ACTION_HINT,
    ACTION_UNDO,
    ACTION_REASON,
    ACTION_NEXT_SCENE,
    ACTION_PREVIOUS_SCENE,
    ACTION_OVERVIEW,
    ACTION_HELP,
    ACTION_CLOSE,
    ACTION_QUIT,
    ACTION_COUNT,
} Action;

enum { BINDING_PRESSES = 2 };

typedef struct {
    Rune presses[BINDING_PRESSES];
    const char *help;
} Binding;

extern const Binding bindings[ACTION_COUNT];

/* The one that a footer names, and that a button for the action stands for. */
static inline Rune key_for(Action action)
{
    return bindings[action].presses[0];
}

/* Letters count in either case, and by their position on a Greek or Cyrillic keyboard. */
Action action_of(Rune code);

Label press_name(Rune code, bool is_ascii);

/* One place on (1) or back (-1) among `count`, round the ends. */
static inline size_t cycle(size_t index, size_t count, int by)
{
    return (by > 0 ? index + 1 : index + count - 1) % count;
}

static inline bool press_is_text(Rune code)
{
    return code < PRESS_LEFT && !rune_is_control(code);
}

#endif
