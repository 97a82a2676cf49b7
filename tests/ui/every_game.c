/* What must hold for playing every lesson's example and every bundled scenario. */
#include <string.h>

#include "base/random.h"
#include "lessons/registry.h"
#include "tests/support/matches.h"
#include "tests/ui/screen.h"

enum { RANDOM_MOVES = 12 };

TEST_EACH(every_lesson_can_be_played, lesson_count)
{
    ck_assert_msg(!lessons[index]->game != !lessons[index]->feed, "%s needs a game or a feed",
                  lessons[index]->name);
}

static void check_reasoning(const Scene *scene, const Match *match)
{
    Arena arena = {0};
    Reasoning reasoning;
    Scene aside;
    Error error;
    if (match_reason(match, &arena, &reasoning))
        REQUIRE(scene_vary(scene, &reasoning.changes, (Poll){0}, &arena, &aside, &error), "%s: %s",
                scene->lesson->name, error.message);
    arena_free(&arena);
}

static void play_at_random(const Scene *scene, Match *match, Random *random)
{
    for (int i = 0; i < RANDOM_MOVES && !match->turn.is_over && match->turn.count > 0; i++) {
        const Label move = match->turn.choices[random_index(random, match->turn.count)].text;
        const char *asked = format("%s", match->turn.words.chars);
        const size_t count = match->count;
        Error error;
        play_illegal(match, "$");
        REQUIRE(match_play(match, move.text, &error), "%s: %s", move.text, error.message);
        REQUIRE(match_undo(match) && match->count == count, "undo loses its place");
        ck_assert_str_eq(match->turn.words.chars, asked);
        REQUIRE(match_play(match, move.text, &error), "%s: %s", move.text, error.message);
        check_reasoning(scene, match);
    }
}

TEST_EACH(offered_moves_are_legal_and_hints_finish_the_game, sample_scene_count())
{
    const Scene *scene = sample_scene(index);
    const Game *game = scene->lesson->game;
    for (int side = 0; game && side < 2 && game->sides[side]; side++) {
        Match *match = open_match_on(scene, side);
        play_at_random(scene, match, &(Random){index});
        ck_assert_uint_gt(strlen(play_by_hints(match)), 10);
        ck_assert(match_begin(match, side));
        ck_assert_uint_gt(strlen(play_by_hints(match)), 10);
        match_close(match);
    }
}

TEST_EACH(every_lesson_is_played_to_its_end_by_keyboard, 2 * lesson_count)
{
    const Lesson *lesson = lessons[index / 2];
    Screenplay *play = play_open(lesson->name, index % 2 ? (Size){150, 45} : PROJECTOR);
    play_keys(play, "p");
    if (lesson->game && lesson->game->sides[1])
        play_keys(play, index % 2 ? "Right Enter" : "Enter");
    for (int moves = 0; !strstr(play_text(play), "Enter again"); moves++) {
        REQUIRE(moves < 200, "%s does not end:\n%s", lesson->name, play_text(play));
        play_keys(play, lesson->feed && moves >= 6 ? "Enter" : "! Enter");
    }
    play_keys(play, "<");
    assert_lacks(play_text(play), "Enter again");
    play_keys(play, "Esc");
    assert_contains(play_text(play), "step 0 of");
    app_close(&play->app);
}
