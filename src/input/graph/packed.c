/* graph6 and sparse6, Brendan McKay's formats: six bits in each character from ? to ~. */
#include <string.h>

#include "base/language.h"
#include "input/graph/forms.h"

enum { BITS = 6, ZERO = '?', LONG_SIZE = '~' };

typedef struct {
    const char *chars;
    int64_t next, end; /* in bits */
} Bits;

static int64_t take_bits(Bits *bits, int count)
{
    int64_t number = 0;
    for (; count > 0; count--, bits->next++)
        number = 2 * number +
                 ((bits->chars[bits->next / BITS] - ZERO) >> (BITS - 1 - bits->next % BITS) & 1);
    return number;
}

static Span past_banner(Span line)
{
    const char *end = strncmp(line.start, ">>", 2) == 0 ? strstr(line.start, "6<<") : NULL;
    return end && end + 3 <= line.start + line.length
               ? span_between(end + 3, line.start + line.length)
               : line;
}

static bool is_packed_text(Span text)
{
    for (size_t i = 0; i < text.length; i++)
        if (text.start[i] < ZERO || text.start[i] > LONG_SIZE)
            return false;
    return text.length > 0;
}

/* n is in one character, or in three after a ~. */
static int64_t take_size(Span text, Bits *bits)
{
    const bool is_long = text.start[0] == LONG_SIZE && text.length >= 4;
    *bits = (Bits){text.start, is_long ? BITS : 0, (int64_t)text.length * BITS};
    return take_bits(bits, is_long ? 3 * BITS : BITS);
}

static int64_t graph6_length(const Bits *after_size, int64_t n)
{
    return (after_size->next + n * (n - 1) / 2 + BITS - 1) / BITS;
}

/* Outside a file, a word like Dhc stays the name of a vertex. */
bool is_packed_graph(Span line, bool is_file)
{
    if (past_banner(line).start > line.start ||
        (line.start[0] == ':' && is_packed_text((Span){line.start + 1, line.length - 1})))
        return true;
    if (!is_packed_text(line))
        return false;
    Bits bits;
    const int64_t n = take_size(line, &bits);
    const bool is_whole = graph6_length(&bits, n) == (int64_t)line.length;
    return is_file ? is_whole || !strchr("[{", line.start[0])
                   : is_whole && strcspn(line.start, "?@\\^`|~") < line.length;
}

/* The upper triangle of the matrix, column by column. */
static bool read_graph6(GraphBuilder *builder, Span text, Bits bits, int64_t n, Error *error)
{
    const int64_t length = graph6_length(&bits, n);
    if ((int64_t)text.length != length)
        return fail(error,
                    PLURAL("in graph6, n = %s takes %s character, but %s has %zu",
                           "in graph6, n = %s takes %s characters, but %s has %zu", length),
                    label_number(n).text, label_grouped(length).text, span_quote(text).text,
                    text.length);
    for (size_t to = 1; to < (size_t)n; to++)
        for (size_t from = 0; from < to; from++)
            if (take_bits(&bits, 1) && !builder_join(builder, from, to, error))
                return false;
    return true;
}

/* A bit that moves on to the next vertex, then a vertex: one to jump to, or one to be joined. */
static bool read_sparse6(GraphBuilder *builder, Bits bits, int64_t n, Error *error)
{
    int width = 1;
    while (INT64_C(1) << width < n)
        width++;
    for (int64_t current = 0; bits.end - bits.next > width && current < n;) {
        current += take_bits(&bits, 1);
        const int64_t other = take_bits(&bits, width);
        if (other > current)
            current = other;
        else if (current < n && !builder_join(builder, (size_t)other, (size_t)current, error))
            return false;
    }
    return true;
}

bool read_packed_graph(GraphBuilder *builder, Span line, Error *error)
{
    Span text = past_banner(line);
    const bool is_sparse = text.length > 0 && text.start[0] == ':';
    text = (Span){text.start + is_sparse, text.length - is_sparse};
    builder->place = line.start;
    if (!is_packed_text(text))
        return fail(error, _("%s is not a graph in graph6 or sparse6"), span_quote(line).text);
    Bits bits;
    const int64_t n = take_size(text, &bits);
    if (n < 1 || n > (int64_t)builder->rules->most_vertices)
        return fail(error,
                    PLURAL("a graph must have from 1 to %s vertex",
                           "a graph must have from 1 to %s vertices",
                           builder->rules->most_vertices),
                    label_grouped((int64_t)builder->rules->most_vertices).text);
    return builder_number_vertices(builder, 1, n, error) &&
           (is_sparse ? read_sparse6(builder, bits, n, error)
                      : read_graph6(builder, text, bits, n, error));
}
