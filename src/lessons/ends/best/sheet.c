/* The exercise: fill in the triangle, and read the game from it. */
#include "lessons/ends/picture.h"

#include "base/language.h"

enum { MOST_NUMBERS = 10, MOST_ON_SCREEN = 6 };

static MatrixCell describe_cell(const void *context, int low, int high)
{
    if (low > high)
        return (MatrixCell){0};
    return (MatrixCell){label_number(ends_opt(context, (Stretch){low, high})),
                        .ink.is_answer = true};
}

static void ask_score(const Ends *game, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("What does Player 1 score if both play their best?"));
    text_say(&question.answer, "%" PRId64, game->scores[HAND_FIRST]);
    ends_add_reason(game, ends_whole(game), &question.reason);
    text_say(&question.reason, _("That is Opt(1,%d), the last cell of the table."), game->count);
    if (game->count > MOST_ON_SCREEN) {
        sheet_ask(sheet, question);
        return;
    }
    question_foresee(sheet_ask_both_ways(sheet, question, N_("the best score")),
                     label_number(ends_greedy_game(game, sheet->figure.arena).scores[HAND_FIRST]),
                     "%s", _("Always taking the larger end is not best play."));
}

static void ask_cost(const Ends *game, Sheet *sheet)
{
    const int count = ends_longer_count(game, sheet);
    const int cells = ends_cell_count(count);
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words,
             PLURAL("The table has one cell for each part of the row. How many cells does it have "
                    "for a row of %d number?",
                    "The table has one cell for each part of the row. How many cells does it have "
                    "for a row of %d numbers?",
                    count),
             count);
    question->answer = label_number(cells);
    text_say(&question->reason,
             PLURAL("There is %d part of length 1, %d of length 2, and so on: %d × %d / 2 = %d.",
                    "There are %d parts of length 1, %d of length 2, and so on: %d × %d / 2 = %d.",
                    count),
             count, count - 1, count, count + 1, cells);
    question_foresee(question, label("%d", count * count), "%s",
                     _("Only the pairs with i ≤ j are parts of the row."));
}

static void ask_table(Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    question.lines = 0;
    text_say(&question.text, _("Write every Opt(i,j) into the table."));
    text_say(&question.answer, _("see the table"));
    text_say(&question.reason,
             _("Go from short parts to long ones; an empty part gives 0. On Player 1's turn, "
               "Opt(i,j) is the larger of a[i] + Opt(i+1,j) and a[j] + Opt(i,j-1). "
               "On Player 2's turn, it is the smaller of Opt(i+1,j) and Opt(i,j-1)."));
    sheet_ask(sheet, question);
}

static void ask_game(const Ends *game, Sheet *sheet)
{
    Arena *arena = sheet->figure.arena;
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("Which end does each move take with best play? Write L for left "
                               "and R for right, and leave out the last move."));
    for (int move = 0; move + 1 < game->played; move++)
        text_say(&question.answer, "%s", end_letter(game->moves[move].end));
    text_say(&question.reason,
             _("Start in the corner, and go to the cell that gave each value: down for L, and left "
               "for R. Player 1 takes %s, and Player 2 takes %s."),
             ends_hand_sum(game, HAND_FIRST, arena), ends_hand_sum(game, HAND_SECOND, arena));
    sheet_ask(sheet, question);
}

bool ends_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    const Ends *game = end->frame;
    if (game->count < 2 || game->count > MOST_NUMBERS)
        return fail(error,
                    PLURAL("a sheet takes a row of 2 to %d number; give another, as with count=6",
                           "a sheet takes a row of 2 to %d numbers; give another, as with count=6",
                           MOST_NUMBERS),
                    MOST_NUMBERS);
    ends_pose_row(game, false, sheet);
    text_say(&sheet->problem,
             _("Both want as much as they can get, and take the right end if the two are equally "
               "good. Opt(i,j) is what Player 1 gets when only positions i to j remain, no matter "
               "whose turn it is."));
    figure_add(&sheet->figure, (Part){PART_MATRIX, "Opt(i,j)", .starts_line = true,
                                      .matrix = {game, describe_cell, matrix_count_from_one,
                                                 matrix_count_from_one, game->count, game->count,
                                                 *(const int *)layout, .corner = "i\\j"}});
    ask_score(game, sheet);
    ask_table(sheet);
    ask_game(game, sheet);
    ends_ask_greedy(game, sheet);
    ask_cost(game, sheet);
    return true;
}
