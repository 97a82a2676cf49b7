/* "take left  3 + (5) = 8": what Player 1 gets at once, and what from the stretch that remains. */
#include "ui/views/ends/best/picture.h"

#include "ui/canvas/writing.h"
#include "ui/views/view.h"

static int name_width(void)
{
    return max_int(2 + WIDEST(_("take left"), _("take right")),
                   text_columns(_("P1 gets")) + text_columns(_("now")));
}

static int plus_column(const TableStep *shown)
{
    return name_width() + shown->row.digits + 1;
}

static int equals_column(const TableStep *shown)
{
    return plus_column(shown) + shown->opt_digits + 5;
}

int ends_moves_width(const TableStep *shown)
{
    return max_int(equals_column(shown) + shown->opt_digits + 4,
                   WIDEST(_("P1 picks the larger"), _("P2 picks the smaller")));
}

static void draw_move(Area line, const TableStep *shown, End end)
{
    const Ends *game = shown->row.game;
    const Stretch from = shown->row.stretch;
    const Stretch after = stretch_without(from, end);
    const Sum outcome = ends_outcome(game, from, end);
    const bool is_live = ends_is_candidate(shown, end);
    const Ink with = ink(is_live ? ROLE_PLAIN : ROLE_QUIET);
    const int plus = plus_column(shown);
    const int equals = equals_column(shown);

    draw_text(line, 0, 0, end == END_LEFT ? _("take left") : _("take right"), with);
    draw_right(line, plus - 1, 0, label_number(outcome - ends_opt(game, after)).text,
               about(with, ends_number_subject(stretch_end(from, end))));
    draw_rune(line, plus, 0, U'+', with);
    draw_tag(line, (plus + equals + 1) / 2, 0, label_number(ends_opt(game, after)).text,
             about(is_live ? solid(ROLE_SOURCE) : with, ends_stretch_subject(after)));
    const Label total = ends_is_decided(shown) ? label_number(outcome) : label("?");
    const int x = draw_text(line, equals, 0, label("= %s", total.text).text, with);
    if (is_live && ends_is_decided(shown))
        draw_rune(line, x + 1, 0, U'✓', ink(ROLE_GOOD));
}

void ends_moves_draw(Area area, const TableStep *shown)
{
    if (!ends_shows_moves(shown))
        return;
    const Hand mover = ends_mover(shown->row.game, shown->row.stretch);
    area = area_centred(area, (Size){ends_moves_width(shown), ENDS_MOVES_HEIGHT});
    if (area.height == ENDS_MOVES_HEIGHT) {
        const Area heading = cut_top(&area, 1);
        draw_text(heading, 0, 0, _("P1 gets"), ink(ROLE_QUIET));
        draw_right(heading, plus_column(shown) - 1, 0, _("now"), ink(ROLE_QUIET));
        draw_text(heading, plus_column(shown) + 1, 0, _("later"), ink(ROLE_QUIET));
        draw_text(cut_bottom(&area, 1), 0, 0,
                  mover == HAND_FIRST ? _("P1 picks the larger") : _("P2 picks the smaller"),
                  ink(hand_role(mover)));
    }
    draw_move(cut_top(&area, 1), shown, END_LEFT);
    draw_move(cut_top(&area, 1), shown, END_RIGHT);
}
