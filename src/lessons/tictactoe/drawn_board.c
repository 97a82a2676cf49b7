/* Boards as people draw them and as programs print them. */
#include <string.h>

#include "base/language.h"
#include "lessons/tictactoe/tictactoe.h"

enum { LONGEST_DRAWING = 4096, MOST_CELLS = 2 * BOARD_MAX_SQUARES };

/* A cell is X, O or a dot; a digit as it stands; - for minus one; or # for a larger number. */
typedef struct {
    char cells[2 * MOST_CELLS + 1]; /* with a / after each row */
    size_t length;
} Grid;

static bool has_bars(const char *text)
{
    return strchr(text, '|') || strstr(text, "│") || strstr(text, "┃");
}

bool board_is_drawn_or_listed(const char *text)
{
    return strlen(text) <= LONGEST_DRAWING &&
           (has_bars(text) || strpbrk(text, "[({,\t12\"'") || strstr(text, "\n--"));
}

static bool add_cell(Grid *grid, Span cell, Error *error)
{
    while (cell.length > 0 && strchr(" _\"'", cell.start[0]))
        cell = (Span){cell.start + 1, cell.length - 1};
    while (cell.length > 0 && strchr(" _\"'", cell.start[cell.length - 1]))
        cell.length--;
    const bool is_number = cell.length > 0 && strspn(cell.start, "0123456789") >= cell.length;
    if (grid->length + 2 >= sizeof grid->cells)
        return fail(error,
                    PLURAL("the board has more than %d square",
                           "the board has more than %d squares", BOARD_MAX_SQUARES),
                    BOARD_MAX_SQUARES);
    char *mark = &grid->cells[grid->length++];
    if (span_is_among(cell, "x ✗ ✕ ❌"))
        *mark = 'X';
    else if (span_is_among(cell, "o ○ ◯ ⭕"))
        *mark = 'O';
    else if (cell.length == 0 || span_is_among(cell, ". - · * □ b e none null nil empty blank"))
        *mark = '.';
    else if (is_number || span_is_among(cell, "-1 +1"))
        *mark = (char)(is_number && cell.length > 1 ? '#' : cell.start[cell.start[0] == '+']);
    else
        return fail(error, _("a square of the board cannot hold %s; write X, O or a dot"),
                    span_quote(cell).text);
    return true;
}

static void end_row(Grid *grid)
{
    if (grid->length > 0 && grid->cells[grid->length - 1] != '/')
        grid->cells[grid->length++] = '/';
}

/* -+-+-, ---|---|--- or ──┼──; but -|-|- and _|_|_ are rows of empty squares. */
static bool is_rule(Span line)
{
    bool is_joined = false;
    for (const char *at = line.start; at < line.start + line.length;) {
        const Rune rune = utf8_next(&at);
        const bool is_drawn = rune >= U'─' && rune <= U'╿';
        if (!is_drawn && (rune >= 0x80 || !strchr("-=+|: ", (int)rune)))
            return false;
        is_joined |= rune == '+' || rune == '=' || (rune == '-' && *at == '-') ||
                     (is_drawn && rune != U'│' && rune != U'┃');
    }
    return is_joined;
}

static bool is_bar(Rune rune)
{
    return rune == '|' || rune == U'│' || rune == U'┃';
}

/* With a frame around it, each row has two more bars than it needs. */
static bool add_barred_row(Grid *grid, Span line, size_t rows, Error *error)
{
    const size_t first = grid->length;
    const char *start = line.start;
    for (const char *at = start; at < line.start + line.length;) {
        const char *bar = at;
        if (!is_bar(utf8_next(&at)))
            continue;
        if (!add_cell(grid, span_between(start, bar), error))
            return false;
        start = at;
    }
    if (!add_cell(grid, span_between(start, line.start + line.length), error))
        return false;
    char *row = grid->cells + first;
    if (grid->length - first == rows + 2 && row[0] == '.' && row[rows + 1] == '.') {
        memmove(row, row + 1, rows);
        grid->length -= 2;
    }
    return true;
}

/* 'X O' is a whole row, and ' ' one square. */
static bool add_quoted(Grid *grid, Span inner, Error *error)
{
    if (inner.length < BOARD_MIN_SIZE || strspn(inner.start, "xXoO .-_") < inner.length)
        return add_cell(grid, inner, error);
    for (size_t i = 0; i < inner.length; i++)
        if (!add_cell(grid, (Span){inner.start + i, 1}, error))
            return false;
    return true;
}

/* Where commas or tabs split the squares, nothing between two of them is a square too. */
static bool add_listed(Grid *grid, Span line, Error *error)
{
    const char *end = line.start + line.length;
    const bool has_brackets = strcspn(line.start, "[](){}") < line.length;
    bool expects_cell = true;
    for (const char *at = line.start; at < end;) {
        const char *close = strchr("\"'", *at) ? memchr(at + 1, *at, (size_t)(end - at - 1)) : NULL;
        const Span word = {at, min_size(strcspn(at, " \t,;/[](){}"), (size_t)(end - at))};
        const bool splits = *at == ',' || *at == '\t';
        if (close ? !add_quoted(grid, span_between(at + 1, close), error)
                  : (word.length > 0 || (splits && expects_cell && !has_brackets)) &&
                        !add_cell(grid, word, error))
            return false;
        expects_cell = splits || (expects_cell && *at == ' ');
        if (strchr("])};/", *at))
            end_row(grid);
        at = close ? close + 1 : at + max_size(word.length, 1);
    }
    return has_brackets || !expects_cell || add_cell(grid, (Span){end, 0}, error);
}

static Span next_row(const char **at, const char *ends)
{
    while (**at) {
        const Span line = {*at, strcspn(*at, ends)};
        *at += line.length + ((*at)[line.length] != '\0');
        if (span_trim(line).length > 0 && !is_rule(line))
            return line;
    }
    return (Span){0};
}

/* Either the numbers are the marks, or they number the squares that are still free. */
static bool settle_numbers(char *cells, Error *error)
{
    const bool are_marks =
        !strpbrk(cells, "XO3456789#") && !(strchr(cells, '-') && strchr(cells, '2'));
    if (!are_marks && (strchr(cells, '-') || (strchr(cells, '0') && cells[0] != '0')))
        return fail(error, _("the board mixes marks and numbers; write X, the letter O, and a dot "
                             "for an empty square"));
    if (are_marks && strpbrk(cells, "12-"))
        error_doubt(error, _("On the board, 1 is read as X, %s as O, and 0 as an empty square."),
                    strchr(cells, '2') ? "2" : "-1");
    for (char *cell = cells; *cell; cell++)
        if (!strchr("XO/", *cell))
            *cell = (char)(!are_marks || strchr("0.", *cell) ? '.' : *cell == '1' ? 'X' : 'O');
    return true;
}

bool board_redraw(const char *text, Label *rows, Error *error)
{
    Grid grid = {0};
    text = past_assignment(text);
    const char *ends = has_bars(text) ? "\n/" : "\n";
    size_t count = 0;
    for (const char *at = text; next_row(&at, ends).start;)
        count++;
    for (const char *at = text; count > 0 && *at; end_row(&grid)) {
        const Span line = next_row(&at, ends);
        if (line.start && !(has_bars(text) ? add_barred_row(&grid, line, count, error)
                                           : add_listed(&grid, line, error)))
            return false;
    }
    *rows = label("%.*s", (int)grid.length, grid.cells);
    return settle_numbers(rows->text, error);
}
