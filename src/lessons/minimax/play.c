/* Playing the tree: the two sides walk from the root to a leaf. */
#include "engine/game.h"
#include "lessons/minimax/state.h"

enum { SIDE_MAX, SIDE_MIN };

typedef struct {
    const MinimaxInput *input;
    const Score *values;
    int user;
    Minimax *walk; /* the moves so far, as the calls of a search that has learnt nothing */
} Position;

static void study(Trace *trace, const void *input)
{
    const Score **values = trace_frame(trace, sizeof *values);
    *values = minimax_values(input, trace->arena);
}

static void *begin(const Opening *opening, Arena *arena)
{
    const MinimaxInput *input = opening->input;
    Position *position = NEW(arena, Position, 1);
    *position = (Position){input, *(const Score *const *)opening->studied, opening->user,
                           arena_alloc(arena, 1, minimax_frame_size(&input->tree))};
    position->walk->verdicts = NEW(arena, Verdict, input->tree.count);
    return position;
}

static NodeId here(const Position *position)
{
    return position->walk->calls[position->walk->depth].node;
}

static int side_to_move(const Position *position)
{
    return minimax_is_max(position->input, here(position)) ? SIDE_MAX : SIDE_MIN;
}

static Move move_to(const Position *position, NodeId child)
{
    return (Move){
        label_number(minimax_move(position->input, child)), {child}, minimax_subject(child)};
}

static void turn(const void *state, Turn *turn)
{
    const Position *position = state;
    const GameNode *node = &position->input->tree.nodes[here(position)];
    turn->side = side_to_move(position);
    turn->is_over = node->children == 0;
    if (!turn->is_over) {
        text_add(&turn->words, "You want a %s leaf. Which child do you move to?",
                 turn->side == SIDE_MAX ? "large" : "small");
        for (uint32_t i = 0; i < node->children; i++)
            turn_offer(turn, move_to(position, node->first_child + i));
    } else if (node->value == position->values[0]) {
        text_add(&turn->words, "The game ends at %" PRId64 ", the best that you could force.",
                 node->value);
    } else {
        text_add(&turn->words, "The game ends at %" PRId64 "; you could have forced %" PRId64 ".",
                 node->value, position->values[0]);
    }
}

static bool read_move(const void *state, const char *typed, Move *move, Error *error)
{
    const Position *position = state;
    const GameNode *node = &position->input->tree.nodes[here(position)];
    int64_t number;
    if (!read_number(span_of(typed), "the child, counted from the left,",
                     (Range){1, node->children}, &number, error))
        return false;
    *move = move_to(position, node->first_child + (NodeId)number - 1);
    return true;
}

static void apply(void *state, const Move *move, Text *story)
{
    Position *position = state;
    text_add(story, "%s to child %s.",
             side_to_move(position) == position->user ? "You move" : "The computer moves",
             move->text.text);
    position->walk->calls[++position->walk->depth].node = (NodeId)move->numbers[0];
}

static Move best_move(const Position *position)
{
    const Score value = position->values[here(position)];
    uint32_t i = 0;
    while (position->values[minimax_child(position->input, here(position), i)] != value)
        i++;
    return move_to(position, minimax_child(position->input, here(position), i));
}

static bool best(const void *state, Move *move, Text *why)
{
    const Position *position = state;
    *move = best_move(position);
    text_add(why, "Child %s: whatever the other side does, the game ends at %" PRId64 " or %s.",
             move->text.text, position->values[here(position)],
             side_to_move(position) == SIDE_MAX ? "more" : "less");
    return true;
}

static void criticise(const void *state, const Move *move, Text *criticism)
{
    const Position *position = state;
    const Score got = position->values[move->numbers[0]];
    if (got == position->values[here(position)])
        return;

    text_add(criticism,
             "That move lets the computer force %" PRId64
             "; child %s would have made sure of %" PRId64 ".",
             got, best_move(position).text.text, position->values[here(position)]);
}

static void reason(const void *state, Reasoning *reasoning)
{
    const Position *position = state;
    Text subtree = text_new(reasoning->changes.arena);
    game_tree_write(&position->input->tree, here(position), &subtree);
    reasoning_set(reasoning, "tree", subtree.chars);
    reasoning_set(reasoning, "root", side_to_move(position) == SIDE_MAX ? "max" : "min");
}

static Moment picture(const void *state)
{
    const Position *position = state;
    return (Moment){position->input, position->walk, minimax_frame_size(&position->input->tree),
                    .kind = MINIMAX_PLAY, .subject = minimax_subject(here(position))};
}

const Game minimax_game = {
    .sides = {[SIDE_MAX] = "MAX", [SIDE_MIN] = "MIN"},
    .study = study,
    .begin = begin,
    .turn = turn,
    .read = read_move,
    .apply = apply,
    .best = best,
    .criticise = criticise,
    .reason = reason,
    .picture = picture,
};
