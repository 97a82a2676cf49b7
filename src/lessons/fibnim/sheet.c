/* fibnim's exercise: the sum, the winning moves, and either the tree or the start of the game. */
#include "base/language.h"
#include "lessons/fibnim/marks.h"

enum { MOST_SHEET_STONES = 1000, MOST_STONES_ON_SCREEN = 200, ASKED_MOVES = 6 };
enum { ROW_STONES, ROW_LIMIT, ROW_TAKE, ROW_COUNT };

static void state_problem(Heap opening, Text *text)
{
    text_say(text,
             _("Two players take turns to take stones from a pile of %" PRId64
               ". A move takes at least 1 stone and at most the limit. The limit is %" PRId64
               " for the first move, and after that twice what the last move took. The player who "
               "takes the last stone wins."),
             opening.stones, opening.limit);
}

static Label word_sum(int64_t number)
{
    const Zeckendorf sum = zeckendorf_of(number);
    Label text = label_number(sum.terms[0]);
    for (int i = 1; i < sum.count; i++)
        text = label("%s + %" PRId64, text.text, sum.terms[i]);
    return text;
}

/* A question whose answer is a set of numbers. */
static void ask_for_set(int64_t stones, SheetQuestion question, const char *kind, Sheet *sheet)
{
    if (stones > MOST_STONES_ON_SCREEN) {
        sheet_ask(sheet, question);
        return;
    }
    sheet_ask_both_ways(sheet, question, kind)->form = ANSWER_SET;
}

static void ask_for_sum(const Fibnim *state, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             _("Write the pile as a sum of different Fibonacci numbers (1, 2, 3, 5, "
               "8 and so on), no two of them neighbours. Which are the terms?"));
    for (int i = 0; i < state->sum.count; i++)
        text_say(&question.answer, "%" PRId64, state->sum.terms[i]);
    text_say(&question.reason,
             _("Always take out the largest Fibonacci number that fits: %" PRId64 " = %s."),
             state->heap.stones, word_sum(state->heap.stones).text);
    ask_for_set(state->heap.stones, question, N_("the whole Fibonacci sum"), sheet);
}

static void ask_for_winner(const Fibnim *state, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("Which player wins if both play their best, and why?"));
    text_say(&question.answer, state->first_wins ? _("Player 1") : _("Player 2"));
    text_say(
        &question.reason,
        state->first_wins
            ? _("The smallest term, %" PRId64
                ", is not more than the limit. Every other term is more than twice as large, so "
                "after it the other player cannot take a term.")
            : _("The smallest term, %" PRId64 ", is more than the limit. After any move, the other "
                "player can take the smallest term of what remains."),
        zeckendorf_smallest(&state->sum));
    sheet_ask(sheet, question);
}

static void ask_for_winning_moves(Heap opening, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("Which first moves win, if any? Give them all."));
    text_say(&question.reason,
             _("A move wins if it leaves nothing, or a pile whose smallest term is "
               "more than twice the move."));
    for (int64_t take = 1; take <= fibnim_reach(opening); take++) {
        const Heap left = fibnim_after(opening, take);
        if (fibnim_winning_take(left) > 0)
            continue;
        text_say(&question.answer, "%" PRId64, take);
        if (left.stones > 0)
            text_say(&question.reason, _("Taking %" PRId64 " leaves %s."), take,
                     word_sum(left.stones).text);
    }
    if (question.answer.length == 0)
        text_say(&question.answer, _("none"));
    ask_for_set(opening.stones, question, N_("all the winning first moves"), sheet);
}

static void ask_for_cost(const Fibnim *state, Sheet *sheet)
{
    const int stones = (int)state->heap.stones;
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words,
             _("Each term of the Fibonacci sum costs one subtraction. A table would need one cell "
               "for each pile from 1 to %d with each limit from 1 to %d. How many subtractions, "
               "and how many cells?"),
             stones, stones);
    question->answer = label("%d %d", state->sum.count, stones * stones);
    fibnim_add_sum(&question->reason, stones);
    text_say(&question->reason,
             PLURAL("The number of terms grows like log n, but the table has %d × %d = %d cell.",
                    "The number of terms grows like log n, but the table has %d × %d = %d cells.",
                    stones * stones),
             stones, stones, stones * stones);
}

static MatrixCell record_cell(const void *context, int row, int column)
{
    const Fibnim *state = context;
    MatrixCell cell = {.ink = as_answer(ink(ROLE_PLAIN))};
    if (column >= state->moves)
        return cell;
    Heap heap = state->heap;
    for (int move = 0; move < column; move++)
        heap = fibnim_after(heap, state->takes[move]);
    const int64_t numbers[ROW_COUNT] = {heap.stones, heap.limit, state->takes[column]};
    cell.text = label_number(numbers[row]);
    cell.ink.is_answer = column > 0 || row == ROW_TAKE;
    return cell;
}

static Label name_row(const void *context, int row)
{
    static const char *const names[ROW_COUNT] = {N_("stones"), N_("limit"), N_("taken")};
    (void)context;
    return label("%s", _(names[row]));
}

static void ask_for_record(const Fibnim *state, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    figure_add(&sheet->figure,
               (Part){PART_MATRIX,
                      .matrix = {state, record_cell, name_row, matrix_count_from_one, ROW_COUNT,
                                 ASKED_MOVES, .cell_width = 4, .corner = _("move")}});
    question.lines = 0;
    text_say(&question.text,
             PLURAL("Each player makes the smallest move that wins, and takes 1 if none does. Fill "
                    "in the first %d move, or as many as the game has.",
                    "Each player makes the smallest move that wins, and takes 1 if none does. Fill "
                    "in the first %d moves, or as many as the game has.",
                    ASKED_MOVES),
             ASKED_MOVES);
    for (int move = 0; move < min_int(state->moves, ASKED_MOVES); move++)
        text_say(&question.answer, "%" PRId64, state->takes[move]);
    text_say(&question.reason,
             _("The smallest move that wins is the smallest term of the pile that "
               "is left, if the limit allows it."));
    sheet_ask(sheet, question);
}

typedef struct {
    const FibnimInput *input;
    const int *winning_takes;
    const Figure *figure;
} Unmarked;

static void describe(const void *context, Route route, TreeNode *look)
{
    const Unmarked *tree = context;
    const int id = fibnim_node_at(tree->input, route);
    const HeapNode *node = &tree->input->nodes[id];
    const NodeField letter = {"", label(tree->winning_takes[id] > 0 ? "W" : "L"),
                              as_answer(ink(ROLE_PLAIN))};
    look->children = node->child_count;
    look->label = label("%" PRId64 "/%" PRId64, node->heap.stones, node->heap.limit);
    look->fields = KEEP(tree->figure, letter);
    look->field_count = 1;
    if (route.depth > 0)
        look->edge_label = label("−%d", route.turns[route.depth - 1] + 1);
}

static void ask_for_letters(const Moment *end, Sheet *sheet)
{
    const FibnimInput *input = end->input;
    const Unmarked tree = {input, ((const Fibnim *)end->frame)->winning_takes, &sheet->figure};
    SheetQuestion question = sheet_question(sheet);
    figure_add(&sheet->figure, (Part){PART_TREE, _("Positions, as stones/limit"),
                                      .tree = {KEEP(&sheet->figure, tree), describe,
                                               .levels = (int)input->opening.stones}});
    question.lines = 0;
    text_say(&question.text,
             _("Mark each position W if the player to move wins, and otherwise L."));
    for (int id = input->node_count - 1; id >= 0; id--)
        if (tree.winning_takes[id] == 0)
            text_add(&question.answer, "%s %" PRId64 "/%" PRId64,
                     question.answer.length > 0 ? "," : "L:", input->nodes[id].heap.stones,
                     input->nodes[id].heap.limit);
    text_say(&question.reason, _("A position is W if all its stones can be taken, or if some move "
                                 "leads to an L. Work from the leaves up."));
    sheet_ask(sheet, question);
}

bool fibnim_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    (void)layout;
    const FibnimInput *input = end->input;
    const Fibnim *state = end->frame; /* which holds the opening again */
    if (input->opening.stones > MOST_SHEET_STONES)
        return fail(
            error,
            PLURAL("a sheet takes a pile of up to %s stone; give a smaller one, as with stones=20",
                   "a sheet takes a pile of up to %s stones; give a smaller one, as with stones=20",
                   MOST_SHEET_STONES),
            label_grouped(MOST_SHEET_STONES).text);
    state_problem(input->opening, &sheet->problem);
    ask_for_sum(state, sheet);
    ask_for_winner(state, sheet);
    ask_for_winning_moves(input->opening, sheet);
    if (input->node_count > 0)
        ask_for_letters(end, sheet);
    else
        ask_for_record(state, sheet);
    if (input->opening.stones <= MOST_STONES_ON_SCREEN)
        ask_for_cost(state, sheet);
    sheet->work = state->sum.count + (input->node_count > 0 ? input->node_count : 2 * ASKED_MOVES);
    return true;
}
