/* What the tutors of ends and ends-parity share: the row, the hands and the choice of an end. */
#include "lessons/ends/ends.h"

enum { RANDOM_COUNT = 6, LARGEST_RANDOM_NUMBER = 9 };

void ends_offer_ends(const Ends *game, Question *question)
{
    const EndsMove move = ends_last_move(game);
    for (End end = END_LEFT; end <= END_RIGHT; end++)
        question_offer(question, label("%s", end_name(end)),
                       ends_number_subject(stretch_end(move.from, end)));
    question->answer = label("%s", end_name(move.end));
}

static void explain_number(const Ends *game, int position, Explanation *explanation)
{
    text_add(&explanation->words, "The %" PRId64 " at position %d ", game->row->items[position],
             position + 1);
    if (stretch_holds(game->rest, position)) {
        const bool is_end = position == game->rest.low || position == game->rest.high;
        text_add(&explanation->words, "is still in the row, %s.",
                 is_end ? "at an end, where it can be taken"
                        : "out of reach until it becomes an end");
        return;
    }
    const int move = game->taken_in[position];
    const Stretch from = game->moves[move].from;
    text_add(&explanation->words, "went to %s in move %d, ", hand_name(ends_mover(game, from)),
             move + 1);
    if (stretch_length(from) == 1)
        text_add(&explanation->words, "as the last number.");
    else
        text_add(&explanation->words, "as the %s end of positions %d to %d.",
                 end_name(game->moves[move].end), from.low + 1, from.high + 1);
    explanation_cite(explanation, ends_stretch_subject(from));
}

static void explain_hand(const Ends *game, Hand hand, Explanation *explanation)
{
    int held = 0;
    for (int move = (int)hand; move < game->played; move += 2, held++)
        explanation_cite(explanation, ends_number_subject(game->moves[move].position));
    if (held == 0)
        text_add(&explanation->words, "The %s player has taken nothing yet.", hand_name(hand));
    else
        text_add(&explanation->words, "The %s player has taken %s, worth %" PRId64 " in all.",
                 hand_name(hand), label_count(held, "number", "numbers").text, game->scores[hand]);
}

bool ends_explain_game(const Ends *game, Subject subject, Explanation *explanation)
{
    if (subject < ends_number_subject(ENDS_MAX_COUNT))
        explain_number(game, (int)(subject - ends_number_subject(0)), explanation);
    else if (subject >= ends_hand_subject(HAND_FIRST))
        explain_hand(game, (Hand)(subject - ends_hand_subject(HAND_FIRST)), explanation);
    else
        return false;
    return true;
}

static void set_random_row(Invention *invention, int64_t count, int64_t least)
{
    Text numbers = text_new(invention->keys.arena);
    for (int64_t i = 0; i < count; i++)
        text_say(&numbers, "%" PRId64,
                 random_between(&invention->random, least, LARGEST_RANDOM_NUMBER));
    invention_set(invention, "numbers", numbers.chars);
}

void ends_invent(Invention *invention)
{
    set_random_row(invention, RANDOM_COUNT, 1);
}

/* Only a model with a negative number gets variants with any. */
void ends_vary(Invention *invention)
{
    const Numbers *model = invention->model;
    const int64_t count = invention->count > 0 ? invention->count : (int64_t)model->count;
    int64_t least = 1;
    for (size_t i = 0; i < model->count; i++)
        if (model->items[i] < 0)
            least = -LARGEST_RANDOM_NUMBER;
    set_random_row(invention, count, least);
}

bool ends_opens_low(const Ends *game, End opening)
{
    const int64_t left = game->row->items[0], right = game->row->items[game->count - 1];
    return opening == END_LEFT ? left < right : right < left;
}
