/* The exercise: add up the classes, and play the game by them. */
#include "lessons/ends/picture.h"

#include "base/language.h"

enum { MOST_NUMBERS = 14 };

static void ask_score(const Ends *game, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("Player 1 takes all the odd or all the even positions, whichever "
                               "give more. What does Player 1 score?"));
    text_say(&question.answer, "%" PRId64, game->scores[HAND_FIRST]);
    text_say(&question.reason,
             game->chosen == PARITY_ODD ? _("The odd positions add up to %s and the even ones to "
                                            "%s, so Player 1 takes the odd ones.")
                                        : _("The odd positions add up to %s and the even ones to "
                                            "%s, so Player 1 takes the even ones."),
             label_number(game->sums[PARITY_ODD]).text, label_number(game->sums[PARITY_EVEN]).text);
    question_foresee(sheet_ask_both_ways(sheet, question, N_("the score of the plan")),
                     label_number(ends_greedy_game(game, sheet->figure.arena).scores[HAND_FIRST]),
                     "%s", _("The plan does not always take the larger end."));
}

static void ask_cost(const Ends *game, Sheet *sheet)
{
    const int count = ends_longer_count(game, sheet);
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words,
             PLURAL("Suppose that Player 1 makes %d move in a game on a longer row. How many "
                    "numbers must Player 1 add up to choose all these moves?",
                    "Suppose that Player 1 makes %d moves in a game on a longer row. How many "
                    "numbers must Player 1 add up to choose all these moves?",
                    count / 2),
             count / 2);
    question->answer = label_number(count);
    text_say(&question->reason,
             PLURAL("The row has %d number. Each is added once, before the first move, and the "
                    "plan never changes.",
                    "The row has %d numbers. Each is added once, before the first move, and the "
                    "plan never changes.",
                    count),
             count);
    question_foresee(question, label_number(count / 2), "%s",
                     _("Player 1 needs both sums to compare them."));
}

static void ask_moves(const Ends *game, Sheet *sheet)
{
    Arena *arena = sheet->figure.arena;
    SheetQuestion question = sheet_question(sheet);
    question.lines = 0;
    text_say(&question.text, _("Write under each number the move that takes it, from 1 to %d."),
             game->count);
    for (int position = 0; position < game->count; position++)
        text_say(&question.answer, "%d", game->taken_in[position] + 1);
    text_say(&question.reason, _("Player 1 takes %s, and Player 2 takes %s."),
             ends_hand_sum(game, HAND_FIRST, arena), ends_hand_sum(game, HAND_SECOND, arena));
    sheet_ask(sheet, question);
}

static void ask_other_play(const Ends *game, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    question.lines = 2;
    text_say(&question.text, _("Player 1 follows the plan, but Player 2 may take any end. What is "
                               "the most that Player 2 can score, and why?"));
    text_say(&question.answer, "%" PRId64, game->scores[HAND_SECOND]);
    text_say(&question.reason,
             _("Player 2 always gets a row of odd length, with no end in the plan of Player 1. So "
               "Player 2 always gets all the other positions."));
    sheet_ask(sheet, question);
}

bool ends_parity_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    const Ends *game = end->frame;
    (void)layout;
    if (game->count > MOST_NUMBERS)
        return fail(
            error,
            PLURAL("a sheet has room for a row of %d number; give a shorter one, as with count=8",
                   "a sheet has room for a row of %d numbers; give a shorter one, as with count=8",
                   MOST_NUMBERS),
            MOST_NUMBERS);
    ends_pose_row(game, true, sheet);
    text_say(&sheet->problem,
             _("Player 1 adds up the numbers at the odd positions and those at the even positions, "
               "and then takes only the positions with the larger sum. If the sums are equal, "
               "Player 1 takes the even positions. Player 2 takes the larger end, or the right end "
               "if they are equal."));
    ask_score(game, sheet);
    ask_moves(game, sheet);
    ask_other_play(game, sheet);
    ends_ask_greedy(game, sheet);
    ask_cost(game, sheet);
    return true;
}
