/* The graph with the players on it, beside the move tree at first and then every player's table. */
#include "lessons/pursuit/figure.h"

#include "base/language.h"

/* With more vertices the matrices go under the graph, so that they stay side by side. */
enum { MOST_IN_ONE_LINE = 8 };

const char *pursuit_stay_rule(const Pursuit *game)
{
    static const char *const rules[] = {
        [STAY_BOTH] = N_("Everyone may stay."),
        [STAY_HUNTERS] = N_("Only the fugitive must move."),
        [STAY_NONE] = N_("Everyone must move."),
    };
    return _(rules[game->stay]);
}

Part pursuit_table_part(const ShownStep *shown, int mover, const Figure *figure)
{
    const Pursuit *game = shown->game;
    const Slice slice = {shown, mover};
    const Label columns = player_initial(game, column_hunter(game, shown->anchor));
    Matrix matrix = pursuit_matrix(KEEP(figure, slice));
    matrix.title = NULL;
    matrix.corner = figure_text(figure, label("F \\ %s", columns.text));
    return (Part){PART_MATRIX,
                  figure_text(figure, label(_("%s to move"), player_initial(game, mover).text)),
                  .matrix = matrix};
}

/* What the graph cannot show: the rule, and which slice of the tables is drawn. */
static const char *remark(const ShownStep *shown, bool has_tables, Arena *arena)
{
    const Pursuit *game = shown->game;
    Text text = text_new(arena);
    if (shown->moment->kind == PURSUIT_START)
        text_say(&text, game->hunters == 1
                            ? _("The hunter H moves first, then the fugitive F.")
                            : _("The hunters move one by one, from H1, and then the fugitive F."));
    text_say(&text, "%s", pursuit_stay_rule(game));
    if (has_tables)
        text_say(&text, _("Each number is the hunter moves until the capture."));
    for (int hunter = 0; has_tables && hunter < game->hunters; hunter++)
        if (hunter != column_hunter(game, shown->anchor))
            text_say(&text, _("In the matrices, %s stands at %s."),
                     player_initial(game, hunter).text, place_name(game, shown->anchor, hunter));
    return text.chars;
}

static Part tree_part(const ShownStep *shown, const Figure *figure)
{
    Tree tree = pursuit_tree(shown, NEW(figure->arena, int, LONGEST_LOOP));
    tree.node.width = 0;
    return (Part){PART_TREE, _("The tree of moves"),
                  shown->game->hunters == 1 ? _("A node says where H and F stand.")
                                            : _("A node says where the hunters and F stand."),
                  .tree = tree};
}

void pursuit_depict(const Moment *moment, const void *layout, Figure *figure)
{
    const ShownStep step = shown_step(moment);
    const ShownStep *shown = KEEP(figure, step);
    const Pursuit *game = shown->game;
    /* With several hunters a matrix is a slice, and there is none until they all stand. */
    const bool has_tables = moment->kind > PURSUIT_LOOP && !moment->hides_solution &&
                            (game->hunters == 1 || !is_placing_hunter(shown->frame));
    figure_add(figure, (Part){PART_GRAPH, .remark = remark(shown, has_tables, figure->arena),
                              .graph = pursuit_graph(shown, layout)});
    if (moment->kind == PURSUIT_BRANCH || moment->kind == PURSUIT_LOOP)
        figure_add(figure, tree_part(shown, figure));
    for (int mover = 0; has_tables && mover <= game->fugitive; mover++) {
        Part table = pursuit_table_part(shown, mover, figure);
        table.starts_line = mover == 0 && (game->hunters > 1 || game->vertices > MOST_IN_ONE_LINE);
        figure_add(figure, table);
    }
}

const Symbol pursuit_legend[] = {
    {N_("a hunter; its turns in a chase"), "H", .ink = {ROLE_FIRST, .is_solid = true},
     .form = FORM_CIRCLE},
    {N_("the fugitive; its turns"), "F", .ink = {ROLE_SECOND, .is_solid = true},
     .form = FORM_CIRCLE},
    {N_("a capture"), "H×F", .ink.role = ROLE_BAD, .form = FORM_BARE},
    {N_("hunter moves to capture"), "2", .form = FORM_BOX},
    {N_("no capture known yet"), "·", .ink.role = ROLE_QUIET},
    {N_("the fugitive escapes"), "∞", .ink.role = ROLE_GOOD},
    {N_("the state of this step"), "?", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("where its moves lead"), "1", .ink = {ROLE_SOURCE, .is_solid = true}},
    {0},
};
