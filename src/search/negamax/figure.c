/* Alpha-beta's tree on paper, with its numbers turned to each mover's side. */
#include "search/figure.h"

#include "search/negamax/shown.h"

typedef struct {
    const Moment *moment;
    Tree plain;
    Arena *arena;
} Drawing;

static void describe(const void *context, Route route, TreeNode *look)
{
    const Drawing *drawing = context;
    const Moment *moment = drawing->moment;
    const SearchInput *input = moment->input;
    const SearchNode node = search_follow(moment, route.turns, route.depth);
    drawing->plain.describe(drawing->plain.context, route, look);
    look->form = node.moves > 0 ? FORM_UP : FORM_BOX;
    look->edge_label = negamax_edge(input, &node);

    NodeField *fields = NEW(drawing->arena, NodeField, 3);
    look->fields = fields;
    look->field_count = 0;
    if (look->board)
        fields[look->field_count++] = (NodeField){"", negamax_value(input, &node), look->ink};
    else
        look->label = negamax_value(input, &node);
    if (input->prune == PRUNE_NO || node.moves == 0 || (look->board && !node.call))
        return;
    const bool has_window = node.call && moment->kind != SEARCH_DONE;
    const Ink with =
        about(ink(node.subject == moment->subject ? ROLE_FOCUS : ROLE_PLAIN), node.subject);
    fields[look->field_count++] =
        (NodeField){"α", has_window ? negamax_alpha(input, node.call) : (Label){""}, with};
    fields[look->field_count++] =
        (NodeField){"β", has_window ? negamax_beta(input, node.call) : (Label){""}, with};
}

static Label name_level(const void *context, int depth, Ink *with)
{
    return negamax_level_name(((const Drawing *)context)->moment, depth, with);
}

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    const bool has_boards = ((const SearchInput *)moment->input)->rules->depict != NULL;
    const SearchStyle style = {has_boards ? search_dress_as_board : NULL, *(const int *)layout,
                               .has_boards = has_boards};
    Part part = search_tree_part(moment, style, figure);
    const Drawing drawing = {moment, part.tree, figure->arena};
    part.tree.context = KEEP(figure, drawing);
    part.tree.describe = describe;
    part.tree.name_level = name_level;
    figure_add(figure, part);
}

static const Symbol legend[] = {
    {N_("each player takes the value that is highest for it"), .form = FORM_UP},
    {N_("the value below, with its sign changed"), "↑3", .form = FORM_BARE},
    SEARCH_SYMBOLS,
    {0},
};

const Illustrator negamax_illustrator = {negamax_digits, depict, legend, .pose = negamax_pose};
