/* What a test asks about a game of lines as a whole, besides its best move. */
#include "search/lines/lines.h"

#include "base/language.h"

/* A larger board may find no room beside the tree. */
enum { MOST_ROWS = 6, MOST_COLUMNS = 7 };
enum { LEAST_ASKED_DEPTH = 2, MOST_ASKED_DEPTH = 4 };

void lines_ask_blocked(const Moment *end, Sheet *sheet)
{
    const SearchInput *input = end->input;
    Arena *arena = sheet->figure.arena;
    const BoardPicture *board = input->rules->depict(input->game, input->start, arena);
    if (!lines_are_estimated(input) || board->rows > MOST_ROWS || board->columns > MOST_COLUMNS)
        return;
    const SearchNode root = search_root(end);
    const int move = (int)random_index(&sheet->random, (size_t)root.moves);
    const SearchNode next = search_child(end, &root, move);
    const int before = lines_count_open(input, &root.position, SIDE_MIN, arena);
    const int after = lines_count_open(input, &next.position, SIDE_MIN, arena);
    const char *mover = player_name(input, SIDE_MAX);
    const char *rival = player_name(input, SIDE_MIN);

    Question *question = sheet_ask_on_screen(sheet, N_("the lines that a move blocks"));
    lines_say_supposed(input, &root, move, &question->words);
    text_say(&question->words,
             _("A way to win is a line of %d that %s can still complete. How many does that move "
               "block?"),
             lines_terms(input).length, rival);
    question->answer = label_number(before - after);
    text_say(&question->reason,
             _("Count the lines of %d through that square, across, down and diagonal, in which %s "
               "has nothing yet. The ways to win for %s fall from %d to %d."),
             lines_terms(input).length, mover, rival, before, after);
}

void lines_ask_growth(const Moment *end, Sheet *sheet)
{
    const SearchInput *input = end->input;
    const int moves = search_root(end).moves;
    const bool shrinks = input->rules->uses_up_moves;
    const int depth =
        min_int(moves, (int)random_between(&sheet->random, LEAST_ASKED_DEPTH, MOST_ASKED_DEPTH));
    if (depth < LEAST_ASKED_DEPTH)
        return;
    Text product = text_new(sheet->figure.arena);
    int64_t leaves = 1;
    int64_t sum = 0;
    for (int level = 0; level < depth; level++) {
        const int choices = shrinks ? moves - level : moves;
        text_add(&product, "%s%d", level > 0 ? " × " : "", choices);
        leaves *= choices;
        sum += choices;
    }

    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words, shrinks ? _("Suppose that nobody wins early.")
                                       : _("Suppose that nobody wins and no column becomes full."));
    text_say(&question->words,
             PLURAL("Minimax, with no cuts, looks %d move ahead from this board. How many leaves "
                    "does its tree have?",
                    "Minimax, with no cuts, looks %d moves ahead from this board. How many leaves "
                    "does its tree have?",
                    depth),
             depth);
    question->answer = label_grouped(leaves);
    text_say(&question->reason,
             _("Each level multiplies the boards by its number of moves: %s = %s."), product.chars,
             question->answer.text);
    question_foresee(question, label_number(sum),
                     _("Every board has moves of its own, so multiply; do not add."));
}
