#include "search/rules.h"

int64_t score_rounded(const SearchInput *input, Score score, int places)
{
    int64_t unit = 1;
    for (; places < input->places; places++)
        unit *= 10;
    return (score + (score < 0 ? -unit : unit) / 2) / unit;
}

Label score_label(const SearchInput *input, Score score)
{
    if (score == INFINITE || score == -INFINITE)
        return label("%s∞", score < 0 ? "-" : "");
    /* Places beyond those that a leaf may have only keep the rounding out of sight. */
    const int places = min_int(input->places, MOST_DECIMAL_PLACES);
    return label_decimal(score_rounded(input, score, places), places);
}

Label bound_label(const SearchInput *input, Score score, Bound bound)
{
    static const char *const signs[] = {"", [BOUND_AT_LEAST] = "≥", [BOUND_AT_MOST] = "≤"};
    return label("%s%s", signs[bound], score_label(input, score).text);
}
