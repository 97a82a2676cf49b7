/* Slow work asks often whether it is still wanted, and can be left at every one of those times. */
#include <sched.h>

#include "engine/player.h"
#include "tests/support/lessons.h"

enum { ITEMS = 90000, ITEMS_A_POLL = 10000 };

typedef struct {
    int asked, allowed;
} Ration;

static bool is_within_ration(void *context, Step reached)
{
    (void)reached;
    Ration *ration = context;
    return ++ration->asked <= ration->allowed;
}

static const char *const large_inputs[][2] = {
    {"lesson = minimax\ntree =", "[1],"},
    {"lesson = pumps\narrivals =", "1,"},
    {"lesson = pursuit\ngraph =", "a-b,"},
    {"lesson = pursuit\nseed = 1\ngraph =", "a-b,"},
    {"lesson = pursuit\ngraph = 2 90000\n", "1 2\n"},
    {"lesson = minimax\ncompare = tree=", "1,"},
};

TEST_EACH(reading_a_large_input_can_be_cancelled_all_along, COUNT_OF(large_inputs))
{
    const Source source = {
        NULL, format("%s%s", large_inputs[index][0], repeat(large_inputs[index][1], ITEMS))};
    for (int allowed = 0;; allowed++) {
        Arena arena = {0};
        Ration ration = {.allowed = allowed};
        const Request request = {.poll = {is_within_ration, &ration}};
        Lecture lecture;
        Error error;
        const bool is_read = lecture_read(source, &request, &arena, &lecture, &error);
        arena_free(&arena);
        if (is_read) {
            ck_assert_int_eq(ration.asked, allowed);
            ck_assert_int_ge(allowed, ITEMS / ITEMS_A_POLL);
            return;
        }
        ck_assert_int_eq(ration.asked, allowed + 1);
        ck_assert(error.is_cancelled);
        ck_assert_str_eq(error.message, "cancelled"); /* and no advice */
    }
}

/* Past the first window it asks for more than any machine has. */
static void run_greedily(Trace *trace, const void *input)
{
    (void)input;
    trace_frame(trace, 1);
    for (int i = 0; i < 2 * FIRST_WINDOW; i++)
        step(trace, 0, NO_SUBJECT);
    NEW(trace->arena, int64_t, SIZE_MAX / 2);
}

static bool note_lack_of_memory(void *context, Step reached)
{
    bool *was_told = context;
    *was_told |= reached == POLL_OUT_OF_MEMORY;
    return !*was_told;
}

TEST(a_run_that_lacks_memory_leaves_the_player_where_it_was)
{
    const Lesson greedy = {.run = run_greedily};
    bool was_told = false;
    Player player;
    ck_assert(player_open(&player, &greedy, NULL, (Poll){note_lack_of_memory, &was_told}));
    ck_assert(player_seek(&player, 3) && !was_told);
    ck_assert(!player_seek(&player, STEP_LAST) && was_told);
    ck_assert_int_eq(player_moment(&player)->step, 3);
    while (player_count(&player))
        sched_yield();
    ck_assert_int_eq(player.last, STEP_LAST);
    ck_assert(!player_count(&player));
    player_close(&player);
}
