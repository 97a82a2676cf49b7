/* One line of text being typed, with the editing keys of a shell. */
#include "ui/screens/dialogs/dialogs.h"

#include <string.h>

#include "ui/canvas/writing.h"

Field field_new(Arena *arena, const char *text)
{
    Field field = {.text = text_new(arena)};
    field_set(&field, text);
    return field;
}

void field_set(Field *field, const char *text)
{
    text_clear(&field->text);
    text_add_bytes(&field->text, text, strlen(text));
    field->cursor = field->text.length;
}

static size_t character_before(const Field *field, size_t at)
{
    while (at > 0 && (field->text.chars[--at] & 0xC0) == 0x80)
        continue;
    return at;
}

static size_t character_after(const Field *field)
{
    const char *next = field->text.chars + field->cursor;
    if (*next)
        utf8_next(&next);
    return (size_t)(next - field->text.chars);
}

static size_t word_before(const Field *field)
{
    size_t at = field->cursor;
    while (at > 0 && is_space(field->text.chars[at - 1]))
        at--;
    while (at > 0 && !is_space(field->text.chars[at - 1]))
        at--;
    return at;
}

static void erase(Field *field, size_t from, size_t to)
{
    Text *text = &field->text;
    memmove(text->chars + from, text->chars + to, text->length - to + 1);
    text->length -= to - from;
    field->cursor = from;
}

static void insert(Field *field, Rune rune)
{
    Text *text = &field->text;
    char bytes[UTF8_MAX];
    const size_t size = utf8_encode(rune, bytes);
    const size_t tail = text->length - field->cursor;
    text_add_bytes(text, bytes, size); /* for the room */
    memmove(text->chars + field->cursor + size, text->chars + field->cursor, tail);
    memcpy(text->chars + field->cursor, bytes, size);
    field->cursor += size;
}

bool field_press(Field *field, Rune code)
{
    if (code == PRESS_LEFT || code == PRESS_CONTROL('B'))
        field->cursor = character_before(field, field->cursor);
    else if (code == PRESS_RIGHT || code == PRESS_CONTROL('F'))
        field->cursor = character_after(field);
    else if (code == PRESS_HOME || code == PRESS_CONTROL('A'))
        field->cursor = 0;
    else if (code == PRESS_END || code == PRESS_CONTROL('E'))
        field->cursor = field->text.length;
    else if (code == PRESS_BACKSPACE)
        erase(field, character_before(field, field->cursor), field->cursor);
    else if (code == PRESS_DELETE || code == PRESS_CONTROL('D'))
        erase(field, field->cursor, character_after(field));
    else if (code == PRESS_CONTROL('W'))
        erase(field, word_before(field), field->cursor);
    else if (code == PRESS_CONTROL('U'))
        erase(field, 0, field->cursor);
    else if (code == PRESS_CONTROL('K'))
        erase(field, field->cursor, field->text.length);
    else if (press_is_text(code) || code == '\n' || code == '\t')
        insert(field, code);
    else
        return false;
    return true;
}

static int width_between(Area area, const Field *field, size_t from, size_t to)
{
    return text_width(area,
                      arena_string(area.canvas->scratch, field->text.chars + from, to - from));
}

void field_draw(Area area, const Field *field, bool is_active, Ink with)
{
    if (!is_active) {
        draw_fitted(area, 0, 0, field->text.chars, with);
        return;
    }
    /* As much before the cursor as leaves a little room after it. */
    size_t start = field->cursor;
    int x = 0;
    while (start > 0 && x < area.width - 8) {
        const size_t earlier = character_before(field, start);
        x += width_between(area, field, earlier, start);
        start = earlier;
    }
    const int left = start > 0 ? draw_text(area, 0, 0, "…", ink(ROLE_QUIET)) : 0;
    draw_fitted(area, left, 0, field->text.chars + start, with);
    area.canvas->cursor = (Point){area.origin.x + left + x, area.origin.y};
    area.canvas->shows_cursor = true;
}
