/* What must hold of every lesson's questions, explanations, random inputs and comparisons. */
#include <string.h>

#include "activity/exam.h"
#include "activity/marking.h"
#include "base/names.h"
#include "lessons/registry.h"
#include "tests/support/quizzes.h"
#include "tests/ui/screen.h"
#include "ui/canvas/spots.h"
#include "ui/canvas/writing.h"
#include "ui/screens/page/page.h"

enum { SEEDS = 200, MOST_QUESTIONS = 150, SAMPLED_STEPS = 12, PROJECTOR_LINES = 2 };

static void check_sentence(const Lesson *lesson, const Text *text, int most_lines)
{
    Arena arena = {0};
    const Area line = canvas_area(canvas_new(&arena, (Size){78, 1}, false));
    REQUIRE(text->length > 10 && strchr(".?!\"", text->chars[text->length - 1]) &&
                paragraph_height(line, text->chars) <= most_lines,
            "%s: not a sentence that fits: %s", lesson->name, text->chars);
    arena_free(&arena);
}

static void check_question(const Scene *scene, const Question *question, int most_lines)
{
    check_sentence(scene->lesson, &question->words, most_lines);
    check_sentence(scene->lesson, &question->reason, PROJECTOR_LINES + 1);
    REQUIRE(question->count != 1, "only one choice: %s", question->words.chars);
    bool is_offered = question->count == 0;
    bool can_be_wrong = question->count == 0;
    for (size_t i = 0; i < question->count; i++) {
        const char *choice = question->choices[i].text.text;
        const Grade grade = mark_answer(question, choice, &scene->keys, &test_arena).grade;
        REQUIRE(grade != GRADE_UNREADABLE, "%s: %s is refused", question->words.chars, choice);
        is_offered |= grade == GRADE_RIGHT;
        can_be_wrong |= grade == GRADE_WRONG;
    }
    REQUIRE(is_offered && can_be_wrong, "%s: all choices, or none, are right: %s",
            scene->lesson->name, question->words.chars);
    REQUIRE(mark_answer(question, format(" %s. ", question->answer.text), &scene->keys, &test_arena)
                    .grade == GRADE_RIGHT,
            "%s: the answer %s is misjudged", question->words.chars, question->answer.text);
}

/* Returns the number of questions about its steps. */
static size_t take_quiz(const Scene *scene)
{
    size_t count;
    const Question *questions = step_questions(scene, MOST_QUESTIONS, &count);
    for (size_t i = 0; i < count; i++)
        check_question(scene, &questions[i], PROJECTOR_LINES);
    Problem problem;
    if (problem_pose(scene, 1, (Poll){0}, &test_arena, &problem, &(Error){0}))
        for (size_t i = 0; i < problem.sheet.typed_count; i++)
            check_question(scene, &problem.sheet.typed[i], PROJECTOR_LINES + 1);
    return count;
}

TEST_EACH(questions_can_be_answered, sample_scene_count())
{
    const size_t questions = take_quiz(sample_scene(index));
    ck_assert_msg(questions >= 2 || index >= lesson_count, "%s asks too little",
                  sample_scene(index)->lesson->name);
}

TEST_EACH(everything_in_the_picture_is_explained, sample_scene_count())
{
    const Scene *scene = sample_scene(index);
    Playback playback = {0};
    ck_assert(playback_open(&playback, scene, STEP_LAST, (Poll){0}));
    size_t explained = 0;
    size_t sources = 0;
    for (Step i = 0; i <= SAMPLED_STEPS; i++) {
        Arena arena = {0};
        ck_assert(player_seek(&playback.player, playback.player.last * i / SAMPLED_STEPS));
        const Moment *moment = player_moment(&playback.player);
        const Area area =
            canvas_area(canvas_new(&arena, i % 2 ? (Size){150, 45} : (Size){78, 13}, false));
        picture_draw(area, playback.picture, moment);
        const Spots spots = spots_find(area, &arena);
        for (size_t k = 0; k < spots.count; k++, explained++) {
            Explanation explanation = {.words = text_new(&arena)};
            scene->lesson->tutor->explain(moment, spots.items[k].subject, &explanation);
            check_sentence(scene->lesson, &explanation.words, PROJECTOR_LINES + 1);
            REQUIRE(explanation.step <= moment->step, "from the future: %s",
                    explanation.words.chars);
            sources += explanation.count;
        }
        REQUIRE(scene->lesson->tutor->cost(moment).text[0], "no cost");
        arena_free(&arena);
    }
    ck_assert_uint_gt(explained, 0);
    ck_assert_uint_gt(sources, 0);
    playback_close(&playback);
}

TEST_EACH(random_inputs_are_valid_varied_and_instructive, lesson_count)
{
    const Lesson *lesson = lessons[index];
    Names inputs = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        const Scene *scene = open_scene(format("%s seed=%d", lesson->name, seed));
        const Moment end = lesson_solve(lesson, scene->input, (Poll){0}, &test_arena);
        REQUIRE(!lesson->tutor->is_instructive || lesson->tutor->is_instructive(&end),
                "%s seed=%d teaches nothing", lesson->name, seed);
        Text keys = text_new(&test_arena);
        for (size_t i = 0; i < scene->keys.count; i++)
            text_add(&keys, "%s;", scene->keys.items[i].value);
        names_add(&inputs, &test_arena, span_of(keys.chars));
        if (seed % 20 == 0)
            REQUIRE(take_quiz(scene) > 0, "%s seed=%d asks nothing", lesson->name, seed);
    }
    ck_assert_msg(inputs.count >= 4, "%s has only %zu random inputs", lesson->name, inputs.count);
}

TEST_EACH(any_scenario_can_be_compared_and_made_random, sample_count())
{
    if (open_scene(sample_name(index))->chart || open_lecture(sample_name(index))->deck.count > 0)
        return;
    Screenplay *play = play_open(sample_name(index), PROJECTOR);
    if (open_scene(sample_name(index))->mode != MODE_WATCH)
        play_keys(play, "Esc");
    play_keys(play, "Right Esc c Enter");
    assert_contains(play_text(play), "other run");
    play_keys(play, "Esc r");
    assert_contains(play_text(play), "seed=");
    app_close(&play->app);
}
