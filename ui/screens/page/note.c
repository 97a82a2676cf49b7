/* A scene's note, in a box. One that is too long for it is shown a part at a time. */
#include "ui/screens/page/page.h"

#include "base/language.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"

enum { MARGIN = 3, PROJECTOR_WIDTH = 80, SHORT_NOTE_ROWS = 4, ROWS_AROUND = 6 };

static int note_rows(Area area, const char *note)
{
    return paragraph_height(area_inset(area, MARGIN, 0), note);
}

bool note_is_long(const char *note)
{
    Arena arena = {0};
    const Area row = canvas_area(canvas_new(&arena, (Size){PROJECTOR_WIDTH, 1}, false));
    const bool is_long = note_rows(row, note) > SHORT_NOTE_ROWS;
    arena_free(&arena);
    return is_long;
}

bool note_fits(Area page, const char *note)
{
    return note_rows(page, note) <= page.height - ROWS_AROUND;
}

int note_draw(Area area, int least_rows, const char *note, NoteState *state)
{
    const int rows = note_rows(area, note);
    const Area box = cut_bottom(&area, max_int(least_rows, rows + 2));
    const Area inside = area_centred(area_inset(box, MARGIN, 1), (Size){box.width, rows});
    state->rows = inside.height;
    state->first = rows <= inside.height ? 0 : min_int(state->first, rows - 1);
    state->left = max_int(0, rows - state->first - inside.height);
    area_clear(box);
    draw_frame(box, pen(STROKE_LIGHT, ROLE_ACCENT));
    draw_paragraph(area_part(inside, 0, -state->first, inside.width, rows), note, ink(ROLE_STRONG));
    const Label more = label(
        PLURAL("%d more line: PageDown", "%d more lines: PageDown", state->left), state->left);
    if (state->left > 0)
        draw_right(box, box.width - 2, box.height - 1, label(" ▼ %s ", more.text).text,
                   ink(ROLE_ACCENT));
    if (state->first > 0)
        draw_right(box, box.width - 2, 0, " ▲ ", ink(ROLE_ACCENT));
    return min_int(rows + 2, box.height);
}
