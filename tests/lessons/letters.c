#include <string.h>

#include "tests/support/lessons.h"

TEST(known_answers)
{
    static const char *const cases[][2] = {
        {"A,B words=A:1,B:2", "'B', 'first': 2, 'second': 1"},
        {"A,B,C words=B:1,AC:2", "'A', 'first': 2, 'second': 1"},
        {"RATES words=RAT:3,ATE:4,SEA:5,AT:1,RE:2,AS:2", "'A', 'first': 2, 'second': 0"},
        {"CATDOG words=CAT:5,DOG:5,GO:2,AT:2,DO:2,COT:4,TAG:4,AD:1",
         "'A', 'first': 1, 'second': 2"},
        {"dab words=dad:9,db:3,a:1", "'D', 'first': 3, 'second': 1"},
        {"A words=A:4,B:1", "'A', 'first': 4, 'second': 0, 'visited': 2"},
        {"AB words=A:1,B:1", "'A', 'first': 1, 'second': 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(format("letters letters=%s", cases[i][0]), format("'pick': %s", cases[i][1]));
}

TEST(the_scenarios_make_their_points)
{
    assert_solves("letters-lead", "'pick': 'O', 'first': 4, 'second': 0");
    assert_solves("letters-lead moves=T", "'first': 12, 'second': 9");
    assert_solves("letters-spoil", "'pick': 'O'");
    assert_solves("letters-large prune=no", "'visited': 65535");
}

/* The game on plain strings. */
typedef struct {
    char pile[16], hands[2][16];
    int turn;
} Deal;

typedef struct {
    char words[150][5];
    int scores[150];
    int count;
} Dictionary;

typedef struct {
    char pick;
    int scores[2];
} Ending;

static Deal deal_after(Deal deal, int choice)
{
    deal.hands[deal.turn][strlen(deal.hands[deal.turn])] = deal.pile[choice];
    memmove(deal.pile + choice, deal.pile + choice + 1, strlen(deal.pile + choice));
    deal.turn = 1 - deal.turn;
    return deal;
}

static Ending brute_force(const Dictionary *dictionary, Deal deal)
{
    Ending best = {0};
    for (int i = 0; !deal.pile[0] && i < dictionary->count; i++)
        for (int hand = 0; hand < 2; hand++)
            if (strspn(dictionary->words[i], deal.hands[hand]) == strlen(dictionary->words[i]))
                best.scores[hand] += dictionary->scores[i];
    for (int choice = 0; choice < 2 && deal.pile[choice]; choice++) {
        const Ending ending = brute_force(dictionary, deal_after(deal, choice));
        const int gain = ending.scores[0] - ending.scores[1] - best.scores[0] + best.scores[1];
        if (choice == 0 || (deal.turn == 0 ? gain > 0 : gain < 0)) {
            best = ending;
            best.pick = deal.pile[choice];
        }
    }
    return best;
}

/* Low scores make ties common, and one letter of the words is in no pile. */
static Dictionary random_dictionary(Random *random, int letters, int most, Text *arguments)
{
    Dictionary dictionary = {.count = (int)random_between(random, 1, most)};
    text_add(arguments, " words=");
    for (int i = 0; i < dictionary.count; i++) {
        for (int64_t length = random_between(random, 1, 4); length-- > 0;)
            dictionary.words[i][length] = (char)('A' + random_between(random, 0, letters));
        dictionary.scores[i] = (int)random_between(random, 0, 3);
        text_add(arguments, "%s:%d,", dictionary.words[i], dictionary.scores[i]);
    }
    return dictionary;
}

TEST(any_position_agrees_with_brute_force)
{
    Random random = {7};
    for (int round = 0; round < 400; round++) {
        const int size = (int)random_between(&random, 1, 10);
        Deal deal = {0};
        for (int i = 0; i < size; i++)
            deal.pile[i] = (char)('A' + size - 1 - i);
        Text arguments = text_new(&test_arena);
        text_add(&arguments, "letters letters=%s", deal.pile);
        const Dictionary dictionary =
            random_dictionary(&random, size, round % 4 ? 10 : 150, &arguments);

        const int64_t moves = round % 2 ? random_between(&random, 0, size - 1) : 0;
        for (int64_t i = 0; i < moves; i++) {
            const int choice = (int)random_index(&random, 2);
            text_add(&arguments, "%s%c", i == 0 ? " moves=" : "", deal.pile[choice]);
            deal = deal_after(deal, choice);
        }
        const Ending best = brute_force(&dictionary, deal);
        const char *expected = format("'pick': '%c', 'first': %d, 'second': %d", best.pick,
                                      best.scores[0], best.scores[1]);
        assert_solves(arguments.chars, expected);
        assert_solves(format("%s prune=no", arguments.chars), expected);
    }
}

TEST(bad_input_is_explained)
{
    static const char *const cases[][2] = {
        {"letters=ABa", "holds A twice"},
        {"letters=A,3", "only the letters A to Z"},
        {"letters=,", "the pile is empty"},
        {"words=SEA", "as in SEA:5"},
        {"words=:5", "as in SEA:5"},
        {"words=SEA:-1", "the score of SEA is wrong: the number must be from 0 to 1,000,000"},
        {"words=ABCDEFGHIJKLMNOPQRSTUVWXYZABCDE:1", "up to 30 letters"},
        {"moves=A,E", "move 2 takes E, but only R and T are on offer"},
        {"moves=RATES", "at least one letter"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refuses(format("letters %s", cases[i][0]), cases[i][1]);
}

TEST(exercise_files)
{
    ck_assert_str_eq(solve_exercise("letters", "3 3\nD A B\nDAD 9\nDB 3\nA 1\n"), "D 3-1");
    assert_contains(solve_exercise("letters", "3 1\nD A\nDAD 9\n"), "3: letter 3 must be one");
    assert_contains(solve_exercise("letters", "2 2\nD A\nDAD 9\n"),
                    "where a value for words should come");
    assert_contains(solve_exercise("letters", "1 1\nA\nA 9\nB 2\n"), "after the end");
    assert_contains(solve_exercise("letters", "27 1\n"), "from 1 to 26");
}

TEST(the_sheet_asks_what_each_first_move_is_worth)
{
    const Sheet *sheet = sheet_of("letters letters=ABC words=AC:5,B:2");
    const char *const answers[] = {"A: 2; B: 2", "A", "A; C", "2-0"};
    ck_assert_uint_eq(sheet->count, COUNT_OF(answers));
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        ck_assert_str_eq(sheet->questions[i].answer.chars, answers[i]);
}
