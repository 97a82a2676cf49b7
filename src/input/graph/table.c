#include "input/graph/table.h"

#include <string.h>

#include "base/language.h"
#include "input/nested.h"

enum { SAMPLED_LINES = 20, LONGEST_CHECKED_ROW = 1024 * 1024 };

typedef struct {
    Table *table;
    size_t most;
    Poll poll;
    Arena *arena;
    size_t row_start;
} Splitter;

static bool add_cell(Splitter *splitter, Span cell, Error *error)
{
    Table *table = splitter->table;
    table->is_too_long = table->cell_count == splitter->most;
    if (table->is_too_long)
        return false;
    table->cells[table->cell_count++] = cell;
    return poll_at_item(splitter->poll, table->cell_count, error);
}

/* A spreadsheet pads its rows with empty cells. */
static void end_row(Splitter *splitter)
{
    Table *table = splitter->table;
    while (table->cell_count > splitter->row_start &&
           table->cells[table->cell_count - 1].length == 0)
        table->cell_count--;
    const Row row = {table->cells + splitter->row_start, table->cell_count - splitter->row_start};
    if (row.count > 0)
        APPEND(splitter->arena, table->rows, table->count, row);
    splitter->row_start = table->cell_count;
}

static const char *find_in(Span span, char c)
{
    return memchr(span.start, c, span.length);
}

static bool has_letters(Span text)
{
    for (size_t i = 0; i < text.length; i++)
        if (is_letter(text.start[i]) || (unsigned char)text.start[i] >= 0x80)
            return true;
    return false;
}

/* The closing quote of a cell that begins at `at` with an opening one. */
static const char *closing_quote(const char *at, const char *end)
{
    return is_quote(*at) ? find_in(span_between(at + 1, end), *at) : NULL;
}

static bool split_at_delimiter(Splitter *splitter, Span line, char delimiter, Error *error)
{
    const char *end = line.start + line.length;
    for (const char *at = line.start; at < end; at++) {
        while (at < end && *at == ' ')
            at++;
        const char *close = at < end ? closing_quote(at, end) : NULL;
        const char *stop = find_in(span_between(close ? close : at, end), delimiter);
        stop = stop ? stop : end;
        const Span cell = span_trim(span_between(at, stop));
        const bool is_quoted = close && close == cell.start + cell.length - 1;
        if (!add_cell(splitter, is_quoted ? span_trim(span_between(at + 1, close)) : cell, error))
            return false;
        at = stop;
    }
    return true;
}

/* The word "weight", as in {'weight': 4}, is left out. */
static bool split_into_words(Splitter *splitter, Span line, Error *error)
{
    const char *end = line.start + line.length;
    for (const char *at = line.start; at < end;) {
        const char *close = closing_quote(at, end);
        Span cell = close ? span_between(at + 1, close) : (Span){at, 0};
        if (!has_letters(cell)) {
            cell = (Span){at, 0};
            close = NULL;
        }
        while (!close && at + cell.length < end && !is_separator(at[cell.length]) &&
               at[cell.length] != ':')
            cell.length++;
        at = close ? close + 1 : at + max_size(cell.length, 1);
        const bool is_label = *at == ':' && span_is(cell, "weight");
        if (cell.length > 0 && !is_label && !add_cell(splitter, cell, error))
            return false;
    }
    return true;
}

static Span next_line(const char **at, const char *ends)
{
    *at += strspn(*at, "\n ");
    const Span line = {*at, strcspn(*at, ends)};
    *at += line.length + ((*at)[line.length] != '\0');
    return line;
}

/* In "a b 2,5" the comma splits nothing, and nor does the semicolon in "a b;". */
static bool splits_line(Span line, char delimiter)
{
    line = span_trim(line);
    for (size_t i = 0; i + 1 < line.length; i++) {
        const bool is_in_number = delimiter == ',' && i > 0 && is_digit(line.start[i - 1]) &&
                                  is_digit(line.start[i + 1]) && find_in(line, ' ');
        if (line.start[i] == delimiter && !is_in_number)
            return true;
    }
    return false;
}

/* Only names can hold spaces, so a table of numbers needs no delimiter. */
static char find_delimiter(const char *text)
{
    if (!has_letters(span_of(text)) || strpbrk(text, "[{") || text[0] == '(')
        return '\0';
    for (const char *delimiter = "\t;|,"; *delimiter; delimiter++) {
        int split = 0;
        int unsplit = 0;
        const char *at = text;
        for (int i = 0; i < SAMPLED_LINES && *at; i++) {
            const Span line = next_line(&at, "\n");
            split += splits_line(line, *delimiter);
            unsplit += !splits_line(line, *delimiter) && list_count(line) > 1;
        }
        if (split > unsplit)
            return *delimiter;
    }
    return '\0';
}

/* The colon of "New York: Boston, Salem"; NULL if the line does not begin so. */
static const char *head_colon(Span line)
{
    const char *end = line.start + line.length;
    const char *close = line.length > 0 ? closing_quote(line.start, end) : NULL;
    const char *at = close ? close : line.start;
    while (at < end && !strchr(":,;\t[({", *at))
        at++;
    return at < end && *at == ':' && at > line.start ? at : NULL;
}

/* Neighbours are split at commas if they have any, unless weights come between them. */
static bool split_after_head(Splitter *splitter, Span line, Error *error)
{
    const char *colon = head_colon(line);
    if (!colon)
        return span_trim(line).length == 0 ||
               fail(error, _("%s lacks the colon that the other lists of neighbours have"),
                    span_quote(span_trim(line)).text);
    const Span rest = span_trim(span_between(colon + 1, line.start + line.length));
    bool is_plain = true;
    for (size_t i = 0; i < rest.length; i++)
        is_plain &= !is_digit(rest.start[i]) && !strchr("[({:", rest.start[i]);
    const bool uses_commas = splitter->table->delimiter == ',' && is_plain;
    return split_at_delimiter(splitter, span_between(line.start, colon), '\n', error) &&
           (uses_commas ? split_at_delimiter(splitter, rest, ',', error)
                        : split_into_words(splitter, rest, error));
}

/* What ends a row. On a single line, "a b; b c" and "a b, b c" have two. */
static const char *row_ends(const char *text)
{
    if (strchr(text, '\n'))
        return "\n";
    return strchr(text, ';') ? ";" : ",";
}

static bool split_lines(Splitter *splitter, const char *text, Error *error)
{
    Table *table = splitter->table;
    table->has_heads = head_colon((Span){text, strcspn(text, "\n")}) != NULL;
    const char *ends = table->has_heads ? "\n;" : row_ends(text);
    if (table->has_heads)
        table->delimiter = strchr(text, ',') ? ',' : '\0';
    else if (ends[0] == '\n')
        table->delimiter = find_delimiter(text);
    for (const char *at = text; *at; end_row(splitter)) {
        const Span line = next_line(&at, ends);
        if (!(table->has_heads   ? split_after_head(splitter, line, error)
              : table->delimiter ? split_at_delimiter(splitter, line, table->delimiter, error)
                                 : split_into_words(splitter, line, error)))
            return false;
    }
    return true;
}

/* The words of some items, at any depth. Of {"source": "a", "target": "b"}, only the values. */
static bool add_words(Splitter *splitter, const Nested *nested, Items items, Error *error)
{
    for (const Item *item = items.first; item < items.end; item++) {
        const bool is_label =
            item->is_key && (!splitter->table->has_heads || item_is(nested, item, "weight cost w"));
        const bool is_call = item->is_attached && item_is(nested, item, "float set");
        if (!item->bracket && !is_label && !is_call &&
            !add_cell(splitter, item_text(nested, item), error))
            return false;
    }
    return true;
}

/* The keys of the first record are the header, so every record must have them in that order. */
static bool add_record(Splitter *splitter, const Nested *nested, const Item *first,
                       const Item *record, Error *error)
{
    for (size_t i = 1; i < record->size; i++) {
        if (record->size != first->size ||
            (record[i].is_key &&
             !span_equal(item_text(nested, record + i), item_text(nested, first + i))))
            return fail(error, _("the edges must all have the same fields, in the same order"));
        if (record == first && record[i].is_key &&
            !add_cell(splitter, item_text(nested, record + i), error))
            return false;
    }
    end_row(splitter);
    return true;
}

/* The list that holds the rows: the outermost, or in JSON the one that is called "edges". */
static const Item *find_rows(const Nested *nested)
{
    const Item *list = nested->all;
    if (list->size > 2 && list[1].bracket && list[1].size + 1 == list->size)
        list++;
    for (const Item *item = list + 1; item + 1 < item_after(list); item = item_after(item))
        if (item->is_key && item[1].bracket && item_is(nested, item, "edges links E"))
            return item + 1;
    return list;
}

/* Where the edges have a list of their own, the vertices may too, and some may have no edge. */
static bool add_listed_vertices(Splitter *splitter, const Nested *nested, const Item *edges,
                                Error *error)
{
    const Item *list = edges > nested->all + 1 && edges[-1].is_key && nested->all[1].bracket &&
                               item_after(nested->all + 1) < edges
                           ? nested->all + 1
                           : NULL;
    for (const Item *item = nested->all + 1;
         item + 1 < item_after(nested->all) && edges > nested->all + 1; item++)
        list = item->is_key && item[1].bracket && item_is(nested, item, "nodes vertices V")
                   ? item + 1
                   : list;
    for (size_t i = 1; list && i < list->size; i++) {
        const Item *item = &list[i];
        const bool is_name = item[-1].is_key ? item_is(nested, item - 1, "id") : !list[1].bracket;
        if (is_name && !item->bracket && !item->is_key &&
            !add_cell(splitter, item_text(nested, item), error))
            return false;
        end_row(splitter);
    }
    return true;
}

static bool split_lists(Splitter *splitter, const char *text, Error *error)
{
    Table *table = splitter->table;
    Nested nested;
    if (!nested_read(text, 2 * splitter->most, splitter->poll, splitter->arena, &nested, error)) {
        table->is_too_long = nested.excess == NESTED_TOO_LONG;
        return false;
    }
    const Item *list = find_rows(&nested);
    const Items rows = items_in(list);
    table->is_bracketed = true;
    table->has_heads = rows.first < rows.end && rows.first->is_key;
    for (Items row = {rows.first, rows.first}; row.first < rows.end; row.first = row.end) {
        row.end = item_after(row.first);
        while (table->has_heads && row.end < rows.end && !row.end->is_key)
            row.end = item_after(row.end);
        const bool is_record = rows.first->bracket && rows.first->size > 1 && rows.first[1].is_key;
        if ((is_record && !add_record(splitter, &nested, rows.first, row.first, error)) ||
            (table->has_heads && !add_cell(splitter, item_text(&nested, row.first++), error)) ||
            !add_words(splitter, &nested, row, error))
            return false;
        end_row(splitter);
    }
    return add_listed_vertices(splitter, &nested, list, error);
}

static bool is_bracketed(const char *text)
{
    return text[0] && strchr("[({", text[0]) && strpbrk(text + 1, "[({:");
}

/* True of "a b, b c", where all groups have the same size; false of "a, b" and "a b c". */
static bool has_even_groups(const char *text)
{
    const char *ends = row_ends(text);
    const size_t size = list_count(next_line(&text, ends));
    bool is_even = size > 1 && *text;
    while (is_even && *text)
        is_even = list_count(next_line(&text, ends)) == size;
    return is_even;
}

bool is_table(const char *text)
{
    return is_bracketed(text) || strchr(text, '\n') || head_colon(span_of(text)) ||
           has_even_groups(text);
}

bool table_read(const char *text, size_t most_cells, Poll poll, Arena *arena, Table *table,
                Error *error)
{
    /* The pages that a short table leaves untouched cost nothing. */
    *table = (Table){.cells = NEW(arena, Span, min_size(strlen(text), most_cells) + 1)};
    Splitter splitter = {table, most_cells, poll, .arena = arena};
    return is_bracketed(text) ? split_lists(&splitter, text, error)
                              : split_lines(&splitter, text, error);
}

bool row_is_unambiguous(const Table *table, Row row, Error *error)
{
    const Span line = row_text(row);
    return table->delimiter || table->is_bracketed || line.length > LONGEST_CHECKED_ROW ||
           list_is_unambiguous(line, error);
}

bool cell_number(Span cell, int64_t *number)
{
    *number = 0;
    for (size_t i = cell.length > 1 && cell.start[0] == '+'; i < cell.length; i++) {
        if (!is_digit(cell.start[i]))
            return false;
        *number = min_int64(*number * 10 + (cell.start[i] - '0'), INT32_MAX);
    }
    return cell.length > 0;
}

size_t table_width(const Table *table, size_t first)
{
    for (size_t i = first; i < table->count; i++)
        if (table->rows[i].count != table->rows[first].count)
            return 0;
    return first < table->count ? table->rows[first].count : 0;
}
