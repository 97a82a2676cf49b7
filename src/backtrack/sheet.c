#include "backtrack/sheet.h"

#include "backtrack/lesson.h"
#include "base/language.h"

enum { ASKED_PLACEMENTS = 6, MOST_EVENTS = 5000 };

/* A choice that is placed or taken back, and the state after that. */
typedef struct {
    bool is_placement;
    Choice choice;
    BacktrackState state;
} Event;

typedef struct {
    const Puzzle *puzzle;
    Event *events; /* the first is the start */
    size_t count;
    Arena *arena;
} History;

/* It ends at the first solution, so that the sheet need not say what follows one. */
static bool note_event(void *context, const Moment *moment)
{
    History *history = context;
    if (AT(moment->kind) & (AT(BACKTRACK_START) | AT(BACKTRACK_PLACE) | AT(BACKTRACK_TAKE_BACK)))
        APPEND(history->arena, history->events, history->count,
               (Event){moment->kind == BACKTRACK_PLACE, subject_choice(moment->subject),
                       *(const BacktrackState *)moment->frame});
    return moment->kind != BACKTRACK_SOLUTION && history->count < MOST_EVENTS;
}

/* The last event that the questions reach, if they begin after `start`. */
static const Event *last_asked(const History *history, const Event *start)
{
    const Event *last = start;
    for (const Event *event = start + 1; event < history->events + history->count; event++)
        if (event->is_placement && event->state.placed <= start->state.placed + ASKED_PLACEMENTS)
            last = event;
    return last;
}

/* A placement after which the search goes on, and soon goes back; or else the start. */
static const Event *choose_start(const History *history, Random *random)
{
    const Event *chosen = history->events;
    size_t suitable = 0;
    for (const Event *start = history->events + 1; start < history->events + history->count;
         start++) {
        const bool goes_back =
            start + ASKED_PLACEMENTS < history->events + history->count &&
            start[ASKED_PLACEMENTS].state.placed < start->state.placed + ASKED_PLACEMENTS;
        const bool goes_on = start->state.placed + ASKED_PLACEMENTS <=
                             history->events[history->count - 1].state.placed;
        if (start->is_placement && goes_back && start[1].is_placement && goes_on &&
            random_index(random, ++suitable) == 0)
            chosen = start;
    }
    return chosen;
}

static void say_how_far(const Puzzle *puzzle, const Event *start, Text *problem)
{
    const Assignment *standing = &start->state.standing;
    if (puzzle->strategy != STRATEGY_FEWEST) {
        say_of_choice(puzzle, problem, SHEET_JUST_PLACED, start->choice);
        return;
    }
    /* The picture does not tell in which order these would be taken back. */
    text_say(problem, _("These are in place, in this order, and it has just placed the last: %s."),
             choice_names(puzzle, standing, puzzle->given.count, problem->arena));
}

static void say_why_placed(const Puzzle *puzzle, const Event *event, Text *reason)
{
    const Event *before = event - 1;
    const int variable = event->choice.variable;
    const bool is_retry = !before->is_placement && before->state.placed > 0;
    if (puzzle->strategy == STRATEGY_FEWEST && !is_retry)
        puzzle_say(puzzle, reason, SAY_PICKED, variable_name(puzzle, variable),
                   label_number(puzzle_count_left(puzzle, &before->state.standing, variable)));
    else
        say_of_choice(puzzle, reason, SHEET_IS_NEXT, event->choice);
}

static void ask_placements(const Puzzle *puzzle, const Event *start, const Event *last,
                           Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    puzzle_say(puzzle, &question.text,
               start->is_placement ? SHEET_NEXT_PLACEMENTS : SHEET_FIRST_PLACEMENTS,
               label_number(ASKED_PLACEMENTS), (Label){""});
    for (const Event *event = start + 1; event <= last; event++) {
        const Label name = choice_name(puzzle, event->choice);
        if (event->is_placement) {
            text_say(&question.answer, "%s", name.text);
            say_why_placed(puzzle, event, &question.reason);
        } else {
            text_say(&question.reason, _("That is a dead end, so %s is taken back."), name.text);
        }
    }
    sheet_ask(sheet, question);
}

static void ask_retreat(const History *history, const Event *start, Sheet *sheet)
{
    const Puzzle *puzzle = history->puzzle;
    const Event *end = history->events + history->count;
    const Event *retreat = start + 1;
    while (retreat < end && retreat->is_placement)
        retreat++;
    SheetQuestion question = sheet_question(sheet);
    say_plainly(puzzle, &question.text, SHEET_RETREAT);
    text_say(&question.answer, "%s",
             retreat < end ? choice_name(puzzle, retreat->choice).text : _("none"));
    if (retreat < end)
        say_of_variable(puzzle, &question.reason, SHEET_STUCK,
                        puzzle_stuck_variable(puzzle, &retreat[-1].state.standing));
    else
        say_plainly(puzzle, &question.reason, SHEET_NEVER_STUCK);
    sheet_ask(sheet, question);
}

static void ask_tests(const Puzzle *puzzle, const Event *start, const Event *last, Sheet *sheet)
{
    const int64_t tested = last->state.tested - start->state.tested;
    const int64_t placed = last->state.placed - start->state.placed;
    SheetQuestion question = sheet_question(sheet);
    say_plainly(puzzle, &question.text, SHEET_TESTS);
    text_say(&question.answer, "%" PRId64, tested);
    puzzle_say(puzzle, &question.reason, SHEET_TESTS_ADDED, label_number(placed),
               label_number(tested - placed));
    sheet->work = tested;
    sheet_ask(sheet, question);
}

/* Of the last open variable, whose name says nothing about where the search goes next. */
static void ask_values_left(const Puzzle *puzzle, const Assignment *standing, Sheet *sheet)
{
    const int variable = nth_open_variable(standing, puzzle->variables - standing->count - 1);
    const ValueSet left = puzzle_values_left(puzzle, standing, variable);
    SheetQuestion question = sheet_question(sheet);
    say_of_variable(puzzle, &question.text, SHEET_LEFT, variable);
    text_say(&question.answer, "%s", left ? value_names(left, " ").text : _("none"));
    text_say(&question.reason,
             _("A choice is removed when it conflicts with one that is in place."));
    sheet_ask(sheet, question);
}

static void ask_solution(const Moment *end, Sheet *sheet)
{
    const bool is_solved = ((const BacktrackState *)end->frame)->solutions > 0;
    SheetQuestion question = sheet_question(sheet);
    say_plainly(end->input, &question.text, SHEET_SOLUTION);
    backtrack_write_solution(end, " ", &question.answer);
    if (!is_solved)
        text_say(&question.answer, _("none"));
    say_plainly(end->input, &question.reason, is_solved ? SHEET_SOLVED : SHEET_UNSOLVED);
    sheet_ask(sheet, question);
}

bool backtrack_pose(const Moment *end, bool is_small, Sheet *sheet, Excerpt *excerpt, Error *error)
{
    const Puzzle *puzzle = end->input;
    History history = {puzzle, .arena = sheet->figure.arena};
    trace_run(backtrack_run, puzzle, history.arena,
              (Watcher){.see = note_event, .context = &history});
    const Event *start = is_small ? history.events : choose_start(&history, &sheet->random);
    const Event *last = last_asked(&history, start);
    if (last == start)
        return fail(
            error,
            _("the search places nothing here, so there is nothing to ask; give less in advance"));

    *excerpt = (Excerpt){.standing = start->state.standing};
    for (const Event *event = start + 1; event <= last; event++)
        if (event->is_placement)
            assignment_add(&excerpt->next, event->choice);

    say_plainly(puzzle, &sheet->problem, (Sentence)(SHEET_PLAIN + (int)puzzle->strategy));
    if (start->is_placement)
        say_how_far(puzzle, start, &sheet->problem);
    ask_placements(puzzle, start, last, sheet);
    if (is_small || start->is_placement) /* or else the answer may be a long way off */
        ask_retreat(&history, start, sheet);
    sheet->work = last - start;
    if (looks_ahead(puzzle))
        ask_values_left(puzzle, &excerpt->standing, sheet);
    else
        ask_tests(puzzle, start, last, sheet);
    if (is_small)
        ask_solution(end, sheet);
    backtrack_ask_about_opening(puzzle, sheet);
    return true;
}
