#include "ui/views/search/value_key.h"

#include "base/language.h"
#include "ui/canvas/writing.h"

/* Beside estimates, "win+2" is taken to be about a 2 on the screen. */
static bool explains_wins(const SearchInput *input)
{
    return lines_terms(input).is_quick && !lines_are_estimated(input);
}

int value_key_height(const SearchInput *input)
{
    return 2 + 2 * lines_are_estimated(input) + explains_wins(input);
}

static void write_line(Area *rest, Label line, Ink with)
{
    draw_fitted(cut_top(rest, 1), 0, 0, line.text, with);
}

static void write_count(Area *rest, const SearchInput *input, const SearchNode *leaf)
{
    const char *const names[] = {player_name(input, SIDE_MAX), player_name(input, SIDE_MIN)};
    write_line(rest, label(_("value = ways to win:")), ink(leaf ? ROLE_PLAIN : ROLE_QUIET));
    if (!leaf) {
        write_line(rest, label(_("%s's minus %s's"), names[SIDE_MAX], names[SIDE_MIN]),
                   ink(ROLE_QUIET));
        return;
    }
    Arena *scratch = rest->canvas->scratch;
    const int own = lines_count_open(input, &leaf->position, SIDE_MAX, scratch);
    const int rival = lines_count_open(input, &leaf->position, SIDE_MIN, scratch);
    const Label value = score_label(input, leaf->found.value);
    Label count =
        label("%s %d − %s %d = %s", names[SIDE_MAX], own, names[SIDE_MIN], rival, value.text);
    if (text_width(*rest, count.text) > rest->width)
        count = label("%d − %d = %s", own, rival, value.text);
    write_line(rest, count, about(ink(ROLE_SOURCE), leaf->subject));
}

void value_key_draw(Area area, const SearchInput *input, const SearchNode *counted)
{
    const Ink quiet = ink(ROLE_QUIET);
    if (lines_are_estimated(input))
        write_count(&area, input, counted);
    const Label whose =
        label(explains_wins(input) ? _("win+2: %s wins, with\n2 squares still empty")
                                   : _("all values are for %s"),
              player_name(input, SIDE_MAX));
    if (explains_wins(input))
        draw_paragraph(cut_top(&area, 2), whose.text, quiet);
    else
        write_line(&area, whose, quiet);
    write_line(&area, label(_("( ): a move being tried")), quiet);
}

void value_key_draw_briefly(Area area, const SearchInput *input)
{
    const char *own = player_name(input, SIDE_MAX);
    const Label key = lines_are_estimated(input)
                          ? label(_("A value is %s's ways to win (unblocked lines) minus %s's."),
                                  own, player_name(input, SIDE_MIN))
                          : label(lines_terms(input).is_quick
                                      ? _("Values are for %s. win+2 is a win with 2 squares left.")
                                      : _("Values are for %s."),
                                  own);
    if (area_is_blank(area, 0, area.height - 1, area.width))
        draw_fitted(area, 0, area.height - 1, key.text, ink(ROLE_QUIET));
}
