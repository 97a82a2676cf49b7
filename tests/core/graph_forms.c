/* Graphs as other programs and people write them. */
#include "input/graph/graph.h"
#include "tests/support/lessons.h"

static const GraphRules plain = {"a-b", .two_way = true, .named = true, .most_vertices = 20,
                                 .most_edges = 200};
static const GraphRules weighed = {
    "a-b:4",          .two_way = true, .weighted = true, .weights = {-99, 999}, .most_vertices = 20,
    .most_edges = 200};
static const GraphRules arrows = {
    "a>b:4", true, true, true, .weights = {0, 999}, .most_vertices = 20, .most_edges = 200};

/* As a key's value; "? " comes first if there is a doubt, and an error is told as "! message". */
static const char *as_key(const GraphRules *rules, const char *text)
{
    Graph graph;
    Error error = {0};
    if (!graph_read(
            source_blank_comments(source_plain(text, &test_arena), source_is_comment_in_value),
            rules, (Poll){0}, &test_arena, &graph, &error))
        return format("! %s", error.message);
    return format("%s%s", error.doubt[0] ? "? " : "", graph_written(&graph, rules, &test_arena));
}

static const char *as_file(const GraphRules *rules, const char *text)
{
    ExerciseFile file = exercise_open((Source){"file", text}, &test_arena);
    Error error = {0};
    if (!graph_exercise_read(&file, "graph", rules, &error))
        return format("! %s", error.message);
    const Setting *setting = settings_find(&file.cases[0], "graph");
    return format("%s%s", setting->doubt ? "? " : "", as_key(rules, setting->value));
}

#define SQUARE "1-2 2-3 3-4 4-1"
#define ROADS "a-b:4 b-c:0.5"

static const struct {
    const GraphRules *rules;
    const char *text, *meaning;
} readings[] = {
    {&plain, "1 2\n2 3\n3 4\n4 1", SQUARE},
    {&plain, "# four\n1\t2\n2\t3 // third\n% more\n3\t4\n\n4\t1\n", SQUARE},
    {&plain, "1 2 {}\n2 3 {}\n3 4 {}\n4 1 {}", SQUARE},
    {&plain, "edges = [(1, 2), (2, 3),\n (3, 4), (4, 1)]", SQUARE},
    {&plain, "{{1,2},{2,3},{3,4},{4,1}}", SQUARE},
    {&plain, "from,to\n1,2\n2,3\n3,4\n4,1", SQUARE},
    {&plain, "4 4\n1 2\n2 3\n3 4\n4 1", SQUARE},
    {&plain, "4\n4\n1 2\n2 3\n3 4\n4 1", SQUARE},
    {&plain, "c a-b\np edge 4 4\ne 1 2\ne 2 3\ne 3 4\ne 4 1", SQUARE},
    {&plain, "p tw 4 4\n1 2\n2 3\n3 4\n4 1", SQUARE},
    {&plain, "[\"1-2\", \"2-3\", \"3-4\", \"4-1\"]", SQUARE},
    {&plain, "1--2 -- 3--4 <-> 1", SQUARE},
    {&plain, "C4", SQUARE},
    {&plain, "C₄", SQUARE},
    {&plain, "K_{1,2}", "1-2 1-3"},
    {&plain, "Q2", "1-2 1-3 2-4 3-4"},
    {&plain, "0 1\n1 2", "0-1 1-2"},
    {&plain, "5\n1 2\n2 3", "1 2 3 4 5 1-2 2-3"},
    {&plain, "a b, b c", "a-b b-c"},
    {&plain, "a b\nb c\nd", "a b c d a-b b-c"},
    {&plain, "010\n101\n010", "1-2 2-3"},
    {&plain, "[[0,1,0],\n [1,0,1],\n [0,1,0]]", "1-2 2-3"},
    {&plain, ",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0", "a-b b-c"},
    {&plain, "  a b c\na 0 1 0\nb 1 0 1\nc 0 1 0", "a-b b-c"},
    {&plain, "a: b\nb: a, c\nc: b\nd:", "a b c d a-b b-c"},
    {&plain, "{'a': ['b'], 'b': {'a', 'c'}, 'c': ['b']}", "a-b b-c"},
    {&plain, "[[1], [0, 2], [1]]", "0-1 1-2"},
    {&plain, "New York: Boston, San José\nBoston: New York",
     "\"New York\"-Boston, \"New York\"-\"San José\""},
    {&plain, "Saint-Denis,Paris\nParis,Lyon\nLyon,Saint-Denis\nLyon,Nice\nNice,Paris",
     "\"Saint-Denis\"-Paris, Paris-Lyon, Lyon-\"Saint-Denis\", Lyon-Nice, Nice-Paris"},
    {&plain, ":Fa@x^", "1 2 3 4 5 6 7 1-2 1-3 2-3 6-7"},
    {&plain, "graph { b -- c; a -- {c b} // x -- y\n }", "b-c a-c a-b"},
    {&weighed, "a-b 4, b-c (.5)", ROADS},
    {&weighed, "a b 4\nb c 5e-1", ROADS},
    {&weighed, "```csv\nOur roads\nFrom,,To,Cost\na,,b,4\nb,,c,0.5\n```", ROADS},
    {&weighed, "a b {'weight': 4}\nb c {'weight': 0.5}", ROADS},
    {&weighed, "Weight;Source;Target;\n4;a;b;\n0,5;b;c;", ROADS},
    {&weighed, "\"Town\",\"Other\",\"Miles\"\n\"a\",\"b\",\"4\"\n\"b\",\"c\",\"0.5\"", ROADS},
    {&weighed, "[('a', 'b', 4), ('b', 'c', 0.5)]", ROADS},
    {&weighed, "{'a': {'b': 4}, 'b': {'a': 4, 'c': 0.5}}", ROADS},
    {&weighed, "a: b(4)\nb: a(4), c(0.5)", ROADS},
    {&weighed,
     "{\"nodes\": [], \"links\": [{\"weight\": 4, \"source\": \"a\", \"target\": \"b\"}, "
     "{\"weight\": 0.5, \"source\": \"b\", \"target\": \"c\"}]}",
     ROADS},
    {&weighed, "strict graph G {\n a -- b [label=4]\n b -- c [weight=0.5]\n}", ROADS},
    {&weighed, "0 1 4\n1 2 -5\n0 2 7", "0-1:4 1-2:-5 0-2:7"},
    {&weighed, "0 4 0\n4 0 5\n0 5 0", "1-2:4 2-3:5"},
    {&arrows, "0 4 inf\n∞ 0 0\n7 inf 0", "1>2:4 2>3:0 3>1:7"},
    {&arrows, "p sp 2 1\na 1 2 9", "1>2:9"},
    {&arrows, "digraph { c -> a [label=1]; a -> b [label=2, dir=none]; c -> b [label=3] }",
     "c>a:1 a-b:2 c>b:3"},

    {&weighed, "cost,city1,city2\n4,a,b\n0.5,b,c", ROADS},
    {&plain, "V = {1,2,3}, E = {{1,2}}", "1 2 3 1-2"},
    {&plain, "{\"nodes\": [{\"id\": \"z\"}], \"links\": [{\"source\": \"a\", \"target\": \"b\"}]}",
     "a b z a-b"},
    {&plain, "Winston-Salem,Boston\nBoston,Albany", "\"Winston-Salem\"-Boston, Boston-Albany"},
    {&weighed, "0 2 -1\n2 0 1\n-1 1 0", "? 1-2:2 1-3:-1 2-3:1"},
    {&plain, "1 a\n2 b\n#\n1 2", "? 1-a 2-b 1-2"},
    {&plain, "{pq, qr}", "? pq, qr"},
    {&plain, "Roads\na-b", "? Roads, a, b, a-b"},
    {&plain, "a-b ; ok", "? a, b, ok, a-b"},
    {&plain, "a-b 4, b-c 5", "? a b 4 c 5 a-b b-c"},
    {&plain, "a - b, c\nb - c", "? a-b b-c"},
    {&plain, "1 2 3\n2 1 3\n3 1 2", "? 1-2 1-3 2-3"},
    {&plain, "City,Other\nRome,Bari\nBari,Pisa", "? City-Other, Rome-Bari, Bari-Pisa"},
};

TEST_EACH(each_form_reads_the_same_as_a_key_and_from_a_file, COUNT_OF(readings))
{
    ck_assert_str_eq(as_key(readings[index].rules, readings[index].text), readings[index].meaning);
    ck_assert_str_eq(as_file(readings[index].rules, readings[index].text), readings[index].meaning);
}

static const struct {
    const GraphRules *rules;
    const char *text, *cause;
} faults[] = {
    {&plain, "5 4\n1 2\n2 3\n3 4", "write a line \"from to\" above it"},
    {&plain, "1 2 7\n2 3 8\n1 3 9", "no weight here"},
    {&plain, "0110\n1001\n1001", "must be square"},
    {&plain, "p edge 3 3\ne 1 2", "gives the number of edges as 3"},
    {&plain, "p edge 3 1\ne 0 1", "they are numbered from 1 to 3"},
    {&plain, "a: b\nb a", "lacks the colon"},
    {&plain, "cube", "no graph is called"},
    {&weighed, "id,source,target\n1,1,2\n2,2,3", "has no weight"},
    {&plain, "Q5", "more than 20 vertices"},
    {&plain, "graph { a -- }", "syntax error"},
    {&plain, "digraph { a -> b }", "goes one way"},
    {&weighed, "a b 2,5\nb c 1", "decimal comma"},
    {&weighed, "a;b;1,500\nb;c;1", "thousands mark"},
    {&weighed, "a b 4\nb c", "b-c has no weight"},
    {&weighed, "New York Boston 4\nBoston Salem 2", "needs quotes"},
    {&weighed, "a: b 4\nb: a 5", "another weight"},
    {&weighed, "0 4 0\n3 0 5\n0 5 0", "must be symmetric"},
};

TEST_EACH(a_faulty_form_is_refused_for_its_own_fault, COUNT_OF(faults))
{
    assert_contains(as_key(faults[index].rules, faults[index].text), faults[index].cause);
    assert_contains(as_file(faults[index].rules, faults[index].text), faults[index].cause);
}

TEST(decimal_weights_are_added_exactly)
{
    assert_solves("spanning edges=a-b:0.1,b-c:0.2", "'weight': 0.3");
    assert_solves("floyd edges=a>b:0.1,b>c:0.2,a>c:0.3",
                  "'distances': [[0, 0.1, 0.3], [null, 0, 0.2], [null, null, 0]]");
}

static const Graph *placed(const char *arguments)
{
    return open_scene(arguments)->input;
}

TEST(places_come_from_the_key_or_from_dot)
{
    const Graph *typed = placed("floyd 'edges=a>New Town:1' 'at=New Town: (2, 1.5); a:0,-1'");
    ck_assert(typed->at[0].x == 0 && typed->at[0].y == 1 && typed->at[1].x == 2 &&
              typed->at[1].y == -1.5);
    const Scene *dot =
        open_scene("pursuit 'graph=graph { a [pos=\"0,1!\"]; b [pos=\"2,0\"]; a -- b }'");
    ck_assert_str_eq(scene_value(dot, "at"), "a:0,1 b:2,0");
    ck_assert_str_eq(scene_value(dot, "graph"), "a-b");
}

TEST(places_that_do_not_fit_are_refused_unless_the_graph_was_replaced)
{
    assert_refuses("pursuit graph=a-b at=a:0,0,c:1,1", "no vertex \"c\"");
    assert_refuses("pursuit graph=a-b at=a:0,0,b:0,0", "the same place");
    assert_refuses("pursuit graph=a-b at=a:0,b:1,1", "two numbers");
    assert_contains(open_scene("pursuit graph=a-b at=a:0,0")->warning, "gives b no place");
    const char *file = scenario_file("lesson = pursuit\ngraph = a-b\nat = a:0,0 b:1,1\n");
    ck_assert_str_eq(scene_value(open_scene(format("%s graph=C5", file)), "at"), "");
}

TEST(an_edge_that_looks_like_an_exponent_is_written_in_quotes)
{
    const char *written = as_key(&arrows, "\"2e\"-3:5");
    ck_assert_str_eq(written, "\"2e\"-3:5");
    ck_assert_str_eq(as_key(&arrows, written), written);
}
