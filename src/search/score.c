#include "search/rules.h"

#include "base/language.h"
#include "search/method.h"

int64_t score_rounded(const SearchInput *input, Score score, int places)
{
    int64_t unit = 1;
    for (; places < input->places; places++)
        unit *= 10;
    return (score + (score < 0 ? -unit : unit) / 2) / unit;
}

bool score_is_a_draw(const SearchInput *input, Score score)
{
    return input->rules->in_a_row && score == 0 && search_sees_the_end(input) &&
           !(input->method && input->method->stops_short);
}

/* The empty squares stay in the label, since the search tells one win from another by them. */
static Label outcome_label(Score score)
{
    const int empty = (int)(imaxabs(score) - LEAST_WIN);
    if (empty == 0)
        /*
         * TRANSLATORS: win, loss and draw stand in narrow columns: one word of at most 4 letters.
         */
        return label("%s", score > 0 ? _("win") : _("loss"));
    /* TRANSLATORS: the same word as "win" or "loss", with the number of empty squares. */
    return label(score > 0 ? _("win+%d") : _("loss-%d"), empty);
}

Label score_label(const SearchInput *input, Score score)
{
    if (score == INFINITE || score == -INFINITE)
        return label("%s∞", score < 0 ? "-" : "");
    if (input->rules->in_a_row && is_a_win(score))
        return outcome_label(score);
    if (score_is_a_draw(input, score))
        return label(_("draw"));
    /* Places beyond those that a leaf may have only keep the rounding out of sight. */
    const int places = min_int(input->places, MOST_DECIMAL_PLACES);
    return label_decimal(score_rounded(input, score, places), places);
}

Label bound_label(const SearchInput *input, Score score, Bound bound)
{
    static const char *const signs[] = {"", [BOUND_AT_LEAST] = "≥", [BOUND_AT_MOST] = "≤"};
    return label("%s%s", signs[bound], score_label(input, score).text);
}

Label window_label(const SearchInput *input, Score alpha, Score beta)
{
    return label("α=%s β=%s", score_label(input, alpha).text, score_label(input, beta).text);
}
