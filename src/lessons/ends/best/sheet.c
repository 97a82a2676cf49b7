/* The exercise: fill in the triangle, and read the game from it. */
#include "lessons/ends/picture.h"

#include "base/language.h"

enum { MOST_NUMBERS = 10 };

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
    text_say(&question.text, _("What does the first player score with best play?"));
    text_say(&question.answer, "%" PRId64, game->scores[HAND_FIRST]);
    ends_add_reason(game, ends_whole(game), &question.reason);
    text_say(&question.reason, _("That is Opt(1,%d), the corner of the table."), game->count);
    sheet_ask(sheet, question);
}

static void ask_table(Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    question.lines = 0;
    text_say(&question.text, _("Write every Opt(i,j) into the table."));
    text_say(&question.answer, _("see the table"));
    text_say(&question.reason,
             _("Go from short stretches to long ones; an empty one is worth 0. On the first "
               "player's turn, Opt(i,j) is the larger of a[i] + Opt(i+1,j) and a[j] + Opt(i,j-1). "
               "On the second's, it is the smaller of Opt(i+1,j) and Opt(i,j-1)."));
    sheet_ask(sheet, question);
}

static void ask_game(const Ends *game, Sheet *sheet)
{
    Arena *arena = sheet->figure.arena;
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("Which end does each move take with best play? Write L for left "
                               "and R for right, and leave out the last move."));
    for (int move = 0; move + 1 < game->played; move++)
        text_say(&question.answer, game->moves[move].end == END_LEFT ? "L" : "R");
    text_say(&question.reason,
             _("Start in the corner, and go to the cell that gave each value: down for L, and left "
               "for R. The first player takes %s, and the second %s."),
             ends_hand_sum(game, HAND_FIRST, arena), ends_hand_sum(game, HAND_SECOND, arena));
    sheet_ask(sheet, question);
}

bool ends_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    const Ends *game = end->frame;
    if (game->count < 2 || game->count > MOST_NUMBERS)
        return fail(error,
                    _("a sheet takes a row of 2 to %d numbers; give another, as with count=6"),
                    MOST_NUMBERS);
    ends_pose_row(game, false, sheet);
    text_say(&sheet->problem,
             _("Both want as much as they can get, and take the right end if the two are equally "
               "good. Opt(i,j) is what the first player still collects when only positions i to j "
               "are left, whoever is then to move."));
    figure_add(&sheet->figure, (Part){PART_MATRIX, "Opt(i,j)", .starts_line = true,
                                      .matrix = {game, describe_cell, matrix_count_from_one,
                                                 matrix_count_from_one, game->count, game->count,
                                                 *(const int *)layout, .corner = "i\\j"}});
    ask_score(game, sheet);
    ask_table(sheet);
    ask_game(game, sheet);
    ends_ask_greedy(game, sheet);
    return true;
}
