/* The program leads the hunters. It must capture in the fewest rounds, or give up if none can. */
#include "lessons/pursuit/pursuit.h"
#include "base/language.h"
#include "judge/task.h"
#include "lessons/registry.h"

typedef struct {
    Length rounds; /* that have been played */
    bool has_started, has_given_up;
} Chase;

static bool check(const void *input, Error *error)
{
    const Pursuit *game = input;
    if (game->has_start)
        return fail(error, _("in this task the program chooses its start; leave out start"));
    if (game->stay != STAY_BOTH)
        return fail(error, _("in this task everyone may stay; leave out stay"));
    return pursuit_lesson.can_step(input, error); /* the referee needs every length */
}

static void begin(Dialogue *dialogue)
{
    dialogue->state = NEW(&dialogue->arena, Chase, 1);
}

static const PursuitFrame *frame_now(const Dialogue *dialogue)
{
    return pursuit_game.picture(dialogue->match.position).frame;
}

static Length in_rounds(const Dialogue *dialogue, Length turns)
{
    return turns == INFINITE ? INFINITE : rounds_of(dialogue->input, turns);
}

static Length fewest_rounds(const Dialogue *dialogue)
{
    return in_rounds(dialogue, frame_now(dialogue)->turns);
}

static bool graph(Dialogue *dialogue, Error *error)
{
    (void)error;
    const Pursuit *game = dialogue->input;
    const Graph *given = &game->graph;
    text_add(&dialogue->reply, "%" PRIu32 " %zu %d", game->vertices, given->edge_count,
             game->hunters);
    for (size_t i = 0; i < given->edge_count; i++)
        text_add(&dialogue->reply, " %" PRIu32 " %" PRIu32, given->edges[i].from + 1,
                 given->edges[i].to + 1);
    text_say(
        &dialogue->story,
        _("You ask for the graph. In your calls, the vertices from %s to %s are 1 to %" PRIu32 "."),
        vertex_name(game, 0), vertex_name(game, game->vertices - 1), game->vertices);
    dialogue->is_idle = true;
    return true;
}

/* The hunters in turn, up to the one that captures; and then the fugitive. */
static bool play_round(Dialogue *dialogue, Error *error)
{
    const Pursuit *game = dialogue->input;
    if (dialogue->value_count != (size_t)game->hunters)
        return fail(error,
                    PLURAL("name %d vertex, one for each hunter",
                           "name %d vertices, one for each hunter", game->hunters),
                    game->hunters);
    for (int hunter = 0; hunter < game->hunters && !dialogue->match.turn.is_over; hunter++) {
        const int64_t to = dialogue->values[hunter];
        if (to < 1 || to > game->vertices)
            return fail(error, _("there is no vertex %" PRId64 "; they go from 1 to %" PRIu32), to,
                        game->vertices);
        if (!duel_move(dialogue, vertex_name(game, (Vertex)to - 1), error))
            return false;
    }
    if (duel_has_answer(dialogue))
        duel_tell(dialogue);
    return true;
}

/*
 * The first of the round's moves that the referee found fault with; there is one, if it was slow.
 */
static const char *better_move(const Dialogue *dialogue, size_t first)
{
    const Match *match = &dialogue->match;
    while (first + 1 < match->count && !match->moves[first].criticism[0])
        first++;
    return match->moves[first].criticism;
}

static bool refuse_slow_round(Dialogue *dialogue, size_t first_move, Length rounds, Error *error)
{
    const char *better = better_move(dialogue, first_move);
    const Length fewest = fewest_rounds(dialogue);
    Text reason = text_new(&dialogue->arena);
    if (rounds == INFINITE)
        text_say(&reason,
                 PLURAL("Now F escapes for ever, though %" PRIu32 " round was enough.",
                        "Now F escapes for ever, though %" PRIu32 " rounds were enough.", fewest),
                 fewest);
    else
        text_say(&reason,
                 _("Now the capture comes in round %" PRIu32 ", and not in round %" PRIu32 "."),
                 rounds, fewest);
    text_say(&reason, "%s", better);
    Text quoted = text_new(&dialogue->arena);
    text_add_clause(&quoted, span_copy(&dialogue->arena, span_trim(span_of(reason.chars))));
    return fail(error, "%s", quoted.chars);
}

static bool take_round(Dialogue *dialogue, Error *error)
{
    const Pursuit *game = dialogue->input;
    const size_t first_move = dialogue->told;
    if (!play_round(dialogue, error))
        return false;
    const PursuitFrame *frame = frame_now(dialogue);
    const Length left = in_rounds(dialogue, frame->length[frame->state]);
    const Length rounds = left == INFINITE ? INFINITE : ((Chase *)dialogue->state)->rounds + left;
    if (rounds > fewest_rounds(dialogue))
        return refuse_slow_round(dialogue, first_move, rounds, error);
    dialogue->is_last = is_capture(game, frame->state);
    if (dialogue->match.turn.is_over && !dialogue->is_last)
        return fail(error,
                    _("this position has come back; nobody can catch F, so \"give_up\" was due"));
    if (!dialogue->is_last)
        text_add(&dialogue->reply, "%" PRIu32, place_of(game, frame->state, game->fugitive) + 1);
    return true;
}

static bool start(Dialogue *dialogue, Error *error)
{
    Chase *chase = dialogue->state;
    if (chase->has_started)
        return fail(error, _("the hunters have already started; \"move V...\" is due"));
    chase->has_started = true;
    return take_round(dialogue, error);
}

static bool move(Dialogue *dialogue, Error *error)
{
    Chase *chase = dialogue->state;
    if (!chase->has_started)
        return fail(error, _("\"start V...\" comes first"));
    chase->rounds++;
    return take_round(dialogue, error);
}

static bool give_up(Dialogue *dialogue, Error *error)
{
    const Length fewest = fewest_rounds(dialogue);
    if (fewest != INFINITE)
        return fail(error,
                    PLURAL("F can be caught, in %" PRIu32 " round",
                           "F can be caught, in %" PRIu32 " rounds", fewest),
                    fewest);
    text_say(&dialogue->story, _("You give up, and rightly: F can always escape."));
    dialogue->is_last = ((Chase *)dialogue->state)->has_given_up = true;
    return true;
}

static bool is_done(const Dialogue *dialogue, Text *words)
{
    const Chase *chase = dialogue->state;
    if (chase->has_given_up)
        text_add(words, _("nobody can catch F, so giving up is right"));
    else if (dialogue->is_last)
        text_add(words,
                 PLURAL("F is caught in %" PRIu32 " round, the fewest possible",
                        "F is caught in %" PRIu32 " rounds, the fewest possible", chase->rounds),
                 chase->rounds);
    else
        text_add(words, _("F is still free, and you have not given up"));
    return dialogue->is_last;
}

static void measure(const Dialogue *dialogue, Gauges *gauges)
{
    gauge(gauges, N_("round"), label_number(((const Chase *)dialogue->state)->rounds));
    gauge(gauges, N_("best"), length_label(fewest_rounds(dialogue)));
}

static const TaskCall calls[] = {
    {"graph", TAKES_NOTHING, .answer = graph},
    {"start V...", TAKES_NUMBERS, .answer = start},
    {"move V...", TAKES_NUMBERS, .answer = move},
    {"give_up", TAKES_NOTHING, .answer = give_up},
    {0},
};

const Task pursuit_task = {&pursuit_lesson, calls, begin, is_done, .check = check, measure};
