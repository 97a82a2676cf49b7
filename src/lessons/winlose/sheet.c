/* The exercise: mark every position, play the game, and mark them again under the opposite rule. */
#include "lessons/winlose/picture.h"

#include "base/language.h"

enum { MOST_STONES = 60, MOST_POSITIONS = 20, MOST_MOVES = 40, MOST_IN_A_LINE = 14 };
enum { POSITIONS_ON_SCREEN = 17, AMOUNTS_ON_SCREEN = 4 };

/* One line of the positions' boxes. */
typedef struct {
    const Moment *end;
    int64_t first;
} Line;

static RowCell describe_box(const void *context, int lane, int64_t index)
{
    const Line *line = context;
    const Winlose *state = line->end->frame;
    const Vertex position = (Vertex)(line->first + index);
    if (lane == 0)
        return (RowCell){label("%s", winlose_name(line->end->input, position)),
                         .ink = ink(ROLE_PLAIN)};
    return (RowCell){label(state->wins[position] ? "W" : "L"), .ink.is_answer = true};
}

static void add_boxes(const Moment *end, Figure *figure)
{
    const WinloseInput *input = end->input;
    const int64_t count = (int64_t)input->graph.vertices.count;
    const int64_t lines = (count - 1) / MOST_IN_A_LINE + 1;
    const int64_t length = (count - 1) / lines + 1;
    const Lane lanes[] = {
        {winlose_is_pile(input) ? _("stones") : C_("of a game", "position"), .style = LANE_TEXT},
        {.style = LANE_BOXES}};
    for (Line line = {end, 0}; line.first < count; line.first += length)
        figure_add(figure,
                   (Part){PART_ROW, .starts_line = true,
                          .row = {KEEP(figure, line), describe_box,
                                  min_int64(length, count - line.first), .cell_width = 2,
                                  .lanes = KEEP(figure, lanes), .lane_count = COUNT_OF(lanes)}});
}

static void describe_position(const void *context, Vertex position, VertexLook *look)
{
    if (position == ((const WinloseInput *)context)->start)
        look->badge = label("%s", _("start"));
}

static void describe_move(const void *context, size_t edge, EdgeLook *look)
{
    (void)context;
    (void)edge;
    look->pen = pen(STROKE_LIGHT, ROLE_PLAIN);
}

static void state_problem(const WinloseInput *input, Text *text)
{
    const char *start = winlose_name(input, input->start);
    Text moves = text_new(text->arena);
    if (winlose_is_pile(input)) {
        for (size_t i = 0; i < input->amounts.count; i++)
            text_add(&moves, "%s%" PRId64, i > 0 ? ", " : "", input->amounts.items[i]);
        text_say(text,
                 _("Two players take turns to take stones from a pile of %s. A move takes one of "
                   "these amounts: %s."),
                 start, moves.chars);
    } else {
        for (size_t i = 0; i < input->graph.edge_count; i++)
            text_add(&moves, "%s%s", i > 0 ? ", " : "",
                     edge_label(&input->graph, &input->graph.edges[i]).text);
        text_say(text,
                 _("Two players take turns to move a token along an arrow, starting from %s. The "
                   "moves are %s."),
                 start, moves.chars);
    }
    text_say(text, _("A player who cannot move loses. A position is winning (W) if the player to "
                     "move there can be sure to win, and otherwise losing (L)."));
}

static void list_losing(const WinloseInput *input, const bool *wins, Text *text)
{
    for (Vertex position = 0; position < input->graph.vertices.count; position++)
        if (!wins[position])
            text_say(text, "%s", winlose_name(input, position));
    if (text->length == 0)
        text_say(text, _("none"));
}

static void say_rule(Text *text)
{
    text_say(text, _("Begin with the positions that have no move: they are L. Any other is W if "
                     "some move leads to an L, and L if all lead to a W."));
}

static void ask_letters(const Moment *end, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("Write W or L into every box. Which positions are losing?"));
    list_losing(end->input, ((const Winlose *)end->frame)->wins, &question.answer);
    say_rule(&question.reason);
    sheet_ask(sheet, question);
}

static void ask_openings(const Moment *end, Sheet *sheet)
{
    const WinloseInput *input = end->input;
    const Winlose *state = end->frame;
    const Options options = input->options[input->start];
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             winlose_is_pile(input)
                 ? _("Which amounts, if any, can Player 1 take first and be sure to win?")
                 : _("To which positions, if any, can Player 1 move first and be sure to win?"));
    for (size_t i = 0; i < options.count; i++)
        if (!state->wins[options.to[i]])
            text_say(&question.answer, "%s",
                     winlose_move_name(input, input->start, options.to[i]).text);
    if (question.answer.length == 0)
        text_say(&question.answer, _("none"));
    winlose_add_verdict(&question.reason, end, input->start);
    sheet_ask(sheet, question);
}

static void ask_game(const Moment *end, Sheet *sheet)
{
    const WinloseInput *input = end->input;
    const Winlose *state = end->frame;
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             winlose_is_pile(input)
                 ? _("Each player takes the smallest amount that wins, or the smallest of all if "
                     "none does. Which piles does the game pass through?")
                 : _("Each player makes the earliest listed move that wins, or the earliest of all "
                     "if none does. Which positions does the game pass through?"));
    for (Vertex at = input->start; at != NO_POSITION; at = state->colours[at].move)
        text_say(&question.answer, "%s", winlose_name(input, at));
    text_say(&question.reason,
             state->wins[input->start]
                 ? _("Player 1 always moves to an L, so Player 2 has no move at %s.")
                 : _("Player 2 always moves to an L, so Player 1 has no move at %s."),
             winlose_name(input, state->at));
    sheet_ask(sheet, question);
}

static void ask_opposite_rule(const WinloseInput *input, Sheet *sheet)
{
    bool *wins = NEW(sheet->figure.arena, bool, input->graph.vertices.count);
    for (size_t i = 0; i < input->graph.vertices.count; i++) {
        const Vertex position = input->order[i];
        const Options options = input->options[position];
        wins[position] = options.count == 0;
        for (size_t k = 0; k < options.count; k++)
            wins[position] |= !wins[options.to[k]];
    }
    SheetQuestion question = sheet_question(sheet);
    text_say(
        &question.text,
        _("Suppose instead that a player who cannot move wins. Which positions are losing then?"));
    list_losing(input, wins, &question.answer);
    text_say(&question.reason,
             _("The positions with no move are now W, and the others follow by "
               "the same rule as before. It is wrong to just swap all the letters."));
    sheet_ask(sheet, question);
}

static void ask_losing_on_screen(const Moment *end, Sheet *sheet)
{
    const WinloseInput *input = end->input;
    Text losing = text_new(sheet->figure.arena);
    list_losing(input, ((const Winlose *)end->frame)->wins, &losing);
    if (losing.length >= sizeof(Label))
        return;
    Question *question = sheet_ask_on_screen(sheet, N_("all the losing positions"));
    text_say(&question->words,
             _("Which positions are losing for the player to move? Give them all."));
    question->form = ANSWER_SET;
    question->answer = label("%s", losing.chars);
    say_rule(&question->reason);
}

static void ask_cost(const Moment *end, Sheet *sheet)
{
    const WinloseInput *input = end->input;
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words, _("To mark all the positions, we look at every move from every "
                                 "position. How many moves do we look at in total?"));
    question->answer = label_number(((const Winlose *)end->frame)->examined);
    if (!winlose_is_pile(input)) {
        text_say(&question->reason, _("Each arrow is one move, and we look at it only once."));
        return;
    }
    Label terms = {""};
    for (size_t i = 0; i < input->options[input->start].count; i++)
        terms = label("%s%s%" PRId64, terms.text, i > 0 ? " + " : "",
                      input->start - input->amounts.items[i] + 1);
    text_say(
        &question->reason,
        PLURAL("An amount k can be taken from each pile of k to %s stone, so the count is %s.",
               "An amount k can be taken from each pile of k to %s stones, so the count is %s.",
               input->start),
        winlose_name(input, input->start), terms.text);
    question_foresee(question, label_number((input->start + 1) * (int64_t)input->amounts.count),
                     "%s", _("A small pile does not allow every amount."));
}

static bool fits_a_sheet(const WinloseInput *input, Error *error)
{
    if (winlose_is_pile(input) && input->start > MOST_STONES)
        return fail(error,
                    _("a sheet has room for a pile of %d; give a smaller one, as with pile=20"),
                    MOST_STONES);
    if (!winlose_is_pile(input) && input->graph.vertices.count > MOST_POSITIONS)
        return fail(error,
                    PLURAL("a sheet has room for %d position; give a smaller game",
                           "a sheet has room for %d positions; give a smaller game",
                           MOST_POSITIONS),
                    MOST_POSITIONS);
    if (input->graph.edge_count > MOST_MOVES)
        return fail(error,
                    PLURAL("a sheet has room for %d move; give a smaller game",
                           "a sheet has room for %d moves; give a smaller game", MOST_MOVES),
                    MOST_MOVES);
    return input->options[input->start].count > 0 ||
           fail(error, _("Player 1 has no move, so there is nothing to ask; give a larger game"));
}

bool winlose_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    const WinloseInput *input = end->input;
    const Graph *graph = &input->graph;
    if (!fits_a_sheet(input, error))
        return false;

    state_problem(input, &sheet->problem);
    if (!winlose_is_pile(input))
        figure_add(&sheet->figure,
                   (Part){PART_GRAPH, .graph = {graph, layout, input, describe_position,
                                                describe_move, .edge_room = 4}});
    add_boxes(end, &sheet->figure);
    ask_letters(end, sheet);
    ask_openings(end, sheet);
    ask_game(end, sheet);
    ask_opposite_rule(input, sheet);
    if (graph->vertices.count <= POSITIONS_ON_SCREEN && input->amounts.count <= AMOUNTS_ON_SCREEN) {
        ask_losing_on_screen(end, sheet);
        ask_cost(end, sheet);
    }
    sheet->work = ((const Winlose *)end->frame)->examined;
    return true;
}
