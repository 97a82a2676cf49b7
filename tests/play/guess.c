#include "lessons/guessing/play/play.h"
#include "tests/support/matches.h"

static const char *last_move(const Match *match)
{
    return match->moves[match->count - 1].move.text.text;
}

TEST(a_bluff_is_refused_with_another_number_that_fits)
{
    Match *match = open_match("guess n=8", SIDE_ASKER);
    ck_assert_str_eq(play_moves(match, "4 2"), "");
    assert_contains(play_illegal(match, "=1"), "2 also fits");
    assert_contains(play_illegal(match, "is 2"), "1 also fits");
    assert_contains(play_illegal(match, "=7"), "cannot be 7");
    assert_contains(play_illegal(match, "9"), "from 1 to 8");
    play_moves(match, "1 =1");
    assert_contains(match->turn.words.chars, "found 1 in 3 questions. No strategy");
    match_close(match);
}

TEST(a_wasted_question_is_named_with_the_better_one)
{
    Match *match = open_match("guess n=8", SIDE_ASKER);
    assert_contains(play_moves(match, "2"), "4 questions; with \"at most 4?\" only 3");
    ck_assert_str_eq(last_move(match), "no");
    assert_contains(play_moves(match, "1"), "you knew the answer");
    assert_contains(play_by_hints(match), "in 5 questions. The best strategy needs only 3");
    match_close(match);
}

TEST(idle_questions_cannot_go_on_for_ever)
{
    Match *match = open_match("guess n=8", SIDE_ASKER);
    for (int i = 0; i < MOST_IDLE_QUESTIONS; i++)
        play_moves(match, "8");
    assert_contains(match->turn.words.chars, "You lose");
    match_close(match);
}

TEST(an_honest_responder_can_be_beaten_by_luck)
{
    Match *match = open_match("guess n=8 secret=1", SIDE_ASKER);
    play_moves(match, "1 =1");
    assert_contains(match->turn.words.chars, "luck");
    match_close(match);
}

TEST(a_no_beyond_the_limit_loses)
{
    Match *match = open_match("guess-limited n=8 noes=1", SIDE_ASKER);
    assert_contains(play_moves(match, "4"), "risks a no over the limit; \"at most 7?\"");
    play_moves(match, "6");
    ck_assert(match->turn.is_over);
    assert_contains(match->turn.words.chars, "You lose");
    match_close(match);
}

TEST(the_cheater_judges_by_cost_and_not_by_size)
{
    Match *match = open_match("guess-limited n=9 noes=2", SIDE_ASKER);
    play_moves(match, "5"); /* five numbers with two noes need 3; four with one need 3 */
    ck_assert_str_eq(last_move(match), "yes");
    match_close(match);
    match = open_match("guess-limited n=11 noes=2", SIDE_ASKER);
    play_moves(match, "6"); /* six need 3, but five with one no need 4 */
    ck_assert_str_eq(last_move(match), "no");
    match_close(match);
}

TEST(the_responder_beats_halving_that_ignores_the_limit)
{
    Match *match = open_match("guess-limited n=8 noes=2 strategy=halve", SIDE_RESPONDER);
    assert_contains(play_moves(match, "yes"), "missed a win");
    ck_assert(match_undo(match));
    assert_contains(play_by_hints(match), "You win");
    match_close(match);
}

TEST(a_contradictory_answer_is_illegal)
{
    Match *match = open_match("guess-interval n=2", SIDE_RESPONDER);
    assert_contains(play_illegal(match, "above"), "no number fits");
    assert_contains(play_illegal(match, "yes"), "below, within or above");
    match_close(match);
    match = open_match("guess-bits n=5", SIDE_RESPONDER);
    play_moves(match, "y y");
    assert_contains(play_illegal(match, "yes"), "3 fits another answer");
    match_close(match);
}

TEST(an_interval_is_typed_in_several_ways)
{
    static const char *const ways[] = {"4-6", "4 6", "[4, 6]"};
    Match *match = open_match("guess-interval n=9", SIDE_ASKER);
    assert_contains(play_illegal(match, "6-4"), "from 6 to 9");
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        Error error;
        ck_assert(match_play(match, ways[i], &error));
        ck_assert_str_eq(match->moves[0].move.text.text, "4-6");
        ck_assert(match_undo(match));
    }
    match_close(match);
}

TEST(each_number_stands_for_one_interval_and_the_best_is_among_them)
{
    for (int n = 2; n <= MOST_PIECES; n++) {
        Match *match = open_match(format("guess-interval n=%d", n), SIDE_ASKER);
        const Split best =
            strategy_split(&(Strategy){.method = BY_THIRDS}, (Position){.low = 1, .high = n});
        ck_assert_uint_eq(match->turn.count, (size_t)n - 1);
        for (size_t i = 0; i < match->turn.count; i++)
            ck_assert_uint_eq(match->turn.choices[i].subject, number_subject((int64_t)i + 2));
        ck_assert_int_eq(match->turn.choices[best.terms[1] - 2].numbers[0], best.terms[0]);
        match_close(match);
    }
}

TEST(prices_are_added_up_and_compared)
{
    Match *match = open_match("guess-cost costs=1,9,1", SIDE_ASKER);
    assert_contains(play_illegal(match, "4"), "from 1 to 3");
    assert_contains(play_moves(match, "1"), "may cost $11; with \"at most 2?\" only $10");
    assert_contains(play_by_hints(match), "for $11. The best strategy needs only $10");
    match_close(match);
}

TEST(the_largest_games_are_played_in_the_best_worst_case)
{
    static const char *const games[] = {"guess", "guess-interval", "guess-bits",
                                        "guess-limited noes=20"};
    for (size_t i = 0; i < 2 * COUNT_OF(games); i++) {
        Match *match = open_match(format("%s n=1000000000000000000", games[i / 2]), (int)(i % 2));
        assert_contains(play_by_hints(match),
                        i % 2 ? "the most that you could force" : "No strategy can promise less");
        match_close(match);
    }
}

TEST(the_questions_worked_out_singly_are_those_of_the_table)
{
    const Scene *scene = open_scene("guess-limited n=70 noes=7");
    const Guess *solved = lesson_solve(scene->lesson, scene->input, (Poll){0}, &test_arena).frame;
    const Strategy sparing = {.method = BY_FEW_NOES};
    for (int64_t noes = 1; noes <= 7; noes++) {
        for (int64_t n = 2; n <= 70; n++) {
            const Position cell = {1, n, .noes = noes};
            REQUIRE(strategy_split(&sparing, cell).terms[0] ==
                        strategy_split(&solved->strategy, cell).terms[0],
                    "F(%" PRId64 ",%" PRId64 ") differs", noes, n);
        }
    }
}

/* Every order of the cards, a card taken twice included. */
static void check_cards(Position left, int questions)
{
    for (int bit = 0; bit < 4 && questions > 0 && position_size(left) > 0; bit++) {
        const Split question = split_by_bit(left, bit);
        int64_t counts[2] = {0};
        for (int64_t i = 0; i < position_size(left); i++) {
            const int64_t number = position_number(left, i);
            const int answer = number & bit_value(bit) ? ANSWER_YES : ANSWER_NO;
            REQUIRE(position_number(question.parts[answer], counts[answer]++) == number,
                    "%" PRId64 " is lost", number);
        }
        for (int answer = 0; answer < 2; answer++) {
            REQUIRE(position_size(question.parts[answer]) == counts[answer],
                    "a part has the wrong size");
            check_cards(question.parts[answer], questions - 1);
        }
    }
}

TEST(cards_in_any_order_leave_the_numbers_that_fit)
{
    for (int64_t n = 1; n <= 16; n++)
        check_cards((Position){1, n, .noes = NOES_UNLIMITED}, 4);
}
