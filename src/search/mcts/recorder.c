#include "search/mcts/mcts.h"

/* Writes the moves from the root to the node into the frame, and returns the position there. */
static AnyPosition go_to(const Sampler *search, const Sample *node)
{
    const SearchInput *input = search->input;
    Line *line = &search->sampling->line;
    AnyPosition position;
    if (!node->parent) {
        line->length = 0;
        memcpy(&position, input->start, input->rules->position_size);
        return position;
    }
    const AnyPosition before = go_to(search, node->parent);
    line->moves[line->length++] = node->move;
    input->rules->play(input->game, &before, node->move, &position);
    return position;
}

Sample *add_next_child(Sampler *search, Sample *node)
{
    const SearchInput *input = search->input;
    const AnyPosition position = go_to(search, node);
    AnyPosition next;
    if (node->tried == 0)
        node->children = NEW(search->trace->arena, Sample, (size_t)node->moves);
    const int move = search_move_to_try(input, &position, node->tried);
    input->rules->play(input->game, &position, move, &next);
    search->state->tally.visited++;
    node->children[node->tried] =
        (Sample){node, .move = move, input->rules->count_moves(input->game, &next),
                 .mover = (Winner)input->rules->turn(input->game, &position)};
    return &node->children[node->tried++];
}

Winner play_out(Sampler *search, const Sample *node)
{
    const Rules *rules = search->input->rules;
    const void *game = search->input->game;
    Sampling *sampling = search->sampling;
    AnyPosition positions[2] = {go_to(search, node)};
    int now = 0;
    for (int moves; (moves = rules->count_moves(game, &positions[now])) > 0; now = 1 - now) {
        const int move = (int)random_index(&search->random, (size_t)moves);
        sampling->line.moves[sampling->line.length++] = move;
        rules->play(game, &positions[now], move, &positions[1 - now]);
    }
    const Score score = rules->score(game, &positions[now]);
    search->state->tally.leaves++;
    return sampling->winner = score > 0 ? MAX_WINS : score < 0 ? MIN_WINS : NOBODY;
}

/* Copies what is known along the way to the node, and returns the node's depth. */
static int note_families(Sampling *sampling, const Sample *node)
{
    const int depth = node->parent ? note_families(sampling, node->parent) + 1 : 0;
    Family *family = &sampling->families[depth % MOST_FAMILIES];
    *family = (Family){odds_of(node), .moves = node->moves};
    for (int i = 0; i < node->tried; i++)
        family->children[node->children[i].move] = odds_of(&node->children[i]);
    return depth;
}

static Subject subject_of(const SearchInput *input, const Sample *node)
{
    return node->parent ? search_subject(input, subject_of(input, node->parent), node->move, NULL)
                        : SEARCH_ROOT;
}

void mcts_record(Sampler *search, SearchKind kind, const Sample *node)
{
    Sampling *sampling = search->sampling;
    const bool is_played = kind == SEARCH_SIMULATE || kind == SEARCH_BACK_UP;
    if (kind != SEARCH_START)
        sampling->game = (int)search->state->tally.leaves + !is_played;
    if (trace_is_seen(search->trace)) {
        sampling->inside = note_families(sampling, node);
        if (!is_played)
            go_to(search, node);
    }
    /* "Over" goes from one random game to the next. */
    search->trace->depth = kind != SEARCH_START && kind != SEARCH_BACK_UP;
    step(search->trace, (int)kind,
         kind == SEARCH_START ? NO_SUBJECT : subject_of(search->input, node));
}

void mcts_record_choice(Sampler *search, const Sample *root)
{
    const Sample *best = root->children;
    for (int i = 1; i < root->tried; i++)
        best = root->children[i].visits > best->visits ? &root->children[i] : best;
    search->sampling->inside = note_families(search->sampling, best);
    search->sampling->tree = root;
    go_to(search, best);
    search->state->calls[0].found = (Verdict){trace_stamp(search->trace), .weighed = root->tried,
                                              best->move, subject_of(search->input, best)};
    step(search->trace, SEARCH_DONE, subject_of(search->input, best));
}
