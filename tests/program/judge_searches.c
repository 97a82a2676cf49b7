/* The tasks in which a program searches, and the pictures of what it did. */
#include "judge/suite.h"
#include "judge/tasks/reading.h"
#include "tests/program/trial.h"
#include "tests/ui/screen.h"
#include "ui/screens/modes/modes.h"

/* The example's leaves are 5 to 13. */
#define READS(leaves) "for n in " leaves "; do call value $n; done; "
#define SAYS(reply) "; [ \"$r\" = '" reply "' ] || exit 9; "

static const Trial trials[] = {
    {"alphabeta",
     "call root" SAYS("max") "call children 1" SAYS("3 2 3 4") "call children 5" SAYS("0")
         READS("5 6 7 8 8 11 12 13") "call answer 3",
     "accepted: the value is 3, proved with 7 of 9 leaves"},
    {"alphabeta", READS("5 6 7 8 13") "call answer 3",
     "proved with 5 of 9 leaves. (This was one input; --suite"},
    {"alphabeta order=right", "call children 1" SAYS("3 4 3 2"), "exited early"},
    {"alphabeta", READS("5 6 7 8 9 11 12 13") "call answer 3",
     "needs only 7. It went wrong at call 5, \"value 9\": you read this leaf, but MAX already had "
     "3"},
    {"alphabeta", READS("10 9 8 11 12 13 5 6 7") "call answer 3",
     "call 8, \"value 6\": this leaf is one too many"},
    {"minimax", READS("5 6 7 8 9 10 11 12 13") "call answer 3", "accepted"},
    {"minimax", "call answer 3", "the value is right, but not proved: you never read leaf 5"},
    {"minimax", READS("5 6 7 8 11 12") "call answer 5", "the value is 3; you never read leaf 13"},
    {"minimax", READS("5 6 7 8 13") "call answer 12", "prove that the value is 3"},
    {"minimax tree=[0.5,inf] root=min", "call value 3" SAYS("inf") "call value 2; call answer .50",
     "accepted: the value is 0.5"},
    {"minimax", "call value 2", "node 2 is no leaf"},
    {"minimax", "call children 14", "there is no node 14"},

    {"queens n=4",
     "calls 'place 1 1' take_back 'place 3 1' 'place 1 2' 'place 2 4' 'place 4 3' 'answer yes'",
     "accepted: the board is full, after 5 placements"},
    {"queens n=3", "call answer no", "accepted: this board has no solution"},
    {"queens n=4", "calls 'place 1 2' take_back 'answer no'",
     "there is a solution: a2 b4 c1 d3. It went wrong at call 2, \"take_back\": you take back the "
     "queen on a2"},
    {"queens", "calls 'place 1 3' 'place 3 1'",
     "c1 is attacked along a diagonal by your queen on a3"},
    {"queens", "calls 'place 1 3' 'place 1 5'", "already has your queen on a3"},
    {"queens", "calls 'place 1 3' 'answer yes'", "it has 1 of its 8 queens"},
    {"queens", "call place 9 1", "off the board"},
    {"queens", "call place 1", "is written \"place COLUMN ROW\""},
    {"queens", "call take_back", "no queen to take back"},

    {"tictactoe board=XX./OO./...", "call board" SAYS("XX./OO./... X") "call move 1 3" SAYS("end"),
     "accepted"},
    {"tictactoe board=XX./O../... depth=1",
     "call board" SAYS("XX./O../... O") "call move 1 3" SAYS("2 2"), "exited early"},
    {"tictactoe board=XX./OO./...", "call move 3 3", "1,3 would have won"},
    {"tictactoe", "call move 0 1", "off the board"},

    {"pursuit graph=path3",
     "call graph" SAYS("3 2 1 1 2 2 3") "call start 2; call move $r" SAYS("end"),
     "accepted: F is caught in 1 round"},
    {"pursuit graph=path3", "call start 1", "the capture comes in round 2, and not in round 1"},
    {"pursuit seed=1 count=12", "call give_up", "accepted: nobody can catch F"},
    {"pursuit graph=path3", "call give_up", "F can be caught, in 1 round"},
    {"pursuit graph=cycle4", "calls 'start 1' give_up", "accepted: nobody can catch F"},
    {"pursuit graph=cycle4", "calls 'start 1' 'move 1' 'move 1'", "\"give_up\" was due"},
    {"pursuit graph=cycle4 hunters=2", "call start 1", "name 2 vertices"},
    /* The second hunter captures, a move later than the first could, but in the same round. */
    {"pursuit graph=path3 hunters=2", "call start 2 2; call move 2 $r",
     "accepted: F is caught in 1 round"},
    {"pursuit graph=path2 hunters=2", "call start 1 2" SAYS("end"),
     "accepted: F is caught in 0 rounds"},
};

TEST_EACH(a_search_gets_its_verdict, COUNT_OF(trials))
{
    assert_verdict(&trials[index]);
}

/* Its value if every unread leaf were `unread`. */
static Score value_with(const TreeReading *reading, NodeId id, Score unread)
{
    const GameNode *node = &reading->game->tree.nodes[id];
    if (node->children == 0)
        return reading->nodes[id].is_read ? tree_score(reading->game, node) : unread;
    const Side side = tree_side(reading->game, node->depth);
    Score best = -side_ideal(side);
    for (NodeId child = node->first_child; child < node->first_child + node->children; child++) {
        const Score value = value_with(reading, child, unread);
        best = side_prefers(side, value, best) ? value : best;
    }
    return best;
}

TEST(what_is_proved_is_the_worst_and_the_best_case_in_any_order_of_reading)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        const char *tree =
            seed % 4 ? format("seed=%" PRIu64, seed) : "tree=[[1,inf],[-inf,[2,2,0]],3,[[inf]]]";
        TreeReading *reading =
            reading_new(open_scene(format("minimax %s", tree))->input, &test_arena);
        const GameTree *nodes = &reading->game->tree;
        for (Random random = {seed}; reading->read < nodes->nodes[0].leaves;) {
            const NodeId leaf = (NodeId)random_index(&random, nodes->count);
            if (nodes->nodes[leaf].children > 0 || reading->nodes[leaf].is_read)
                continue;
            reading_add_leaf(reading, leaf);
            for (NodeId id = 0; id < nodes->count; id++)
                REQUIRE(reading->nodes[id].low == value_with(reading, id, -INFINITE) &&
                            reading->nodes[id].high == value_with(reading, id, INFINITE),
                        "%s", tree);
            REQUIRE(reading->nodes[0].low == reading->nodes[0].high ||
                        !reading->nodes[reading_missed_leaf(reading)].is_read,
                    "%s", tree);
        }
    }
}

#define WALK                                                                                       \
    "walk() { call children $1; set -- $1 $r; [ $2 = 0 ] && call value $1; shift 2; for n; do "    \
    "walk $n; done; }; walk 1; "

static const struct {
    const char *name, *arguments, *script;
} watched[] = {
    {"judged-needless-leaf", "alphabeta", WALK "call answer 3"},
    {"judged-missed-leaf", "alphabeta",
     "calls 'children 1' 'children 2' 'children 3' 'children 4'; " READS(
         "5 6 7 8 11 12") "call answer 5"},
    {"judged-queens", "queens", "calls 'place 1 1' 'place 2 3' 'place 3 6' 'place 4 4'"},
    {"judged-tictactoe", "tictactoe", "calls 'move 1 2' 'move 3 3' 'move 3 2'"},
    {"judged-pursuit", "pursuit", "calls graph 'start 1'"},
};

static int64_t no_time_passes(void)
{
    return 0;
}

TEST_EACH(a_watched_program_opens_at_its_first_mistake, COUNT_OF(watched))
{
    write_program(watched[index].script);
    CaseSuite suite;
    Error error;
    ck_assert(suite_prepare(open_lecture(watched[index].arguments), false, (Poll){0}, &test_arena,
                            &suite, &error));
    char *const command[] = {format("sh"), format("%s/program", test_directory()), NULL};
    Judgement judgement = {suite.cases, .is_recorded = true};
    ck_assert(judge_program(&judgement,
                            &(Launch){command, {.now = no_time_passes}, .milliseconds = 1000},
                            &test_arena, &error));

    Scene scene = replay_open(&judgement, "your program", &test_arena);
    Screenplay play = {.size = PROJECTOR};
    watch_push(&play.app, &(Lecture){&scene, 1, .title = ""});
    assert_golden_screen(&play, watched[index].name);
    play.size = (Size){150, 45};
    assert_shows(&play, "Home Right*30 Left*30 Down*3 ?", "Legend");
    app_close(&play.app);
    replay_close(&scene);
}
