#include "activity/round.h"

#include <string.h>

#include "activity/exam.h"

enum { WHOLE_RUN_QUESTIONS = 2, COST_QUESTIONS = 1, MOST_ALIKE = 2 };
enum { FRESH_INPUTS = 10, DRAWS_AN_INPUT = 3, STEPS_LOOKED_AT = 3000, STEPS_BETWEEN_POLLS = 32 };

typedef struct {
    RoundItem item;
    size_t input;        /* 0 for the scene that is tested, then the fresh ones */
    size_t kind, answer; /* by their numbers in the pool; an answer is of one kind */
    bool is_taken;
} Candidate;

typedef struct {
    Round *round;
    Arena arena;
    Candidate *candidates;
    size_t count;
    Names kinds, answers;
    const Scene *scene; /* the input that is being looked through */
    size_t input;
    Step horizon;
    bool is_cancelled;
} Pool;

/* Among choices, the habit to guard against is "always the first". */
static Label answer_as_habit(const Question *question)
{
    for (size_t i = 0; i < question->count; i++)
        if (strcmp(question->choices[i].text.text, question->answer.text) == 0)
            return label("%s: choice %zu", question->kind, i);
    return label("%s: %s", question->kind, question->answer.text);
}

static void add_candidate(Pool *pool, const Question *question, Step settled_at)
{
    const Candidate candidate = {
        {pool->scene, question->kind, settled_at, settled_at == STEP_LAST ? question : NULL},
        pool->input,
        names_add(&pool->kinds, &pool->arena, span_of(question->kind)),
        names_add(&pool->answers, &pool->arena, span_of(answer_as_habit(question).text)),
        false};
    APPEND(&pool->arena, pool->candidates, pool->count, candidate);
}

static bool goes_on(void *context, Step reached)
{
    Pool *pool = context;
    pool->is_cancelled = pool->is_cancelled || !poll_allows(pool->round->poll, reached);
    return !pool->is_cancelled;
}

static bool look_at_step(void *context, const Moment *moment)
{
    Pool *pool = context;
    Arena scratch = {0};
    Question question;
    if (question_settled_at(pool->scene->lesson, moment, &scratch, &question))
        add_candidate(pool, &question, moment->step);
    arena_free(&scratch);
    return moment->step < pool->horizon &&
           (moment->step % STEPS_BETWEEN_POLLS != 0 || goes_on(pool, moment->step));
}

static void add_steps(Pool *pool, const Scene *scene, Step after, const Shortcuts *shortcuts)
{
    Arena scratch = {0};
    pool->scene = scene;
    pool->horizon = after + STEPS_LOOKED_AT;
    trace_run(scene->lesson->run, scene->input, &scratch,
              (Watcher){after + 1, look_at_step, pool, {goes_on, pool}, .shortcuts = shortcuts});
    arena_free(&scratch);
}

static void add_whole_run(Pool *pool, const Scene *scene, const Sheet *sheet)
{
    pool->scene = scene;
    for (size_t i = 0; i < sheet->typed_count; i++)
        add_candidate(pool, &sheet->typed[i], STEP_LAST);
}

/* A run may be too long to be done by hand, and then it has no questions about the whole of it. */
static bool can_be_posed(Pool *pool, const Scene *scene, Problem *problem)
{
    Round *round = pool->round;
    return problem_pose(scene, random_next(&round->random), (Poll){goes_on, pool}, round->arena,
                        problem, &(Error){0}) &&
           problem->sheet.typed_count > 0;
}

static void add_fresh_inputs(Pool *pool, const Scene *model)
{
    Round *round = pool->round;
    const Poll poll = {goes_on, pool};
    Scene example;
    if (!can_be_posed(pool, model, &(Problem){0}) &&
        scene_with_example(model, poll, round->arena, &example, &(Error){0}))
        model = &example;
    for (int draws = 0;
         pool->input < FRESH_INPUTS && draws < FRESH_INPUTS * DRAWS_AN_INPUT && goes_on(pool, 0);
         draws++) {
        Problem *problem = NEW(round->arena, Problem, 1);
        if (!problem_draw(model, random_next(&round->random), poll, round->arena, problem,
                          &(Error){0}))
            continue;
        /* A dull input is passed over while there are draws to spare. */
        if (!problem->is_instructive && draws < FRESH_INPUTS * (DRAWS_AN_INPUT - 1))
            continue;
        problem->scene.title = _("a new input");
        pool->input++;
        add_steps(pool, &problem->scene, 0, NULL);
        add_whole_run(pool, &problem->scene, &problem->sheet);
    }
}

typedef struct {
    bool steps, whole_runs, costs;
    bool own_input, fresh_inputs;
    const char *kind; /* optional: this one alone */
    bool is_fair;     /* no answer comes often, and one that a kind always has comes once */
} Wanted;

/* What has been taken so far, and which answers each kind has to offer. */
typedef struct {
    size_t *kinds, *answers, *inputs;
    bool *has_whole_run; /* by input */
    bool *varies;        /* by kind */
} Tally;

static bool is_of_sort(const Candidate *candidate, Wanted wanted)
{
    const RoundItem *item = &candidate->item;
    const bool is_cost = strcmp(item->kind, KIND_COST) == 0;
    return (!item->whole_run ? wanted.steps
            : is_cost        ? wanted.costs
                             : wanted.whole_runs) &&
           (candidate->input == 0 ? wanted.own_input : wanted.fresh_inputs) &&
           (!wanted.kind || strcmp(item->kind, wanted.kind) == 0);
}

static Tally count_taken(const Pool *pool, Wanted wanted, Arena *arena)
{
    const Tally tally = {NEW(arena, size_t, pool->kinds.count),
                         NEW(arena, size_t, pool->answers.count),
                         NEW(arena, size_t, pool->input + 1), NEW(arena, bool, pool->input + 1),
                         NEW(arena, bool, pool->kinds.count)};
    size_t *an_answer = NEW(arena, size_t, pool->kinds.count); /* its number + 1 */
    for (size_t i = 0; i < pool->count; i++) {
        const Candidate *each = &pool->candidates[i];
        tally.kinds[each->kind] += each->is_taken;
        tally.answers[each->answer] += each->is_taken;
        tally.inputs[each->input] += each->is_taken;
        tally.has_whole_run[each->input] |= each->is_taken && each->item.whole_run;
        if (!is_of_sort(each, wanted))
            continue;
        tally.varies[each->kind] |=
            an_answer[each->kind] && an_answer[each->kind] != each->answer + 1;
        an_answer[each->kind] = each->answer + 1;
    }
    return tally;
}

static bool may_be_taken(const Candidate *each, Wanted wanted, const Tally *tally)
{
    /* The answer about a whole run would tell the others on that input, and they would tell it. */
    const bool is_told =
        each->input > 0 &&
        (each->item.whole_run ? tally->inputs[each->input] > 0 : tally->has_whole_run[each->input]);
    const size_t most_alike = tally->varies[each->kind] ? MOST_ALIKE : 1;
    return !each->is_taken && is_of_sort(each, wanted) && !is_told &&
           (!wanted.is_fair || tally->answers[each->answer] < most_alike);
}

/* The same for all that share a `number`, so that a rare answer wins as often as a common one. */
static uint64_t lot(uint64_t salt, size_t number)
{
    return random_next(&(Random){salt + number});
}

/* The kind that was asked least; then any of its answers; then any question that has it. */
static bool take_one(Pool *pool, Wanted wanted)
{
    Arena scratch = {0};
    const Tally tally = count_taken(pool, wanted, &scratch);
    const uint64_t salt = random_next(&pool->round->random);
    Candidate *best = NULL;
    uint64_t least[4] = {0};
    for (size_t i = 0; i < pool->count; i++) {
        Candidate *each = &pool->candidates[i];
        if (!may_be_taken(each, wanted, &tally))
            continue;
        const uint64_t ranks[COUNT_OF(least)] = {tally.kinds[each->kind], lot(salt, each->kind),
                                                 lot(~salt, each->answer), lot(salt / 2, i)};
        size_t k = 0;
        while (k + 1 < COUNT_OF(least) && ranks[k] == least[k])
            k++;
        if (!best || ranks[k] < least[k]) {
            best = each;
            memcpy(least, ranks, sizeof least);
        }
    }
    arena_free(&scratch);
    if (best)
        best->is_taken = true;
    return best != NULL;
}

/* Returns how many it took. */
static size_t take(Pool *pool, size_t count, Wanted wanted)
{
    size_t taken = 0;
    while (taken < count && take_one(pool, wanted))
        taken++;
    return taken;
}

/* In the order of the runs, and those about a whole run last. */
static bool close_pool(Pool *pool)
{
    Round *round = pool->round;
    for (int are_whole = 0; are_whole <= 1; are_whole++)
        for (size_t i = 0; i < pool->count; i++)
            if (pool->candidates[i].is_taken &&
                (pool->candidates[i].item.whole_run != NULL) == are_whole)
                round->items[round->count++] = pool->candidates[i].item;
    arena_free(&pool->arena);
    return !pool->is_cancelled;
}

/* If nothing is left to ask from the player's step on, the run is taken from its start. */
static void add_steps_ahead(Pool *pool, const Scene *scene, const Player *player)
{
    add_steps(pool, scene, player->current, &player->shortcuts);
    if (pool->count == 0 && player->current > 0)
        add_steps(pool, scene, 0, NULL);
}

bool round_on_scene(Round *round, const Scene *scene, const Player *player)
{
    Pool pool = {.round = round};
    add_steps_ahead(&pool, scene, player);
    Problem problem;
    if (can_be_posed(&pool, scene, &problem))
        add_whole_run(&pool, scene, &problem.sheet);
    size_t left = ROUND_QUESTIONS;
    left -= take(&pool, 1, (Wanted){.whole_runs = true, .own_input = true});
    left -= take(&pool, COST_QUESTIONS, (Wanted){.costs = true, .own_input = true});
    take(&pool, left, (Wanted){.steps = true, .own_input = true});
    return close_pool(&pool);
}

bool round_on_lesson(Round *round, const Scene *scene, const Player *player)
{
    Pool pool = {.round = round};
    add_steps_ahead(&pool, scene, player);
    add_fresh_inputs(&pool, scene);
    size_t left = ROUND_QUESTIONS;
    left -= take(&pool, COST_QUESTIONS, (Wanted){.costs = true, .fresh_inputs = true});
    left -= take(&pool, WHOLE_RUN_QUESTIONS,
                 (Wanted){.whole_runs = true, .fresh_inputs = true, .is_fair = true});
    left -= take(&pool, left, (Wanted){.steps = true, .own_input = true, .is_fair = true});
    left -= take(&pool, left, (Wanted){.steps = true, .fresh_inputs = true, .is_fair = true});
    take(&pool, left, (Wanted){.steps = true, .whole_runs = true, .fresh_inputs = true});
    return close_pool(&pool);
}

bool round_add_kind(Round *round, const Scene *model, const char *kind, size_t count)
{
    Pool pool = {.round = round};
    add_fresh_inputs(&pool, model);
    take(&pool, min_size(count, ROUND_QUESTIONS - round->count),
         (Wanted){true, true, true, .fresh_inputs = true, .kind = kind});
    return close_pool(&pool);
}
