/* Why a cell, a vertex or a node of the move tree is as it is. */
#include "lessons/pursuit/state.h"

/* "H at a, F at b, H to move. " */
static void add_state(const PursuitInput *input, const State *state, Text *words)
{
    for (int player = 0; player <= input->hunters; player++)
        text_add(words, "%s at %s, ", pursuit_initial(input, player).text,
                 pursuit_name(input, state->at[player]));
    text_add(words, "%s to move. ", pursuit_initial(input, state->mover).text);
}

static bool leads_to(const PursuitInput *input, const State *from, const State *state)
{
    const State next = pursuit_after(input, *from, state->at[from->mover]);
    return pursuit_id(input, &next) == pursuit_id(input, state) &&
           pursuit_can_move(input, from, state->at[from->mover]);
}

static void explain_node(const Moment *moment, const State *state, Explanation *explanation)
{
    const PursuitInput *input = moment->input;
    const Pursuit *frame = moment->frame;
    Text *words = &explanation->words;
    int depth = frame->played;
    while (depth >= 0 && pursuit_id(input, &frame->line[depth]) != pursuit_id(input, state))
        depth--;
    if (depth == 0) {
        text_add(words, "The root: the search begins with this state.");
        return;
    }
    const State *parent = &frame->line[depth > 0 ? depth - 1 : 0];
    while (depth < 0 && parent < &frame->line[frame->played] && !leads_to(input, parent, state))
        parent++;
    explanation_cite(explanation, pursuit_subject(input, parent));
    const Vertex to = state->at[parent->mover];
    text_add(words, "It arises when %s %s %s. %s", pursuit_player_name(input, parent->mover).text,
             to == parent->at[parent->mover] ? "stays at" : "goes to", pursuit_name(input, to),
             pursuit_is_capture(input, state) ? "That is a capture, so the node is a leaf."
             : depth < 0                      ? "This branch has not been followed."
             : depth == frame->loop ? "It is the root again, so its value would depend on itself."
                                    : "Its value waits for those of its children.");
}

/* The best move by what was known at the moment. Every move's cell is cited. */
static Choice weigh_moves(const Moment *moment, const State *state, Explanation *explanation)
{
    const PursuitInput *input = moment->input;
    const bool is_hunter = pursuit_is_hunter(input, state->mover);
    const Moves moves = pursuit_moves(input, state->mover, state->at[state->mover]);
    Choice best = {0};
    for (uint32_t i = 0; i < moves.count; i++) {
        const State next = pursuit_after(input, *state, moves.to[i]);
        const Length length = pursuit_known(moment, &next);
        explanation_cite(explanation, pursuit_subject(input, &next));
        if (i == 0 || (is_hunter ? length < best.length : length > best.length))
            best = (Choice){moves.to[i], length};
    }
    return best;
}

static void explain_cell(const Moment *moment, const State *state, Explanation *explanation)
{
    const PursuitInput *input = moment->input;
    const Pursuit *frame = moment->frame;
    Text *words = &explanation->words;
    if (moment->kind < PURSUIT_CAPTURES) {
        text_add(words, "Every cell starts open; the captures will be filled in first.");
        return;
    }
    const Length length = pursuit_known(moment, state);
    if (length != LENGTH_INFINITE)
        explanation->step = frame->stamps[pursuit_id(input, state)];
    if (pursuit_is_capture(input, state)) {
        text_add(words, "The fugitive shares its vertex with a hunter, so it is caught: length 0.");
        return;
    }
    const bool is_hunter = pursuit_is_hunter(input, state->mover);
    const bool is_final = moment->kind >= PURSUIT_FILLED;
    const Choice best = weigh_moves(moment, state, explanation);
    const Label move = label("%s %s", best.to == state->at[state->mover] ? "stay at" : "go to",
                             pursuit_name(input, best.to));
    if (length != LENGTH_INFINITE && is_hunter)
        text_add(words,
                 "Its best move is to %s, which leaves %" PRIu32 ". So the length is 1 + %" PRIu32
                 " = %" PRIu32 ".",
                 move.text, best.length, best.length, length);
    else if (length != LENGTH_INFINITE)
        text_add(words,
                 "Every move loses. It lasts longest if it chooses to %s, so the length is %" PRIu32
                 ".",
                 move.text, length);
    else if (best.length != LENGTH_INFINITE)
        text_add(words, "%s has a length by now, but this cell's turn has not come yet.",
                 is_hunter ? "One of its moves" : "Every move");
    else if (is_hunter)
        text_add(words, "%s",
                 is_final ? "Every move leads to ∞, so no capture can be forced."
                          : "None of its moves has a length yet, so the cell is still open.");
    else
        text_add(words, "It can %s, %s.", move.text,
                 is_final ? "which leads to ∞ again, so it escapes for ever"
                          : "where no capture is known yet, so the cell is still open");
}

static void explain_vertex(const Moment *moment, Vertex vertex, Explanation *explanation)
{
    const PursuitInput *input = moment->input;
    const State *state = &((const Pursuit *)moment->frame)->state;
    Text *words = &explanation->words;
    text_add(words, "Vertex %s", pursuit_name(input, vertex));
    if (!pursuit_shows_players(moment)) {
        text_add(words, " has a row in each matrix, for the fugitive standing here, and a column, "
                        "for a hunter.");
        State crossing = *state;
        crossing.at[pursuit_column_hunter(input, state->mover)] = vertex;
        for (Vertex row = 0; row < input->graph.vertices.count; row++) {
            crossing.at[input->hunters] = row;
            explanation_cite(explanation, pursuit_subject(input, &crossing));
        }
        return;
    }
    for (int player = 0, said = 0; player <= input->hunters; player++)
        if (state->at[player] == vertex)
            text_add(words, " %s %s", said++ ? "and" : "holds",
                     pursuit_initial(input, player).text);
    const bool stays = vertex == state->at[state->mover];
    const Label mover = pursuit_player_name(input, state->mover);
    if (pursuit_is_capture(input, state)) {
        text_add(words, ". The fugitive is caught, so nobody moves any more.");
        explanation_cite(explanation, pursuit_subject(input, state));
        return;
    }
    if (!pursuit_can_move(input, state, vertex)) {
        text_add(words, ". It is %s's turn, %s.", mover.text,
                 stays ? "and the rule does not let it stay"
                       : label("and no edge leads here from %s",
                               pursuit_name(input, state->at[state->mover]))
                             .text);
        return;
    }
    const State next = pursuit_after(input, *state, vertex);
    const Length length = pursuit_known(moment, &next);
    explanation_cite(explanation, pursuit_subject(input, &next));
    text_add(words, ". It is %s's turn. If it %s here, ", mover.text, stays ? "stays" : "goes");
    if (length == LENGTH_INFINITE && moment->kind < PURSUIT_FILLED) {
        text_add(words, "that leads to a state with no length yet.");
        return;
    }
    text_add(words, "that leads to a state of length %s.", pursuit_length_label(length).text);
    explanation->step = ((const Pursuit *)moment->frame)->stamps[pursuit_id(input, &next)];
}

void pursuit_explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const PursuitInput *input = moment->input;
    const Subject first_vertex = pursuit_vertex_subject(input, 0);
    if (subject >= first_vertex) {
        explain_vertex(moment, (Vertex)(subject - first_vertex), explanation);
        return;
    }
    const State state = pursuit_state(input, (StateId)(subject - 1));
    add_state(input, &state, &explanation->words);
    (moment->kind <= PURSUIT_LOOP ? explain_node : explain_cell)(moment, &state, explanation);
}
