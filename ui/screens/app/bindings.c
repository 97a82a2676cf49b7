#include "ui/screens/app/bindings.h"

#include "base/language.h"

const Binding bindings[ACTION_COUNT] = {
    /* TRANSLATORS: the help of each key has 25 columns. */
    [ACTION_FORWARD] = {{PRESS_RIGHT, 'l'}, N_("a step forward")},
    [ACTION_BACK] = {{PRESS_LEFT, 'h'}, N_("a step back")},
    [ACTION_CONFIRM] = {{PRESS_ENTER}, N_("a step forward; open")},
    [ACTION_ERASE] = {{PRESS_BACKSPACE}, N_("a step back; undo")},
    [ACTION_NEXT_STOP] = {{PRESS_PAGE_DOWN}, N_("forward, for a clicker")},
    [ACTION_PREVIOUS_STOP] = {{PRESS_PAGE_UP}, N_("back, for a clicker")},
    [ACTION_NEXT_EVENT] = {{PRESS_DOWN, 'j'}, N_("the next event")},
    [ACTION_PREVIOUS_EVENT] = {{PRESS_UP, 'k'}, N_("the previous event")},
    [ACTION_OVER] = {{'o'}, N_("over this call")},
    [ACTION_OUT] = {{'u'}, N_("out of this call")},
    [ACTION_FIRST] = {{PRESS_HOME}, N_("the first step")},
    [ACTION_LAST] = {{PRESS_END}, N_("the last step")},
    [ACTION_GO_TO] = {{'g'}, N_("go to a step")},
    [ACTION_RUN] = {{' '}, N_("run, or pause")},
    [ACTION_FASTER] = {{'+', '='}, N_("run faster")},
    [ACTION_SLOWER] = {{'-'}, N_("run slower")},
    [ACTION_PAN_LEFT] = {{PRESS_SHIFT_LEFT}, N_("pan left")},
    [ACTION_PAN_RIGHT] = {{PRESS_SHIFT_RIGHT}, N_("pan right")},
    [ACTION_PAN_UP] = {{PRESS_SHIFT_UP}, N_("pan up")},
    [ACTION_PAN_DOWN] = {{PRESS_SHIFT_DOWN}, N_("pan down")},
    [ACTION_PAN_MODE] = {{'m'}, N_("pan with plain arrows")},
    [ACTION_ZOOM] = {{'z'}, N_("the picture alone")},
    [ACTION_CODE] = {{'v'}, N_("all pseudocode; the C")},
    [ACTION_CODE_UP] = {{'['}, N_("scroll the code up")},
    [ACTION_CODE_DOWN] = {{']'}, N_("scroll the code down")},
    [ACTION_EDIT] = {{'e'}, N_("edit the input")},
    [ACTION_RANDOM] = {{'r'}, N_("a random input; revise")},
    [ACTION_REVERT] = {{'b'}, N_("back to the input before")},
    [ACTION_SAVE] = {{'s'}, N_("save as a scenario file")},
    [ACTION_TEST] = {{'t'}, N_("test yourself")},
    [ACTION_WHY] = {{'w'}, N_("ask why")},
    [ACTION_COMPARE] = {{'c'}, N_("compare; the other run")},
    [ACTION_PLAY] = {{'p'}, N_("play against it")},
    [ACTION_HINT] = {{'!'}, N_("in play: a hint")},
    [ACTION_UNDO] = {{'<'}, N_("in play: undo")},
    [ACTION_REASON] = {{'/'}, N_("in play: see its search")},
    [ACTION_NEXT_SCENE] = {{PRESS_TAB}, N_("the next slide or scene")},
    [ACTION_PREVIOUS_SCENE] = {{PRESS_SHIFT_TAB}, N_("the one before")},
    [ACTION_OVERVIEW] = {{'a'}, N_("all slides of a lecture")},
    [ACTION_HELP] = {{'?', PRESS_F1}, N_("help, legend and rules")},
    [ACTION_CLOSE] = {{PRESS_ESCAPE}, N_("close what is open")},
    [ACTION_QUIT] = {{'q'}, N_("back, or quit")},
};

/* What the keys of a, b, c … z type in other layouts. The Greek q key types ; and : */
static const Rune *const layouts[] = {
    U"ABCDEFGHIJKLMNOPQRSTUVWXYZ", U"αβψδεφγηιξκλμνοπ;ρστθωςχυζ", U"ΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠ:ΡΣΤΘΩ΅ΧΥΖ",
    U"фисвуапршолдьтщзйкыегмцчня", U"ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ", U"фисвуапршолдьтщзйкіегмцчня",
    U"ФИСВУАПРШОЛДЬТЩЗЙКІЕГМЦЧНЯ",
};

static Rune by_position(Rune code)
{
    for (size_t i = 0; i < COUNT_OF(layouts); i++)
        for (Rune letter = 0; layouts[i][letter]; letter++)
            if (layouts[i][letter] == code)
                return 'a' + letter;
    return code == U'−' ? '-' : code;
}

Action action_of(Rune code)
{
    code = by_position(code);
    for (Action action = 0; code != 0 && action < ACTION_COUNT; action++)
        for (size_t i = 0; i < BINDING_PRESSES; i++)
            if (bindings[action].presses[i] == code)
                return action;
    return ACTION_NONE;
}

Label press_name(Rune code, bool is_ascii)
{
    static const struct {
        Rune code;
        const char *word, *symbol;
    } names[] = {
        {PRESS_LEFT, "Left", "←"},
        {PRESS_RIGHT, "Right", "→"},
        {PRESS_UP, "Up", "↑"},
        {PRESS_DOWN, "Down", "↓"},
        {PRESS_SHIFT_LEFT, "Shift+Left", "Shift+←"},
        {PRESS_SHIFT_RIGHT, "Shift+Right", "Shift+→"},
        {PRESS_SHIFT_UP, "Shift+Up", "Shift+↑"},
        {PRESS_SHIFT_DOWN, "Shift+Down", "Shift+↓"},
        {PRESS_PAGE_UP, "PageUp", NULL},
        {PRESS_PAGE_DOWN, "PageDown", NULL},
        {PRESS_HOME, "Home", NULL},
        {PRESS_END, "End", NULL},
        {PRESS_ENTER, "Enter", NULL},
        {PRESS_BACKSPACE, "Backspace", NULL},
        {PRESS_DELETE, "Delete", NULL},
        {PRESS_TAB, "Tab", NULL},
        {PRESS_SHIFT_TAB, "Shift+Tab", NULL},
        {PRESS_ESCAPE, "Esc", NULL},
        {PRESS_F1, "F1", NULL},
        {PRESS_WHEEL_UP, "WheelUp", NULL},
        {PRESS_WHEEL_DOWN, "WheelDown", NULL},
        {' ', "Space", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (names[i].code == code)
            return label("%s", is_ascii || !names[i].symbol ? names[i].word : names[i].symbol);
    if (code < ' ')
        return label("Ctrl-%c", (char)('@' + code));
    Label name = {""};
    utf8_encode(press_is_text(code) ? code : RUNE_INVALID, name.text);
    return name;
}
