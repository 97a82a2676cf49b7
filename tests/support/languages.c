#include "tests/support/languages.h"

#include "tests/support/test.h"

size_t language_count(void)
{
    size_t count = 0;
    while (languages[count])
        count++;
    return count;
}

void speak(const char *code)
{
    language_begin(BUILD_DIR "/algostep");
    REQUIRE(language_choose(code), LANGUAGE_EXCUSE, code);
}
