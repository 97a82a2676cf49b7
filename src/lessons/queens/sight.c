#include "lessons/queens/sight.h"

QueensSight queens_sight(const Moment *moment)
{
    const QueensInput *input = moment->input;
    const Queens *state = moment->frame;
    QueensSight sight = {input->n, (QueensKind)moment->kind, .queens = state->standing};
    const Square square = queens_square(moment->subject);
    switch (sight.kind) {
    case QUEENS_ATTACKED:
        sight.source =
            queens_subject(queen_in(&sight.queens, queens_attacker(&sight.queens, square)));
        /* fall through */
    case QUEENS_TAKE_BACK:
        sight.rows_tried = square.row + 1;
        /* fall through */
    case QUEENS_PLACE:
        sight.focus = moment->subject;
        break;
    case QUEENS_POSED:
        sight.rows_tried = square.row;
        sight.focus = moment->subject;
        break;
    case QUEENS_DEAD_END:
        sight.rows_tried = input->n;
        sight.source = moment->subject;
        break;
    case QUEENS_DONE:
        sight.queens = state->first;
        sight.is_exhausted = state->standing.count == 0;
        break;
    case QUEENS_START:
    case QUEENS_PLAY:
    case QUEENS_SOLUTION:
        break;
    }
    return sight;
}

Fate queens_fate(const QueensSight *sight, Square square)
{
    const Placement *queens = &sight->queens;
    const bool has_queen = square.column < queens->count;
    if (has_queen && square.row == queens->rows[square.column])
        return FATE_QUEEN;
    const int tried = sight->is_exhausted ? sight->n
                      : has_queen         ? queens->rows[square.column]
                                          : sight->rows_tried;
    if (sight->kind == QUEENS_PLAY || square.column > queens->count || square.row >= tried)
        return FATE_UNTRIED;
    return queens_attacker(queens, square) == NO_ATTACKER ? FATE_TAKEN_BACK : FATE_ATTACKED;
}
