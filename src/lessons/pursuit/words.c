/* What a lecturer would say at each step. */
#include "base/language.h"
#include "lessons/pursuit/pursuit.h"

enum { MOST_MOVES_NAMED = 5 };

Label player_initial(const Pursuit *game, int player)
{
    if (player == game->fugitive)
        return label("F");
    return game->hunters == 1 ? label("H") : label("H%d", player + 1);
}

Label mover_initial(const Pursuit *game, State state)
{
    return player_initial(game, mover_of(game, state));
}

Label hunters_places(const Pursuit *game, State state, const char *separator)
{
    Label places = label("%s", place_name(game, state, 0));
    for (int hunter = 1; hunter < game->hunters; hunter++)
        places = label("%s%s%s", places.text, separator, place_name(game, state, hunter));
    return places;
}

Label length_label(Length length)
{
    return length == INFINITE ? label("∞") : label_number(length);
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

void pursuit_state_problem(const void *input, Text *text)
{
    const int hunters = ((const Pursuit *)input)->hunters;
    if (hunters == 1)
        text_say(text,
                 _("How fast can hunter H catch fugitive F? They take turns to move one edge."));
    else
        text_say(
            text,
            PLURAL("How fast can %d hunter catch fugitive F? All take turns to move one edge.",
                   "How fast can %d hunters catch fugitive F? All take turns to move one edge.",
                   hunters),
            hunters);
}

/* "a, b and c" */
static const char *list_hunters_places(const Pursuit *game, State state, Arena *arena)
{
    Text places = text_new(arena);
    for (int hunter = 0; hunter < game->hunters; hunter++) {
        text_add_separator(&places, (size_t)hunter, (size_t)game->hunters, _("and"));
        text_add(&places, "%s", place_name(game, state, hunter));
    }
    return places.chars;
}

void pursuit_say_places(const Pursuit *game, State state, Text *text)
{
    text_say(text, PLURAL("H is at %s, F at %s.", "The hunters are at %s, F at %s.", game->hunters),
             list_hunters_places(game, state, text->arena),
             place_name(game, state, game->fugitive));
}

void pursuit_say_move(const Pursuit *game, State state, Vertex to, Text *text)
{
    const Vertex from = movers_place(game, state);
    if (from == to)
        text_say(text, _("%s stays at %s."), mover_initial(game, state).text,
                 vertex_name(game, to));
    else
        text_say(text, _("%s goes from %s to %s."), mover_initial(game, state).text,
                 vertex_name(game, from), vertex_name(game, to));
}

static void say_options(const Pursuit *game, State state, Text *text)
{
    const Label mover = mover_initial(game, state);
    const Vertex from = movers_place(game, state);
    const Moves moves = moves_from(game, state);
    pursuit_say_places(game, state, text);
    if (moves.count > MOST_MOVES_NAMED) {
        text_say(text, PLURAL("%s has %u move.", "%s has %u moves.", moves.count), mover.text,
                 moves.count);
        return;
    }
    Text others = text_new(text->arena);
    const bool may_stay = can_move_to(game, state, from);
    for (uint32_t i = 0, said = 0; i < moves.count; i++) {
        if (moves.vertex[i] == from)
            continue;
        text_add_separator(&others, said++, moves.count - may_stay, _("or"));
        text_add(&others, "%s", vertex_name(game, moves.vertex[i]));
    }
    if (others.length == 0)
        text_say(text, _("%s must stay."), mover.text);
    else
        text_say(text, may_stay ? _("%s can stay, or go to %s.") : _("%s can go to %s."),
                 mover.text, others.chars);
}

static void say_last_move(const Pursuit *game, const PursuitFrame *frame, Text *text)
{
    pursuit_say_move(game, frame->before, destination(game, frame->before, frame->state), text);
}

static void say_branch(const Pursuit *game, const PursuitFrame *frame, Text *text)
{
    const uint32_t count = moves_from(game, frame->before).count;
    text_say(text, frame->played == 1
                       ? _("Minimax would search the tree of all moves. We follow one branch.")
                       : _("F is not caught yet, so the tree continues."));
    say_last_move(game, frame, text);
    if (count == 1)
        text_say(text, _("That is its only move."));
    else
        text_say(text, PLURAL("That is one of its %u move.", "That is one of its %u moves.", count),
                 count);
}

static void say_hunters_verdict(const Pursuit *game, State state, BestMove best, Text *text)
{
    const Label hunter = mover_initial(game, state);
    const char *to = vertex_name(game, best.to);
    if (best.length == INFINITE) {
        text_say(text, _("No move of %s leads to a known capture, so this cell has no number yet."),
                 hunter.text);
    } else if (best.to == place_of(game, state, game->fugitive)) {
        text_say(text, _("%s can go to %s and catch F in one move, so this cell gets 1."),
                 hunter.text, to);
    } else {
        text_say(text,
                 best.to == movers_place(game, state) ? _("The best move for %s is to stay at %s.")
                                                      : _("The best move for %s is to go to %s."),
                 hunter.text, to);
        text_say(text,
                 PLURAL("Then the capture takes %u more move, so this cell gets 1 + %u = %u.",
                        "Then the capture takes %u more moves, so this cell gets 1 + %u = %u.",
                        best.length),
                 best.length, best.length, best.length + 1);
    }
}

static void say_fugitives_verdict(const Pursuit *game, State state, BestMove best, Text *text)
{
    const bool stays = best.to == movers_place(game, state);
    const char *to = vertex_name(game, best.to);
    if (best.length == INFINITE) {
        text_say(text,
                 stays ? _("If F stays at %s, no capture is known.")
                       : _("If F goes to %s, no capture is known."),
                 to);
        text_say(text, _("One such move is enough, so this cell has no number yet."));
    } else if (best.length == 0) {
        text_say(text, _("F must move, and can only go to a hunter. So this cell gets 0, although "
                         "F is not caught yet."));
    } else {
        text_say(text,
                 stays ? _("Every move of F ends in a capture. The latest comes if F stays at "
                           "%s, so this cell gets %u.")
                       : _("Every move of F ends in a capture. The latest comes if F goes to "
                           "%s, so this cell gets %u."),
                 to, best.length);
    }
}

void pursuit_say_verdict(const Moment *moment, State state, Text *text)
{
    const Pursuit *game = moment->input;
    (is_hunters_turn(game, state) ? say_hunters_verdict : say_fugitives_verdict)(
        game, state, best_known_move(moment, state), text);
}

static void say_table(const Pursuit *game, const PursuitFrame *frame, Text *text)
{
    text_say(text, _("Sweep %u over the tables."), frame->sweep);
    if (is_hunters_turn(game, frame->state))
        text_say(text,
                 _("%s wants a fast capture, so each ? gets 1 + the smallest number that %s can "
                   "move to, if there is one."),
                 mover_initial(game, frame->state).text, mover_initial(game, frame->state).text);
    else
        text_say(text, _("F wants a late capture, so each ? gets the largest number that F can "
                         "move to, but only if all its moves have a number."));
}

static void say_look(const Pursuit *game, const PursuitFrame *frame, Text *text)
{
    say_options(game, frame->state, text);
    if (game->method == METHOD_BACKWARD)
        text_say(text, _("Its move to %s has a new number."),
                 vertex_name(game, destination(game, frame->state, frame->before)));
    text_say(text, is_hunters_turn(game, frame->state)
                       ? _("Does any move lead to a known capture?")
                       : _("Does every move lead to a known capture?"));
}

static void say_filled(const Pursuit *game, const PursuitFrame *frame, Text *text)
{
    const uint32_t escapes = game->state_count - frame->settled;
    if (game->method == METHOD_SWEEP)
        text_say(text, _("Sweep %u changed nothing, so the tables are finished."), frame->sweep);
    else
        text_say(text, _("The queue is empty, so the tables are finished."));
    if (escapes == 0)
        text_say(text, _("Every cell has a number, so F is caught from any start."));
    else
        text_say(text,
                 PLURAL("%s cell has no number and gets ∞: from there F is never caught.",
                        "%s cells have no number and get ∞: from there F is never caught.",
                        escapes),
                 label_grouped(escapes).text);
}

static void say_place(const Pursuit *game, const PursuitFrame *frame, Text *text)
{
    if (!game->has_start && frame->turns == INFINITE)
        text_say(text, _("Every column has an ∞, so F can always choose a safe start."));
    else if (!game->has_start)
        text_say(text, _("The largest number in this column is %u, and no column is better."),
                 frame->turns);
    text_say(text,
             PLURAL("H starts at %s, F at %s.", "The hunters start at %s, F at %s.", game->hunters),
             list_hunters_places(game, frame->start, text->arena),
             place_name(game, frame->start, game->fugitive));
    if (game->has_start && frame->turns == INFINITE)
        text_say(text, _("That cell has ∞, so F can always escape."));
    else if (game->has_start)
        text_say(text,
                 PLURAL("That cell says that the capture takes %u hunter move.",
                        "That cell says that the capture takes %u hunter moves.", frame->turns),
                 frame->turns);
}

static void say_move(const Pursuit *game, const PursuitFrame *frame, BestMove best, Text *text)
{
    const bool is_hunter = is_hunters_turn(game, frame->before);
    say_last_move(game, frame, text);
    if (is_capture(game, frame->state)) {
        text_say(text, is_hunter ? _("F is there, so it is caught.")
                                 : _("It had to move, and is caught."));
    } else if (best.length == INFINITE) {
        text_say(text, is_hunter
                           ? _("All its moves lead to ∞, so it only stays as close to F as it can.")
                           : _("That cell has ∞, so F is still safe."));
    } else {
        text_say(text,
                 PLURAL("Now the capture takes %u more hunter move.",
                        "Now the capture takes %u more hunter moves.", best.length),
                 best.length);
        text_say(text, best.ties > 1 ? _("Several moves are equally good, and it takes the first.")
                       : is_hunter   ? _("No other move is as fast.")
                                     : _("No other move keeps F free as long."));
    }
}

static void say_done(const Pursuit *game, const PursuitFrame *frame, Text *text)
{
    if (frame->turns == INFINITE)
        text_say(text, _("F escapes: it can always move to another cell with ∞."));
    else
        text_say(text,
                 PLURAL("With best play, F is caught after %u hunter move.",
                        "With best play, F is caught after %u hunter moves.", frame->turns),
                 frame->turns);
    if (frame->turns != INFINITE && game->hunters > 1) {
        const Length rounds = rounds_of(game, frame->turns);
        text_say(text, PLURAL("That is %u round.", "That is %u rounds.", rounds), rounds);
    }
    text_say(text,
             PLURAL("We needed %s state, and no tree.", "We needed %s states, and no tree.",
                    game->state_count),
             label_grouped(game->state_count).text);
    if (game->method == METHOD_SWEEP)
        text_say(text,
                 PLURAL("The tables took %u sweep.", "The tables took %u sweeps.", frame->sweep),
                 frame->sweep);
    else
        text_say(text, _("The tables took one pass."));
}

void pursuit_narrate(const Moment *moment, Text *text)
{
    const Pursuit *game = moment->input;
    const PursuitFrame *frame = moment->frame;
    switch (moment->kind) {
    case PURSUIT_START:
        text_say(
            text,
            PLURAL("%d hunter chases a fugitive.", "%d hunters chase a fugitive.", game->hunters),
            game->hunters);
        text_say(text, _("All see everything, and all play as well as they can. Is the fugitive "
                         "caught, and after how many hunter moves?"));
        break;
    case PURSUIT_BRANCH:
        say_branch(game, frame, text);
        break;
    case PURSUIT_LOOP:
        say_last_move(game, frame, text);
        text_say(text, _("Now all are back where they started. This can repeat for ever, so "
                         "minimax would never finish."));
        break;
    case PURSUIT_EMPTY:
        text_say(text,
                 _("A state is whose turn it is and where all are. There are only %d × %u^%d = %s. "
                   "Each gets a cell, for the number of hunter moves until the capture."),
                 game->hunters + 1, game->vertices, game->hunters + 1,
                 label_grouped(game->state_count).text);
        break;
    case PURSUIT_SAMPLE:
        say_options(game, frame->state, text);
        text_say(text,
                 _("This state is one cell. Its moves lead to cells in a row of the next table."));
        break;
    case PURSUIT_CAPTURES:
        text_say(text,
                 PLURAL("F is caught when it is on the same vertex as a hunter. This %s cell gets "
                        "0. The others are not known yet, and count as ∞.",
                        "F is caught when it is on the same vertex as a hunter. These %s cells get "
                        "0. The others are not known yet, and count as ∞.",
                        frame->settled),
                 label_grouped(frame->settled).text);
        break;
    case PURSUIT_TABLE:
        say_table(game, frame, text);
        break;
    case PURSUIT_WAVE:
        text_say(text,
                 PLURAL("The queue has %s cell with the number %u.",
                        "The queue has %s cells with the number %u.", frame->queued),
                 label_grouped(frame->queued).text, frame->wave);
        text_say(text, _("We look only at the cells that are one move earlier, because no others "
                         "can change."));
        break;
    case PURSUIT_LOOK:
        say_look(game, frame, text);
        break;
    case PURSUIT_SETTLE:
    case PURSUIT_OPEN:
        pursuit_say_places(game, frame->state, text);
        pursuit_say_verdict(moment, frame->state, text);
        break;
    case PURSUIT_FILLED:
        say_filled(game, frame, text);
        break;
    case PURSUIT_CHOOSE:
        text_say(text,
                 PLURAL("H chooses where to start, which is a column.",
                        "The hunters choose where to start, which is a column.", game->hunters));
        text_say(text, _("Then F chooses the row with the largest number. Which column is best?"));
        break;
    case PURSUIT_PLACE:
        say_place(game, frame, text);
        break;
    case PURSUIT_PONDER:
        say_options(game, frame->state, text);
        text_say(text, is_hunters_turn(game, frame->state)
                           ? _("It reads the number after each move, and wants the smallest.")
                           : _("It reads the number after each move, and wants the largest."));
        break;
    case PURSUIT_MOVE:
        say_move(game, frame, best_known_move(moment, frame->before), text);
        break;
    case PURSUIT_FOLD:
        text_say(text,
                 PLURAL("The chase continues in the same way, so after %d move we skip the rest.",
                        "The chase continues in the same way, so after %d moves we skip the rest.",
                        frame->played),
                 frame->played);
        break;
    default:
        say_done(game, frame, text);
    }
}
