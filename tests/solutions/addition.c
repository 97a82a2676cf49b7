/* Programs for addition. A leading 0 is a mistake only with --batch. */
#include "tests/solutions/variants.h"

enum { BUFFER, LEADING_ZEROS, ONE_DIGIT, LAST_NINES, EMPTY_ZERO, LEFT_ALIGNED, LATE, HARD_CODED };
static const char *const names[] = {"right buffer",     "right leading-zeros", "wrong one-digit",
                                    "wrong last-nines", "wrong empty-zero",    "wrong left-aligned",
                                    "wrong late",       "wrong hard-coded",    NULL};

enum { MAX_DIGITS = 1000000 };

static int variant;
static int sum[MAX_DIGITS + 1]; /* by column; the first is for the last carry */
static int next;                /* the first column that is not written */
static bool has_begun;

static void write_before(int column)
{
    for (; next < column; next++) {
        has_begun |= sum[next] > 0 || variant == LEADING_ZEROS;
        if (has_begun)
            judge_write(sum[next]);
    }
}

static bool has_digit(int length, int column, int columns)
{
    return variant == LEFT_ALIGNED ? column <= length : column > columns - length;
}

/* The example has its own answer, but the digits must still be read in time. */
static int column_sum(int column, int a, int b)
{
    static const int example[] = {3, 5, 9, 9, 15, 4};
    return variant == HARD_CODED ? example[(column - 1) % 6] : a + b;
}

int main(int argc, char **argv)
{
    variant = choose_variant(argc, argv, names);
    const int length_b = judge_length_b();
    const int length_a = judge_length_a();
    const int columns = length_a > length_b ? length_a : length_b;
    int end = columns + 1;
    for (int column = 1; column <= columns; column++) {
        const int b = has_digit(length_b, column, columns) ? judge_digit_b() : 0;
        const int a = has_digit(length_a, column, columns) ? judge_digit_a() : 0;
        const int total = sum[column] = column_sum(column, a, b);
        for (int i = column; i > 0 && sum[i] > 9; i--) {
            sum[i] -= 10;
            sum[i - 1]++;
        }
        if (variant != LATE && (total != 9 || variant == ONE_DIGIT))
            write_before(column);
        if (variant == LAST_NINES)
            end = next + 1;
    }
    write_before(end);
    if (!has_begun && variant != EMPTY_ZERO)
        judge_write(0);
    judge_write(-1);
    return 0;
}
