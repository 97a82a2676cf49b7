#include "search/rules.h"

Label score_label(Score score)
{
    if (score == INFINITE || score == -INFINITE)
        return label("%s∞", score < 0 ? "-" : "");
    return label_number(score);
}

Label bound_label(Score score, Bound bound)
{
    static const char *const signs[] = {"", [BOUND_AT_LEAST] = "≥", [BOUND_AT_MOST] = "≤"};
    return label("%s%s", signs[bound], score_label(score).text);
}
