/* Playing the chase, over tables that are already filled. */
#include "base/language.h"
#include "lessons/pursuit/recorder.h"

enum { SIDE_HUNTERS, SIDE_FUGITIVE };
enum { MOST_MOVES_NAMED = 6 };

typedef struct {
    const Pursuit *game;
    Arena *arena;
    int user;
    PursuitFrame frame;
    int hunter_moves;
    bool is_endless;
} Position;

/* Adds the state to the line of play, and says whether it was there before. */
static bool record_state(Position *position)
{
    PursuitFrame *frame = &position->frame;
    const bool is_back = find_in_line(frame, frame->state) >= 0;
    size_t count = (size_t)++frame->played;
    APPEND(position->arena, frame->line, count, frame->state);
    return is_back;
}

static void *begin(const Opening *opening, Arena *arena)
{
    const Pursuit *game = opening->input;
    Position *position = NEW(arena, Position, 1);
    *position =
        (Position){game, arena, opening->user, .frame = *(const PursuitFrame *)opening->studied};
    PursuitFrame *frame = &position->frame;
    frame->played = -1;
    frame->state = game->start;
    frame->is_over = game->has_start && is_capture(game, game->start);
    if (game->has_start)
        record_state(position);
    else
        frame->unplaced = game->hunters + 1;
    return position;
}

static bool is_placing(const Position *position)
{
    return position->frame.unplaced > 0;
}

static bool hunter_is_next(const Position *position)
{
    return is_hunters_turn(position->game, position->frame.state);
}

static Vertex here(const Position *position)
{
    return movers_place(position->game, position->frame.state);
}

static Label mover_name(const Position *position)
{
    return mover_initial(position->game, position->frame.state);
}

static Move move_to(const Position *position, Vertex to)
{
    return (Move){label("%s", vertex_name(position->game, to)),
                  {to},
                  move_subject(position->game, &position->frame, to)};
}

/* The hunter moves to capture, this one included, if all play their best after it. */
static Length worth(const Position *position, Vertex to)
{
    const Pursuit *game = position->game;
    const Length *length = position->frame.length;
    const State next = state_after(game, position->frame.state, to);
    if (!hunter_is_next(position))
        return length[next];
    return is_placing(position) ? length[complete_start(game, length, next, mover_of(game, next))]
                                : plus_one(length[next]);
}

static void tell_ending(const Position *position, Text *words)
{
    const bool is_hunter = position->user == SIDE_HUNTERS;
    const Length promised = position->frame.turns; /* with best play from the very beginning */
    const Length taken = position->is_endless ? INFINITE : (Length)position->hunter_moves;
    if (position->is_endless)
        text_say(words, is_hunter ? _("This position has come back, so F escapes for ever.")
                                  : _("This position has come back, so you escape for ever."));
    else
        text_say(words,
                 is_hunter ? PLURAL("You catch F after %u hunter move.",
                                    "You catch F after %u hunter moves.", taken)
                           : PLURAL("You are caught after %u hunter move.",
                                    "You are caught after %u hunter moves.", taken),
                 taken);

    if (taken == promised)
        text_say(words, position->is_endless ? _("No hunter could do better.")
                                             : _("That is the best possible result."));
    else if (promised == INFINITE)
        text_say(words, _("You could have escaped for ever."));
    else
        text_say(words,
                 is_hunter ? PLURAL("You could have caught F in %u move.",
                                    "You could have caught F in %u moves.", promised)
                           : PLURAL("You could have stayed free for %u move.",
                                    "You could have stayed free for %u moves.", promised),
                 promised);
}

static void turn(const void *state, Turn *turn)
{
    const Position *position = state;
    turn->side = hunter_is_next(position) ? SIDE_HUNTERS : SIDE_FUGITIVE;
    if (is_placing(position)) {
        text_say(&turn->words, _("At which vertex does %s start?"), mover_name(position).text);
        for (Vertex v = 0; v < position->game->vertices; v++)
            turn_offer(turn, move_to(position, v));
    } else if (position->frame.is_over) {
        turn->is_over = true;
        tell_ending(position, &turn->words);
    } else {
        const Moves moves = moves_from(position->game, position->frame.state);
        text_say(&turn->words, _("Where does %s go from %s?"), mover_name(position).text,
                 vertex_name(position->game, here(position)));
        text_say(&turn->words, hunter_is_next(position) ? _("Catch F as soon as you can.")
                                                        : _("Stay free as long as you can."));
        for (uint32_t i = 0; i < moves.count; i++)
            turn_offer(turn, move_to(position, moves.vertex[i]));
    }
}

static bool refuse_move(const Position *position, Vertex to, Error *error)
{
    const Moves moves = moves_from(position->game, position->frame.state);
    const size_t named = min_size(moves.count, MOST_MOVES_NAMED);
    Arena arena = {0};
    Text allowed = text_new(&arena);
    for (size_t i = 0; i < named; i++)
        text_add(&allowed, "%s%s", i > 0 ? ", " : "", vertex_name(position->game, moves.vertex[i]));
    if (named < moves.count)
        text_add(&allowed, ", …");
    if (to == here(position))
        error_set(error, NULL, _("%s must move; choose from %s"), mover_name(position).text,
                  allowed.chars);
    else
        error_set(error, NULL, _("no edge leads from %s to %s; choose from %s"),
                  vertex_name(position->game, here(position)), vertex_name(position->game, to),
                  allowed.chars);
    arena_free(&arena);
    return false;
}

static bool read_move(const void *state, const char *typed, Move *move, Error *error)
{
    const Position *position = state;
    Vertex to;
    if (!graph_find_vertex(&position->game->graph, span_of(typed), &to, error))
        return false;
    const bool is_legal =
        is_placing(position) || can_move_to(position->game, position->frame.state, to);
    *move = move_to(position, to);
    return is_legal || refuse_move(position, to, error);
}

static void tell_move(const Position *position, Vertex to, Text *story)
{
    if (is_placing(position))
        text_say(story, _("%s starts at %s."), mover_name(position).text,
                 vertex_name(position->game, to));
    else
        pursuit_say_move(position->game, position->frame.state, to, story);
}

/* A move that brings the capture nearer may pass through an old position: that is no loop. */
static void apply(void *state, const Move *move, Text *story)
{
    Position *position = state;
    PursuitFrame *frame = &position->frame;
    const Vertex to = (Vertex)move->numbers[0];
    const Length left = is_placing(position) ? 0 : worth(position, to);
    const bool is_idle = left == INFINITE || left > frame->length[frame->state];
    tell_move(position, to, story);
    if (is_placing(position))
        frame->unplaced--;
    else
        position->hunter_moves += hunter_is_next(position);
    frame->state = state_after(position->game, frame->state, to);
    if (!is_placing(position))
        position->is_endless = record_state(position) && is_idle;
    frame->is_over =
        !is_placing(position) && (position->is_endless || is_capture(position->game, frame->state));
}

static Vertex best_vertex(const Position *position)
{
    const PursuitFrame *frame = &position->frame;
    const int mover = mover_of(position->game, frame->state);
    const State best = is_placing(position)
                           ? complete_start(position->game, frame->length, frame->state, mover)
                           : best_reply(position->game, frame->length, frame->state);
    return place_of(position->game, best, mover);
}

/* What follows from the move, if all play their best after it. */
static void tell_prospect(const Position *position, Vertex to, Text *text)
{
    const char *name = vertex_name(position->game, to);
    const Length length = worth(position, to);
    if (length == INFINITE)
        text_say(text, _("With %s, F can escape for ever."), name);
    else
        text_say(text,
                 PLURAL("With %s, the capture takes %u hunter move.",
                        "With %s, the capture takes %u hunter moves.", length),
                 name, length);
}

static bool best(const void *state, Move *move, Text *why)
{
    const Position *position = state;
    const Vertex to = best_vertex(position);
    *move = move_to(position, to);
    tell_prospect(position, to, why);
    text_say(why, _("No other choice is better."));
    return true;
}

static void criticise(const void *state, const Move *move, Text *criticism)
{
    const Position *position = state;
    const Vertex chosen = (Vertex)move->numbers[0];
    const Vertex better = best_vertex(position);
    if (worth(position, chosen) == worth(position, better))
        return;
    text_say(criticism, _("Vertex %s was better."), vertex_name(position->game, better));
    tell_prospect(position, better, criticism);
    tell_prospect(position, chosen, criticism);
}

/* A start is read off the finished tables, and a cell with ∞ is one that no step ever set. */
static void reason(const void *state, Reasoning *reasoning)
{
    const Position *position = state;
    const Pursuit *game = position->game;
    State cell = position->frame.state;
    reasoning->kinds = AT(PURSUIT_PLACE);
    if (is_placing(position) && hunter_is_next(position))
        return;
    if (is_placing(position)) {
        cell = state_after(game, cell, best_vertex(position));
    } else if (position->frame.length[cell] == INFINITE) {
        reasoning->kinds = AT(PURSUIT_FILLED);
    } else {
        reasoning->kinds = AT(PURSUIT_SETTLE);
        reasoning->subject = state_subject(cell);
    }
    Text start = text_new(reasoning->changes.arena);
    for (int player = 0; player <= game->hunters; player++)
        text_add(&start, "%s%s", player > 0 ? " " : "", place_name(game, cell, player));
    reasoning_set(reasoning, "start", start.chars);
}

static Moment picture(const void *state)
{
    const Position *position = state;
    const PursuitFrame *frame = &position->frame;
    return (Moment){position->game, frame, sizeof *frame, .kind = PURSUIT_PLAY,
                    .subject = is_placing(position) ? NO_SUBJECT : state_subject(frame->state)};
}

const Game pursuit_game = {
    .sides = {[SIDE_HUNTERS] = N_("the hunters"), [SIDE_FUGITIVE] = N_("the fugitive")},
    .study = pursuit_study,
    .begin = begin,
    .turn = turn,
    .read = read_move,
    .apply = apply,
    .best = best,
    .criticise = criticise,
    .reason = reason,
    .picture = picture,
};
