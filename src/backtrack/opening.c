/* Questions about the first placements of a run, to be answered from the picture of step 0. */
#include "backtrack/lesson.h"
#include "backtrack/sheet.h"

enum { FEWEST_ASKED = 3, MOST_ASKED = 6, MOST_VARIABLES_TO_PICK_FROM = 16, WIDEST_NAME = 4 };

typedef struct {
    int wanted;
    Assignment placements;  /* a variable may come twice */
    BacktrackState last;    /* after the last of them */
    BacktrackState deepest; /* when it first had the most in place */
} Beginning;

static bool note_placement(void *context, const Moment *moment)
{
    Beginning *beginning = context;
    if (moment->kind == BACKTRACK_PLACE) {
        assignment_add(&beginning->placements, subject_choice(moment->subject));
        beginning->last = *(const BacktrackState *)moment->frame;
        if (beginning->last.standing.count > beginning->deepest.standing.count)
            beginning->deepest = beginning->last;
    }
    return moment->kind != BACKTRACK_SOLUTION && beginning->placements.count < beginning->wanted;
}

/* The picture need not show the order of the search, so the question begins with it. */
static Question *begin_question(const Puzzle *puzzle, const Beginning *beginning, const char *kind,
                                Sheet *sheet)
{
    Arena *arena = sheet->figure.arena;
    Question *question = sheet_ask_on_screen(sheet, kind);
    Text order = text_new(arena);
    for (int i = 0; i < min_int(MOST_ASKED, puzzle_depth(puzzle)); i++)
        text_say(&order, "%s", variable_name(puzzle, nth_open_variable(&puzzle->given, i)).text);
    if (puzzle->strategy == STRATEGY_FEWEST)
        text_say(&question->words, _("The search takes the first with the fewest choices left, and "
                                     "tries them from 1 up."));
    else
        text_say(&question->words,
                 looks_ahead(puzzle)
                     ? _("Forward checking begins in the order %s, and tries from 1 up.")
                     : _("The search begins in the order %s, and tries from 1 up."),
                 order.chars);
    text_say(&question->reason, _("The placements are %s."),
             choice_names(puzzle, &beginning->placements, 0, arena));
    return question;
}

static void ask_values(const Puzzle *puzzle, const Beginning *beginning, Sheet *sheet)
{
    const Assignment *placements = &beginning->placements;
    Question *question =
        begin_question(puzzle, beginning, N_("the first placements of a search"), sheet);
    say_plainly(puzzle, &question->words, ASK_FIRST_VALUES);
    text_say(&question->words, PLURAL("Type %zu number.", "Type %zu numbers.", placements->count),
             (size_t)placements->count);
    Text values = text_new(sheet->figure.arena);
    for (int i = 0; i < placements->count; i++)
        text_say(&values, "%s", value_name(placements->values[i]).text);
    question->answer = label("%s", values.chars);
    question_accept(question, label("%s", choice_names(puzzle, placements, 0, values.arena)));
    question->form = ANSWER_LIST;
}

static void ask_tests(const Puzzle *puzzle, const Beginning *beginning, Sheet *sheet)
{
    const BacktrackState *last = &beginning->last;
    Question *question = begin_question(puzzle, beginning, KIND_COST, sheet);
    puzzle_say(puzzle, &question->words, ASK_TESTS, label_number(last->placed), (Label){""});
    question->answer = label_number(last->tested);
    puzzle_say(puzzle, &question->reason, SHEET_TESTS_ADDED, label_number(last->placed),
               label_number(last->tested - last->placed));
    question_foresee(question, label_number(last->placed),
                     _("A try that finds a conflict is a test too."));
    question_foresee(question, label_number(last->tested - last->placed),
                     _("A try that ends in a placement is a test too."));
}

/* Forward checking tests nothing that it does not place. */
static void ask_placements(const Puzzle *puzzle, const Beginning *beginning, Sheet *sheet)
{
    const Label depth = label_number(beginning->deepest.standing.count - puzzle->given.count);
    Question *question = begin_question(puzzle, beginning, KIND_COST, sheet);
    puzzle_say(puzzle, &question->words, ASK_PLACEMENTS, depth, (Label){""});
    question->answer = label_number(beginning->deepest.placed);
    text_say(&question->reason, _("That many are first in place after placement number %s."),
             question->answer.text);
    question_foresee(question, depth, _("A placement that is taken back counts too."));
}

void backtrack_ask_about_opening(const Puzzle *puzzle, Sheet *sheet)
{
    if (widest_variable_name(puzzle) > WIDEST_NAME ||
        (puzzle->strategy == STRATEGY_FEWEST && puzzle->variables > MOST_VARIABLES_TO_PICK_FROM))
        return;
    Beginning beginning = {.wanted = (int)random_between(&sheet->random, FEWEST_ASKED, MOST_ASKED)};
    trace_run(backtrack_run, puzzle, sheet->figure.arena,
              (Watcher){.see = note_placement, .context = &beginning});
    if (beginning.placements.count < FEWEST_ASKED)
        return;
    ask_values(puzzle, &beginning, sheet);
    (looks_ahead(puzzle) ? ask_placements : ask_tests)(puzzle, &beginning, sheet);
}
