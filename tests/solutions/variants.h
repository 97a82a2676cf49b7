/*
 * Several programs for one task in one file: the argument chooses, and without one they are listed.
 */
#ifndef TESTS_SOLUTIONS_VARIANTS_H
#define TESTS_SOLUTIONS_VARIANTS_H

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "algostep.h"

/*
 * `names` are "right NAME", "wrong NAME" or "slow NAME", and end with NULL. Returns the index of
 * the chosen one.
 */
static inline int choose_variant(int argc, char **argv, const char *const names[])
{
    for (int i = 0; names[i]; i++) {
        if (argc < 2)
            puts(names[i]);
        else if (strcmp(strchr(names[i], ' ') + 1, argv[1]) == 0)
            return i;
    }
    exit(argc < 2 ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* From an exercise file. The program fails if there is none in this range. */
static inline long long read_number(long long least, long long most)
{
    long long number;
    if (scanf("%lld", &number) != 1 || number < least || number > most)
        exit(EXIT_FAILURE);
    return number;
}

#endif
