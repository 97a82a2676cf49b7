/* The questions of a test: about one step, and about a whole run from the picture of step 0. */
#include "lessons/pursuit/figure.h"

#include "base/language.h"

enum { MOST_VERTICES_BY_EYE = 7, MOST_ADDED_VERTICES = 5 };

/* Of the state's moves, as far as they are known; the least is INFINITE if none is. */
typedef struct {
    Length least, largest;
} Extremes;

static Extremes known_extremes(const Moment *moment, State state)
{
    const Moves moves = moves_from(moment->input, state);
    Extremes found = {INFINITE, 0};
    for (uint32_t i = 0; i < moves.count; i++) {
        const Length length = known_length(moment, other_end(moves, i));
        found.least = length < found.least ? length : found.least;
        found.largest = length != INFINITE && length > found.largest ? length : found.largest;
    }
    return found;
}

static void foresee_hunters_cell(Extremes known, Question *question)
{
    if (known.least == INFINITE)
        return;
    question_foresee(question, length_label(known.least),
                     _("The hunter's own move counts too, so add 1."));
    question_foresee(question, length_label(known.largest + 1),
                     _("The hunter takes the smallest number, not the largest."));
    question_foresee(question, length_label(INFINITE),
                     _("One move with a number is enough for a hunter."));
}

static void foresee_fugitives_cell(Extremes known, Length length, Question *question)
{
    if (length == INFINITE) {
        question_foresee(question, length_label(known.largest),
                         _("A move with no number counts as ∞, and F takes it."));
        return;
    }
    question_foresee(question, length_label(known.least),
                     _("F takes the largest number, not the smallest."));
    question_foresee(question, length_label(length + 1),
                     _("Only hunter moves count, so F adds nothing."));
}

static bool ask_for_length(const Moment *settled, Question *question)
{
    const Pursuit *game = settled->input;
    const State state = ((const PursuitFrame *)settled->frame)->state;
    const Length length = known_length(settled, state);
    const bool is_hunter = is_hunters_turn(game, state);
    /* A capture in one move is plain once it has been seen, so only the first column asks it. */
    if (length == 1 && is_hunter && movers_place(game, state) > 0)
        return false;
    question->kind =
        is_hunter ? N_("a cell of the hunter's table") : N_("a cell of the fugitive's table");
    text_say(&question->words,
             _("It is %s's turn, and its moves are marked. Which number goes in the cell with "
               "\"?\" now? Type inf if it gets no number yet."),
             mover_initial(game, state).text);
    question->answer = length_label(length);
    if (is_hunter)
        foresee_hunters_cell(known_extremes(settled, state), question);
    else
        foresee_fugitives_cell(known_extremes(settled, state), length, question);
    return true;
}

static bool ask_for_start(const Moment *settled, Question *question)
{
    const Pursuit *game = settled->input;
    const PursuitFrame *frame = settled->frame;
    if (game->has_start || game->hunters > 1 || frame->turns == INFINITE)
        return false;
    question->kind = N_("the best start");
    text_say(&question->words, _("H chooses its start, a column of its table. Then F chooses the "
                                 "row. Where should H start, to catch F soonest?"));
    question->answer = label("%s", place_name(game, frame->start, 0));
    for (Vertex v = 0; v < game->vertices; v++) {
        const Label name = label("%s", vertex_name(game, v));
        const State start =
            complete_start(game, frame->length, with_place(game, FIRST_CAPTURE, 0, v), 1);
        question_offer(question, name, vertex_subject(game, v));
        if (frame->length[start] == frame->turns && v != place_of(game, frame->start, 0))
            question_accept(question, name);
    }
    return question->equal_count + 1 < game->vertices;
}

/* False if all the moves are equally good. */
static bool offer_moves(const Moment *moment, State state, Question *question)
{
    const Pursuit *game = moment->input;
    const Moves moves = moves_from(game, state);
    const BestMove best = best_known_move(moment, state);
    question->answer = label("%s", vertex_name(game, best.to));
    for (uint32_t i = 0; i < moves.count; i++) {
        const Vertex to = moves.vertex[i];
        const Label name = label("%s", vertex_name(game, to));
        question_offer(question, name, state_subject(other_end(moves, i)));
        if (to != best.to && known_length(moment, other_end(moves, i)) == best.length)
            question_accept(question, name);
    }
    return best.ties < moves.count;
}

static bool ask_for_move(const Moment *settled, Question *question)
{
    const Pursuit *game = settled->input;
    const State state = deciding_state(settled);
    const Length *length = ((const PursuitFrame *)settled->frame)->length;
    const bool is_hunter = is_hunters_turn(game, state);
    const State worst = (is_hunter ? slowest : quickest)(moves_from(game, state), length);
    question->kind = N_("the best move in a chase");
    text_say(&question->words, _("It is %s's turn, at %s. Which vertex is its best move?"),
             mover_initial(game, state).text, vertex_name(game, movers_place(game, state)));
    question_foresee(question, label("%s", vertex_name(game, destination(game, state, worst))),
                     is_hunter ? _("A hunter wants the smallest number, not the largest.")
                               : _("F wants the largest number, not the smallest."));
    return offer_moves(settled, state, question);
}

bool pursuit_ask(const Moment *settled, Question *question)
{
    if (settled->kind == PURSUIT_PLACE)
        return ask_for_start(settled, question);
    return (settled->kind == PURSUIT_MOVE ? ask_for_move : ask_for_length)(settled, question);
}

static void ask_for_outcome(const Moment *end, State start, Sheet *sheet)
{
    const Pursuit *game = end->input;
    const Length length = known_length(end, start);
    Question *question = sheet_ask_on_screen(sheet, N_("the length of a chase"));
    pursuit_say_places(game, start, &question->words);
    text_say(&question->words,
             _("%s moves first, and all play their best. After how many hunter moves is F caught? "
               "Type inf if it is never caught."),
             mover_initial(game, start).text);
    question->answer = length_label(length);
    if (length == INFINITE) {
        question_accept(question, label("%s", _("none")));
        question_accept(question, label("never"));
        question_accept(question, label("%s", _("never")));
        text_say(&question->reason, _("After every hunter move, F has a move that keeps it safe."));
        return;
    }
    pursuit_say_verdict(end, start, &question->reason);
    if (game->hunters == 1 && length > 1)
        question_foresee(question, label_number(2 * (int64_t)length - 1),
                         _("The moves of F do not count."));
}

/* The graph's own size would give every variant the same answer. */
static void ask_for_states(const Pursuit *game, Sheet *sheet)
{
    const int added = (int)random_between(&sheet->random, 1, MOST_ADDED_VERTICES);
    const int vertices = (int)game->vertices + added;
    const int players = game->hunters + 1;
    int64_t places = 1;
    for (int player = 0; player < players; player++)
        places *= vertices;
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words, _("The tables have one cell for each state of the game."));
    text_say(&question->words,
             PLURAL("How many cells are there in all, if this graph gets %d more vertex?",
                    "How many cells are there in all, if this graph gets %d more vertices?", added),
             added);
    question->answer = label_number(players * places);
    text_say(&question->reason, PLURAL("There is %d player.", "There are %d players.", players),
             players);
    text_say(
        &question->reason,
        PLURAL("Each is on one of %d vertex, and it is the turn of one player: %d × %d^%d = %s.",
               "Each is on one of %d vertices, and it is the turn of one player: %d × %d^%d = %s.",
               vertices),
        vertices, players, vertices, players, label_grouped(players * places).text);
    question_foresee(question, label_number(places), _("A state also says whose turn it is."));
}

void pursuit_ask_on_screen(const Moment *end, Sheet *sheet)
{
    const Pursuit *game = end->input;
    const State start = sample_state(game, sheet->figure.arena);
    if (game->vertices > MOST_VERTICES_BY_EYE || game->hunters > 2)
        return;
    if (!is_capture(game, start))
        ask_for_outcome(end, start, sheet);
    ask_for_states(game, sheet);
}
