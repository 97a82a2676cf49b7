/* Marking a class, and the sandbox around it. */
#include <arpa/inet.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/program/trial.h"

/* The task is to add 2 and 3, and then 40 and 2. */
static const char sums[] = "lesson = addition\n[small]\na = 2\nb = 3\n[larger]\na = 40\nb = 2\n";

#define ADDS(first)                                                                                \
    "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"                               \
    "int main(void) { int a, b; " first                                                            \
    " if (scanf(\"%d %d\", &a, &b) == 2) printf(\"%d\\n\", a + b); }\n"

static const char *grade(const char *arguments)
{
    write_file("sums.ini", sums);
    const Transcript run = shell_run(format("mkdir -p tmp; chmod 755 . tmp; TMPDIR=$PWD/tmp "
                                            "algostep grade sums.ini --batch %s %s && rmdir tmp",
                                            sandbox_option(), arguments));
    REQUIRE(run.status == 0, "%s", run.errors);
    return run.output;
}

static void assert_row(const char *table, const char *name, const char *part)
{
    const char *row = strstr(table, name);
    REQUIRE(row, "%s has no row in:\n%s", name, table);
    assert_contains(format("%.*s", (int)strcspn(row, "\n"), row), part);
}

TEST(each_fault_costs_only_its_own_row)
{
    shell_output("mkdir -p class/folder/src class/modules class/twice");
    write_file("class/right.c", "\xEF\xBB\xBF" ADDS(""));
    write_file("class/half.py", "print(5)\n");
    write_file("class/typo.c", "int main(void) { return nothing; }\n");
    write_file("class/typo.py", "def (\n");
    write_file("class/import.py",
               "import sys\nsys.stderr.write('x' * 200000 + '\\n')\nimport numpyy\n");
    write_file("class/twice/main.c", ADDS(""));
    write_file("class/twice/main (copy).c", ADDS(""));
    write_file("class/crash.c", ADDS("abort();"));
    write_file(
        "class/greedy.py",
        "kept = [bytearray(1 << 20) for _ in range(400)]\nprint(int(input()) + int(input()))\n");
    write_file("class/essay.pdf", "");
    write_file("class/folder/src/add.h", "int add(int a, int b);\n");
    write_file("class/folder/src/add.c", "int add(int a, int b) { return a + b; }\n");
    write_file("class/folder/main.c", "#include <stdio.h>\n#include \"src/add.h\"\n"
                                      "int main(void) { int a, b; if (scanf(\"%d %d\", &a, &b) == "
                                      "2) printf(\"%d\", add(a, b)); }\n");
    write_file("class/modules/adding.py", "def add(a, b): return a + b\n");
    write_file("class/modules/homework.py",
               "from adding import add\nprint(add(int(input()), int(input())))\n");
    const char *table = grade("--timeout 600 class");
    assert_row(table, "class/right.c", "2/2  accepted");
    assert_row(table, "class/import.py", "it last wrote: ModuleNotFoundError");
    assert_row(table, "class/typo.py", "typo.py:1: SyntaxError");
    assert_row(table, "class/twice", "is one of its files a copy of another?");
    assert_row(table, "class/folder", "2/2  accepted");
    assert_row(table, "class/modules", "2/2  accepted");
    assert_row(table, "class/half.py",
               "1/2  rejected: input 2 (larger): word 1 of the output should be \"42\"");
    assert_row(table, "class/typo.c", "does not compile: typo.c:1:");
    assert_row(table, "class/crash.c", "crashed with SIGABRT");
    assert_row(table, "class/greedy.py", "MemoryError");
    assert_row(table, "class/essay.pdf", "no source in C, C++, Python or Java");
    assert_contains(table, "Accepted: 3 of 11.");
}

TEST(a_program_that_hangs_is_stopped)
{
    write_file("hangs.c", ADDS("pause();"));
    assert_row(grade("--timeout 0.2 hangs.c"), "hangs.c", "did not end within 0.2 s");
}

TEST(cxx_is_built_with_the_library)
{
    if (!has_program("c++"))
        return;
    write_file("one.ini", "lesson = guess\nn = 1\n");
    write_file("a.cpp",
               "#include <algostep.h>\nint main() { auto n = judge_get_n(); judge_answer(n); }\n");
    assert_contains(
        shell_output(format("algostep grade one.ini --timeout 600 %s a.cpp", sandbox_option())),
        "1/1  accepted");
}

TEST(java_is_run_whatever_its_file_is_called)
{
    if (!has_program("javac"))
        return;
    write_file("ann_123.java",
               "package week7;\nclass Helper {}\npublic class Sum {\n  static class Inner {}\n"
               "  public static void main(String[] words) {\n    var in = new "
               "java.util.Scanner(System.in);\n"
               "    System.out.println(in.nextInt() + in.nextInt());\n  }\n}\n");
    assert_row(grade("--timeout 600 ann_123.java"), "ann_123.java", "2/2  accepted");
}

TEST(names_and_output_stay_text)
{
    write_file("=SUM(1,2)\033[2J.c",
               "#include <stdio.h>\nint main(void) { puts(\"\\033[31m%s\"); }\n");
    write_file("-o.c", ADDS(""));
    const char *table = grade("--timeout 600 -o marks.csv *.c");
    assert_lacks(table, "\033");
    assert_row(table, "-o.c", "2/2");
    const char *csv = shell_output("cat marks.csv");
    assert_contains(csv, "submission,passed,total,verdict\n");
    assert_contains(csv, "\n'-o.c,2,2,accepted: 2 of 2 inputs\n");
    assert_contains(csv, "\n\"'=SUM(1,2)\uFFFD[2J.c\",0,2,\"rejected: ");
    grade("--timeout 600 -o marks.json ./-o.c");
    assert_contains(shell_output("cat marks.json"), "\"passed\": 2");
}

TEST(what_would_fail_at_the_end_is_refused_at_the_start)
{
    write_file("a.c", ADDS(""));
    assert_fails("algostep grade guess", 2, "name the submissions");
    assert_fails("algostep grade guess b.c", 2, "there is no submission \"b.c\"");
    assert_fails("algostep grade guess a.c -o a.c", 2, "ends in .csv or .json");
    write_file("in.csv", "2 2 3 5 2 9\n");
    assert_fails("algostep grade alphabeta --batch --input in.csv a.c -o in.csv", 2,
                 "is being read");
    assert_fails("algostep grade guess a.c -o absent/marks.csv", 1,
                 "cannot write absent/marks.csv");
    assert_fails("PATH='" BUILD_DIR "' algostep grade guess a.c", 2, "or give --no-sandbox");
}

static bool has_sandbox(void)
{
    return machine_has(!sandbox_option()[0], "a working bubblewrap");
}

/* Each of these programs adds rightly only if what it tries is refused. */
static void write_probe(const char *name, const char *attempt)
{
    write_file(
        name,
        format("import glob, os, socket\ntry:\n    %s\nexcept (OSError, IndexError, KeyError):\n"
               "    print(int(input()) + int(input()))\n",
               attempt));
}

TEST(a_submission_reaches_no_file_and_no_network)
{
    if (!has_sandbox())
        return;
    struct sockaddr_in address = {AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 8) == 0 &&
              getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    const char *here = test_directory();
    write_file("secret.h", "\n");
    write_probe("reads.py", format("open('%s/secret.h')", here));
    write_probe("peeks.py", format("open('%s/reads.py')", here));
    write_probe("others.py", format("glob.glob('%s/tmp/*/*')[0]", here));
    write_probe("writes.py", "open('left', 'w')");
    write_probe("environment.py", "os.environ['XDG_STATE_HOME']");
    write_probe("connects.py",
                format("socket.create_connection(('127.0.0.1', %d))", ntohs(address.sin_port)));
    write_file("includes.c", format("#include \"%s/secret.h\"\n%s", here, ADDS("")));
    const char *table = grade("--timeout 600 *.py includes.c");
    assert_contains(table, "Accepted: 6 of 7.");
    assert_row(table, "includes.c", "No such file");
    ck_assert_int_eq(poll(&(struct pollfd){listener, POLLIN, 0}, 1, 0), 0);

    /* The same probes do get through without it, so they can tell. */
    assert_contains(grade("--no-sandbox --timeout 600 *.py"), "Accepted: 0 of 6.");
    close(listener);
}

TEST(a_submission_gets_few_processes)
{
    if (!has_sandbox())
        return;
    write_probe("forks.py", "[os.fork() or os._exit(0) for _ in range(40)]");
    assert_row(grade("--timeout 600 forks.py"), "forks.py", "2/2  accepted");
}
