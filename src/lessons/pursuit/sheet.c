/*
 * The exercise: fill in the matrices, and read the chase from them. The tables of several hunters
 * are too large for that. So the slice of the second hunter's is given, and from it follow the
 * slices of the first hunter's and of the fugitive's.
 */
#include "lessons/pursuit/figure.h"

#include "base/language.h"
#include "lessons/pursuit/recorder.h"

enum { MOST_SHEET_VERTICES = 10, ROUNDS_ASKED = 3 };

/* The state of a cell, in the slices through the start. */
static State state_in(const ShownStep *shown, int mover, Vertex column, Vertex row)
{
    const Pursuit *game = shown->game;
    const State state = with_place(game, with_mover(game, shown->anchor, mover), 0, column);
    return with_place(game, state, game->fugitive, row);
}

static bool is_asked(const Pursuit *game, int mover)
{
    return mover == 0 || mover == game->fugitive;
}

static MatrixCell describe_cell(const void *context, int row, int column)
{
    const Slice *slice = context;
    const ShownStep *shown = slice->shown;
    const State state = state_in(shown, slice->mover, (Vertex)column, (Vertex)row);
    const bool is_open = is_asked(shown->game, slice->mover) && !is_capture(shown->game, state);
    return (MatrixCell){length_label(shown->frame->length[state]), .ink.is_answer = is_open};
}

/* Only the players whose places are part of the problem. */
static void describe_vertex(const void *context, Vertex vertex, VertexLook *look)
{
    const ShownStep *shown = context;
    const Pursuit *game = shown->game;
    for (int player = 0; player <= game->fugitive; player++) {
        if (place_of(game, shown->anchor, player) != vertex ||
            (!game->has_start && is_asked(game, player)))
            continue;
        look->badge = label("%s%s%s", look->badge.text, look->badge.text[0] ? "," : "",
                            player_initial(game, player).text);
        look->ink = solid(player_role(game, player));
        look->badge_ink = ink(look->ink.role);
    }
}

static void describe_edge(const void *context, size_t edge, EdgeLook *look)
{
    (void)context;
    (void)edge;
    look->pen = pen(STROKE_LIGHT, ROLE_PLAIN);
}

static void add_table(const ShownStep *shown, int mover, bool starts_line, Figure *figure)
{
    Part table = pursuit_table_part(shown, mover, figure);
    table.starts_line = starts_line;
    table.matrix.cell = describe_cell;
    table.matrix.marks_focus = false;
    figure_add(figure, table);
}

static void add_parts(const ShownStep *shown, const GraphLayout *layout, Figure *figure)
{
    const Pursuit *game = shown->game;
    figure_add(figure, (Part){PART_GRAPH, .graph = {&game->graph, layout, shown, describe_vertex,
                                                    .describe_edge = describe_edge}});
    if (game->hunters > 1)
        add_table(shown, 1, false, figure);
    add_table(shown, 0, true, figure);
    add_table(shown, game->fugitive, false, figure);
}

static bool has_lone_vertex(const Pursuit *game)
{
    for (Vertex v = 0; v < game->vertices; v++)
        if (game->hunter_moves[v].count == 1 && game->hunter_moves[v].vertex[0] == v)
            return true;
    return false;
}

static void state_rules(const Pursuit *game, Text *text)
{
    Text order = text_new(text->arena);
    for (int player = 0; player <= game->fugitive; player++)
        text_add(&order, "%s%s", player > 0 ? ", " : "", player_initial(game, player).text);
    text_say(text, game->hunters == 1 ? _("A hunter H chases a fugitive F on this graph.")
                                      : _("Hunters chase a fugitive F on this graph."));
    text_say(text,
             _("They take turns to move along one edge, in the order %s, and see everything."),
             order.chars);
    text_say(text, "%s", pursuit_stay_rule(game));
    if (game->stay != STAY_BOTH && has_lone_vertex(game))
        text_say(text, _("A player with no edge stays where it is."));
    text_say(text, _("F is caught when it shares a vertex with a hunter, whoever moved. The length "
                     "of a state is the number of hunter moves to capture if all play their best, "
                     "or ∞ if F escapes for ever. If several vertices are equally good, a player "
                     "takes the one that comes first in the matrices."));
}

static void state_start(const ShownStep *shown, Text *text)
{
    const Pursuit *game = shown->game;
    for (int player = 0; player <= game->fugitive; player++)
        if (game->has_start || !is_asked(game, player))
            text_say(text, _("%s starts at %s."), player_initial(game, player).text,
                     place_name(game, shown->anchor, player));
    if (!game->has_start)
        text_say(text, _("%s chooses where to start, and then F does."),
                 player_initial(game, 0).text);
    if (game->hunters > 1)
        text_say(text, _("The matrices hold the states in which every hunter but H1 stands at its "
                         "start. The lengths with H2 to move are given."));
}

static void ask_length(const ShownStep *shown, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    const Length turns = shown->frame->turns;
    text_say(&question.text, _("How many hunter moves does the capture take with best play? Write "
                               "\"none\" if F escapes."));
    text_say(&question.answer, "%s", turns == INFINITE ? _("none") : label_number(turns).text);
    Explanation why = {.words = text_new(sheet->figure.arena)};
    pursuit_explain(shown->moment, state_subject(shown->anchor), &why);
    question.reason = why.words;
    sheet_ask(sheet, question);
}

static void ask_matrices(const ShownStep *shown, Sheet *sheet)
{
    const Pursuit *game = shown->game;
    const Label hunter = player_initial(game, 0);
    SheetQuestion question = sheet_question(sheet);
    question.lines = 0;
    text_say(&question.text,
             _("Fill in the lengths. The column says where %s stands, and the row where F does."),
             hunter.text);
    text_say(&question.answer, _("see the matrices"));
    text_say(&question.reason,
             _("A cell of %s is 1 + the least length that its moves reach, and one of F is the "
               "largest."),
             hunter.text);
    if (game->hunters == 1)
        text_say(&question.reason,
                 _("Work outwards from the captures until nothing changes; the rest is ∞."));
    sheet_ask(sheet, question);
}

/* The fugitive's best start against a first hunter who starts at this vertex. */
static State worst_in_column(const ShownStep *shown, Vertex column)
{
    const Length *length = shown->frame->length;
    State worst = state_in(shown, 0, column, 0);
    for (Vertex row = 1; row < shown->game->vertices; row++)
        if (length[state_in(shown, 0, column, row)] > length[worst])
            worst = state_in(shown, 0, column, row);
    return worst;
}

static void ask_start(const ShownStep *shown, Sheet *sheet)
{
    const Pursuit *game = shown->game;
    const Length *length = shown->frame->length;
    const Label hunter = player_initial(game, 0);
    Text maxima = text_new(sheet->figure.arena);
    State best = worst_in_column(shown, 0);
    for (Vertex column = 0; column < game->vertices; column++) {
        const State worst = worst_in_column(shown, column);
        text_add(&maxima, "%s%s", column > 0 ? ", " : "", length_label(length[worst]).text);
        best = length[worst] < length[best] ? worst : best;
    }
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             game->has_start
                 ? _("Suppose that %s may choose its start, and then F. Where do the two start?")
                 : _("Where do %s and F start?"),
             hunter.text);
    text_say(&question.answer, "%s %s", place_name(game, best, 0),
             place_name(game, best, game->fugitive));
    text_say(&question.reason,
             _("F takes the largest length in the column that %s has chosen. With %s to move, the "
               "columns' largest are %s, and it takes the first that is least."),
             hunter.text, hunter.text, maxima.chars);
    sheet_ask(sheet, question);
}

static void say_hopeless_rule(Text *text)
{
    text_say(text, _("A hunter who cannot catch F goes as near to F as it can."));
}

static void ask_chase(const ShownStep *shown, Sheet *sheet)
{
    const Pursuit *game = shown->game;
    const Length *length = shown->frame->length;
    SheetQuestion question = sheet_question(sheet);
    Text lengths = text_new(sheet->figure.arena);
    State state = shown->anchor;
    text_say(
        &question.text,
        PLURAL(
            "Where do H and F go in the first %d round, or until the capture if that is sooner?",
            "Where do H and F go in the first %d rounds, or until the capture if that is sooner?",
            ROUNDS_ASKED),
        ROUNDS_ASKED);
    say_hopeless_rule(&question.text);
    text_add(&lengths, "%s", length_label(length[state]).text);
    for (int move = 0; move < 2 * ROUNDS_ASKED && !is_capture(game, state); move++) {
        const int mover = mover_of(game, state);
        state = best_reply(game, length, state);
        text_add(&question.answer, "%s%s %s", move > 0 ? ", " : "",
                 player_initial(game, mover).text, place_name(game, state, mover));
        text_add(&lengths, ", %s", length_label(length[state]).text);
    }
    text_say(&question.reason,
             _("H goes to the least length that it can reach, and F to the largest. From the "
               "start, the lengths are %s."),
             lengths.chars);
    sheet_ask(sheet, question);
}

/* The next hunter's move would leave the slices. */
static void ask_first_move(const ShownStep *shown, Sheet *sheet)
{
    const Pursuit *game = shown->game;
    const Moves moves = moves_from(game, shown->anchor);
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("Where does H1 stand after its first move?"));
    say_hopeless_rule(&question.text);
    text_say(&question.answer, "%s",
             place_name(game, best_reply(game, shown->frame->length, shown->anchor), 0));
    text_say(&question.reason, _("It wants the least length with H2 to move."));
    for (uint32_t i = 0; i < moves.count; i++)
        text_say(&question.reason, _("At vertex %s that is %s."),
                 vertex_name(game, moves.vertex[i]),
                 length_label(shown->frame->length[other_end(moves, i)]).text);
    sheet_ask(sheet, question);
}

bool pursuit_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    const Pursuit *game = end->input;
    const PursuitFrame *frame = end->frame;
    if (game->vertices > MOST_SHEET_VERTICES)
        return fail(error,
                    PLURAL("a sheet has room for the matrices of %d vertex; give a smaller graph, "
                           "as with count=6",
                           "a sheet has room for the matrices of %d vertices; give a smaller "
                           "graph, as with count=6",
                           MOST_SHEET_VERTICES),
                    MOST_SHEET_VERTICES);
    if (is_capture(game, frame->start))
        return fail(error, _("the fugitive is caught before anyone moves, which leaves nothing to "
                             "ask; give another start, or a larger graph"));
    const ShownStep at_start = {end, game, frame, .anchor = frame->start};
    const ShownStep *shown = KEEP(&sheet->figure, at_start);
    state_rules(game, &sheet->problem);
    state_start(shown, &sheet->problem);
    add_parts(shown, layout, &sheet->figure);

    ask_length(shown, sheet);
    ask_matrices(shown, sheet);
    if (!game->has_start)
        ask_start(shown, sheet);
    (game->hunters == 1 ? ask_chase : ask_first_move)(shown, sheet);
    if (game->has_start)
        ask_start(shown, sheet);
    pursuit_ask_on_screen(end, sheet);
    /* An escape is found in fewer steps than a capture, but leaves as many cells to fill in. */
    sheet->work = (Step)game->vertices * game->vertices;
    return true;
}
