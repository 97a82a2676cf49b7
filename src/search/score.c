#include "search/rules.h"

Label score_label(const SearchInput *input, Score score)
{
    if (score == INFINITE || score == -INFINITE)
        return label("%s∞", score < 0 ? "-" : "");
    return label_decimal(score, input->places);
}

Label bound_label(const SearchInput *input, Score score, Bound bound)
{
    static const char *const signs[] = {"", [BOUND_AT_LEAST] = "≥", [BOUND_AT_MOST] = "≤"};
    return label("%s%s", signs[bound], score_label(input, score).text);
}
