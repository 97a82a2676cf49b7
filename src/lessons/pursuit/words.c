/* What a lecturer would say at each step of the pursuit. */
#include "lessons/pursuit/state.h"

enum { MOST_MOVES_NAMED = 5 };

typedef struct {
    const Moment *moment;
    const PursuitInput *input;
    const Pursuit *frame;
    Text *text;
} Speech;

/* To begin a sentence with. */
static Label subject(const Speech *speech, int player)
{
    if (!pursuit_is_hunter(speech->input, player))
        return label("The fugitive");
    return speech->input->hunters == 1 ? label("The hunter") : label("Hunter %d", player + 1);
}

static const char *by_hunters(const Speech *speech, const char *one, const char *several)
{
    return speech->input->hunters == 1 ? one : several;
}

static Label hunter_moves(Length length)
{
    return label_count(length, "hunter move", "hunter moves");
}

static void add_hunters_places(const Speech *speech, const State *state)
{
    for (int hunter = 0; hunter < speech->input->hunters; hunter++) {
        text_add_separator(speech->text, (size_t)hunter, (size_t)speech->input->hunters, "and");
        text_add(speech->text, "%s", pursuit_name(speech->input, state->at[hunter]));
    }
}

/* "Hunter at a, fugitive at b. " */
static void add_places(const Speech *speech)
{
    const State *state = &speech->frame->state;
    text_add(speech->text, "%s at ", by_hunters(speech, "Hunter", "Hunters"));
    add_hunters_places(speech, state);
    text_add(speech->text, ", fugitive at %s. ",
             pursuit_name(speech->input, state->at[speech->input->hunters]));
}

/* The places, and then "The hunter may stay or go to a or c" */
static void add_options(const Speech *speech)
{
    const State *state = &speech->frame->state;
    const Vertex from = state->at[state->mover];
    const Moves moves = pursuit_moves(speech->input, state->mover, from);
    add_places(speech);
    text_add(speech->text, "%s ", subject(speech, state->mover).text);
    if (moves.count > MOST_MOVES_NAMED) {
        text_add(speech->text, "has %" PRIu32 " moves", moves.count);
        return;
    }
    const bool may_stay = pursuit_can_move(speech->input, state, from);
    text_add(speech->text, "%s ", moves.count == 1 ? "must" : "may");
    if (may_stay)
        text_add(speech->text, "stay%s", moves.count > 1 ? " or " : "");
    for (uint32_t i = 0, said = 0; i < moves.count; i++) {
        if (moves.to[i] == from)
            continue;
        text_add(speech->text, "%s", said == 0 ? "go to " : "");
        text_add_separator(speech->text, said++, moves.count - may_stay, "or");
        text_add(speech->text, "%s", pursuit_name(speech->input, moves.to[i]));
    }
}

/* "The hunter goes from a to b" */
static void add_last_move(const Speech *speech)
{
    const int mover = speech->frame->before.mover;
    const Vertex from = speech->frame->before.at[mover];
    const Vertex to = speech->frame->state.at[mover];
    text_add(speech->text, "%s ", subject(speech, mover).text);
    if (from == to)
        text_add(speech->text, "stays at %s", pursuit_name(speech->input, to));
    else
        text_add(speech->text, "goes from %s to %s", pursuit_name(speech->input, from),
                 pursuit_name(speech->input, to));
}

static Label best_move(const Speech *speech)
{
    const State *state = &speech->frame->state;
    const Vertex to = speech->frame->choice.to;
    return label("%s %s", to == state->at[state->mover] ? "stay at" : "go to",
                 pursuit_name(speech->input, to));
}

static void say_start(const Speech *speech)
{
    text_add(speech->text,
             "%s a fugitive. They move in turn, one edge at a time, and see everything. Can a "
             "capture be forced, and in how many moves?",
             speech->input->hunters == 1 ? "A hunter chases"
                                         : label("%d hunters chase", speech->input->hunters).text);
}

static void say_branch(const Speech *speech)
{
    const Pursuit *frame = speech->frame;
    const int mover = frame->before.mover;
    const uint32_t count = pursuit_moves(speech->input, mover, frame->before.at[mover]).count;
    text_add(speech->text, "%s",
             frame->played == 1 ? "Minimax would search the tree of moves, so follow one branch. "
                                : "Nobody is caught yet, so the tree goes on. ");
    add_last_move(speech);
    if (count == 1)
        text_add(speech->text, ", its only move.");
    else
        text_add(speech->text, ", one of its %" PRIu32 " moves.", count);
}

static void say_loop(const Speech *speech)
{
    add_last_move(speech);
    text_add(speech->text, ", and the first state is back. Below it the same tree grows again, "
                           "for ever: minimax would never return.");
}

static void say_empty(const Speech *speech)
{
    text_add(speech->text,
             "Play may be endless, but there are only %d × %zu^%d = %s states. Each gets a cell "
             "for its length: the number of hunter moves to capture.",
             speech->input->hunters + 1, speech->input->graph.vertices.count,
             speech->input->hunters + 1, label_grouped(speech->input->state_count).text);
}

static void say_sample(const Speech *speech)
{
    add_options(speech);
    text_add(speech->text,
             ". This state is one cell, and its moves lie in a row of the next matrix.");
}

static void say_captures(const Speech *speech)
{
    text_add(speech->text,
             "Where the fugitive shares a vertex with %s it is caught, whoever is to move. These "
             "%s states have length 0; the rest count as ∞ for now.",
             by_hunters(speech, "the hunter", "a hunter"),
             label_grouped(speech->frame->settled).text);
}

static void say_table(const Speech *speech)
{
    const int mover = speech->frame->state.mover;
    text_add(speech->text, "Sweep %" PRIu32 ". %s %s", speech->frame->sweep,
             subject(speech, mover).text,
             pursuit_is_hunter(speech->input, mover)
                 ? "needs just one move that leads to a capture: an open cell of its matrix "
                   "takes 1 + the least length among its moves."
                 : "is lost only if every move loses: an open cell of its matrix takes the "
                   "largest length among its moves.");
}

static void say_wave(const Speech *speech)
{
    text_add(speech->text,
             "The queue holds %s of length %" PRIu32 ". Only a state one move before these can "
             "learn anything new, so no other is looked at.",
             label_count(speech->frame->queued, "state", "states").text, speech->frame->wave);
}

static void say_look(const Speech *speech)
{
    const Pursuit *frame = speech->frame;
    add_options(speech);
    if (frame->method == METHOD_BACKWARD)
        text_add(speech->text, ", and has news from %s",
                 pursuit_name(speech->input, frame->before.at[frame->state.mover]));
    text_add(speech->text, ". %s",
             pursuit_is_hunter(speech->input, frame->state.mover)
                 ? "Does any move lead to a known capture?"
                 : "Does every move lead to a known capture?");
}

static void say_settle(const Speech *speech)
{
    const int mover = speech->frame->state.mover;
    const Length length = speech->frame->choice.length;
    add_places(speech);
    if (!pursuit_is_hunter(speech->input, mover) && length == 0)
        text_add(speech->text, "The fugitive must move, and can only run into a hunter. So the "
                               "length is 0, though nobody is caught yet.");
    else if (!pursuit_is_hunter(speech->input, mover))
        text_add(speech->text,
                 "Every move loses. The fugitive lasts longest if it chooses to %s, so the length "
                 "is %" PRIu32 ".",
                 best_move(speech).text, length);
    else if (speech->frame->choice.to == speech->frame->state.at[speech->input->hunters])
        text_add(speech->text, "%s can %s and catch the fugitive at once: the length is 1 + 0 = 1.",
                 subject(speech, mover).text, best_move(speech).text);
    else
        text_add(speech->text,
                 "%s does best to %s. From there the capture takes %s, so from here 1 + %" PRIu32
                 " = %" PRIu32 ".",
                 subject(speech, mover).text, best_move(speech).text,
                 label_count(length, "more move", "more moves").text, length, length + 1);
}

static void say_open(const Speech *speech)
{
    add_places(speech);
    if (pursuit_is_hunter(speech->input, speech->frame->state.mover))
        text_add(speech->text,
                 "No move of %s has a length yet, so the cell stays open for a later sweep.",
                 by_hunters(speech, "the hunter",
                            label("hunter %d", speech->frame->state.mover + 1).text));
    else
        text_add(speech->text,
                 "The fugitive can %s, where no capture is known. One way out is enough, so the "
                 "cell stays open.",
                 best_move(speech).text);
}

static void say_filled(const Speech *speech)
{
    const Pursuit *frame = speech->frame;
    const StateId open = speech->input->state_count - frame->settled;
    if (frame->method == METHOD_SWEEP)
        text_add(speech->text, "Sweep %" PRIu32 " changed nothing, so no later one can. ",
                 frame->sweep);
    else
        text_add(speech->text, "The queue is empty, so nothing more can change. ");
    if (open == 0)
        text_add(speech->text, "Every state has a length: the fugitive is caught from anywhere.");
    else
        text_add(speech->text, "From the %s still at ∞ the fugitive escapes for ever.",
                 label_count(open, "state", "states").text);
}

static void say_choose(const Speech *speech)
{
    text_add(speech->text,
             "%s where to start, which is a column. The fugitive then picks the row with the "
             "largest length. Which column is best?",
             by_hunters(speech, "The hunter picks", "The hunters pick"));
}

static void say_place(const Speech *speech)
{
    const Pursuit *frame = speech->frame;
    const bool escapes = frame->turns == LENGTH_INFINITE;
    if (!speech->input->has_start && escapes)
        text_add(speech->text, "Every column holds an ∞, so no start helps. ");
    else if (!speech->input->has_start)
        text_add(speech->text, "No column has a smaller maximum than this one's %" PRIu32 ". ",
                 frame->turns);
    text_add(speech->text, "%s at ", by_hunters(speech, "The hunter starts", "The hunters start"));
    add_hunters_places(speech, &frame->start);
    text_add(speech->text, ", the fugitive at %s.",
             pursuit_name(speech->input, frame->start.at[speech->input->hunters]));
    if (speech->input->has_start && escapes)
        text_add(speech->text, " That cell holds ∞, so the fugitive can always get away.");
    else if (speech->input->has_start)
        text_add(speech->text, " That cell promises a capture in %s.",
                 hunter_moves(frame->turns).text);
}

static void say_ponder(const Speech *speech)
{
    add_options(speech);
    text_add(speech->text, ". It looks up the length after each move, and wants the %s.",
             pursuit_is_hunter(speech->input, speech->frame->state.mover) ? "least" : "largest");
}

/* The moves that were as good as the one just made, itself included. */
static int count_best_moves(const Speech *speech)
{
    const State *before = &speech->frame->before;
    const Moves moves = pursuit_moves(speech->input, before->mover, before->at[before->mover]);
    int count = 0;
    for (uint32_t i = 0; i < moves.count; i++) {
        const State next = pursuit_after(speech->input, *before, moves.to[i]);
        count += pursuit_known(speech->moment, &next) == speech->frame->choice.length;
    }
    return count;
}

static void say_move(const Speech *speech)
{
    const Pursuit *frame = speech->frame;
    const bool is_hunter = pursuit_is_hunter(speech->input, frame->before.mover);
    const int ties = count_best_moves(speech);
    add_last_move(speech);
    if (pursuit_is_capture(speech->input, &frame->state))
        text_add(speech->text, "%s",
                 is_hunter ? " and catches the fugitive." : ": it has to move, and is caught.");
    else if (frame->choice.length == LENGTH_INFINITE)
        text_add(speech->text, "%s",
                 is_hunter ? ". All its moves lead to ∞, so it can only keep as close as possible."
                 : ties > 1 ? ". Several moves tie at ∞, all equally safe, so it takes the first."
                            : ". That cell holds ∞, so it is still safe.");
    else if (ties > 1)
        text_add(speech->text,
                 ". That leaves %s to the capture. It is a tie: %d of its moves are equally good, "
                 "and it simply takes the first.",
                 hunter_moves(frame->choice.length).text, ties);
    else
        text_add(speech->text, ". That leaves %s to the capture; no other move %s.",
                 hunter_moves(frame->choice.length).text,
                 is_hunter ? "is as quick" : "holds out as long");
}

static void say_fold(const Speech *speech)
{
    text_add(speech->text,
             "The chase goes on in the same way, so after %d moves the rest is "
             "skipped.",
             speech->frame->played);
}

static void say_done(const Speech *speech)
{
    const Pursuit *frame = speech->frame;
    if (frame->turns == LENGTH_INFINITE)
        text_add(speech->text, "The fugitive escapes: it can step from ∞ to ∞, round and round.");
    else if (speech->input->hunters == 1)
        text_add(speech->text, "Caught after %s, with best play on both sides.",
                 hunter_moves(frame->turns).text);
    else
        text_add(speech->text, "Caught after %s, or %s, with best play.",
                 hunter_moves(frame->turns).text,
                 label_count(pursuit_rounds(speech->input, frame->turns), "round", "rounds").text);
    text_add(speech->text, " It took %s over %s states to know, and no tree.",
             frame->method == METHOD_SWEEP ? label_count(frame->sweep, "sweep", "sweeps").text
                                           : "one pass",
             label_grouped(speech->input->state_count).text);
}

void pursuit_narrate(const Moment *moment, Text *text)
{
    static void (*const say[])(const Speech *speech) = {
        [PURSUIT_START] = say_start,   [PURSUIT_BRANCH] = say_branch,
        [PURSUIT_LOOP] = say_loop,     [PURSUIT_EMPTY] = say_empty,
        [PURSUIT_SAMPLE] = say_sample, [PURSUIT_CAPTURES] = say_captures,
        [PURSUIT_TABLE] = say_table,   [PURSUIT_WAVE] = say_wave,
        [PURSUIT_LOOK] = say_look,     [PURSUIT_SETTLE] = say_settle,
        [PURSUIT_OPEN] = say_open,     [PURSUIT_FILLED] = say_filled,
        [PURSUIT_CHOOSE] = say_choose, [PURSUIT_PLACE] = say_place,
        [PURSUIT_PONDER] = say_ponder, [PURSUIT_MOVE] = say_move,
        [PURSUIT_FOLD] = say_fold,     [PURSUIT_DONE] = say_done,
    };
    say[moment->kind](&(Speech){moment, moment->input, moment->frame, text});
}
