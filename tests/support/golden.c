#include "tests/support/golden.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool golden_is_to_be_rewritten(void)
{
    const char *wish = getenv("ALGOSTEP_UPDATE_GOLDEN");
    return wish && strcmp(wish, "1") == 0;
}

void assert_golden_text(const char *name, const char *text)
{
    const char *path = format("tests/golden/%s.txt", name);
    if (golden_is_to_be_rewritten()) {
        FILE *file = fopen(format("%s/%s", SOURCE_DIR, path), "w");
        REQUIRE(file && fputs(text, file) != EOF && fclose(file) == 0, "cannot write %s", path);
    }
    REQUIRE(strcmp(text, read_source_file(path)) == 0, "%s differs from:\n%s", path, text);
}
