/* One line on which an answer is picked with the arrows, or typed. */
#include "ui/screens/dialogs/dialogs.h"

#include "base/language.h"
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

void chooser_suggest(Chooser *chooser, const char *text)
{
    if (text != chooser->field.text.chars)
        field_set(&chooser->field, text);
    chooser->is_suggested = true;
}

static bool could_begin_with_q(const Chooser *chooser)
{
    for (size_t i = 0; i < chooser->count; i++)
        if (to_lower(chooser->choices[i].text.text[0]) == 'q')
            return true;
    return chooser->takes_names;
}

/* Letters are text, so that a mistyped move is explained and never runs a command. */
static bool is_command(const Chooser *chooser, Rune code)
{
    const Action action = action_of(code);
    if (action == ACTION_HINT || action == ACTION_UNDO || action == ACTION_REASON ||
        action == ACTION_HELP)
        return true;
    return !chooser_is_typing(chooser) &&
           (action == ACTION_RUN || (action == ACTION_QUIT && !could_begin_with_q(chooser)));
}

bool chooser_press(Chooser *chooser, Rune code)
{
    if (is_command(chooser, code))
        return false;
    const bool clears = code == PRESS_ESCAPE && chooser_is_typing(chooser);
    if (clears || (chooser->is_suggested && press_is_text(code)))
        field_set(&chooser->field, "");
    chooser->is_suggested = false;
    if (clears || chooser_is_typing(chooser) || press_is_text(code))
        return clears || field_press(&chooser->field, code);

    const bool is_forward = code == PRESS_RIGHT || code == PRESS_DOWN;
    if (chooser->count == 0 || !(is_forward || code == PRESS_LEFT || code == PRESS_UP))
        return false;
    chooser->chosen = cycle(chooser->chosen, chooser->count, is_forward ? 1 : -1);
    return true;
}

/* The choice that is meant: the chosen one, or the one that was typed, perhaps in English. */
static const Move *meant_choice(const Chooser *chooser)
{
    const Span typed = span_trim(span_of(chooser->field.text.chars));
    if (!chooser_is_typing(chooser))
        return chooser->count > 0 ? &chooser->choices[chooser->chosen] : NULL;
    for (size_t i = 0; i < chooser->count; i++)
        if (span_sounds_like(typed, chooser->choices[i].text.text) ||
            span_is(span_of(_(chooser->field.text.chars)), chooser->choices[i].text.text))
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
        area_set_button(row, x + 1, x + choice_width(row, chooser, i), 0, PRESS_ITEM + (Rune)i);
        x += choice_width(row, chooser, i);
    }
    /* An arrow's item is past the choices, and leads to one without taking it. */
    if (first > 0) {
        draw_rune(row, 0, 0, U'◀', ink(ROLE_ACCENT));
        area_set_button(row, 0, 1, 0, PRESS_ITEM + (Rune)(chooser->count + first - 1));
    }
    if (i < chooser->count) {
        draw_rune(row, x + 1, 0, U'▶', ink(ROLE_ACCENT));
        area_set_button(row, x + 1, x + 2, 0, PRESS_ITEM + (Rune)(chooser->count + i));
    }
}

bool chooser_is_missed(const Chooser *chooser, Click click)
{
    for (size_t i = 0; i < chooser->count; i++)
        if (chooser->choices[i].subject == click.subject)
            return false;
    return chooser->count > 0 && click.item == NO_ITEM && click.subject != NO_SUBJECT;
}

Action chooser_click(Chooser *chooser, Click click)
{
    if (chooser->count == 0)
        return ACTION_NONE;
    size_t meant = click.item;
    size_t alike = 0;
    for (size_t ahead = chooser->count; click.item == NO_ITEM && ahead > 0; ahead--) {
        const size_t index = (chooser->chosen + ahead) % chooser->count;
        if (click.subject != NO_SUBJECT && chooser->choices[index].subject == click.subject) {
            meant = index;
            alike++;
        }
    }
    if (meant == NO_ITEM)
        return ACTION_NONE;
    field_set(&chooser->field, "");
    chooser->chosen = meant % chooser->count;
    return meant < chooser->count && alike <= 1 ? ACTION_CONFIRM : ACTION_NONE;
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
