/* The exercise: add up the classes, and play the game by them. */
#include "lessons/ends/picture.h"

#include "base/language.h"

enum { MOST_NUMBERS = 14 };

static void ask_score(const Ends *game, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("What does the first player score?"));
    text_say(&question.answer, "%" PRId64, game->scores[HAND_FIRST]);
    text_say(
        &question.reason,
        game->chosen == PARITY_ODD
            ? _("The odd positions hold %s and the even ones %s, so it takes all the odd ones.")
            : _("The odd positions hold %s and the even ones %s, so it takes all the even ones."),
        label_number(game->sums[PARITY_ODD]).text, label_number(game->sums[PARITY_EVEN]).text);
    sheet_ask(sheet, question);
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
    text_say(&question.reason, _("The first player takes %s, and the second %s."),
             ends_hand_sum(game, HAND_FIRST, arena), ends_hand_sum(game, HAND_SECOND, arena));
    sheet_ask(sheet, question);
}

static void ask_other_play(const Ends *game, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    question.lines = 2;
    text_say(&question.text, _("The first player keeps to its plan, but the second may take any "
                               "end. What is the most that the second can score, and why?"));
    text_say(&question.answer, "%" PRId64, game->scores[HAND_SECOND]);
    text_say(&question.reason,
             _("The second player always faces a row of odd length, whose ends are both in the "
               "class that the first has left. It gets that whole class, however it plays."));
    sheet_ask(sheet, question);
}

bool ends_parity_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    const Ends *game = end->frame;
    (void)layout;
    if (game->count > MOST_NUMBERS)
        return fail(
            error,
            _("a sheet has room for a row of %d numbers; give a shorter one, as with count=8"),
            MOST_NUMBERS);
    ends_pose_row(game, true, sheet);
    text_say(&sheet->problem,
             _("The first player adds up the numbers at the odd positions and those at the even "
               "ones. It chooses the class with the larger sum, the even one on a tie, and always "
               "takes the end that is in that class. The second player takes the larger end, and "
               "the right one on a tie."));
    ask_score(game, sheet);
    ask_moves(game, sheet);
    ask_other_play(game, sheet);
    ends_ask_greedy(game, sheet);
    return true;
}
