/* Time, in milliseconds. Only what waits for the user, or makes the user wait, looks at it. */
#ifndef UI_TERMINAL_CLOCK_H
#define UI_TERMINAL_CLOCK_H

#include "base/text.h"

/* Work that takes longer shows its progress, this often. */
enum { PATIENCE_MS = 100 };

/* On a clock that only goes forward. */
int64_t now_ms(void);

/* This thread's own work, without the time in which the machine did something else. */
int64_t busy_ms(void);

/* "Working: step 1,024 (2.5 s)", for work that began at `began` and has reached that step. */
Label working_label(int64_t began, int64_t reached);

#endif
