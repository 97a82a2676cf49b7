#include "lessons/winlose/picture.h"

Role winlose_colour(const Moment *moment, Vertex position)
{
    const Winlose *state = moment->frame;
    if (moment->hides_solution || !stamp_shows(state->colours[position].coloured, moment))
        return ROLE_PLAIN;
    return state->colours[position].wins ? ROLE_GOOD : ROLE_BAD;
}

bool winlose_has_token(const Moment *moment, Vertex position)
{
    return moment->kind == WINLOSE_PLAY && ((const Winlose *)moment->frame)->at == position;
}

const char *winlose_letter(const Moment *moment, Vertex position)
{
    const Role colour = winlose_colour(moment, position);
    if (winlose_has_token(moment, position))
        return "●";
    return colour == ROLE_GOOD ? "W" : colour == ROLE_BAD ? "L" : "?";
}

/* A win rests on one move, and a loss on all of them. */
static bool decides(const Moment *moment, Vertex to)
{
    const WinloseInput *input = moment->input;
    const Winlose *state = moment->frame;
    const Options options = input->options[state->at];
    for (size_t i = 0; moment->kind == WINLOSE_LOSE && i < options.count; i++)
        if (options.to[i] == to)
            return true;
    return moment->kind == WINLOSE_WIN && state->colours[state->at].move == to;
}

Ink winlose_mark_ink(const Moment *moment, Vertex position)
{
    const Role colour = winlose_colour(moment, position);
    return about((Ink){colour, .is_solid = colour == ROLE_BAD}, winlose_subject(position));
}

Ink winlose_ink(const Moment *moment, Vertex position)
{
    const Winlose *state = moment->frame;
    const Subject subject = winlose_subject(position);
    if (moment->subject == subject)
        return about(solid(ROLE_FOCUS), subject);
    if (winlose_has_token(moment, position))
        return about(solid(state->played % 2 == 0 ? ROLE_FIRST : ROLE_SECOND), subject);
    if (decides(moment, position))
        return about(solid(ROLE_SOURCE), subject);
    return winlose_mark_ink(moment, position);
}

const char *winlose_mover(const Moment *moment, Vertex from, Vertex to)
{
    const Colouring *colouring = &((const Winlose *)moment->frame)->colours[from];
    if (!stamp_shows(colouring->played.made, moment) || colouring->played.to != to)
        return NULL;
    return colouring->played.side == 0 ? _("P1") : _("P2");
}

Pen winlose_pen(const Moment *moment, Vertex from, Vertex to)
{
    const Winlose *state = moment->frame;
    const Colouring *colouring = &state->colours[from];
    if (winlose_mover(moment, from, to))
        return pen(STROKE_HEAVY, colouring->played.side == 0 ? ROLE_FIRST : ROLE_SECOND);
    if (from != state->at || moment->kind == WINLOSE_START)
        return pen(STROKE_LIGHT, ROLE_QUIET);
    if (moment->kind == WINLOSE_LOOK || moment->kind == WINLOSE_TURN)
        return pen(STROKE_HEAVY, ROLE_FOCUS);
    if (moment->kind == WINLOSE_PLAY)
        return pen(STROKE_LIGHT, ROLE_STRONG);
    if (moment->kind == WINLOSE_LOSE || decides(moment, to))
        return pen(STROKE_HEAVY, ROLE_SOURCE);
    return pen(STROKE_LIGHT, ROLE_QUIET);
}

Label winlose_position_label(const Moment *moment, Vertex position)
{
    return label("%s %s", winlose_name(moment->input, position), winlose_letter(moment, position));
}

static void describe_position(const void *context, Vertex position, VertexLook *look)
{
    look->label = winlose_position_label(context, position);
    look->ink = winlose_ink(context, position);
    if (position == ((const WinloseInput *)((const Moment *)context)->input)->start) {
        look->badge = label("%s", _("start"));
        look->badge_ink = ink(ROLE_QUIET);
    }
}

static void describe_move(const void *context, size_t index, EdgeLook *look)
{
    const Moment *moment = context;
    const WinloseInput *input = moment->input;
    const Edge *edge = &input->graph.edges[index];
    look->pen = winlose_pen(moment, edge->from, edge->to);
    const char *mover = winlose_mover(moment, edge->from, edge->to);
    if (mover)
        look->label = label("%s", mover);
}

GraphPicture winlose_graph(const Moment *moment, const GraphLayout *layout, int label_width)
{
    const WinloseInput *input = moment->input;
    return (GraphPicture){
        .graph = &input->graph,
        .layout = layout,
        .context = moment,
        .describe_vertex = describe_position,
        .describe_edge = describe_move,
        .label_width = label_width,
        .edge_room = 5,
        .focus = ((const Winlose *)moment->frame)->at,
        .note_width = 3,
        .is_crowded = input->graph.edge_count > MOST_PLAIN_EDGES,
        .is_layered = !input->graph.at,
    };
}
