/* The tutors of winlose, fibnim, nim, ends-parity and ends, against known answers. */
#include <string.h>

#include "activity/marking.h"
#include "lessons/ends/ends.h"
#include "lessons/fibnim/fibnim.h"
#include "lessons/winlose/winlose.h"
#include "tests/support/quizzes.h"

static const struct {
    const char *arguments, *answers;
} quizzes[] = {
    {"winlose pile=7 take=1,3,4", "L;W;L;W;W;3;W;L;4;"},
    {"winlose moves=a>b,a>c,b>c", "L;W;c;c;"},
    {"fibnim stones=4", "L;W;3;1;0;"},
    {"fibnim stones=7 limit=1", "5;0;1;0;1;3;"},
    {"ends-parity numbers=4,9,1,2", "5;11;even;right;left;"},
    {"ends-parity numbers=2,1,2,3", "4;4;right;right;"},
    {"ends numbers=2,1,2,3", "2;2;3;2;2;5;right;left;"},
};

TEST_EACH(the_answers_in_two_player_games_are_right, COUNT_OF(quizzes))
{
    ck_assert_str_eq(quiz_answers(quizzes[index].arguments), quizzes[index].answers);
}

static void assert_leads_to(const char *arguments, Subject subject, const char *words, int kind)
{
    Player player;
    open_player(&player, arguments);
    ck_assert(player_seek(&player, assert_explains(arguments, subject, words)));
    ck_assert_int_eq(player_moment(&player)->kind, kind);
    ck_assert_uint_eq(player_moment(&player)->subject, subject);
    player_close(&player);
}

TEST(a_reason_leads_to_the_step_that_settled_it)
{
    assert_leads_to("winlose", winlose_subject(7), "(6, 4 or 3)", WINLOSE_LOSE);
    assert_leads_to("fibnim", fibnim_term_subject(5), "fits in the 7 left", FIBNIM_TERM);
    assert_leads_to("fibnim stones=6", fibnim_term_subject(1), "the 1 left", FIBNIM_TERM);
    assert_leads_to("ends numbers=2,1,2,3", ends_stretch_subject((Stretch){1, 3}),
                    "Player 2 picks the smaller", ENDS_FILL);
}

static bool first_wins(const char *arguments)
{
    return fibnim_winning_take(((const FibnimInput *)open_scene(arguments)->input)->opening) > 0;
}

TEST(the_contrast_of_fibnim_has_the_other_winner)
{
    for (int stones = 2; stones <= 60; stones++) {
        const char *pile = format("fibnim stones=%d", stones);
        const Label keys = fibnim_tutor.contrast(open_scene(pile)->input);
        const char *other =
            format("%s %s", strstr(keys.text, "stones") ? "fibnim" : pile, keys.text);
        REQUIRE(first_wins(pile) != first_wins(other), "%s and %s", pile, other);
    }
}

/* The first question of a run whose words hold these. */
static const Question *question_with(const char *arguments, const char *words)
{
    size_t count;
    const Question *questions = step_questions(open_scene(arguments), SIZE_MAX, &count);
    size_t i = 0;
    while (i < count && !strstr(questions[i].words.chars, words))
        i++;
    REQUIRE(i < count, "%s never asks: %s", arguments, words);
    return &questions[i];
}

static bool is_right(const Question *question, const char *typed)
{
    return mark_answer(question, typed, &(Settings){0}, &test_arena).grade == GRADE_RIGHT;
}

TEST(any_winning_move_is_a_right_answer)
{
    const Question *pile = question_with("winlose", "at 10 can win");
    ck_assert(is_right(pile, "1") && is_right(pile, "3") && !is_right(pile, "4"));
    const Question *heap = question_with("nim heaps=5 take=1,3,5", "from heap 1");
    ck_assert(is_right(heap, "1") && is_right(heap, "5") && !is_right(heap, "2"));
}

TEST(fibnim_takes_exactly_the_first_moves_that_win)
{
    for (int stones = 7; stones <= 60; stones++) {
        const Question *question =
            question_with(format("fibnim stones=%d", stones), "may take up to");
        const Heap heap = {stones, stones - 1};
        ck_assert(question->posed.hides_solution);
        ck_assert(is_right(question, "0") == (fibnim_winning_take(heap) == 0));
        for (int take = 1; take < stones; take++)
            REQUIRE(is_right(question, format("%d", take)) ==
                        (fibnim_winning_take(fibnim_after(heap, take)) == 0),
                    "taking %d of %d", take, stones);
    }
}

static const struct {
    const char *arguments, *words, *mistake, *idea;
} mistakes[] = {
    {"nim", "the nim-sum, in decimal", "28", "carries nothing"},
    {"nim-grundy", "a heap of 6", "4", "smallest missing value"},
    {"fibnim", "may take up to 19", "13", "not the largest"},
    {"ends-parity numbers=4,9,1,2", "odd positions", "10", "not at the number itself"},
    {"ends", "Opt(1,3)", "5", "Player 2 takes is not part of Opt"},
};

TEST_EACH(usual_mistakes_in_two_player_games_are_named, COUNT_OF(mistakes))
{
    const Question *question = question_with(mistakes[index].arguments, mistakes[index].words);
    const char *idea = "";
    for (size_t i = 0; i < question->mistake_count; i++)
        if (strcmp(question->mistakes[i].answer.text, mistakes[index].mistake) == 0)
            idea = question->mistakes[i].words;
    assert_contains(idea, mistakes[index].idea);
    ck_assert(!is_right(question, mistakes[index].mistake));
}

static const struct {
    const char *arguments, *kind, *answer;
} whole_runs[] = {
    {"winlose", "all the losing positions", "9 7 2 0"},
    {"winlose", KIND_COST, "25"},
    {"fibnim", "the whole Fibonacci sum", "13 + 5 + 2"},
    {"fibnim stones=17", "all the winning first moves", "4, 1"},
    {"fibnim", KIND_COST, "3 400"},
    {"nim heaps=3,5,7", "a winning first move", "3 1"},
    {"ends-parity", "the score of the plan", "7"},
    {"ends", "the best score", "8"},
};

TEST_EACH(whole_games_are_asked_about_on_the_screen, COUNT_OF(whole_runs))
{
    const Sheet *sheet = sheet_of(whole_runs[index].arguments);
    int right = 0;
    for (size_t i = 0; i < sheet->typed_count; i++)
        right += strcmp(sheet->typed[i].kind, whole_runs[index].kind) == 0 &&
                 is_right(&sheet->typed[i], whole_runs[index].answer);
    ck_assert_int_eq(right, 1);
}
