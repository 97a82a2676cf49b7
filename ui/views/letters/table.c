#include "ui/views/letters/table.h"

#include "base/language.h"
#include "search/marks.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/views/letters/words.h"
#include "ui/views/view.h"
#include "ui/widgets/big_text.h"

enum {
    TALL = 26,       /* rows from which the table lies above the tree */
    STRIP_ROWS = 9,  /* the least that it takes there */
    WORDS_ROOM = 28, /* the least that it leaves there for the words */
    STRIP_GAP = 4,   /* between the hands and the words */
    SCORE_ROWS = 2,
};

static int score_room(void)
{
    return text_columns(
        label(PLURAL("%s has %s point", "%s has %s points", 100), side_name(SIDE_MAX), "100").text);
}

static int name_width(void)
{
    return 1 + WIDEST(_("hand"), _("pile"), side_name(SIDE_MAX));
}

/* A letter keeps its column, and moves up or down from the pile into a hand. */
typedef struct {
    int scale;
    int pitch;    /* the columns of one letter */
    bool is_bare; /* without the lines that give the scores */
} Rack;

/* Two hands and the pile, between the lines that give the scores. */
static Size rack_size(const LettersGame *game, Rack rack)
{
    return (Size){max_int(name_width() + game->size * rack.pitch, score_room()),
                  3 * big_text_size(1, rack.scale).height + (rack.is_bare ? 0 : SCORE_ROWS)};
}

static Rack choose_rack(Area area, const LettersGame *game, Size room)
{
    static const Rack racks[] = {{2, .pitch = 8}, {1, .pitch = 5}, {1, .pitch = 4},
                                 {0, .pitch = 3}, {0, .pitch = 2}, {0, .pitch = 1}};
    Rack rack = {0};
    for (size_t i = 0; i < COUNT_OF(racks); i++) {
        rack = racks[i];
        const Size size = rack_size(game, rack);
        if (size.width <= room.width && (size.height <= room.height || rack.scale == 0) &&
            big_text_scale(area, 1, room, rack.scale) == rack.scale)
            break;
    }
    return rack;
}

static void draw_letter(Area row, Rack rack, int place, char letter, Ink with)
{
    const Area slot = area_part(row, name_width() + place * rack.pitch, 0, rack.pitch, row.height);
    with.is_solid &= rack.scale == 0;
    const bool is_move = with.subject != NO_SUBJECT;
    with.subject = with.subject ? with.subject : letter_subject(place);
    if (is_move && rack.scale > 0) { /* a tile, so that a click between the strokes counts too */
        with = about(solid(ROLE_PENDING), with.subject);
        area_set_ground(slot, GROUND_DARK, with.subject);
        area_fill(slot, ' ', with);
    }
    if (rack.pitch < 3)
        draw_rune(slot, 0, 0, (Rune)letter, with);
    else
        big_text_draw(slot, label("%c", letter).text, rack.scale, with);
}

static void draw_hand(Area row, const LettersTable *table, Rack rack, Side side)
{
    const LettersGame *game = table->game;
    const Ink own = ink(side_role(side));
    draw_text(row, 0, row.height / 2, rack.is_bare ? side_name(side) : _("hand"), own);
    for (int place = 0; place < game->size; place++) {
        const LetterSet bit = letter_bit(game->pile[place]);
        if (table->position.hands[side] & bit)
            draw_letter(row, rack, place, game->pile[place],
                        table->fresh & bit ? solid(ROLE_FOCUS) : own);
    }
}

static void draw_score(Area row, const LettersTable *table, Side side)
{
    const Score score = table->position.scores[side];
    draw_fitted(row, 0, 0,
                label(PLURAL("%s has %s point", "%s has %s points", score), side_name(side),
                      label_grouped(score).text)
                    .text,
                ink(side_role(side)));
}

static void draw_pile(Area row, const LettersTable *table, Rack rack)
{
    const LettersPosition *position = &table->position;
    draw_text(row, 0, row.height / 2, _("pile"), ink(ROLE_QUIET));
    for (int place = 0; place < table->game->size; place++) {
        const int middle = name_width() + place * rack.pitch + (rack.pitch - 1) / 2;
        const char letter = table->game->pile[place];
        const bool went_up = (position->hands[SIDE_MAX] & letter_bit(letter)) != 0;
        if (place == letters_place(position, 0) || place == letters_place(position, 1))
            draw_letter(
                row, rack, place, letter,
                about(table->told & letter_bit(letter) ? solid(ROLE_SOURCE) : ink(ROLE_STRONG),
                      table->moves[place != position->front]));
        else if (place > position->taken)
            draw_letter(row, rack, place, letter, ink(ROLE_QUIET));
        else if (table->fresh & letter_bit(letter))
            draw_rune(row, middle, row.height / 2, went_up ? U'↑' : U'↓',
                      about(ink(ROLE_FOCUS), letter_subject(place)));
        else
            draw_rune(row, middle, row.height / 2, (Rune)to_lower(letter),
                      about(ink(ROLE_QUIET), letter_subject(place)));
    }
}

static void draw_rack(Area area, const LettersTable *table, Rack rack)
{
    const int rows = big_text_size(1, rack.scale).height;
    draw_score(cut_top(&area, !rack.is_bare), table, SIDE_MAX);
    draw_hand(cut_top(&area, rows), table, rack, SIDE_MAX);
    draw_pile(cut_top(&area, rows), table, rack);
    draw_hand(cut_top(&area, rows), table, rack, SIDE_MIN);
    draw_score(area, table, SIDE_MIN);
}

/* The hands, and the words to their right. */
static void draw_strip(Area strip, const LettersTable *table, Rack rack)
{
    const Size size = rack_size(table->game, rack);
    const int wanted = word_list_width(table->game, strip.height);
    strip = area_centred(strip, (Size){size.width + STRIP_GAP + wanted, strip.height});
    draw_rack(area_centred(cut_left(&strip, size.width), size), table, rack);
    cut_left(&strip, STRIP_GAP);
    word_list_draw(strip, table->game, &table->position);
}

static void draw_above(Area *rest, const LettersTable *table)
{
    const Rack rack =
        choose_rack(*rest, table->game, (Size){rest->width - WORDS_ROOM, rest->height * 2 / 5});
    draw_strip(cut_top(rest, max_int(rack_size(table->game, rack).height, STRIP_ROWS)), table,
               rack);
    cut_top(rest, 1);
}

static void draw_beside(Area *rest, const LettersTable *table)
{
    const Size room = {max_int(word_list_least_width(), rest->width * 3 / 10), rest->height / 2};
    Rack rack = choose_rack(*rest, table->game, room);
    /* A question cannot be answered without all the words, so the scores give way to them. */
    const int lacking =
        rack_size(table->game, rack).height + 1 + (int)table->game->word_count - rest->height;
    rack.is_bare = lacking > 0 && lacking <= SCORE_ROWS;
    const Size size = rack_size(table->game, rack);
    Area panel = cut_left(rest, max_int(size.width, room.width));
    draw_rack(cut_top(&panel, size.height), table, rack);
    cut_top(&panel, table->game->word_count + 1 < (size_t)panel.height);
    word_list_draw(panel, table->game, &table->position);
    const Area border = cut_left(rest, 2);
    draw_line(border, (Point){1, 0}, (Point){1, border.height - 1}, pen(STROKE_LIGHT, ROLE_QUIET));
}

void letters_table_draw(Area *rest, const LettersTable *table)
{
    if (rest->height >= TALL)
        draw_above(rest, table);
    else
        draw_beside(rest, table);
}

void letters_table_fill(Area area, const LettersTable *table)
{
    draw_strip(area, table,
               choose_rack(area, table->game, (Size){area.width - WORDS_ROOM, area.height}));
}
