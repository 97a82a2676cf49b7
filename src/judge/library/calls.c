/* The student's side of the judge's protocol. It is installed, so it uses nothing but libc. */
#include "algostep.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NO_JUDGE = 2, CALL_SIZE = 64 };

static enum { NOT_BEGUN, TALKING, OVER } dialogue;
static char *reply;
static size_t reply_capacity;

static _Noreturn void explain_and_exit(const char *trouble)
{
    fprintf(stderr,
            "%s: run this program as\n"
            "    algostep judge LESSON [KEY=VALUE...] -- ./PROGRAM\n"
            "See algostep-judge(7).\n",
            trouble);
    exit(NO_JUDGE);
}

static void expect(bool is_proper_reply)
{
    if (!is_proper_reply)
        explain_and_exit("That reply is not the judge's");
}

static bool reply_is(const char *word)
{
    return strcmp(reply, word) == 0;
}

static bool exchange(const char *line)
{
    return puts(line) != EOF && fflush(stdout) == 0 && getline(&reply, &reply_capacity, stdin) > 0;
}

/* False if the judge replies "end". */
static bool try_call(const char *line)
{
    if (dialogue == OVER)
        exit(EXIT_SUCCESS);
    if (dialogue == NOT_BEGUN) {
        signal(SIGPIPE, SIG_IGN); /* a judge that has left is no reason to crash */
        if (isatty(STDIN_FILENO) || !exchange(line))
            explain_and_exit("No judge is listening");
    } else if (!exchange(line)) {
        exit(EXIT_SUCCESS);
    }
    reply[strcspn(reply, "\n")] = '\0';
    dialogue = reply_is("end") ? OVER : TALKING;
    return dialogue == TALKING;
}

/* For a call that the program cannot go on without. The judge says why it ended the dialogue. */
static void call(const char *line)
{
    if (!try_call(line))
        exit(EXIT_SUCCESS);
}

/* Lasts until it is next called. */
static const char *with_number(const char *name, long long number)
{
    static char line[CALL_SIZE];
    snprintf(line, sizeof line, "%s %lld", name, number);
    return line;
}

static long long next_number(char **at)
{
    const char *start = *at;
    errno = 0;
    const long long number = strtoll(start, at, 10);
    expect(*at != start && errno == 0);
    return number;
}

static long long replied_number(void)
{
    char *at = reply;
    const long long number = next_number(&at);
    expect(*at == '\0');
    return number;
}

static long long call_for_number(const char *line)
{
    call(line);
    return replied_number();
}

int judge_pumps(void)
{
    return (int)call_for_number("pumps");
}

long long judge_duration(void)
{
    return call_for_number("duration");
}

bool judge_arrive(long long *time)
{
    if (!try_call("arrive"))
        return false;
    *time = replied_number();
    return true;
}

void judge_depart(long long time)
{
    call(with_number("depart", time));
}

int judge_length_a(void)
{
    return (int)call_for_number("length_a");
}

int judge_length_b(void)
{
    return (int)call_for_number("length_b");
}

int judge_digit_a(void)
{
    return (int)call_for_number("digit_a");
}

int judge_digit_b(void)
{
    return (int)call_for_number("digit_b");
}

void judge_write(int digit)
{
    if (digit == -1)
        try_call("write -1");
    else
        call(with_number("write", digit));
}

long long judge_get_n(void)
{
    return call_for_number("get_n");
}

long long judge_get_noes(void)
{
    return call_for_number("get_noes");
}

bool judge_ask(long long x)
{
    call(with_number("ask", x));
    expect(reply_is("yes") || reply_is("no"));
    return reply_is("yes");
}

void judge_answer(long long number)
{
    try_call(with_number("answer", number));
}

long long judge_get_limit(void)
{
    return call_for_number("get_limit");
}

long long judge_take(long long stones)
{
    return try_call(with_number("take", stones)) ? replied_number() : 0;
}

int judge_start(long long row[JUDGE_MAX_ROW])
{
    call("start");
    char *at = reply;
    const long long length = next_number(&at);
    expect(length >= 0 && length <= JUDGE_MAX_ROW);
    for (int i = 0; i < length; i++)
        row[i] = next_number(&at);
    return (int)length;
}

void judge_my_move(char side)
{
    char line[CALL_SIZE];
    snprintf(line, sizeof line, "my_move %c", side);
    call(line);
}

char judge_your_move(void)
{
    call("your_move");
    expect(reply_is("L") || reply_is("R"));
    return reply[0];
}
