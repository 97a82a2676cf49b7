/* What holds for every puzzle under every search. */
#include "backtrack/lesson.h"

#include <string.h>

#include "activity/exam.h"
#include "activity/marking.h"
#include "tests/support/matches.h"
#include "tests/support/quizzes.h"

static const char *const searches[] = {"plain", "forward", "fewest"};
static const char *const puzzles[] = {
    "queens n=1 given=1",
    "queens n=4",
    "queens n=4 given=1",
    "queens n=7 given=0,0,2 find=all",
    "sudoku grid=1234/3412/2143/4321",
    "sudoku grid=12../..../..3./..4.",
    "sudoku grid=..../..../..../.... find=all",
    "sudoku grid=1...../..2.../....3./.4..../...5../.....6",
    "sudoku",
    "colouring graph=a colours=1",
    "colouring graph=K4 find=all",
    "colouring graph=petersen find=all",
    "colouring-bad-order",
};
enum { CASES = COUNT_OF(searches) * COUNT_OF(puzzles), LONGEST_NARRATION = 2 * 78 };

static const char *case_at(size_t index)
{
    return format("%s search=%s", puzzles[index / COUNT_OF(searches)],
                  searches[index % COUNT_OF(searches)]);
}

TEST_EACH(solving_counts_what_the_steps_do, CASES)
{
    const Scene *scene = open_scene(case_at(index));
    ck_assert_str_eq(result_json(scene->lesson, run_through(backtrack_run, scene->input)),
                     scene_json(scene));
}

/* The search judges by its tables, and the words and the pictures by the puzzle's rule. */
static bool check_step(void *context, const Moment *moment)
{
    const Situation now = situation_at(moment);
    if (now.kind == BACKTRACK_PICK)
        REQUIRE(now.variable == puzzle_next_variable(now.puzzle, &now.shown), "a wrong pick");
    if (now.kind == BACKTRACK_WIPE_OUT)
        REQUIRE(now.variable == puzzle_stuck_variable(now.puzzle, &now.shown), "a wrong wipe-out");
    if (now.kind == BACKTRACK_PLACE)
        REQUIRE(puzzle_conflict(now.puzzle, &now.shown, last_choice(&now.shown)) == NO_CONFLICT,
                "a placement with a conflict");
    Text *words = context;
    text_clear(words);
    backtrack_narrate(moment, words);
    REQUIRE(words->length > 0 && words->length <= LONGEST_NARRATION, "said: %s", words->chars);
    return true;
}

TEST_EACH(every_step_is_borne_out_by_the_rule, CASES)
{
    Text words = text_new(&test_arena);
    trace_run(backtrack_run, open_scene(case_at(index))->input, &test_arena,
              (Watcher){.see = check_step, .context = &words});
}

TEST_EACH(hints_solve_whatever_has_a_solution, CASES)
{
    const bool can_be_solved = ((const BacktrackState *)solve(case_at(index)).frame)->solutions > 0;
    Match *match = open_match(case_at(index), 0);
    assert_contains(play_by_hints(match), can_be_solved ? "solved it" : "has no solution");
    match_close(match);
}

TEST_EACH(a_sheet_has_answers_or_is_refused, CASES)
{
    Problem problem;
    Error error;
    if (problem_pose(open_scene(case_at(index)), 1, (Poll){0}, &test_arena, &problem, &error))
        for (size_t i = 0; i < problem.sheet.count; i++)
            ck_assert_uint_gt(problem.sheet.questions[i].answer.length, 0);
    else
        assert_contains(error.message, "places nothing");
}

static int count_names(const char *sentence)
{
    int names = 0;
    for (const char *at = sentence; (at = strchr(at, '%')); at++)
        REQUIRE(at[1] == 's' && ++names <= 2, "a bad format: %s", sentence);
    return names;
}

TEST_EACH(a_puzzles_own_sentence_takes_the_names_of_the_general_one, COUNT_OF(puzzles))
{
    const PuzzleWords *words = ((const Puzzle *)open_scene(puzzles[index])->input)->words;
    for (Sentence sentence = 0; sentence < SENTENCE_COUNT; sentence++) {
        REQUIRE(general_sentences[sentence], "sentence %d is missing", (int)sentence);
        const int names = count_names(general_sentences[sentence]);
        if (words->sentences[sentence])
            ck_assert_int_eq(count_names(words->sentences[sentence]), names);
    }
}

TEST(looking_ahead_asks_about_wipe_outs_and_picks)
{
    /* It places a1 b3 b4 c2 a2 b4 c1; the last queen is not asked about. */
    ck_assert_str_eq(quiz_answers("queens n=4 search=forward"),
                     "no;yes;b4;4;yes;c2;yes;a2;yes;a2;no;no;");
    /* The first vertex is no question, since all have three colours left. */
    assert_contains(quiz_answers("colouring-fewest"), "no;NT;no;SA;no;");
}

static Marking mark(const Scene *scene, const Question *question, const char *typed)
{
    return mark_answer(question, typed, &scene->keys, &test_arena);
}

TEST(every_vertex_with_the_fewest_colours_is_a_right_pick)
{
    const Scene *scene = open_scene("colouring-fewest");
    const Question pick = question_at(scene, 3);
    ck_assert_int_eq(mark(scene, &pick, "NT").grade, GRADE_RIGHT);
    ck_assert_int_eq(mark(scene, &pick, "SA").grade, GRADE_RIGHT);
    ck_assert_int_eq(mark(scene, &pick, "NSW").grade, GRADE_WRONG);
}

typedef struct {
    const Scene *scene;
    Question question; /* that waits for the next placement */
} Prediction;

static bool check_prediction(void *context, const Moment *moment)
{
    Prediction *prediction = context;
    const Scene *scene = prediction->scene;
    Question question;
    if (moment->kind == BACKTRACK_PLACE && prediction->question.kind) {
        const Choice placed = subject_choice(moment->subject);
        const Label name = choice_name(scene->input, placed);
        REQUIRE(mark(scene, &prediction->question, name.text).grade == GRADE_RIGHT, "not %s",
                name.text);
        prediction->question.kind = NULL;
    } else if (moment->kind == BACKTRACK_TAKE_BACK &&
               question_settled_at(scene->lesson, moment, &test_arena, &question) &&
               strstr(question.kind, "continues")) {
        prediction->question = question;
    }
    return true;
}

TEST_EACH(the_search_continues_where_the_answer_says, CASES)
{
    Prediction prediction = {.scene = open_scene(case_at(index))};
    trace_run(backtrack_run, prediction.scene->input, &test_arena,
              (Watcher){.see = check_prediction, .context = &prediction});
    ck_assert_ptr_null(prediction.question.kind);
}
