/* The largest inputs that each lesson promises to take, and the smallest that it refuses. */
#include <string.h>

#include "lessons/registry.h"
#include "tests/support/lessons.h"

/* The edges of a path through `vertices`, over and over. */
static const char *edges(const char *link, const char *weight, size_t vertices, size_t count)
{
    Text text = text_new(&test_arena);
    for (size_t i = 0; i < count; i++)
        text_add(&text, "v%zu%sv%zu%s,", i % (vertices - 1), link, i % (vertices - 1) + 1, weight);
    return text.chars;
}

#define BILLION "1000000000"
#define E15 "1000000000000000"
#define E18 "1000000000000000000"

TEST(online_lessons_at_their_limits)
{
    assert_solves(
        format("pumps pumps=1 duration=" BILLION " arrivals=%s", repeat("1000000000000,", 100000)),
        "'waiting': 4999950000000000000");
    assert_solves(format("pumps pumps=1000 duration=" BILLION " arrivals=%s",
                         repeat("1000000000000,", 100000)),
                  "'waiting': 4950000000000000");
    assert_refuses("pumps pumps=1001", "1,000");
    assert_refuses("pumps duration=1000000001", "10^9");
    assert_refuses("pumps arrivals=1000000000001", "10^12");
    assert_refuses(format("pumps arrivals=%s", repeat("1,", 100001)), "100,000");

    const char *sum = scene_json(open_scene(format("addition a=%s b=1", repeat("9", 1000000))));
    ck_assert_uint_eq(strspn(strchr(sum, '1') + 1, "0"), 1000000);
    assert_refuses(format("addition a=%s", repeat("9", 1000001)), "1,000,000");

    assert_solves(format("insertion values=%s", repeat("2,1,", 2500)), "'swaps': 3126250");
    assert_refuses("insertion values=1000000000000000001", "10^18");
    assert_refuses(format("insertion values=%s", repeat("1,", 5001)), "5,000");

    assert_solves(format("spanning edges=%s", edges("-", ":2", 500, 20000)), "'weight': 998");
    assert_solves(format("spanning edges=%s", edges("-", ":-" BILLION, 500, 499)),
                  "'weight': -499000000000");
    assert_refuses(format("spanning edges=%s", edges("-", ":2", 501, 500)), "500 vertices");
    assert_refuses(format("spanning edges=%s", edges("-", ":2", 9, 20001)), "20,000 edges");

    assert_contains(scene_json(open_scene(format("floyd edges=%s", edges(">", ":3", 100, 5000)))),
                    "297]");
    assert_contains(
        scene_json(open_scene(format("floyd edges=%s", edges(">", ":" BILLION, 100, 99)))),
        "99000000000]");
    assert_refuses(format("floyd edges=%s", edges(">", ":3", 101, 100)), "100 vertices");
    assert_refuses(format("floyd edges=%s", edges(">", ":3", 9, 5001)), "5,000 edges");
}

TEST(guessing_games_at_their_limits)
{
    static const char *const questions[][2] = {
        {"guess", "60"},
        {"guess-interval", "38"},
        {"guess-bits", "60"},
        {"guess-limited noes=99", "60"},
    };
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        assert_solves(format("%s n=" E18, questions[i][0]),
                      format("'questions': %s", questions[i][1]));
        assert_refuses(format("%s n=1000000000000000001", questions[i][0]), "10^18");
    }
    assert_solves(format("guess-cost costs=%s", repeat("1,", 499)), "'cost': 9");
    assert_solves(format("guess-cost costs=%s", repeat(E15 ",", 499)), "'cost': 9000000000000000");
    assert_solves("guess-limited noes=1 n=" E18, "'questions': 999999999999999999");
    assert_solves("guess-limited noes=1 n=1000 secret=1000", "'questions': 1");
    assert_refuses("guess-limited n=1001 secret=1", "1,000");
    assert_refuses(format("guess-cost costs=%s", repeat("1,", 500)), "499");
}

TEST(two_player_games_at_their_limits)
{
    assert_contains(scene_json(open_scene("winlose pile=9999 take=1")), "\"9998\"]");
    assert_contains(scene_json(open_scene(format("winlose moves=%s", edges(">", "", 10000, 9999)))),
                    "\"v9999\"");
    assert_refuses(format("winlose moves=%s", edges(">", "", 10001, 10000)), "10,000");
    assert_refuses("winlose pile=1000001", "1,000,000");
    assert_solves("fibnim stones=" E18 " limit=" E18, "'winner': 'first'");
    assert_refuses("fibnim stones=1000000000000000001", "10^18");

    const char *row = repeat(BILLION ",-" BILLION ",", 2500);
    assert_solves(format("ends numbers=%s", row),
                  "'first': 2500000000000, 'second': -2500000000000");
    assert_solves(format("ends-parity numbers=%s", row), "'first': 2500000000000");
    assert_refuses(format("ends numbers=%s1", row), "5,000");
    assert_refuses("ends numbers=-1000000001", "10^9");

    assert_solves(format("letters letters=ABCDEFGHIJKLMNOPQRSTUVWXYZ words=%s",
                         repeat("A:1000000,B:1000000,", 500)),
                  "'pick': 'A', 'first': 500000000, 'second': 500000000");
    assert_refuses(format("letters words=%s", repeat("A:1,", 1001)), "1,000");
}

TEST(searches_at_their_limits)
{
    assert_solves("queens n=26", "'solutions': 1");
    assert_accepts("queens n=14 find=all");
    assert_refuses("queens n=27", "26");
    assert_refuses("queens n=15 find=all", "14");

    assert_solves(format("minimax branching=10 leaves=%s", repeat("-" E15 ",", 1000000)),
                  "'value': -" E15 ", 'move': 1, 'visited': 1111111");
    assert_refuses(format("minimax tree=%s", repeat("1,", 1000001)), "1,000,000 leaves");
    assert_solves(format("alphabeta tree=%s7%s", repeat("[", 64), repeat("]", 64)),
                  "'visited': 65");
    assert_refuses(format("alphabeta tree=%s7%s", repeat("[", 65), repeat("]", 65)), "64 levels");
    assert_refuses(format("alphabeta tree=%s", repeat("[", 1000000)), "64 levels");
    assert_refuses("minimax tree=[1000000000000001]", "10^15");

    assert_solves("tictactoe size=5 depth=1", "'visited': 26");
    assert_refuses("tictactoe size=6", "3 to 5");
    assert_refuses("tictactoe board=..../..../..../.... prune=no", "depth");

    assert_solves("pursuit graph=path1000", "'turns': 500");
    assert_refuses("pursuit graph=path1001", "1,000");
    assert_accepts("pursuit graph=path26 hunters=4");           /* 5 × 26^5 states */
    assert_accepts("pursuit graph=path53 hunters=4 stay=none"); /* 53^4 placings, for solve */
    assert_refuses("pursuit graph=path54 hunters=4", "states");
    assert_refuses("pursuit hunters=5", "from 1 to 4");
    assert_solves("pursuit graph=petersen hunters=4", "'rounds': 1");
    assert_accepts("pursuit graph=cycle277 hunters=2");
    assert_refuses("pursuit graph=cycle278 hunters=2", "64 million");
    assert_accepts("pursuit graph=complete793");
    assert_refuses("pursuit graph=complete794", "10^9");
}

TEST(a_file_of_endless_cases_is_refused)
{
    assert_contains(solve_exercise("pursuit", repeat("A_\n", 50001)),
                    "50001: only the 50,000 cases");
}

TEST(a_lecture_holds_a_largest_input_but_not_many)
{
    const char *tree = format("lesson = minimax\ntree = %s\n", repeat("1,", 1000000));
    assert_accepts(scenario_file(format("%s[A]\n[B]\n", tree)));
    assert_refuses(scenario_file(format("%s%s", tree, repeat("[A]\n", 500))), "split the file");
}

TEST(what_only_repeats_itself_is_refused)
{
    assert_accepts(format("queens stops=%s", repeat("1,", 10000)));
    assert_refuses(format("queens stops=%s", repeat("1,", 10001)), "more than 10,000 entries");
    assert_refuses(format("spanning edges=%s", repeat("a,", 2000)), "more lone vertices");
}

static const struct {
    const char *lesson, *limits[4];
} promises[] = {
    {"pumps", {"1,000", "100,000", "10^9", "10^12"}},
    {"addition", {"1,000,000"}},
    {"insertion", {"5,000"}},
    {"spanning", {"500 vertices", "20,000 edges"}},
    {"floyd", {"100 vertices", "5,000 edges"}},
    {"guess", {"10^18"}},
    {"guess-limited", {"10^18", "1,000"}},
    {"guess-cost", {"500"}},
    {"guess-interval", {"10^18"}},
    {"guess-bits", {"10^18"}},
    {"winlose", {"10,000 positions"}},
    {"fibnim", {"10^18"}},
    {"nim", {"12", "10^18", "1,000,000"}},
    {"ends-parity", {"5,000", "10^9"}},
    {"ends", {"5,000", "10^9"}},
    {"letters", {"26", "1,000 words"}},
    {"queens", {"26", "14"}},
    {"sudoku", {"81 cells", "10,000,000"}},
    {"colouring", {"81 vertices", "10,000 edges", "1 to 9", "10,000,000"}},
    {"minimax", {"1,000,000 leaves", "64 levels", "10^15"}},
    {"alphabeta", {"1,000,000 leaves", "64 levels", "10^15"}},
    {"negamax", {"1,000,000 leaves", "64 levels", "10^15"}},
    {"expectimax", {"1,000,000 leaves", "64 levels", "10^6"}},
    {"tictactoe", {"3 to 5", "20,000,000"}},
    {"transposition", {"3 to 5"}},
    {"mcts", {"3 to 5", "1,000,000"}},
    {"connect", {"3 to 12", "64", "20,000,000"}},
    {"deepening", {"3 to 12", "64", "20,000,000"}},
    {"pursuit", {"1,000 vertices", "1 to 4", "64 million states", "10^9 moves"}},
};

TEST_EACH(the_help_of_the_keys_states_every_limit, lesson_count)
{
    ck_assert_uint_eq(COUNT_OF(promises), lesson_count);
    Text help = text_new(&test_arena);
    for (const Key *key = open_scene(promises[index].lesson)->lesson->keys; key->name; key++) {
        key_describe(key, &help);
    }
    const char *const *limits = promises[index].limits;
    for (size_t i = 0; i < COUNT_OF(promises[index].limits) && limits[i]; i++)
        assert_contains(help.chars, limits[i]);
}
