/* The table of Grundy values, filling from the left. */
#include "ui/views/nim/picture.h"

#include "base/language.h"
#include "lessons/nim/picture.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/views/view.h"
#include "ui/widgets/big_text.h"

enum { LEAST_PITCH = 3, MOST_PITCH = 9, CANDIDATE_PITCH = 5, CANDIDATE_ROWS = 2 };
enum { BIG_FROM_HEIGHT = 20, LISTED_HEAPS = 5 };

static int candidate_margin(void)
{
    return 2 + WIDEST(_("value"), _("does a move reach it?"));
}

static int margin(void)
{
    return 2 + WIDEST(_("value"), _("heap size"));
}

typedef struct {
    int64_t first;
    int shown, left, pitch;
    int scale; /* of the values */
} Strip;

static int column_of(Strip strip, int64_t size)
{
    return strip.left + (int)(size - strip.first) * strip.pitch + strip.pitch / 2;
}

/* The window keeps the size in hand in view together with where its moves lead. */
static Strip plan_strip(Area area, const Moment *moment)
{
    const NimInput *game = moment->input;
    const int count = (int)game->largest + 1;
    const int room = area.width - margin() - 1;
    const int least = max_int(number_width(count - 1), number_width(game->amounts) + 1) + 1;
    const int pitch = clamp_int(room / count, max_int(least, LEAST_PITCH), MOST_PITCH);
    const int shown = clamp_int(room / pitch, 1, count);
    const int64_t reach = min_int64(game->take[game->amounts - 1], shown * 2 / 3);
    const int64_t size = ((const Nim *)moment->frame)->size;
    const int64_t page = camera_page((Reel){count - reach, shown - reach}, size - reach);
    return (Strip){
        camera_pan(area, AXIS_X, (Reel){count, shown}, page), shown,
        margin() + (room - shown * pitch) / 2, pitch,
        area.height >= BIG_FROM_HEIGHT
            ? big_text_scale(area, number_width(game->amounts), (Size){pitch - 4, area.height}, 1)
            : 0};
}

static void draw_strip(Area area, Strip strip, const Moment *moment)
{
    const NimInput *game = moment->input;
    const int rows = big_text_size(1, strip.scale).height;
    draw_right(area, strip.left - 2, rows / 2, _("value"), ink(ROLE_QUIET));
    draw_right(area, strip.left - 2, rows, _("heap size"), ink(ROLE_QUIET));
    for (int64_t size = strip.first; size < strip.first + strip.shown; size++) {
        const MatrixCell cell = nim_size_cell(moment, size);
        const bool is_held = size == ((const Nim *)moment->frame)->size;
        const Area box = area_part(area, column_of(strip, size) - (strip.pitch - 1) / 2, 0,
                                   strip.pitch - 1, rows);
        if (strip.scale > 0)
            big_label_draw(box, cell.text.text, cell.ink);
        else
            draw_tag(area, column_of(strip, size), 0, cell.text.text, cell.ink);
        draw_centred(area, column_of(strip, size), rows, label_number(size).text,
                     about(ink(is_held ? ROLE_STRONG : ROLE_QUIET), cell.ink.subject));
    }
    if (strip.first > 0)
        draw_rune(area, strip.left - 1, 0, U'◀', ink(ROLE_ACCENT));
    if (strip.first + strip.shown <= game->largest)
        draw_rune(area, area.width - 1, 0, U'▶', ink(ROLE_ACCENT));
}

void nim_draw_strip(Area area, const Moment *moment)
{
    draw_strip(area, plan_strip(area, moment), moment);
}

/* An arc that leaves the window ends at the value that it finds there. */
static void draw_arc(Area area, Strip strip, const Moment *moment, int64_t amount, int y)
{
    const int64_t size = ((const Nim *)moment->frame)->size;
    const Pen with = pen(STROKE_LIGHT, ROLE_SOURCE);
    const bool is_far = size - amount < strip.first;
    const int start = column_of(strip, size);
    const int end = is_far ? strip.left - 1 : column_of(strip, size - amount);
    const int bottom = area.height - 1;
    const Point way[] = {{start, bottom}, {start, y}, {end, y}, {end, bottom}};
    draw_polyline(area, way, COUNT_OF(way) - is_far, with);
    draw_rune(area, end, is_far ? y : bottom, is_far ? U'◀' : U'▼', with.ink);
    if (is_far) {
        const MatrixCell cell = nim_size_cell(moment, size - amount);
        draw_tag(area, end - 3, y, cell.text.text, cell.ink);
    }
    const Label words = label(_(" take %d "), (int)amount);
    const bool has_room = start - end > text_width(area, words.text) + 2;
    draw_centred(area, (start + end + 1) / 2, y,
                 (has_room ? words : label("−%d", (int)amount)).text, with.ink);
}

static void draw_arcs(Area area, Strip strip, const Moment *moment, int rise)
{
    const NimInput *game = moment->input;
    const int64_t size = ((const Nim *)moment->frame)->size;
    const int moves = (int)nim_count_moves(game, size);
    const int drawn = clamp_int((area.height - 1) / rise, 0, moves);
    if (size < strip.first || size >= strip.first + strip.shown)
        return;
    for (int i = 0; i < drawn; i++)
        draw_arc(area, strip, moment, game->take[i], area.height - 2 - i * rise);
}

static void draw_candidates(Area area, const Moment *moment)
{
    const NimInput *game = moment->input;
    const Nim *state = moment->frame;
    const int count = game->amounts + 1;
    const int shown = clamp_int((area.width - candidate_margin()) / CANDIDATE_PITCH, 1, count);
    const int value = moment->kind == NIM_VALUE ? state->table[state->size] : 0;
    const Strip strip = {camera_page((Reel){count, shown}, value), shown,
                         (area.width + candidate_margin() - shown * CANDIDATE_PITCH) / 2,
                         .pitch = CANDIDATE_PITCH};
    draw_right(area, strip.left - 1, 0, _("value"), ink(ROLE_QUIET));
    draw_right(area, strip.left - 1, 1, _("does a move reach it?"), ink(ROLE_QUIET));
    for (int64_t i = strip.first; i < strip.first + shown; i++) {
        const MatrixCell cell = nim_candidate_cell(moment, (int)i);
        draw_tag(area, column_of(strip, i), 0, cell.text.text, cell.ink);
        draw_centred(area, column_of(strip, i), 1, cell.note, ink(cell.ink.role));
    }
}

void nim_draw_filling(Area area, const Moment *moment)
{
    const NimInput *game = moment->input;
    const Strip strip = plan_strip(area, moment);
    const int strip_rows = big_text_size(1, strip.scale).height + 1;
    const int below = strip_rows + 1 + CANDIDATE_ROWS;
    const Label caption = label(_("Stones in the heaps: %s. First, each heap size gets a value."),
                                nim_list(game->heaps, game->count, LISTED_HEAPS).text);
    area = area_centred(area, (Size){area.width, 2 * game->amounts + below + 3});
    const Area top = cut_top(&area, 1);
    draw_fitted(top, max_int(0, (top.width - text_width(area, caption.text)) / 2), 0, caption.text,
                ink(ROLE_QUIET));
    const int rise = clamp_int((area.height - below - 1) / game->amounts, 1, 2);
    Area rest = area_centred(area, (Size){area.width, game->amounts * rise + 1 + below});

    Area between = cut_bottom(&rest, CANDIDATE_ROWS + 1);
    draw_candidates(cut_bottom(&between, CANDIDATE_ROWS), moment);
    draw_strip(cut_bottom(&rest, strip_rows), strip, moment);
    draw_arcs(rest, strip, moment, rise);

    const int moves = (int)nim_count_moves(game, ((const Nim *)moment->frame)->size);
    if (moves > rest.height - 1)
        draw_right(between, between.width, 0,
                   label(_("moves drawn: %d of %d"), max_int(0, rest.height - 1), moves).text,
                   ink(ROLE_QUIET));
}
