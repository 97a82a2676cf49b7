/* The points of a chart, its limits and its scales. */
#include "scene/chart.h"

#include <math.h>
#include <string.h>

#include "engine/tutor.h"
#include "lessons/registry.h"
#include "tests/support/lessons.h"

static Survey *survey_of(const char *arguments)
{
    Error error;
    Survey *survey = survey_new(open_scene(arguments)->chart, &test_arena);
    ck_assert_msg(survey_finish(survey, (Poll){0}, &error), "%s", error.message);
    return survey;
}

static double total_cost(const char *arguments)
{
    const Moment end = solve(arguments);
    return open_scene(arguments)->lesson->tutor->total_cost(&end);
}

TEST_EACH(the_cost_is_the_one_that_comparing_shows, lesson_count)
{
    const Tutor *tutor = lessons[index]->tutor;
    ck_assert(tutor->total_cost != NULL);
    Moment end = last_step(lessons[index]->name);
    ck_assert_ptr_nonnull(tutor->cost_unit);
    ck_assert_double_eq(total_cost(lessons[index]->name), tutor->total_cost(&end));
    if (strcmp(lessons[index]->name, "fibnim") != 0) /* which ends by naming the winner */
        assert_contains(tutor->cost(&end).text, plot_number(tutor->total_cost(&end)).text);
}

TEST(the_worst_and_the_best_search_meet_the_textbook)
{
    const Plot *plot = &survey_of("minimax branching=3 vary=height=1-5 "
                                  "'compare=prune=yes order=best | lesson=alphabeta'")
                            ->plot;
    const double fewest[] = {3, 5, 11, 17, 35};
    ck_assert_uint_eq(plot->line_count, 5);
    for (size_t i = 0; i < COUNT_OF(fewest); i++) {
        ck_assert_double_eq(plot->lines[0].values[i], pow(3, (double)i + 1));
        ck_assert_double_eq(plot->lines[3].values[i], plot->lines[0].values[i]);
        ck_assert_double_eq(plot->lines[1].values[i], fewest[i]);
        ck_assert_double_eq(plot->lines[4].values[i], fewest[i]);
        ck_assert_double_ge(plot->lines[2].values[i], fewest[i]);
    }
}

TEST(a_random_point_is_the_mean_over_ten_seeds)
{
    double sum = 0;
    for (int seed = 7; seed < 17; seed++)
        sum += total_cost(format("insertion count=20 seed=%d", seed));
    ck_assert_double_eq(survey_of("insertion seed=7 vary=count=19-20")->plot.lines[0].values[1],
                        sum / 10);
}

TEST(a_size_from_the_user_replaces_the_input_of_a_scenario)
{
    const Plot *plot = &survey_of("alphabeta-best-order prune=no vary=height=1-3")->plot;
    ck_assert_double_eq(plot->lines[0].values[2], 8);
}

TEST(a_long_range_is_taken_in_strides)
{
    const Plot *plot = &survey_of("guess vary=n=1-10^18")->plot;
    ck_assert_uint_le(plot->count, MOST_POINTS + 2);
    ck_assert_double_eq(plot->lines[0].values[0], 0);
    ck_assert_double_eq(plot->lines[0].values[plot->count - 1], 60);
}

TEST(a_refused_point_is_a_gap_and_the_line_goes_on)
{
    const Survey *survey = survey_of("guess secret=3 vary=n=1-4");
    Text words = text_new(&test_arena);
    ck_assert_uint_eq(survey->gap_count, 1);
    survey_name_gap(survey, survey->gaps, &words);
    assert_contains(words.chars, "n=1-2 is left out: secret must be");
    ck_assert_double_eq(survey->plot.lines[0].values[3], 2);
}

static bool count_poll(void *context, int64_t reached)
{
    int *polls = context;
    (void)reached;
    ++*polls;
    return true;
}

TEST(long_runs_are_not_waited_for_and_end_their_line)
{
    Error error;
    int polls = 0;
    Survey *survey = survey_new(open_scene("ends vary=count=1000-1100")->chart, &test_arena);
    survey->polls_a_run = 200;
    ck_assert(!survey_finish(survey, (Poll){count_poll, &polls}, &error));
    assert_contains(error.message, "at count=1000: the run is too long");
    ck_assert_int_lt(polls, 3 * survey->polls_a_run);
}

static bool refuse(void *context, int64_t reached)
{
    (void)context, (void)reached;
    return false;
}

TEST(a_cancelled_point_leaves_no_gap)
{
    Survey *survey = survey_new(open_scene("queens vary=n=4-6")->chart, &test_arena);
    ck_assert(!survey_advance(survey, (Poll){refuse, NULL}));
    ck_assert_uint_eq(survey->done + survey->gap_count, 0);
}

TEST(only_steep_growth_gets_a_logarithmic_scale)
{
    ck_assert(plot_is_logarithmic(&survey_of("queens find=all vary=n=1-8")->plot));
    ck_assert(!plot_is_logarithmic(&survey_of("insertion vary=count=1-40")->plot));
    ck_assert(!plot_is_logarithmic(&survey_of("guess vary=n=1-1")->plot));
}

static const char *const refusals[][2] = {
    {"queens mode=chart", "a chart needs a key to vary"},
    {"queens vary=find=1-2", "has no number \"find\" to vary"},
    {"queens vary=count=1-2", "has no number \"count\" to vary"},
    {"queens vary=n=4", "is not a range"},
    {"queens vary=n=8-4", "runs backwards"},
    {"queens vary=n=100-200", "n must be"},
    {"queens vary=n=4-8 compare=n=5", "the key that is varied"},
    {"queens vary=n=4-8 compare=fnd=all", "has no key"},
    {"queens vary=n=4-8 compare=lesson=insertion", "has no number \"n\" to vary"},
    {"queens vary=n=4-8 compare=seed=1|seed=2|seed=3|seed=4|seed=5|seed=6", "room for 5"},
};

TEST_EACH(a_faulty_chart_is_refused_as_it_is_opened, COUNT_OF(refusals))
{
    assert_refuses(refusals[index][0], refusals[index][1]);
}
