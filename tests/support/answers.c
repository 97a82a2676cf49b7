#include "tests/support/answers.h"

void assert_marked(TypedAnswer answer)
{
    const Scene *scene = open_scene(answer.arguments);
    const Question question = question_at(scene, answer.settling);
    const Marking mark = mark_answer(&question, answer.typed, &scene->keys, &test_arena);
    REQUIRE(mark.grade == answer.grade, "%s, step %" PRId64 ": %s has the wrong grade",
            answer.arguments, answer.settling, answer.typed);
    if (answer.remark)
        assert_contains(mark.remark ? mark.remark : "", answer.remark);
}
