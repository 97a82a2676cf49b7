#include "tests/ui/screen.h"

TEST(a_completed_word_lights_up)
{
    assert_picture("letters/word", "letters", PROJECTOR, "Right*22");
}

TEST(five_letters_fit_whole_and_end_with_the_best_line)
{
    assert_picture("letters/end", "letters", PROJECTOR, "End");
}

TEST(a_deep_search_shows_its_path_and_the_words_that_matter)
{
    assert_picture("letters/large", "letters-large", PROJECTOR, "Down*20");
}

TEST(a_tall_terminal_puts_large_letters_above_the_tree)
{
    assert_picture("letters/tall", "letters-midgame", (Size){120, 36}, "Down*4");
}

TEST(a_game_shows_the_pile_the_hands_and_the_words)
{
    assert_picture("letters/play", "letters", PROJECTOR, "p Enter Enter");
}

TEST(a_question_about_letters)
{
    assert_picture("letters/question", "letters", PROJECTOR, "t");
}
