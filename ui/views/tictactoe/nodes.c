#include "ui/views/tictactoe/nodes.h"

enum { MOST_ARCHIVED = 400 };

struct Archive {
    Subject subjects[MOST_ARCHIVED];
    Rating ratings[MOST_ARCHIVED];
    size_t count;
};

static bool write_down(void *context, const Moment *moment)
{
    Archive *archive = context;
    const Tictactoe *state = moment->frame;
    if (tictactoe_finishes_a_node(moment)) {
        archive->subjects[archive->count] = moment->subject;
        archive->ratings[archive->count++] = state->calls[state->depth].rating;
    }
    return true;
}

const Archive *archive_new(const TictactoeInput *input, Arena *arena)
{
    if (!tictactoe_is_surely_within(input, MOST_ARCHIVED))
        return NULL;
    Archive *archive = NEW(arena, Archive, 1);
    trace_run(tictactoe_run, input, arena, (Watcher){.see = write_down, .context = archive});
    return archive;
}

/* NULL if the search has not finished this move of `parent`, or never will. */
static const Rating *find_rating(const Archive *archive, const SearchNode *parent, int move,
                                 Subject subject)
{
    if (parent->call)
        return move < parent->call->weighed ? &parent->call->moves[move] : NULL;
    for (size_t i = 0; archive && parent->progress == NODE_FINISHED && i < archive->count; i++)
        if (archive->subjects[i] == subject)
            return &archive->ratings[i];
    return NULL;
}

static void join_path(const Moment *moment, int depth, SearchNode *node)
{
    const Tictactoe *state = moment->frame;
    if (depth > state->depth || state->calls[depth].subject != node->subject)
        return;
    const bool is_finished = moment->kind == TICTACTOE_DONE ||
                             (depth == state->depth && tictactoe_finishes_a_node(moment));
    node->call = &state->calls[depth];
    node->rating = node->call->rating;
    node->progress = is_finished ? NODE_FINISHED : NODE_OPEN;
}

static SearchNode child_of(const Moment *moment, const Archive *archive, const SearchNode *parent,
                           int move, int depth)
{
    const TictactoeInput *input = moment->input;
    const int square = board_nth_empty(&input->board, parent->position, move);
    SearchNode node = {
        .position = position_after(parent->position, square),
        .square = square,
        .subject = tictactoe_subject(parent->subject, square),
        .is_best_play = parent->is_best_play && parent->rating.best == move,
    };
    if (depth < input->depth && !board_won_lines(&input->board, node.position, square))
        node.moves = parent->moves - 1;

    const Rating *rating = find_rating(archive, parent, move, node.subject);
    if (rating) {
        node.progress = NODE_FINISHED;
        node.rating = *rating;
    } else if (parent->progress == NODE_FINISHED || parent->progress == NODE_PRUNED) {
        node.progress = NODE_PRUNED;
        node.is_cut_off = parent->progress == NODE_FINISHED;
    }
    join_path(moment, depth, &node);
    return node;
}

SearchNode search_node_at(const Moment *moment, const Archive *archive, Route route)
{
    const TictactoeInput *input = moment->input;
    SearchNode node = {
        .position = input->start,
        .square = NO_SQUARE,
        .subject = TICTACTOE_ROOT,
        .moves = board_count_empty(&input->board, input->start),
        .is_best_play = moment->kind == TICTACTOE_DONE,
    };
    join_path(moment, 0, &node);
    for (int depth = 0; depth < route.depth; depth++)
        node = child_of(moment, archive, &node, route.turns[depth], depth + 1);
    return node;
}

Route search_path(const Moment *moment, Arena *arena)
{
    const Tictactoe *state = moment->frame;
    const TictactoeCall *call = &state->calls[state->depth];
    int *turns = NEW(arena, int, (size_t)state->depth + 1);
    for (int depth = 0; depth < state->depth; depth++)
        turns[depth] = state->calls[depth].weighed;
    const bool has_chosen = moment->kind == TICTACTOE_RETURN || moment->kind == TICTACTOE_DONE;
    turns[state->depth] = has_chosen ? call->rating.best : max_int(0, call->weighed - 1);
    return (Route){turns, state->depth + (moment->kind != TICTACTOE_LEAF)};
}

Subject search_source(const Moment *moment)
{
    const Tictactoe *state = moment->frame;
    const TictactoeCall *call = &state->calls[state->depth];
    switch (moment->kind) {
    case TICTACTOE_UPDATE:
        return tictactoe_move_subject(moment->input, call, call->weighed - 1);
    case TICTACTOE_RETURN:
        return tictactoe_move_subject(moment->input, call, call->rating.best);
    case TICTACTOE_CUT:
        call = tictactoe_cause_of_cut(state);
        return tictactoe_move_subject(moment->input, call, call->rating.best);
    default:
        return NO_SUBJECT;
    }
}
