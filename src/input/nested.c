#include "input/nested.h"

#include <string.h>

#include "base/language.h"
#include "input/source.h"

/* A level of a tree in JSON takes two. */
enum { MOST_DEPTH = 200 };

static const char brackets[] = "[](){}";

static bool is_opener(char c)
{
    return c == '[' || c == '(' || c == '{';
}

/*
 * The quote that closes a name; NULL if this one only stands around data, as in '((1 2) 3) and
 * "1","2". A name is short, and is a key, has a letter, or is blank.
 */
static const char *closing_quote(const char *open)
{
    if (is_opener(open[1]))
        return NULL;
    bool has_letter = false;
    bool is_blank = true;
    const char *at = open + 1;
    for (; *at != *open; at++) {
        if (*at == '\0' || *at == '\n' || at - open > 1000)
            return NULL;
        has_letter |= is_letter(*at) || *at == '#' || *at == '/' || (unsigned char)*at >= 0x80;
        is_blank &= *at == ' ';
    }
    const bool is_key = at[1 + strspn(at + 1, " ")] == ':';
    return has_letter || is_key || is_blank ? at : NULL;
}

/* Of quotes that stand around data, the second is no opening one. */
typedef struct {
    char around;
} Quoting;

static const char *take_quote(Quoting *quoting, const char *text, const char *at)
{
    if (quoting->around == *at) {
        quoting->around = '\0';
        return NULL;
    }
    const bool is_apostrophe = at > text && (is_letter(at[-1]) || is_digit(at[-1]));
    const char *close = is_apostrophe ? NULL : closing_quote(at);
    const bool is_lisp = *at == '\'' && at[1] == '(';
    if (!close && !is_apostrophe && !is_lisp && !quoting->around)
        quoting->around = *at;
    return close;
}

static size_t remark_length(const char *at)
{
    if (at[0] == '/' && at[1] == '*') {
        const char *end = strstr(at + 2, "*/");
        return end ? (size_t)(end + 2 - at) : strlen(at);
    }
    const bool runs_to_line_end =
        at[0] == '#' ? source_is_comment(at) : at[0] == '/' && at[1] == '/';
    return runs_to_line_end ? strcspn(at, "\n") : 0;
}

char *blank_remarks(char *text)
{
    Quoting quoting = {0};
    for (char *at = strpbrk(text, "#/") ? text : NULL; at && (at = strpbrk(at, "#/\"'"));) {
        const char *close = is_quote(*at) ? take_quote(&quoting, text, at) : NULL;
        const size_t length = remark_length(at);
        for (size_t i = 0; i < length; i++)
            at[i] = at[i] == '\n' ? '\n' : ' ';
        at += close ? (size_t)(close - at) + 1 : max_size(length, 1);
    }
    return text;
}

const char *past_assignment(const char *text)
{
    const char *at = text + strspn(text, " \t\n");
    if (!is_letter(*at) && *at != '_')
        return text;
    while (is_letter(*at) || is_digit(*at) || (*at && strchr("_ .:[]<>*", *at)))
        at++;
    const char *value = *at == '=' ? at + 1 + strspn(at + 1, " \t\n'") : at;
    const char *opener = value + strspn(value, "abcdefghijklmnopqrstuvwxyz.");
    return *at == '=' && (is_opener(*opener) || (is_letter(*value) && strpbrk(value, "[({")))
               ? value
               : text;
}

bool check_name(Span name, Error *error)
{
    NormalText room;
    const Span composed = span_composed(name, &room);
    int characters = 0;
    for (const char *at = composed.start; at < composed.start + composed.length; characters++)
        if (rune_is_control(utf8_next(&at)))
            return fail(error, _("the name %s holds a control character"), span_quote(name).text);
    size_t signs = 0;
    while (signs < name.length && !is_in_name(name.start[signs]))
        signs++;
    if (signs == name.length || is_opener(name.start[0]) ||
        (memchr(name.start, '"', name.length) && memchr(name.start, '\'', name.length)))
        return fail(error,
                    _("%s cannot be a name; a name needs a letter or a digit, begins with no "
                      "bracket, and has one kind of quote at most"),
                    span_quote(name).text);
    return (characters <= NAME_MAX_CHARACTERS && name.length <= NAME_MAX_CHARACTERS * UTF8_MAX) ||
           fail(error,
                PLURAL("the name %s is longer than %d character",
                       "the name %s is longer than %d characters", NAME_MAX_CHARACTERS),
                span_quote(name).text, NAME_MAX_CHARACTERS);
}

Label name_as_written(const char *name)
{
    const char *at = name;
    while (is_in_name(*at))
        at++;
    /* Unquoted, the edge 2e-3 would be read as a number. */
    const bool invites_exponent = is_digit(name[0]) && to_lower(at[-1]) == 'e';
    return label(!*at && !invites_exponent ? "%s" : strchr(name, '"') ? "'%s'" : "\"%s\"", name);
}

bool items_are_unambiguous(const Nested *nested, Items items, Error *error)
{
    for (const Item *first = items.first, *last = first; first < items.end;
         first = last = item_after(last)) {
        while (!last->bracket && last + 1 < items.end && !last[1].bracket && !last->is_quoted &&
               !last[1].is_quoted && !(last[1].is_key && last[1].begins_line))
            last++;
        const Span run = {nested->text + first->start, last->start + last->length - first->start};
        if (last > first && !list_is_unambiguous(run, error))
            return false;
    }
    return true;
}

typedef struct {
    Nested *nested;
    const char *text, *at;
    Item *items;
    size_t count, most;
    Poll poll;
    Quoting quoting;
    bool is_new_line;
} Scanner;

static size_t key_mark_length(const char *at)
{
    if ((at[0] == '-' || at[0] == '=') && at[1] == '>')
        return 2;
    return at[0] == ':' || at[0] == '=' || at[0] == '>';
}

static bool add_item(Scanner *scanner, Span text, Item item, Error *error)
{
    if (scanner->count > scanner->most) {
        scanner->nested->excess = NESTED_TOO_LONG;
        return fail(error,
                    PLURAL("the text has more than %s item, which is past every limit",
                           "the text has more than %s items, which is past every limit",
                           scanner->most),
                    label_grouped((int64_t)scanner->most).text);
    }
    item.start = (uint32_t)(text.start - scanner->text);
    item.length = (uint32_t)text.length;
    item.size = 1;
    item.begins_line = scanner->is_new_line;
    scanner->is_new_line = false;
    scanner->items[scanner->count++] = item;
    return poll_at_item(scanner->poll, scanner->count, error);
}

/* `close` is the closing quote, if it has quotes. An apostrophe may end a word, as in A'. */
static bool read_word(Scanner *scanner, const char *close, Error *error)
{
    const char *start = scanner->at + (close != NULL);
    const char *end = close ? close : start;
    while (!close && *end && !key_mark_length(end) &&
           (!is_separator(*end) || (*end == '\'' && is_letter(*start) && !scanner->quoting.around)))
        end++;
    scanner->at = end + (close != NULL);
    Item item = {.is_quoted = close != NULL, .is_attached = is_opener(*scanner->at)};
    const char *mark = scanner->at + strspn(scanner->at, " \t");
    item.is_key = key_mark_length(mark) > 0;
    if (item.is_key)
        scanner->at = mark + key_mark_length(mark);
    return add_item(scanner, span_between(start, end), item, error);
}

/* What leads up to a bracket tells which one it is. */
static Label quote_up_to(const char *text, const char *bracket)
{
    enum { BYTES_BEFORE = 24 };
    const char *start = bracket - min_size(BYTES_BEFORE, (size_t)(bracket - text));
    while (start > text && (*start & 0xC0) == 0x80)
        start--;
    return span_quote(span_between(start, bracket + 1));
}

/* Reads the items of the newest list, up to and including the bracket `closer`. */
static bool read_list(Scanner *scanner, char closer, int depth, Error *error)
{
    Item *list = &scanner->items[scanner->count - 1];
    if (depth > MOST_DEPTH) {
        scanner->nested->excess = NESTED_TOO_DEEP;
        return fail(error,
                    PLURAL("the brackets are more than %d level deep",
                           "the brackets are more than %d levels deep", MOST_DEPTH),
                    MOST_DEPTH);
    }
    for (bool ok = true; ok;) {
        const char c = *scanner->at;
        const char *close =
            is_quote(c) ? take_quote(&scanner->quoting, scanner->text, scanner->at) : NULL;
        if (c == closer) {
            scanner->at++;
            list->size = (uint32_t)(&scanner->items[scanner->count] - list);
            return true;
        }
        if (c == '\0')
            return fail(error, _("the text lacks a closing %c for the bracket that begins %s"),
                        closer, span_quote(span_of(scanner->text + list->start)).text);
        if (c == ']' || c == ')' || c == '}')
            return fail(error, _("the text has a %c that closes nothing, at the end of %s"), c,
                        quote_up_to(scanner->text, scanner->at).text);
        if (is_opener(c)) {
            ok = add_item(scanner, (Span){scanner->at++, 1}, (Item){.bracket = c}, error) &&
                 read_list(scanner, strchr(brackets, c)[1], depth + 1, error);
        } else if (close || !is_separator(c)) {
            ok = read_word(scanner, close, error);
        } else {
            scanner->is_new_line |= c == '\n';
            scanner->at++;
        }
    }
    return false;
}

bool nested_read(const char *text, size_t most_items, Poll poll, Arena *arena, Nested *nested,
                 Error *error)
{
    /* The pages that a short list leaves untouched cost nothing. */
    Item *items = NEW(arena, Item, min_size(strlen(text), most_items) + 2);
    Scanner scanner = {nested, text, text, items, 1, most_items, poll, .is_new_line = true};
    *nested = (Nested){text, items, NESTED_FITS};
    return read_list(&scanner, '\0', 0, error);
}
