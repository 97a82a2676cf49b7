/* Numbers, lists and choices, as people type and paste them. */
#include "scene/scene.h"
#include "tests/support/lessons.h"

static const Key number = {"n", VALUE_NUMBER, "how many", .range = {-5000, 5000}};
static const Key list = {"items", VALUE_NUMBERS, "some", .range = {-5000, 5000}, .most = 5};
static const char *const answers[] = {"yes", "no", "strict", NULL};
static const Key choice = {"cut", VALUE_CHOICE, "whether", .choices = answers};

static Value read_value(const Key *key, const char *written)
{
    Value value;
    Error error;
    REQUIRE(key_read(key, written, (Poll){0}, &test_arena, &value, &error), "%s: %s", written,
            error.message);
    return value;
}

TEST(a_number_may_have_any_sign_and_reach_its_limits)
{
    ck_assert_int_eq(read_value(&number, "+5").number, 5);
    ck_assert_int_eq(read_value(&number, "−5").number, -5);
    ck_assert_int_eq(read_value(&number, "\u00A0–5 ").number, -5);
    ck_assert_int_eq(read_value(&number, "5000").number, 5000);
    ck_assert_int_eq(read_value(&number, "-5000").number, -5000);
}

TEST(every_number_of_64_bits_is_read_and_none_beyond)
{
    const Range any = {-INT64_MAX, INT64_MAX};
    int64_t read;
    Error error;
    ck_assert(read_number(span_of("9223372036854775807"), NULL, any, &read, &error));
    ck_assert_int_eq(read, INT64_MAX);
    ck_assert(!read_number(span_of("9223372036854775808"), NULL, any, &read, &error));
    ck_assert(!read_number(span_of("92233720368547758070"), NULL, any, &read, &error));
}

static const char *const lists[] = {
    "1 -20 300",
    "1,-20,300",
    "1, -20, 300",
    "1;-20;300",
    "1\t-20\t300",
    "1\n-20\n300\n",
    "[1,-20,300]",
    "(1 -20 300)",
    "{1, -20, 300,}",
    "+1 −20 +300",
    "1 –20 300",
    "1,\n-20,\n300",
    "'1' '-20' 300",
    "1\u00A0-20\u00A0300",
    "# week 3\n1 -20\n # more\n300",
    "; week 3\n1\n;-20;300",
    "\u200E1 -20 \u200F300",
};

TEST_EACH(a_list_may_be_split_in_any_way, COUNT_OF(lists))
{
    const int64_t expected[] = {1, -20, 300};
    const Numbers numbers = read_value(&list, lists[index]).numbers;
    ck_assert_uint_eq(numbers.count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        ck_assert_int_eq(numbers.items[i], expected[i]);
}

TEST(commas_that_can_only_split_are_accepted)
{
    ck_assert_uint_eq(read_value(&list, "2,5").numbers.count, 2);
    ck_assert_uint_eq(read_value(&list, "1,2,3 4,5").numbers.count, 5);
    ck_assert_uint_eq(read_value(&list, "100,200,300").numbers.count, 3);
}

TEST(spaces_that_can_only_split_are_accepted)
{
    ck_assert_uint_eq(read_value(&list, "100 200\n\t300 400").numbers.count, 4);
    ck_assert_uint_eq(read_value(&list, "1 500; 2 50").numbers.count, 4);
    ck_assert_uint_eq(read_value(&list, "5 100 200 300\n400").numbers.count, 5);
}

TEST(a_choice_has_any_case_and_its_synonyms)
{
    static const char *const words[][2] = {{"YES", "No"}, {"True", "false"}, {"on", "OFF"}};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        for (int meant = 0; meant < 2; meant++)
            ck_assert_int_eq(read_value(&choice, words[i][meant]).choice, meant);
}

static const struct {
    const Key *key;
    const char *written, *message;
} bad_values[] = {
    {&number, "2.5", "decimal point"},
    {&number, "1,000", "thousands mark"},
    {&number, "1 000", "thousands mark"},
    {&number, "five", "n must be a whole number, not \"five\""},
    {&number, "-", "whole number"},
    {&number, "", "n has no value"},
    {&number, "5001", "from -5,000 to 5,000"},
    {&number, "18446744073709551617", "from -5,000 to 5,000"},
    {&list, "2,5 3,5", "decimal comma"},
    {&list, "2,5; 3", "decimal comma"},
    {&list, "1,500 2,500", "thousands mark"},
    {&list, "1 000 2 000", "thousands mark"},
    {&list, "1\u00A0000", "thousands mark"},
    {&list, "1’500 2’500", "thousands mark"},
    {&list, "1\u202F500\t2\u202F500", "thousands mark"},
    {&list, "1 500; 2 500", "thousands mark"},
    {&list, "1,000", "thousands mark"},
    {&list, "950\n1\u00A0500\n700", "\"1 500\" may be one number"},
    {&list, "950\n#N/A\n700", "\"#N/A\" is not"},
    {&list, "1 2.5", "item 2 of items: \"2.5\" is not a whole number"},
    {&list, "1 2 3 4 5 6", "holds 6 numbers; from 1 to 5"},
    {&list, "[]", "holds 0 numbers"},
    {&choice, "strcit", "yes, no or strict, not \"strcit\" (did you mean strict?)"},
};

TEST_EACH(a_bad_value_is_refused_with_its_cause, COUNT_OF(bad_values))
{
    const Key *key = bad_values[index].key;
    Value value;
    Error error;
    ck_assert(!key_read(key, bad_values[index].written, (Poll){0}, &test_arena, &value, &error));
    assert_contains(error.message, bad_values[index].message);
    ck_assert_str_eq(error.key, key->name);
}

TEST(a_power_of_ten_is_read_as_the_limits_write_it)
{
    assert_solves("minimax tree=[-10^15,-10^3]", "'value': -1000");
    assert_refuses("minimax tree=[10^19]", "whole number");
}

static const char *const same_input[][2] = {
    {"pursuit graph=\u00A0\"petersen\"\u00A0", "pursuit graph=petersen"},
    {"tictactoe board=X../.O./…", "tictactoe board=X../.O./..."},
    {"tictactoe board=[\"X..\",\".O.\",\"...\"]", "tictactoe board=X../.O./..."},
    {"letters 'words=RAT: 3, sea : 5'", "letters words=RAT:3,SEA:5"},
};

TEST_EACH(a_pasted_value_reads_like_the_clean_one, COUNT_OF(same_input))
{
    ck_assert_str_eq(scene_json(open_scene(same_input[index][0])),
                     scene_json(open_scene(same_input[index][1])));
}

TEST(a_doubtful_score_or_edge_is_refused_with_its_cause)
{
    assert_refuses("letters words=AT:2,5", "decimal comma");
    assert_refuses("letters 'words=AT:1 000'", "thousands mark");
    assert_refuses("pursuit graph=1,2,2,3", "joins none");
}
