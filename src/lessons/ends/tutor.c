#include "lessons/ends/tutor.h"

enum { RANDOM_COUNT = 6, LARGEST_RANDOM_NUMBER = 9 };

void ends_offer_ends(const EndsGame *game, Question *question)
{
    const EndsMove move = ends_last_move(game);
    for (End end = END_LEFT; end <= END_RIGHT; end++)
        question_offer(question, label("%s", end_name(end)),
                       ends_number_subject(stretch_end(move.from, end)));
    question->answer = label("%s", end_name(move.end));
}

static void explain_number(const Numbers *row, const EndsGame *game, int position,
                           Explanation *explanation)
{
    text_add(&explanation->words, "The %" PRId64 " at position %d ", row->items[position],
             position + 1);
    if (stretch_holds(game->rest, position)) {
        const bool is_end = position == game->rest.low || position == game->rest.high;
        text_add(&explanation->words, "is still in the row, %s.",
                 is_end ? "at an end, where it can be taken"
                        : "out of reach until it becomes an end");
        return;
    }
    int move = 0;
    while (game->moves[move].position != position)
        move++;
    const Stretch from = game->moves[move].from;
    text_add(&explanation->words, "went to %s in move %d, ", hand_name(game->owners[position]),
             move + 1);
    if (stretch_length(from) == 1)
        text_add(&explanation->words, "as the last number.");
    else
        text_add(&explanation->words, "as the %s end of positions %d to %d.",
                 end_name(game->moves[move].end), from.low + 1, from.high + 1);
    explanation_cite(explanation, ends_stretch_subject(from));
}

static void explain_hand(const EndsGame *game, Hand hand, Explanation *explanation)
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

bool ends_explain_game(const Moment *moment, Subject subject, Explanation *explanation)
{
    const EndsGame *game = &((const Ends *)moment->frame)->game;
    if (subject < ends_number_subject(ENDS_MAX_COUNT))
        explain_number(moment->input, game, (int)(subject - ends_number_subject(0)), explanation);
    else if (subject >= ends_hand_subject(HAND_FIRST))
        explain_hand(game, (Hand)(subject - ends_hand_subject(HAND_FIRST)), explanation);
    else
        return false;
    return true;
}

void ends_invent(Invention *invention)
{
    Text numbers = text_new(invention->keys.arena);
    for (int i = 0; i < RANDOM_COUNT; i++)
        text_add(&numbers, "%s%" PRId64, i > 0 ? " " : "",
                 random_between(&invention->random, 1, LARGEST_RANDOM_NUMBER));
    invention_set(invention, "numbers", numbers.chars);
}

bool ends_opens_low(const Numbers *row, End opening)
{
    return row->items[stretch_end(ends_whole(row), opening)] <
           max_int64(row->items[0], row->items[row->count - 1]);
}
