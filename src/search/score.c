#include "search/rules.h"

Label score_label(const SearchInput *input, Score score)
{
    if (score == INFINITE || score == -INFINITE)
        return label("%s∞", score < 0 ? "-" : "");
    /* Places beyond those that a leaf may have only keep the rounding out of sight. */
    int64_t unit = 1;
    for (int place = MOST_DECIMAL_PLACES; place < input->places; place++)
        unit *= 10;
    return label_decimal((score + (score < 0 ? -unit : unit) / 2) / unit,
                         min_int(input->places, MOST_DECIMAL_PLACES));
}

Label bound_label(const SearchInput *input, Score score, Bound bound)
{
    static const char *const signs[] = {"", [BOUND_AT_LEAST] = "≥", [BOUND_AT_MOST] = "≤"};
    return label("%s%s", signs[bound], score_label(input, score).text);
}
