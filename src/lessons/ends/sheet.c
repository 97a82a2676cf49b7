/* What the sheets of ends and ends-parity share. */
#include "lessons/ends/picture.h"

#include "base/language.h"

enum { POSITIONS, NUMBERS, MOVES }; /* the lanes */

static RowCell describe(const void *context, int lane, int64_t position)
{
    const Ends *game = context;
    if (lane == POSITIONS)
        return (RowCell){label_number(position + 1), .ink = ink(ROLE_QUIET)};
    if (lane == NUMBERS)
        return (RowCell){label_number(game->row->items[position]), .ink = ink(ROLE_STRONG)};
    return (RowCell){label_number(game->taken_in[position] + 1), .ink.is_answer = true};
}

void ends_pose_row(const Ends *game, bool asks_moves, Sheet *sheet)
{
    const Lane lanes[] = {[POSITIONS] = {_("position"), .style = LANE_SMALL_TEXT},
                          [NUMBERS] = {_("number"), .style = LANE_BOXES},
                          [MOVES] = {_("move"), .style = LANE_TEXT}};
    text_say(&sheet->problem,
             _("Two players take turns to take a number from either end of this "
               "row, until it is empty. A player's score is the sum of the numbers taken."));
    figure_add(&sheet->figure,
               (Part){PART_ROW, .row = {game, describe, game->count, .cell_width = 2,
                                        .lanes = KEEP(&sheet->figure, lanes),
                                        .lane_count = asks_moves ? MOVES + 1 : MOVES}});
}

const char *ends_hand_sum(const Ends *game, Hand hand, Arena *arena)
{
    Text sum = text_new(arena);
    int terms = 0;
    for (int move = (int)hand; move < game->played; move += 2, terms++) {
        const int64_t number = game->row->items[game->moves[move].position];
        text_say(&sum, terms > 0 ? "+ %s" : "%s",
                 terms > 0 ? ends_term(number).text : label_number(number).text);
    }
    if (terms > 1)
        text_say(&sum, "= %" PRId64, game->scores[hand]);
    return sum.chars;
}

int ends_longer_count(const Ends *game, Sheet *sheet)
{
    enum { MOST_MORE_PAIRS = 7 };
    return game->count + 2 * (int)random_between(&sheet->random, 1, MOST_MORE_PAIRS);
}

Ends ends_greedy_game(const Ends *game, Arena *arena)
{
    const int64_t *numbers = game->row->items;
    Ends greedy = ends_new(game->row, arena);
    while (greedy.played < greedy.count)
        ends_take(&greedy,
                  numbers[greedy.rest.low] > numbers[greedy.rest.high] ? END_LEFT : END_RIGHT);
    return greedy;
}

void ends_ask_greedy(const Ends *game, Sheet *sheet)
{
    Arena *arena = sheet->figure.arena;
    const Ends greedy = ends_greedy_game(game, arena);
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("Suppose that both players always take the larger end (the right "
                               "end if they are equal). What does Player 1 score?"));
    text_say(&question.answer, "%" PRId64, greedy.scores[HAND_FIRST]);
    text_say(&question.reason,
             _("Player 1 takes %s, and Player 2 takes %s. They do not look at the number behind "
               "the one that they take."),
             ends_hand_sum(&greedy, HAND_FIRST, arena), ends_hand_sum(&greedy, HAND_SECOND, arena));
    sheet_ask(sheet, question);
}
