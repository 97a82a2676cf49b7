/* The row and the hands, over the triangle of states and the two moves from the one in hand. */
#include "lessons/ends/best/triangle.h"

#include "base/language.h"

enum { GAIN, REST, OUTCOME, COLUMNS }; /* of the table of moves */

static MatrixCell describe_move(const void *context, int row, int column)
{
    const TableStep *shown = context;
    const Ends *game = shown->row.game;
    const Stretch from = shown->row.stretch;
    const End end = (End)row;
    if (!ends_shows_moves(shown))
        return (MatrixCell){label("·"), .ink = ink(ROLE_QUIET)};
    const bool is_live = ends_is_candidate(shown, end);
    const Ink with = ink(is_live ? ROLE_PLAIN : ROLE_QUIET);
    const Stretch after = stretch_without(from, end);
    const Sum outcome = ends_outcome(game, from, end);
    if (column == GAIN)
        return (MatrixCell){label_number(outcome - ends_opt(game, after)),
                            .ink = about(with, ends_number_subject(stretch_end(from, end)))};
    if (column == REST)
        return (MatrixCell){
            label_number(ends_opt(game, after)),
            .ink = about(is_live ? solid(ROLE_SOURCE) : with, ends_stretch_subject(after))};
    if (!ends_is_decided(shown))
        return (MatrixCell){label("?"), .ink = with};
    return (MatrixCell){label_number(outcome), .ink = is_live ? solid(ROLE_GOOD) : with};
}

static Label name_end(const void *context, int end)
{
    (void)context;
    return label("%s", end_name((End)end));
}

static Label name_term(const void *context, int column)
{
    static const char *const names[] = {
        [GAIN] = N_("now"), [REST] = N_("later"), [OUTCOME] = N_("total")};
    (void)context;
    return label("%s", _(names[column]));
}

void ends_depict(const Moment *moment, const void *layout, Figure *figure)
{
    TableStep *shown = NEW(figure->arena, TableStep, 1);
    *shown = (TableStep){ends_row_of(moment), *(const int *)layout, .is_on_paper = true};

    figure_add(figure, ends_row_part(&shown->row, figure));
    figure_add(figure, ends_hands_part(&shown->row));
    if (moment->hides_solution)
        return;

    figure_add(figure, (Part){PART_MATRIX, _("Opt(i,j): what Player 1 gets from positions i to j"),
                              .starts_line = true, .matrix = ends_triangle(shown)});
    figure_add(figure, (Part){PART_MATRIX, _("The two moves"),
                              _("Player 1 picks the larger total, and Player 2 the smaller."),
                              .matrix = {shown, describe_move, name_end, name_term, .rows = 2,
                                         .columns = COLUMNS, .cell_width = shown->opt_digits}});
}

const Symbol ends_legend[] = {
    {N_("Player 1 moves, and picks the larger"), N_("P1"), .ink.role = ROLE_FIRST,
     .form = FORM_BARE},
    {N_("Player 2 moves, and picks the smaller"), N_("P2"), .ink.role = ROLE_SECOND,
     .form = FORM_BARE},
    {N_("not known yet"), "·", .ink.role = ROLE_QUIET},
    {N_("the part that this step is about"), "?", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("a part that remains after one move"), "5", .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("best play takes the left end"), "5↓", .ink = {ROLE_FIRST, .is_solid = true}},
    {N_("best play takes the right end"), "5←", .ink = {ROLE_SECOND, .is_solid = true}},
    {0},
};
