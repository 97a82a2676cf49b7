#include "ui/screens/app/footer.h"

#include "base/language.h"
#include "ui/canvas/writing.h"

enum { GAP = 2 };

static Label hint_keys(const Hint *hint, bool is_ascii)
{
    const Label first = press_name(key_for(hint->action), is_ascii);
    if (hint->partner == ACTION_NONE)
        return first;
    const Label second = press_name(key_for(hint->partner), is_ascii);
    const bool are_words = is_letter(first.text[0]);
    return label("%s%s%s", first.text, are_words ? "/" : "", second.text);
}

static int hint_width(Area row, const Hint *hint)
{
    return text_width(row, hint_keys(hint, row.canvas->is_ascii).text) + 1 +
           text_width(row, hint->word) + GAP;
}

/* Makes those idle that have no room, and returns how many they are. */
static int leave_out(Hints *hints, const int *widths, int room)
{
    for (size_t i = 0; hints->items[i].word; i++)
        room -= hints->items[i].is_kept ? widths[i] : 0;
    int count = 0;
    for (size_t i = 0; hints->items[i].word; i++) {
        Hint *hint = &hints->items[i];
        if (hint->is_kept || hint->is_idle)
            continue;
        hint->is_idle = widths[i] > room;
        count += hint->is_idle;
        room -= hint->is_idle ? 0 : widths[i];
    }
    return count;
}

static int draw_hint(Area row, int left, const Hint *hint)
{
    const bool is_ascii = row.canvas->is_ascii;
    const int x = draw_text(row, left, 0, hint_keys(hint, is_ascii).text, ink(ROLE_ACCENT));
    const int end = draw_text(row, x + 1, 0, hint->word, ink(ROLE_QUIET));
    area_set_button(row, left, end, 0, key_for(hint->action));
    if (hint->partner != ACTION_NONE)
        area_set_button(row,
                        left + text_width(row, press_name(key_for(hint->action), is_ascii).text),
                        end, 0, key_for(hint->partner));
    return end;
}

void draw_footer(Area row, Hints hints)
{
    int widths[MOST_HINTS] = {0};
    Hint *help = NULL;
    for (size_t i = 0; hints.items[i].word; i++) {
        widths[i] = hint_width(row, &hints.items[i]);
        help = hints.items[i].action == ACTION_HELP ? &hints.items[i] : help;
    }
    Hints shown = hints;
    Label more;
    /* The longer word for help may push out another, and the count may then get a digit more. */
    for (int told = 0, left_out;
         (left_out = leave_out(&shown, widths, row.width + GAP)) > told && help; told = left_out) {
        more = label(PLURAL("%d more key", "%d more keys", left_out), left_out);
        help->word = more.text;
        widths[help - hints.items] = hint_width(row, help);
        shown = hints;
    }
    int x = 0;
    for (const Hint *hint = shown.items; hint->word; hint++)
        if (hint->is_kept || !hint->is_idle)
            x = draw_hint(row, x, hint) + GAP;
}
