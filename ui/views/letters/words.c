#include "ui/views/letters/words.h"

#include <string.h>

#include "base/language.h"
#include "search/marks.h"
#include "ui/canvas/writing.h"
#include "ui/views/view.h"

enum { STATUS_GAP = 2, TABLE_GAP = 3 };

static int status_width(void)
{
    const Label needs = label(_("%s needs %c"), side_name(SIDE_MAX), 'A');
    return max_int(WORD_STATUS_WIDTH,
                   WIDEST(_("who gets it"), _("nobody"), _("anyone"), needs.text));
}

static int headings_width(void)
{
    return text_columns(_("word")) + 1 + text_columns(_("score"));
}

int word_list_least_width(void)
{
    return headings_width() + STATUS_GAP + status_width();
}

/* Of a word and its points. */
static int entry_width(const LettersGame *game)
{
    int width = headings_width();
    for (const ScoredWord *word = game->words; word < game->words + game->word_count; word++)
        width = max_int(width, (int)strlen(word->spelling) + 1 + number_width(word->score));
    return width;
}

static int table_width(const LettersGame *game)
{
    return entry_width(game) + STATUS_GAP + status_width();
}

static int tables_needed(const LettersGame *game, int rows)
{
    return ((int)game->word_count - 1) / max_int(1, rows - 1) + 1;
}

int word_list_width(const LettersGame *game, int rows)
{
    return tables_needed(game, rows) * (table_width(game) + TABLE_GAP) - TABLE_GAP;
}

static Area cut_status(Area *row)
{
    const Area status = cut_right(row, status_width());
    cut_right(row, STATUS_GAP);
    return status;
}

static void draw_headings(Area row)
{
    const Ink quiet = ink(ROLE_QUIET);
    draw_fitted(cut_status(&row), 0, 0, _("who gets it"), quiet);
    draw_text(row, 0, 0, _("word"), quiet);
    draw_right(row, row.width, 0, _("score"), quiet);
}

/* Each letter has the colour of the hand that holds it, which shows why nobody gets a word. */
static Ink letter_ink(const LettersPosition *position, char letter, Ink otherwise)
{
    for (Side side = SIDE_MAX; side <= SIDE_MIN; side++)
        if (position->hands[side] & letter_bit(letter))
            otherwise.role = side_role(side);
    return otherwise;
}

static void draw_word(Area row, const LettersGame *game, const LettersPosition *position,
                      size_t index)
{
    const ScoredWord *word = &game->words[index];
    const WordFate fate = word_fate(position, game, index);
    const Ink with = about(fate == WORD_SCORED ? solid(side_role(word_claimant(position, index)))
                                               : ink(fate == WORD_OPEN ? ROLE_PLAIN : ROLE_PRUNED),
                           word_subject(index));
    area_fill(row, ' ', with);
    draw_fitted(cut_status(&row), 0, 0, letters_word_status(position, game, index).text, with);
    for (int i = 0; word->spelling[i]; i++)
        draw_rune(row, i, 0, (Rune)word->spelling[i],
                  letter_ink(position, word->spelling[i], with));
    draw_right(row, row.width, 0, label(" %" PRId64, word->score).text, with);
}

/* When not all fit, the scored words come first and the spoiled ones last. */
void word_list_draw(Area area, const LettersGame *game, const LettersPosition *position)
{
    const int count = (int)game->word_count;
    const int width = min_int(table_width(game), area.width);
    const int pitch = width + TABLE_GAP;
    const int tables =
        clamp_int((area.width + TABLE_GAP) / pitch, 1, tables_needed(game, area.height));
    const bool all_fit = count <= tables * (area.height - 1);
    const Area footer = cut_bottom(&area, !all_fit);
    const int rows = min_int(area.height - 1, (count - 1) / tables + 1);
    area = area_centred(area, (Size){area.width, rows + 1});
    for (int table = 0; table < tables && rows > 0; table++)
        draw_headings(area_part(area, table * pitch, 0, width, 1));

    int shown = 0;
    for (WordFate fate = WORD_SCORED; fate < WORD_FATES; fate++)
        for (size_t i = 0; i < (size_t)count && shown < min_int(count, tables * rows); i++)
            if (all_fit || word_fate(position, game, i) == fate) {
                draw_word(area_part(area, shown / rows * pitch, 1 + shown % rows, width, 1), game,
                          position, i);
                shown++;
            }
    draw_fitted(
        footer, 0, 0,
        label(PLURAL("and %d more word", "and %d more words", count - shown), count - shown).text,
        ink(ROLE_QUIET));
}
