/* The scores, their file, and the revision that is made of them. */
#include "activity/scorebook.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/quizzes.h"

static const char *book_path(void)
{
    setenv("XDG_STATE_HOME", format("%s/not/yet", test_directory()), true);
    return scorebook_path(&test_arena);
}

typedef struct {
    RoundItem item;
    bool is_right;
} Answered;

static void add_answer(Scorebook *book, const void *context)
{
    const Answered *answered = context;
    scorebook_add_answer(book, &answered->item, answered->is_right);
}

static bool answer(const char *arguments, const char *kind, bool is_right, Error *error)
{
    const Answered answered = {{open_scene(arguments), .kind = kind}, is_right};
    return scorebook_update(book_path(), add_answer, &answered, error);
}

static Scorebook read_book(const char *path)
{
    Scorebook book = {.arena = &test_arena};
    Error error;
    ck_assert_msg(scorebook_read(path, &book, &error), "%s", error.message);
    return book;
}

static int64_t due(void)
{
    const Scorebook book = read_book(book_path());
    return scorebook_count_due(&book);
}

static void write_book(const char *text)
{
    ck_assert(answer("queens", "any", true, &(Error){0}));
    write_span(book_path(), span_of(text));
}

TEST(a_miss_is_due_until_it_is_answered_rightly_twice)
{
    Error error = {0};
    ck_assert_int_eq(due(), 0);
    ck_assert(answer("alphabeta", "cuts", false, &error) &&
              answer("alphabeta", "cuts", true, &error));
    ck_assert_int_eq(due(), 1);
    ck_assert(answer("alphabeta", "cuts", true, &error));
    ck_assert_int_eq(due(), 0);
    const Scorebook book = read_book(book_path());
    const KindScore total = lesson_score_total(scorebook_find(&book, "alphabeta"));
    ck_assert(total.asked == 3 && total.missed == 1);
}

TEST(the_best_round_stays)
{
    Scorebook book = {.arena = &test_arena};
    scorebook_add_round(&book, "nim", (RoundScore){8, 10, "2026-01-01"});
    scorebook_add_round(&book, "nim", (RoundScore){3, 10, "2026-01-02"});
    const LessonScore *nim = scorebook_find(&book, "nim");
    ck_assert(nim->rounds == 2 && nim->best.right == 8 && nim->last.right == 3);
}

TEST(programs_that_write_at_once_lose_nothing)
{
    enum { PROGRAMS = 4, ANSWERS = 15 };
    book_path();
    for (int i = 0; i < PROGRAMS; i++) {
        if (fork() != 0)
            continue;
        for (int k = 0; k < ANSWERS; k++)
            answer("nim", "any", true, &(Error){0});
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    const Scorebook book = read_book(book_path());
    ck_assert_int_eq(lesson_score_total(scorebook_find(&book, "nim")).asked,
                     (int64_t)PROGRAMS * ANSWERS);
}

static const char *const damages[] = {
    "",
    "{\"version\": 1, \"lessons\": {\"nim\": {\"rou",
    "[1, 2]",
    "\xff\x01",
    "{\"version\": 1, \"lessons\": {\"nim\": {\"rounds\": -1}}}",
};

TEST_EACH(a_damaged_file_is_kept_and_named, COUNT_OF(damages))
{
    for (int time = 1; time <= 2; time++) {
        write_book(damages[index]);
        Error error = {0};
        ck_assert(!scorebook_read(book_path(), &(Scorebook){.arena = &test_arena}, &error));
        assert_contains(error.message, format("%s is damaged", book_path()));
        ck_assert(answer("nim", "any", false, &error));
        const char *kept = format("%s.damaged-%d", book_path(), time);
        assert_contains(error.doubt, kept);
        ck_assert_int_eq(access(kept, R_OK), 0);
        ck_assert_int_eq(due(), 1);
    }
}

TEST(a_newer_file_is_left_as_it_is)
{
    write_book("{\"version\": 2}");
    Error error = {0};
    ck_assert(!answer("nim", "any", false, &error));
    assert_contains(error.message, "newer algostep");
    assert_contains(read_text(book_path()), "{\"version\": 2}");
}

TEST(a_revision_asks_the_missed_kinds_on_new_inputs_with_the_same_search)
{
    size_t count;
    const char *kind = step_questions(open_scene("queens n=5 search=forward"), 1, &count)->kind;
    Error error = {0};
    ck_assert(answer("queens n=5 search=forward", kind, false, &error) &&
              answer("alphabeta", "a kind that is gone", false, &error) &&
              answer("nim", "any", true, &error));
    const Scorebook book = read_book(book_path());
    Round round = {.arena = &test_arena};
    ck_assert(scorebook_revise(&book, &round));
    ck_assert_uint_ge(round.count, 2);
    for (size_t i = 0; i < round.count; i++) {
        ck_assert_str_eq(round.items[i].kind, kind);
        ck_assert_str_eq(scene_value(round.items[i].scene, "search"), "forward");
        ck_assert_str_eq(round.items[i].scene->title, "a new input");
    }
}
