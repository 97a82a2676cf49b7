/* A position as a card, for the figure and the sheet. */
#include "search/figure.h"
#include "search/table/shown.h"

void table_copy_look(const void *context, Route route, TreeNode *look)
{
    *look = ((const TreeNode *)context)[route.depth];
}

Part table_card(const Moment *moment, const SearchNode *node, const NodeField *fields, int count,
                const Figure *figure)
{
    TreeNode look = {.ink = about(ink(ROLE_PLAIN), fields->ink.subject),
                     .fields = figure_keep(figure, fields, (size_t)count * sizeof *fields),
                     .field_count = count};
    search_dress_as_board(moment, node, figure, &look);
    return (Part){PART_TREE, .tree = {KEEP(figure, look), table_copy_look,
                                      .field_width = CARD_DIGITS, .levels = 1}};
}
