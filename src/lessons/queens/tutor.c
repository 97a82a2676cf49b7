/* Questions, reasons and random boards for n queens. */
#include "engine/tutor.h"
#include "lessons/queens/sight.h"

enum { SMALLEST_RANDOM = 4, LARGEST_RANDOM = 9, LARGEST_COMPARED_WITH_ALL = 10 };

/* A square in the first column, or one that touches a queen, is too plain to ask about. */
static bool ask(const Moment *settled, Question *question)
{
    const Queens *state = settled->frame;
    const Square square = queens_square(settled->subject);
    if (square.column == 0 || queens_attacker(&state->standing, square) == square.column - 1)
        return false;
    text_add(&question->words, "The search tries %s next. Is this square safe?",
             square_name(square).text);
    question_yes_or_no(question, settled->kind == QUEENS_PLACE);
    question->subject = settled->subject;

    Queens *before = NEW(question->words.arena, Queens, 1);
    *before = *state;
    before->standing.count = square.column;
    question->posed = *settled;
    question->posed.frame = before;
    question->posed.kind = QUEENS_POSED;
    return true;
}

static Label name_attack(Square attacker, Square square)
{
    return label("the queen on %s attacks it along %s", square_name(attacker).text,
                 attacker.row == square.row ? "its row" : "a diagonal");
}

static void explain_queen(const QueensSight *sight, Square square, Explanation *explanation)
{
    text_add(&explanation->words, "%s has a queen: no queen to its left attacks it, and ",
             square_name(square).text);
    if (square.row == 0)
        text_add(&explanation->words, "it is the first row of its column.");
    else
        text_add(&explanation->words, "every square above it was attacked or has had its turn.");
    for (int column = 0; column < square.column; column++)
        explanation_cite(explanation, queens_subject(queen_in(&sight->queens, column)));
}

static void explain_square(const QueensSight *sight, Square square, Explanation *explanation)
{
    const Fate fate = queens_fate(sight, square);
    const int column = queens_attacker(&sight->queens, square);
    const Label name = square_name(square);
    Text *words = &explanation->words;
    if (fate == FATE_QUEEN) {
        explain_queen(sight, square, explanation);
    } else if (column != NO_ATTACKER) {
        const Square attacker = queen_in(&sight->queens, column);
        explanation_cite(explanation, queens_subject(attacker));
        text_add(words, "%s %s: %s.", name.text,
                 fate == FATE_ATTACKED ? "was tried in vain" : "is not safe",
                 name_attack(attacker, square).text);
    } else if (fate == FATE_TAKEN_BACK) {
        text_add(words,
                 "%s was safe and had a queen. It was taken back when every way to go on "
                 "from it had been tried.",
                 name.text);
    } else if (square.column < sight->queens.count) {
        const Square queen = queen_in(&sight->queens, square.column);
        explanation_cite(explanation, queens_subject(queen));
        text_add(words, "No queen to the left attacks %s, but %s comes first in this column.",
                 name.text, square_name(queen).text);
    } else {
        text_add(words, "No queen on the board attacks %s. %s", name.text,
                 sight->kind == QUEENS_DONE
                     ? "The search is over, and left none standing."
                     : "With these queens, the search has not tried it yet.");
    }
}

typedef struct {
    Subject node;
    Step step;
} Inquiry;

static bool is_not_tried_here(void *context, const Moment *moment)
{
    Inquiry *inquiry = context;
    if (moment->kind != QUEENS_ATTACKED && moment->kind != QUEENS_PLACE)
        return true;
    const Square square = queens_square(moment->subject);
    Placement node = ((const Queens *)moment->frame)->standing;
    node.rows[square.column] = (uint8_t)square.row;
    node.count = square.column + 1;
    inquiry->step = moment->step;
    return queens_node_subject(&node) != inquiry->node;
}

/* A branch that the search has left. Only a small tree shows any, so it is searched again. */
static void explain_branch(const Moment *moment, Subject subject, Explanation *explanation)
{
    Text *words = &explanation->words;
    Inquiry inquiry = {.node = subject};
    trace_run(queens_run, moment->input, words->arena,
              (Watcher){.see = is_not_tried_here, .context = &inquiry});
    explanation->step = inquiry.step;

    Placement node = queens_node(subject);
    const Square square = queen_in(&node, node.count - 1);
    const int attacker = queens_attacker(&node, square);
    text_add(words, "After ");
    for (int column = 0; column < square.column; column++)
        text_add(words, "%s, ", square_name(queen_in(&node, column)).text);
    text_add(words, "the search tried %s", square_name(square).text);
    if (attacker != NO_ATTACKER) {
        text_add(words, " in vain: %s.", name_attack(queen_in(&node, attacker), square).text);
        node.count = attacker + 1;
        explanation_cite(explanation, queens_node_subject(&node));
        explanation_cite(explanation, queens_subject(queen_in(&node, attacker)));
    } else if (node.count == ((const QueensInput *)moment->input)->n) {
        text_add(words, ". It was safe, and completed a solution.");
    } else {
        text_add(words,
                 ". It was safe, and its queen was taken back once all below had been tried.");
    }
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const QueensSight sight = queens_sight(moment);
    if (subject < QUEENS_ROOT)
        explain_square(&sight, queens_square(subject), explanation);
    else if (subject > QUEENS_ROOT)
        explain_branch(moment, subject, explanation);
    else
        text_add(&explanation->words,
                 "The root of the tree is the empty board. Each branch is a row of column a.");
}

static void invent(Invention *invention)
{
    const int64_t n = random_between(&invention->random, SMALLEST_RANDOM, LARGEST_RANDOM);
    invention_set(invention, "n", label_number(n).text);
}

/* The search must take a queen back, which on a board of five it never does. */
static bool is_instructive(const Moment *end)
{
    const Queens *state = end->frame;
    return state->placed > state->standing.count;
}

static Label cost(const Moment *moment)
{
    const Queens *state = moment->frame;
    return label("%s tested", label_count(state->tested, "square", "squares").text);
}

static Label contrast(const void *input)
{
    const QueensInput *board = input;
    if (board->finds_all)
        return label("find=first");
    return board->n <= LARGEST_COMPARED_WITH_ALL ? label("find=all") : label("n=%d", board->n - 1);
}

const Tutor queens_tutor = {
    .decisions = AT(QUEENS_ATTACKED) | AT(QUEENS_PLACE),
    .ask = ask,
    .explain = explain,
    .invent = invent,
    .is_instructive = is_instructive,
    .cost = cost,
    .contrast = contrast,
};
