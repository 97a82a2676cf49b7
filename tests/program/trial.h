/* Small shell programs before the judge. */
#ifndef TESTS_PROGRAM_TRIAL_H
#define TESTS_PROGRAM_TRIAL_H

#include "tests/program/shell.h"

/* In a script, `call WORD...` leaves the reply in $r, and `calls LINE...` makes several. */
typedef struct {
    const char *arguments, *script;
    const char *verdict; /* a part of it */
} Trial;

/* As the file "program". */
void write_program(const char *script);
void assert_verdict(const Trial *trial);

/* For grade: nothing, or "--no-sandbox" on a machine where bubblewrap does not work. */
const char *sandbox_option(void);

#endif
