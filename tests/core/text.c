/* Strings, and the way from a file's bytes to clean text. */
#include <string.h>

#include "base/json.h"
#include "base/names.h"
#include "engine/result.h"
#include "input/source.h"
#include "tests/support/test.h"

#define BYTES(literal)                                                                             \
    {                                                                                              \
        literal, sizeof(literal) - 1                                                               \
    }

TEST(a_text_grows_without_losing_anything)
{
    Text text = text_new(&test_arena);
    for (int i = 0; i < 1000; i++)
        text_add(&text, "%03d", i);
    ck_assert_uint_eq(text.length, 3000);
    for (int i = 0; i < 1000; i++)
        REQUIRE(strncmp(text.chars + 3 * i, label("%03d", i).text, 3) == 0, "%d is lost", i);
}

TEST(json_is_plain_ascii)
{
    Text text = text_new(&test_arena);
    text_add_json(&text, json_string("\"a\\uAB\n</B<α𝄞\u2028Z"), 0);
    ck_assert_str_eq(text.chars,
                     "\"\\\"a\\\\uAB\\n\\u003c/B\\u003c\\u03b1\\ud834\\udd1e\\u2028Z\"");
}

static const char *const results[] = {
    [RESULT_LINES] = "z = -9223372036854775808\na = [é none] []\n",
    [RESULT_BARE] = "-9223372036854775808 [é none] []\n",
    [RESULT_JSON] = "{\"z\": -9223372036854775808, \"a\": [[\"\\u00e9\", null], []]}\n",
};

TEST_EACH(results_keep_their_order_and_all_64_bits, COUNT_OF(results))
{
    Text text = text_new(&test_arena);
    Result result = result_begin(&text, (ResultFormat)index);
    result_number(&result, "z", INT64_MIN);
    result_open_list(&result, "a");
    result_open_list(&result, NULL);
    result_string(&result, NULL, "é");
    result_none(&result, NULL);
    result_close_list(&result);
    result_numbers(&result, NULL, NULL, 0);
    result_close_list(&result);
    result_end(&result);
    ck_assert_str_eq(text.chars, results[index]);
}

TEST(numbers_are_grouped_for_prose)
{
    ck_assert_str_eq(format("%s", label_grouped(999).text), "999");
    ck_assert_str_eq(format("%s", label_grouped(-1002003).text), "-1,002,003");
    ck_assert_str_eq(format("%s", label_grouped(INT64_MIN).text), "-9,223,372,036,854,775,808");
}

TEST_EACH(shortening_splits_no_character, 3)
{
    Text text = text_new(&test_arena);
    text_add(&text, "%*s", (int)index, "");
    for (int i = 0; i < 100; i++)
        text_add_rune(&text, U'→');
    const Label cut = label("%s", text.chars);
    const Label quoted = span_quote(span_of(text.chars));
    ck_assert_ptr_null(utf8_find_invalid(cut.text));
    ck_assert_ptr_null(utf8_find_invalid(quoted.text));
    assert_contains(quoted.text, "→...\"");
}

TEST(every_character_survives_utf8)
{
    for (Rune rune = 1; rune <= 0x10FFFF; rune = rune == 0xD7FF ? 0xE000 : rune + 1) {
        char bytes[UTF8_MAX + 1] = "";
        const size_t length = utf8_encode(rune, bytes);
        const char *at = bytes;
        REQUIRE(utf8_next(&at) == rune && at == bytes + length, "U+%04X", rune);
    }
}

static const char *const misspellings[][2] = {
    {"quens", "queens"}, {"qeuens", "queens"},  {"QUEENZ", "queens"},
    {"gues", "guess"},   {"alph", "alphabeta"}, {"sorting", NULL},
};

TEST_EACH(the_nearest_name_is_found_if_one_is_near, COUNT_OF(misspellings))
{
    Spelling spelling = {.word = span_of(misspellings[index][0])};
    spelling_offer(&spelling, "guess");
    spelling_offer(&spelling, "queens");
    spelling_offer(&spelling, "alphabeta");
    ck_assert_pstr_eq(spelling.nearest, misspellings[index][1]);
}

static const Span encodings[] = {
    BYTES("a α\n𝄞"),
    BYTES("a α\r\n𝄞"),
    BYTES("a α\r𝄞"),
    BYTES("a\u00A0α\n𝄞"),
    BYTES("\uFEFFa α\n𝄞"),
    BYTES("\xFF\xFE\x61\0 \0\xB1\x03\r\0\n\0\x34\xD8\x1E\xDD"),
    BYTES("\xFE\xFF\0a\0 \x03\xB1\0\n\xD8\x34\xDD\x1E"),
    BYTES("a\0 \0\xB1\x03\n\0\x34\xD8\x1E\xDD"),
    BYTES("\0a\0 \x03\xB1\0\n\xD8\x34\xDD\x1E"),
};

TEST_EACH(every_encoding_gives_the_same_text, COUNT_OF(encodings))
{
    Source source;
    Error error;
    REQUIRE(source_decode("file", encodings[index], &test_arena, &source, &error), "%s",
            error.message);
    ck_assert_str_eq(source.text, "a α\n𝄞");
}

static const Span not_unicode[] = {
    BYTES("ok\ncaf\xE9"),          /* Latin-1 */
    BYTES("ok\r\n\xCE"),           /* cut short */
    BYTES("ok\n\xC0\xAF"),         /* overlong */
    BYTES("ok\n\xED\xA0\x80"),     /* a surrogate */
    BYTES("ok\n\0"),               /* binary */
    BYTES("a\0\n\0\0\0"),          /* binary, in UTF-16 */
    BYTES("a\0\n\0b"),             /* half a unit of UTF-16 */
    BYTES("a\0\n\0\x34\xD8\x61\0") /* half a pair */
};

TEST_EACH(what_is_not_unicode_is_refused_at_its_line, COUNT_OF(not_unicode))
{
    Source source;
    Error error;
    ck_assert(!source_decode("file", not_unicode[index], &test_arena, &source, &error));
    ck_assert_str_eq(error.place, "file:2");
    assert_contains(error.message, "not Unicode");
}

TEST(a_word_processors_work_is_undone)
{
    ck_assert_str_eq(source_plain("−1 –2 “a→β” 3×4\u200B", &test_arena), "-1 -2 \"a>β\" 3x4");
}

TEST(a_name_gets_the_same_number_each_time)
{
    Names names = {0};
    for (size_t i = 0; i < 2000; i++)
        REQUIRE(names_add(&names, &test_arena, span_of(format("%zu", i % 1000))) == i % 1000,
                "name %zu", i);
    ck_assert_uint_eq(names.count, 1000);
    ck_assert_uint_eq(names_find(&names, span_of("1000")), NAME_UNKNOWN);
}

/* The last three would grow, or gain a separator, if they were kept in their composed form. */
static const char *const same_names[][2] = {
    {"cafe\u0301", "caf\u00E9"},
    {"Vi\u00EA\u0323t", "Vie\u0323\u0302t"},
    {"\u1112\u1161\u11AB", "\uD55C"},
    {"\u1F71", "\u03AC"},
    {"\u0958", "\u0915\u093C"},
    {"\uFB2C", "\u05E9\u05BC\u05C1"},
    {"a\u037Eb", "a;b"},
};

TEST_EACH(a_name_is_one_however_it_is_encoded_and_stays_as_written, COUNT_OF(same_names))
{
    Names names = {0};
    names_add(&names, &test_arena, span_of(same_names[index][0]));
    ck_assert_uint_eq(names_find(&names, span_of(same_names[index][1])), 0);
    ck_assert_uint_eq(names_add(&names, &test_arena, span_of(same_names[index][1])), 0);
    ck_assert_str_eq(names.items[0], same_names[index][0]);
}

TEST(words_are_compared_without_case_in_any_script)
{
    ck_assert(span_is(span_of("ΡΌΔΟΣ"), "Ρόδος"));
    ck_assert(span_is(span_of("ZU\u0308RICH"), "zürich"));
    ck_assert(!span_is(span_of("Zurich"), "zürich"));
    ck_assert(!span_is(span_of("Киев"), "Кие"));
    ck_assert(!span_is(span_of("\xE9"), "é"));
    ck_assert(!span_is(span_of(repeat("\u0301\u0323", 100000)), "é"));
}

static const char *const sentences[][2] = {
    {"no such leaf", "No such leaf."}, {"a leaf is missing", "A leaf is missing."},
    {"b must be 1", "b must be 1."},   {"n is odd?", "n is odd?"},
    {"β is too low", "β is too low."}, {"όχι εδώ", "Όχι εδώ."},
};

TEST_EACH(a_sentence_gets_a_capital_unless_it_starts_with_a_name, COUNT_OF(sentences))
{
    Text text = text_new(&test_arena);
    text_add_sentence(&text, sentences[index][0]);
    ck_assert_str_eq(text.chars, sentences[index][1]);
}

TEST(widths_are_those_of_curses)
{
    static const struct {
        Rune rune;
        int width;
    } widths[] = {{U'é', 1},   {U'─', 1},   {U'♛', 1},   {U'漢', 2},  {0x1F600, 2},
                  {0x0301, 0}, {0x093F, 1}, {0x1112, 2}, {0x1161, 0}, {0x11AB, 0}};
    for (size_t i = 0; i < COUNT_OF(widths); i++)
        REQUIRE(rune_width(widths[i].rune) == widths[i].width, "U+%04X", widths[i].rune);
}

static const char *const clauses[][2] = {
    {"You lose.", "you lose"}, {"A move is due.", "a move is due"},
    {"X's turn", "X's turn"},  {"MAX wins.", "MAX wins"},
    {"Έχασες.", "έχασες"},     {"", ""},
};

TEST_EACH(a_clause_loses_its_capital_unless_it_begins_with_a_name, COUNT_OF(clauses))
{
    Text text = text_new(&test_arena);
    text_add_clause(&text, clauses[index][0]);
    ck_assert_str_eq(text.chars, clauses[index][1]);
}
