/* The program may never put a queen under attack, and must fill the board if that can be done. */
#include "backtrack/words.h"
#include "base/language.h"
#include "judge/task.h"
#include "lessons/registry.h"

/* Up to this size, each queen that is taken back is checked for a solution that was missed. */
enum { LARGEST_CHECKED_BOARD = 10 };

typedef struct {
    const Puzzle *puzzle;
    BacktrackState state;
    Subject refused, latest; /* a queen that was attacked; and the one of the latest call */
    bool has_taken_back;     /* in the latest call */
    bool is_answered;
} Chessboard;

static bool check(const void *input, Error *error)
{
    return ((const Puzzle *)input)->given.count == 0 ||
           fail(error, _("in this task the board starts empty; leave out given"));
}

static void begin(Dialogue *dialogue)
{
    Chessboard *board = dialogue->state = NEW(&dialogue->arena, Chessboard, 1);
    board->puzzle = dialogue->input;
    ADD_FACT(dialogue, "get_n", _("You ask for the size of the board: %s."),
             board->puzzle->variables);
}

/* The first solution that has these queens; an empty one if there is none. */
static Assignment completed(const Chessboard *board, const Assignment *queens)
{
    Puzzle rest = *board->puzzle;
    rest.given = *queens;
    rest.finds_all = false;
    Arena arena = {0};
    const BacktrackState *end = lesson_solve(&queens_lesson, &rest, (Poll){0}, &arena).frame;
    const Assignment solution = end->solutions > 0 ? end->first : (Assignment){0};
    arena_free(&arena);
    return solution;
}

static bool refuse_attack(Chessboard *board, Choice square, Choice attacker, Error *error)
{
    board->refused = choice_subject(square);
    return fail(error,
                square.value == attacker.value
                    ? _("%s is attacked along its row by your queen on %s")
                    : _("%s is attacked along a diagonal by your queen on %s"),
                choice_name(board->puzzle, square).text, choice_name(board->puzzle, attacker).text);
}

static bool place(Dialogue *dialogue, Error *error)
{
    Chessboard *board = dialogue->state;
    const Puzzle *puzzle = board->puzzle;
    Assignment *standing = &board->state.standing;
    const int n = puzzle->variables;
    const Subject just_taken = board->has_taken_back ? board->latest : NO_SUBJECT;
    board->latest = NO_SUBJECT;
    board->has_taken_back = false;
    for (size_t i = 0; i < 2; i++)
        if (dialogue->values[i] < 1 || dialogue->values[i] > n)
            return fail(error, _("that square is off the board; columns and rows go from 1 to %d"),
                        n);
    const Choice square = {(int)dialogue->values[0] - 1, (int)dialogue->values[1] - 1};
    if (!is_open(standing, square.variable)) {
        const Choice other = choice_at(standing, assignment_find(standing, square.variable));
        board->latest = choice_subject(other);
        return fail(error, _("that column already has your queen on %s; \"take_back\" comes first"),
                    choice_name(puzzle, other).text);
    }
    const int attacker = puzzle_conflict(puzzle, standing, square);
    if (attacker != NO_CONFLICT)
        return refuse_attack(board, square, choice_at(standing, attacker), error);

    assignment_add(standing, square);
    board->state.placed++;
    board->latest = choice_subject(square);
    text_say(&dialogue->story, _("You put a queen on %s, where it is safe."),
             choice_name(puzzle, square).text);
    if (board->latest == just_taken)
        dialogue_blame(dialogue,
                       _("You have just taken this queen back. Go on with the next row instead."));
    return true;
}

static bool take_back(Dialogue *dialogue, Error *error)
{
    Chessboard *board = dialogue->state;
    Assignment *standing = &board->state.standing;
    if (standing->count == 0)
        return fail(error, _("there is no queen to take back"));
    const Label name = choice_name(board->puzzle, last_choice(standing));
    const bool is_checked = board->puzzle->variables <= LARGEST_CHECKED_BOARD && !dialogue->blamed;
    const Assignment missed = is_checked ? completed(board, standing) : (Assignment){0};
    if (missed.count > 0)
        dialogue_blame(dialogue,
                       label(_("You take back the queen on %s, but it leads to a solution: %s."),
                             name.text, choice_names(board->puzzle, &missed, 0, &dialogue->arena))
                           .text);
    else
        text_say(&dialogue->story, _("You take back the queen on %s."), name.text);
    board->latest = choice_subject(last_choice(standing));
    board->has_taken_back = true;
    standing->count--;
    return true;
}

static bool answer(Dialogue *dialogue, Error *error)
{
    Chessboard *board = dialogue->state;
    const int placed = board->state.standing.count;
    const bool says_yes = span_is(dialogue->argument, "yes");
    board->latest = NO_SUBJECT;
    if (!says_yes && !span_is(dialogue->argument, "no"))
        return fail(error, _("the call is \"answer yes\" or \"answer no\""));
    if (says_yes && placed < board->puzzle->variables)
        return fail(error,
                    PLURAL("the board is not full: it has %d of its %d queen",
                           "the board is not full: it has %d of its %d queens",
                           board->puzzle->variables),
                    placed, board->puzzle->variables);
    const Assignment solution = says_yes ? (Assignment){0} : completed(board, &(Assignment){0});
    if (solution.count > 0)
        return fail(error, _("there is a solution: %s"),
                    choice_names(board->puzzle, &solution, 0, &dialogue->arena));
    text_say(&dialogue->story, says_yes ? _("You answer yes, and the board is full.")
                                        : _("You answer no, and this board has no solution."));
    dialogue->is_last = board->is_answered = true;
    return true;
}

static bool is_done(const Dialogue *dialogue, Text *words)
{
    const Chessboard *board = dialogue->state;
    if (!board->is_answered)
        text_add(words, _("\"answer yes\" or \"answer no\" is due"));
    else if (board->state.standing.count < board->puzzle->variables)
        text_add(words, _("this board has no solution"));
    else
        text_add(words,
                 PLURAL("the board is full, after %s placement",
                        "the board is full, after %s placements", board->state.placed),
                 label_grouped(board->state.placed).text);
    return board->is_answered;
}

static Moment depict(const Dialogue *dialogue)
{
    const Chessboard *board = dialogue->state;
    return (Moment){board->puzzle,
                    &board->state,
                    sizeof board->state,
                    .kind = BACKTRACK_PLAY,
                    .subject = board->refused,
                    .considered = board->latest};
}

static void measure(const Dialogue *dialogue, Gauges *gauges)
{
    const BacktrackState *state = &((const Chessboard *)dialogue->state)->state;
    gauge(gauges, N_("on the board"), label_number(state->standing.count));
    gauge(gauges, N_("taken back"), label_grouped(state->placed - state->standing.count));
}

static const TaskCall calls[] = {
    {"place COLUMN ROW", TAKES_PAIR, .answer = place},
    {"take_back", TAKES_NOTHING, .answer = take_back},
    {"answer yes|no", TAKES_WORD, .answer = answer},
    {0},
};

const Task queens_task = {&queens_lesson,   calls,          begin,  is_done,
                          .depict = depict, .check = check, measure};
