#include "search/score.h"

Label score_label(Score score)
{
    if (score == SCORE_INFINITY || score == -SCORE_INFINITY)
        return label("%s∞", score < 0 ? "-" : "");
    return label_number(score);
}

Label bound_label(Score score, Bound bound)
{
    static const char *const signs[] = {"", [BOUND_AT_LEAST] = "≥", [BOUND_AT_MOST] = "≤"};
    return label("%s%s", signs[bound], score_label(score).text);
}

Label bound_words(Score score, Bound bound)
{
    static const char *const words[] = {
        "", [BOUND_AT_LEAST] = "at least ", [BOUND_AT_MOST] = "at most "};
    return label("%s%" PRId64, words[bound], score);
}

Label open_label(Score best, Bound bound, bool is_max)
{
    const Bound toward = is_max ? BOUND_AT_LEAST : BOUND_AT_MOST;
    return bound == BOUND_EXACT || bound == toward ? bound_label(best, toward) : label("?");
}

Label window_label(Score alpha, Score beta)
{
    return label("α %s  β %s", score_label(alpha).text, score_label(beta).text);
}
