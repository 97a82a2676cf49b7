/* A pass that skips finished calls shows what one that makes them all would show. */
#include <string.h>

#include "base/random.h"
#include "tests/ui/screen.h"
#include "ui/screens/page/page.h"

enum { JUMPS = 12, LEAVES = 1 << 16 };

static const char *long_run(size_t index)
{
    static const char *const runs[] = {
        "tictactoe board=.../.../... prune=no",
        "tictactoe size=4 depth=9",
        "queens n=10 find=all",
        "queens n=18",
        "letters letters=ABCDEFGHIJKLMNOPQR words=AB:1,CD:2,EFG:3,QR:2,KLM:4 prune=no",
    };
    if (index < COUNT_OF(runs))
        return runs[index];
    Text leaves = text_new(&test_arena);
    Random random = {1};
    for (int i = 0; i < LEAVES; i++)
        text_add(&leaves, "%" PRId64 ",", random_between(&random, 0, 99));
    return format("minimax branching=2 leaves=%s", leaves.chars);
}

static const char *page_at(const Playback *playback, const Moment *moment)
{
    Canvas *canvas = canvas_new(&test_arena, (Size){160, 45}, false);
    Page page = playback_page(playback);
    page.moment = moment;
    page_draw(canvas_area(canvas), page);
    return canvas_text(canvas);
}

static bool count_poll(void *context, Step reached)
{
    (void)reached;
    ++*(int64_t *)context;
    return true;
}

/* The poll is asked once in so many steps that are really taken, so it measures the work. */
TEST_EACH(a_jump_skips_most_of_a_counted_run_and_shows_the_same, 6)
{
    const Scene *scene = open_scene(long_run(index));
    int64_t polls = 0;
    Playback playback = {0};
    ck_assert(playback_open(&playback, scene, STEP_LAST, (Poll){count_poll, &polls}));
    Random random = {index};
    int64_t straight_polls = 0;
    polls = 0;
    for (int i = 0; i < JUMPS; i++) {
        Arena arena = {0};
        const Step target = random_between(&random, playback.player.last / 2, playback.player.last);
        const Outcome straight = trace_run_to(scene->lesson->run, scene->input, target,
                                              (Poll){count_poll, &straight_polls}, &arena);
        ck_assert(player_seek(&playback.player, target));
        const Moment *moment = player_moment(&playback.player);
        ck_assert_int_eq(moment->depth, straight.last.depth);
        ck_assert_str_eq(page_at(&playback, moment), page_at(&playback, &straight.last));
        arena_free(&arena);
    }
    ck_assert_int_lt(4 * polls, straight_polls);
    playback_close(&playback);
}
