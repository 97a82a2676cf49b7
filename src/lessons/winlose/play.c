/* Playing a pile or a graph until one side is stuck. */
#include "lessons/winlose/recorder.h"

/* The stamp of every colour and move, and the step of the picture. */
enum { NOW = 1 };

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
        colours[i] = (Colouring){NOW, studied->colours[i].wins, .move = studied->colours[i].move};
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
        text_say(&turn->words,
                 winlose_is_pile(input)
                     ? _("If you cannot move, you lose. How many of the %s do you take?")
                     : _("If you cannot move, you lose. Where do you move from %s?"),
                 name);
    else if (turn->side != position->user)
        text_say(&turn->words, _("You win: the computer cannot move from %s."), name);
    else
        text_say(&turn->words,
                 could_win
                     ? _("You cannot move from %s, so you lose. With best play you would win.")
                     : _("You cannot move from %s, so you lose. No other moves would win."),
                 name);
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
    else if (read_number(span_of(typed), NULL, (Range){1, at}, &amount, error))
        to = at - amount;
    for (size_t i = 0; i < options.count; i++)
        if (options.to[i] == to) {
            *move = move_to(position, options.to[i]);
            return true;
        }

    enum { LISTED = 7 };
    const Label refused = span_quote(span_of(typed));
    if (winlose_is_pile(input))
        return fail(
            error, _("from %s you can take %s, not %s"), winlose_name(input, at),
            winlose_list_amounts((Numbers){input->amounts.items, options.count, 0}, LISTED).text,
            refused.text);
    return fail(error, _("from %s you can move to %s, not %s"), winlose_name(input, at),
                winlose_list_positions(input, options, LISTED).text, refused.text);
}

static void apply(void *state, const Move *move, Text *story)
{
    Position *position = state;
    const Vertex to = (Vertex)move->numbers[0];
    const int side = position->state.played++ % 2;
    const bool is_users = side == position->user;
    if (winlose_is_pile(position->input))
        text_say(story,
                 is_users ? _("You take %s and leave %s.")
                          : _("The computer takes %s and leaves %s."),
                 move->text.text, label_number(to).text);
    else
        text_say(story, is_users ? _("You move to %s.") : _("The computer moves to %s."),
                 move->text.text);

    position->state.colours[position->state.at].played = (PlayedMove){NOW, to, side};
    position->state.at = to;
}

static bool best(const void *state, Move *move, Text *why)
{
    const Position *position = state;
    *move = move_to(position, here(position)->move);
    if (!here(position)->wins)
        text_say(why, _("Every move leads to a W, so the computer can win after any of them."));
    else if (winlose_is_pile(position->input))
        text_say(why, _("Take %s and leave %s, a losing position for the computer."),
                 move->text.text, label_number(here(position)->move).text);
    else
        text_say(why, _("Move to %s, a losing position for the computer."), move->text.text);
    return true;
}

static void criticise(const void *state, const Move *move, Text *criticism)
{
    const Position *position = state;
    if (!here(position)->wins || !position->state.colours[move->numbers[0]].wins)
        return;
    const Move better = move_to(position, here(position)->move);
    if (winlose_is_pile(position->input))
        text_say(criticism,
                 _("That lets the computer win. It was better to take %s and leave %s, a losing "
                   "position."),
                 better.text.text, label_number(here(position)->move).text);
    else
        text_say(criticism,
                 _("That lets the computer win. It was better to move to %s, a losing position."),
                 better.text.text);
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
                    .step = NOW,
                    .kind = is_over ? WINLOSE_DONE : WINLOSE_PLAY,
                    .subject = is_over ? winlose_subject(position->state.at) : NO_SUBJECT};
}

const Game winlose_game = {
    .sides = {N_("Player 1"), N_("Player 2")},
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
