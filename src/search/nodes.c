#include "search/state.h"

#include <string.h>

static void read_position(const Moment *moment, SearchNode *node)
{
    const SearchInput *input = moment->input;
    const bool may_move = node->depth < input->depth || moment->kind == SEARCH_PLAY;
    node->moves = may_move ? input->rules->count_moves(input->game, &node->position) : 0;
    node->side = input->rules->turn(input->game, &node->position);
    node->is_chance =
        input->rules->is_chance && input->rules->is_chance(input->game, &node->position);
    if (input->rules->name_node)
        node->name = input->rules->name_node(input->game, &node->position);
}

static void join_path(const Moment *moment, SearchNode *node)
{
    node->call = &((const SearchState *)moment->frame)->calls[node->depth];
    node->found = node->call->found;
    node->progress = node->found.stamp ? NODE_FINISHED : NODE_OPEN;
}

SearchNode search_root(const Moment *moment)
{
    const SearchInput *input = moment->input;
    SearchNode root = {SEARCH_ROOT, .is_best_play = moment->kind == SEARCH_DONE};
    memcpy(&root.position, moment->kind == SEARCH_PLAY ? input->opening : input->start,
           input->rules->position_size);
    read_position(moment, &root);
    if (moment->kind != SEARCH_START)
        join_path(moment, &root);
    return root;
}

/* NULL unless the search has finished this move, and still knows what it found. */
static const Verdict *verdict_of(const Moment *moment, const SearchNode *parent, int move)
{
    const SearchInput *input = moment->input;
    const Verdict *children = parent->found.children;
    if (parent->call && parent->depth >= input->kept_depth && moment->kind != SEARCH_PLAY) {
        const size_t offset = search_children_offset(input, search_height(input), parent->depth);
        children = (const Verdict *)((const char *)moment->frame + offset);
        if (children[move].stamp < parent->call->began) /* it was an earlier call's */
            return NULL;
    }
    return children && stamp_shows(children[move].stamp, moment) ? &children[move] : NULL;
}

Line search_line_in_tree(const SearchInput *input, Subject node)
{
    if (input->rules->line_to_node)
        return input->rules->line_to_node(input->game, node);
    const Subject branching = (Subject)input->branching;
    Line line = {0};
    for (Subject above = node; above > SEARCH_ROOT; above = (above - 2) / branching + 1)
        line.length++;
    for (int depth = line.length; depth-- > 0; node = (node - 2) / branching + 1)
        line.moves[depth] = (int)((node - 2) % branching);
    return line;
}

/* Below the kept levels, only the line of best play can be told from its ending. */
static void recall_best_play(const Moment *moment, const SearchNode *parent, SearchNode *node)
{
    const Line line = search_line_in_tree(moment->input, parent->found.ending);
    node->progress = NODE_FINISHED;
    node->found = parent->found;
    node->found.weighed = node->moves;
    node->found.best = min_int(line.moves[node->depth], node->moves - 1);
}

static NodeProgress progress_without_verdict(const SearchNode *parent, int move)
{
    if (parent->progress != NODE_FINISHED)
        return parent->progress == NODE_OPEN ? NODE_UNSEEN : parent->progress;
    const bool would_be_known = parent->found.children || parent->call;
    return would_be_known || move >= parent->found.weighed ? NODE_PRUNED : NODE_FORGOTTEN;
}

SearchNode search_child(const Moment *moment, const SearchNode *parent, int move)
{
    const SearchInput *input = moment->input;
    const SearchState *state = moment->frame;
    SearchNode node = {.depth = parent->depth + 1, .move = move};
    input->rules->play(input->game, &parent->position, move, &node.position);
    read_position(moment, &node);
    node.subject = search_subject(input, parent->subject, move, &node.position);
    node.is_best_play = parent->is_best_play && (parent->is_chance || parent->found.best == move);

    const Verdict *verdict = verdict_of(moment, parent, move);
    if (parent->call && node.depth <= state->depth && state->calls[node.depth].move == move) {
        join_path(moment, &node);
    } else if (verdict) {
        node.progress = NODE_FINISHED;
        node.found = *verdict;
    } else if (node.is_best_play) {
        recall_best_play(moment, parent, &node);
    } else {
        node.progress = progress_without_verdict(parent, move);
        node.is_cut_off = node.progress == NODE_PRUNED && parent->progress == NODE_FINISHED;
    }
    return node;
}

SearchNode search_follow(const Moment *moment, const int *moves, int count)
{
    SearchNode node = search_root(moment);
    for (int i = 0; i < count; i++)
        node = search_child(moment, &node, moves[i]);
    return node;
}

Line search_path(const Moment *moment)
{
    const SearchState *state = moment->frame;
    Line line = {.length = state->depth};
    for (int i = 0; i < line.length; i++)
        line.moves[i] = state->calls[i + 1].move;
    return line;
}

SearchNode search_on_path(const Moment *moment, int depth)
{
    return search_follow(moment, search_path(moment).moves, depth);
}

SearchNode search_current(const Moment *moment)
{
    return search_on_path(moment, ((const SearchState *)moment->frame)->depth);
}

/* Where the numbers wrap around, a picture shows only the children of the calls. */
Line search_line_to(const Moment *moment, Subject node)
{
    const SearchInput *input = moment->input;
    const SearchState *state = moment->frame;
    Line line = search_path(moment);
    for (int depth = state->depth; depth >= 0 && !input->rules->line_to_node; depth--) {
        const Subject first = search_subject(input, state->calls[depth].subject, 0, NULL);
        if (node - first < (Subject)input->branching) {
            line.moves[depth] = (int)(node - first);
            line.length = depth + 1;
            return line;
        }
    }
    return search_line_in_tree(input, node);
}

Label search_move_name(const SearchInput *input, const SearchNode *node, int move)
{
    return input->rules->name_move(input->game, &node->position, move);
}

SearchNode search_cut_above(const Moment *moment, Line *line)
{
    SearchNode cut;
    do
        cut = search_follow(moment, line->moves, --line->length);
    while (cut.progress == NODE_PRUNED);
    return cut;
}

/* The node's best move among those that it tried before this one, or -1. */
static int best_before(const Moment *moment, const SearchNode *node, int later)
{
    int best = -1;
    Score value = 0;
    for (int nth = 0;; nth++) {
        const int move = search_move_to_try(moment->input, &node->position, nth);
        if (move == later)
            return best;
        const Verdict *verdict = verdict_of(moment, node, move);
        if (verdict && (best < 0 || side_prefers(node->side, verdict->value, value))) {
            best = move;
            value = verdict->value;
        }
    }
}

/* Of equally good moves, the one nearest to the cut is the easiest to see. */
SearchNode search_cause_of_cut(const Moment *moment, const Line *line)
{
    const Side rival = side_rival(search_follow(moment, line->moves, line->length).side);
    SearchNode cause = {NO_SUBJECT, .side = rival};
    SearchNode node = search_root(moment);
    for (int i = 0; i < line->length; node = search_child(moment, &node, line->moves[i++])) {
        const int move = node.side == rival ? best_before(moment, &node, line->moves[i]) : -1;
        if (move < 0)
            continue;
        const SearchNode earlier = search_child(moment, &node, move);
        if (!cause.subject || !side_prefers(rival, cause.found.value, earlier.found.value))
            cause = earlier;
    }
    return cause;
}

Subject search_source(const Moment *moment)
{
    const SearchState *state = moment->frame;
    if (moment->kind == SEARCH_UPDATE)
        return state->calls[state->depth + 1].subject;
    if (moment->kind != SEARCH_CUT && moment->kind != SEARCH_RETURN)
        return NO_SUBJECT;
    const SearchNode node = search_current(moment);
    if (moment->kind == SEARCH_CUT && !search_is_ideal(&node)) {
        const Line path = search_path(moment);
        return search_cause_of_cut(moment, &path).subject;
    }
    return node.is_chance ? NO_SUBJECT : search_child(moment, &node, node.found.best).subject;
}

Label search_value_label(const SearchInput *input, const SearchNode *node)
{
    const Verdict *found = &node->found;
    if (node->progress == NODE_FINISHED)
        return bound_label(input, found->value, found->bound);
    if (node->progress != NODE_OPEN)
        return (Label){""};
    if (found->weighed > 0 && node->is_chance) /* a sum, which may lack some terms */
        return label("%s%s", score_label(input, found->value).text,
                     found->weighed < node->moves ? "+" : "");
    if (found->weighed > 0 && search_is_ideal(node))
        return score_label(input, found->value);
    if (found->weighed == 0 || found->value == -side_ideal(node->side) ||
        found->bound == side_bound(side_rival(node->side)))
        return label("?");
    return bound_label(input, found->value, side_bound(node->side));
}
