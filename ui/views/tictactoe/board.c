#include "ui/views/tictactoe/board.h"

#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"

typedef struct {
    Size square;
    Size gap;                /* between two squares; a gap of rows holds the grid */
    const char *marks[2][5]; /* by Mark, a string a row; none where a letter is the mark */
} Ruling;

static const Ruling rulings[] = {
    [BOARD_TINY] = {{1, 1}, .gap = {1, 0}},
    [BOARD_SMALL] = {{3, 1}, .gap = {0, 0}},
    [BOARD_RULED] = {{3, 1}, .gap = {1, 1}},
    [BOARD_MEDIUM] = {{6, 2}, {1, 1}, {{"▀▄▄▀", "▄▀▀▄"}, {"▄▀▀▄", "▀▄▄▀"}}},
    [BOARD_LARGE] = {{7, 3}, {1, 1}, {{"▀▄ ▄▀", " ▄▀▄ ", "▀   ▀"}, {"▄▀▀▀▄", "█   █", " ▀▀▀ "}}},
    [BOARD_HUGE] = {{11, 5},
                    {1, 1},
                    {{"▄▄     ▄▄", " ▀█▄ ▄█▀ ", "   ███   ", " ▄█▀ ▀█▄ ", "▀▀     ▀▀"},
                     {"  ▄▄▄▄▄  ", "▄█▀   ▀█▄", "██     ██", "▀█▄   ▄█▀", "  ▀▀▀▀▀  "}}},
};

static const char *const ascii_marks[2][3] = {{"\\ /", "X", "/ \\"}, {".-.", "|   |", "'-'"}};

static Role mark_role(Mark mark)
{
    return mark == MARK_X ? ROLE_FIRST : ROLE_SECOND;
}

static Size extent_of(const void *game, BoardScale scale)
{
    const Board *board = tictactoe_board(game);
    const Ruling *ruling = &rulings[scale];
    return (Size){board->size * (ruling->square.width + ruling->gap.width) - ruling->gap.width,
                  board->size * (ruling->square.height + ruling->gap.height) - ruling->gap.height};
}

static void draw_grid(Area area, const Tictactoe *game, BoardScale scale, const BoardLook *look)
{
    const Size extent = extent_of(game, scale);
    const Role role = look->tone == TONE_PRUNED ? ROLE_PRUNED : ROLE_QUIET;
    const Pen with = {look->tone == TONE_PRUNED ? STROKE_DASHED : STROKE_LIGHT,
                      about(ink(role), look->subject)};
    for (int i = 1; i < game->board.size; i++) {
        const int x = i * (rulings[scale].square.width + 1) - 1;
        const int y = i * (rulings[scale].square.height + 1) - 1;
        draw_line(area, (Point){x, 0}, (Point){x, extent.height - 1}, with);
        draw_line(area, (Point){0, y}, (Point){extent.width - 1, y}, with);
    }
}

static Ink mark_ink(const BoardLook *look, Mark mark, bool is_newest, bool is_in_line)
{
    if (look->tone == TONE_PRUNED)
        return ink(ROLE_PRUNED);
    if (look->tone == TONE_WAITING)
        return ink(is_newest ? mark_role(mark) : ROLE_QUIET);
    if (is_newest && look->tone == TONE_FOCUS)
        return solid(ROLE_FOCUS);
    if (is_in_line)
        return solid(ROLE_GOOD);
    return is_newest ? solid(mark_role(mark)) : ink(mark_role(mark));
}

/* Without colour, a letter stands out by being a capital. */
static void draw_mark(Area square, const Ruling *ruling, Mark mark, bool stands_out, Ink with)
{
    const int middle = square.width / 2;
    const bool is_letter = !ruling->marks[mark][0] ||
                           (square.canvas->is_ascii && square.height < (int)COUNT_OF(*ascii_marks));
    area_fill(square, ' ', with);
    if (is_letter)
        draw_rune(square, middle, square.height / 2,
                  (stands_out || square.height > 1 ? U"XO" : U"xo")[mark], with);
    else if (square.canvas->is_ascii)
        for (int y = 0; y < 3; y++)
            draw_centred(square, middle, square.height / 2 - 1 + y, ascii_marks[mark][y], with);
    else
        for (int y = 0; y < square.height; y++)
            draw_centred(square, middle, y, ruling->marks[mark][y], with);
}

static Area area_of(Area area, const Board *board, const Ruling *ruling, int square)
{
    return area_part(area, square % board->size * (ruling->square.width + ruling->gap.width),
                     square / board->size * (ruling->square.height + ruling->gap.height),
                     ruling->square.width, ruling->square.height);
}

/* `real` are the marks that are not just supposed by the search. */
static void draw_squares(Area area, const Tictactoe *game, BoardScale scale, const BoardLook *look,
                         Squares real)
{
    const Board *board = &game->board;
    const BoardPosition position = board_position(&look->position);
    const Ruling *ruling = &rulings[scale];
    const bool is_ruled = ruling->gap.height > 0;
    const Squares line = look->tone >= TONE_SEEN ? board_won_lines(board, position) : 0;
    const Ink quiet =
        about(ink(look->tone == TONE_PRUNED ? ROLE_PRUNED : ROLE_QUIET), look->subject);
    if (!is_ruled && look->tone != TONE_PRUNED)
        area_set_ground(area, GROUND_DARK, look->subject); /* the light one is lost on white */
    area_fill(area, ' ', quiet);
    if (is_ruled)
        draw_grid(area, game, scale, look);

    for (int i = 0; i < board->size * board->size; i++) {
        const Area square = area_of(area, board, ruling, i);
        const Mark mark = position.marks[MARK_X] & square_bit(i) ? MARK_X : MARK_O;
        const bool is_in_line = (line & square_bit(i)) != 0;
        const bool is_newest = i == position.newest;
        if (!(position.marks[mark] & square_bit(i))) {
            draw_rune(square, square.width / 2, 0, is_ruled ? U' ' : U'·', quiet);
            continue;
        }
        Ink with = about(mark_ink(look, mark, is_newest, is_in_line), look->subject);
        with.is_solid &= square.height == 1; /* blocks on a ground would turn into a blot */
        draw_mark(square, ruling, mark, is_newest || is_in_line, with);
        if (is_ruled)
            draw_brackets(square, (real & square_bit(i)) != 0, is_newest, is_in_line, with);
    }
}

static Squares given_marks(const SearchInput *input)
{
    return ~board_empty(tictactoe_board(input->game), board_position(input->start));
}

static void draw_board(Area area, const SearchInput *input, BoardScale scale, const BoardLook *look)
{
    draw_squares(area, input->game, scale, look, given_marks(input));
}

/* Returns the room that is left for the squares. */
static Area draw_numbers(Area area, const Board *board, BoardScale scale)
{
    const Size square = rulings[scale].square;
    Area rows = cut_left(&area, 2);
    const Area columns = cut_top(&area, 1);
    cut_top(&rows, 1);
    for (int i = 0; i < board->size; i++) {
        const Rune number = (Rune)('1' + i);
        draw_rune(columns, i * (square.width + 1) + square.width / 2, 0, number, ink(ROLE_PLAIN));
        draw_rune(rows, 0, i * (square.height + 1) + square.height / 2, number, ink(ROLE_PLAIN));
    }
    return area;
}

static void draw_numbered(Area area, const SearchInput *input, BoardScale scale,
                          const BoardLook *look)
{
    draw_board(draw_numbers(area, tictactoe_board(input->game), scale), input, scale, look);
}

const BoardStyle tictactoe_boards = {extent_of, draw_board, draw_numbered};

/* Labels an empty square, and makes it stand for a move. */
static void draw_move(Area area, const Board *board, BoardScale scale, int square, Subject move)
{
    area = area_of(area, board, &rulings[scale], square);
    const Ink with = about(ink(ROLE_QUIET), move);
    area_fill(area, ' ', with);
    draw_centred(area, area.width / 2, area.height / 2,
                 scale >= BOARD_MEDIUM ? board_square_name(board, square).text : "·", with);
}

void board_draw_game(Area area, const Moment *moment)
{
    const Board *board = board_of(moment);
    const SearchNode here = search_current(moment);
    const BoardPosition position = board_position(&here.position);
    BoardScale scale;
    const Area room = boards_draw_players(area, moment, &tictactoe_boards, &scale);
    const Area squares = draw_numbers(room, board, scale);
    draw_squares(squares, ((const SearchInput *)moment->input)->game, scale,
                 &(BoardLook){here.position, TONE_SEEN, NO_SUBJECT}, board->all);
    for (int move = 0; move < board_count_empty(board, position); move++)
        draw_move(squares, board, scale, board_nth_empty(board, position, move),
                  search_child(moment, &here, move).subject);
}
