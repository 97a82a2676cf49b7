#include "ui/views/guessing/number_bar.h"

#include "lessons/guessing/play/play.h"
#include "ui/canvas/lines.h"

enum { CAPTION_GAP = 2, WIDEST_TILE = 9 };

/* From a column up to, but without, another. */
typedef struct {
    int from, to;
} Extent;

Band band_if(const Split *question, int answer)
{
    static const char *const places[MAX_ANSWERS] = {N_("if below"), N_("if within"),
                                                    N_("if above")};
    static const char *const truths[MAX_ANSWERS] = {N_("if yes"), N_("if no")};
    const Position part = question->parts[answer];
    return (Band){part, answer_role(answer),
                  label("%s", _((question->form == FORM_WITHIN ? places : truths)[answer])),
                  .notes = {count_numbers(position_size(part))}};
}

Band band_of_possible(Position left)
{
    return (Band){left, ROLE_STRONG, label("%s", _("possible")),
                  .notes = {count_numbers(position_size(left))}};
}

bool number_bar_has_tiles(Area area, Position shown)
{
    const int64_t count = position_size(shown);
    return count <= MOST_PIECES && count * (number_width(shown.high) + 1) <= area.width;
}

static bool has_tiles(Area area, const NumberBar *bar)
{
    return bar->columns || number_bar_has_tiles(area, bar->shown);
}

/* All tiles are equally wide, with a column or more between them. */
static int tile_width(Area area, const NumberBar *bar)
{
    const int count = (int)position_size(bar->shown);
    const int digits = number_width(bar->shown.high);
    int pitch = min_int(area.width / max_int(1, count), max_int(WIDEST_TILE, digits + 2) + 1);
    for (int i = 1; bar->columns && i < count; i++)
        pitch = min_int(pitch, bar->columns[i] - bar->columns[i - 1]);
    const int width = max_int(digits, pitch - 1);
    return width - (width > digits + 2 && width % 2 == 0); /* so that it has a middle */
}

static Extent extent_of(Area area, const NumberBar *bar, Position numbers)
{
    const int64_t count = position_size(bar->shown);
    const int64_t first = numbers.low - bar->shown.low;
    const int64_t last = numbers.high - bar->shown.low;
    if (!has_tiles(area, bar)) {
        const double scale = area.width / (double)count;
        const int from = min_int((int)((double)first * scale + 0.5), area.width - 1);
        return (Extent){from, max_int(from + 1, (int)((double)(last + 1) * scale + 0.5))};
    }
    const int width = tile_width(area, bar);
    if (bar->columns)
        return (Extent){bar->columns[first] - width / 2, bar->columns[last] - width / 2 + width};
    const int left = (area.width + 1 - (int)count * (width + 1)) / 2;
    return (Extent){left + (int)first * (width + 1), left + (int)last * (width + 1) + width};
}

static Extent extent_of_number(Area area, const NumberBar *bar, int64_t number)
{
    return extent_of(area, bar, (Position){.low = number, .high = number});
}

int number_bar_after(Area area, const NumberBar *bar, int64_t number)
{
    return extent_of_number(area, bar, number).to;
}

static Area columns_of(Area area, Extent extent)
{
    return area_part(area, extent.from, 0, extent.to - extent.from, area.height);
}

static Ink number_ink(const NumberBar *bar, int64_t number)
{
    for (int i = 0; i < bar->count; i++) {
        const Band *band = &bar->bands[i];
        if (position_holds(band->numbers, number))
            return (Ink){band->role, band->role != ROLE_PRUNED,
                         .subject = band->subject ? band->subject : number_subject(number)};
    }
    return about(ink(ROLE_PRUNED), number_subject(number));
}

static void draw_tiles(Area area, const NumberBar *bar)
{
    for (int64_t number = bar->shown.high; number >= bar->shown.low; number--) {
        const Extent tile = extent_of_number(area, bar, number);
        const Ink with = number_ink(bar, number);
        const Label text = label("%" PRId64 "%s", number, number == bar->starred ? "★" : "");
        const int spare = tile.to - tile.from - text_width(area, text.text);
        if (with.is_solid)
            area_fill(columns_of(area, tile), ' ', with);
        draw_text(area, tile.from + max_int(0, spare / 2), (area.height - 1) / 2, text.text, with);
    }
}

static void fill_to_scale(Area area, const NumberBar *bar, Position numbers, Ink with)
{
    with.is_solid = false;
    area_fill(columns_of(area, extent_of(area, bar, numbers)),
              with.role == ROLE_PRUNED ? U'·' : U'█', with);
}

static void draw_to_scale(Area area, const NumberBar *bar)
{
    fill_to_scale(area, bar, bar->shown, ink(ROLE_PRUNED));
    for (int i = 0; i < bar->count; i++)
        if (bar->bands[i].role != ROLE_PRUNED)
            fill_to_scale(area, bar, bar->bands[i].numbers,
                          about(ink(bar->bands[i].role), bar->bands[i].subject));
    const int pieces =
        bar->offered.low > 0 ? (int)min_int64(position_size(bar->offered), MOST_PIECES) : 0;
    for (int i = 1; i <= pieces; i++) {
        const Position piece = {.low = piece_end(bar->offered, i - 1, pieces) + 1,
                                .high = piece_end(bar->offered, i, pieces)};
        fill_to_scale(area, bar, piece, number_ink(bar, piece.high));
    }
    if (position_holds(bar->shown, bar->starred))
        draw_rune(area, extent_of_number(area, bar, bar->starred).from, (area.height - 1) / 2, U'★',
                  number_ink(bar, bar->starred));
}

void number_bar_draw_ends(Area row, const NumberBar *bar)
{
    draw_text(row, 0, 0, label_number(bar->shown.low).text, ink(ROLE_QUIET));
    draw_right(row, row.width, 0, label_number(bar->shown.high).text, ink(ROLE_QUIET));
}

static int captions_width(Area area, const NumberBar *bar, const Label *captions)
{
    int width = -CAPTION_GAP;
    for (int i = 0; i < bar->count; i++)
        width += text_width(area, captions[i].text) + CAPTION_GAP;
    return width;
}

static Ink band_ink(const Band *band)
{
    return ink(band->role == ROLE_PRUNED ? ROLE_QUIET : band->role);
}

/* Each under its band, but pushed aside to keep clear of the others. */
static void draw_captions(Area row, const NumberBar *bar, const Label *captions)
{
    int needed = captions_width(row, bar, captions);
    const Extent all = extent_of(row, bar,
                                 (Position){.low = bar->bands[0].numbers.low,
                                            .high = bar->bands[bar->count - 1].numbers.high});
    const int packed = (all.from + all.to - needed) / 2;
    int free_from = 0;
    for (int i = 0; i < bar->count; i++) {
        const Extent band = extent_of(row, bar, bar->bands[i].numbers);
        const int width = text_width(row, captions[i].text);
        const int centred = (band.from + band.to - width) / 2;
        const int wanted = i == 0 ? min_int(centred, packed) : centred;
        const int x = max_int(free_from, min_int(wanted, row.width - needed));
        draw_fitted(row, x, 0, captions[i].text, band_ink(&bar->bands[i]));
        free_from = x + width + CAPTION_GAP;
        needed -= width + CAPTION_GAP;
    }
}

/* A name stands in its band's bracket; failing that, before the first note; or else alone. */
static void draw_labels(Area area, const NumberBar *bar)
{
    Label names[MAX_ANSWERS];
    Label joined[MAX_ANSWERS];
    bool names_fit = true;
    for (int i = 0; i < bar->count; i++) {
        const Band *band = &bar->bands[i];
        const Extent extent = extent_of(area, bar, band->numbers);
        names[i] = band->name;
        joined[i] = band->notes[0].text[0]
                        ? label(_("%s: %s"), band->name.text, band->notes[0].text)
                        : band->name;
        names_fit &= text_width(area, band->name.text) + 4 <= extent.to - extent.from;
    }
    const bool joins = !names_fit && captions_width(area, bar, joined) <= area.width;

    const Area brackets = cut_top(&area, 1);
    for (int i = 0; i < bar->count && (names_fit || joins); i++) {
        const Extent extent = extent_of(area, bar, bar->bands[i].numbers);
        const Ink with = band_ink(&bar->bands[i]);
        draw_bracket(brackets, extent.from, extent.to - 1, 0, BRACKET_UNDER, with);
        if (names_fit)
            draw_centred(brackets, (extent.from + extent.to) / 2, 0,
                         label(" %s ", names[i].text).text, with);
    }
    if (!names_fit && !joins)
        draw_captions(brackets, bar, names);
    for (int note = 0; note < BAND_NOTES; note++) {
        Label notes[MAX_ANSWERS];
        for (int i = 0; i < bar->count; i++)
            notes[i] = bar->bands[i].notes[note];
        draw_captions(cut_top(&area, 1), bar, joins && note == 0 ? joined : notes);
    }
}

void number_bar_draw(Area area, const NumberBar *bar, int notes)
{
    draw_labels(cut_bottom(&area, 1 + notes), bar);
    if (has_tiles(area, bar))
        draw_tiles(area, bar);
    else
        draw_to_scale(area, bar);
}
