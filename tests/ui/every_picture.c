/* What must hold for the picture of every lesson's example and every bundled scenario. */

#include "lessons/registry.h"
#include "tests/ui/screen.h"
#include "ui/canvas/ascii.h"
#include "ui/canvas/writing.h"
#include "ui/print/cells.h"
#include "ui/screens/page/page.h"

enum { SAMPLED_STEPS = 60 };

typedef void Inspection(Playback *playback);

/* At every step of a short run, and at steps spread over a long one. */
static void inspect_steps(const Scene *scene, Step samples, Inspection *inspect)
{
    Playback playback = {0};
    ck_assert(playback_open(&playback, scene, STEP_LAST, (Poll){0}));
    const Step last = playback.player.last;
    samples = min_int64(last, last > 100000 ? 4 : samples);
    for (Step i = 0; i <= samples; i++) {
        REQUIRE(player_seek(&playback.player, last * i / samples), "the seek failed");
        inspect(&playback);
    }
    playback_close(&playback);
}

static Canvas *draw_page(Playback *playback, const Moment *moment, Size size, bool is_ascii,
                         Arena *arena)
{
    Canvas *canvas = canvas_new(arena, size, is_ascii);
    Page page = playback_page(playback);
    page.moment = moment;
    page_draw(canvas_area(canvas), page);
    return canvas;
}

static void draw_at_all_sizes(Playback *playback)
{
    static const int widths[] = {1, 2, 7, 31, 60, 80, 119, 120, 250};
    static const int heights[] = {1, 2, 5, 8, 17, 23, 35, 80};
    for (size_t i = 0; i < COUNT_OF(widths) * COUNT_OF(heights); i++) {
        const Size size = {widths[i % COUNT_OF(widths)], heights[i / COUNT_OF(widths)]};
        Arena arena = {0};
        draw_page(playback, player_moment(&playback->player), size, i % 2 == 1, &arena);

        /* The picture alone, inside a border that it must leave blank. */
        Canvas *canvas = canvas_new(&arena, (Size){size.width + 2, size.height + 2}, false);
        const Area whole = canvas_area(canvas);
        picture_draw(area_inset(whole, 1, 1), playback->picture, player_moment(&playback->player));
        int inked = 0;
        for (int y = 0; y < whole.height; y++) {
            const int border = y == 0 || y == whole.height - 1 ? whole.width : 1;
            REQUIRE(area_is_blank(whole, 0, y, border) &&
                        area_is_blank(whole, whole.width - 1, y, 1),
                    "the picture leaves its area");
            inked += !area_is_blank(whole, 0, y, whole.width);
        }
        REQUIRE(inked >= 3 || size.width < 60 || size.height < 17, "no picture at %d×%d",
                size.width, size.height);
        arena_free(&arena);
    }
}

TEST_EACH(drawing_works_at_every_size, sample_scene_count())
{
    inspect_steps(sample_scene(index), 5, draw_at_all_sizes);
}

static void check_stand_ins(const char *text)
{
    for (const char *at = text; *at;) {
        const Rune rune = utf8_next(&at);
        const bool is_braille = (rune & ~0xFFU) == 0x2800; /* lines.c has its own stand-ins */
        REQUIRE(rune == '?' || is_braille || ascii_word(rune) || ascii_rune(rune) != '?',
                "U+%04" PRIX32 " has no stand-in in ascii.c:\n%s", rune, text);
    }
}

static void check_gauges(Playback *playback, const char *screen)
{
    Gauges gauges = {0};
    playback->scene->lesson->measure(player_moment(&playback->player), &gauges);
    for (size_t i = 0; i < gauges.count; i++)
        REQUIRE(strstr(screen, gauges.items[i].value.text), "\"%s\" is cut:\n%s",
                gauges.items[i].value.text, screen);
}

static void check_on_the_projector(Playback *playback)
{
    Arena arena = {0};
    const Moment *moment = player_moment(&playback->player);
    Canvas *canvas = draw_page(playback, moment, (Size){80, 23}, false, &arena);
    Text text = text_new(&arena);
    canvas_to_plain(canvas, &text);
    check_gauges(playback, text.chars);
    canvas_to_plain(draw_page(playback, moment, (Size){200, 49}, false, &arena), &text);
    check_stand_ins(text.chars);

    text_clear(&text);
    playback->scene->lesson->narrate(moment, &text);
    REQUIRE(paragraph_height(area_inset(canvas_area(canvas), 1, 0), text.chars) <= 2,
            "more than two lines at 80 columns: %s", text.chars);
    arena_free(&arena);
}

TEST_EACH(words_fit_and_every_character_has_an_ascii_form, sample_scene_count())
{
    inspect_steps(sample_scene(index), SAMPLED_STEPS, check_on_the_projector);
}

/* The player's tables are filled beyond the current step; a run that stops here has no future. */
static void compare_with_a_stopped_run(Playback *playback)
{
    Arena arena = {0};
    const Moment *moment = player_moment(&playback->player);
    const Outcome stopped =
        trace_run_to(playback->scene->lesson->run, moment->input, moment->step, (Poll){0}, &arena);
    const Size size = {120, 35};
    const Canvas *seen = draw_page(playback, moment, size, false, &arena);
    const Canvas *right = draw_page(playback, &stopped.last, size, false, &arena);
    for (int i = 0; i < size.width * size.height; i++)
        REQUIRE(seen->cells[i].rune == right->cells[i].rune &&
                    seen->cells[i].ink.role == right->cells[i].ink.role,
                "%s, step %" PRId64 ": column %d of row %d shows a later step's work",
                playback->scene->lesson->name, moment->step, i % size.width, i / size.width);
    arena_free(&arena);
}

TEST_EACH(nothing_is_given_away_early, sample_scene_count())
{
    inspect_steps(sample_scene(index), SAMPLED_STEPS, compare_with_a_stopped_run);
}

TEST_EACH(legends_fit_their_columns, lesson_count)
{
    const Area area = canvas_area(canvas_new(&test_arena, PROJECTOR, false));
    const LegendEntry *legend = view_of(lessons[index])->legend;
    ck_assert_ptr_nonnull(legend->sample);
    for (; legend->sample; legend++) {
        ck_assert_int_le(text_width(area, legend->sample) + 2 * legend->ink.is_solid,
                         LEGEND_SAMPLE_WIDTH);
        ck_assert_int_le(text_width(area, legend->meaning), LEGEND_MEANING_WIDTH);
        check_stand_ins(legend->sample);
        check_stand_ins(legend->meaning);
    }
    check_stand_ins(lessons[index]->rules);
}
