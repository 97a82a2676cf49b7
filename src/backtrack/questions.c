/* Questions about one step: what is placed, whether the search goes back, and how far. */
#include "backtrack/lesson.h"

enum { MOST_CHOICES_OFFERED = 4, MOST_LEVELS_OFFERED = 3 };

/* Has the question drawn with a copy of the step's frame, which the caller then winds back. */
static BacktrackState *pose_as(const Moment *settled, BacktrackKind kind, Subject subject,
                               Question *question)
{
    BacktrackState *before = NEW(question->words.arena, BacktrackState, 1);
    *before = *(const BacktrackState *)settled->frame;
    before->standing.count -= settled->kind == BACKTRACK_PLACE;
    before->placed -= settled->kind == BACKTRACK_PLACE;
    question->posed = *settled;
    question->posed.frame = before;
    question->posed.kind = (int)kind;
    question->posed.subject = subject;
    return before;
}

/* Where the search came to the variable: at its first value, or after one that it took back. */
static Choice entry_before(const Situation *now, Choice end)
{
    while (end.value > 0 && puzzle_conflict(now->puzzle, &now->shown,
                                            (Choice){end.variable, end.value - 1}) != NO_CONFLICT)
        end.value--;
    return end;
}

static void pose_entry(const Moment *settled, Choice entry, Question *question)
{
    pose_as(settled, BACKTRACK_ASKED, choice_subject(entry), question);
    if (entry.value > 0)
        say_of_choice(settled->input, &question->words, TELL_TAKEN_BACK,
                      (Choice){entry.variable, entry.value - 1});
}

static void foresee_restart(Question *question, Label answer)
{
    question_foresee(question, answer, _("After going back, it does not start again from 1."));
}

static void foresee_conflict(const Puzzle *puzzle, const Assignment *standing, Choice choice,
                             Label answer, Question *question)
{
    Text why = text_new(question->words.arena);
    puzzle->words->say_conflict(
        puzzle, choice, choice_at(standing, puzzle_conflict(puzzle, standing, choice)), &why);
    question_foresee(question, answer, "%s", why.chars);
}

static bool ask_placement(const Moment *settled, const Situation *now, Question *question)
{
    const Puzzle *puzzle = now->puzzle;
    const Choice placed = last_choice(&now->shown);
    const Choice entry = entry_before(now, placed);
    question->kind = N_("the next placement");
    pose_entry(settled, entry, question);
    say_of_variable(puzzle, &question->words, ASK_PLACEMENT, placed.variable);
    question->answer = value_name(placed.value);
    question_accept(question, choice_name(puzzle, placed));
    for (Choice other = {placed.variable, 0}; other.value < puzzle->values; other.value++) {
        const Label name = value_name(other.value);
        question_offer(question, name, choice_subject(other));
        if (puzzle_conflict(puzzle, &now->shown, other) != NO_CONFLICT)
            foresee_conflict(puzzle, &now->shown, other, name, question);
        else if (other.value < entry.value)
            foresee_restart(question, name);
    }
    return puzzle->values > 1 && now->shown.count > 1;
}

/* `end` is the choice that is placed, or at a dead end one past the last. */
static bool ask_goes_back(const Moment *settled, const Situation *now, Choice end,
                          Question *question)
{
    const Choice entry = entry_before(now, end);
    const bool goes_back = now->kind == BACKTRACK_DEAD_END;
    question->kind = N_("when the search must go back");
    pose_entry(settled, entry, question);
    say_of_variable(now->puzzle, &question->words, ASK_GOES_BACK, end.variable);
    question_yes_or_no(question, goes_back);
    if (goes_back && entry.value > 0)
        foresee_restart(question, label("%s", _("no")));
    else if (entry.value > 0)
        question_foresee(question, label("%s", _("yes")),
                         _("It goes back only when no later value is allowed."));
    return situation_depth(now) > (goes_back ? 0 : 1);
}

/* The dead end before a choice is taken back, with nothing to tell which choice that is. */
static const BacktrackState *pose_dead_end(const Moment *settled, Question *question)
{
    const Puzzle *puzzle = settled->input;
    BacktrackState *before = pose_as(settled, BACKTRACK_DEAD_END, NO_SUBJECT, question);
    assignment_add(&before->standing, subject_choice(settled->subject));
    before->variable =
        looks_ahead(puzzle) ? puzzle_stuck_variable(puzzle, &before->standing) : NO_VARIABLE;
    if (before->variable == NO_VARIABLE)
        before->variable = puzzle_next_variable(puzzle, &before->standing);
    else
        question->posed.kind = BACKTRACK_WIPE_OUT;
    say_of_variable(puzzle, &question->words, TELL_STUCK, before->variable);
    return before;
}

static bool ask_taken_back(const Moment *settled, Question *question)
{
    const Puzzle *puzzle = settled->input;
    const BacktrackState *before = pose_dead_end(settled, question);
    const Assignment *standing = &before->standing;
    const int count = min_int(standing->count - puzzle->given.count, MOST_CHOICES_OFFERED);
    question->kind = N_("which choice is taken back");
    say_plainly(puzzle, &question->words, ASK_TAKEN_BACK);
    question->answer = choice_name(puzzle, last_choice(standing));
    for (int i = 0; i < count; i++) {
        /* The list is turned round, or the answer would always be its last. */
        const int index = standing->count - count + (int)((settled->step / 2 + i) % count);
        const Choice choice = choice_at(standing, index);
        question_offer(question, choice_name(puzzle, choice), choice_subject(choice));
        if (index < standing->count - 1)
            question_foresee(question, choice_name(puzzle, choice),
                             _("It does not look for the cause. It undoes the latest choice."));
    }
    return count > 1;
}

/* Where one might think that the search goes on, once it has taken `undone` back. */
static void offer_sequels(const Puzzle *puzzle, const Assignment *standing, Choice undone,
                          Question *question)
{
    const int first = puzzle_next_value(puzzle, standing, (Choice){undone.variable, 0});
    const int next =
        puzzle_next_value(puzzle, standing, (Choice){undone.variable, undone.value + 1});
    for (Choice choice = {undone.variable, first}; choice.value < puzzle->values; choice.value++) {
        const Label name = choice_name(puzzle, choice);
        if (choice.value == first)
            foresee_restart(question, name);
        else if (choice.value == undone.value + 1 && choice.value != next)
            foresee_conflict(puzzle, standing, choice, name, question);
        else if (choice.value != next)
            continue;
        question_offer(question, name, choice_subject(choice));
    }
}

/* The latest choices are offered to be changed, and the latest that can be is the answer. */
static bool ask_resumption(const Moment *settled, Question *question)
{
    const Puzzle *puzzle = settled->input;
    Assignment standing = pose_dead_end(settled, question)->standing;
    Assignment undone = {0};
    Choice next = {0, puzzle->values};
    for (int level = 0; level < MOST_LEVELS_OFFERED && standing.count > puzzle->given.count;
         level++) {
        const Choice latest = last_choice(&standing);
        standing.count--;
        offer_sequels(puzzle, &standing, latest, question);
        if (next.value < puzzle->values)
            continue;
        assignment_add(&undone, latest);
        next = (Choice){
            latest.variable,
            puzzle_next_value(puzzle, &standing, (Choice){latest.variable, latest.value + 1})};
    }
    if (next.value == puzzle->values)
        return false;
    question->kind = N_("where the search continues after going back");
    say_plainly(puzzle, &question->words, ASK_RESUMPTION);
    question->answer = choice_name(puzzle, next);
    text_say(&question->reason,
             PLURAL("It takes back %s.", "It takes back these, until one has another choice: %s.",
                    undone.count),
             choice_names(puzzle, &undone, 0, question->reason.arena));
    say_of_choice(puzzle, &question->reason, SHEET_IS_NEXT, next);
    return true;
}

/* If all have equally few values, there is nothing to ask. */
static bool ask_pick(const Situation *now, Question *question)
{
    const Puzzle *puzzle = now->puzzle;
    const int fewest = puzzle_count_left(puzzle, &now->shown, now->variable);
    bool has_worse = false;
    question->kind = N_("where the fewest values are left");
    say_plainly(puzzle, &question->words, ASK_PICK);
    question->answer = variable_name(puzzle, now->variable);
    for (int variable = 0; variable < puzzle->variables; variable++) {
        if (!is_open(&now->shown, variable) || variable == now->variable)
            continue;
        if (puzzle_count_left(puzzle, &now->shown, variable) == fewest)
            question_accept(question, variable_name(puzzle, variable));
        else
            has_worse = true;
    }
    const int first = first_open_variable(&now->shown);
    if (first != now->variable)
        question_foresee(question, variable_name(puzzle, first),
                         _("This search does not go in order."));
    return has_worse;
}

/* The last placement has nothing to strike out. */
static bool ask_wipe_out(const Moment *settled, const Situation *now, Question *question)
{
    const Puzzle *puzzle = now->puzzle;
    const Choice choice = last_choice(&now->shown);
    const int stuck = puzzle_stuck_variable(puzzle, &now->shown);
    question->kind = N_("dead ends that forward checking finds");
    question->subject = settled->subject;
    pose_as(settled, BACKTRACK_POSED, settled->subject, question);
    say_of_choice(puzzle, &question->words, ASK_WIPES_OUT, choice);
    question_yes_or_no(question, stuck != NO_VARIABLE);
    if (stuck == NO_VARIABLE)
        say_of_choice(puzzle, &question->reason, WHY_NONE_STUCK, choice);
    else
        puzzle_say(puzzle, &question->reason, SAY_WIPED_OUT, variable_name(puzzle, stuck),
                   choice_name(puzzle, choice));
    if (stuck != NO_VARIABLE && stuck != first_open_variable(&now->shown))
        question_foresee(question, label("%s", _("no")),
                         _("Forward checking looks at all, not only at the next one."));
    return now->shown.count < puzzle->variables;
}

/* A step settles two kinds of question, so they take turns. */
bool backtrack_ask(const Moment *settled, Question *question)
{
    const Situation now = situation_at(settled);
    const Puzzle *puzzle = now.puzzle;
    const BacktrackState *state = settled->frame;
    const bool is_even = state->placed % 2 == 0;
    if (now.kind == BACKTRACK_PICK)
        return ask_pick(&now, question);
    if (now.kind == BACKTRACK_DEAD_END)
        return is_even &&
               ask_goes_back(settled, &now, (Choice){now.variable, puzzle->values}, question);
    if (now.kind == BACKTRACK_TAKE_BACK) {
        const bool follows_solution = now.shown.count == puzzle->variables - 1;
        return !follows_solution &&
               (count_taken_back(puzzle, state) % 3 == 2 ? ask_taken_back
                                                         : ask_resumption)(settled, question);
    }
    const Choice placed = last_choice(&now.shown);
    if (looks_ahead(puzzle) && entry_before(&now, placed).value == 0)
        return ask_wipe_out(settled, &now, question);
    if (is_even && placed.value > 0)
        return ask_goes_back(settled, &now, placed, question);
    return ask_placement(settled, &now, question);
}
