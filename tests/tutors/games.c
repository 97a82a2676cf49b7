/* The tutors of winlose, fibnim, ends-parity and ends, against known answers. */
#include <string.h>

#include "lessons/ends/ends.h"
#include "lessons/fibnim/fibnim.h"
#include "lessons/winlose/winlose.h"
#include "tests/support/quizzes.h"

static const struct {
    const char *arguments, *answers;
} quizzes[] = {
    {"winlose pile=7 take=1,3,4", "L;W;L;W;W;W;W;L;4;"},
    {"winlose moves=a>b,a>c,b>c", "L;W;W;c;"},
    {"fibnim stones=4", "L;W;3;1;1;none;2;"},
    {"fibnim stones=7 limit=1", "5;2;none;1;none;1;none;2;"},
    {"ends-parity numbers=4,9,1,2", "5;11;even;right;left;"},
    {"ends-parity numbers=2,1,2,3", "4;4;even;right;right;"},
    {"ends numbers=2,1,2,3", "2;2;3;2;2;5;right;right;left;"},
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
    assert_leads_to("winlose", winlose_subject(7), "to 6, 4 or 3", WINLOSE_LOSE);
    assert_leads_to("fibnim", fibnim_term_subject(5), "fits in the 7 left", FIBNIM_TERM);
    assert_leads_to("fibnim stones=6", fibnim_term_subject(1), "the 1 left", FIBNIM_TERM);
    assert_leads_to("ends numbers=2,1,2,3", ends_stretch_subject((Stretch){1, 3}),
                    "holds first to 2", ENDS_FILL);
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
