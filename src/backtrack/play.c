/* Any puzzle in play: the user fills the variables, and the search says what can follow. */
#include "backtrack/lesson.h"

#include <string.h>

#include "base/language.h"

/* Each is about a second's work. */
enum { MOST_STEPS = 200000000, MOST_STEPS_LOOKING_AHEAD = 20000000 };

typedef struct {
    const Puzzle *puzzle;
    Poll poll;
    BacktrackState state;
    Subject refused; /* the latest move, if it had a conflict and so was not placed */
} Attempt;

typedef enum { PROSPECT_SOLVED, PROSPECT_NONE, PROSPECT_UNKNOWN, PROSPECT_CANCELLED } Prospect;

/* Fills the open variables if it can, and otherwise leaves the assignment as it is. */
static Prospect complete(const Attempt *attempt, Assignment *assignment)
{
    Puzzle rest = *attempt->puzzle;
    rest.given = *assignment;
    rest.finds_all = false;
    Arena arena = {0};
    const Step most = looks_ahead(&rest) ? MOST_STEPS_LOOKING_AHEAD : MOST_STEPS;
    const Outcome outcome = trace_run_to(backtrack_run, &rest, most, attempt->poll, &arena);
    Prospect prospect = outcome.end == PASS_STOPPED ? PROSPECT_UNKNOWN : PROSPECT_CANCELLED;
    if (outcome.end == PASS_FINISHED) {
        const BacktrackState *end = outcome.last.frame;
        prospect = end->solutions > 0 ? PROSPECT_SOLVED : PROSPECT_NONE;
        *assignment = end->standing;
    }
    arena_free(&arena);
    return prospect;
}

static bool is_impossible(const Attempt *attempt)
{
    Assignment given = attempt->puzzle->given;
    return complete(attempt, &given) == PROSPECT_NONE;
}

static void *begin(const Opening *opening, Arena *arena)
{
    const Puzzle *puzzle = opening->input;
    Attempt *attempt = NEW(arena, Attempt, 1);
    *attempt = (Attempt){puzzle, opening->poll, {.standing = puzzle->given}, NO_SUBJECT};
    return attempt;
}

/* A bare value is for the variable that the player is asked about. */
static Move move_of(const Puzzle *puzzle, Choice choice, int asked)
{
    return (Move){choice.variable == asked ? value_name(choice.value) : choice_name(puzzle, choice),
                  {choice.variable, choice.value},
                  puzzle->is_board ? choice_subject(choice) : variable_subject(choice.variable)};
}

static Choice choice_of(const Move *move)
{
    return (Choice){(int)move->numbers[0], (int)move->numbers[1]};
}

/* Those with a conflict too, since finding the conflicts is the player's task. */
static void offer_moves(const Puzzle *puzzle, const Assignment *standing, int asked, Turn *turn)
{
    for (int i = 0; i < (puzzle->is_board ? 1 : puzzle->variables); i++) {
        Choice choice = {(asked + i) % puzzle->variables, 0};
        for (; is_open(standing, choice.variable) && choice.value < puzzle->values; choice.value++)
            turn_offer(turn, move_of(puzzle, choice, asked));
    }
}

static void turn(const void *position, Turn *turn)
{
    const Attempt *attempt = position;
    const Puzzle *puzzle = attempt->puzzle;
    const Assignment *standing = &attempt->state.standing;
    if (standing->count == puzzle->variables) {
        turn->is_over = true;
        text_say(&turn->words, _("You have solved it!"));
        say_plainly(puzzle, &turn->words, SAY_SOLVED);
        return;
    }
    const int asked = puzzle_next_variable(puzzle, standing);
    turn->is_over = puzzle_count_left(puzzle, standing, asked) == 0;
    say_of_variable(puzzle, &turn->words, turn->is_over ? SAY_ALL_RULED_OUT : ASK_VALUE, asked);
    if (turn->is_over)
        text_say(&turn->words, is_impossible(attempt) ? _("This puzzle has no solution.")
                                                      : _("Undo, and change an earlier choice."));
    else
        offer_moves(puzzle, standing, asked, turn);
}

/* Letter case counts only where it tells two names apart. */
static int find_variable(const Puzzle *puzzle, Span name)
{
    int found = NO_VARIABLE;
    for (int variable = 0; variable < puzzle->variables; variable++) {
        const Label own = variable_name(puzzle, variable);
        if (span_equal(name, span_of(own.text)))
            return variable;
        found = span_is(name, own.text) ? variable : found;
    }
    return found;
}

/* "3" for the variable that was asked about, or "x=3" for any. */
static bool read_choice(const Puzzle *puzzle, const char *typed, Choice *choice, Error *error)
{
    const char *sign = strrchr(typed, '=');
    if (sign) {
        const Span name = span_trim(span_between(typed, sign));
        choice->variable = find_variable(puzzle, name);
        if (choice->variable == NO_VARIABLE)
            return fail(error, _("nothing here is called %s"), span_quote(name).text);
    }
    int64_t value;
    if (!read_number(span_trim(span_of(sign ? sign + 1 : typed)), NULL, (Range){1, puzzle->values},
                     &value, error))
        return false;
    choice->value = (int)value - 1;
    return true;
}

static bool read_move(const void *position, const char *typed, Move *move, Error *error)
{
    const Attempt *attempt = position;
    const Puzzle *puzzle = attempt->puzzle;
    const Assignment *standing = &attempt->state.standing;
    const int asked = puzzle_next_variable(puzzle, standing);
    Choice choice = {asked, 0};
    if (!(puzzle->words->read_choice ? puzzle->words->read_choice : read_choice)(puzzle, typed,
                                                                                 &choice, error))
        return false;
    if (!is_open(standing, choice.variable))
        return fail(error, _("%s is filled already"), variable_name(puzzle, choice.variable).text);
    *move = move_of(puzzle, choice, asked);
    return true;
}

static void apply(void *position, const Move *move, Text *story)
{
    Attempt *attempt = position;
    const Choice choice = choice_of(move);
    if (puzzle_conflict(attempt->puzzle, &attempt->state.standing, choice) != NO_CONFLICT) {
        attempt->refused = choice_subject(choice);
        text_say(story, _("You try %s, but it is not allowed."),
                 choice_name(attempt->puzzle, choice).text);
        return;
    }
    attempt->refused = NO_SUBJECT;
    assignment_add(&attempt->state.standing, choice);
    say_of_choice(attempt->puzzle, story, TELL_PLACED, choice);
}

static bool best(const void *position, Move *move, Text *why)
{
    const Attempt *attempt = position;
    const Assignment *standing = &attempt->state.standing;
    Assignment solution = *standing;
    const Prospect prospect = complete(attempt, &solution);
    Choice choice = {puzzle_next_variable(attempt->puzzle, standing), 0};
    choice.value = prospect == PROSPECT_SOLVED
                       ? solution.values[standing->count]
                       : puzzle_next_value(attempt->puzzle, standing, choice);
    *move = move_of(attempt->puzzle, choice, choice.variable);
    text_say(why,
             prospect == PROSPECT_SOLVED ? _("The choice %s leads to a solution.")
             : prospect != PROSPECT_NONE
                 ? _("The choice %s is allowed, but the search stopped before it found a solution.")
             : is_impossible(attempt)
                 ? _("The choice %s is allowed, but this puzzle has no solution.")
                 : _("The choice %s is allowed, but nothing leads to a solution any more: undo."),
             choice_name(attempt->puzzle, choice).text);
    return prospect != PROSPECT_CANCELLED;
}

static void criticise(const void *position, const Move *move, Text *criticism)
{
    const Attempt *attempt = position;
    const Choice choice = choice_of(move);
    Assignment before = attempt->state.standing;
    const int conflict = puzzle_conflict(attempt->puzzle, &before, choice);
    if (conflict != NO_CONFLICT) {
        attempt->puzzle->words->say_conflict(attempt->puzzle, choice, choice_at(&before, conflict),
                                             criticism);
        return;
    }
    Assignment after = before;
    assignment_add(&after, choice);
    if (complete(attempt, &after) == PROSPECT_NONE && complete(attempt, &before) == PROSPECT_SOLVED)
        text_say(criticism, _("After %s the puzzle cannot be completed; %s would work."),
                 choice_name(attempt->puzzle, choice).text,
                 choice_name(attempt->puzzle,
                             choice_at(&before, assignment_find(&before, choice.variable)))
                     .text);
}

static Moment picture(const void *position)
{
    const Attempt *attempt = position;
    return (Moment){attempt->puzzle, &attempt->state, sizeof attempt->state, .kind = BACKTRACK_PLAY,
                    .subject = attempt->refused};
}

const Game backtrack_game = {
    .sides = {N_("the solver")},
    .begin = begin,
    .turn = turn,
    .read = read_move,
    .apply = apply,
    .best = best,
    .criticise = criticise,
    .picture = picture,
};
