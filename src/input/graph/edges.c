/* Edges with a mark between their ends, and lone vertices: a-b b--c c>d:4 "New Town"..e f */
#include <string.h>

#include "base/language.h"
#include "input/decimal.h"
#include "input/graph/forms.h"
#include "input/nested.h"

enum { SHORTEST_TWO_WORDS = 7 }; /* bytes; two single letters of any script are fewer */

/* A vertex that was written without an edge. */
typedef struct {
    Vertex vertex;
    const char *place;
    bool follows_edge; /* on the same line */
} Lone;

typedef struct {
    GraphBuilder *builder;
    const char *text;
    const char *at, *item;  /* the next character, and the start of the edge it belongs to */
    bool quotes_hold_names; /* rather than whole edges, as in ["a-b", "b-c"] */
    bool names_hold_spaces;
    Lone *lones;
    size_t lone_count;
    bool line_has_edge;
} EdgeReader;

static const char *past_blanks(const char *at)
{
    while (*at == ' ' || *at == '\t')
        at++;
    return at;
}

/* The length of the mark that begins here, or 0. */
static size_t mark_length(const char *at, bool *is_directed)
{
    static const char *const marks[] = {"-->", "->", "=>",  ">",  "..",
                                        "<->", "<>", "---", "--", "-"};
    enum { ONE_WAY_MARKS = 5 };
    for (size_t i = 0; *at && strchr("-=>.<", *at) && i < COUNT_OF(marks); i++) {
        *is_directed = i < ONE_WAY_MARKS;
        if (strncmp(at, marks[i], strlen(marks[i])) == 0)
            return strlen(marks[i]);
    }
    return 0;
}

static bool is_mark(const char *at)
{
    return mark_length(at, &(bool){false}) > 0;
}

static const char *closing_quote(const char *at)
{
    const char *close =
        is_quote(*at) ? at + 1 + strcspn(at + 1, *at == '"' ? "\"\n" : "'\n") : NULL;
    return close && *close == *at ? close : NULL;
}

/* A dash is no mark where it is a minus, as in "1 2 -3" and 1e-3, or an empty entry. */
static bool joins_names(const char *text, const char *at)
{
    const char *before = at;
    while (before > text && (before[-1] == ' ' || before[-1] == '\t'))
        before--;
    if (before == text || !(is_in_name(before[-1]) || is_quote(before[-1])))
        return false;
    const bool is_exponent =
        at - text > 1 && to_lower(at[-1]) == 'e' && is_digit(at[-2]) && is_digit(at[1]);
    return at[0] != '-' ||
           !(is_exponent || (before < at && looks_like_number((Span){at, strnlen(at, 3)})));
}

static bool has_mark_within(const char *text, const char *start, const char *end)
{
    for (const char *at = start; at < end; at++)
        if (is_mark(at) && joins_names(text, at))
            return true;
    return false;
}

/* Lines vote, since a table may have a Saint-Denis in it, and a list of edges a heading. */
bool has_edge_marks(const char *text)
{
    enum { SAMPLED_LINES = 200, SAMPLED_BYTES = 64 * 1024 };
    int marked = 0;
    int unmarked = 0;
    int gaps = 0; /* lines like "0 4 - 7" */
    const char *line = text;
    for (int i = 0; i < SAMPLED_LINES && *line; i++, line += strspn(line, " \t\n")) {
        const Span whole = {line, strcspn(line, "\n")};
        const Span sample = {line, min_size(whole.length, SAMPLED_BYTES)};
        bool has_mark = false;
        int quoted = 0;
        int quoted_edges = 0;
        for (const char *at = line; at < line + sample.length && !has_mark; at++) {
            const char *close = at > text && is_in_name(at[-1]) ? NULL : closing_quote(at);
            quoted += close != NULL;
            quoted_edges += close && has_mark_within(text, at + 1, close);
            has_mark = has_mark_within(text, at, at + 1);
            at = close ? close : at;
        }
        has_mark |= quoted > 0 && quoted_edges == quoted;
        marked += has_mark;
        unmarked += !has_mark && list_count(sample) > 1;
        gaps += i > 1 && *line == '-' && is_space(line[1]);
        line += whole.length;
    }
    const bool has_lone_dash = gaps > 0 && marked > 0;
    return marked > 0 && !has_lone_dash &&
           (marked > unmarked || !strchr(text, '\n') ||
            (marked == unmarked && strcspn(text, ",") >= strcspn(text, "\n")));
}

/* The item that is being read, for a message. */
static Label this_item(const EdgeReader *reader)
{
    const char *end = reader->at;
    while (*end && !is_separator(*end))
        end++;
    return span_quote(span_between(reader->item, end));
}

#define refuse_item(reader, format, error)                                                         \
    fail(error, format, this_item(reader).text, (reader)->builder->rules->sample)

/* The closing quote, if a quoted name begins here. */
static const char *quoted_name_end(const EdgeReader *reader)
{
    const char *close = closing_quote(reader->at);
    if (!close || close == reader->at + 1)
        return NULL;
    const Span inner = span_between(reader->at + 1, close);
    const bool is_spaced_name = memchr(inner.start, ' ', inner.length) &&
                                strcspn(inner.start, "->.,;") >= inner.length &&
                                inner.length > SHORTEST_TWO_WORDS;
    return reader->quotes_hold_names || is_spaced_name ? close : NULL;
}

static Span take_name(EdgeReader *reader)
{
    const char *start = reader->at;
    const char *close = quoted_name_end(reader);
    if (close) {
        reader->at = close + 1;
        return span_trim(span_between(start + 1, close));
    }
    while (is_in_name(*reader->at) || (reader->names_hold_spaces && *reader->at == ' ' &&
                                       is_in_name(reader->at[1]) && !is_digit(reader->at[1])))
        reader->at++;
    return span_between(start, reader->at);
}

static bool read_vertex(EdgeReader *reader, Vertex *vertex, Error *error)
{
    const Span name = take_name(reader);
    return name.length > 0
               ? builder_vertex(reader->builder, name, vertex, error)
               : refuse_item(reader,
                             _("%s lacks a vertex, named with letters, digits or _, or in "
                               "quotes; write an edge like %s"),
                             error);
}

/* After a colon; or, where one is needed, the number that follows: a-b 4, a-b (4), a-b = 4. */
static Span take_weight(EdgeReader *reader)
{
    const char *start = past_blanks(reader->at);
    const bool has_colon = *start == ':';
    if (!has_colon && !reader->builder->rules->weighted)
        return (Span){0};
    start = has_colon ? past_blanks(start + 1) : start + strspn(start, " \t=,([");
    const char *end = start;
    while (*end && !is_separator(*end))
        end++;
    if (!has_colon && (!looks_like_number(span_between(start, end)) ||
                       has_mark_within(start, start + 1, end) || is_mark(past_blanks(end))))
        return (Span){0};

    /* Digits after a bare comma belong to the weight, unless they begin an edge. */
    if (*end == ',' && is_digit(end[1])) {
        const char *after = end + 1 + strspn(end + 1, "0123456789");
        end = *after == '\0' || is_separator(*after) ? after : end;
    }
    if (*end == ' ' && strspn(end + 1, "0123456789") == 3 &&
        (end[4] == '\0' || is_separator(end[4])))
        end += 4; /* 1 000 is likelier than a lone vertex called 000 */
    reader->at = end;
    return span_between(start, end);
}

static bool read_edge(EdgeReader *reader, Edge *edge, Error *error)
{
    const GraphRules *rules = reader->builder->rules;
    if (edge->is_directed && !rules->one_way)
        return refuse_item(reader, _("%s goes one way; write an edge like %s"), error);
    if (!edge->is_directed && !rules->two_way)
        return refuse_item(reader, _("%s has no direction; write an edge like %s"), error);
    if (!read_vertex(reader, &edge->to, error))
        return false;
    const Span weight = take_weight(reader);
    if (weight.start && !rules->weighted)
        return refuse_item(reader, _("%s cannot have a weight; write an edge like %s"), error);
    if (!weight.start && rules->weighted)
        return refuse_item(reader, _("%s has no weight; write an edge like %s"), error);
    return builder_edge(reader->builder, *edge, weight, error);
}

/* A lone vertex, an edge, or a chain of edges such as a-b-c. */
static bool read_item(EdgeReader *reader, Error *error)
{
    GraphBuilder *builder = reader->builder;
    Edge edge = {0};
    builder->place = reader->item = reader->at;
    if (!read_vertex(reader, &edge.to, error))
        return false;
    size_t edges = 0;
    for (size_t length; (length = mark_length(past_blanks(reader->at), &edge.is_directed));
         edges++) {
        const char *middle = builder->graph->vertices.items[edge.to];
        if (edges > 0 && reader->names_hold_spaces && strchr(middle, ' ') &&
            !is_quote(reader->at[-1]))
            return fail(error, _("%s may be one name or two; put a name with a space in quotes"),
                        span_quote(span_of(middle)).text);
        reader->at = past_blanks(past_blanks(reader->at) + length);
        edge.from = edge.to;
        if (!read_edge(reader, &edge, error))
            return false;
    }
    if (*reader->at && !is_separator(*reader->at))
        return refuse_item(reader, _("%s is neither an edge nor a vertex; write an edge like %s"),
                           error);
    if (edges == 0)
        APPEND(builder->scratch, reader->lones, reader->lone_count,
               (Lone){edge.to, reader->item, reader->line_has_edge});
    reader->line_has_edge |= edges > 0;
    return reader->lone_count <= 2 * builder->rules->most_vertices ||
           fail(error,
                _("the graph names more lone vertices than it may have; write an edge like %s"),
                builder->rules->sample);
}

static bool is_in_word(char c)
{
    return is_letter(c) || (unsigned char)c >= 0x80;
}

/* Whether `gap` is a space between two words that could be one name. */
static bool parts_words(const char *text, const char *gap)
{
    if (*gap != ' ')
        return false;
    const char *start = gap;
    const char *end = gap + 1;
    while (start > text && is_in_word(start[-1]))
        start--;
    while (is_in_word(*end))
        end++;
    return gap - start > 1 && end - gap > 2 && end - start > SHORTEST_TWO_WORDS;
}

/*
 * In "New York-Boston, Boston-Salem", New is no lone vertex. It could be one in a list that is
 * split by spaces alone, unless the edges have weights.
 */
static bool has_spaced_names(const char *text, const GraphRules *rules)
{
    if (!rules->weighted && !strpbrk(text, ",;\n"))
        return false;
    for (const char *gap = text; (gap = strchr(gap, ' ')); gap++) {
        if (!parts_words(text, gap))
            continue;
        const char *start = gap;
        const char *end = gap + 1;
        while (start > text && is_in_name(start[-1]))
            start--;
        while (start > text && start[-1] == ' ')
            start--;
        while (is_in_name(*end))
            end++;
        const bool ends_edge = start > text && strchr("->.", start[-1]);
        if (rules->weighted || !ends_edge || !is_mark(past_blanks(end)))
            return true;
    }
    return false;
}

static bool has_quoted_ends(const char *text)
{
    for (const char *at = text; (at = strpbrk(at, "\"'")); at++) {
        const char *before = at;
        while (before > text && before[-1] == ' ')
            before--;
        const char *close = closing_quote(at);
        if (close && ((before > text && strchr("->", before[-1])) ||
                      (at - text > 1 && at[-1] == '.') || is_mark(past_blanks(close + 1))))
            return true;
        at = close ? close : at;
    }
    return false;
}

static bool is_numbered(const Names *names)
{
    const bool is_from_zero = strcmp(names->items[0], "0") == 0;
    for (size_t i = 0; i < names->count; i++)
        if (strcmp(names->items[i], label_number((int64_t)(i + !is_from_zero)).text) != 0)
            return false;
    return true;
}

/* A word that is joined to nothing, and is unlike the names that are, is probably no vertex. */
static bool is_stray(const EdgeReader *reader, const Lone *lone, size_t longest_joined,
                     bool joins_numbers)
{
    const Span name = span_of(reader->builder->graph->vertices.items[lone->vertex]);
    const char *first_line_end = strchr(reader->text, '\n');
    const bool is_heading = first_line_end && lone->place < first_line_end && !lone->follows_edge &&
                            name.length > 2 &&
                            list_count(span_between(reader->text, first_line_end)) == 1;
    const bool is_remark =
        lone->place - reader->text > 2 && strncmp(lone->place - 3, " ; ", 3) == 0;
    return is_heading || is_remark || span_is_among(name, "edges graph vertices nodes and") ||
           (looks_like_number(name)
                ? !joins_numbers
                : name.length > longest_joined + 2 || (joins_numbers && name.length > 1));
}

static void doubt_lone_vertices(const EdgeReader *reader, Error *error)
{
    const Graph *graph = reader->builder->graph;
    const char **names = graph->vertices.items;
    bool *is_joined = NEW(reader->builder->scratch, bool, graph->vertices.count);
    size_t longest = 0;
    bool joins_numbers = false;
    for (const Edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
        is_joined[edge->from] = is_joined[edge->to] = true;
        longest = max_size(longest, max_size(strlen(names[edge->from]), strlen(names[edge->to])));
        joins_numbers |= is_digit(names[edge->from][0]) || is_digit(names[edge->to][0]);
    }
    for (const Lone *lone = reader->lones; lone < reader->lones + reader->lone_count; lone++) {
        const Label name = span_quote(span_of(names[lone->vertex]));
        if (!is_joined[lone->vertex] && !is_quote(*lone->place) &&
            is_stray(reader, lone, longest, joins_numbers)) {
            error_doubt(
                error,
                _("%s is read as a vertex with no edge. If it is a remark, put a # before it."),
                name.text);
            return;
        }
        if (lone->follows_edge && (is_joined[lone->vertex] || strchr(reader->text, '\n'))) {
            error_doubt(error,
                        _("%s stands alone, so no edge leads to it there. Write each edge with "
                          "both of its ends."),
                        name.text);
            return;
        }
    }
}

bool read_marked_edges(GraphBuilder *builder, const char *text, Error *error)
{
    const GraphRules *rules = builder->rules;
    Graph *graph = builder->graph;
    EdgeReader reader = {builder, text, text, .quotes_hold_names = has_quoted_ends(text)};
    reader.names_hold_spaces = !reader.quotes_hold_names && has_spaced_names(text, rules);
    while (*reader.at) {
        reader.line_has_edge &= *reader.at != '\n';
        if (is_separator(*reader.at) && !quoted_name_end(&reader))
            reader.at++;
        else if (!read_item(&reader, error))
            return false;
    }
    graph->is_restated = reader.names_hold_spaces;
    if (reader.lone_count == 0)
        return true;
    if (graph->edge_count > 0)
        doubt_lone_vertices(&reader, error);
    else if (reader.lone_count > graph->vertices.count) /* nobody names a lone vertex twice */
        return fail(error,
                    _("the graph repeats its vertices but joins none; write an edge like %s"),
                    rules->sample);
    else if (!is_numbered(&graph->vertices))
        error_doubt(
            error,
            _("The graph has no edge: each word is read as a vertex. Write an edge like %s."),
            rules->sample);
    return true;
}
