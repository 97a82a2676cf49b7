/* Questions, random graphs and comparisons for the pursuit. */
#include "engine/tutor.h"
#include "lessons/pursuit/state.h"

enum { LEAST_RANDOM_VERTICES = 5, MOST_RANDOM_VERTICES = 6, MOST_EXTRA_EDGES = 2 };

static bool ask_for_length(const Moment *settled, Question *question)
{
    const PursuitInput *input = settled->input;
    const State *state = &((const Pursuit *)settled->frame)->state;
    const Length length = pursuit_known(settled, state);
    /* A capture in one move is plain once it has been seen, so only the first column asks it. */
    if (length == 1 && pursuit_is_hunter(input, state->mover) && state->at[state->mover] > 0)
        return false;
    text_add(&question->words,
             "It is %s's turn, and its moves are lit. What goes in the cell marked \"?\" now? Type "
             "the length, or inf if the cell stays open.",
             pursuit_player_name(input, state->mover).text);
    question->answer = pursuit_length_label(length);
    return true;
}

static bool ask_for_start(const Moment *settled, Question *question)
{
    const PursuitInput *input = settled->input;
    const Pursuit *frame = settled->frame;
    const size_t n = input->graph.vertices.count;
    if (input->has_start || input->hunters > 1 || frame->turns == LENGTH_INFINITE || n == 1)
        return false;
    text_add(&question->words, "The hunter picks a column of its matrix, and then the fugitive "
                               "picks the row. Where should the hunter start? Of equally good "
                               "columns, take the first.");
    for (Vertex v = 0; v < n; v++)
        question_offer(question, label("%s", pursuit_name(input, v)),
                       pursuit_vertex_subject(input, v));
    question->answer = label("%s", pursuit_name(input, frame->start.at[0]));
    return true;
}

static bool ask_for_move(const Moment *settled, Question *question)
{
    const PursuitInput *input = settled->input;
    const Pursuit *frame = settled->frame;
    const State *before = &frame->before;
    const Moves moves = pursuit_moves(input, before->mover, before->at[before->mover]);
    bool matters = false;
    for (uint32_t i = 0; i < moves.count; i++) {
        const State next = pursuit_after(input, *before, moves.to[i]);
        matters |= pursuit_known(settled, &next) != frame->choice.length;
        question_offer(question, label("%s", pursuit_name(input, moves.to[i])),
                       pursuit_subject(input, &next));
    }
    text_add(&question->words,
             "It is %s's turn, at %s. Which vertex is its best move? Of equally good moves, take "
             "the first.",
             pursuit_player_name(input, before->mover).text,
             pursuit_name(input, before->at[before->mover]));
    question->answer = label("%s", pursuit_name(input, frame->choice.to));
    return matters;
}

static bool ask(const Moment *settled, Question *question)
{
    if (settled->kind == PURSUIT_PLACE)
        return ask_for_start(settled, question);
    return (settled->kind == PURSUIT_MOVE ? ask_for_move : ask_for_length)(settled, question);
}

/* A tree keeps it connected, and a few more edges give the fugitive rings to run round. */
static void invent_graph(Invention *invention)
{
    Arena *arena = invention->keys.arena;
    Random *random = &invention->random;
    const Value *start = &invention->given[PURSUIT_KEY_START];
    Names names = {0};
    Span places = span_of(start->is_set ? start->text : "");
    for (Span place; names.count < PURSUIT_MAX_PLAYERS && list_next(&places, &place);)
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
    const Value *hunters = &invention->given[PURSUIT_KEY_HUNTERS];
    const Names *vertices = &invention->given[PURSUIT_KEY_GRAPH].graph.vertices;
    Text start = text_new(invention->keys.arena);
    for (int64_t player = 0; player <= (hunters->is_set ? hunters->number : 1); player++)
        text_add(&start, "%s%s", player > 0 ? " " : "",
                 vertices->items[random_index(&invention->random, vertices->count)]);
    invention_set(invention, "start", start.chars);
}

/* On the user's own graph, only the places are left to chance. */
static void invent(Invention *invention)
{
    if (!invention->given[PURSUIT_KEY_GRAPH].is_set)
        invent_graph(invention);
    else if (!invention->given[PURSUIT_KEY_START].is_set)
        invent_start(invention);
}

/* A capture in two moves or more takes at least three sweeps to find and confirm. */
static bool is_instructive(const Moment *end)
{
    const Length turns = ((const Pursuit *)end->frame)->turns;
    return turns >= 2 && turns != LENGTH_INFINITE;
}

static Label cost(const Moment *moment)
{
    const PursuitInput *input = moment->input;
    const Pursuit *frame = moment->frame;
    if (moment->kind < PURSUIT_PLACE)
        return label("%s of %s settled", label_grouped(frame->settled).text,
                     label_grouped(input->state_count).text);
    return label("%s states, %s", label_grouped(input->state_count).text,
                 frame->turns == LENGTH_INFINITE
                     ? "escape"
                     : label_count(pursuit_rounds(input, frame->turns), "round", "rounds").text);
}

static bool has_room_for_two_hunters(const PursuitInput *input)
{
    const int64_t n = (int64_t)input->graph.vertices.count;
    int64_t moves = 0;
    for (Vertex v = 0; v < n; v++)
        moves += 2 * input->hunter_moves[v].count + input->fugitive_moves[v].count;
    return 3 * n * n * n <= PURSUIT_MOST_STATES && moves * n * n <= PURSUIT_MOST_MOVES;
}

/* A given start has to change with the hunters: a new one sets out beside the first. */
static Label contrast(const void *given)
{
    const PursuitInput *input = given;
    if (!has_room_for_two_hunters(input))
        return label("stay=%s", input->stay == STAY_BOTH ? "hunters" : "both");
    const int hunters = input->hunters == 2 ? 1 : 2;
    if (!input->has_start)
        return label("hunters=%d", hunters);
    Label keys = label("hunters=%d start=", hunters);
    for (int hunter = 0; hunter < hunters; hunter++)
        keys = label("%s%s,", keys.text,
                     pursuit_name(input, input->start.at[hunter % input->hunters]));
    return label("%s%s", keys.text, pursuit_name(input, input->start.at[input->hunters]));
}

const Tutor pursuit_tutor = {
    .decisions = AT(PURSUIT_SETTLE) | AT(PURSUIT_OPEN) | AT(PURSUIT_PLACE) | AT(PURSUIT_MOVE),
    .ask = ask,
    .explain = pursuit_explain,
    .invent = invent,
    .is_instructive = is_instructive,
    .cost = cost,
    .contrast = contrast,
};
