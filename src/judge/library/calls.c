/* The student's side of the judge's protocol. It is installed, so it uses nothing but libc. */
#include "algostep.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NO_JUDGE = 2, CALL_SIZE = 160 };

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
    if (number == LLONG_MAX || number == -LLONG_MAX)
        try_call(number > 0 ? "answer inf" : "answer -inf");
    else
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

static void *grown(void *memory, size_t count, size_t size)
{
    memory = realloc(memory, (count + 1) * size);
    if (!memory)
        abort();
    return memory;
}

bool judge_root_is_max(void)
{
    call("root");
    expect(reply_is("max") || reply_is("min"));
    return reply_is("max");
}

/* A node's children are asked for once, and kept: their count, and then their numbers. */
static const int *family_of(int node)
{
    static int **families;
    static size_t room;
    if (node > 0 && (size_t)node < room && families[node])
        return families[node];
    call(with_number("children", node));
    if ((size_t)node >= room) {
        families = grown(families, 2 * (size_t)node, sizeof *families);
        while (room < 2 * (size_t)node)
            families[room++] = NULL;
    }
    char *at = reply;
    const int count = (int)next_number(&at);
    expect(node > 0 && count >= 0);
    int *family = families[node] = grown(NULL, (size_t)count, sizeof *family);
    family[0] = count;
    for (int i = 1; i <= count; i++)
        family[i] = (int)next_number(&at);
    return family;
}

int judge_children(int node)
{
    return family_of(node)[0];
}

int judge_child(int node, int index)
{
    const int *family = family_of(node);
    if (index < 0 || index >= family[0]) {
        fprintf(stderr, "judge_child(%d, %d): that node has %d children, counted from 0\n", node,
                index, family[0]);
        exit(EXIT_FAILURE);
    }
    return family[index + 1];
}

long long judge_value(int leaf)
{
    call(with_number("value", leaf));
    if (reply_is("inf") || reply_is("-inf"))
        return reply_is("inf") ? LLONG_MAX : -LLONG_MAX;
    if (strchr(reply, '.')) {
        fprintf(stderr, "judge_value(%d) is %s, but this function takes whole numbers only\n", leaf,
                reply);
        exit(EXIT_FAILURE);
    }
    return replied_number();
}

/* Lasts until it is next called. */
static const char *with_numbers(const char *name, const int numbers[], int count)
{
    enum { MOST_NUMBERS = 9 };
    static char line[CALL_SIZE];
    size_t length = (size_t)snprintf(line, sizeof line, "%s", name);
    for (int i = 0; i < count && i < MOST_NUMBERS; i++)
        length += (size_t)snprintf(line + length, sizeof line - length, " %d", numbers[i]);
    return line;
}

void judge_place(int column, int row)
{
    call(with_numbers("place", (const int[]){column, row}, 2));
}

void judge_take_back(void)
{
    call("take_back");
}

void judge_answer_solved(bool is_full)
{
    try_call(is_full ? "answer yes" : "answer no");
}

int judge_board(char squares[JUDGE_MAX_SIZE][JUDGE_MAX_SIZE], char *mark)
{
    call("board");
    const size_t size = strcspn(reply, "/");
    expect(size <= JUDGE_MAX_SIZE && strlen(reply) == size * (size + 1) + 1);
    for (size_t row = 0; row < size; row++)
        memcpy(squares[row], &reply[row * (size + 1)], size);
    *mark = reply[size * (size + 1)];
    return (int)size;
}

bool judge_move(int row, int column, int *reply_row, int *reply_column)
{
    if (!try_call(with_numbers("move", (const int[]){row, column}, 2)))
        return false;
    char *at = reply;
    *reply_row = (int)next_number(&at);
    *reply_column = (int)next_number(&at);
    return true;
}

JudgeGraph judge_graph(void)
{
    static int *ends;
    call("graph");
    char *at = reply;
    JudgeGraph graph;
    graph.vertices = (int)next_number(&at);
    graph.edges = (int)next_number(&at);
    graph.hunters = (int)next_number(&at);
    expect(graph.edges >= 0);
    if (!ends) /* it is the same graph each time */
        ends = grown(NULL, 2 * (size_t)graph.edges, sizeof *ends);
    for (int i = 0; i < graph.edges; i++) {
        ends[i] = (int)next_number(&at);
        ends[graph.edges + i] = (int)next_number(&at);
    }
    graph.from = ends;
    graph.to = ends + graph.edges;
    return graph;
}

int judge_start_hunters(const int vertices[], int hunters)
{
    return try_call(with_numbers("start", vertices, hunters)) ? (int)replied_number() : 0;
}

int judge_move_hunters(const int vertices[], int hunters)
{
    return try_call(with_numbers("move", vertices, hunters)) ? (int)replied_number() : 0;
}

void judge_give_up(void)
{
    try_call("give_up");
}
