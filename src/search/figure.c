#include "search/figure.h"

#include "base/language.h"
#include "search/marks.h"

typedef struct {
    const Moment *moment;
    SearchStyle style;
    Figure figure; /* for its arena */
    Subject source;
} Drawing;

static void add_fields(const Drawing *drawing, const SearchNode *node, TreeNode *look)
{
    const Moment *moment = drawing->moment;
    const SearchInput *input = moment->input;
    NodeField *fields = NEW(drawing->figure.arena, NodeField, 3);
    look->fields = fields;
    if (look->board) {
        fields[look->field_count++] = (NodeField){"", look->label, look->ink};
        look->label = (Label){""};
    }
    if (input->prune == PRUNE_NO || node->moves == 0 || look->board)
        return;
    const bool has_window = node->call && moment->kind != SEARCH_DONE;
    const Ink with =
        about(ink(node->subject == moment->subject ? ROLE_FOCUS : ROLE_PLAIN), node->subject);
    fields[look->field_count++] =
        (NodeField){"α", has_window ? score_label(input, node->call->alpha) : (Label){""}, with};
    fields[look->field_count++] =
        (NodeField){"β", has_window ? score_label(input, node->call->beta) : (Label){""}, with};
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Drawing *drawing = context;
    const Moment *moment = drawing->moment;
    SearchNode node = search_follow(moment, route.turns, max_int(0, route.depth - 1));
    if (route.depth > 0 && drawing->style.names_moves)
        look->edge_label = search_move_name(moment->input, &node, route.turns[route.depth - 1]);
    if (route.depth > 0)
        node = search_child(moment, &node, route.turns[route.depth - 1]);
    look->children =
        drawing->style.has_boards && !node.call && route.depth > 0 && !node.is_best_play
            ? 0
            : node.moves;
    look->width = drawing->style.digits + (node.moves > 0);
    look->form = node.moves == 0 ? FORM_BOX : node.side == SIDE_MAX ? FORM_UP : FORM_DOWN;
    look->side = node.moves == 0 ? ROLE_PLAIN : side_role(node.side);
    look->name = node.name;
    look->label = search_value_label(moment->input, &node);
    look->ink = search_ink(moment, &node, drawing->source);
    look->edge = search_edge(&node, ROLE_PLAIN);
    look->edge.ink.subject = node.subject;
    look->is_crossed_out = node.is_cut_off;
    if (drawing->style.dress)
        drawing->style.dress(moment, &node, &drawing->figure, look);
    add_fields(drawing, &node, look);
}

/* Boards leave no room for α and β beside them, so these stand in the margin. */
static Label name_level(const void *context, int depth, Ink *with)
{
    const Drawing *drawing = context;
    const Moment *moment = drawing->moment;
    const SearchState *state = moment->frame;
    const Label name = search_level_name(moment, depth, with);
    const bool is_open = moment->kind != SEARCH_START && moment->kind != SEARCH_DONE &&
                         &state->calls[depth] <= search_call_at_work(moment);
    if (!drawing->style.has_boards || !is_open ||
        ((const SearchInput *)moment->input)->prune == PRUNE_NO)
        return name;
    return label("%s\nα %s\nβ %s", name.text,
                 score_label(moment->input, state->calls[depth].alpha).text,
                 score_label(moment->input, state->calls[depth].beta).text);
}

void search_dress_as_board(const Moment *moment, const SearchNode *node, const Figure *figure,
                           TreeNode *look)
{
    const SearchInput *input = moment->input;
    BoardPicture *board = input->rules->depict(input->game, &node->position, figure->arena);
    for (int i = 0; i < board->rows * board->columns; i++)
        board->squares[i].ink =
            about(look->ink.role == ROLE_PRUNED ? ink(ROLE_PRUNED) : board->squares[i].ink,
                  look->ink.subject);
    look->board = board;
    look->side = ROLE_PLAIN;
}

Part search_tree_part(const Moment *moment, SearchStyle style, const Figure *figure)
{
    const SearchInput *input = moment->input;
    const bool keeps_all = search_keeps_every_value(input);
    const Drawing drawing = {moment, style, *figure, search_source(moment)};
    const Line whole =
        keeps_all || moment->kind == SEARCH_DONE ? search_line_ahead(moment) : search_path(moment);
    const Line *line = KEEP(figure, whole);
    return (Part){PART_TREE,
                  .tree = {
                      .context = KEEP(figure, drawing),
                      .describe = describe,
                      .name_level = name_level,
                      .field_width = max_int(2, style.digits),
                      .levels = search_height(input) + 1,
                      .path = {line->moves, line->length},
                      .focus_depth = moment->kind == SEARCH_DONE ? 0 : search_path(moment).length,
                      .is_ladder = !keeps_all || style.has_boards,
                  }};
}

const Symbol search_legend[] = {
    {N_("MAX moves here"), .ink.role = ROLE_FIRST, .form = FORM_UP},
    {N_("MIN moves here"), .ink.role = ROLE_SECOND, .form = FORM_DOWN},
    SEARCH_SYMBOLS,
    {0},
};
