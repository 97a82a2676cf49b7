/* What the pictures of the game searches light, and what a click on them does. */
#include "tests/ui/screen.h"

/* On the last cell of the picture that has this character, or some cells from it. */
static void click(Screenplay *play, Rune rune, Point away)
{
    const Canvas *canvas = play_canvas(play);
    const Rect picture = canvas->picture;
    Point at = {-1, -1};
    for (int y = picture.y; y < picture.y + picture.height; y++)
        for (int x = picture.x; x < picture.x + picture.width; x++)
            if (canvas_cell(canvas, x, y)->rune == rune)
                at = (Point){x + away.x, y + away.y};
    ck_assert_int_ge(at.x, 0);
    app_press(&play->app, (Press){PRESS_CLICK, .at = at});
}

static void assert_click(const char *lesson, Rune rune, Point away, const char *story)
{
    Screenplay *play = play_open(lesson, PROJECTOR);
    play_keys(play, "p Enter");
    click(play, rune, away);
    assert_shows(play, "Right", story);
    app_close(&play->app);
}

TEST(a_click_anywhere_on_a_square_a_column_a_letter_or_a_node_makes_the_move)
{
    assert_click("tictactoe", ',', (Point){3, 1}, "You play 3,3.");
    assert_click("connect depth=1", U'·', (Point){1, -4}, "You play 7.");
    assert_click("letters", 'p', (Point){2, -4}, "You take A.");
    assert_click("minimax", U'▽', (Point){0, 0}, "You move to child 3.");
}

TEST(the_large_board_shows_the_move_that_is_talked_about)
{
    Screenplay *play = play_open("tictactoe step=72", PROJECTOR);
    assert_contains(play_text(play), "X's move 1,3 is worth at most draw.");
    assert_contains(play_text(play), "X plays 1,3");
    assert_golden_picture(play, "tictactoe/update");
    app_close(&play->app);
}

TEST(a_large_mark_is_never_inverted)
{
    Screenplay *play = play_open("tictactoe", PROJECTOR);
    assert_shows(play, "p Enter 1 1 Enter", "The computer plays 2,2.");
    const Canvas *canvas = play_canvas(play);
    int plain = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        const Ink with = canvas->cells[i].ink;
        REQUIRE(with.role != ROLE_SECOND || !with.is_solid, "cell %d is inverted", i);
        plain += with.role == ROLE_SECOND;
    }
    ck_assert_int_gt(plain, 0);
    app_close(&play->app);
}

TEST(every_word_says_who_gets_it)
{
    Screenplay *play = play_open("letters step=8", PROJECTOR);
    assert_contains(play_text(play), "RAT      3  nobody");
    assert_contains(play_text(play), "SEA      5  MIN if E+S");
    assert_contains(play_text(play), "RE       2  MAX needs E");
    app_close(&play->app);
}

TEST(the_scores_give_way_to_the_words)
{
    Screenplay *play =
        play_open("letters words=AT:1,AS:1,RE:1,ART:1,SET:1,SEA:1,TEA:1,EAR:1,RATES:9", PROJECTOR);
    assert_contains(play_text(play), "RATES    9  anyone");
    app_close(&play->app);
}
