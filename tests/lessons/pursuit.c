/* The lengths that the pursuit finds: known answers, and the definition. */
#include "lessons/pursuit/pursuit.h"
#include "base/random.h"
#include "engine/game.h"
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
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_solves(format("pursuit %s", cases[i][0]), cases[i][1]);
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

static void check_against_the_definition(const char *arguments, unsigned edges)
{
    const Pursuit *input = open_scene(arguments)->input;
    Length *truth = NEW(&test_arena, Length, input->state_count);
    for (State id = 0; id < input->state_count; id++)
        truth[id] = INFINITE;
    while (improve(input, edges, truth))
        continue;

    const PursuitFrame *watched = run_through(pursuit_lesson.run, input).frame;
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
