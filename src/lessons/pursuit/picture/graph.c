/* The graph, with the players on it. */
#include "lessons/pursuit/picture/shown_step.h"

static void describe_vertex(const void *context, Vertex vertex, VertexLook *look)
{
    const ShownStep *shown = context;
    const Pursuit *game = shown->game;
    const State next = state_after(game, shown->anchor, vertex);
    /* While a move is being chosen, a vertex lights up with the cell that it leads to. */
    const bool is_move = shown->moment->kind == PURSUIT_PLAY ||
                         (shown->moment->kind == PURSUIT_PONDER && shows_move_to(shown, vertex));
    const Subject subject =
        is_move ? move_subject(game, shown->frame, vertex) : vertex_subject(game, vertex);
    look->ink = about(ink(ROLE_PLAIN), subject);
    for (int player = 0;
         shows_players(shown->moment) && player <= game->hunters - shown->frame->unplaced;
         player++) {
        if (place_of(game, shown->frame->state, player) != vertex)
            continue;
        const bool is_caught = look->badge.text[0] && player == game->fugitive;
        const char *joint = is_caught ? "×" : look->badge.text[0] ? "," : "";
        look->badge = label("%s%s%s", look->badge.text, joint, player_initial(game, player).text);
        look->ink = about(solid(is_caught ? ROLE_BAD : player_role(game, player)), subject);
        look->badge_ink = about(ink(look->ink.role), subject);
    }
    if (!shows_move_to(shown, vertex))
        return;
    if (!look->badge.text[0]) {
        look->ink = about(solid(ROLE_SOURCE), subject);
        look->badge_ink = about(ink(ROLE_SOURCE), subject);
    }
    const bool is_open =
        shown->moment->kind < PURSUIT_FILLED && known_length(shown->moment, next) == INFINITE;
    if (shown->lacks_next_matrix && !is_open)
        look->badge = label("%s=%s", look->badge.text, cell_text(shown, next).text);
}

static void describe_edge(const void *context, size_t index, EdgeLook *look)
{
    const ShownStep *shown = context;
    const Edge *edge = &shown->game->graph.edges[index];
    const int kind = shown->moment->kind;
    const bool has_moved = kind == PURSUIT_BRANCH || kind == PURSUIT_LOOP || kind == PURSUIT_MOVE;
    const State left = has_moved ? shown->frame->before : shown->anchor;
    const Vertex from = movers_place(shown->game, left);
    const Vertex to = edge_other_end(edge, from);
    look->pen = pen(STROKE_LIGHT, ROLE_QUIET);
    if (edge->from != from && edge->to != from)
        return;
    if (has_moved && to == destination(shown->game, left, shown->frame->state))
        look->pen = pen(STROKE_HEAVY, player_role(shown->game, mover_of(shown->game, left)));
    else if (shows_move_to(shown, to))
        look->pen = pen(STROKE_HEAVY, ROLE_SOURCE);
}

const void *pursuit_arrange(const void *input, Arena *arena)
{
    GraphLayout *layout = NEW(arena, GraphLayout, 1);
    *layout = graph_lay_out(&((const Pursuit *)input)->graph, arena);
    return layout;
}

GraphPicture pursuit_graph(const ShownStep *shown, const GraphLayout *layout)
{
    return (GraphPicture){
        .graph = &shown->game->graph,
        .layout = layout,
        .context = shown,
        .describe_vertex = describe_vertex,
        .describe_edge = describe_edge,
        .label_width = shown->name_width,
        .is_crowded = shown->game->graph.edge_count > MOST_PLAIN_EDGES,
        .focus = destination(shown->game, shown->anchor, shown->frame->state),
    };
}
