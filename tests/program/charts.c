/* The chart command, and what the other commands make of a scene that is a chart. */
#include "tests/program/shell.h"

#define TREES "algostep chart minimax branching=2 --vary height=1-3 "

static const char lecture[] = "[Search]\nlesson = queens\nn = 4\nstops = 0\n"
                              "[Growth]\nlesson = queens\nmode = chart\nvary = n=4-6\n";

static const char *const outputs[][2] = {
    {TREES, "height,leaves read\n1,2\n2,4\n3,8\n"},
    {TREES "--versus 'prune=yes order=best' --versus root=min -o a.csv && cat a.csv",
     "height,prune=no order=left root=max,prune=yes order=best,root=min\n"
     "1,2,2,2\n2,4,3,4\n3,8,5,8\n"},
    {TREES "--versus 'root=min; order=best' | head -1",
     "height,root=max order=left,\"root=min; order=best\"\n"},
    {"algostep chart week.ini --scene 2 | head -1", "n,placements\n"},
    {TREES "-o a.svg && grep -c '>leaves read<' a.svg", "2\n"},
    {TREES "-o a.tex && grep -c 'begin{tikzpicture}' a.tex", "1\n"},
    {"algostep export week.ini | grep -c 'n=6'", "1\n"},
    {"algostep export week.ini -o a.tex && grep -c 'begin{frame}' a.tex", "2\n"},
    {"algostep export week.ini -o a.html && grep -c '\"n=6; placements' a.html", "1\n"},
};

TEST_EACH(a_chart_is_written, COUNT_OF(outputs))
{
    write_file("week.ini", lecture);
    ck_assert_str_eq(shell_output(outputs[index][0]), outputs[index][1]);
}

TEST(a_point_past_a_limit_is_an_empty_cell_and_is_named)
{
    const Transcript run = shell_run("algostep chart ends-parity --vary count=2-4");
    ck_assert_int_eq(run.status, 0);
    ck_assert_str_eq(run.output, "count,numbers added\n2,2\n3,\n4,4\n");
    assert_contains(run.errors, "algostep: count=3 is left out: ");
}

TEST(a_sheet_leaves_a_chart_out)
{
    write_file("week.ini", lecture);
    const Transcript run = shell_run("algostep sheet week.ini");
    ck_assert_int_eq(run.status, 0);
    assert_contains(run.errors, "scene 2 is left out: a chart makes no exercise");
}

TEST(a_chart_that_cannot_be_made_is_refused)
{
    write_file("week.ini", lecture);
    assert_fails("algostep chart queens", 2, "needs a key to vary");
    assert_fails("algostep chart week.ini --scene 1", 2, "not a chart");
    assert_fails("algostep chart week.ini --vary n=4-5", 2, "choose it with --scene");
    assert_fails(TREES "-o a.html", 2, "a chart is written as .csv");
    assert_fails(TREES "--format cvs", 2, "a chart is written as .csv");
    assert_fails(TREES "--versus '=1+1'", 2, "is not KEY=VALUE");
}
