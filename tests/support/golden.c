#include "tests/support/golden.h"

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
    if (golden_is_to_be_rewritten())
        write_span(format("%s/%s", SOURCE_DIR, path), span_of(text));
    REQUIRE(strcmp(text, read_source_file(path)) == 0, "%s differs from:\n%s", path, text);
}
