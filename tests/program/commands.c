/* What scripts rely on: each command's output and exit status. */
#include <string.h>

#include "tests/program/shell.h"
#include "tests/support/lessons.h"

static const char lecture[] = "lesson = alphabeta\n"
                              "[Small]\ntree = [1, 2]\n"
                              "[Smaller]\ntree = [7]\n";

static const char *const outputs[][2] = {
    {"algostep --version", "algostep " PACKAGE_VERSION "\n"},
    {"algostep solve alphabeta", "value = 3\nmove = 1\nvisited = 11\nevaluated = 7\n"},
    {"algostep --json solve minimax",
     "{\"value\": 3, \"move\": 1, \"visited\": 13, \"evaluated\": 9}\n"},
    {"algostep solve alphabeta leaves=3,5,2,9 --brief", "3 6\n"},
    {"echo 2 2 3 5 2 9 | algostep solve alphabeta --input - --brief", "3 6\n"},
    {"echo '[4, 8]' >in; algostep solve alphabeta --input=in root=min --brief", "4 3\n"},
    {"POSIXLY_CORRECT=1 algostep solve --BRIEF alphabeta --Theme=Dark leaves=3,5,2,9", "3 6\n"},
    {"algostep export queens -o=A && algostep export queens -O -B && cmp A ./-B", ""},
    {"cp week.ini ./-5; algostep solve -5 --brief", "2 3\n7 2\n"},
    {"algostep solve week.ini --brief", "2 3\n7 2\n"},
    {"algostep solve - --brief <week.ini", "2 3\n7 2\n"},
    {"algostep solve week.ini root=min --brief", "1 3\n7 2\n"},
    {"algostep solve week.ini", "[Small]\nvalue = 2\nmove = 2\nvisited = 3\nevaluated = 2\n\n"
                                "[Smaller]\nvalue = 7\nmove = 1\nvisited = 2\nevaluated = 1\n"},
};

TEST_EACH(a_command_prints_exactly, COUNT_OF(outputs))
{
    write_file("week.ini", lecture);
    const char *output = shell_output(outputs[index][0]);
    ck_assert_str_eq(output, outputs[index][1]);
}

TEST(list_starts_a_line_with_every_name)
{
    const char *list = format("\n%s", shell_output("algostep list"));
    for (size_t i = 0; i < sample_count(); i++)
        assert_contains(list, format("\n%s ", sample_name(i)));
}

TEST(help_gives_keys_defaults_and_limits)
{
    const char *help = shell_output("algostep help alphabeta");
    assert_contains(help, "\n  branching ");
    assert_contains(help, "from 1 to 1,000,000");
    assert_contains(help, "default: yes");
    assert_contains(help, "alphabeta-deep-cut");
    ck_assert_str_eq(shell_output("algostep alphabeta --help"), help);
    ck_assert_str_eq(shell_output("algostep -h"), shell_output("algostep help"));
    ck_assert_str_eq(shell_output("algostep help export"), shell_output("algostep help"));
}

TEST(a_hint_stays_out_of_the_answer)
{
    const Transcript run = shell_run("algostep solve minimax --brief");
    ck_assert_int_eq(run.status, 0);
    ck_assert_str_eq(run.output, "3 13\n");
    assert_contains(run.errors, "alphabeta");
}

TEST(trace_numbers_a_line_for_each_step)
{
    const char *trace = shell_output("algostep trace alphabeta");
    int count = 0;
    for (const char *line = trace; *line; line += strcspn(line, "\n") + 1)
        ck_assert_ptr_eq(strstr(line, format("%d  ", count++)), line);
    ck_assert_int_eq(count, 27);
    assert_contains(trace, "α");
    assert_lacks(shell_output("algostep trace alphabeta --ascii"), "α");
    assert_lacks(shell_output("LC_ALL=C algostep trace alphabeta"), "α");
}

static const char *const refusals[][2] = {
    {"algostep", "algostep trace"},
    {"algostep alphabeta", "algostep trace"},
    {"algostep alphabeta root=mix", "root must be max or min"},
    {"algostep alphabet", "did you mean alphabeta?"},
    {"algostep sovle alphabeta", "did you mean solve?"},
    {"algostep solve", "name a lesson"},
    {"algostep solve alphabeta --jsno", "did you mean --json?"},
    {"algostep solve alphabeta --jso", "did you mean --json?"},
    {"algostep solve alphabeta -json", "did you mean --json?"},
    {"algostep solve alphabeta --root=min", "takes no dashes: root=min"},
    {"algostep export alphabeta -output a.svg", "no option \"-output\""},
    {"algostep export alphabeta -o a -o b", "-o is given twice"},
    {"algostep solve alphabeta --json --brief", "exclude each other"},
    {"algostep solve alphabeta --json=yes", "takes no value"},
    {"algostep solve alphabeta --input", "needs a value"},
    {"algostep solve alphabeta --theme drak", "did you mean dark?"},
    {"algostep solve alphabeta leaves=1 2 -3 4 root=min", "as in \"leaves=1 2 -3 4\""},
    {"algostep solve alphabeta root=min ROOT=max", "root is given twice"},
    {"algostep solve alphabeta —json", "word processor's dash; type --json"},
    {"algostep guess-limited n=1001", "only \"algostep solve\" works"},
    {"algostep trace guess-limited n=1001", "only \"algostep solve\" works"},
    {"algostep export guess-limited n=1001", "only \"algostep solve\" works"},
    {"algostep solve absent.ini", "cannot read absent.ini"},
    {"algostep trace alphabeta --json", "--json does not go with trace"},
    {"algostep list --input absent.txt", "--input does not go with list"},
    {"algostep export alphabeta -o slide.JPG", "ends in .pdf"},
    {"algostep export alphabeta --size 80", "like 80x24"},
    {"algostep export alphabeta --steps 5-2", "backwards"},
    {"algostep export alphabeta --step 1 --steps 1-2", "exclude each other"},
    {"printf 'lesson = minimax\\nroot = 1' >bad.ini; algostep bad.ini",
     "algostep: bad.ini:2: root"},
    {"printf '1\\nx' | algostep solve minimax --input -", "algostep: standard input:2: "},
};

TEST_EACH(bad_usage_or_input_exits_with_2, COUNT_OF(refusals))
{
    assert_fails(refusals[index][0], 2, refusals[index][1]);
}

TEST(a_failure_of_the_system_exits_with_1)
{
    assert_fails("algostep export alphabeta -o absent/out.txt", 1, "absent/out.txt");
    assert_fails("algostep solve alphabeta >&-", 1, "cannot write the output");
}

TEST(names_can_be_told_apart_in_ascii)
{
    assert_contains(shell_output("algostep trace floyd edges=Киев-Zürich:4 --ascii"),
                    "Kiev-Zurich");
    assert_contains(shell_output("algostep trace floyd edges=Ρόδος-Łódź:1 --ascii"), "Rodos-Lodz");
}

TEST(an_accent_names_the_same_vertex_composed_or_not)
{
    assert_contains(shell_output("algostep solve floyd edges=caf\u00E9-b:1,cafe\u0301-c:2"),
                    "vertices = caf\u00E9 b c\n");
}

TEST(a_doubt_is_told_on_standard_error)
{
    const Transcript told = shell_run("algostep solve pursuit 'graph={pq, qr}' --brief");
    ck_assert_int_eq(told.status, 0);
    assert_contains(told.errors, "algostep: warning: The graph has no edge");
}

TEST(a_greek_word_is_not_spelt_out_as_alpha_and_beta)
{
    const char *words =
        shell_output("algostep trace alphabeta --ascii 'tree=[Αθήνα[1,2],βάση[0,3]]'");
    assert_contains(words, "Athina");
    assert_contains(words, "basi");
    assert_contains(words, "alpha");
}
