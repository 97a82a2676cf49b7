/* A pile's positions in a row with arrows for moves, or any other game as its graph. */
#include "lessons/winlose/picture.h"

#include "base/language.h"

enum { LONGEST_WHOLE_ROW = 27, MOST_ARROWS = 8, TABLE_COLUMNS = 10 };
enum { MOST_DRAWN_POSITIONS = 100, MOST_DRAWN_MOVES = 300 };
enum { LETTERS, STONES, TAKES }; /* the lanes of a pile */

static bool weighs_moves(const Moment *moment)
{
    return moment->kind != WINLOSE_START && moment->kind != WINLOSE_DONE;
}

static bool is_chosen(const Moment *moment, Vertex to)
{
    const Winlose *state = moment->frame;
    return (moment->kind == WINLOSE_WIN || moment->kind == WINLOSE_MOVE) &&
           state->colours[state->at].move == to;
}

static RowCell describe_pile(const void *context, int lane, int64_t index)
{
    const Moment *moment = context;
    const Winlose *state = moment->frame;
    const Vertex position = (Vertex)index;
    const Subject subject = winlose_subject(position);
    if (lane == LETTERS)
        return (RowCell){label("%s", winlose_letter(moment, position)),
                         .ink = winlose_ink(moment, position)};
    if (lane == STONES)
        return (RowCell){label_number(index), .ink = about(ink(ROLE_PLAIN), subject)};
    /* Before a move, the amount would give it away. */
    if (winlose_colour(moment, position) != ROLE_GOOD ||
        (moment->kind == WINLOSE_TURN && position == state->at))
        return (RowCell){.is_absent = true};
    return (RowCell){label("−%" PRIu32, position - state->colours[position].move),
                     .ink = about(ink(ROLE_GOOD), subject)};
}

static void add_arrow(const Moment *moment, Vertex from, Vertex to, RowPicture *row,
                      const Figure *figure)
{
    const char *mover = winlose_mover(moment, from, to);
    const RowLink arrow = {from, to, mover ? mover : figure_text(figure, label_number(from - to)),
                           winlose_pen(moment, from, to)};
    APPEND(figure->arena, row->arrows, row->arrow_count, arrow);
}

/* Of many moves, the arrows show the smallest, and the one that decides. */
static Part pile_part(const Moment *moment, const Figure *figure)
{
    const WinloseInput *input = moment->input;
    const Winlose *state = moment->frame;
    const Options options = input->options[state->at];
    const Lane lanes[] = {[LETTERS] = {.style = LANE_BOXES},
                          [STONES] = {_("stones"), .style = LANE_TEXT},
                          [TAKES] = {_("best move"), .style = LANE_SMALL_TEXT}};
    RowPicture row = {moment,
                      describe_pile,
                      input->start + 1,
                      state->at,
                      text_columns(winlose_name(input, input->start)),
                      KEEP(figure, lanes),
                      .lane_count = COUNT_OF(lanes),
                      .arrow_tiers = (int)min_size(input->amounts.count, MOST_ARROWS)};
    for (Vertex at = input->start; moment->kind >= WINLOSE_TURN && at != state->at;
         at = state->colours[at].played.to)
        add_arrow(moment, at, state->colours[at].played.to, &row, figure);
    for (size_t i = 0; weighs_moves(moment) && i < options.count; i++)
        if (i < MOST_ARROWS || is_chosen(moment, options.to[i]))
            add_arrow(moment, state->at, options.to[i], &row, figure);
    return (Part){PART_ROW, .row = row};
}

static MatrixCell describe_table(const void *context, int row, int column)
{
    const Moment *moment = context;
    const WinloseInput *input = moment->input;
    const Vertex position = (Vertex)(row * TABLE_COLUMNS + column);
    if (position >= input->graph.vertices.count)
        return (MatrixCell){0};
    return (MatrixCell){winlose_position_label(moment, position),
                        .ink = winlose_ink(moment, position)};
}

static Part table_part(const Moment *moment, int label_width)
{
    const int count = (int)((const WinloseInput *)moment->input)->graph.vertices.count;
    const int at = (int)((const Winlose *)moment->frame)->at;
    return (Part){PART_MATRIX, _("The positions"), .starts_line = true,
                  .matrix = {moment, describe_table, .rows = (count - 1) / TABLE_COLUMNS + 1,
                             .columns = TABLE_COLUMNS, .cell_width = label_width,
                             .focus = {at % TABLE_COLUMNS, at / TABLE_COLUMNS}}};
}

static RowCell describe_option(const void *context, int lane, int64_t index)
{
    const Moment *moment = context;
    const WinloseInput *input = moment->input;
    const Vertex to = input->options[((const Winlose *)moment->frame)->at].to[index];
    (void)lane;
    return (RowCell){winlose_position_label(moment, to), .ink = winlose_ink(moment, to)};
}

static Part options_part(const Moment *moment, int label_width, const Figure *figure)
{
    static const Lane lane = {.style = LANE_BOXES};
    const WinloseInput *input = moment->input;
    const Winlose *state = moment->frame;
    const Options options = input->options[state->at];
    RowPicture row = {
        moment,         describe_option, (int64_t)options.count, .cell_width = label_width,
        .lanes = &lane, .lane_count = 1};
    for (size_t i = 0; i < options.count; i++)
        if (is_chosen(moment, options.to[i]))
            row.focus = (int64_t)i;
    const Label caption = label(options.count > 0 ? _("The moves from %s") : _("No move from %s"),
                                winlose_name(input, state->at));
    return (Part){PART_ROW, figure_text(figure, caption), .starts_line = true, .row = row};
}

/* Where the row or the graph cannot show every position, a table does. */
void winlose_depict(const Moment *moment, const void *layout, Figure *figure)
{
    const WinloseInput *input = moment->input;
    const size_t count = input->graph.vertices.count;
    const bool is_whole = winlose_is_pile(input) ? count <= LONGEST_WHOLE_ROW
                                                 : count <= MOST_DRAWN_POSITIONS &&
                                                       input->graph.edge_count <= MOST_DRAWN_MOVES;
    const int label_width = 3 + text_columns(winlose_name(input, (Vertex)(count - 1)));
    if (winlose_is_pile(input))
        figure_add(figure, pile_part(moment, figure));
    else if (is_whole)
        figure_add(figure, (Part){PART_GRAPH, .graph = winlose_graph(moment, layout, label_width)});
    if (is_whole)
        return;
    figure_add(figure, table_part(moment, label_width));
    if (weighs_moves(moment))
        figure_add(figure, options_part(moment, label_width, figure));
}

const Symbol winlose_legend[] = {
    {N_("the player to move wins"), "W", .ink.role = ROLE_GOOD},
    {N_("the player to move loses"), "L", .ink = {ROLE_BAD, .is_solid = true}},
    {N_("not marked yet"), "?", .form = FORM_BOX},
    {N_("the position of this step"), "W", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("the reason for its letter"), "L", .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("a move of Player 1"), N_("P1"), .ink.role = ROLE_FIRST, .form = FORM_BARE},
    {N_("a move of Player 2"), N_("P2"), .ink.role = ROLE_SECOND, .form = FORM_BARE},
    {0},
};
