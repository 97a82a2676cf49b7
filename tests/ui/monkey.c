/* Random keys, pastes, clicks and resizes against every screen. */
#include <string.h>
#include <unistd.h>

#include "lessons/registry.h"
#include "scene/bundle.h"
#include "tests/ui/screen.h"

enum { PRESSES = 100, MENU_PRESSES = 700, MOST_POLLS = 40 };

/* Cancels long work, as an impatient user would. */
static bool is_patient(void *context, Step reached)
{
    (void)reached;
    int *polls = context;
    return ++*polls < MOST_POLLS;
}

static Press random_press(Random *random, Size size)
{
    static const Rune text[] = U"0123456789 ,-=[]abLRyn:é漢\u0301\u202e";
    const size_t kind = random_index(random, 24);
    if (kind < 11)
        return (Press){.code = bindings[1 + random_index(random, ACTION_COUNT - 1)].presses[0]};
    if (kind < 15)
        return (Press){.code = kind < 13 ? PRESS_ENTER : PRESS_RIGHT};
    if (kind < 19)
        return (Press){text[random_index(random, COUNT_OF(text) - 1)], .is_pasted = kind == 18};
    Press click = {.code =
                       kind == 19 ? PRESS_WHEEL_UP + (Rune)random_index(random, 2) : PRESS_CLICK};
    click.at.x = (int)random_index(random, (size_t)size.width);
    click.at.y = (int)random_index(random, (size_t)size.height);
    return click;
}

static void check_screen(Screenplay *play)
{
    Arena arena = {0};
    Canvas *canvas = canvas_new(&arena, play->size, play->is_ascii);
    app_draw(&play->app, canvas);
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const Rune rune = canvas->cells[i].rune;
        REQUIRE(rune == 0 || !rune_is_control(rune), "a control character is on the screen");
        REQUIRE(!play->is_ascii || rune < 0x80, "U+%04" PRIX32 " is not ASCII", rune);
    }
    arena_free(&arena);
}

static void let_loose(Screenplay *play, int presses, uint64_t seed)
{
    ck_assert_int_eq(chdir(test_directory()), 0); /* for what it saves */
    Random random = {seed};
    int polls = 0;
    play->app.scorebook = "scores/progress.json";
    play->app.today = "2026-01-01";
    play->app.poll = (Poll){is_patient, &polls};
    for (int i = 0; i < presses; i++, polls = 0) {
        const Press press = random_press(&random, play->size);
        const bool would_quit = play->app.depth == 1 && action_of(press.code) == ACTION_QUIT;
        const bool may_name_a_path =
            press.code == '/' && play->app.screens[play->app.depth - 1].type->is_overlay;
        if (!would_quit && !may_name_a_path)
            app_press(&play->app, press);
        if (play->app.depth == 0) /* by a click on the footer, or from a slide of text */
            break;
        if (random_index(&random, 4) == 0 && app_delay(&play->app) != APP_NO_TICK)
            app_tick(&play->app);
        if (random_index(&random, 12) == 0) {
            const bool may_be_tiny = random_index(&random, 8) == 0;
            play->size.width = (int)random_between(&random, may_be_tiny ? 1 : 50, 170);
            play->size.height = (int)random_between(&random, may_be_tiny ? 1 : 15, 50);
            play->is_ascii = random_index(&random, 4) == 0;
        }
        check_screen(play);
    }
    app_close(&play->app);
}

/* Chance alone finds only about half of a lesson's screens, so each is opened in turn. */
TEST_EACH(no_key_breaks_a_screen, lesson_count)
{
    static const char *const openers[] = {"Right", "?", "e", "g", "p", "t", "Right*3 w"};
    const char *name = lessons[index]->name;
    for (size_t i = 0; i < COUNT_OF(openers); i++) {
        Screenplay *play = play_open(name, PROJECTOR);
        play_keys(play, openers[i]);
        REQUIRE(i == 0 || play->app.depth > 1, "%s opens nothing in %s", openers[i], name);
        let_loose(play, PRESSES, index * COUNT_OF(openers) + i);
    }
    let_loose(play_open(format("%s compare=seed=1", name), PROJECTOR), PRESSES, index);
}

TEST_EACH(no_key_breaks_a_lecture, bundle_count)
{
    for (size_t seed = 0; bundle_is_lecture(&bundle[index]) && seed < 4; seed++) {
        Screenplay *play = play_open(bundle[index].name, PROJECTOR);
        play_keys(play, format("a %zu Enter", 2 * seed + 1));
        let_loose(play, PRESSES, index + seed);
    }
}

TEST_EACH(no_key_breaks_a_chart_or_a_long_note, 6)
{
    const char *keys = index % 2 == 0 ? "vary = height=2-4" : "mode = test";
    let_loose(play_open(scenario_file(format("lesson = minimax\n%s\nnote =%s", keys,
                                             repeat(" A line.\n", 40))),
                        PROJECTOR),
              PRESSES, index);
}

TEST(no_key_breaks_a_revision)
{
    Screenplay *play = play_open(NULL, PROJECTOR);
    const char *scores = read_source_file("tests/released/2.0/progress.json");
    play->app.scorebook = temporary_file(".json", scores, strlen(scores));
    play_keys(play, "r");
    assert_contains(play_text(play), "question 1");
    let_loose(play, PRESSES, 1);
}

TEST(no_key_breaks_the_menu)
{
    let_loose(play_open(NULL, PROJECTOR), MENU_PRESSES, 1);
}
