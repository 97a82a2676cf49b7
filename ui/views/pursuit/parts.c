/* How each vertex, edge, tree node and cell of the pursuit looks. */
#include "ui/canvas/writing.h"
#include "ui/views/pursuit/view.h"
#include "ui/widgets/tree.h"

static bool is_same(const PursuitSight *sight, const State *a, const State *b)
{
    return pursuit_id(sight->input, a) == pursuit_id(sight->input, b);
}

static Moves moves_of(const PursuitSight *sight, const State *state)
{
    return pursuit_moves(sight->input, state->mover, state->at[state->mover]);
}

/* The move's index, or the count of the moves if there is none. */
static uint32_t find_move(Moves moves, Vertex to)
{
    uint32_t index = 0;
    while (index < moves.count && moves.to[index] != to)
        index++;
    return index;
}

/* Whether the step shows a move to this vertex among the options. */
static bool offers(const PursuitSight *sight, Vertex to)
{
    return sight->shows_moves && pursuit_can_move(sight->input, sight->anchor, to);
}

static Label entry(const PursuitSight *sight, const State *state)
{
    const Length length = pursuit_known(sight->moment, state);
    if (length != LENGTH_INFINITE)
        return label_number(length);
    if (sight->moment->kind < PURSUIT_FILLED)
        return label("·");
    return sight->is_ascii ? label("~") : label("∞");
}

/* The graph */

static void describe_vertex(const void *context, Vertex vertex, VertexLook *look)
{
    const PursuitSight *sight = context;
    const PursuitInput *input = sight->input;
    const State next = pursuit_after(input, *sight->anchor, vertex);
    /* While a move is being chosen, a vertex lights up with the cell that it leads to. */
    const bool is_move = sight->moment->kind == PURSUIT_PLAY ||
                         (sight->moment->kind == PURSUIT_PONDER && offers(sight, vertex));
    const Subject subject = is_move ? pursuit_move_subject(input, sight->frame, vertex)
                                    : pursuit_vertex_subject(input, vertex);
    look->ink = about(ink(ROLE_PLAIN), subject);
    for (int player = 0; sight->shows_players && player <= input->hunters - sight->frame->unplaced;
         player++) {
        if (sight->frame->state.at[player] != vertex)
            continue;
        const bool is_capture = look->badge.text[0] && !pursuit_is_hunter(input, player);
        const char *joint = is_capture ? "×" : look->badge.text[0] ? "," : "";
        look->badge = label("%s%s%s", look->badge.text, joint, pursuit_initial(input, player).text);
        look->ink = about(solid(is_capture ? ROLE_BAD : pursuit_role(input, player)), subject);
        look->badge_ink = about(ink(look->ink.role), subject);
    }
    if (!offers(sight, vertex))
        return;
    if (!look->badge.text[0]) {
        look->ink = about(solid(ROLE_SOURCE), subject);
        look->badge_ink = about(ink(ROLE_SOURCE), subject);
    }
    const bool is_open = sight->moment->kind < PURSUIT_FILLED &&
                         pursuit_known(sight->moment, &next) == LENGTH_INFINITE;
    if (sight->lacks_next_matrix && !is_open)
        look->badge = label("%s=%s", look->badge.text, entry(sight, &next).text);
}

static void describe_edge(const void *context, size_t index, EdgeLook *look)
{
    const PursuitSight *sight = context;
    const Edge *edge = &sight->input->graph.edges[index];
    const int kind = sight->moment->kind;
    const bool has_moved = kind == PURSUIT_BRANCH || kind == PURSUIT_LOOP || kind == PURSUIT_MOVE;
    const State *left = has_moved ? &sight->frame->before : sight->anchor;
    const Vertex from = left->at[left->mover];
    const Vertex to = edge->from == from ? edge->to : edge->from;
    look->pen = pen(STROKE_LIGHT, ROLE_QUIET);
    if (edge->from != from && edge->to != from)
        return;
    if (has_moved && to == sight->frame->state.at[left->mover])
        look->pen = pen(STROKE_HEAVY, pursuit_role(sight->input, left->mover));
    else if (offers(sight, to))
        look->pen = pen(STROKE_HEAVY, ROLE_SOURCE);
}

GraphPicture pursuit_graph(const PursuitSight *sight)
{
    return (GraphPicture){
        .graph = &sight->input->graph,
        .layout = sight->layout,
        .context = sight,
        .describe_vertex = describe_vertex,
        .describe_edge = describe_edge,
        .label_width = sight->name_width,
        .focus = sight->frame->state.at[sight->anchor->mover],
    };
}

/* The move tree */

static Route line_route(const PursuitSight *sight, int turns[static 2 * PURSUIT_MAX_PLAYERS])
{
    const State *line = sight->frame->line;
    for (int i = 0; i < sight->frame->played; i++)
        turns[i] = (int)find_move(moves_of(sight, &line[i]), line[i + 1].at[line[i].mover]);
    return (Route){turns, sight->frame->played};
}

static void describe_node(const void *context, Route route, TreeNode *node)
{
    const PursuitSight *sight = context;
    const PursuitInput *input = sight->input;
    const Pursuit *frame = sight->frame;
    State state = frame->line[0];
    for (int i = 0; i < route.depth; i++)
        state = pursuit_after(input, state, moves_of(sight, &state).to[route.turns[i]]);
    for (int player = 0; player <= input->hunters; player++) {
        const char *joint = player == 0 ? "" : pursuit_is_hunter(input, player) ? "," : " ";
        node->label =
            label("%s%s%s", node->label.text, joint, input->graph.vertices.items[state.at[player]]);
    }

    int turns[2 * PURSUIT_MAX_PLAYERS];
    const bool is_on_line = route_is_on(route, line_route(sight, turns));
    node->edge = is_on_line ? pen(STROKE_HEAVY, ROLE_STRONG) : pen(STROKE_LIGHT, ROLE_QUIET);
    node->ink = ink(is_on_line ? ROLE_STRONG : ROLE_PLAIN);
    if (pursuit_is_capture(input, &state))
        node->ink = ink(ROLE_BAD);
    else if (route.depth < frame->played)
        node->children = (int)moves_of(sight, &state).count;
    if (is_on_line && route.depth == frame->played)
        node->ink = solid(ROLE_FOCUS);
    if (is_on_line && sight->moment->kind == PURSUIT_LOOP && route.depth % frame->loop == 0) {
        node->note = route.depth == 0 ? label("this state") : label("comes back");
        node->ink = solid(route.depth == 0 ? ROLE_SOURCE : ROLE_FOCUS);
        node->note_ink = ink(node->ink.role);
    }
    node->ink.subject = pursuit_subject(input, &state);
}

static Label name_level(const void *context, int depth, Ink *with)
{
    const PursuitSight *sight = context;
    const int mover = depth % (sight->input->hunters + 1);
    *with = ink(pursuit_role(sight->input, mover));
    return pursuit_initial(sight->input, mover);
}

void pursuit_draw_tree(Area area, const PursuitSight *sight)
{
    int turns[2 * PURSUIT_MAX_PLAYERS];
    const Tree tree = {
        .context = sight,
        .describe = describe_node,
        .name_level = name_level,
        .node = {(sight->input->hunters + 1) * (sight->name_width + 1) + 1, 1},
        .levels = sight->frame->loop + 1,
        .path = line_route(sight, turns),
        .focus_depth = sight->frame->played,
        .is_ladder = true,
    };
    tree_draw(area, &tree);
}

/* The matrices */

static int column_hunter(const PursuitSight *sight)
{
    return pursuit_column_hunter(sight->input, sight->anchor->mover);
}

static bool was_played(const PursuitSight *sight, const State *state)
{
    if (sight->moment->kind < PURSUIT_PLACE || sight->frame->unplaced > 0)
        return false;
    for (int i = 0; i <= sight->frame->played; i++)
        if (is_same(sight, state, &sight->frame->line[i]))
            return true;
    return false;
}

static bool is_source(const PursuitSight *sight, const State *state)
{
    const State *anchor = sight->anchor;
    if (sight->moment->kind == PURSUIT_MOVE)
        return is_same(sight, state, anchor);
    if (sight->moment->kind == PURSUIT_PLACE) /* the column that the fugitive chose from */
        return !sight->input->has_start && state->mover == 0 && state->at[0] == anchor->at[0];
    const State next = pursuit_after(sight->input, *anchor, state->at[anchor->mover]);
    return is_same(sight, state, &next) && offers(sight, state->at[anchor->mover]);
}

static Ink cell_ink(const PursuitSight *sight, const State *state)
{
    const int kind = sight->moment->kind;
    const Length length = pursuit_known(sight->moment, state);
    const bool is_subject = pursuit_subject(sight->input, state) == sight->moment->subject;
    if (kind == PURSUIT_PLAY &&
        (is_subject || (was_played(sight, state) && !is_source(sight, state))))
        /* The focus is kept for the move that is being considered. */
        return (Ink){pursuit_role(sight->input, state->mover), .is_solid = is_subject};
    if (is_subject || (kind == PURSUIT_CAPTURES && length == 0))
        return solid(ROLE_FOCUS);
    if (is_source(sight, state) || (kind == PURSUIT_WAVE && length == sight->frame->wave &&
                                    (length == 0 || pursuit_is_hunter(sight->input, state->mover))))
        return solid(ROLE_SOURCE);
    if (was_played(sight, state))
        return solid(pursuit_role(sight->input, state->mover));
    if (length == LENGTH_INFINITE && kind == PURSUIT_TABLE && state->mover == sight->anchor->mover)
        return ink(ROLE_FOCUS);
    if (length == LENGTH_INFINITE)
        return ink(kind < PURSUIT_FILLED ? ROLE_QUIET : ROLE_GOOD);
    return ink(ROLE_PLAIN);
}

static MatrixCell describe_cell(const void *context, int row, int column)
{
    const PursuitSlice *slice = context;
    const PursuitSight *sight = slice->sight;
    State state = *sight->anchor;
    state.mover = slice->mover;
    state.at[column_hunter(sight)] = (Vertex)column;
    state.at[sight->input->hunters] = (Vertex)row;
    const Subject subject = pursuit_is_placing_hunter(sight->frame) && slice->mover == 0
                                ? pursuit_move_subject(sight->input, sight->frame, (Vertex)column)
                                : pursuit_subject(sight->input, &state);
    const Ink with = about(cell_ink(sight, &state), subject);
    const bool is_asked = with.role == ROLE_FOCUS && (sight->moment->kind == PURSUIT_LOOK ||
                                                      sight->moment->kind == PURSUIT_TABLE);
    return (MatrixCell){is_asked ? label("?") : entry(sight, &state), with};
}

static Label name_vertex(const void *context, int vertex)
{
    const PursuitSlice *slice = context;
    return label("%s", slice->sight->input->graph.vertices.items[vertex]);
}

PursuitSlice pursuit_slice(const PursuitSight *sight, int mover)
{
    PursuitSlice slice = {sight, mover, label("fugitive's turn")};
    if (pursuit_is_hunter(sight->input, mover))
        slice.title = sight->input->hunters == 1 ? label("hunter's turn")
                                                 : label("hunter %d's turn", mover + 1);
    return slice;
}

Matrix pursuit_matrix(const PursuitSlice *slice)
{
    const PursuitSight *sight = slice->sight;
    const PursuitInput *input = sight->input;
    const State *state = &sight->frame->state;
    const int n = (int)input->graph.vertices.count;
    /* A chase seldom lasts n rounds, so the cells seldom have to widen. */
    const int64_t longest = max_int64((int64_t)(n - 1) * input->hunters, sight->frame->longest);
    const int digits = number_width(longest);
    return (Matrix){
        .context = slice,
        .cell = describe_cell,
        .row_label = name_vertex,
        .column_label = name_vertex,
        .rows = n,
        .columns = n,
        .cell_width = max_int(sight->name_width, digits),
        .label_width = sight->name_width,
        .title = slice->title.text,
        .title_role = pursuit_role(input, slice->mover),
        .row_role = ROLE_SECOND,
        .column_role = ROLE_FIRST,
        .focus = {(int)state->at[column_hunter(sight)], (int)state->at[input->hunters]},
        .marks_focus =
            sight->shows_players && sight->frame->unplaced == 0 && slice->mover == state->mover,
    };
}
