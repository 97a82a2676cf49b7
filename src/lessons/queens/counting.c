/*
 * Counts all that the plain search would place, for `solve`. A board is a few bit masks. A search
 * of one board at a time spends most of its time on branches that the processor guesses wrong, so
 * this one takes a batch of boards a column further, with no branch for each.
 */
#include "lessons/queens/counting.h"

enum { BATCH = 256 };

/* Each has a bit for each row of the next column. */
typedef struct {
    uint16_t unused, rising, falling; /* the last two: attacked along a diagonal */
    uint16_t untried;                 /* of the safe ones */
} Board;

typedef struct {
    Trace *trace;
    int64_t placed, solutions;
} Count;

/* Every board has a row to try. */
static void extend(Count *count, Board boards[], size_t left)
{
    Board longer[BATCH];
    size_t filled = 0;
    while (left > 0) {
        const size_t end = left;
        int64_t solutions = 0;
        left -= min_size(left, BATCH - filled);
        count->placed += (int64_t)(end - left);
        for (size_t i = left; i < end; i++) {
            const Board board = boards[i];
            const unsigned row = board.untried & -(unsigned)board.untried;
            const unsigned unused = board.unused ^ row;
            const unsigned rising = (board.rising | row) >> 1;
            const unsigned falling = (board.falling | row) << 1;
            const unsigned safe = unused & ~(rising | falling);
            longer[filled] =
                (Board){(uint16_t)unused, (uint16_t)rising, (uint16_t)falling, (uint16_t)safe};
            filled += safe != 0;
            solutions += unused == 0;
            boards[left] = board;
            boards[left].untried = (uint16_t)(board.untried ^ row);
            left += board.untried != row;
        }
        count->solutions += solutions;
        if (filled > BATCH / 2 || left == 0) {
            trace_poll(count->trace);
            extend(count, longer, filled);
            filled = 0;
        }
    }
}

static Count count_from(Trace *trace, int n, unsigned first_rows)
{
    Count count = {.trace = trace};
    Board empty = {(uint16_t)((1U << n) - 1), .untried = (uint16_t)first_rows};
    extend(&count, &empty, first_rows != 0);
    return count;
}

/* A first queen in the lower half gives the mirror image of one in the upper half. */
Totals queens_count_all(Trace *trace, const Puzzle *puzzle)
{
    const int n = puzzle->variables;
    const Count upper = count_from(trace, n, (1U << n / 2) - 1);
    const Count middle = count_from(trace, n, n % 2 == 1 ? 1U << n / 2 : 0);
    return (Totals){2 * upper.placed + middle.placed, 2 * upper.solutions + middle.solutions};
}
