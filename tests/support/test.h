/* Check without the bookkeeping: a test enrols itself, and its file is its test case. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <check.h>
#undef fail /* an old name of Check's; base/error.h has a use for it */

#include "base/text.h"

/* Runs its body `count` times, with `index` from 0. */
#define TEST_EACH(name, count)                                                                     \
    static void name(size_t index);                                                                \
    START_TEST(name##_)                                                                            \
    {                                                                                              \
        name((size_t)_i);                                                                          \
    }                                                                                              \
    END_TEST                                                                                       \
    __attribute__((constructor)) static void name##_enrol(void)                                    \
    {                                                                                              \
        test_enrol(__FILE__, name##_, count);                                                      \
    }                                                                                              \
    static void name(size_t index __attribute__((unused)))

#define TEST(name) TEST_EACH(name, 1)

void test_enrol(const char *file, const TTest *test, size_t count);

/* Freed after each test. */
extern Arena test_arena;

/* A directory of this test's own, removed with all that is in it if the test passes. */
const char *test_directory(void);

/* A string that lasts to the end of the test. */
char *format(const char *pattern, ...) PRINTF_LIKE(1, 2);
const char *repeat(const char *item, size_t count);

/* Unlike ck_assert, it writes to no pipe when it holds, so it suits loops over every step. */
#define REQUIRE(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg(__VA_ARGS__);                                                             \
    } while (0)

void assert_contains(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);

/* The whole file; for the second, `path` is relative to the top of the source tree. */
const char *read_text(const char *path);
const char *read_source_file(const char *path);

void write_span(const char *path, Span bytes);

/* Returns `is_there`, and says so if a test must be left out for lack of it. */
bool machine_has(bool is_there, const char *what);

#endif
