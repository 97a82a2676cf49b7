/* The row, over the sums of its two classes and the two hands. */
#include "lessons/ends/picture.h"

#include "base/language.h"

enum { MOST_TERMS = 10 };

/* A long row has only its sums. */
static int terms_shown(const Ends *game)
{
    return game->count / 2 <= MOST_TERMS ? game->count / 2 : 0;
}

static MatrixCell describe_class(const void *context, int row, int column)
{
    const Moment *moment = context;
    const Ends *game = moment->frame;
    const Parity parity = (Parity)row;
    const Ink with = ink(ROLE_PLAIN);
    const int position = 2 * column + row;
    const bool is_owner = column > terms_shown(game);
    if (moment->kind < (is_owner ? ENDS_CHOOSE_CLASS : ENDS_SUM_ODD + row) ||
        moment->hides_solution || (is_owner && moment->kind == ENDS_PLAY))
        return (MatrixCell){label("·"), .ink = ink(ROLE_QUIET)};
    if (column < terms_shown(game))
        return (MatrixCell){label_number(game->row->items[position]),
                            .ink = about(with, ends_number_subject(position))};
    const Subject subject = parity_subject(parity);
    if (!is_owner)
        return (MatrixCell){
            label_number(game->sums[parity]),
            .ink =
                about(moment->subject == subject ? solid(ROLE_FOCUS) : ink(ROLE_STRONG), subject)};
    const Hand owner = parity == game->chosen ? HAND_FIRST : HAND_SECOND;
    return (MatrixCell){hand_mark(owner), .ink = about(ink(hand_role(owner)), subject)};
}

static Label name_class(const void *context, int parity)
{
    (void)context;
    return label("%s", parity_name((Parity)parity));
}

static Label name_column(const void *context, int column)
{
    const int terms = terms_shown(((const Moment *)context)->frame);
    return label("%s", column < terms ? "" : column == terms ? _("sum") : _("for"));
}

void ends_parity_depict(const Moment *moment, const void *layout, Figure *figure)
{
    const Ends *game = moment->frame;
    EndsRow *row = NEW(figure->arena, EndsRow, 1);
    (void)layout;
    *row = ends_parity_row_of(moment);
    figure_add(figure, ends_row_part(row, figure));
    figure_add(figure,
               (Part){PART_MATRIX, _("The numbers by position"), .starts_line = true,
                      .matrix = {moment, describe_class, name_class, name_column, .rows = 2,
                                 .columns = terms_shown(game) + 2,
                                 .cell_width = row->digits + number_width(game->count / 2)}});
    figure_add(figure, ends_hands_part(row));
}

const Symbol ends_parity_legend[] = {
    {N_("can be taken now, or is being added"), "5", .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("just taken, or just added up"), "5", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("taken earlier"), "5", .ink.role = ROLE_PRUNED},
    {0},
};
