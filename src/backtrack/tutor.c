#include "backtrack/lesson.h"

#include "base/language.h"

/* The first choice, or one that the latest rules out, is too plain to ask about. */
bool backtrack_ask(const Moment *settled, Question *question)
{
    const Choice choice = subject_choice(settled->subject);
    BacktrackState *before = NEW(question->words.arena, BacktrackState, 1);
    *before = *(const BacktrackState *)settled->frame;
    before->standing.count -= settled->kind == BACKTRACK_PLACE;
    if (puzzle_conflict(settled->input, &before->standing, choice) == before->standing.count - 1)
        return false;

    say_of_choice(settled->input, &question->words, ASK_IS_ALLOWED, choice);
    question_yes_or_no(question, settled->kind == BACKTRACK_PLACE);
    question->subject = settled->subject;
    question->posed = *settled;
    question->posed.frame = before;
    question->posed.kind = BACKTRACK_POSED;
    return true;
}

static void explain_choice(const Situation *now, Choice choice, Explanation *explanation)
{
    const Puzzle *puzzle = now->puzzle;
    const Assignment *shown = &now->shown;
    const Fate fate = choice_fate(now, choice);
    const int index = assignment_find(shown, choice.variable);
    const int conflict = puzzle_conflict(puzzle, shown, choice);
    Text *words = &explanation->words;
    if (fate == FATE_STANDS) {
        say_of_choice(puzzle, words, WHY_STANDS, choice);
        for (int i = 0; i < index; i++)
            explanation_cite(explanation, choice_subject(choice_at(shown, i)));
    } else if (conflict != NO_CONFLICT) {
        explanation_cite(explanation, choice_subject(choice_at(shown, conflict)));
        puzzle->words->say_conflict(choice, choice_at(shown, conflict), words);
        if (fate == FATE_RULED_OUT)
            text_say(words, _("The search tried it, and went on."));
    } else if (fate == FATE_TAKEN_BACK) {
        say_of_choice(puzzle, words, WHY_TAKEN_BACK, choice);
    } else if (index < shown->count) {
        explanation_cite(explanation, choice_subject(choice_at(shown, index)));
        puzzle_say(puzzle, words, WHY_PASSED_BY, puzzle->words->name_choice(choice),
                   puzzle->words->name_choice(choice_at(shown, index)));
    } else {
        say_of_choice(puzzle, words, WHY_ALLOWED, choice);
        text_say(words, now->kind == BACKTRACK_DONE
                            ? _("The search is over, and has taken everything back.")
                            : _("On this branch, the search has not tried it yet."));
    }
}

typedef struct {
    Subject sought;
    Assignment branch;
    Step step;
} Inquiry;

static bool is_another_branch(void *context, const Moment *moment)
{
    Inquiry *inquiry = context;
    inquiry->branch = ((const BacktrackState *)moment->frame)->standing;
    inquiry->step = moment->step;
    if (moment->kind == BACKTRACK_CONFLICT)
        assignment_add(&inquiry->branch, subject_choice(moment->subject));
    return branch_subject(&inquiry->branch) != inquiry->sought;
}

/* A branch that the search has left. Only a small tree shows any, so it is searched again. */
static void explain_branch(const Puzzle *puzzle, Subject subject, Explanation *explanation)
{
    Text *words = &explanation->words;
    Inquiry inquiry = {.sought = subject};
    trace_run(backtrack_run, puzzle, words->arena,
              (Watcher){.see = is_another_branch, .context = &inquiry});
    explanation->step = inquiry.step;

    Assignment *branch = &inquiry.branch;
    const Choice choice = last_choice(branch);
    const int conflict = puzzle_conflict(puzzle, branch, choice);
    Text names = text_new(words->arena);
    for (int i = 0; i < branch->count; i++)
        text_say(&names, "%s", puzzle->words->name_choice(choice_at(branch, i)).text);
    text_say(words, _("This is the branch %s."), names.chars);
    if (conflict != NO_CONFLICT) {
        puzzle->words->say_conflict(choice, choice_at(branch, conflict), words);
        branch->count = conflict + 1;
        explanation_cite(explanation, branch_subject(branch));
        explanation_cite(explanation, choice_subject(last_choice(branch)));
    } else if (branch->count == puzzle->variables) {
        text_say(words, _("It is a solution."));
    } else {
        say_of_choice(puzzle, words, WHY_TAKEN_BACK, choice);
    }
}

void backtrack_explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const Situation now = situation_at(moment);
    if (subject < PUZZLE_ROOT)
        explain_choice(&now, subject_choice(subject), explanation);
    else if (subject > PUZZLE_ROOT)
        explain_branch(now.puzzle, subject, explanation);
    else
        say_plainly(now.puzzle, &explanation->words, WHY_ROOT);
}

bool backtrack_is_instructive(const Moment *end)
{
    const BacktrackState *state = end->frame;
    return state->placed > state->standing.count - ((const Puzzle *)end->input)->given.count;
}
