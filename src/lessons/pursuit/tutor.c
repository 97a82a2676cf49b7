/* What the pursuit costs, and what it is worth comparing with. */
#include "base/language.h"
#include "lessons/pursuit/pursuit.h"

/* A capture in two moves or more takes at least three sweeps to find and confirm. */
static bool is_instructive(const Moment *end)
{
    const Length turns = ((const PursuitFrame *)end->frame)->turns;
    return turns >= 2 && turns != INFINITE;
}

static Label cost(const Moment *moment)
{
    const Pursuit *game = moment->input;
    const PursuitFrame *frame = moment->frame;
    const Label states = label_grouped(game->state_count);
    if (moment->kind < PURSUIT_PLACE)
        return label(PLURAL("%s of %s cell known", "%s of %s cells known", game->state_count),
                     label_grouped(frame->settled).text, states.text);
    if (frame->turns == INFINITE)
        return label(_("states: %s, escape"), states.text);
    return label(_("states: %s, rounds: %u"), states.text, rounds_of(game, frame->turns));
}

static double total_cost(const Moment *end)
{
    return (double)((const Pursuit *)end->input)->state_count;
}

static bool has_room_for_two_hunters(const Pursuit *game)
{
    const int64_t n = game->vertices;
    int64_t moves = 0;
    for (Vertex v = 0; v < n; v++)
        moves += 2 * game->hunter_moves[v].count + game->fugitive_moves[v].count;
    return 3 * n * n * n <= PURSUIT_MOST_STATES && moves * n * n <= PURSUIT_MOST_MOVES;
}

/* A given start has to change with the hunters: a new one sets out beside the first. */
static Label contrast(const void *given)
{
    const Pursuit *game = given;
    if (!has_room_for_two_hunters(game))
        return label("stay=%s", game->stay == STAY_BOTH ? "hunters" : "both");
    const int hunters = game->hunters == 2 ? 1 : 2;
    if (!game->has_start)
        return label("hunters=%d", hunters);
    const char *fugitive = place_name(game, game->start, game->fugitive);
    if (hunters == 1)
        return label("hunters=1 start=%s,%s", place_name(game, game->start, 0), fugitive);
    return label("hunters=2 start=%s,%s,%s", place_name(game, game->start, 0),
                 place_name(game, game->start, 1 % game->hunters), fugitive);
}

const Tutor pursuit_tutor = {
    .decisions = AT(PURSUIT_SETTLE) | AT(PURSUIT_OPEN) | AT(PURSUIT_PLACE) | AT(PURSUIT_MOVE),
    .ask = pursuit_ask,
    .explain = pursuit_explain,
    .invent = pursuit_invent,
    .vary = pursuit_vary,
    .counts = {LEAST_VARIED_VERTICES, MOST_VARIED_VERTICES},
    .is_instructive = is_instructive,
    .cost = cost,
    .total_cost = total_cost,
    .cost_unit = N_("states"),
    .contrast = contrast,
};
