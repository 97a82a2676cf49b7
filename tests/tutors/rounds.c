/* What must hold of a test on any lesson: it is mixed, and no habit passes it. */
#include <string.h>

#include "activity/quiz.h"
#include "lessons/registry.h"
#include "tests/support/quizzes.h"

enum { ROUNDS = 24, MOST_PERCENT_BY_HABIT = 60 };

typedef struct {
    const Scene *scene;
    Question question;
    bool is_whole_run;
} Asked;

typedef struct {
    Asked *items;
    size_t count;
} Record;

static void take_round(const Scene *scene, uint64_t seed, Record *record)
{
    Player player;
    ck_assert(player_open(&player, scene->lesson, scene->input, (Poll){0}));
    Round round = {&test_arena, .random = {seed}};
    ck_assert(round_on_lesson(&round, scene, &player));
    player_close(&player);
    REQUIRE(round.count == ROUND_QUESTIONS, "%s has a round of %zu questions", scene->lesson->name,
            round.count);
    for (const RoundItem *item = round.items; item < round.items + round.count; item++) {
        Asked asked = {item->scene, .is_whole_run = item->whole_run != NULL};
        if (item->whole_run)
            asked.question = *item->whole_run;
        else
            asked.question = question_at(item->scene, item->settled_at);
        APPEND(&test_arena, record->items, record->count, asked);
    }
}

static bool is_right(const Asked *asked, const char *typed)
{
    Arena arena = {0};
    const Grade grade = mark_answer(&asked->question, typed, &asked->scene->keys, &arena).grade;
    arena_free(&arena);
    return grade == GRADE_RIGHT;
}

/* The first habits take a choice by its place; each of the others repeats one answer. */
enum { FIRST_CHOICE, SECOND_CHOICE, LAST_CHOICE, PLACE_HABITS };

static const char *by_habit(const Record *record, size_t habit, const Question *question)
{
    if (habit >= PLACE_HABITS)
        return record->items[habit - PLACE_HABITS].question.answer.text;
    if (question->count < 2)
        return "?";
    return question->choices[habit == LAST_CHOICE ? question->count - 1 : habit].text.text;
}

static bool is_of_kind(const Record *record, size_t index, const char *kind)
{
    return strcmp(record->items[index].question.kind, kind) == 0;
}

static size_t best_habit(const Record *record, const char *kind, Text *report)
{
    size_t best = 0;
    size_t asked = 0;
    for (size_t habit = 0; habit < PLACE_HABITS + record->count; habit++) {
        if (habit >= PLACE_HABITS && !is_of_kind(record, habit - PLACE_HABITS, kind))
            continue;
        size_t right = 0;
        asked = 0;
        for (size_t i = 0; i < record->count; i++) {
            if (!is_of_kind(record, i, kind))
                continue;
            asked++;
            right +=
                is_right(&record->items[i], by_habit(record, habit, &record->items[i].question));
        }
        best = max_size(best, right);
    }
    text_add(report, " [%s: %zu of %zu]", kind, best, asked);
    return best;
}

/*
 * The cheat is given the best habit for each kind of question, after it has seen all the answers.
 */
TEST_EACH(a_round_is_mixed_and_no_habit_passes_it, lesson_count)
{
    const char *name = lessons[index]->name;
    Record record = {0};
    for (uint64_t seed = 0; seed < ROUNDS; seed++)
        take_round(open_scene(seed % 4 ? format("%s seed=%" PRIu64, name, seed) : name), seed,
                   &record);

    Names kinds = {0};
    Names step_kinds = {0};
    size_t costs = 0;
    size_t whole_runs = 0;
    size_t mistakes = 0;
    for (const Asked *asked = record.items; asked < record.items + record.count; asked++) {
        const char *kind = asked->question.kind;
        names_add(&kinds, &test_arena, span_of(kind));
        if (!asked->is_whole_run)
            names_add(&step_kinds, &test_arena, span_of(kind));
        costs += asked->is_whole_run && strcmp(kind, KIND_COST) == 0;
        whole_runs += asked->is_whole_run && strcmp(kind, KIND_COST) != 0;
        mistakes += asked->question.mistake_count;
    }
    size_t by_habits = 0;
    Text report = text_new(&test_arena);
    for (size_t i = 0; i < kinds.count; i++)
        by_habits += best_habit(&record, kinds.items[i], &report);
    ck_assert_msg(100 * by_habits <= MOST_PERCENT_BY_HABIT * record.count,
                  "%s: habits get %zu of %zu:%s", name, by_habits, record.count, report.chars);
    ck_assert_msg(step_kinds.count >= 2, "%s asks one kind of question about steps", name);
    ck_assert_msg(costs >= ROUNDS, "%s has rounds that do not ask about cost", name);
    ck_assert_msg(whole_runs >= ROUNDS, "%s has rounds that do not ask about a whole run", name);
    ck_assert_msg(mistakes > 0, "%s knows no usual mistake", name);
}

TEST_EACH(the_problem_is_stated_in_one_line, sample_scene_count())
{
    const Scene *scene = sample_scene(index);
    Text problem = text_new(&test_arena);
    ck_assert_msg(scene->lesson->state_problem, "%s states no problem", scene->lesson->name);
    scene->lesson->state_problem(scene->input, &problem);
    ck_assert_msg(problem.length > 20 && text_columns(problem.chars) <= PROBLEM_MAX_WIDTH, "%s: %s",
                  scene->lesson->name, problem.chars);
}
