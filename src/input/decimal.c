#include "input/decimal.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"

#define MOST_UNITS INT64_C(1000000000000000000)

Label label_fraction(Fraction fraction)
{
    int places = 0;
    int64_t rest = fraction.under;
    for (; rest >= 10 && rest % 10 == 0; rest /= 10)
        places++;
    return rest == 1 ? label_decimal(fraction.over, places)
                     : label("%" PRId64 "/%" PRId64, fraction.over, fraction.under);
}

bool looks_like_number(Span text)
{
    size_t at = text.length > 0 && (text.start[0] == '-' || text.start[0] == '+');
    at += at < text.length && text.start[at] == '.';
    return at < text.length && is_digit(text.start[at]);
}

bool decimal_units(Decimal number, int places, int64_t *units)
{
    for (*units = number.units; number.places < places; number.places++) {
        if (llabs(*units) > MOST_UNITS / 10)
            return false;
        *units *= 10;
    }
    return true;
}

/* The digits around the point. Zeros wait, since those at the end may only be for show. */
static const char *read_digits(const char *at, const char *end, Decimal *number, bool *fits)
{
    int zeros = 0;
    for (bool is_fraction = false; at < end; at++) {
        if (*at == '.' && !is_fraction) {
            is_fraction = true;
            continue;
        }
        if (!is_digit(*at))
            break;
        number->places += is_fraction;
        zeros++;
        if (*at == '0')
            continue;
        *fits = *fits && decimal_units((Decimal){number->units, 0}, zeros, &number->units);
        number->units += *fits ? *at - '0' : 0;
        zeros = 0;
    }
    number->places -= zeros;
    return at;
}

static bool is_within(Decimal number, Range range)
{
    int64_t whole = number.units;
    for (int i = 0; i < number.places; i++)
        whole = (whole + (whole < 0 ? -9 : 9)) / 10; /* away from 0 */
    return whole >= range.min && whole <= range.max;
}

bool read_decimal(Span text, Range range, Decimal *number, Error *error)
{
    *number = (Decimal){0};
    const char *end = text.start + text.length;
    bool is_whole = true;
    for (size_t i = 1; i < text.length; i++)
        is_whole &= is_digit(text.start[i]) || text.start[i] == '^' || text.start[i] == ' ';
    if (looks_like_number(text) && is_whole && text.start[0] != '.')
        return read_number(text, NULL, range, &number->units, error);

    bool fits = true;
    int64_t exponent = 0;
    const char *at = looks_like_number(text) ? text.start + strspn(text.start, "+-") : NULL;
    at = at ? read_digits(at, end, number, &fits) : NULL;
    if (at && at < end && *at == ',')
        return fail(error,
                    _("in %s, the comma may be a decimal comma or a thousands mark; write a "
                      "decimal point, and no thousands mark"),
                    span_quote(text).text);
    if (!at ||
        (at < end && (to_lower(*at) != 'e' || !read_number(span_between(at + 1, end), NULL,
                                                           (Range){-99, 99}, &exponent, error))))
        return fail(error, _("%s is not a number"), span_quote(text).text);

    number->units *= text.start[0] == '-' ? -1 : 1;
    number->places = number->units == 0 ? 0 : number->places - (int)exponent;
    if (number->places > MOST_DECIMAL_PLACES)
        return fail(error,
                    PLURAL("%s has more than %d decimal; round it",
                           "%s has more than %d decimals; round it", MOST_DECIMAL_PLACES),
                    span_quote(text).text, MOST_DECIMAL_PLACES);
    if (number->places < 0) {
        fits = fits && decimal_units(*number, 0, &number->units);
        number->places = 0;
    }
    if (!fits && number->places > 0)
        return fail(error, _("%s has too many digits; a number may have 18"),
                    span_quote(text).text);
    return (fits && is_within(*number, range)) || refuse_number(text, NULL, range, error);
}
