/* What a board shows besides its score: the open lines, and a threat that was overlooked. */
#include "search/lines/lines.h"

bool lines_are_counted(const SearchInput *input, const void *leaf)
{
    return lines_terms(input).counts_lines && input->rules->count_moves(input->game, leaf) > 0;
}

static bool is_open(const BoardPicture *board, Point at, Point heading, int length, bool to_rings)
{
    for (int i = 0; i < length; i++, at.x += heading.x, at.y += heading.y) {
        if (at.x < 0 || at.x >= board->columns || at.y >= board->rows)
            return false;
        const Sign sign = board_square(board, at.y, at.x)->sign;
        if (sign != SIGN_NONE && (sign == SIGN_RING) != to_rings)
            return false;
    }
    return true;
}

BoardPicture *lines_open_to(const SearchInput *input, const void *position, Side side, Arena *arena)
{
    static const Point headings[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    BoardPicture *board = input->rules->depict(input->game, position, arena);
    const bool is_second = (side == SIDE_MAX) == (input->max_player == 1);
    const int reach = lines_terms(input).length - 1;
    for (int square = 0; square < board->rows * board->columns; square++) {
        const Point from = {square % board->columns, square / board->columns};
        for (size_t i = 0; i < COUNT_OF(headings); i++) {
            const Ray line = {from,
                              {from.x + reach * headings[i].x, from.y + reach * headings[i].y},
                              pen(STROKE_LIGHT, is_second ? ROLE_SECOND : ROLE_FIRST)};
            if (is_open(board, from, headings[i], reach + 1, is_second))
                APPEND(arena, board->rays, board->ray_count, line);
        }
    }
    return board;
}

int lines_count_open(const SearchInput *input, const void *position, Side side, Arena *arena)
{
    return (int)lines_open_to(input, position, side, arena)->ray_count;
}

static AnyPosition after_choice(const Moment *end)
{
    const SearchInput *input = end->input;
    AnyPosition chosen;
    input->rules->play(input->game, input->start, search_result(end)->best, &chosen);
    return chosen;
}

int lines_overlooked_reply(const Moment *end)
{
    const SearchInput *input = end->input;
    if (is_a_win(search_result(end)->value))
        return NO_MOVE;
    const AnyPosition chosen = after_choice(end);
    for (int reply = 0; reply < input->rules->count_moves(input->game, &chosen); reply++) {
        AnyPosition next;
        input->rules->play(input->game, &chosen, reply, &next);
        if (lines_is_won(input, &next))
            return reply;
    }
    return NO_MOVE;
}

Label lines_name_reply(const Moment *end, int reply)
{
    const SearchInput *input = end->input;
    const AnyPosition chosen = after_choice(end);
    return input->rules->name_move(input->game, &chosen, reply);
}
