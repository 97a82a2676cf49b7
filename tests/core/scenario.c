/* Scenario files, as people type and paste them. */
#include <string.h>

#include "input/settings.h"
#include "scene/scene.h"
#include "tests/support/lessons.h"

#define ALPHABETA "lesson = alphabeta\n"

static const char *const same_scene[] = {
    ALPHABETA "leaves = -3 5 -4 9\nprune = no\n",
    "LESSON = AlphaBeta\nLeaves = -3 5 -4 9\nPRUNE = NO\n",
    "lesson: alphabeta\nleaves:-3,5,-4,9\nprune :off",
    "lesson = \"alphabeta\"\nleaves = '-3 5 -4 9'\nprune = “false”\n",
    "# one\n\n" ALPHABETA "; two\n  \nleaves = -3 5\n# three\n  -4 9\nprune = no\n",
    "lesson = alphabeta\r\nleaves = -3; 5; -4; 9\r\nprune = no\r\n",
    "lesson = alphabeta\rleaves = -3\t5\t-4\t9\rprune = no\r",
    "\uFEFFlesson\u00A0=\u00A0alphabeta\nleaves = −3\u00A0+5 –4 9\nprune = no\n",
    ALPHABETA "leaves =\n-3\n5\n-4\n9\nprune = no\n",
    ALPHABETA "tree = [\n[-3, 5],\n[-4, 9]\n]\nprune = no\n",
    ALPHABETA "tree =\n[[-3, 5], [-4, 9]]\nprune = no\n",
    ALPHABETA "prune = no\ntree = [-3, 5]\n[−4, 9]\n",
    ALPHABETA "prune = no\ntree = [-3, 5],\n[-4, 9]\n",
    "  " ALPHABETA "  leaves = [-3, 5, -4, 9]\n  prune = no\n",
    "prune = no\n[A title]\n" ALPHABETA "leaves = -3 5 -4 9\n",
};

TEST_EACH(every_form_reads_like_the_clean_one, COUNT_OF(same_scene))
{
    assert_solves(scenario_file(same_scene[index]),
                  "'value': -3, 'move': 1, 'visited': 7, 'evaluated': 4");
}

static const char *const columns[][2] = {
    {"lesson = letters\nletters = R\nA\nT\n", "letters letters=RAT"},
    {"lesson = pursuit\ngraph = a-b\nb-c\nfar\n", "pursuit graph=a-b-c,far"},
    {"lesson = pursuit\ngraph = up-down\nstart =\nup\ndown\n",
     "pursuit graph=up-down start=up,down"},
};

TEST_EACH(a_column_of_names_needs_no_indent, COUNT_OF(columns))
{
    ck_assert_str_eq(scene_json(open_scene(scenario_file(columns[index][0]))),
                     scene_json(open_scene(columns[index][1])));
}

TEST(a_number_may_be_a_title)
{
    const char *file = scenario_file(ALPHABETA "[1]\ntree = [1, 2]\n[2]\nroot = min\n[3, 4]\n");
    ck_assert_uint_eq(open_lecture(file)->count, 3);
}

TEST(a_file_may_be_utf16)
{
    static const uint_least16_t text[] = u"\uFEFFlesson = minimax\r\ntitle = Δέντρο 木\r\n";
    const char *file = temporary_file(".ini", (const char *)text, sizeof text - sizeof text[0]);
    ck_assert_str_eq(open_scene(file)->title, "Δέντρο 木");
}

TEST(prose_keeps_its_marks_and_its_lines)
{
    const Scene *scene = open_scene(scenario_file(ALPHABETA "title = \"Yes\" – or \"no\"\n"
                                                            "note = Почему [0, 1; #2\n"
                                                            "       v = 3: why?\n"
                                                            "step = LAST\n"));
    ck_assert_str_eq(scene->title, "\"Yes\" – or \"no\"");
    ck_assert_str_eq(scene->note, "Почему [0, 1; #2\nv = 3: why?");
    ck_assert_int_eq(scene->step, STEP_LAST);
}

static const char lecture_text[] = ALPHABETA "order = right\ntree = [1, 2]\n"
                                             "[ First ]\n"
                                             "[Second]\nlesson = minimax\norder = best\n"
                                             "title = Renamed\nleaves = 3 4\nstep = 2\n";

TEST(a_scene_inherits_and_overrides_the_keys_above)
{
    const Lecture *lecture = open_lecture(scenario_file(lecture_text));
    ck_assert_uint_eq(lecture->count, 2);
    const Scene *first = &lecture->scenes[0];
    ck_assert_str_eq(first->lesson->name, "alphabeta");
    ck_assert_str_eq(first->title, "First");
    ck_assert_str_eq(scene_value(first, "order"), "right");
    ck_assert_int_eq(first->step, 0);

    const Scene *second = &lecture->scenes[1];
    ck_assert_str_eq(second->lesson->name, "minimax");
    ck_assert_str_eq(second->title, "Renamed");
    ck_assert_str_eq(scene_value(second, "order"), "best");
    ck_assert_str_eq(scene_value(second, "tree"), "");
    ck_assert_int_eq(second->step, 2);
}

TEST(the_command_line_overrides_every_scene)
{
    const Lecture *lecture = open_lecture(
        format("%s order=left tree=[5] lesson=alphabeta", scenario_file(lecture_text)));
    for (const Scene *scene = lecture->scenes; scene < lecture->scenes + 2; scene++) {
        ck_assert_str_eq(scene->lesson->name, "alphabeta");
        ck_assert_str_eq(scene_value(scene, "order"), "left");
        ck_assert_str_eq(scene_value(scene, "tree"), "[5]");
    }
}

static const struct {
    const char *text;
    int line;
    const char *message;
} bad_files[] = {
    {"", 1, "no lesson is named"},
    {"[One]\n" ALPHABETA "[Two]\n", 3, "no lesson is named"},
    {"\nlesson = alfabeta", 2, "did you mean alphabeta?"},
    {ALPHABETA "\nordre = best", 3, "did you mean order?"},
    {ALPHABETA "titel = A", 2, "did you mean title?"},
    {"colour = red\n[One]\n" ALPHABETA, 1, "no key \"colour\""},
    {ALPHABETA "order = bset", 2, "did you mean best?"},
    {ALPHABETA "root = min\nROOT = min", 3, "root is given twice, first on line 2"},
    {ALPHABETA "tree = [1]\nleaves = 1 2", 3, "two ways to give the same input"},
    {ALPHABETA "branching = 2.5", 2, "decimal point"},
    {ALPHABETA "branching = 1,000", 2, "thousands mark"},
    {ALPHABETA "leaves = 2,5 3,5", 2, "decimal comma"},
    {ALPHABETA "leaves = 1 000 2 000", 2, "thousands mark"},
    {ALPHABETA "leaves =\n1\n#DIV/0!\n2", 2, "\"#DIV/0!\" is not"},
    {ALPHABETA "leaves = 1 2 3", 2, "power of 2"},
    {ALPHABETA "tree = [1, 2]\n branching = 2", 2, "take away the indent"},
    {ALPHABETA "root =\n", 2, "root has no value"},
    {ALPHABETA "step = soon", 2, "\"last\" is accepted"},
    {ALPHABETA "note = caf\xE9", 2, "not Unicode"},
    {ALPHABETA "note = One line\nand another", 3, "indent the line"},
    {ALPHABETA "tree = [[1, 2]\nroot = min\n", 2, "never closed"},
    {ALPHABETA "stops = 1,000", 2, "thousands mark"},
    {"lesson = letters\nwords = RAT:3\nNOTE:5", 3, "may be a key, or more of \"words\""},
    {"lesson = pursuit\ngraph = a-b\n  b-c\nstay", 4, "is not KEY = VALUE"},
    {ALPHABETA "[A title\n", 2, "must end its line with ]"},
    {"lesson = alphabeta\r\r[One]\r\n[Two]\rroot = 1", 5, "root must be max or min"},
};

TEST_EACH(an_error_has_its_file_line_and_cause, COUNT_OF(bad_files))
{
    const char *file = scenario_file(bad_files[index].text);
    assert_refuses(file, format("%s:%d: ", file, bad_files[index].line));
    assert_refuses(file, bad_files[index].message);
}

TEST(an_error_on_the_command_line_does_not_blame_the_file)
{
    Lecture lecture;
    Error error;
    ck_assert(!try_lecture(format("%s order=up", scenario_file(lecture_text)), &lecture, &error));
    ck_assert_str_eq(error.place, "");
}

TEST(a_lecture_has_a_limit)
{
    Text text = text_new(&test_arena);
    text_add(&text, ALPHABETA);
    for (int i = 0; i < SCENARIO_MAX_SCENES; i++)
        text_add(&text, "[%d]\n", i);
    ck_assert_uint_eq(open_lecture(scenario_file(text.chars))->count, SCENARIO_MAX_SCENES);
    assert_refuses(scenario_file(format("%s[More]", text.chars)), "over 500 scenes");
}

TEST(a_misspelt_name_gets_the_nearest)
{
    assert_refuses("minmax", "did you mean minimax?");
    assert_refuses("alphabeta-deepcut", "did you mean alphabeta-deep-cut?");
}

TEST(a_note_goes_when_the_user_changes_the_run_that_it_describes)
{
    assert_contains(open_scene("alphabeta-deep-cut step=3")->note, "passed down");
    ck_assert_str_eq(open_scene("alphabeta-deep-cut leaves=1,2")->note, "");
    ck_assert_str_eq(open_scene("alphabeta-deep-cut leaves=1,2 note=Mine")->note, "Mine");
}

TEST(a_seed_is_the_same_everywhere_and_keeps_the_keys_beside_it)
{
    ck_assert_str_eq(scene_value(open_scene("alphabeta seed=7"), "leaves"),
                     "18 1 4 10 14 16 1 6 7 20 16 6 13 1 13 19");
    const Scene *scene = open_scene("alphabeta-best-order seed=7 branching=5 order=right");
    ck_assert_uint_eq(list_count(span_of(scene_value(scene, "leaves"))), 25);
    ck_assert_str_eq(scene_value(scene, "order"), "right");
}

TEST(an_error_in_a_late_scene_is_reported_at_the_start)
{
    static const char *const cases[][2] = {
        {"stops = 3, 99", ":4: stops names step 99, but the last step of this run is 30"},
        {"step = 31", ":4: step names step 31"},
        {"stops = 5-2", "runs backwards"},
        {"stops = event", "\"events\""},
        {"mode = quiz", "watch, play, test or chart"},
        {"compare = prnue=yes", ":4: in the run to compare with: minimax has no key \"prnue\""},
        {"compare = best", "is not KEY=VALUE"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refuses(scenario_file(format("lesson = minimax\n[A]\n[B]\n%s\n", cases[i][0])),
                       cases[i][1]);
}

TEST(the_highest_rank_holds_wherever_it_stands)
{
    Settings settings = {.arena = &test_arena};
    settings_add(&settings, (Setting){"n", "lecture", .rank = RANK_LECTURE});
    settings_add(&settings, (Setting){"n", "user", .rank = RANK_USER});
    settings_add(&settings, (Setting){"n", "scene", .rank = RANK_SCENE});
    ck_assert_str_eq(settings_find(&settings, "n")->value, "user");
    ck_assert_ptr_null(settings_find(&settings, "m"));
}

TEST(one_form_of_input_displaces_the_other)
{
    ck_assert_ptr_null(settings_find(&open_scene("minimax")->keys, "leaves"));
    ck_assert_ptr_null(settings_find(&open_scene("minimax leaves=1,2")->keys, "tree"));
    ck_assert_ptr_nonnull(settings_find(&open_scene("minimax branching=8")->keys, "leaves"));
    assert_refuses("minimax tree=[1,2] leaves=1,2", "tree and leaves are two ways");
}

TEST(a_comparison_may_be_written_with_colons)
{
    const Scene *rival =
        &open_scene("letters 'compare=words: AT:1 SEA:5\u00A0prune: no'")->comparison->rival;
    ck_assert_str_eq(scene_value(rival, "words"), "AT:1 SEA:5");
    ck_assert_str_eq(scene_value(rival, "prune"), "no");
}

TEST(a_comment_may_end_a_line_of_data_and_a_block_needs_no_indent)
{
    assert_solves(scenario_file(ALPHABETA "tree = [[1, 2], # left (\n  [3, 4]] # right\n"),
                  "'value': 3");
    assert_solves(scenario_file(ALPHABETA "tree = {\nA: [B, 1],\nB: [5, 6]\n}\nroot = min"),
                  "'value': 1");
}

TEST(an_indented_key_under_a_title_is_doubted)
{
    const Scene *scene = open_scene(scenario_file("lesson = guess\ntitle = Week 3\n n = 100\n"));
    assert_contains(scene->warning, "\"n = 100\" is indented");
}
