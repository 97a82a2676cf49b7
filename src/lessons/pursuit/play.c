/* Playing the chase, over tables that are already filled. */
#include "engine/game.h"
#include "engine/lesson.h"
#include "lessons/pursuit/state.h"

enum { SIDE_HUNTERS, SIDE_FUGITIVE };
enum { MOST_MOVES_NAMED = 6 };

typedef struct {
    const PursuitInput *input;
    Arena *arena;
    int user;
    Pursuit frame;
    Length promised; /* with best play from the very beginning */
    int hunter_moves;
    bool is_endless;
} Position;

static void study(Trace *trace, const void *given)
{
    const PursuitInput *input = given;
    Pursuit *frame = trace_frame(trace, sizeof *frame);
    frame->method = METHOD_BACKWARD;
    frame->entries = NEW(trace->arena, uint32_t, input->state_count);
    pursuit_fill(trace, input, frame, FILL_ALL);
    frame->start = pursuit_opening(trace, input, frame);
}

static Length length_of(const Position *position, const State *state)
{
    return pursuit_length(&position->frame, pursuit_id(position->input, state));
}

/* Adds the state to the line of play, and says whether it was there before. */
static bool record_state(Position *position)
{
    Pursuit *frame = &position->frame;
    const StateId id = pursuit_id(position->input, &frame->state);
    size_t count = frame->line ? (size_t)frame->played + 1 : 0;
    bool is_back = false;
    for (size_t i = 0; i < count; i++)
        is_back |= pursuit_id(position->input, &frame->line[i]) == id;
    frame->played = (int)count;
    APPEND(position->arena, frame->line, count, frame->state);
    return is_back;
}

static void *begin(const Opening *opening, Arena *arena)
{
    const PursuitInput *input = opening->input;
    Position *position = NEW(arena, Position, 1);
    *position =
        (Position){input, arena, opening->user, .frame = *(const Pursuit *)opening->studied};
    Pursuit *frame = &position->frame;
    position->promised = length_of(position, &frame->start);
    frame->state = input->has_start ? input->start : (State){0};
    frame->is_over = input->has_start && pursuit_is_capture(input, &frame->state);
    if (input->has_start)
        record_state(position);
    else
        frame->unplaced = input->hunters + 1;
    return position;
}

static bool is_placing(const Position *position)
{
    return position->frame.unplaced > 0;
}

static bool is_hunters_turn(const Position *position)
{
    return pursuit_is_hunter(position->input, position->frame.state.mover);
}

static int side_to_move(const Position *position)
{
    return is_hunters_turn(position) ? SIDE_HUNTERS : SIDE_FUGITIVE;
}

static Vertex here(const Position *position)
{
    return position->frame.state.at[position->frame.state.mover];
}

static Label mover_name(const Position *position)
{
    return pursuit_player_name(position->input, position->frame.state.mover);
}

static Label hunter_moves(Length length)
{
    return label_count(length, "hunter move", "hunter moves");
}

static Move move_to(const Position *position, Vertex to)
{
    return (Move){label("%s", pursuit_name(position->input, to)),
                  {to},
                  pursuit_move_subject(position->input, &position->frame, to)};
}

static Moves moves_from_here(const Position *position)
{
    return pursuit_moves(position->input, position->frame.state.mover, here(position));
}

/* The hunter moves to capture, this one included, if all play their best after it. */
static Length worth(const Position *position, Vertex to)
{
    const State *state = &position->frame.state;
    State next = pursuit_after(position->input, *state, to);
    if (is_placing(position) && is_hunters_turn(position))
        next = pursuit_best_start(position->input, &position->frame, &next, state->mover + 1);
    const Length length = length_of(position, &next);
    return length +
           (length != LENGTH_INFINITE && is_hunters_turn(position) && !is_placing(position));
}

static void tell_ending(const Position *position, Text *words)
{
    const bool is_hunter = position->user == SIDE_HUNTERS;
    const Length taken = position->is_endless ? LENGTH_INFINITE : (Length)position->hunter_moves;
    if (position->is_endless)
        text_add(words, "This position has come back, so %s for ever. ",
                 is_hunter ? "the fugitive escapes" : "you escape");
    else
        text_add(words, "%s after %s. ", is_hunter ? "You catch the fugitive" : "You are caught",
                 hunter_moves(taken).text);

    if (taken == position->promised)
        text_add(words, "%s",
                 position->is_endless ? "No capture could be forced."
                                      : "That is the best that you could force.");
    else if (position->promised == LENGTH_INFINITE)
        text_add(words, "You could have escaped for ever.");
    else
        text_add(words, "You could have %s %s.", is_hunter ? "forced a capture in" : "lasted for",
                 hunter_moves(position->promised).text);
}

static void turn(const void *state, Turn *turn)
{
    const Position *position = state;
    turn->side = side_to_move(position);
    if (is_placing(position)) {
        text_add(&turn->words, "At which vertex does %s start?", mover_name(position).text);
        for (Vertex v = 0; v < position->input->graph.vertices.count; v++)
            turn_offer(turn, move_to(position, v));
    } else if (position->frame.is_over) {
        turn->is_over = true;
        tell_ending(position, &turn->words);
    } else {
        const Moves moves = moves_from_here(position);
        text_add(&turn->words, "Where does %s go from %s? %s", mover_name(position).text,
                 pursuit_name(position->input, here(position)),
                 is_hunters_turn(position) ? "Catch the fugitive as soon as you can."
                                           : "Stay free as long as you can.");
        for (uint32_t i = 0; i < moves.count; i++)
            turn_offer(turn, move_to(position, moves.to[i]));
    }
}

static bool refuse_move(const Position *position, Vertex to, Error *error)
{
    const Moves moves = moves_from_here(position);
    const size_t named = min_size(moves.count, MOST_MOVES_NAMED);
    Arena arena = {0};
    Text allowed = text_new(&arena);
    for (size_t i = 0; i < named; i++) {
        text_add_separator(&allowed, i, named + (named < moves.count), "or");
        text_add(&allowed, "%s", pursuit_name(position->input, moves.to[i]));
    }
    if (named < moves.count)
        text_add(&allowed, " or another neighbour");
    if (to == here(position))
        error_set(error, NULL, "%s may not stay put; choose %s", mover_name(position).text,
                  allowed.chars);
    else
        error_set(error, NULL, "no edge leads from %s to %s; choose %s",
                  pursuit_name(position->input, here(position)), pursuit_name(position->input, to),
                  allowed.chars);
    arena_free(&arena);
    return false;
}

static bool read_move(const void *state, const char *typed, Move *move, Error *error)
{
    const Position *position = state;
    Vertex to;
    if (!graph_find_vertex(&position->input->graph, span_of(typed), &to, error))
        return false;
    const bool is_legal =
        is_placing(position) || pursuit_can_move(position->input, &position->frame.state, to);
    *move = move_to(position, to);
    return is_legal || refuse_move(position, to, error);
}

static void tell_move(const Position *position, Vertex to, Text *story)
{
    const bool is_users = side_to_move(position) == position->user;
    const char *verb = is_placing(position) ? "start" : to == here(position) ? "stay" : "move";
    if (is_users && (!is_hunters_turn(position) || position->input->hunters == 1))
        text_add(story, "You %s", verb);
    else if (is_users)
        text_add(story, "Your %s %ss", mover_name(position).text, verb);
    else
        text_add(story, "The computer's %s %ss",
                 !is_hunters_turn(position)      ? "fugitive"
                 : position->input->hunters == 1 ? "hunter"
                                                 : mover_name(position).text,
                 verb);
    if (is_placing(position) || to == here(position))
        text_add(story, " at %s.", pursuit_name(position->input, to));
    else
        text_add(story, " from %s to %s.", pursuit_name(position->input, here(position)),
                 pursuit_name(position->input, to));
}

/* A move that brings the capture nearer may pass through an old position: that is no loop. */
static void apply(void *state, const Move *move, Text *story)
{
    Position *position = state;
    Pursuit *frame = &position->frame;
    const Vertex to = (Vertex)move->numbers[0];
    const Length left = is_placing(position) ? 0 : worth(position, to);
    const bool is_idle = left == LENGTH_INFINITE || left > length_of(position, &frame->state);
    tell_move(position, to, story);
    if (is_placing(position))
        frame->unplaced--;
    else
        position->hunter_moves += is_hunters_turn(position);
    frame->state = pursuit_after(position->input, frame->state, to);
    if (!is_placing(position))
        position->is_endless = record_state(position) && is_idle;
    frame->is_over = !is_placing(position) &&
                     (position->is_endless || pursuit_is_capture(position->input, &frame->state));
}

static Vertex best_vertex(const Position *position)
{
    const Pursuit *frame = &position->frame;
    const int mover = frame->state.mover;
    if (is_placing(position))
        return pursuit_best_start(position->input, frame, &frame->state, mover).at[mover];
    return pursuit_choose_move(position->input, frame, &frame->state).to;
}

static Label deed(const Position *position, Vertex to)
{
    const char *verb = is_placing(position)   ? "starting at"
                       : to == here(position) ? "staying at"
                                              : "going to";
    return label("%s %s", verb, pursuit_name(position->input, to));
}

static bool best(const void *state, Move *move, Text *why)
{
    const Position *position = state;
    const Vertex to = best_vertex(position);
    const Length length = worth(position, to);
    *move = move_to(position, to);
    if (length != LENGTH_INFINITE)
        text_add(why, "By %s you %s %s.", deed(position, to).text,
                 is_hunters_turn(position) ? "force a capture in" : "hold out longest, for",
                 hunter_moves(length).text);
    else if (is_hunters_turn(position))
        text_add(why, "No choice forces a capture, so %s is as good as any.",
                 deed(position, to).text);
    else
        text_add(why, "By %s you are on a cell with ∞, and can never be caught.",
                 deed(position, to).text);
    return true;
}

static void criticise(const void *state, const Move *move, Text *criticism)
{
    const Position *position = state;
    const Vertex better = best_vertex(position);
    const Length got = worth(position, (Vertex)move->numbers[0]);
    const Length due = worth(position, better);
    if (got == due)
        return;
    if (got == LENGTH_INFINITE)
        text_add(criticism, "That throws the win away; %s forces a capture in %s.",
                 deed(position, better).text, hunter_moves(due).text);
    else if (due == LENGTH_INFINITE)
        text_add(criticism, "That throws your escape away; %s is safe for ever.",
                 deed(position, better).text);
    else
        text_add(criticism, "That makes the chase last %s; %s makes it %" PRIu32 ".",
                 hunter_moves(got).text, deed(position, better).text, due);
}

/* A start is read off the finished tables, and a cell with ∞ is one that no step ever set. */
static void reason(const void *state, Reasoning *reasoning)
{
    const Position *position = state;
    const PursuitInput *input = position->input;
    State cell = position->frame.state;
    reasoning->kinds = AT(PURSUIT_PLACE);
    if (is_placing(position) && is_hunters_turn(position))
        return;
    if (is_placing(position)) {
        cell = pursuit_after(input, cell, best_vertex(position));
    } else if (length_of(position, &cell) == LENGTH_INFINITE) {
        reasoning->kinds = AT(PURSUIT_FILLED);
    } else {
        reasoning->kinds = AT(PURSUIT_SETTLE);
        reasoning->subject = pursuit_subject(input, &cell);
    }
    Text start = text_new(reasoning->changes.arena);
    for (int player = 0; player <= input->hunters; player++)
        text_add(&start, "%s%s", player > 0 ? " " : "",
                 pursuit_name(position->input, cell.at[player]));
    reasoning_set(reasoning, "start", start.chars);
}

static Moment picture(const void *state)
{
    const Position *position = state;
    const Pursuit *frame = &position->frame;
    return (Moment){position->input, frame, sizeof *frame, .kind = PURSUIT_PLAY,
                    .subject = is_placing(position)
                                   ? NO_SUBJECT
                                   : pursuit_subject(position->input, &frame->state)};
}

const Game pursuit_game = {
    .sides = {[SIDE_HUNTERS] = "the hunters", [SIDE_FUGITIVE] = "the fugitive"},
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
