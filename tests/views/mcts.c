
#include "tests/support/quizzes.h"
#include "tests/ui/screen.h"
#include "ui/views/view.h"

TEST(a_selection_shows_its_sums)
{
    assert_picture("mcts/select", "mcts", PROJECTOR, "Right*73");
}

TEST(backing_up_lights_the_counts_on_the_path)
{
    assert_picture("mcts/back-up", "mcts", PROJECTOR, "Right*72");
}

TEST(a_question_does_not_show_the_selection)
{
    const Scene *scene = open_scene("mcts");
    const Question question = question_at(scene, 73);
    Canvas *canvas = canvas_new(&test_arena, (Size){78, 13}, false);
    picture_draw(canvas_area(canvas), picture_new(scene->lesson, scene->input, &test_arena),
                 &question.posed);
    const char *text = canvas_text(canvas);
    assert_contains(text, "+ bonus");
    assert_lacks(text, "1.74");
    assert_lacks(text, "[1,2]");
}

TEST(the_end_shows_where_the_games_went)
{
    assert_picture("mcts/end", "mcts-centre", PROJECTOR, "End");
}

TEST(a_large_terminal_has_boards_for_nodes_and_large_marks)
{
    Screenplay *play = play_open("mcts", (Size){150, 45});
    assert_shows(play, "Right*71", "▄▀▀▀▄");
    assert_contains(play_text(play), "X O X");
    app_close(&play->app);
}
