#include "tests/support/quizzes.h"

#include "activity/activity.h"

void open_player(Player *player, const char *arguments)
{
    const Scene *scene = open_scene(arguments);
    ck_assert(player_open(player, scene->lesson, scene->input, (Poll){0}));
}

const char *quiz_answers(const char *arguments)
{
    Player player;
    open_player(&player, arguments);
    Quiz quiz = {.player = &player};
    Text answers = text_new(&test_arena);
    for (; quiz_to_question(&quiz) == LOOKUP_FOUND; quiz_reveal(&quiz))
        text_add(&answers, "%s;", quiz.question.answer.text);
    quiz_close(&quiz);
    player_close(&player);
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
