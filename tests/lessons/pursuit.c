#include "activity/exam.h"
#include "base/random.h"
#include "engine/game.h"
#include "lessons/pursuit/recorder.h"
#include "lessons/registry.h"
#include "tests/support/lessons.h"

#define ESCAPE "'turns': null, 'rounds': null"
#define HOUSE "graph=a-b,a-e,b-c,b-e,c-d,c-e,d-e"

TEST(known_answers)
{
    static const char *const cases[][2] = {
        {"graph=a-b", "'turns': 1, 'rounds': 1"},
        {"graph=a", "'turns': 0, 'rounds': 0, 'start': ['a', 'a']"},
        {"graph=path5", "'turns': 2, 'rounds': 2, 'start': ['3', '1']"},
        {"graph=path5 stay=none", "'turns': 1, 'rounds': 1"},
        {"graph=a-b-c-d start=a,d", "'turns': 3, 'rounds': 3, 'start': ['a', 'd']"},
        {"graph=a-b-c-d start=a,d stay=none", "'turns': 2, 'rounds': 2"},
        {"graph=cycle4", ESCAPE},
        {"graph=cycle8 hunters=2", "'turns': 3, 'rounds': 2"},
        {"graph=grid3x3", ESCAPE},
        {"graph=grid3x3 stay=hunters", "'turns': 2, 'rounds': 2"},
        {"graph=grid4x4 hunters=2", "'turns': 6, 'rounds': 3"},
        {"graph=a-b,c-d", ESCAPE},
        {"graph=a-b,c stay=none hunters=2", "'turns': 1, 'rounds': 1"},
        {"graph=a-a,a-b,b-a,b-c,c-d start=a,d stay=none", "'turns': 2, 'rounds': 2"},
        {"graph=petersen hunters=2", ESCAPE},
        {"graph=petersen hunters=3", "'turns': 3, 'rounds': 1"},
        {"graph=dodecahedron hunters=2", ESCAPE},
        {"graph=dodecahedron hunters=3", "'turns': 8, 'rounds': 3"},
        {HOUSE " start=d,a", "'turns': 2, 'rounds': 2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_solves(format("pursuit %s", cases[i][0]), cases[i][1]);
        assert_solves(format("pursuit %s method=sweep", cases[i][0]), cases[i][1]);
    }
}

TEST(two_hunters_need_half_the_sides_of_a_grid_less_one)
{
    for (int m = 2; m <= 5; m++)
        for (int n = m; n <= 7; n++)
            assert_solves(format("pursuit graph=grid%dx%d hunters=2", m, n),
                          format("'rounds': %d", (m + n) / 2 - 1));
}

/* A small graph is a set of bits, one for each pair of vertices. */
static unsigned edge_bit(int a, int b)
{
    return 1U << (max_int(a, b) * (max_int(a, b) - 1) / 2 + min_int(a, b));
}

static const char *write_graph(int n, unsigned edges)
{
    Text text = text_new(&test_arena);
    for (int a = 0; a < n; a++) {
        text_add(&text, "v%d,", a);
        for (int b = 0; b < a; b++)
            if (edges & edge_bit(a, b))
                text_add(&text, "v%d-v%d,", a, b);
    }
    return text.chars;
}

/* Swaps of neighbouring numbers reach every numbering of the same graph. */
static void mark_renumberings(int n, unsigned edges, bool *seen)
{
    seen[edges] = true;
    for (int low = 0; low + 1 < n; low++) {
        unsigned swapped = 0;
        for (int a = 0; a < n; a++) {
            for (int b = 0; b < a; b++) {
                const int new_a = a + (a == low) - (a == low + 1);
                const int new_b = b + (b == low) - (b == low + 1);
                swapped |= edges & edge_bit(a, b) ? edge_bit(new_a, new_b) : 0;
            }
        }
        if (!seen[swapped])
            mark_renumberings(n, swapped, seen);
    }
}

TEST_EACH(one_hunter_wins_on_the_published_share_of_connected_graphs, 2)
{
    static const struct {
        int n, connected, won;
    } counts[] = {{5, 21, 16}, {6, 112, 68}};
    const int n = counts[index].n;
    const unsigned graphs = 1U << (n * (n - 1) / 2);
    bool *seen = NEW(&test_arena, bool, graphs);
    int connected = 0;
    int won = 0;
    for (unsigned edges = 0; edges < graphs; edges++) {
        if (seen[edges])
            continue;
        mark_renumberings(n, edges, seen);
        const Moment end = solve(format("pursuit graph=%s", write_graph(n, edges)));
        const Length *distances = pursuit_distances(end.input, 0, &test_arena);
        int reached = 0;
        for (int v = 0; v < n; v++)
            reached += distances[v] != INFINITE;
        connected += reached == n;
        won += ((const PursuitFrame *)end.frame)->turns != INFINITE;
    }
    ck_assert_int_eq(connected, counts[index].connected);
    ck_assert_int_eq(won, counts[index].won);
}

/* One round of the definition over all states, from the edges themselves; true if any changed. */
static bool improve(const Pursuit *input, unsigned edges, Length *lengths)
{
    const int n = (int)input->graph.vertices.count;
    bool has_changed = false;
    for (State state = 0; state < input->state_count; state++) {
        const bool is_hunter = mover_of(input, state) < input->hunters;
        const int from = (int)movers_place(input, state);
        bool may_stay = true;
        for (int to = 0; to < n; to++)
            may_stay &= to == from || !(edges & edge_bit(from, to));
        may_stay |= input->stay == STAY_BOTH || (input->stay == STAY_HUNTERS && is_hunter);

        int64_t best = is_hunter ? INFINITE : 0;
        for (int to = 0; to < n; to++) {
            const int64_t length = lengths[state_after(input, state, (Vertex)to)];
            if (to == from ? may_stay : (edges & edge_bit(from, to)) != 0)
                best = is_hunter ? min_int64(best, length + 1) : max_int64(best, length);
        }
        if (is_capture(input, state))
            best = 0;
        has_changed |= lengths[state] != best;
        lengths[state] = (Length)best;
    }
    return has_changed;
}

static const PursuitFrame *watch(const Pursuit *input)
{
    return run_through(pursuit_lesson.run, input).frame;
}

static void check_against_the_definition(const char *arguments, unsigned edges)
{
    const Pursuit *input = open_scene(arguments)->input;
    Length *truth = NEW(&test_arena, Length, input->state_count);
    for (State id = 0; id < input->state_count; id++)
        truth[id] = INFINITE;
    while (improve(input, edges, truth))
        continue;

    const PursuitFrame *watched = watch(input);
    const PursuitFrame *studied = run_through(pursuit_lesson.game->study, input).frame;
    for (State id = 0; id < input->state_count; id++)
        REQUIRE(watched->length[id] == truth[id] && studied->length[id] == truth[id],
                "%s: state %" PRIu32, arguments, id);
    REQUIRE(studied->longest == watched->longest && studied->start == watched->start,
            "%s: play has studied another game", arguments);
    const PursuitFrame *solved = solve(arguments).frame;
    REQUIRE(solved->turns == watched->turns && solved->start == watched->start,
            "%s: stopping early changed the result", arguments);

    Length turns = 0;
    for (int i = 0; i < watched->played; i++)
        turns += is_hunters_turn(input, watched->line[i]);
    REQUIRE(watched->turns == (is_capture(input, watched->state) ? turns : INFINITE),
            "%s: the chase does not end as promised", arguments);
}

TEST_EACH(both_methods_fill_the_tables_of_the_definition, 9)
{
    static const char *const stays[] = {"both", "hunters", "none"};
    const int hunters = 1 + (int)index / 3;
    Random random = {index};
    for (int round = 0; round < 60 / hunters; round++) {
        const int n = (int)random_between(&random, 1, 9 - hunters);
        const unsigned first = (unsigned)random_next(&random);
        const unsigned edges = round % 3 ? first : first & (unsigned)random_next(&random);
        Text keys = text_new(&test_arena);
        text_add(&keys, "pursuit graph=%s hunters=%d stay=%s", write_graph(n, edges), hunters,
                 stays[index % 3]);
        for (int player = 0; round % 2 && player <= hunters; player++)
            text_add(&keys, "%sv%zu", player ? "," : " start=", random_index(&random, (size_t)n));
        check_against_the_definition(format("%s method=sweep", keys.chars), edges);
        check_against_the_definition(format("%s method=backward", keys.chars), edges);
    }
}

TEST(stepping_sweeps_unless_told_otherwise)
{
    ck_assert_uint_gt(watch(open_scene("pursuit")->input)->sweep, 0);
    ck_assert_uint_eq(watch(open_scene("pursuit method=backward")->input)->sweep, 0);
}

TEST(a_long_chase_folds_and_still_ends_in_the_capture)
{
    const Pursuit *input = open_scene("pursuit graph=path120 start=1,3 method=backward")->input;
    const PursuitFrame *end = watch(input);
    ck_assert_int_eq(end->played, 200);
    ck_assert_uint_eq(end->turns, 119);
    ck_assert(is_capture(input, end->state));
}

TEST(bad_input_is_refused)
{
    assert_refuses("pursuit graph=a>b", "goes one way");
    assert_refuses("pursuit hunters=2 start=a,b", "needs 3 vertices");
    assert_refuses("pursuit start=a,z", "no vertex");
}

TEST(exercise_files)
{
    static const char *const cases[][2] = {
        {"3\n0 1 0\n1 0 1\n0 1 0\n", "1"},
        {"4\n0101\n1010\n0101\n1010", "never"},
        {"5 4\n0 1\n1 2\n2 3\n3 4\n", "2"},
        {"5 4\n1 2\n2 3\n3 4\n4 5\n", "2"},
        {"3 1\n1 2\n", "never"},
        {"1 0\n", "0"},
        {"DhC\n", "2"},
        {">>graph6<<IheA@GUAo\n", "never"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(solve_exercise("pursuit", cases[i][0]), cases[i][1]);
    ck_assert_str_eq(solve_exercise("pursuit hunters=3", "IheA@GUAo"), "1");
    ck_assert_str_eq(solve_exercise("pursuit", "C~\n\nCl\nDhC\n"), "1\nnever\n2");
}

TEST(graph6_has_a_long_form_from_63_vertices)
{
    Text line = text_new(&test_arena);
    text_add(&line, "~?@?");
    for (int i = 0; i < 64 * 63 / 2 / 6; i++)
        text_add(&line, "~");
    ck_assert_str_eq(solve_exercise("pursuit", line.chars), "1");
}

TEST(bad_exercise_files_are_refused_with_their_line)
{
    static const char *const cases[][2] = {
        {"2\n0 1\n0 0\n", "3: row 2, column 1 differs"},
        {"2\n0 2\n2 0\n", "2: the matrix holds"},
        {"2\n011\n10\n", "2: row 1 has more than 2"},
        {"2\n0 1\n1\n", "the file ends"},
        {"2 1\n1 2\n1 2\n", "3: \"1\" comes after the end"},
        {"3 2\n0 1\n2 3\n", "3: \"3\" is no vertex; in this file they are numbered from 0 to 2"},
        {"C~\nDh\n", "2: in graph6, n = 5 takes 3 characters"},
        {"a-b\nb+c\n", "2: \"b+c\" is neither"},
        {"~~~~\n", "1 to 1,000 vertices"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(solve_exercise("pursuit", cases[i][0]), cases[i][1]);
}

typedef struct {
    const PursuitFrame *frame;
    Step step;
} Glimpse;

static bool keep_frame(void *context, const Moment *moment)
{
    Glimpse *glimpse = context;
    glimpse->frame = moment->frame;
    return moment->step < glimpse->step;
}

TEST_EACH(a_step_is_the_same_whether_or_not_those_before_it_were_seen, 2)
{
    const Pursuit *input =
        open_scene(format("pursuit graph=cycle4 hunters=2 method=%s", index ? "sweep" : "backward"))
            ->input;
    const Step last = run_through(pursuit_lesson.run, input).step;
    for (Step at = 0; at <= last; at++) {
        Glimpse walked = {.step = at};
        Glimpse leapt = {.step = at};
        trace_run(pursuit_lesson.run, input, &test_arena,
                  (Watcher){0, keep_frame, .context = &walked});
        trace_run(pursuit_lesson.run, input, &test_arena,
                  (Watcher){at, keep_frame, .context = &leapt});
        const PursuitFrame *a = walked.frame;
        const PursuitFrame *b = leapt.frame;
        REQUIRE(a->state == b->state && a->before == b->before && a->queued == b->queued &&
                    a->settled == b->settled,
                "step %" PRId64 " differs", at);
    }
}

static bool check_verdict(void *context, const Moment *moment)
{
    if (moment->kind != PURSUIT_SETTLE && moment->kind != PURSUIT_OPEN)
        return true;
    ++*(int *)context;
    const BestMove best = best_known_move(moment, deciding_state(moment));
    REQUIRE((best.length == INFINITE) == (moment->kind == PURSUIT_OPEN),
            "step %" PRId64 " goes against the lengths in the picture", moment->step);
    return true;
}

/* Working backward, all of a state's moves may have lengths that still wait in the queue. */
TEST_EACH(a_state_is_shown_to_stay_open_only_if_its_best_move_is_open, 2)
{
    int verdicts = 0;
    for (int seed = 1; seed <= 30; seed++) {
        const Scene *scene =
            open_scene(format("pursuit seed=%d method=%s", seed, index ? "sweep" : "backward"));
        trace_run(pursuit_lesson.run, scene->input, &test_arena,
                  (Watcher){.see = check_verdict, .context = &verdicts});
    }
    ck_assert_int_gt(verdicts, 0);
}

static bool count_poll(void *context, Step reached)
{
    (void)reached;
    ++*(int64_t *)context;
    return true;
}

/* A dense graph has few states and steps for its work, so polls must go by the moves. */
TEST_EACH(a_dense_graph_is_polled_by_its_moves, 2)
{
    const Pursuit *input =
        open_scene(format("pursuit graph=complete200 method=%s", index ? "sweep" : "backward"))
            ->input;
    int64_t polls = 0;
    trace_run(pursuit_lesson.run, input, &test_arena, (Watcher){.poll = {count_poll, &polls}});
    ck_assert_int_gt(polls, 200 * 200 * 200 / MOVES_BETWEEN_POLLS);
}

/* The last two parts, row by row. */
static const char *asked_matrices(const Figure *figure)
{
    Text text = text_new(&test_arena);
    for (size_t i = figure->count - 2; i < figure->count; i++) {
        const Matrix *matrix = &figure->parts[i].matrix;
        for (int row = 0; row < matrix->rows; row++) {
            for (int column = 0; column < matrix->columns; column++)
                text_say(&text, "%s", matrix->cell(matrix->context, row, column).text.text);
            text_add(&text, row + 1 < matrix->rows ? " /" : ".");
        }
    }
    return text.chars;
}

TEST(a_sheet_has_the_answers_that_were_worked_out_by_hand)
{
    static const char *const cases[][5] = {
        {"graph=a-b-c start=a,c", "2", "0 1 2 / 1 0 1 / 2 1 0. 0 1 2 / 2 0 2 / 2 1 0.",
         "H b, F c, H c", "b a"},
        {"graph=a-b-c-d-a", "none",
         "0 1 ∞ 1 / 1 0 1 ∞ / ∞ 1 0 1 / 1 ∞ 1 0. 0 ∞ ∞ ∞ / ∞ 0 ∞ ∞ / ∞ ∞ 0 ∞ / ∞ ∞ ∞ 0.", "a c",
         "H b, F d, H a, F c, H b, F d"},
        {"graph=a-b-c hunters=2 start=a,a,c", "3", "0 0 0 / 1 0 1 / 3 1 0. 0 0 0 / 3 0 1 / 3 1 0.",
         "b", "b c"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Problem problem;
        Error error;
        REQUIRE(problem_pose(open_scene(format("pursuit %s", cases[i][0])), 1, (Poll){0},
                             &test_arena, &problem, &error),
                "%s", error.message);
        ck_assert_uint_eq(problem.sheet.count, 4);
        for (size_t k = 0; k < problem.sheet.count; k++)
            ck_assert_str_eq(k == 1 ? asked_matrices(&problem.sheet.figure)
                                    : problem.sheet.questions[k].answer.chars,
                             cases[i][k + 1]);
    }
}

TEST(variants_keep_the_size_of_the_graph_and_have_captures_and_escapes)
{
    enum { VARIANTS = 12 };
    Series series;
    Error error;
    int escapes = 0;
    REQUIRE(series_make(open_scene("pursuit graph=cycle6 start=1,4"), VARIANTS, 1, (Poll){0},
                        &test_arena, &series, &error),
            "%s", error.message);
    for (size_t i = 0; i < VARIANTS; i++) {
        const Pursuit *game = series.problems[i].scene.input;
        ck_assert_uint_eq(game->vertices, 6);
        ck_assert(game->graph.edge_count >= 5 && game->graph.edge_count <= 7);
        escapes += strcmp(series.problems[i].sheet.questions[0].answer.chars, "none") == 0;
    }
    ck_assert(escapes > 0 && escapes < VARIANTS / 2);
}

TEST(count_keeps_what_the_user_gave)
{
    assert_solves("pursuit count=7 start=x,y", "'start': ['x', 'y']");
    assert_accepts("pursuit count=7 hunters=3");
    assert_accepts("pursuit count=7 graph=petersen");
}

static const char *const larger_games[] = {
    "graph=path70 hunters=2",
    "graph=grid5x14 hunters=2 stay=none",
    "graph=grid3x4 hunters=3",
    "graph=dodecahedron hunters=2",
    "graph=dodecahedron hunters=3",
    "graph=petersen hunters=4 stay=hunters",
    "graph=cycle130 hunters=2 start=1,2,100",
    "graph=complete2 hunters=3",
    "'graph=a-b c d-e f' hunters=3 stay=none",
};

/* Sets of over 64 places take several words. */
TEST_EACH(bit_sets_find_what_the_tables_hold, COUNT_OF(larger_games))
{
    const char *arguments = format("pursuit %s", larger_games[index]);
    const Pursuit *game = open_scene(arguments)->input;
    ck_assert(suits_bit_sets(game));
    const PursuitFrame *tables = run_through(pursuit_study, game).frame;
    const PursuitFrame *sets = solve(arguments).frame;
    ck_assert_uint_eq(sets->turns, tables->turns);
    ck_assert_uint_eq(sets->start, tables->start);
}

static bool fold_in_step(void *context, const Moment *moment)
{
    const PursuitFrame *frame = moment->frame;
    const uint64_t parts[] = {(uint64_t)moment->kind,
                              moment->subject,
                              frame->settled,
                              frame->sweep,
                              known_length(moment, frame->state),
                              (uint64_t)moment->source.line};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        *(uint64_t *)context = (*(uint64_t *)context ^ parts[i]) * 1099511628211U;
    return true;
}

TEST_EACH(a_forecast_changes_no_step, 60)
{
    static const char *const stays[] = {"both", "hunters", "none"};
    Pursuit game = *(const Pursuit *)open_scene(
                        format("pursuit seed=%zu count=%zu hunters=%zu stay=%s", index,
                               index % 2 ? 7 : 5 + index / 2, 1 + index % 2 * (1 + index % 3 / 2),
                               stays[index / 2 % 3]))
                        ->input;
    uint64_t digests[3] = {0};
    for (game.forecast_from = 0; game.forecast_from < COUNT_OF(digests); game.forecast_from++)
        trace_run(pursuit_lesson.run, &game, &test_arena,
                  (Watcher){.see = fold_in_step, .context = &digests[game.forecast_from]});
    ck_assert_uint_eq(digests[1], digests[0]);
    ck_assert_uint_eq(digests[2], digests[0]);
}

TEST(what_is_too_large_to_step_can_still_be_solved)
{
    Error error;
    assert_solves("pursuit graph=grid8x8 hunters=3 start=1,1,1,2", "'turns': 1, 'rounds': 1");
    ck_assert(!scene_can_step(open_scene("pursuit graph=grid14x14 hunters=3"), &error));
    assert_contains(error.message, "only \"algostep solve\" goes this far");
    assert_refuses("pursuit graph=grid15x15 hunters=3", "the limit is 64 million");
}
