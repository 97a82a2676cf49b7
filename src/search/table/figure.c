/* On paper: the search's tree, the earlier way to a position that it meets again, and the table. */
#include "search/figure.h"

#include "search/table/shown.h"

enum { MOST_CARDS = 7 };

static void dress(const Moment *moment, const SearchNode *node, const Figure *figure,
                  TreeNode *look)
{
    search_dress_as_board(moment, node, figure, look);
    if (node_is_hit(node)) {
        look->children = 0;
        look->edge_label = label(_("hit"));
    }
}

static Part earlier_way(const Moment *moment, const Record *record, const Figure *figure)
{
    const int length = record->length;
    const NodeField value = {"", record_value(moment, record), record_ink(moment, record)};
    TreeNode *looks = NEW(figure->arena, TreeNode, (size_t)length + 1);
    for (int depth = 0; depth <= length; depth++) {
        const SearchNode node = record_node(moment, record, depth);
        looks[depth] = (TreeNode){depth < length, .ink = about(ink(ROLE_PLAIN), value.ink.subject),
                                  .edge = pen(STROKE_HEAVY, ROLE_SOURCE), .field_count = 1};
        const NodeField field = depth < length ? (NodeField){.name = ""} : value;
        looks[depth].fields = KEEP(figure, field);
        search_dress_as_board(moment, &node, figure, &looks[depth]);
    }
    return (Part){PART_TREE, _("the earlier path"),
                  .tree = {looks, table_copy_look, .field_width = CARD_DIGITS, .levels = length + 1,
                           .path = {NEW(figure->arena, int, (size_t)length), length},
                           .focus_depth = length}};
}

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    (void)layout;
    const Memory *memory = table_memory(moment);
    Part tree =
        search_tree_part(moment, (SearchStyle){dress, CARD_DIGITS, .has_boards = true}, figure);
    tree.caption = _("the search");
    figure_add(figure, tree);
    if (table_found(moment))
        figure_add(figure, earlier_way(moment, table_found(moment), figure));
    const size_t first = table_first_shown(moment, MOST_CARDS);
    for (size_t i = first; i < min_size(memory->count, first + MOST_CARDS); i++) {
        const Record *record = &memory->records[i];
        const SearchNode node = record_node(moment, record, record->length);
        const NodeField value = {"", record_value(moment, record), record_ink(moment, record)};
        Part card = table_card(moment, &node, &value, 1, figure);
        card.caption = figure_text(figure, label(_("entry %zu"), i + 1));
        card.starts_line = i == first;
        figure_add(figure, card);
    }
}

static const Symbol legend[] = {
    {N_("the value came from the table"), N_("hit"), .form = FORM_BARE},
    {N_("the earlier path to the same position"), .ink.role = ROLE_SOURCE, .is_line = true,
     .stroke = STROKE_HEAVY},
    SEARCH_SYMBOLS,
    {0},
};

const Illustrator table_illustrator = {NULL, depict, legend, .pose = table_pose};
