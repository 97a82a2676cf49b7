/* Why a cell, a vertex or a node of the move tree is as it is. */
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
        text_add(words, "The root: the search begins with this state.");
        return;
    }
    const State *parent = &frame->line[depth > 0 ? depth - 1 : 0];
    while (depth < 0 && parent < &frame->line[frame->played] && !leads_to(game, *parent, state))
        parent++;
    explanation_cite(explanation, state_subject(*parent));
    const Vertex to = destination(game, *parent, state);
    text_add(words, "It arises when %s %s %s. %s",
             pursuit_player_name(game, mover_of(game, *parent)).text,
             to == movers_place(game, *parent) ? "stays at" : "goes to", vertex_name(game, to),
             is_capture(game, state) ? "That is a capture, so the node is a leaf."
             : depth < 0             ? "This branch has not been followed."
             : depth == frame->loop  ? "It is the root again, so its value would depend on itself."
                                     : "Its value waits for those of its children.");
}

static void explain_cell(const Moment *moment, State state, Explanation *explanation)
{
    const Pursuit *game = moment->input;
    const PursuitFrame *frame = moment->frame;
    Text *words = &explanation->words;
    if (moment->kind < PURSUIT_CAPTURES) {
        text_add(words, "Every cell starts open; the captures will be filled in first.");
        return;
    }
    const Length length = known_length(moment, state);
    if (length != INFINITE)
        explanation->step = frame->stamps[state];
    if (is_capture(game, state)) {
        text_add(words, "The fugitive shares its vertex with a hunter, so it is caught: length 0.");
        return;
    }
    const Moves moves = moves_from(game, state);
    for (uint32_t i = 0; i < moves.count; i++)
        explanation_cite(explanation, state_subject(other_end(moves, i)));
    const bool is_hunter = is_hunters_turn(game, state);
    const bool is_final = moment->kind >= PURSUIT_FILLED;
    const BestMove best = best_known_move(moment, state);
    const Label move = pursuit_move_label(game, state, best.to);
    if (length != INFINITE && is_hunter)
        text_add(words,
                 "Its best move is to %s, which leaves %" PRIu32 ". So the length is 1 + %" PRIu32
                 " = %" PRIu32 ".",
                 move.text, best.length, best.length, length);
    else if (length != INFINITE)
        text_add(words,
                 "Every move loses. It lasts longest if it chooses to %s, so the length is %" PRIu32
                 ".",
                 move.text, length);
    else if (best.length != INFINITE)
        text_add(words, "%s has a length by now, but this cell's turn has not come yet.",
                 is_hunter ? "One of its moves" : "Every move");
    else if (is_hunter)
        text_add(words, is_final
                            ? "Every move leads to ∞, so no capture can be forced."
                            : "None of its moves has a length yet, so the cell is still open.");
    else
        text_add(words, "It can %s, %s.", move.text,
                 is_final ? "which leads to ∞ again, so it escapes for ever"
                          : "where no capture is known yet, so the cell is still open");
}

static void explain_vertex(const Moment *moment, Vertex vertex, Explanation *explanation)
{
    const Pursuit *game = moment->input;
    const PursuitFrame *frame = moment->frame;
    const State state = frame->state;
    Text *words = &explanation->words;
    text_add(words, "Vertex %s", vertex_name(game, vertex));
    if (!shows_players(moment)) {
        text_add(words, " has a row in each matrix, for the fugitive standing here, and a column, "
                        "for a hunter.");
        const State column = with_place(game, state, column_hunter(game, state), vertex);
        for (Vertex row = 0; row < game->vertices; row++)
            explanation_cite(explanation,
                             state_subject(with_place(game, column, game->fugitive, row)));
        return;
    }
    for (int player = 0, said = 0; player <= game->hunters; player++)
        if (place_of(game, state, player) == vertex)
            text_add(words, " %s %s", said++ ? "and" : "holds", player_initial(game, player).text);
    const bool stays = vertex == movers_place(game, state);
    const Label mover = pursuit_player_name(game, mover_of(game, state));
    if (is_capture(game, state)) {
        text_add(words, ". The fugitive is caught, so nobody moves any more.");
        explanation_cite(explanation, state_subject(state));
        return;
    }
    if (!can_move_to(game, state, vertex)) {
        if (stays)
            text_add(words, ". It is %s's turn, and the rule does not let it stay.", mover.text);
        else
            text_add(words, ". It is %s's turn, and no edge leads here from %s.", mover.text,
                     vertex_name(game, movers_place(game, state)));
        return;
    }
    const State next = state_after(game, state, vertex);
    const Length length = known_length(moment, next);
    explanation_cite(explanation, state_subject(next));
    text_add(words, ". It is %s's turn. If it %s here, ", mover.text, stays ? "stays" : "goes");
    if (length == INFINITE && moment->kind < PURSUIT_FILLED) {
        text_add(words, "that leads to a state with no length yet.");
        return;
    }
    text_add(words, "that leads to a state of length %s.", length_label(length).text);
    explanation->step = frame->stamps[next];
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
    for (int player = 0; player <= game->fugitive; player++)
        text_add(&explanation->words, "%s at %s, ", player_initial(game, player).text,
                 place_name(game, state, player));
    text_add(&explanation->words, "%s to move. ", player_initial(game, mover_of(game, state)).text);
    (moment->kind <= PURSUIT_LOOP ? explain_node : explain_cell)(moment, state, explanation);
}
