/* The tutors of the guessing games, against known answers. */
#include "lessons/guessing/guessing.h"
#include "tests/support/answers.h"

static const struct {
    const char *arguments, *answers;
} quizzes[] = {
    {"guess n=10", "5;1-5;3;1-3;1-2;"},
    {"guess n=10 secret=9", "5;6-10;8;9-10;"},
    {"guess-interval n=14", "6-10;1-5;3-4;1-2;"},
    {"guess-bits n=15 secret=10", "0;2 6 10 14;2;6 14;2;10;10;"},
    {"guess-bits n=5", "1 3 5;1;3;3;3;"},
    {"guess-limited n=5 noes=2", "1;2;2;3;2;3;4;3;3;3;4;no;yes;"},
    {"guess-limited n=8 noes=2 strategy=halve", "4;no;6;no;no;"},
    {"guess-cost costs=5,1,2", "5;1;2;6;6;3;3;8;2;8;yes;"},
};

TEST_EACH(the_answers_in_guessing_games_are_right, COUNT_OF(quizzes))
{
    ck_assert_str_eq(quiz_answers(quizzes[index].arguments), quizzes[index].answers);
}

static const TypedAnswer answers[] = {
    {"guess n=9", 1, "4", GRADE_RIGHT, NULL},
    {"guess n=9", 1, "6", GRADE_WRONG, NULL},
    {"guess n=10", 1, "6", GRADE_WRONG, "round the middle down"},
    {"guess n=10 secret=9", 2, "6 10", GRADE_RIGHT, NULL},
    {"guess n=10 secret=9", 2, "5-10", GRADE_WRONG, "low is one higher"},
    {"guess-interval n=14", 1, "5-9", GRADE_RIGHT, NULL},
    {"guess-interval n=14", 1, "[6,9]", GRADE_RIGHT, NULL},
    {"guess-interval n=14", 1, "1-7", GRADE_WRONG, "a half"},
    {"guess-bits secret=4", 6, "2", GRADE_WRONG, "Bit 2 is worth 4"},
    {"guess-cost", 38, "$10", GRADE_RIGHT, NULL},
    {"guess-cost", 38, "12", GRADE_WRONG, "not the sum"},
    {"guess-limited", 39, "7", GRADE_RIGHT, NULL},
    {"guess-limited", 39, "3", GRADE_WRONG, NULL},
};

TEST_EACH(equal_answers_are_right_and_usual_mistakes_are_named, COUNT_OF(answers))
{
    assert_marked(answers[index]);
}

static const struct {
    const char *arguments, *answer;
    size_t place;
} whole_runs[] = {
    {"guess secret=7", "5 8 7 6", 0}, {"guess-interval secret=10", "within above", 0},
    {"guess-limited n=9", "9", 0},    {"guess-cost", "9", 0},
    {"guess-cost", "9", 1},           {"guess-cost", "3", 2},
    {"guess-cost secret=3", "7", 3},
};

TEST_EACH(the_answers_about_a_whole_game_are_right, COUNT_OF(whole_runs))
{
    const Sheet *sheet = sheet_of(whole_runs[index].arguments);
    ck_assert_str_eq(sheet->typed[whole_runs[index].place].answer.text, whole_runs[index].answer);
}

TEST(the_problem_fits_its_line_at_every_size)
{
    static const char *const lessons[] = {"guess", "guess-interval", "guess-bits", "guess-limited",
                                          "guess-limited noes=1000000000000"};
    for (size_t i = 0; i < COUNT_OF(lessons); i++) {
        for (int zeros = 0; zeros <= 18; zeros++) {
            const Scene *scene =
                open_scene(format("%s n=%" PRId64, lessons[i], numbers_told_apart(zeros, 10)));
            Text line = text_new(&test_arena);
            scene->lesson->state_problem(scene->input, &line);
            ck_assert_int_le(text_columns(line.chars), PROBLEM_MAX_WIDTH);
        }
    }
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
            assert_contains(explanation.words.chars, "is not possible");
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
