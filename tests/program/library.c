/* A student's way: install, compile with pkg-config, and be judged. */
#include "tests/program/shell.h"

/* The compiler and flags are the build's, since a sanitized library links with no others. */
#define TOOLS                                                                                      \
    "setting() { sed -n \"s/^$1 = *//p\" '" BUILD_DIR "/Makefile'; }\n"                            \
    "cc=\"$(setting CC) $(setting CFLAGS) $(setting LDFLAGS)\"\n"                                  \
    "flags=$(PKG_CONFIG_PATH=$PWD/usr/lib/pkgconfig $(setting PKG_CONFIG) --cflags --libs "        \
    "algostep) || exit\n"

#define WARNINGS "-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror"

enum { MAX_INPUTS = 6 };

static const struct {
    const char *name, *lesson, *inputs[MAX_INPUTS];
} examples[] = {
    {"pumps", "pumps", {"", "pumps=1 duration=3 arrivals=0,0,1,20", "pumps=1000 arrivals=5"}},
    {"pumps-procedures",
     "pumps",
     {"", "pumps=3 duration=4 arrivals=1,1,1,1,2,9,9",
      "pumps=1 duration=1000000000 arrivals=0,0,0,1000000000000"}},
    {"addition",
     "addition",
     {"", "a=0 b=0", "a=35552 b=24443", "a=66654 b=33446", "a=99999 b=1", "a=7 b=1295"}},
    {"guess", "guess", {"", "n=1", "n=100 secret=100", "n=1000000000000000000"}},
    {"guess-limited",
     "guess-limited",
     {"", "n=8 noes=2", "n=20 noes=1", "n=1000000000000000000 noes=30",
      "n=1000 noes=50 secret=1000", "n=1"}},
    {"fibnim",
     "fibnim",
     {"", "stones=2", "stones=13", "stones=100", "stones=1000000000000000000", "stones=2 limit=2"}},
    {"ends", "ends", {"", "numbers=7", "numbers=2,1,2,3", "numbers=-4,9,-1,-8,3"}},
    {"ends-parity", "ends-parity", {"", "numbers=1,1", "numbers=2,1,2,3", "numbers=9,1,8,2,7,30"}},
    {"minimax", "minimax", {"", "tree=[[1,inf],[-inf,2]] root=min"}},
    {"alphabeta", "alphabeta", {"", "order=best", "tree=[[inf,inf],3]"}},
    {"queens", "queens", {"", "n=2"}},
    {"tictactoe", "tictactoe", {"", "board=X../.../..."}},
    {"pursuit", "pursuit", {"", "graph=petersen hunters=3"}},
};

/*
 * `make check` has built everything, so this make only reads the build tree. It is cut off from
 * that make's jobs and variables, and no directory given to configure survives.
 */
static void make(const char *target)
{
    const Transcript run = shell_run(
        format("unset MAKEFLAGS MFLAGS MAKELEVEL; usr=$PWD/usr; cd '" BUILD_DIR "' &&\n"
               "${MAKE:-make} -s %s DESTDIR= prefix=$usr bindir=$usr/bin libdir=$usr/lib "
               "includedir=$usr/include datadir=$usr/share docdir=$usr/doc mandir=$usr/man",
               target));
    REQUIRE(run.status == 0, "make %s: %.3000s", target, run.errors);
}

static void compile(const char *source)
{
    shell_output(format(TOOLS "$cc -std=c99 " WARNINGS " %s $flags", source));
}

static void compile_example(const char *name)
{
    compile(format("usr/doc/examples/%s.c", name));
}

static void assert_accepted(const char *lesson, const char *input)
{
    const char *verdict =
        shell_output(format("algostep judge %s %s --timeout 60 -- ./a.out", lesson, input));
    assert_contains(format("\n%s", verdict), "\naccepted: ");
}

TEST_EACH(an_installed_example_is_accepted, COUNT_OF(examples))
{
    make("install");
    compile_example(examples[index].name);
    for (size_t i = 0; i < MAX_INPUTS && examples[index].inputs[i]; i++)
        assert_accepted(examples[index].lesson, examples[index].inputs[i]);
}

TEST(uninstall_removes_every_example_and_all_else)
{
    make("install");
    ck_assert_str_eq(shell_output("set -- usr/doc/examples/*; echo $#"),
                     shell_output("set -- '" SOURCE_DIR "'/src/judge/examples/*.[cp]*; echo $#"));
    make("uninstall");
    ck_assert_str_eq(shell_output("find usr ! -type d -o -name 'algostep*' -o -name examples"), "");
}

TEST(both_styles_work_in_cxx_where_the_compiler_knows_it)
{
    make("install");
    const Transcript probe = shell_run(TOOLS "echo 'int main() {}' | $cc -Werror -x c++ -");
    if (!machine_has(probe.status == 0, "a C++ compiler"))
        return;
    static const char *const styles[] = {"pumps", "pumps-procedures"};
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        shell_output(
            format(TOOLS "$cc " WARNINGS " -x c++ usr/doc/examples/%s.c $flags", styles[i]));
        assert_accepted("pumps", "");
    }
}

TEST(a_wrong_program_is_rejected)
{
    make("install");
    write_file("no-queue.c", "#include <algostep.h>\n"
                             "int main(void) {\n"
                             "    const long long duration = judge_duration();\n"
                             "    for (long long time; judge_arrive(&time);)\n"
                             "        judge_depart(time + duration);\n"
                             "}\n");
    compile("no-queue.c");
    const Transcript run = shell_run(
        "algostep judge pumps pumps=1 duration=50 arrivals=0,7,9 --timeout 60 -- ./a.out");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.output, "rejected: ");
    assert_contains(run.output, "57");
    assert_contains(run.output, "100");
    ck_assert_str_eq(run.errors, "");
}

TEST(a_program_leaves_quietly_when_the_judge_does)
{
    make("install");
    compile_example("guess");
    ck_assert_str_eq(shell_output("printf '8\\nend\\n' | ./a.out"), "get_n\nask 4\n");
    ck_assert_str_eq(shell_output("echo 8 | ./a.out"), "get_n\nask 4\n");
}

TEST(without_a_judge_a_program_says_how_to_run_it)
{
    make("install");
    compile_example("guess");
    static const char *const commands[] = {"./a.out", "echo hello | ./a.out"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const Transcript run = shell_run(commands[i]);
        ck_assert_int_eq(run.status, 2);
        assert_contains(run.errors, "algostep judge LESSON");
    }
}
