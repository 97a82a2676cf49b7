#include "activity/exam.h"

#include <stdlib.h>

#include "base/language.h"
#include "engine/tutor.h"

/* Nobody follows a longer run by hand, so it is refused before it is finished. */
enum { MOST_STEPS = 200000 };

/* Candidates are drawn until there are so many, or their runs have taken so many steps. */
enum { LEAST_CANDIDATES = 400, CANDIDATES_A_VARIANT = 8, STEPS_OF_ALL_CANDIDATES = 4000000 };

enum { MOST_QUESTIONS = 8 };

static bool stop_at_end(void *context, const Moment *moment)
{
    *(Moment *)context = *moment;
    return true;
}

bool problem_pose(const Scene *scene, uint64_t seed, Poll poll, Arena *arena, Problem *problem,
                  Error *error)
{
    const Lesson *lesson = scene->lesson;
    if (!scene_can_step(scene, error))
        return false;
    Arena scratch = {0};
    const Outcome outcome = trace_run_to(lesson->run, scene->input, MOST_STEPS, poll, &scratch);
    arena_free(&scratch);
    if (outcome.end != PASS_FINISHED)
        return fail(
            error,
            _("this run goes on past step %s, which is too much for a sheet; give a smaller input"),
            label_grouped(MOST_STEPS).text);
    Moment *end = NEW(arena, Moment, 1);
    const Watcher watcher = {outcome.last.step, stop_at_end, end, .poll = poll};
    const Outcome last = trace_run(lesson->run, scene->input, arena, watcher);
    if (last.end == PASS_CANCELLED)
        return fail_cancelled(error);
    end->frame = last.last.frame;
    *problem = (Problem){*scene,
                         {text_new(arena), {.arena = arena}, .random = {seed}, .poll = poll},
                         end->step,
                         !lesson->tutor->is_instructive || lesson->tutor->is_instructive(end)};
    return scene->illustrator->pose(
        end, illustrator_arrange(scene->illustrator, scene->input, arena), &problem->sheet, error);
}

bool problem_draw(const Scene *model, uint64_t seed, Poll poll, Arena *arena, Problem *problem,
                  Error *error)
{
    const Lesson *lesson = model->lesson;
    Invention invention = {{seed},
                           NEW(arena, Value, keys_count(lesson->keys)),
                           {.arena = arena},
                           .model = model->input};
    lesson->tutor->vary(&invention);
    for (size_t i = 0; i < invention.keys.count; i++)
        invention.keys.items[i].rank = RANK_USER;
    Scene scene;
    return scene_vary(model, &invention.keys, poll, arena, &scene, error) &&
           problem_pose(&scene, random_next(&invention.random), poll, arena, problem, error);
}

/* One number makes a whole problem, so a candidate keeps only that and what it is judged by. */
typedef struct {
    uint64_t seed;
    Step work;
    size_t answers[MOST_QUESTIONS], questions;
    size_t all_answers; /* like those, by its number among all that have come up */
    bool is_instructive, is_taken;
} Candidate;

typedef struct {
    Candidate *items;
    size_t count;
    Names answers;
    Arena *arena;
} Pool;

static void add_candidate(Pool *pool, uint64_t seed, const Problem *problem)
{
    const Sheet *sheet = &problem->sheet;
    Text all = text_new(sheet->figure.arena);
    for (size_t i = 0; i < sheet->count; i++)
        text_add(&all, "%s\n", sheet->questions[i].answer.chars);
    Candidate candidate = {seed, sheet->work ? sheet->work : problem->steps,
                           .is_instructive = problem->is_instructive};
    for (; candidate.questions < min_size(sheet->count, MOST_QUESTIONS); candidate.questions++) {
        Text answer = text_new(sheet->figure.arena);
        text_add(&answer, "%zu %s", candidate.questions,
                 sheet->questions[candidate.questions].answer.chars);
        candidate.answers[candidate.questions] =
            names_add(&pool->answers, pool->arena, span_of(answer.chars));
    }
    candidate.all_answers = names_add(&pool->answers, pool->arena, span_of(all.chars));
    APPEND(pool->arena, pool->items, pool->count, candidate);
}

static int compare_work(const void *a, const void *b)
{
    return (*(const Step *)a > *(const Step *)b) - (*(const Step *)a < *(const Step *)b);
}

static Step usual_work(const Pool *pool)
{
    Step *works = NEW(pool->arena, Step, pool->count);
    for (size_t i = 0; i < pool->count; i++)
        works[i] = pool->items[i].work;
    qsort(works, pool->count, sizeof *works, compare_work);
    return max_int64(1, works[pool->count / 2]);
}

/* What speaks against a candidate, the worst first. `uses` counts the answers of those taken. */
static int64_t objection(const Candidate *candidate, Step usual, const size_t *uses)
{
    const int64_t percent_off = min_int64(999, 100 * imaxabs(candidate->work - usual) / usual);
    int64_t shared = 0;
    for (size_t i = 1; i < candidate->questions; i++)
        shared += (int64_t)uses[candidate->answers[i]];
    const int64_t terms[] = {(int64_t)uses[candidate->all_answers], percent_off / 16,
                             (int64_t)uses[candidate->answers[0]],
                             min_int64(999, shared + !candidate->is_instructive)};
    int64_t sum = 0;
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        sum = 1000 * sum + terms[i];
    return sum;
}

static const Candidate *take_best(const Pool *pool, Step usual, size_t *uses)
{
    Candidate *best = pool->items;
    for (Candidate *each = pool->items; each < pool->items + pool->count; each++)
        if (best->is_taken > each->is_taken ||
            (best->is_taken == each->is_taken &&
             objection(each, usual, uses) < objection(best, usual, uses)))
            best = each;
    best->is_taken = true;
    for (size_t i = 0; i < best->questions; i++)
        uses[best->answers[i]]++;
    uses[best->all_answers]++;
    return best;
}

/* Two scenes must not get the same series. */
static Random series_random(const Scene *model, uint64_t seed)
{
    Random random = {seed};
    for (const char *at = model->lesson->name; *at; at++)
        random.state = random_next(&random) ^ (unsigned char)*at;
    for (size_t i = 0; i < model->keys.count; i++)
        for (const char *at = model->keys.items[i].value; *at; at++)
            random.state = random_next(&random) ^ (unsigned char)*at;
    return random;
}

static bool fill_pool(const Scene *model, size_t count, Random random, Poll poll, Pool *pool,
                      Error *error)
{
    const size_t wanted = max_size(LEAST_CANDIDATES, CANDIDATES_A_VARIANT * count);
    Step spent = 0;
    for (size_t i = 0; i < wanted && (spent < STEPS_OF_ALL_CANDIDATES ||
                                      (pool->count > 0 && pool->count < count));
         i++) {
        Arena scratch = {0};
        const uint64_t seed = random_next(&random);
        Problem problem = {.steps = MOST_STEPS};
        if (problem_draw(model, seed, poll, &scratch, &problem, error))
            add_candidate(pool, seed, &problem);
        spent += problem.steps;
        arena_free(&scratch);
    }
    return pool->count > 0;
}

bool series_make(const Scene *model, size_t count, uint64_t seed, Poll poll, Arena *arena,
                 Series *series, Error *error)
{
    Arena scratch = {0};
    Pool pool = {.arena = &scratch};
    *series = (Series){NEW(arena, Problem, count), 0};
    bool ok = problem_pose(model, seed, poll, &scratch, &(Problem){0}, error) &&
              fill_pool(model, count, series_random(model, seed), poll, &pool, error);
    const Step usual = ok ? usual_work(&pool) : 0;
    size_t *uses = NEW(&scratch, size_t, pool.answers.count);
    for (size_t i = 0; ok && i < count; i++) {
        const Candidate *chosen = take_best(&pool, usual, uses);
        series->repeats += uses[chosen->all_answers] > 1;
        ok = problem_draw(model, chosen->seed, poll, arena, &series->problems[i], error);
    }
    arena_free(&scratch);
    return ok;
}
