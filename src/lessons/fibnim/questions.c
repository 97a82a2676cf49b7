/*
 * The questions at fibnim's steps. In best play one side always loses and the other nearly always
 * takes 1 or 2, so a move is also asked about as it might have been.
 */
#include "lessons/fibnim/fibnim.h"

enum { LARGEST_SUPPOSED_TAKE = 12 };

static bool ask_for_letter(const Moment *settled, Question *question)
{
    const FibnimInput *input = settled->input;
    const Fibnim *state = settled->frame;
    const HeapNode *node = &input->nodes[state->coloured - 1];
    const bool wins = state->winning_takes[state->coloured - 1] > 0;
    if (node->child_count == 0)
        return false;
    question->kind = N_("winning and losing positions");
    text_say(
        &question->words,
        PLURAL("With %d stone and a limit of %d, does the player to move win (W) or lose (L)?",
               "With %d stones and a limit of %d, does the player to move win (W) or lose (L)?",
               node->heap.stones),
        (int)node->heap.stones, (int)node->heap.limit);
    question_offer(question, label("W"), NO_SUBJECT);
    question_offer(question, label("L"), NO_SUBJECT);
    question->answer = label(wins ? "W" : "L");
    question_foresee(question, label(wins ? "L" : "W"), "%s",
                     wins ? _("A W needs only one good move, not all of them.")
                          : _("After a move to a W, it is the other player who wins."));
    question->subject = settled->subject;
    return true;
}

/* A last term is just what remains. */
static bool ask_for_term(const Zeckendorf *sum, Question *question)
{
    const int64_t term = zeckendorf_smallest(sum);
    const Label rest = label_grouped(sum->rest + term);
    if (sum->rest == 0 && sum->count > 1)
        return false;
    question->kind = N_("terms of the Fibonacci sum");
    text_say(&question->words,
             PLURAL("%s stone is not in a term yet. What is the next term of the sum?",
                    "%s stones are not in a term yet. What is the next term of the sum?",
                    sum->rest + term),
             rest.text);
    text_say(&question->reason,
             _("Take the largest Fibonacci number that fits. %s fits, and %s is more than %s."),
             label_grouped(term).text, label_grouped(fibonacci(fibonacci_rank(term) + 1)).text,
             rest.text);
    question->answer = label_number(term);
    return true;
}

/* The pile before the move, as in a game: its sum and the tree's letters would tell the answer. */
static Moment before_move(const Moment *settled, Arena *arena)
{
    Fibnim *state = NEW(arena, Fibnim, 1);
    *state = *(const Fibnim *)settled->frame;
    state->moves--;
    state->coloured = 0;
    state->sum = (Zeckendorf){.rest = state->heap.stones};
    return (Moment){settled->input,      state,
                    sizeof *state,       .step = settled->step - 1,
                    .kind = FIBNIM_PLAY, .hides_solution = true};
}

/* Only a run of smallest terms can win, so those are the other moves to try. */
static void answer_with_winning_take(Heap heap, Question *question)
{
    const Zeckendorf sum = zeckendorf_of(heap.stones);
    const int64_t smallest = zeckendorf_smallest(&sum);
    const bool wins = smallest <= heap.limit;
    question->answer = label_number(wins ? smallest : 0);
    int64_t take = smallest;
    for (int i = sum.count - 2; i >= 0 && (take += sum.terms[i]) <= heap.limit; i--)
        if (fibnim_winning_take(fibnim_after(heap, take)) == 0)
            question_accept(question, label_number(take));
    if (wins) {
        question_foresee(question, label_number(sum.terms[0]), "%s",
                         _("Take the smallest term, not the largest."));
    } else {
        question_accept(question, label("%s", _("none")));
        question_foresee(question, label_number(smallest), "%s",
                         _("The limit does not allow that move."));
    }
    fibnim_add_sum(&question->reason, heap.stones);
    text_say(&question->reason,
             wins ? _("The limit is %s, so taking the smallest term, %s, wins.")
                  : _("The limit is %s, less than the smallest term, %s, so every move loses."),
             label_grouped(heap.limit).text, label_grouped(smallest).text);
}

static void ask_for_take(const Fibnim *state, Question *question)
{
    question->kind = N_("winning moves");
    text_say(&question->words,
             _("Player %d may take up to %s. How many stones should Player %d take to win? Type 0 "
               "if every move loses."),
             fibnim_player(state->moves - 1), label_grouped(fibnim_reach(state->heap)).text,
             fibnim_player(state->moves - 1));
    answer_with_winning_take(state->heap, question);
}

static void ask_for_reply(const Fibnim *state, Random *random, Question *question)
{
    const int64_t most =
        min_int64(min_int64(state->heap.limit, state->heap.stones - 1), LARGEST_SUPPOSED_TAKE);
    const int64_t take = random_between(random, 1, most);
    question->kind = N_("winning replies");
    text_say(&question->words,
             _("Suppose that Player %d takes %d now. How many stones should Player %d then take to "
               "win? Type 0 if every move loses."),
             fibnim_player(state->moves - 1), (int)take, fibnim_player(state->moves));
    answer_with_winning_take(fibnim_after(state->heap, take), question);
}

static void ask_for_limit(const Fibnim *state, Question *question)
{
    question->kind = N_("the limit that a win needs");
    text_say(&question->words,
             _("Suppose that the limit were different. What is the smallest limit with which "
               "Player %d could win from this pile?"),
             fibnim_player(state->moves - 1));
    question->answer = label_number(zeckendorf_smallest(&state->sum));
    question_foresee(question, label_number(state->sum.terms[0]), "%s",
                     _("The smallest term decides, not the largest."));
    fibnim_add_sum(&question->reason, state->heap.stones);
    text_say(&question->reason, _("A player wins only if the limit allows the smallest term, %s."),
             label_grouped(zeckendorf_smallest(&state->sum)).text);
}

/* The question depends on the position alone, so a step always has the same one. */
static bool ask_about_move(const Moment *settled, Question *question)
{
    const Fibnim *state = settled->frame;
    if (state->heap.limit >= state->heap.stones)
        return false;
    Random random = {
        (uint64_t)(state->heap.stones + ((const FibnimInput *)settled->input)->opening.stones)};
    const int64_t lot = state->moves == 1 ? 0 : random_between(&random, 0, 2);
    if (lot == 0)
        ask_for_take(state, question);
    else if (lot == 1 && settled->kind == FIBNIM_STALL)
        ask_for_limit(state, question);
    else
        ask_for_reply(state, &random, question);
    question->posed = before_move(settled, question->words.arena);
    return true;
}

bool fibnim_ask(const Moment *settled, Question *question)
{
    if (settled->kind == FIBNIM_COLOUR)
        return ask_for_letter(settled, question);
    if (settled->kind == FIBNIM_TERM)
        return ask_for_term(&((const Fibnim *)settled->frame)->sum, question);
    return ask_about_move(settled, question);
}
