/* Why a choice, a variable or a branch is as it is; and the cost of a search. */
#include "backtrack/lesson.h"

#include "base/language.h"

/* An open variable cites, for each value that it has lost, a choice that took it. */
static void explain_variable(const Situation *now, int variable, Explanation *explanation)
{
    const Puzzle *puzzle = now->puzzle;
    for (Choice choice = {variable, 0}; choice.value < puzzle->values; choice.value++) {
        const int conflict = puzzle_conflict(puzzle, &now->shown, choice);
        if (conflict != NO_CONFLICT)
            explanation_cite(explanation, choice_subject(choice_at(&now->shown, conflict)));
    }
    const ValueSet left = puzzle_values_left(puzzle, &now->shown, variable);
    puzzle_say(puzzle, &explanation->words, left ? WHY_LEFT : SAY_ALL_RULED_OUT,
               variable_name(puzzle, variable), value_names(left, ", "));
}

static void explain_choice(const Situation *now, Choice choice, Explanation *explanation)
{
    const Puzzle *puzzle = now->puzzle;
    const Assignment *shown = &now->shown;
    const Fate fate = choice_fate(now, choice);
    const int index = assignment_find(shown, choice.variable);
    const int conflict = puzzle_conflict(puzzle, shown, choice);
    Text *words = &explanation->words;
    if (index < puzzle->given.count) {
        say_of_choice(puzzle, words, WHY_GIVEN, choice_at(shown, index));
    } else if (fate == FATE_STANDS) {
        say_of_choice(puzzle, words, WHY_STANDS, choice);
        for (int i = puzzle->given.count; i < index; i++)
            explanation_cite(explanation, choice_subject(choice_at(shown, i)));
    } else if (conflict != NO_CONFLICT) {
        explanation_cite(explanation, choice_subject(choice_at(shown, conflict)));
        puzzle->words->say_conflict(puzzle, choice, choice_at(shown, conflict), words);
        if (fate == FATE_RULED_OUT)
            text_say(words, _("The search tried it, and skipped it."));
    } else if (fate == FATE_TAKEN_BACK) {
        say_of_choice(puzzle, words, WHY_TAKEN_BACK, choice);
    } else if (index < shown->count) {
        explanation_cite(explanation, choice_subject(choice_at(shown, index)));
        puzzle_say(puzzle, words, WHY_PASSED_BY, choice_name(puzzle, choice),
                   choice_name(puzzle, choice_at(shown, index)));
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
    return branch_subject(moment->input, &inquiry->branch) != inquiry->sought;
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
    text_say(words, _("This is the branch %s."),
             choice_names(puzzle, branch, puzzle->given.count, words->arena));
    if (conflict != NO_CONFLICT) {
        puzzle->words->say_conflict(puzzle, choice, choice_at(branch, conflict), words);
        branch->count = conflict + 1;
        if (conflict >= puzzle->given.count)
            explanation_cite(explanation, branch_subject(puzzle, branch));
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
    if (subject < PUZZLE_ROOT && subject_choice(subject).value == ANY_VALUE)
        explain_variable(&now, subject_choice(subject).variable, explanation);
    else if (subject < PUZZLE_ROOT)
        explain_choice(&now, subject_choice(subject), explanation);
    else if (subject > PUZZLE_ROOT)
        explain_branch(now.puzzle, subject, explanation);
    else
        say_plainly(now.puzzle, &explanation->words, WHY_ROOT);
}

bool backtrack_is_instructive(const Moment *end)
{
    const Puzzle *puzzle = end->input;
    return puzzle->strategy == STRATEGY_FEWEST || count_taken_back(puzzle, end->frame) > 0;
}

Label backtrack_cost(const Moment *moment)
{
    const int64_t placed = ((const BacktrackState *)moment->frame)->placed;
    return label(PLURAL("%s placement", "%s placements", placed), label_grouped(placed).text);
}

double backtrack_total_cost(const Moment *end)
{
    return (double)((const BacktrackState *)end->frame)->placed;
}

Label backtrack_contrast(const void *input)
{
    return label("search=%s",
                 ((const Puzzle *)input)->strategy == STRATEGY_FEWEST ? "forward" : "fewest");
}
