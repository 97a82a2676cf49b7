/* The menu holds every lesson, on a projector and on the smallest screen. */
#include <string.h>

#include "lessons/registry.h"
#include "tests/ui/screen.h"

TEST(a_projector_shows_every_lesson_at_once)
{
    Screenplay *play = play_open(NULL, PROJECTOR);
    for (size_t i = 0; i < lesson_count; i++)
        assert_contains(play_text(play), format(" %s", lessons[i]->name));
    assert_contains(play_text(play), "Lectures");
    app_close(&play->app);
}

TEST(a_narrow_screen_scrolls_to_the_chosen_topic)
{
    Screenplay *play = play_open(NULL, (Size){60, 18});
    ck_assert_ptr_null(strstr(play_text(play), "Lectures"));
    assert_shows(play, "Left", "Lectures");
    assert_shows(play, "Left", "transposition");
    assert_shows(play, "Right*2", "insertion");
    app_close(&play->app);
}
