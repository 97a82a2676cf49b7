/* What a test asks about the game searches, and how it marks the answers. */
#include <string.h>

#include "activity/marking.h"
#include "search/lesson.h"
#include "tests/support/quizzes.h"

static const Question *whole_run(const char *arguments, const char *kind)
{
    const Sheet *sheet = sheet_of(arguments);
    for (size_t i = 0; i < sheet->typed_count; i++)
        if (strcmp(sheet->typed[i].kind, kind) == 0)
            return &sheet->typed[i];
    ck_abort_msg("%s does not ask about %s", arguments, kind);
    return NULL;
}

static Marking mark(const Question *question, const char *typed)
{
    return mark_answer(question, typed, &(Settings){0}, &test_arena);
}

static void assert_mistake(const Question *question, const char *typed, const char *words)
{
    ck_assert_int_eq(mark(question, typed).grade, GRADE_WRONG);
    assert_contains(mark(question, typed).remark, words);
}

TEST(a_window_with_a_loss_is_typed_as_it_is_shown)
{
    const Question question = question_at(open_scene("tictactoe"), 4);
    ck_assert_int_eq(mark(&question, "-inf loss-3").grade, GRADE_RIGHT);
    ck_assert_int_eq(mark(&question, "α=-∞ β=loss-3").grade, GRADE_RIGHT);
    ck_assert_int_eq(mark(&question, "-inf loss-1").grade, GRADE_WRONG);
    assert_mistake(&question, "loss-3 inf", "changes only β");
}

TEST(an_equal_move_is_right_but_an_equal_bound_is_not)
{
    const Question exact = question_at(open_scene("minimax tree=[[3,4],[3,5],1]"), 18);
    ck_assert_int_eq(mark(&exact, "2").grade, GRADE_RIGHT);
    const Question bound = question_at(open_scene("alphabeta tree=[[3,4],[3,1]]"), 14);
    assert_mistake(&bound, "2", "only a bound");
}

TEST(a_whole_run_is_asked_by_its_true_values)
{
    const char *tie = "alphabeta tree=[[3,4],[3,5],[3,1]]";
    ck_assert_int_eq(mark(whole_run(tie, KIND_BEST_MOVE), "2").grade, GRADE_RIGHT);
    ck_assert_int_eq(mark(whole_run(tie, KIND_BEST_MOVE), "3").grade, GRADE_WRONG);
    assert_mistake(whole_run("minimax", KIND_VALUE), "14", "best leaf");
    ck_assert_int_eq(mark(whole_run("alphabeta", "which leaves are pruned"), "6, 4").grade,
                     GRADE_RIGHT);
    ck_assert_str_eq(whole_run("alphabeta", KIND_COST)->answer.text, "11");
    ck_assert_str_eq(whole_run("tictactoe", "how a game ends")->answer.text, "X wins");
}

/* On the empty board, 3, 4, 5 or 7 lines pass through a square of the bottom row. */
TEST(a_first_piece_blocks_the_lines_through_its_square)
{
    const Question *question = whole_run("connect", "the lines that a move blocks");
    const char *column = strpbrk(question->words.chars, "1234567");
    ck_assert_int_eq(question->answer.text[0], "3457543"[*column - '1']);
}
