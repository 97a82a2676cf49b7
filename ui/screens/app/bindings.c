#include "ui/screens/app/bindings.h"

const Binding bindings[ACTION_COUNT] = {
    [ACTION_FORWARD] = {{PRESS_RIGHT, 'l'}, "a step forward"},
    [ACTION_BACK] = {{PRESS_LEFT, 'h'}, "a step back"},
    [ACTION_CONFIRM] = {{PRESS_ENTER}, "a step forward; open"},
    [ACTION_ERASE] = {{PRESS_BACKSPACE}, "a step back; undo"},
    [ACTION_NEXT_STOP] = {{PRESS_PAGE_DOWN}, "forward, for a clicker"},
    [ACTION_PREVIOUS_STOP] = {{PRESS_PAGE_UP}, "back, for a clicker"},
    [ACTION_NEXT_EVENT] = {{PRESS_DOWN, 'j'}, "the next event"},
    [ACTION_PREVIOUS_EVENT] = {{PRESS_UP, 'k'}, "the previous event"},
    [ACTION_OVER] = {{'o'}, "over this call"},
    [ACTION_OUT] = {{'u'}, "out of this call"},
    [ACTION_FIRST] = {{PRESS_HOME}, "the first step"},
    [ACTION_LAST] = {{PRESS_END}, "the last step"},
    [ACTION_GO_TO] = {{'g'}, "go to a step"},
    [ACTION_RUN] = {{' '}, "run, or pause"},
    [ACTION_FASTER] = {{'+', '='}, "run faster"},
    [ACTION_SLOWER] = {{'-'}, "run slower"},
    [ACTION_PAN_LEFT] = {{PRESS_SHIFT_LEFT}, "pan left"},
    [ACTION_PAN_RIGHT] = {{PRESS_SHIFT_RIGHT}, "pan right"},
    [ACTION_PAN_UP] = {{PRESS_SHIFT_UP}, "pan up"},
    [ACTION_PAN_DOWN] = {{PRESS_SHIFT_DOWN}, "pan down"},
    [ACTION_PAN_MODE] = {{'m'}, "pan with plain arrows"},
    [ACTION_ZOOM] = {{'z'}, "the picture alone"},
    [ACTION_CODE] = {{'v'}, "all pseudocode; the C"},
    [ACTION_CODE_UP] = {{'['}, "scroll the code up"},
    [ACTION_CODE_DOWN] = {{']'}, "scroll the code down"},
    [ACTION_EDIT] = {{'e'}, "edit the input"},
    [ACTION_RANDOM] = {{'r'}, "a random input; revise"},
    [ACTION_REVERT] = {{'b'}, "back to the input before"},
    [ACTION_SAVE] = {{'s'}, "save as a scenario file"},
    [ACTION_TEST] = {{'t'}, "test yourself"},
    [ACTION_WHY] = {{'w'}, "ask why"},
    [ACTION_COMPARE] = {{'c'}, "compare; the other run"},
    [ACTION_PLAY] = {{'p'}, "play against it"},
    [ACTION_HINT] = {{'!'}, "in play: a hint"},
    [ACTION_UNDO] = {{'<'}, "in play: undo"},
    [ACTION_REASON] = {{'/'}, "in play: see its search"},
    [ACTION_NEXT_SCENE] = {{PRESS_TAB}, "the next scene"},
    [ACTION_PREVIOUS_SCENE] = {{PRESS_SHIFT_TAB}, "the previous scene"},
    [ACTION_HELP] = {{'?', PRESS_F1}, "help, legend and rules"},
    [ACTION_CLOSE] = {{PRESS_ESCAPE}, "close what is open"},
    [ACTION_QUIT] = {{'q'}, "back, or quit"},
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
