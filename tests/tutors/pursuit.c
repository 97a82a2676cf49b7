#include <string.h>

#include "lessons/pursuit/pursuit.h"
#include "scene/scene.h"
#include "tests/support/quizzes.h"

/*
 * Sweep 1: the fugitive is open; the hunter at a catches at b, but not at c. Sweep 2: the fugitive
 * is open at b and c, cornered from b at either end; the hunter needs 2 from end to end. Sweep 3:
 * so do the fugitive's last four. The hunter starts in the middle, and catches at a.
 */
TEST(the_answers_on_a_path_of_three)
{
    ck_assert_str_eq(quiz_answers("pursuit graph=a-b-c"), "∞;1;∞;∞;1;1;2;2;2;2;2;2;b;a;");
}

TEST(only_moves_that_matter_are_asked)
{
    assert_contains(format("%s.", quiz_answers("pursuit graph=a-b-c-d start=a,d")),
                    ";3;b;d;c;d;d;.");
}

TEST(every_equally_good_start_is_right)
{
    size_t count;
    const Question *question =
        step_questions(open_scene("pursuit graph=a-b-c-d"), SIZE_MAX, &count);
    while (strcmp(question->kind, "the best start") != 0)
        question++;
    ck_assert_str_eq(question->answer.text, "b");
    ck_assert_uint_eq(question->equal_count, 1);
    ck_assert_str_eq(question->equals[0].text, "c");
}

static Explanation explain_state(const char *arguments, Step step, State state)
{
    Player player;
    open_player(&player, arguments);
    ck_assert(player_seek(&player, step));
    const Subject subject = state_subject(state);
    Explanation explanation = {.words = text_new(&test_arena)};
    pursuit_tutor.explain(player_moment(&player), subject, &explanation);
    if (explanation.step > 0) {
        ck_assert(player_seek(&player, explanation.step));
        ck_assert_uint_eq(player_moment(&player)->subject, subject);
    }
    player_close(&player);
    return explanation;
}

TEST(a_cell_is_explained_by_its_moves_and_never_from_the_future)
{
    const State ends = 2; /* the hunter, to move, on the first vertex; the fugitive on the third */
    const Explanation late = explain_state("pursuit graph=a-b-c", STEP_LAST, ends);
    assert_contains(late.words.chars,
                    "go to b. Then the capture takes 1 more move, so this cell gets 1 + 1 = 2.");
    ck_assert_uint_eq(late.count, 2);
    assert_contains(explain_state("pursuit graph=a-b-c", late.step - 1, ends).words.chars,
                    "not come to this cell yet");
    assert_contains(explain_state("pursuit graph=cycle4", STEP_LAST, ends).words.chars, "to ∞");
    assert_contains(explain_state("pursuit graph=a-b-c", 1, ends).words.chars, "the root");
}

TEST(the_contrast_is_a_valid_run_with_other_hunters)
{
    static const char *const cases[][2] = {
        {"pursuit", "hunters=2"},
        {"pursuit start=a,e", "hunters=2 start=a,a,e"},
        {"pursuit hunters=2 start=a,c,e", "hunters=1 start=a,e"},
        {"pursuit hunters=3 start=a,b,c,e", "hunters=2 start=a,b,e"},
        {"pursuit graph=path278", "stay=hunters"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_str_eq(pursuit_tutor.contrast(open_scene(cases[i][0])->input).text, cases[i][1]);
        ck_assert(open_scene(format("%s 'compare=%s'", cases[i][0], cases[i][1]))->comparison);
    }
}

TEST(random_inputs_are_connected_and_keep_the_users_keys)
{
    static const char *const keys[] = {"", "stay=none", "start=x,b", "hunters=2 start=1,2,3",
                                       "graph=petersen hunters=2"};
    for (size_t i = 0; i < 20 * COUNT_OF(keys); i++) {
        const Pursuit *input =
            open_scene(format("pursuit %s seed=%zu", keys[i % COUNT_OF(keys)], i))->input;
        const Length *distances = pursuit_distances(input, 0, &test_arena);
        for (Vertex v = 0; v < input->graph.vertices.count; v++)
            REQUIRE(distances[v] != INFINITE, "seed %zu is not connected", i);
    }
}
