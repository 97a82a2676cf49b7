/* What the tutors of ends and ends-parity share: the row, the hands and the choice of an end. */
#include "lessons/ends/ends.h"

enum { RANDOM_COUNT = 6, LARGEST_RANDOM_NUMBER = 9 };

void ends_ask_for_end(const Ends *game, Question *question)
{
    const EndsMove move = ends_last_move(game);
    for (End end = END_LEFT; end <= END_RIGHT; end++)
        question_offer(question, label("%s", end_name(end)),
                       ends_number_subject(stretch_end(move.from, end)));
    question->answer = label("%s", end_name(move.end));
    const End other = end_other(move.end);
    if (game->row->items[stretch_end(move.from, other)] > game->row->items[move.position])
        question_foresee(question, label("%s", end_name(other)), "%s",
                         _("The larger end is not always the better one."));
}

static void explain_number(const Ends *game, int position, Explanation *explanation)
{
    const Label number = label_number(game->row->items[position]);
    if (stretch_holds(game->rest, position)) {
        const bool is_end = position == game->rest.low || position == game->rest.high;
        text_say(&explanation->words,
                 is_end ? _("The %s at position %d is at an end of the row, so it can be taken.")
                        : _("The %s at position %d is not at an end of the row, so it cannot be "
                            "taken yet."),
                 number.text, position + 1);
        return;
    }
    const int move = game->taken_in[position];
    const Stretch from = game->moves[move].from;
    text_say(&explanation->words, _("Player %d took the %s at position %d in move %d."),
             hand_number(ends_mover(game, from)), number.text, position + 1, move + 1);
    if (stretch_length(from) == 1)
        text_say(&explanation->words, _("It was the last number."));
    else
        text_say(&explanation->words, _("The row then went from position %d to %d."), from.low + 1,
                 from.high + 1);
    explanation_cite(explanation, ends_stretch_subject(from));
}

static void explain_hand(const Ends *game, Hand hand, Explanation *explanation)
{
    int held = 0;
    for (int move = (int)hand; move < game->played; move += 2, held++)
        explanation_cite(explanation, ends_number_subject(game->moves[move].position));
    if (held == 0)
        text_say(&explanation->words, _("Player %d has taken nothing yet."), hand_number(hand));
    else
        text_say(&explanation->words,
                 PLURAL("Player %d has taken %d number, and has a score of %s.",
                        "Player %d has taken %d numbers, and has a score of %s.", held),
                 hand_number(hand), held, label_number(game->scores[hand]).text);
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
