/* A board as rows of marks: X../.O./... Other ways of writing one are first turned into that. */
#include <stdlib.h>
#include <string.h>

#include "lessons/tictactoe/tictactoe.h"

#define ROW_ENDS "/|,; \t\r\n[](){}\"'"

static bool read_marks(const char *text, BoardPosition *position, int *count, Error *error)
{
    for (*count = 0; *(text += strspn(text, ROW_ENDS)); ++*count) {
        const char *start = text;
        const char c = to_lower(*start);
        utf8_next(&text);
        if (!strchr("xo.-_", c))
            return fail(error,
                        _("the board cannot hold %s; write 3 to 5 rows of X, O and dots, as in "
                          "X../.O./..."),
                        span_quote(span_between(start, text)).text);
        if (*count == BOARD_MAX_SQUARES)
            return fail(error,
                        PLURAL("the board has more than %d square; write 3 to 5 rows of X, O and "
                               "dots, as in X../.O./...",
                               "the board has more than %d squares; write 3 to 5 rows of X, O and "
                               "dots, as in X../.O./...",
                               *count),
                        *count);
        if (is_letter(c))
            position->marks[c == 'x' ? MARK_X : MARK_O] |= square_bit(*count);
    }
    return true;
}

/* Squares may also be written all in one run, or each on its own. */
static bool check_rows(const char *text, int size, Error *error)
{
    const char *ends = strpbrk(text, "/|") ? "/|" : ROW_ENDS;
    const bool may_be_single = strlen(ends) > 2;
    for (int row = 1; *(text += strspn(text, ROW_ENDS)); row++) {
        int length = 0;
        for (; *text && !strchr(ends, *text); text++)
            length += !strchr(ROW_ENDS, *text);
        if (length != size && length != size * size && !(length == 1 && may_be_single))
            return fail(error,
                        PLURAL("row %d of the board has %d square; each needs %d",
                               "row %d of the board has %d squares; each needs %d", length),
                        row, length, size);
    }
    return true;
}

static bool check_in_progress(const Board *board, BoardPosition position, Error *error)
{
    const int xs = __builtin_popcount(position.marks[MARK_X]);
    const int os = __builtin_popcount(position.marks[MARK_O]);
    if (xs > os + 1 || os > xs + 1)
        return fail(error,
                    PLURAL("the board is impossible: X has %d mark and O has %d, but players take "
                           "turns, so the counts differ by at most 1",
                           "the board is impossible: X has %d marks and O has %d, but players take "
                           "turns, so the counts differ by at most 1",
                           xs),
                    xs, os);

    bool has_line[2] = {false, false};
    for (int square = 0; square < board->size * board->size; square++)
        for (Mark mark = MARK_X; mark <= MARK_O; mark++)
            has_line[mark] |= board_full_lines(board, position.marks[mark], square) != 0;
    if (has_line[MARK_X] && has_line[MARK_O])
        return fail(error,
                    _("the board is impossible: both X and O have a line, but the first line "
                      "ends the game"));
    if (has_line[MARK_X] || has_line[MARK_O])
        return fail(error, _("the game is over: %s has %d in a row; give a board without a line"),
                    mark_name(has_line[MARK_X] ? MARK_X : MARK_O), board->size);
    if (board_empty(board, position) == 0)
        return fail(error, _("the game is over: the board is full; leave a square empty"));
    return true;
}

static bool read_rows(const char *text, Board *board, BoardPosition *position, Error *error)
{
    *position = (BoardPosition){.newest = NO_SQUARE};
    int count;
    if (!read_marks(text, position, &count, error))
        return false;
    int size = BOARD_MIN_SIZE;
    while (size < BOARD_MAX_SIZE && size * size + size < count)
        size++;
    const bool is_off_by_one = abs(size * size - count) == 1;
    if (is_off_by_one && strpbrk(text, "/|\n") && !check_rows(text, size, error))
        return false;
    if (size * size != count)
        return fail(error,
                    PLURAL("the board has %d square, not 9, 16 or 25; write 3 to 5 rows of X, O "
                           "and dots, as in X../.O./...",
                           "the board has %d squares, not 9, 16 or 25; write 3 to 5 rows of X, O "
                           "and dots, as in X../.O./...",
                           count),
                    count);
    *board = board_new(size);
    if (__builtin_popcount(position->marks[MARK_X]) > __builtin_popcount(position->marks[MARK_O]))
        position->turn = MARK_O;
    return check_rows(text, size, error) && check_in_progress(board, *position, error);
}

bool board_read(const char *text, Board *board, BoardPosition *position, Error *error)
{
    Label rows;
    return read_rows(text, board, position, error) ||
           (board_is_drawn_or_listed(text) && board_redraw(text, &rows, error) &&
            read_rows(rows.text, board, position, error));
}
