#include "ui/screens/chooser.h"

#include "ui/canvas/writing.h"

enum { GAP = 3 };

void chooser_offer(Chooser *chooser, const Move *choices, size_t count)
{
    field_set(&chooser->field, "");
    chooser->choices = choices;
    chooser->count = count;
    chooser->chosen = 0;
}

bool chooser_is_typing(const Chooser *chooser)
{
    return chooser->field.text.length > 0;
}

/* A key that is bound to a command stays one, unless an answer could begin with it. */
static bool begins_answer(const Chooser *chooser, Rune code)
{
    if (action_of(code) == ACTION_NONE || code == '-' || code == '+' || code == '=')
        return true;
    for (size_t i = 0; i < chooser->count; i++) {
        const char *text = chooser->choices[i].text.text;
        const Rune first = utf8_next(&text);
        if (first == code ||
            (first < 0x80 && code < 0x80 && to_lower((char)first) == to_lower((char)code)))
            return true;
    }
    return chooser->takes_names && (code >= 0x80 || is_letter((char)code));
}

bool chooser_press(Chooser *chooser, Rune code)
{
    if (chooser_is_typing(chooser)) {
        if (code == PRESS_ESCAPE)
            field_set(&chooser->field, "");
        return code == PRESS_ESCAPE || field_press(&chooser->field, code);
    }
    if (press_is_text(code))
        return begins_answer(chooser, code) && field_press(&chooser->field, code);

    const bool is_forward = code == PRESS_RIGHT || code == PRESS_DOWN;
    if (chooser->count == 0 || !(is_forward || code == PRESS_LEFT || code == PRESS_UP))
        return false;
    chooser->chosen = (chooser->chosen + (is_forward ? 1 : chooser->count - 1)) % chooser->count;
    return true;
}

/* The choice that is meant: the chosen one, or the one that was typed. */
static const Move *meant_choice(const Chooser *chooser)
{
    const Span typed = span_trim(span_of(chooser->field.text.chars));
    if (!chooser_is_typing(chooser))
        return chooser->count > 0 ? &chooser->choices[chooser->chosen] : NULL;
    for (size_t i = 0; i < chooser->count; i++)
        if (span_is(typed, chooser->choices[i].text.text))
            return &chooser->choices[i];
    return NULL;
}

const char *chooser_answer(const Chooser *chooser)
{
    if (chooser_is_typing(chooser) || chooser->count == 0)
        return chooser->field.text.chars;
    return chooser->choices[chooser->chosen].text.text;
}

Subject chooser_subject(const Chooser *chooser)
{
    const Move *meant = meant_choice(chooser);
    return meant ? meant->subject : NO_SUBJECT;
}

static int choice_width(Area row, const Chooser *chooser, size_t index)
{
    return text_width(row, chooser->choices[index].text.text) + GAP;
}

/* The choices turn by whole rows. */
static void draw_choices(Area row, const Chooser *chooser)
{
    const int room = row.width - 2;
    size_t first = 0;
    int x = 0;
    for (size_t i = 0; i <= chooser->chosen; x += choice_width(row, chooser, i++)) {
        if (x > 0 && x + choice_width(row, chooser, i) > room) {
            first = i;
            x = 0;
        }
    }
    const Move *meant = meant_choice(chooser);
    x = 0;
    size_t i = first;
    for (; i < chooser->count && (i == first || x + choice_width(row, chooser, i) <= room); i++) {
        const Move *choice = &chooser->choices[i];
        draw_tag(row, x + 2 + text_width(row, choice->text.text) / 2, 0, choice->text.text,
                 choice == meant ? solid(ROLE_FOCUS) : ink(ROLE_PLAIN));
        x += choice_width(row, chooser, i);
    }
    if (first > 0)
        draw_rune(row, 0, 0, U'◀', ink(ROLE_ACCENT));
    if (i < chooser->count)
        draw_rune(row, x + 1, 0, U'▶', ink(ROLE_ACCENT));
}

void chooser_draw(Area row, const Chooser *chooser)
{
    if (chooser->count > 0 && !chooser_is_typing(chooser)) {
        draw_choices(row, chooser);
        return;
    }
    cut_left(&row, draw_text(row, 0, 0, "› ", ink(ROLE_ACCENT)));
    field_draw(row, &chooser->field, true, ink(ROLE_STRONG));
}
