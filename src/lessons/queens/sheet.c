/* The exercise: the search has come so far; what does it do next? */
#include "backtrack/recorder.h"
#include "base/language.h"
#include "lessons/queens/figure.h"
#include "lessons/queens/words.h"

enum {
    ASKED_PLACEMENTS = 6,
    LARGEST_SOLVED_BY_HAND = 5,
    LARGEST_ON_A_SHEET = 12,
    MOST_EVENTS = 5000
};

/* A queen that is placed or taken back, and the state after that. */
typedef struct {
    bool is_placement;
    Choice square;
    BacktrackState state;
} Event;

typedef struct {
    Event *events; /* the first is the empty board */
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

/* A placement after which enough happens, and a queen goes back; or else the empty board. */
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
        if (start->is_placement && goes_back && goes_on && random_index(random, ++suitable) == 0)
            chosen = start;
    }
    return chosen;
}

static void ask_placements(const Event *start, const Event *last, BoardPicture *board, Sheet *sheet)
{
    const int count = (int)(last->state.placed - start->state.placed);
    SheetQuestion question = sheet_question(sheet);
    if (start->state.placed == 0)
        text_say(&question.text,
                 _("Which squares get a queen, in order? Stop after %d, or when the search ends."),
                 ASKED_PLACEMENTS);
    else
        text_say(&question.text, _("Which are the next %d squares to get a queen, in order?"),
                 count);
    for (const Event *event = start + 1; event <= last; event++) {
        const Label name = square_name(event->square);
        SquareLook *look = board_square(board, event->square.value, event->square.variable);
        text_say(&question.reason,
                 event->is_placement ? _("%s is the next safe square.")
                                     : _("That is a dead end, so %s is taken back."),
                 name.text);
        if (!event->is_placement)
            continue;
        text_say(&question.answer, "%s", name.text);
        if (!look->sign && !look->text)
            *look =
                (SquareLook){.text = figure_text(&sheet->figure, label_number(event->state.placed -
                                                                              start->state.placed)),
                             .ink = as_answer(ink(ROLE_PLAIN))};
    }
    sheet_ask(sheet, question);
}

static void ask_retreat(const History *history, const Event *start, Sheet *sheet)
{
    const Event *end = history->events + history->count;
    const Event *retreat = start + 1;
    while (retreat < end && retreat->is_placement)
        retreat++;
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("Which queen, if any, is the first to be taken back?"));
    text_say(&question.answer, "%s", retreat < end ? square_name(retreat->square).text : _("none"));
    if (retreat < end)
        text_say(&question.reason, _("With a queen there, column %s has no safe row."),
                 column_name(retreat->square.variable + 1).text);
    else
        text_say(&question.reason, _("Every column has a safe row when the search comes to it."));
    sheet_ask(sheet, question);
}

static void ask_tests(const Event *start, const Event *last, Sheet *sheet)
{
    const int64_t tested = last->state.tested - start->state.tested;
    const int64_t placed = last->state.placed - start->state.placed;
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             _("How many squares does the search test to place all the queens of question a)?"));
    text_say(&question.answer, "%" PRId64, tested);
    text_say(&question.reason,
             _("Squares that get a queen: %s. Squares that are found attacked: %s."),
             label_number(placed).text, label_number(tested - placed).text);
    sheet->work = tested;
    sheet_ask(sheet, question);
}

static void ask_solution(const Moment *end, Sheet *sheet)
{
    const Assignment *first = &((const BacktrackState *)end->frame)->first;
    SheetQuestion question = sheet_question(sheet);
    text_say(
        &question.text,
        _("What is the first solution, if there is one? Give the queens' rows from the left."));
    for (int column = 0; column < first->count; column++)
        text_say(&question.answer, "%s", value_name(first->values[column]).text);
    if (first->count == 0)
        text_say(&question.answer, _("none"));
    text_say(&question.reason, first->count > 0
                                   ? _("No two of these share a row or a diagonal, and every "
                                       "earlier choice ends at a dead end.")
                                   : _("Every row of the first column ends at a dead end."));
    sheet_ask(sheet, question);
}

bool queens_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    (void)layout;
    const int n = ((const Puzzle *)end->input)->variables;
    if (n > LARGEST_ON_A_SHEET)
        return fail(error, _("a sheet has room for %d queens; give a smaller n"),
                    LARGEST_ON_A_SHEET);
    History history = {.arena = sheet->figure.arena};
    trace_run(backtrack_run, end->input, history.arena,
              (Watcher){.see = note_event, .context = &history});
    const Event *start =
        n <= LARGEST_SOLVED_BY_HAND ? history.events : choose_start(&history, &sheet->random);
    const Event *last = last_asked(&history, start);

    text_say(&sheet->problem,
             _("Backtracking puts queens on the board so that no two share a row, a column or a "
               "diagonal. It fills the columns from the left, and in each it tries the rows from "
               "the top. When a column has no safe row left, it takes back the queen of the column "
               "before, and tries that queen's next row."));
    BoardPicture *board = queens_empty_board(n, sheet->figure.arena);
    for (int column = 0; column < start->state.standing.count; column++)
        board_square(board, start->state.standing.values[column], column)->sign = SIGN_QUEEN;
    if (start->is_placement)
        text_say(&sheet->problem, _("It has just put a queen on %s."),
                 square_name(start->square).text);
    figure_add(&sheet->figure, (Part){PART_BOARD, .board = board});
    ask_placements(start, last, board, sheet);
    ask_retreat(&history, start, sheet);
    ask_tests(start, last, sheet);
    if (n <= LARGEST_SOLVED_BY_HAND)
        ask_solution(end, sheet);
    return true;
}
