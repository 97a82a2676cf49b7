/* The online lessons, with their input typed an item at a time. */
#include <string.h>

#include "activity/activity.h"
#include "lessons/registry.h"
#include "tests/ui/screen.h"

enum { ITEMS = 6 };

static const struct {
    const char *lesson;
    const char *items[ITEMS];
    const char *refused, *why;
    const char *other_input;
} feeds[] = {
    {"pumps", {"1", "1", "2", "3", "4", "40"}, "3", "before car 6 at 40", "arrivals=900000000"},
    {"addition",
     {"0 0", "45", "8+1", "6 4", "9 0", "12"},
     "123",
     "one digit of a and one of b",
     "a=1 b=123456789012345678901234"},
    {"insertion", {"5", "8", "3", "5", "-2", "100"}, "1.5", "is not a whole number", "values=7"},
    {"spanning",
     {"a-b:4", "b-c:8", "c-a:3", "d-d:1", "e-f:2", "f-a:9"},
     "g",
     "Type one edge",
     "edges=x-y:1"},
    {"floyd",
     {"a>b:2", "b-c:6", "a>c:3", "a>c:9", "d>a:1", "e>f:0"},
     "a>b:1 b>c:1",
     "one edge",
     "edges=x-y:1"},
};

TEST(every_lesson_with_a_feed_is_tried_here)
{
    size_t count = 0;
    for (size_t i = 0; i < lesson_count; i++)
        count += lessons[i]->feed != NULL;
    ck_assert_uint_eq(count, COUNT_OF(feeds));
}

/* All that is said up to the pause after `count` items. */
static const char *story(size_t index, size_t count)
{
    Scene scene;
    Error error;
    Player player;
    REQUIRE(feeding_scene(open_scene(feeds[index].lesson), feeds[index].items, count, &test_arena,
                          &scene, &error),
            "%s", error.message);
    ck_assert(player_open(&player, scene.lesson, scene.input, (Poll){0}) &&
              feeding_seek_pause(&player));
    Text text = text_new(&test_arena);
    const Step pause = player.current;
    for (Step at = 0; at <= pause && player_seek(&player, at); at++) {
        const Moment *moment = player_moment(&player);
        text_add(&text, "\n%d %" PRIu64 " ", moment->kind, moment->subject);
        scene.lesson->narrate(moment, &text);
    }
    player_close(&player);
    return text.chars;
}

TEST_EACH(later_items_do_not_change_earlier_steps, COUNT_OF(feeds))
{
    for (size_t count = 1; count < ITEMS; count++) {
        const char *shorter = story(index, count);
        const char *longer = story(index, count + 1);
        ck_assert_uint_lt(strlen(shorter), strlen(longer));
        REQUIRE(strncmp(shorter, longer, strlen(shorter)) == 0, "%s\nbecomes%s", shorter, longer);
    }
}

static void enter_item(Screenplay *play, const char *item)
{
    play_type(play, item);
    play_keys(play, "Enter");
}

static Screenplay *open_fed(size_t index, size_t count)
{
    Screenplay *play = play_open(feeds[index].lesson, PROJECTOR);
    play_keys(play, "p");
    for (size_t i = 0; i < count; i++)
        enter_item(play, feeds[index].items[i]);
    return play;
}

TEST_EACH(the_answer_to_an_item_is_drawn, COUNT_OF(feeds))
{
    Screenplay *play = open_fed(index, 4);
    play_keys(play, "Enter");
    assert_golden_picture(play, format("%s/play", feeds[index].lesson));
    app_close(&play->app);
}

TEST_EACH(a_refused_item_is_explained, COUNT_OF(feeds))
{
    Screenplay *play = open_fed(index, ITEMS);
    enter_item(play, feeds[index].refused);
    assert_contains(play_text(play), feeds[index].why);
    app_close(&play->app);
}

TEST_EACH(the_scenes_own_input_is_not_given_away, COUNT_OF(feeds))
{
    Screenplay *play = open_fed(index, 0);
    const char *first = play_text(play);
    app_close(&play->app);
    play = play_open(format("%s %s", feeds[index].lesson, feeds[index].other_input), PROJECTOR);
    play_keys(play, "p");
    ck_assert_str_eq(play_text(play), first);
    app_close(&play->app);
}
