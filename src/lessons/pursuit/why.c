/* Why a cell, a vertex or a node of the move tree is as it is. */
#include "base/language.h"
#include "lessons/pursuit/pursuit.h"

static bool leads_to(const Pursuit *game, State from, State state)
{
    const Vertex to = destination(game, from, state);
    return state_after(game, from, to) == state && can_move_to(game, from, to);
}

static void explain_node(const Moment *moment, State state, Explanation *explanation)
{
    const Pursuit *game = moment->input;
    const PursuitFrame *frame = moment->frame;
    Text *words = &explanation->words;
    const int depth = find_in_line(frame, state);
    if (depth == 0) {
        text_say(words, _("This is the root: the search begins here."));
        return;
    }
    const State *parent = &frame->line[depth > 0 ? depth - 1 : 0];
    while (depth < 0 && parent < &frame->line[frame->played] && !leads_to(game, *parent, state))
        parent++;
    explanation_cite(explanation, state_subject(*parent));
    text_say(words, _("In the move before, %s chose %s."), mover_initial(game, *parent).text,
             vertex_name(game, destination(game, *parent, state)));
    text_say(words, is_capture(game, state) ? _("That is a capture, so the node is a leaf.")
                    : depth < 0             ? _("This branch has not been followed.")
                    : depth == frame->loop
                        ? _("That leads to the root again, so its value would depend on itself.")
                        : _("The value of this node depends on its children."));
}

static void explain_cell(const Moment *moment, State state, Explanation *explanation)
{
    const Pursuit *game = moment->input;
    const PursuitFrame *frame = moment->frame;
    Text *words = &explanation->words;
    if (moment->kind < PURSUIT_CAPTURES) {
        text_say(words, _("No cell has a number yet. The captures will be filled in first."));
        return;
    }
    const Length length = known_length(moment, state);
    if (length != INFINITE)
        explanation->step = frame->stamps[state];
    if (is_capture(game, state)) {
        text_say(words, _("F is on the same vertex as a hunter, so it is caught after 0 moves."));
        return;
    }
    const Moves moves = moves_from(game, state);
    for (uint32_t i = 0; i < moves.count; i++)
        explanation_cite(explanation, state_subject(other_end(moves, i)));
    const bool is_hunter = is_hunters_turn(game, state);
    const BestMove best = best_known_move(moment, state);
    if (length == INFINITE && best.length != INFINITE)
        text_say(
            words,
            is_hunter
                ? _("One of its moves has a number now, but we have not come to this cell yet.")
                : _("All its moves have a number now, but we have not come to this cell yet."));
    else if (length != INFINITE || moment->kind < PURSUIT_FILLED)
        pursuit_say_verdict(moment, state, words);
    else if (is_hunter)
        text_say(words, _("Every move leads to ∞, so F can always escape."));
    else
        text_say(words, _("F can choose %s, which leads to ∞ again, so it is never caught."),
                 vertex_name(game, best.to));
}

static void explain_move(const Moment *moment, Vertex to, Explanation *explanation)
{
    const Pursuit *game = moment->input;
    const PursuitFrame *frame = moment->frame;
    const Label mover = mover_initial(game, frame->state);
    const State next = state_after(game, frame->state, to);
    const Length length = known_length(moment, next);
    Text *words = &explanation->words;
    explanation_cite(explanation, state_subject(next));
    text_say(words,
             to == movers_place(game, frame->state) ? _("%s can stay at %s.")
                                                    : _("%s can go to %s."),
             mover.text, vertex_name(game, to));
    if (length == INFINITE && moment->kind < PURSUIT_FILLED) {
        text_say(words, _("That leads to a state with no number yet."));
        return;
    }
    text_say(words, _("That leads to a cell with %s."), length_label(length).text);
    explanation->step = frame->stamps[next];
}

static void explain_vertex(const Moment *moment, Vertex vertex, Explanation *explanation)
{
    const Pursuit *game = moment->input;
    const State state = ((const PursuitFrame *)moment->frame)->state;
    Text *words = &explanation->words;
    if (!shows_players(moment)) {
        text_say(words,
                 _("In each table, vertex %s has a row for when F is here, and a column for when a "
                   "hunter is here."),
                 vertex_name(game, vertex));
        const State column = with_place(game, state, column_hunter(game, state), vertex);
        for (Vertex row = 0; row < game->vertices; row++)
            explanation_cite(explanation,
                             state_subject(with_place(game, column, game->fugitive, row)));
        return;
    }
    const Label mover = mover_initial(game, state);
    pursuit_say_places(game, state, words);
    if (is_capture(game, state)) {
        text_say(words, _("F is caught, so nobody moves any more."));
        explanation_cite(explanation, state_subject(state));
        return;
    }
    text_say(words, _("It is %s's turn."), mover.text);
    if (can_move_to(game, state, vertex))
        explain_move(moment, vertex, explanation);
    else if (vertex == movers_place(game, state))
        text_say(words, _("The rule does not let it stay at %s."), vertex_name(game, vertex));
    else
        text_say(words, _("No edge leads from %s to %s."),
                 vertex_name(game, movers_place(game, state)), vertex_name(game, vertex));
}

void pursuit_explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const Pursuit *game = moment->input;
    const Subject first_vertex = vertex_subject(game, 0);
    if (subject >= first_vertex) {
        explain_vertex(moment, (Vertex)(subject - first_vertex), explanation);
        return;
    }
    const State state = (State)(subject - state_subject(0));
    pursuit_say_places(game, state, &explanation->words);
    text_say(&explanation->words, _("It is %s's turn."), mover_initial(game, state).text);
    (moment->kind <= PURSUIT_LOOP ? explain_node : explain_cell)(moment, state, explanation);
}
