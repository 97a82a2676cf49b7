/*
 * Addition from the left. A carry can still change the held digit and the
 * 9s after it, but nothing before them: the held digit is never a 9.
 */
#include "lessons/addition/recorder.h"

static char *write_digits(char *out, int first, int rest, int count)
{
    *out++ = (char)('0' + first);
    for (int i = 0; i < count; i++)
        *out++ = (char)('0' + rest);
    return out;
}

void add_from_left(Recorder *recorder, const Addends *input, char *out)
{
    int held = 0;
    int nines = 0;
    show_start(recorder);
    for (int column = 1; column <= input->columns; column++) {
        const int s = addition_column_sum(input, column);
        show_read(recorder, column);
        if (s < 9) {
            out = write_digits(out, held, 9, nines);
            show_release(recorder);
        } else if (s == 9) {
            nines++;
            show_nine(recorder, nines);
        } else {
            for (int i = 0; i < nines; i++)
                show_cross(recorder); /* the carry turns a 9 into 0 */
            held++;
            show_raise(recorder, held);
            out = write_digits(out, held, 0, nines);
            show_carried(recorder);
        }
        if (s != 9) {
            held = s % 10;
            nines = 0;
            show_hold(recorder, held);
        }
    }
    write_digits(out, held, 9, nines);
    show_flush(recorder);
    show_done(recorder);
}
