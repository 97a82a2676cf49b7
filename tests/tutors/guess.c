/* The tutors of the guessing games, against known answers. */
#include "lessons/guessing/guessing.h"
#include "tests/support/quizzes.h"

static const struct {
    const char *arguments, *answers;
} quizzes[] = {
    {"guess n=10", "5;3;2;"},
    {"guess n=10 secret=9", "5;8;"},
    {"guess-interval n=14", "6 10;3 4;"},
    {"guess-bits n=15 secret=10", "0;2;2;10;"},
    {"guess-bits n=5", "1;3;3;"},
    {"guess-limited n=5 noes=2", "1;2;2;3;4;no;yes;"},
    {"guess-limited n=8 noes=2 strategy=halve", "4;no;6;no;"},
    {"guess-cost costs=5,1,2", "5;1;2;6;3;6;yes;"},
};

TEST_EACH(the_answers_in_guessing_games_are_right, COUNT_OF(quizzes))
{
    ck_assert_str_eq(quiz_answers(quizzes[index].arguments), quizzes[index].answers);
}

static const char *const games[] = {"guess",
                                    "guess secret=7",
                                    "guess-interval",
                                    "guess-bits",
                                    "guess-limited",
                                    "guess-limited strategy=halve",
                                    "guess-cost secret=3"};

TEST_EACH(a_number_that_is_ruled_out_leads_to_the_answer_that_did_it, COUNT_OF(games))
{
    Player player;
    open_player(&player, games[index]);
    const int64_t n = ((const GuessInput *)player.input)->n;
    for (int64_t number = 1; number <= n; number++) {
        Step fell = 0;
        for (Step at = 0; player_seek(&player, at) && player.current == at; at++) {
            const Moment *moment = player_moment(&player);
            if (moment->kind < GUESS_ASK ||
                position_holds(((const Guess *)moment->frame)->left, number))
                continue;
            fell = fell > 0 ? fell : at;
            Explanation explanation = {.words = text_new(&test_arena)};
            player.lesson->tutor->explain(moment, number_subject(number), &explanation);
            assert_contains(explanation.words.chars, "is ruled out");
            ck_assert_int_eq(explanation.step, fell);
        }
        const Guess *end = player_moment(&player)->frame;
        ck_assert((fell == 0) == (number == end->left.low));
    }
    player_close(&player);
}

TEST(a_cell_cites_the_two_cells_of_its_best_question)
{
    Player player;
    open_player(&player, "guess-cost costs=5,1,2");
    ck_assert(player_seek(&player, STEP_LAST));
    const Table *table = ((const Guess *)player_moment(&player)->frame)->table;
    Explanation explanation = {.words = text_new(&test_arena)};
    player.lesson->tutor->explain(player_moment(&player), slot_subject(table, (Slot){1, 4}),
                                  &explanation);
    assert_contains(explanation.words.chars, "1 + max(5, 2) = 6.");
    ck_assert_uint_eq(explanation.sources[0], slot_subject(table, (Slot){1, 2}));
    ck_assert_uint_eq(explanation.sources[1], slot_subject(table, (Slot){3, 4}));
    player_close(&player);
}
