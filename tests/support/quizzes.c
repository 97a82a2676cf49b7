#include "tests/support/quizzes.h"

void open_player(Player *player, const char *arguments)
{
    const Scene *scene = open_scene(arguments);
    ck_assert(player_open(player, scene->lesson, scene->input, (Poll){0}));
}

typedef struct {
    const Lesson *lesson;
    Question *questions;
    size_t count, most;
} Collection;

static bool collect(void *context, const Moment *moment)
{
    Collection *all = context;
    Question question;
    if (moment->step > 0 && question_settled_at(all->lesson, moment, &test_arena, &question))
        APPEND(&test_arena, all->questions, all->count, question);
    return all->count < all->most;
}

const Question *step_questions(const Scene *scene, size_t most, size_t *count)
{
    Collection all = {scene->lesson, .most = most};
    trace_run(scene->lesson->run, scene->input, &test_arena,
              (Watcher){0, collect, &all, .poll = {0}});
    *count = all.count;
    return all.questions;
}

Question question_at(const Scene *scene, Step settling)
{
    Collection one = {scene->lesson, .most = 1};
    trace_run(scene->lesson->run, scene->input, &test_arena,
              (Watcher){settling, collect, &one, .poll = {0}});
    REQUIRE(one.count == 1, "no question at step %" PRId64, settling);
    return one.questions[0];
}

const char *quiz_answers(const char *arguments)
{
    size_t count;
    const Question *questions = step_questions(open_scene(arguments), SIZE_MAX, &count);
    Text answers = text_new(&test_arena);
    for (size_t i = 0; i < count; i++)
        text_add(&answers, "%s;", questions[i].answer.text);
    return answers.chars;
}

Explanation explain_at(const char *arguments, Step at, Subject subject)
{
    Player player;
    open_player(&player, arguments);
    ck_assert(player_seek(&player, at));
    Explanation explanation = {.words = text_new(&test_arena)};
    player.lesson->tutor->explain(player_moment(&player), subject, &explanation);
    player_close(&player);
    return explanation;
}

Step assert_explains(const char *arguments, Subject subject, const char *words)
{
    const Explanation explanation = explain_at(arguments, STEP_LAST, subject);
    assert_contains(explanation.words.chars, words);
    return explanation.step;
}
