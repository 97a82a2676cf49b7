/* What a lecturer would say at each step. */
#include "lessons/pursuit/pursuit.h"

enum { MOST_MOVES_NAMED = 5 };

Label player_initial(const Pursuit *game, int player)
{
    if (player == game->fugitive)
        return label("F");
    return game->hunters == 1 ? label("H") : label("H%d", player + 1);
}

Label pursuit_player_name(const Pursuit *game, int player)
{
    if (player == game->fugitive)
        return label("the fugitive");
    return game->hunters == 1 ? label("the hunter") : label("hunter %d", player + 1);
}

/* To begin a sentence with. */
static Label mover_title(const Pursuit *game, State state)
{
    if (!is_hunters_turn(game, state))
        return label("The fugitive");
    return game->hunters == 1 ? label("The hunter") : label("Hunter %d", mover_of(game, state) + 1);
}

Label hunters_places(const Pursuit *game, State state, const char *separator)
{
    Label places = label("%s", place_name(game, state, 0));
    for (int hunter = 1; hunter < game->hunters; hunter++)
        places = label("%s%s%s", places.text, separator, place_name(game, state, hunter));
    return places;
}

Label pursuit_move_label(const Pursuit *game, State state, Vertex to)
{
    return label(to == movers_place(game, state) ? "stay at %s" : "go to %s",
                 vertex_name(game, to));
}

Label length_label(Length length)
{
    return length == INFINITE ? label("∞") : label_number(length);
}

Label hunter_moves_label(Length length)
{
    return label_count(length, "hunter move", "hunter moves");
}

BestMove best_known_move(const Moment *moment, State state)
{
    const bool is_hunter = is_hunters_turn(moment->input, state);
    const Moves moves = moves_from(moment->input, state);
    BestMove best = {0};
    for (uint32_t i = 0; i < moves.count; i++) {
        const Length length = known_length(moment, other_end(moves, i));
        if (i == 0 || (is_hunter ? length < best.length : length > best.length))
            best = (BestMove){moves.vertex[i], length, 0};
        best.ties += length == best.length;
    }
    return best;
}

static void add_hunters_places(const Pursuit *game, State state, Text *text)
{
    for (int hunter = 0; hunter < game->hunters; hunter++) {
        text_add_separator(text, (size_t)hunter, (size_t)game->hunters, "and");
        text_add(text, "%s", place_name(game, state, hunter));
    }
}

/* "Hunter at a, fugitive at b. " */
static void add_places(const Pursuit *game, State state, Text *text)
{
    text_add(text, game->hunters == 1 ? "Hunter at " : "Hunters at ");
    add_hunters_places(game, state, text);
    text_add(text, ", fugitive at %s. ", place_name(game, state, game->fugitive));
}

/* The places, and then "The hunter may stay or go to a or c" */
static void add_options(const Pursuit *game, State state, Text *text)
{
    const Vertex from = movers_place(game, state);
    const Moves moves = moves_from(game, state);
    add_places(game, state, text);
    if (moves.count > MOST_MOVES_NAMED) {
        text_add(text, "%s has %" PRIu32 " moves", mover_title(game, state).text, moves.count);
        return;
    }
    const bool may_stay = can_move_to(game, state, from);
    text_add(text, moves.count == 1 ? "%s must " : "%s may ", mover_title(game, state).text);
    if (may_stay)
        text_add(text, moves.count > 1 ? "stay or " : "stay");
    for (uint32_t i = 0, said = 0; i < moves.count; i++) {
        if (moves.vertex[i] == from)
            continue;
        text_add_separator(text, said, moves.count - may_stay, "or");
        text_add(text, said++ == 0 ? "go to %s" : "%s", vertex_name(game, moves.vertex[i]));
    }
}

/* "The hunter goes from a to b" */
static void add_last_move(const Pursuit *game, const PursuitFrame *frame, Text *text)
{
    const Vertex from = movers_place(game, frame->before);
    const Vertex to = destination(game, frame->before, frame->state);
    const Label mover = mover_title(game, frame->before);
    if (from == to)
        text_add(text, "%s stays at %s", mover.text, vertex_name(game, to));
    else
        text_add(text, "%s goes from %s to %s", mover.text, vertex_name(game, from),
                 vertex_name(game, to));
}

static void say_branch(const Pursuit *game, const PursuitFrame *frame, Text *text)
{
    const uint32_t count = moves_from(game, frame->before).count;
    text_add(text, frame->played == 1
                       ? "Minimax would search the tree of moves, so follow one branch. "
                       : "Nobody is caught yet, so the tree goes on. ");
    add_last_move(game, frame, text);
    if (count == 1)
        text_add(text, ", its only move.");
    else
        text_add(text, ", one of its %" PRIu32 " moves.", count);
}

static void say_verdict(const Moment *moment, const Pursuit *game, State state, Text *text)
{
    const BestMove best = best_known_move(moment, state);
    const Label move = pursuit_move_label(game, state, best.to);
    const bool is_hunter = is_hunters_turn(game, state);
    add_places(game, state, text);
    if (is_hunter && best.length == INFINITE)
        text_add(text, "No move of %s has a length yet, so the cell stays open for a later sweep.",
                 pursuit_player_name(game, mover_of(game, state)).text);
    else if (is_hunter && best.to == place_of(game, state, game->fugitive))
        text_add(text, "%s can %s and catch the fugitive at once: the length is 1 + 0 = 1.",
                 mover_title(game, state).text, move.text);
    else if (is_hunter)
        text_add(text,
                 "%s does best to %s. From there the capture takes %s, so from here 1 + %" PRIu32
                 " = %" PRIu32 ".",
                 mover_title(game, state).text, move.text,
                 label_count(best.length, "more move", "more moves").text, best.length,
                 best.length + 1);
    else if (best.length == INFINITE)
        text_add(text,
                 "The fugitive can %s, where no capture is known. One way out is enough, so the "
                 "cell stays open.",
                 move.text);
    else if (best.length == 0)
        text_add(text, "The fugitive must move, and can only run into a hunter. So the length is "
                       "0, though nobody is caught yet.");
    else
        text_add(text,
                 "Every move loses. The fugitive lasts longest if it chooses to %s, so the length "
                 "is %" PRIu32 ".",
                 move.text, best.length);
}

static void say_filled(const Pursuit *game, const PursuitFrame *frame, Text *text)
{
    if (game->method == METHOD_SWEEP)
        text_add(text, "Sweep %" PRIu32 " changed nothing, so no later one can. ", frame->sweep);
    else
        text_add(text, "The queue is empty, so nothing more can change. ");
    if (frame->settled == game->state_count)
        text_add(text, "Every state has a length: the fugitive is caught from anywhere.");
    else
        text_add(text, "From the %s still at ∞ the fugitive escapes for ever.",
                 label_count(game->state_count - frame->settled, "state", "states").text);
}

static void say_place(const Pursuit *game, const PursuitFrame *frame, Text *text)
{
    if (!game->has_start && frame->turns == INFINITE)
        text_add(text, "Every column holds an ∞, so no start helps. ");
    else if (!game->has_start)
        text_add(text, "No column has a smaller maximum than this one's %" PRIu32 ". ",
                 frame->turns);
    text_add(text, game->hunters == 1 ? "The hunter starts at " : "The hunters start at ");
    add_hunters_places(game, frame->start, text);
    text_add(text, ", the fugitive at %s.", place_name(game, frame->start, game->fugitive));
    if (game->has_start && frame->turns == INFINITE)
        text_add(text, " That cell holds ∞, so the fugitive can always get away.");
    else if (game->has_start)
        text_add(text, " That cell promises a capture in %s.",
                 hunter_moves_label(frame->turns).text);
}

static void say_move(const Pursuit *game, const PursuitFrame *frame, BestMove best, Text *text)
{
    const bool is_hunter = is_hunters_turn(game, frame->before);
    add_last_move(game, frame, text);
    if (is_capture(game, frame->state))
        text_add(text,
                 is_hunter ? " and catches the fugitive." : ": it has to move, and is caught.");
    else if (best.length == INFINITE && is_hunter)
        text_add(text, ". All its moves lead to ∞, so it can only keep as close as possible.");
    else if (best.length == INFINITE && best.ties > 1)
        text_add(text, ". Several moves tie at ∞, all equally safe, so it takes the first.");
    else if (best.length == INFINITE)
        text_add(text, ". That cell holds ∞, so it is still safe.");
    else if (best.ties > 1)
        text_add(text,
                 ". That leaves %s to the capture. It is a tie: %" PRIu32
                 " of its moves are equally good, and it simply takes the first.",
                 hunter_moves_label(best.length).text, best.ties);
    else
        text_add(text, ". That leaves %s to the capture; no other move %s.",
                 hunter_moves_label(best.length).text,
                 is_hunter ? "is as quick" : "holds out as long");
}

static void say_done(const Pursuit *game, const PursuitFrame *frame, Text *text)
{
    const Label moves = hunter_moves_label(frame->turns);
    if (frame->turns == INFINITE)
        text_add(text, "The fugitive escapes: it can step from ∞ to ∞, round and round.");
    else if (game->hunters == 1)
        text_add(text, "Caught after %s, with best play on both sides.", moves.text);
    else
        text_add(text, "Caught after %s, or %s, with best play.", moves.text,
                 label_count(rounds_of(game, frame->turns), "round", "rounds").text);
    text_add(text, " It took %s over %s states to know, and no tree.",
             game->method == METHOD_SWEEP ? label_count(frame->sweep, "sweep", "sweeps").text
                                          : "one pass",
             label_grouped(game->state_count).text);
}

void pursuit_narrate(const Moment *moment, Text *text)
{
    const Pursuit *game = moment->input;
    const PursuitFrame *frame = moment->frame;
    const bool is_hunter = is_hunters_turn(game, frame->state);
    switch (moment->kind) {
    case PURSUIT_START:
        text_add(text,
                 "%s a fugitive. They move in turn, one edge at a time, and see everything. Can a "
                 "capture be forced, and in how many moves?",
                 game->hunters == 1 ? "A hunter chases"
                                    : label("%d hunters chase", game->hunters).text);
        break;
    case PURSUIT_BRANCH:
        say_branch(game, frame, text);
        break;
    case PURSUIT_LOOP:
        add_last_move(game, frame, text);
        text_add(text, ", and the first state is back. Below it the same tree grows again, for "
                       "ever: minimax would never return.");
        break;
    case PURSUIT_EMPTY:
        text_add(text,
                 "Play may be endless, but there are only %d × %" PRIu32 "^%d = %s states. Each "
                 "gets a cell for its length: the number of hunter moves to capture.",
                 game->hunters + 1, game->vertices, game->hunters + 1,
                 label_grouped(game->state_count).text);
        break;
    case PURSUIT_SAMPLE:
        add_options(game, frame->state, text);
        text_add(text, ". This state is one cell, and its moves lie in a row of the next matrix.");
        break;
    case PURSUIT_CAPTURES:
        text_add(text,
                 "Where the fugitive shares a vertex with %s it is caught, whoever is to move. "
                 "These %s states have length 0; the rest count as ∞ for now.",
                 game->hunters == 1 ? "the hunter" : "a hunter",
                 label_grouped(frame->settled).text);
        break;
    case PURSUIT_TABLE:
        text_add(text, "Sweep %" PRIu32 ". %s %s", frame->sweep,
                 mover_title(game, frame->state).text,
                 is_hunter ? "needs just one move that leads to a capture: an open cell of its "
                             "matrix takes 1 + the least length among its moves."
                           : "is lost only if every move loses: an open cell of its matrix takes "
                             "the largest length among its moves.");
        break;
    case PURSUIT_WAVE:
        text_add(text,
                 "The queue holds %s of length %" PRIu32 ". Only a state one move before these "
                 "can learn anything new, so no other is looked at.",
                 label_count(frame->queued, "state", "states").text, frame->wave);
        break;
    case PURSUIT_LOOK:
        add_options(game, frame->state, text);
        if (game->method == METHOD_BACKWARD)
            text_add(text, ", and has news from %s",
                     vertex_name(game, destination(game, frame->state, frame->before)));
        text_add(text, is_hunter ? ". Does any move lead to a known capture?"
                                 : ". Does every move lead to a known capture?");
        break;
    case PURSUIT_SETTLE:
    case PURSUIT_OPEN:
        say_verdict(moment, game, frame->state, text);
        break;
    case PURSUIT_FILLED:
        say_filled(game, frame, text);
        break;
    case PURSUIT_CHOOSE:
        text_add(text,
                 "%s where to start, which is a column. The fugitive then picks the row with the "
                 "largest length. Which column is best?",
                 game->hunters == 1 ? "The hunter picks" : "The hunters pick");
        break;
    case PURSUIT_PLACE:
        say_place(game, frame, text);
        break;
    case PURSUIT_PONDER:
        add_options(game, frame->state, text);
        text_add(text, ". It looks up the length after each move, and wants the %s.",
                 is_hunter ? "least" : "largest");
        break;
    case PURSUIT_MOVE:
        say_move(game, frame, best_known_move(moment, frame->before), text);
        break;
    case PURSUIT_FOLD:
        text_add(text, "The chase goes on in the same way, so after %d moves the rest is skipped.",
                 frame->played);
        break;
    default:
        say_done(game, frame, text);
    }
}
