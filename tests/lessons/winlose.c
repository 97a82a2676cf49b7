#include "lessons/winlose/recorder.h"

#include "activity/exam.h"
#include "base/random.h"
#include "tests/support/lessons.h"

TEST(known_answers)
{
    assert_solves("winlose pile=10 take=1,3,4", "'losing': ['0', '2', '7', '9'], "
                                                "'winning': ['1', '3', '4', '5', '6', '8', '10']");
    assert_solves("winlose 'moves=a>b a>c b>d c>d c>e d>e'",
                  "'losing': ['b', 'e'], 'winning': ['a', 'c', 'd']");
    assert_solves("winlose pile=0", "'losing': ['0'], 'winning': []");
    assert_solves("winlose pile=4 take=9,2,2", "'losing': ['0', '1', '4']");
    assert_solves("winlose moves=a..b,a..b,c", "'losing': ['b', 'c'], 'winning': ['a']");
}

enum { POSITIONS = 10 };

static bool wins(const unsigned *moves, int from)
{
    for (int to = 0; to < POSITIONS; to++)
        if ((moves[from] >> to & 1) && !wins(moves, to))
            return true;
    return false;
}

TEST_EACH(random_graphs_agree_with_playing_every_game, 40)
{
    Random random = {index};
    unsigned moves[POSITIONS] = {0};
    Text text = text_new(&test_arena);
    for (int from = 0; from < POSITIONS; from++)
        text_add(&text, "%d,", from);
    for (int i = 0; i < 18; i++) {
        /* Multiplying by 3 shuffles the names, so that their order is no help. */
        const int64_t high = random_between(&random, 1, POSITIONS - 1);
        const int64_t from = high * 3 % POSITIONS;
        const int64_t to = random_between(&random, 0, high - 1) * 3 % POSITIONS;
        moves[from] |= 1U << to;
        text_add(&text, "%" PRId64 ">%" PRId64 ",", from, to);
    }
    const Scene *scene = open_scene(format("winlose moves=%s", text.chars));
    const WinloseInput *input = scene->input;
    const Winlose *state = run_through(winlose_run, input).frame;
    for (int from = 0; from < POSITIONS; from++)
        REQUIRE(state->colours[from].wins == wins(moves, from), "%d in %s", from, text.chars);
    ck_assert_uint_eq(moves[state->at], 0);
    ck_assert_int_eq(state->played % 2, wins(moves, (int)input->start));
}

TEST(the_largest_pile_loses_at_multiples_and_its_game_folds)
{
    const Scene *scene = open_scene("winlose pile=10000 take=3,1,2");
    const Winlose *state = run_through(winlose_run, scene->input).frame;
    for (int stones = 0; stones <= WINLOSE_MAX_POSITIONS; stones++)
        REQUIRE(state->colours[stones].wins == (stones % 4 != 0), "%d stones", stones);
    ck_assert_int_eq(state->played, WINLOSE_SHOWN_MOVES);
}

TEST(refusals)
{
    assert_refuses("winlose moves=s>a,a>z,a>b>c>a", "the moves a>b>c>a form a cycle");
    assert_refuses("winlose moves=a>a", "the moves a>a form a cycle");
    assert_refuses("winlose moves=1>2>3>4>5>6>7>8>9>10>11>12>1", "9>10>...>1 form a cycle");
    assert_refuses("winlose moves=a-b", "has no direction");
    assert_refuses("winlose take=0,1", "from 1");
    assert_refuses("winlose pile=1000001", "1,000,000");
}

TEST(exercise_files)
{
    ck_assert_str_eq(solve_exercise("winlose", "10 3\n1 3 4\n"), "LWLWWWWLWLW");
    assert_contains(solve_exercise("winlose", "10 3\n1 3\n"), "k is 3, but the file holds 2");
}

TEST(a_pile_of_a_million_is_solved_but_not_stepped)
{
    const char *letters = solve_exercise("winlose", "1000000 3\n1 3 4\n");
    size_t stones = 0;
    while (letters[stones] == (stones % 7 == 0 || stones % 7 == 2 ? 'L' : 'W'))
        stones++;
    ck_assert_uint_eq(stones, 1000001);
    Error error;
    ck_assert(!scene_can_step(open_scene("winlose pile=10001"), &error));
    assert_contains(error.message, "cannot be stepped");
}

TEST(a_sheet_has_the_answers_that_were_worked_out_by_hand)
{
    static const char *const cases[][5] = {
        {"pile=10 take=1,3,4", "0 2 7 9", "1 3", "10 9 8 7 6 2 1 0", "1 3 8 10"},
        {"pile=4 take=1,2,3", "0 4", "none", "4 3 0", "1"},
        {"moves=a>b,a>c,b>d,c>d,c>e,d>e", "b e", "b", "a b d e", "a d"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Sheet *sheet = sheet_of(format("winlose %s", cases[i][0]));
        ck_assert_uint_eq(sheet->count, 4);
        for (size_t k = 0; k < sheet->count; k++)
            ck_assert_str_eq(sheet->questions[k].answer.chars, cases[i][k + 1]);
    }
}

TEST(variants_of_a_graph_keep_its_size_and_its_longest_game)
{
    enum { VARIANTS = 8 };
    Series series;
    Error error;
    REQUIRE(series_make(open_scene("winlose-graph"), VARIANTS, 1, (Poll){0}, &test_arena, &series,
                        &error),
            "%s", error.message);
    ck_assert_uint_eq(series.repeats, 0);
    for (size_t i = 0; i < VARIANTS; i++) {
        const WinloseInput *game = series.problems[i].scene.input;
        ck_assert_uint_eq(game->graph.vertices.count, 10);
        ck_assert_uint_eq(game->graph.edge_count, 13);
        ck_assert_int_eq(game->layers[game->start], 4);
    }
}
