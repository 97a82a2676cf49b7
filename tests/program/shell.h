/* Runs the real program as a user would: from a shell, in test_directory(), with no terminal. */
#ifndef TESTS_PROGRAM_SHELL_H
#define TESTS_PROGRAM_SHELL_H

#include <sys/types.h>

#include "tests/support/test.h"

enum { CANNOT_RUN = 127 };

typedef struct {
    int status;
    const char *output, *errors;
} Transcript;

/* In a command, "algostep" is the program of this build. */
Transcript shell_run(const char *command);

/* For a child process: runs the command there, with none of the user's own settings. */
_Noreturn void shell_become(const char *command, const char *directory);

/* Does not wait for the command, and does not keep what it prints. */
pid_t shell_start(const char *command);

/* The output of a command that must succeed without a complaint. */
const char *shell_output(const char *command);

/* The command must print nothing but one line of complaint. */
void assert_fails(const char *command, int status, const char *part_of_message);

/* False, and says that a test is left out, unless the program is installed. */
bool has_program(const char *name);

void write_file(const char *name, const char *text);

#endif
