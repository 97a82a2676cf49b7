/* Playing a pile or a graph until one side is stuck. */
#include "lessons/winlose/recorder.h"

/* The colours would give every move away, so their stamps keep them for the ending. */
enum { WHILE_PLAYING = 1, AT_THE_END };

typedef struct {
    const WinloseInput *input;
    int user;
    Winlose state;
} Position;

static void *begin(const Opening *opening, Arena *arena)
{
    const WinloseInput *input = opening->input;
    const Winlose *studied = opening->studied;
    Colouring *colours = NEW(arena, Colouring, input->graph.vertices.count);
    for (size_t i = 0; i < input->graph.vertices.count; i++)
        colours[i] =
            (Colouring){AT_THE_END, studied->colours[i].wins, .move = studied->colours[i].move};
    Position *position = NEW(arena, Position, 1);
    *position = (Position){input, opening->user, {colours, .at = input->start}};
    return position;
}

static const Colouring *here(const Position *position)
{
    return &position->state.colours[position->state.at];
}

static Move move_to(const Position *position, Vertex to)
{
    return (Move){
        winlose_move_name(position->input, position->state.at, to), {to}, winlose_subject(to)};
}

static void turn(const void *state, Turn *turn)
{
    const Position *position = state;
    const WinloseInput *input = position->input;
    const Options options = input->options[position->state.at];
    const char *name = winlose_name(input, position->state.at);
    const bool could_win = position->state.colours[input->start].wins == (position->user == 0);
    turn->side = position->state.played % 2;
    turn->is_over = options.count == 0;
    if (!turn->is_over)
        text_add(&turn->words,
                 winlose_is_pile(input)
                     ? "Whoever cannot move loses. How many of the %s do you take?"
                     : "Whoever cannot move loses. Where do you move from %s?",
                 name);
    else if (turn->side != position->user)
        text_add(&turn->words, "You win: the computer is stuck at %s.", name);
    else
        text_add(&turn->words, "You are stuck at %s and lose. You could %s.", name,
                 could_win ? "have forced a win" : "not have stopped it");
    for (size_t i = 0; i < options.count; i++)
        turn_offer(turn, move_to(position, options.to[i]));
}

static bool read_move(const void *state, const char *typed, Move *move, Error *error)
{
    const Position *position = state;
    const WinloseInput *input = position->input;
    const Vertex at = position->state.at;
    const Options options = input->options[at];
    int64_t to = -1;
    int64_t amount;
    if (!winlose_is_pile(input))
        to = (int64_t)names_find(&input->graph.vertices, span_of(typed));
    else if (read_number(span_of(typed), "the amount", (Range){1, at}, &amount, error))
        to = at - amount;
    for (size_t i = 0; i < options.count; i++)
        if (options.to[i] == to) {
            *move = move_to(position, options.to[i]);
            return true;
        }

    enum { LISTED = 6 };
    Arena arena = {0};
    Text allowed = text_new(&arena);
    for (size_t i = 0; i < options.count && i <= LISTED; i++) {
        text_add_separator(&allowed, i, min_size(options.count, LISTED + 1), "or");
        text_add(&allowed, "%s",
                 i == LISTED && options.count > LISTED + 1
                     ? "another on offer"
                     : move_to(position, options.to[i]).text.text);
    }
    error_set(error, NULL, "from %s you can %s %s, not %s", winlose_name(input, at),
              winlose_is_pile(input) ? "take" : "move to", allowed.chars,
              span_quote(span_of(typed)).text);
    arena_free(&arena);
    return false;
}

static void apply(void *state, const Move *move, Text *story)
{
    Position *position = state;
    const Vertex to = (Vertex)move->numbers[0];
    const int side = position->state.played++ % 2;
    const bool is_users = side == position->user;
    if (winlose_is_pile(position->input))
        text_add(story, "%s %s, which leaves %" PRIu32 ".",
                 is_users ? "You take" : "The computer takes", move->text.text, to);
    else
        text_add(story, "%s to %s.", is_users ? "You move" : "The computer moves", move->text.text);

    position->state.colours[position->state.at].played = (PlayedMove){WHILE_PLAYING, to, side};
    position->state.at = to;
}

/* "take 3 and leave 7", "move to d" */
static Label advice(const Position *position)
{
    const Vertex to = here(position)->move;
    if (winlose_is_pile(position->input))
        return label("take %" PRIu32 " and leave %" PRIu32, position->state.at - to, to);
    return label("move to %s", winlose_name(position->input, to));
}

static bool best(const void *state, Move *move, Text *why)
{
    const Position *position = state;
    *move = move_to(position, here(position)->move);
    text_add(why,
             here(position)->wins ? "You should %s, a losing position for the computer."
                                  : "Every move hands the computer a win, so you may as well %s.",
             advice(position).text);
    return true;
}

static void criticise(const void *state, const Move *move, Text *criticism)
{
    const Position *position = state;
    if (here(position)->wins && position->state.colours[move->numbers[0]].wins)
        text_add(criticism, "That throws away a win: the way was to %s, a losing position.",
                 advice(position).text);
}

static void reason(const void *state, Reasoning *reasoning)
{
    reasoning->subject = winlose_subject(((const Position *)state)->state.at);
}

static Moment picture(const void *state)
{
    const Position *position = state;
    const bool is_over = here(position)->move == NO_POSITION;
    return (Moment){position->input,
                    &position->state,
                    sizeof position->state,
                    .step = is_over ? AT_THE_END : WHILE_PLAYING,
                    .kind = is_over ? WINLOSE_DONE : WINLOSE_PLAY,
                    .subject = is_over ? winlose_subject(position->state.at) : NO_SUBJECT};
}

const Game winlose_game = {
    .sides = {"first", "second"},
    .study = winlose_run,
    .begin = begin,
    .turn = turn,
    .read = read_move,
    .apply = apply,
    .best = best,
    .criticise = criticise,
    .reason = reason,
    .picture = picture,
};
