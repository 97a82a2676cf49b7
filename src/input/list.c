#include "input/list.h"

#include <string.h>

#include "base/language.h"

Label limit_label(int64_t limit)
{
    int zeros = 0;
    int64_t lead = limit;
    for (; lead != 0 && lead % 10 == 0; lead /= 10)
        zeros++;
    if (zeros >= 9 && imaxabs(lead) == 1)
        return label("%s10^%d", lead < 0 ? "-" : "", zeros);
    return label_grouped(limit);
}

static bool is_sign(char c)
{
    return c == '-' || c == '+';
}

/* NULL unless the text is numeric, but for its marks. */
static const char *advice_on_marks(Span text)
{
    bool has_digit = false;
    for (size_t i = 0; i < text.length; i++) {
        if (!is_digit(text.start[i]) && !strchr("+-., '_", text.start[i]))
            return NULL;
        has_digit |= is_digit(text.start[i]);
    }
    if (!has_digit)
        return NULL;
    if (span_count(text, '.') > 0)
        return _("write no decimal point and no thousands mark");
    if (span_count(text, ',') > 0)
        return _("the comma may be a decimal comma or a thousands mark, so write digits only");
    if (span_count(text, ' ') > 0)
        return _("a space may split two numbers or be a thousands mark, so write digits only");
    return NULL;
}

static bool explain_bad_number(Span text, const char *name, Error *error)
{
    if (name)
        /* TRANSLATORS: the first %s is a key, an option or a variable: size, --step, n. */
        error_set(error, NULL, _("%s must be a whole number, not %s"), name, span_quote(text).text);
    else
        error_set(error, NULL, _("%s is not a whole number"), span_quote(text).text);
    const char *advice = advice_on_marks(text);
    /* TRANSLATORS: two messages: what is wrong, and what to do. */
    return advice && fail(error, _("%s; %s"), error->message, advice);
}

bool refuse_number(Span text, const char *name, Range range, Error *error)
{
    const Label least = limit_label(range.min);
    const Label most = limit_label(range.max);
    return name ? fail(error, _("%s must be from %s to %s, not %s"), name, least.text, most.text,
                       span_quote(text).text)
                : fail(error, _("the number must be from %s to %s, not %s"), least.text, most.text,
                       span_quote(text).text);
}

/* 10^18, as the limits are written. */
static bool read_power_of_ten(Span text, int64_t *power)
{
    int64_t candidate = 1;
    for (int exponent = 1; text.length > 3 && text.start[2] == '^' && exponent <= 18; exponent++) {
        candidate *= 10;
        if (span_is(text, label("10^%d", exponent).text)) {
            *power = candidate;
            return true;
        }
    }
    return false;
}

bool read_number(Span text, const char *name, Range range, int64_t *number, Error *error)
{
    const size_t first_digit = text.length > 1 && is_sign(text.start[0]);
    int64_t size = 0;
    bool overflows = false;
    for (size_t i = first_digit; i < text.length; i++) {
        if (i == first_digit && read_power_of_ten((Span){text.start + i, text.length - i}, &size))
            break;
        if (!is_digit(text.start[i]))
            return explain_bad_number(text, name, error);
        const int digit = text.start[i] - '0';
        overflows |= size > INT64_MAX / 10 || size * 10 > INT64_MAX - digit;
        size = overflows ? 0 : size * 10 + digit;
    }
    if (text.length == 0)
        return name ? fail(error, _("%s is missing; it must be a whole number"), name)
                    : fail(error, _("a whole number is missing"));

    *number = text.start[0] == '-' ? -size : size;
    return (!overflows && *number >= range.min && *number <= range.max) ||
           refuse_number(text, name, range, error);
}

bool list_next(Span *list, Span *item)
{
    const char *end = list->start + list->length;
    const char *at = list->start;
    while (at < end && is_separator(*at))
        at++;
    const char *start = at;
    while (at < end && !is_separator(*at))
        at++;
    *item = span_between(start, at);
    *list = span_between(at, end);
    return item->length > 0;
}

bool list_next_pair(Span *list, Span *pair)
{
    if (!list_next(list, pair))
        return false;
    Span rest = *list;
    for (Span more; list_next(&rest, &more); *list = rest) {
        if (pair->start[pair->length - 1] != ':' && more.start[0] != ':' &&
            !is_digit(more.start[0]))
            break;
        *pair = span_between(pair->start, rest.start);
    }
    return true;
}

size_t list_count(Span list)
{
    size_t count = 0;
    bool is_between = true;
    for (size_t i = 0; i < list.length; i++) {
        const bool splits = is_separator(list.start[i]);
        count += is_between && !splits;
        is_between = splits;
    }
    return count;
}

/* Numbers joined by bare commas, as in 1,2,3. */
typedef struct {
    Span text;
    size_t commas;
    bool has_groups_of_three;
} Cluster;

static bool next_cluster(Span *list, Cluster *cluster)
{
    *cluster = (Cluster){.has_groups_of_three = true};
    if (!list_next(list, &cluster->text))
        return false;
    while (list->length > 1 && list->start[0] == ',' && !is_separator(list->start[1])) {
        Span item;
        list_next(list, &item);
        cluster->text = span_between(cluster->text.start, list->start);
        cluster->commas++;
        cluster->has_groups_of_three &= item.length == 3 && is_digit(item.start[0]);
    }
    return true;
}

/* "2,5 3,5" may be two numbers or four, but "1,2,3 4,5" can only be five. */
static bool has_plain_commas(Span list, Error *error)
{
    Span suspect = {0};
    size_t clusters = 0;
    for (Cluster cluster; next_cluster(&list, &cluster); clusters++) {
        if (cluster.commas == 0)
            continue;
        const char *comma = memchr(cluster.text.start, ',', cluster.text.length);
        if ((cluster.commas > 1 && !cluster.has_groups_of_three) || !is_digit(comma[1]))
            return true;
        if (!suspect.start)
            suspect = cluster.text;
    }
    if (suspect.start && clusters > 1)
        return fail(error,
                    _("the comma in %s may be a decimal comma or a thousands mark; write "
                      "a decimal point, and split all the numbers in the same way"),
                    span_quote(suspect).text);
    return true;
}

static bool is_group_of_three(Span item)
{
    return item.length == 3 && is_digit(item.start[0]) && is_digit(item.start[1]) &&
           is_digit(item.start[2]);
}

static bool refuse_thousands(Span number, Error *error)
{
    return fail(error,
                _("%s may be one number with a thousands mark; write each number with "
                  "digits only"),
                span_quote(number).text);
}

bool list_lacks_thousands(Span list, Error *error)
{
    for (Span item, previous = {0}; list_next(&list, &item); previous = item)
        if (previous.start && previous.start + previous.length + 1 == item.start &&
            is_digit(item.start[-2]) && is_group_of_three(item) &&
            (item.start[0] == '0' || item.start[-1] == '\''))
            return refuse_thousands(span_between(previous.start, list.start), error);
    return true;
}

/*
 * "1 500; 2 500" may be two numbers or four, but "1 500; 2 50" can only be four. Line ends also
 * wrap long lists, so they tell only in a column: short lines, one of them like 1 500 or 12 500.
 */
static bool has_plain_spaces(Span list, Error *error)
{
    Span suspect = {0};
    bool has_other_marks = false;
    bool has_lines = false;
    bool has_short_lead = false;
    size_t groups = 0; /* of three digits, in this line */
    size_t most_groups = 0;
    Span previous;
    list_next(&list, &previous);
    for (Span item; list_next(&list, &item); previous = item) {
        const Span gap = span_between(previous.start + previous.length, item.start);
        if (!span_is(gap, " ")) {
            has_other_marks |=
                span_is(gap, "\t") || span_is(span_trim(gap), ";") || span_is(span_trim(gap), ",");
            has_lines |= gap.start[0] == '\n';
            groups = 0;
            continue;
        }
        if (!is_digit(gap.start[-1]) || !is_digit(item.start[0]))
            continue;
        if (!is_group_of_three(item))
            return true;
        if (!suspect.start)
            suspect = span_between(previous.start, list.start);
        has_short_lead |= previous.length < 3;
        most_groups = max_size(most_groups, ++groups);
    }
    const bool is_column = has_lines && has_short_lead && most_groups <= 2;
    return !suspect.start || !(has_other_marks || is_column) || refuse_thousands(suspect, error);
}

bool list_is_unambiguous(Span list, Error *error)
{
    return list_lacks_thousands(list, error) && has_plain_commas(list, error) &&
           has_plain_spaces(list, error);
}

bool list_is_of_size(Span list, size_t count, const char *key, size_t most, Poll poll, Error *error)
{
    if (count == 0 || count > most)
        return fail(error,
                    PLURAL("%s holds %s number; from 1 to %s are accepted",
                           "%s holds %s numbers; from 1 to %s are accepted", count),
                    key, label_grouped((int64_t)count).text, label_grouped((int64_t)most).text);
    return poll_between(poll, error) && list_is_unambiguous(list, error);
}

bool refuse_list_item(const char *key, size_t index, Error *error)
{
    /* TRANSLATORS: a place in a list, the list's key, and a message. */
    return fail(error, _("item %zu of %s: %s"), index + 1, key, error->message);
}

bool read_numbers(Span list, const char *key, Range range, size_t most, Poll poll, Arena *arena,
                  Numbers *numbers, Error *error)
{
    const size_t count = list_count(list);
    if (!list_is_of_size(list, count, key, most, poll, error))
        return false;

    int64_t *items = NEW(arena, int64_t, count);
    Span item;
    for (size_t i = 0; list_next(&list, &item); i++) {
        if (!read_number(item, NULL, range, &items[i], error))
            return refuse_list_item(key, i, error);
        if (!poll_at_item(poll, i + 1, error))
            return false;
    }
    *numbers = (Numbers){items, count, 0};
    return true;
}
