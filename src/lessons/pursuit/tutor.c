/* Random graphs and comparisons for the pursuit. */
#include "base/language.h"
#include "lessons/pursuit/pursuit.h"

enum { LEAST_RANDOM_VERTICES = 5, MOST_RANDOM_VERTICES = 6, MOST_EXTRA_EDGES = 2 };

/* A tree keeps it connected, and a few more edges give the fugitive rings to run round. */
static void invent_graph(Invention *invention)
{
    Arena *arena = invention->keys.arena;
    Random *random = &invention->random;
    const Value *start = &invention->given[KEY_START];
    Names names = {0};
    Span places = span_of(start->is_set ? start->text : "");
    for (Span place; names.count < MOST_PLAYERS && list_next(&places, &place);)
        names_add(&names, arena, place);
    const size_t n = (size_t)random_between(random, LEAST_RANDOM_VERTICES, MOST_RANDOM_VERTICES);
    for (char letter = 'a'; names.count < n; letter++)
        names_add(&names, arena, span_of(label("%c", letter).text));

    bool joined[MOST_RANDOM_VERTICES][MOST_RANDOM_VERTICES] = {0}; /* by later, then earlier end */
    for (size_t v = 1; v < n; v++)
        joined[v][random_index(random, v)] = true;
    for (int extra = 0; extra < MOST_EXTRA_EDGES; extra++) {
        const size_t v = 2 + random_index(random, n - 2);
        joined[v][random_index(random, v)] = true;
    }
    Text edges = text_new(arena);
    for (size_t v = 1; v < n; v++)
        for (size_t earlier = 0; earlier < v; earlier++)
            if (joined[v][earlier])
                text_add(&edges, "%s%s-%s", edges.length > 0 ? " " : "", names.items[earlier],
                         names.items[v]);
    invention_set(invention, "graph", edges.chars);
}

static void invent_start(Invention *invention)
{
    const Value *hunters = &invention->given[KEY_HUNTERS];
    const Names *vertices = &invention->given[KEY_GRAPH].graph.vertices;
    Text start = text_new(invention->keys.arena);
    for (int64_t player = 0; player <= (hunters->is_set ? hunters->number : 1); player++)
        text_add(&start, "%s%s", player > 0 ? " " : "",
                 vertices->items[random_index(&invention->random, vertices->count)]);
    invention_set(invention, "start", start.chars);
}

/* On the user's own graph, only the places are left to chance. */
static void invent(Invention *invention)
{
    if (!invention->given[KEY_GRAPH].is_set)
        invent_graph(invention);
    else if (!invention->given[KEY_START].is_set)
        invent_start(invention);
}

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
    .invent = invent,
    .vary = pursuit_vary,
    .counts = {LEAST_VARIED_VERTICES, MOST_VARIED_VERTICES},
    .is_instructive = is_instructive,
    .cost = cost,
    .total_cost = total_cost,
    .cost_unit = N_("states"),
    .contrast = contrast,
};
