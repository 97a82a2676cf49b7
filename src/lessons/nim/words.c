/* What is said at each step of nim. */
#include "lessons/nim/nim.h"

#include "base/language.h"

enum { LISTED = 4, LISTED_VALUES = 8, LAST_PLAIN_PLACE = 9, MOST_TERMS = 6 };

Label nim_list(const int64_t *numbers, int count, int most)
{
    Label list = {""};
    for (int i = 0; i < count; i++)
        if (i < most - 1 || i == count - 1)
            list = label("%s%s%s%" PRId64, list.text, i > 0 ? ", " : "", i >= most ? "…, " : "",
                         numbers[i]);
    return list;
}

Label nim_place(int bit)
{
    return bit <= LAST_PLAIN_PLACE ? label_number(INT64_C(1) << bit) : label("2^%d", bit);
}

static Label word_problem(const NimInput *game)
{
    if (!nim_has_table(game))
        return label(_("Heaps %s: take stones from one heap. Who gets the last stone?"),
                     nim_list(game->heaps, game->count, NIM_MAX_HEAPS).text);
    const int64_t most = game->take[game->amounts - 1];
    if (game->amounts == 1)
        return label(PLURAL("Take %s stone from one heap. If you cannot, you lose. Who wins?",
                            "Take %s stones from one heap. If you cannot, you lose. Who wins?",
                            most),
                     label_number(most).text);
    return label(
        PLURAL("Take %s or %s stone from one heap. If you cannot, you lose. Who wins?",
               "Take %s or %s stones from one heap. If you cannot, you lose. Who wins?", most),
        nim_list(game->take, game->amounts - 1, LISTED_VALUES).text, label_number(most).text);
}

void nim_state_problem(const void *input, Text *text)
{
    const NimInput *game = input;
    const Label whole = word_problem(game);
    if (text_columns(whole.text) <= PROBLEM_MAX_WIDTH)
        text_say(text, "%s", whole.text);
    else if (nim_has_table(game))
        text_say(text,
                 _("Take an allowed amount from one heap. If you cannot, you lose. Who wins?"));
    else
        text_say(text, _("Take any number of stones from one heap. Who gets the last stone?"));
}

static void say_start(const NimInput *game, Text *text)
{
    if (nim_has_table(game))
        text_say(text, _("Two players in turn take one of these amounts from one heap: %s."),
                 nim_list(game->take, game->amounts, LISTED_VALUES).text);
    else
        text_say(text, _("Two players in turn take one or more stones, all from one heap."));
    text_say(text, _("A player who cannot move loses. Can Player 1 win, and how?"));
}

static Label values_reached(const NimInput *game, const Grundy *table, int64_t size)
{
    int64_t values[NIM_MAX_AMOUNTS + 1];
    int count = 0;
    for (int value = 0; value <= game->amounts; value++)
        if (nim_reaches(game, table, size, value))
            values[count++] = value;
    return nim_list(values, count, LISTED_VALUES);
}

static void say_look(const NimInput *game, const Nim *state, Text *text)
{
    const int moves = (int)nim_count_moves(game, state->size);
    int64_t left[NIM_MAX_AMOUNTS];
    for (int i = 0; i < moves; i++)
        left[i] = state->size - game->take[i];
    if (state->size == 0)
        text_say(text, _("Each size of heap gets a Grundy value: the smallest of 0, 1, 2, … that "
                         "no move from it reaches. We begin with the empty heap."));
    else if (moves == 0)
        text_say(text, _("A heap of %s is smaller than every amount, so it has no move."),
                 label_number(state->size).text);
    else
        text_say(text,
                 moves == 1 ? _("The only move from %s leaves %s, whose value is known. Which is "
                                "the smallest value that it does not reach?")
                            : _("The moves from %s leave %s, whose values are known. Which is the "
                                "smallest value that none of them reaches?"),
                 label_number(state->size).text, nim_list(left, moves, LISTED).text);
}

void nim_say_value(const Moment *moment, int64_t size, Text *text)
{
    const Grundy *table = ((const Nim *)moment->frame)->table;
    const Label reached = values_reached(moment->input, table, size);
    if (!reached.text[0])
        text_say(text,
                 _("A heap of %s has no move and reaches no value, so it gets the value 0. With "
                   "only this heap, the player to move loses."),
                 label_number(size).text);
    else if (table[size] == 0)
        text_say(text,
                 _("The moves from %s reach the values {%s}. 0 is missing, so it gets the value 0. "
                   "With only this heap, the player to move loses."),
                 label_number(size).text, reached.text);
    else
        text_say(text,
                 _("The moves from %s reach the values {%s}. The smallest missing value is %d, so "
                   "this heap is like a Nim heap of %d."),
                 label_number(size).text, reached.text, table[size], table[size]);
}

/* "8 + 4 + 1" */
static Label powers_of(int64_t value)
{
    Label sum = {""};
    int terms = 0;
    for (int bit = nim_digits(value) - 1; bit >= 0 && terms <= MOST_TERMS; bit--)
        if (value >> bit & 1) {
            sum = label("%s%s%s", sum.text, terms > 0 ? " + " : "",
                        terms < MOST_TERMS ? nim_place(bit).text : "…");
            terms++;
        }
    return sum;
}

void nim_say_heap(const Moment *moment, int heap, Text *text)
{
    const Nim *state = moment->frame;
    const int64_t value = nim_heap_value(moment->input, state, heap);
    const Label size = label_number(state->heaps[heap]);
    if (value == 0)
        text_say(text,
                 _("Heap %d has the value 0. It puts no 1 in any column, so it does not "
                   "change who wins."),
                 heap + 1);
    else if (nim_has_table(moment->input))
        text_say(text,
                 _("The table gives heap %d, of size %s, the value %d, so it counts as a Nim heap "
                   "of that size. In powers of two, that is %s."),
                 heap + 1, size.text, (int)value, powers_of(value).text);
    else
        text_say(text,
                 _("Write heap %d in binary: %s in powers of two is %s. Each of these powers puts "
                   "a 1 in its column."),
                 heap + 1, size.text, powers_of(value).text);
}

void nim_say_column(const Moment *moment, int bit, Text *text)
{
    const int ones = nim_ones(moment->input, moment->frame, bit);
    if (ones == 0)
        text_say(text, _("No heap has a 1 in the column worth %s, so the nim-sum has a 0 there."),
                 nim_place(bit).text);
    else
        text_say(
            text,
            ones % 2 == 0
                ? _("The count of 1s in the column worth %s is %d. That is even, so the nim-sum "
                    "has a 0 there.")
                : _("The count of 1s in the column worth %s is %d. That is odd, so the nim-sum has "
                    "a 1 there. Nothing is carried to the next column."),
            nim_place(bit).text, ones);
}

void nim_say_sum(const Moment *moment, Text *text)
{
    const Nim *state = moment->frame;
    if (state->sum == 0 || state->move.amount > 0)
        text_say(text, _("Every column has an even count of 1s, so the nim-sum is 0. Any move "
                         "changes just one heap, and so makes some count odd."));
    else
        text_say(text,
                 _("The nim-sum is %s, not 0. So Player 1 can leave a nim-sum of 0 after every "
                   "move. A game ends at the nim-sum 0, so Player 1 makes the last move."),
                 label_number(state->sum).text);
}

void nim_say_aim(const Moment *moment, Text *text)
{
    const Nim *state = moment->frame;
    text_say(text,
             _("Can a move in heap %d make the nim-sum 0? The heap must change its digit wherever "
               "the nim-sum has a 1: %s xor %s = %s."),
             state->heap + 1, label_number(state->wanted ^ state->sum).text,
             label_number(state->sum).text, label_number(state->wanted).text);
}

static void say_pass(const NimInput *game, const Nim *state, Text *text)
{
    if (!nim_has_table(game))
        text_say(text,
                 _("Heap %d would have to grow to %s, but a move can only take stones away. So we "
                   "try the next heap."),
                 state->heap + 1, label_number(state->wanted).text);
    else if (nim_count_moves(game, state->size) == 0)
        text_say(text,
                 _("Heap %d has no move, so it cannot get the value %d. We try the next heap."),
                 state->heap + 1, (int)state->wanted);
    else
        text_say(text,
                 _("The values that heap %d can reach are {%s}, and %d is not one of them. We try "
                   "the next heap."),
                 state->heap + 1, values_reached(game, state->table, state->size).text,
                 (int)state->wanted);
}

static void say_take(const NimInput *game, const Nim *state, Text *text)
{
    const Label amount = label_number(state->move.amount);
    const Label left = label_number(state->heaps[state->heap]);
    if (nim_has_table(game))
        text_say(text, _("Taking %s from heap %d leaves %s, which has the value %d."), amount.text,
                 state->heap + 1, left.text, (int)state->wanted);
    else
        text_say(text, _("Heap %d can go down to what it needs: Player 1 takes %s and leaves %s."),
                 state->heap + 1, amount.text, left.text);
    text_say(text, _("Now every column has an even count of 1s, and the nim-sum is 0."));
}

static void state_result(const NimInput *game, const Nim *state, Text *text)
{
    if (state->move.amount > 0)
        text_say(text,
                 _("Player 1 wins by taking %s from heap %d. After each move of Player 2, Player 1 "
                   "makes the nim-sum 0 again, until Player 2 has no move."),
                 label_number(state->move.amount).text, state->move.heap + 1);
    else if (nim_waiting_move(game, state).amount == 0)
        text_say(text, _("Player 2 wins, because Player 1 has no move."));
    else
        text_say(text, _("Player 2 wins. After each move of Player 1, Player 2 makes the nim-sum 0 "
                         "again, until Player 1 has no move."));
}

void nim_narrate(const Moment *moment, Text *text)
{
    const NimInput *game = moment->input;
    const Nim *state = moment->frame;
    switch ((NimKind)moment->kind) {
    case NIM_START:
        say_start(game, text);
        break;
    case NIM_LOOK:
        say_look(game, state, text);
        break;
    case NIM_VALUE:
        nim_say_value(moment, state->size, text);
        break;
    case NIM_HEAP:
        nim_say_heap(moment, state->heap, text);
        break;
    case NIM_COLUMN:
        nim_say_column(moment, state->bit, text);
        break;
    case NIM_SUM:
        nim_say_sum(moment, text);
        break;
    case NIM_AIM:
        nim_say_aim(moment, text);
        break;
    case NIM_PASS:
        say_pass(game, state, text);
        break;
    case NIM_TAKE:
        say_take(game, state, text);
        break;
    case NIM_DONE:
        state_result(game, state, text);
        break;
    case NIM_PLAY:
        break;
    }
}
