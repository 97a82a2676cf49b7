#include "ui/views/letters/table.h"

#include <string.h>

#include "search/marks.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/widgets/big_text.h"

enum {
    NAME_WIDTH = 5, /* "pile " */
    LEAST_WIDTH = 23,
    TALL = 26,       /* rows from which the table lies above the tree */
    STRIP_ROWS = 9,  /* the least that it takes there */
    WORDS_ROOM = 22, /* the least that it leaves there for the words */
    STRIP_GAP = 4,   /* between the hands and the words */
};

/* A letter keeps its column, and moves up or down from the pile into a hand. */
typedef struct {
    int scale;
    int pitch;  /* the columns of one letter */
    int gap;    /* the rows between a hand and the pile */
    int digits; /* of the highest possible score */
} Rack;

static Size rack_size(const LettersGame *game, Rack rack)
{
    const Size score = big_text_size(rack.digits, rack.scale);
    return (Size){NAME_WIDTH + game->size * rack.pitch + 1 + 2 * rack.scale + score.width,
                  3 * score.height + 2 * rack.gap};
}

static Rack choose_rack(Area area, const LettersGame *game, Size room)
{
    static const Rack racks[] = {{2, 8, 1, 0}, {1, 5, 1, 0}, {1, 4, 1, 0}, {0, 3, 1, 0},
                                 {0, 2, 1, 0}, {0, 2, 0, 0}, {0, 1, 1, 0}, {0, 1, 0, 0}};
    Rack rack = {0};
    for (size_t i = 0; i < COUNT_OF(racks); i++) {
        rack = racks[i];
        rack.digits = number_width(letters_total_score(game));
        const Size size = rack_size(game, rack);
        if (size.width <= room.width && size.height <= room.height &&
            big_text_scale(area, 1, room, rack.scale) == rack.scale)
            break;
    }
    return rack;
}

static void draw_letter(Area row, Rack rack, int place, char letter, Ink with)
{
    const Area slot = area_part(row, NAME_WIDTH + place * rack.pitch, 0, rack.pitch, row.height);
    with.is_solid &= rack.scale == 0;
    with.subject = with.subject ? with.subject : letter_subject(place);
    if (rack.pitch < 3)
        draw_rune(slot, 0, 0, (Rune)letter, with);
    else
        big_text_draw(slot, label("%c", letter).text, rack.scale, with);
}

static void draw_hand(Area row, const LettersTable *table, Rack rack, Side side)
{
    const LettersGame *game = table->game;
    const Ink own = ink(side_role(side));
    draw_text(row, 0, row.height / 2, side_name(side), own);
    for (int place = 0; place < game->size; place++) {
        const LetterSet bit = letter_bit(game->pile[place]);
        if (table->position.hands[side] & bit)
            draw_letter(row, rack, place, game->pile[place],
                        table->fresh & bit ? solid(ROLE_FOCUS) : own);
    }
    const Label score = label_number(table->position.scores[side]);
    const int width = big_text_size((int)strlen(score.text), rack.scale).width;
    big_text_draw(cut_right(&row, width), score.text, rack.scale, own);
}

static void draw_pile(Area row, const LettersTable *table, Rack rack)
{
    const LettersPosition *position = &table->position;
    draw_text(row, 0, row.height / 2, "pile", ink(ROLE_QUIET));
    for (int place = 0; place < table->game->size; place++) {
        const int middle = NAME_WIDTH + place * rack.pitch + (rack.pitch - 1) / 2;
        const char letter = table->game->pile[place];
        const bool went_up = (position->hands[SIDE_MAX] & letter_bit(letter)) != 0;
        if (place == letters_place(position, 0) || place == letters_place(position, 1))
            draw_letter(row, rack, place, letter,
                        about(ink(ROLE_STRONG), table->moves[place != position->front]));
        else if (place > position->taken)
            draw_letter(row, rack, place, letter, ink(ROLE_QUIET));
        else if (table->fresh & letter_bit(letter))
            draw_rune(row, middle, row.height / 2, went_up ? U'↑' : U'↓',
                      about(ink(ROLE_FOCUS), letter_subject(place)));
        else
            draw_rune(row, middle, row.height / 2, U'·',
                      about(ink(ROLE_QUIET), letter_subject(place)));
    }
}

static void draw_rack(Area area, const LettersTable *table, Rack rack)
{
    const int rows = big_text_size(1, rack.scale).height;
    draw_hand(cut_top(&area, rows), table, rack, SIDE_MAX);
    draw_hand(cut_bottom(&area, rows), table, rack, SIDE_MIN);
    draw_pile(area_inset(area, 0, rack.gap), table, rack);
    if (rack.gap > 0) {
        const int length = table->game->size * rack.pitch;
        draw_run(area, NAME_WIDTH, 0, length, U'─', ink(ROLE_QUIET));
        draw_run(area, NAME_WIDTH, area.height - 1, length, U'─', ink(ROLE_QUIET));
    }
}

/* The letters that the claimant holds are capitals, so a word lights up without colour too. */
static void draw_word(Area cell, const LettersTable *table, size_t index)
{
    const ScoredWord *word = &table->game->words[index];
    const Subject subject = word_subject(index);
    const WordFate fate = word_fate(&table->position, table->game, index);
    const Side side = word_claimant(&table->position, index);
    const LetterSet held = fate == WORD_SPOILED ? 0 : table->position.hands[side] & word->letters;
    const Ink lit = {side_role(side), fate == WORD_SCORED, .subject = subject};
    const Ink rest = fate == WORD_SCORED
                         ? lit
                         : about(ink(fate == WORD_OPEN ? ROLE_PLAIN : ROLE_PRUNED), subject);

    area_fill(cell, ' ', rest);
    if (held)
        draw_rune(cell, 0, 0, (fate == WORD_SCORED ? U"▲▼" : U"△▽")[side], lit);
    else if (fate == WORD_SPOILED)
        draw_rune(cell, 0, 0, U'×', rest);
    for (int i = 0; word->spelling[i]; i++) {
        const char letter = word->spelling[i];
        const bool is_held = (held & letter_bit(letter)) != 0;
        draw_rune(cell, 2 + i, 0, (Rune)(is_held ? letter : to_lower(letter)),
                  is_held ? lit : rest);
    }
    draw_right(cell, cell.width, 0, label(" %" PRId64, word->score).text, rest);
}

static int word_width(const LettersGame *game)
{
    size_t width = 0;
    for (const ScoredWord *word = game->words; word < game->words + game->word_count; word++)
        width = max_size(width, strlen(word->spelling) + strlen(label_number(word->score).text));
    return (int)width + 3;
}

/* When not all fit, the scored words come first and the spoiled ones last. */
static void draw_words(Area area, const LettersTable *table)
{
    const int count = (int)table->game->word_count;
    const int width = min_int(word_width(table->game), area.width);
    const int columns = max_int(1, (area.width + 2) / (width + 2));
    const bool all_fit = count <= columns * area.height;
    const Area footer = cut_bottom(&area, !all_fit);
    const int pitch = 2 * count - 1 <= area.height ? 2 : 1;
    const int used = area.height > 0 ? min_int(columns, (count - 1) / area.height + 1) : 1;
    const int rows = min_int(area.height, (count - 1) / used + 1);
    area = area_centred(area, (Size){used * (width + 2) - 2, (rows - 1) * pitch + 1});

    int shown = 0;
    for (WordFate fate = WORD_SCORED; fate < WORD_FATES; fate++)
        for (size_t i = 0; i < (size_t)count && shown < min_int(count, used * rows); i++)
            if (all_fit || word_fate(&table->position, table->game, i) == fate) {
                draw_word(
                    area_part(area, shown / rows * (width + 2), shown % rows * pitch, width, 1),
                    table, i);
                shown++;
            }
    draw_centred(footer, footer.width / 2, 0,
                 label("and %s", label_count(count - shown, "more word", "more words").text).text,
                 ink(ROLE_QUIET));
}

/* The hands, and the words to their right. */
static void draw_strip(Area strip, const LettersTable *table, Rack rack)
{
    const Size size = rack_size(table->game, rack);
    const int columns = ((int)table->game->word_count - 1) / max_int(1, strip.height) + 1;
    const int wanted = (word_width(table->game) + 2) * columns;
    strip = area_centred(strip, (Size){size.width + wanted + 2 * STRIP_GAP, strip.height});
    draw_rack(area_centred(cut_left(&strip, size.width), size), table, rack);
    cut_left(&strip, STRIP_GAP);
    draw_words(strip, table);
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
    const bool has_many_words = table->game->word_count > (size_t)rest->height;
    const Size room = {max_int(LEAST_WIDTH, rest->width * 3 / 10), has_many_words ? 3 : 5};
    const Rack rack = choose_rack(*rest, table->game, room);
    const Size size = rack_size(table->game, rack);
    Area panel = cut_left(rest, max_int(size.width, LEAST_WIDTH));
    draw_rack(area_centred(cut_top(&panel, size.height), size), table, rack);
    cut_top(&panel, 1);
    draw_words(panel, table);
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
