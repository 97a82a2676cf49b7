/* The exercise of a game of lines: what its first moves are worth, or what a few leaves score. */
#include "search/lines/lines.h"

#include "base/language.h"
#include "search/lesson.h"

/* Nobody would count the lines of more leaves; a sheet then shows those of a few moves. */
enum { MOST_COUNTED_LEAVES = 30, POSED_LEAVES = 3 };

static void say_scoring(const SearchInput *input, Text *text)
{
    text_say(text, _("A finished game has the value win, draw or loss, as %s sees it."),
             player_name(input, SIDE_MAX));
    if (lines_terms(input).is_quick)
        text_say(text, _("With 2 squares still empty, write win+2 or loss-2: an early win is "
                         "better, and an early loss is worse."));
    if (search_sees_the_end(input))
        return;
    if (lines_terms(input).counts_lines)
        text_say(text,
                 PLURAL("The search looks %d move ahead. An unfinished board is then worth the "
                        "lines that %s can still complete, minus those that %s can.",
                        "The search looks %d moves ahead. An unfinished board is then worth the "
                        "lines that %s can still complete, minus those that %s can.",
                        input->depth),
                 input->depth, player_name(input, SIDE_MAX), player_name(input, SIDE_MIN));
    else
        text_say(
            text,
            PLURAL(
                "The search looks %d move ahead, and a board that is then not finished is worth 0.",
                "The search looks %d moves ahead, and a board that is then not finished is worth "
                "0.",
                input->depth),
            input->depth);
}

/* Shows where best play after this move ends. */
static void pose_leaf(const Moment *end, int move, const Verdict *below, Sheet *sheet,
                      SheetQuestion *scores)
{
    const SearchInput *input = end->input;
    Arena *arena = sheet->figure.arena;
    const Label name = first_move_name(input, move);
    const Line line = search_line_in_tree(input, below->ending);
    const SearchNode leaf = search_follow(end, line.moves, line.length);

    BoardPicture *board = input->rules->depict(input->game, &leaf.position, arena);
    for (int i = 0; i < board->rows * board->columns; i++)
        board->squares[i].ink = ink(ROLE_PLAIN);
    figure_add(&sheet->figure,
               (Part){PART_BOARD, figure_text(&sheet->figure, label(_("After move %s"), name.text)),
                      .board = board});
    text_add(&scores->answer, "%s%s: %s", scores->answer.length > 0 ? "; " : "", name.text,
             score_label(input, below->value).text);
    if (lines_are_counted(input, &leaf.position))
        text_say(
            &scores->reason, _("After %s, the ways to win are %d for %s and %d for %s."), name.text,
            lines_count_open(input, &leaf.position, SIDE_MAX, arena), player_name(input, SIDE_MAX),
            lines_count_open(input, &leaf.position, SIDE_MIN, arena), player_name(input, SIDE_MIN));
    else
        text_say(&scores->reason, _("After %s, best play ends the game."), name.text);
}

/* The context is a cell for each move's name, and then one for each score. */
static MatrixCell score_cell(const void *context, int row, int column)
{
    return ((const MatrixCell *)context)[row * POSED_LEAVES + column];
}

static bool pose_leaves(const Moment *end, Sheet *sheet, Error *error)
{
    const SearchInput *input = end->input;
    const SearchNode root = search_root(end);
    SheetQuestion scores = sheet_question(sheet);
    SheetQuestion choice = sheet_question(sheet);
    text_say(&sheet->problem, _("Each board below shows where best play ends, after one of the "
                                "moves that the search tries first."));
    text_say(&scores.text, _("What does each board score? It is enough to count the lines that "
                             "each player has blocked for the other."));
    MatrixCell *cells = NEW(sheet->figure.arena, MatrixCell, (size_t)2 * POSED_LEAVES);
    const int count = min_int(root.moves, POSED_LEAVES);
    Score highest = -INFINITE;
    int best = 0;
    for (int nth = 0; nth < count; nth++) {
        const int move = search_move_to_try(input, input->start, nth);
        Solution below;
        if (!search_solve_move(input, move, sheet->poll, &below))
            return fail_cancelled(error);
        const Score value = below.root.value;
        pose_leaf(end, move, &below.root, sheet, &scores);
        cells[nth].text = search_move_name(input, &root, move);
        cells[POSED_LEAVES + nth] =
            (MatrixCell){score_label(input, value), .ink = as_answer(ink(ROLE_PLAIN))};
        best = value > highest ? move : best;
        highest = max_int64(highest, value);
    }
    figure_add(&sheet->figure, (Part){PART_MATRIX, _("Moves and scores"),
                                      .matrix = {cells, score_cell, .rows = 2, .columns = count,
                                                 .cell_width = lines_style.digits}});
    scores.lines = 0;
    sheet_ask(sheet, scores);
    text_say(&choice.text, _("Which of these moves does the search prefer, and what is α once it "
                             "has tried them? Of equally good moves it keeps the first."));
    text_say(&choice.answer, "%s; α = %s", search_move_name(input, &root, best).text,
             score_label(input, highest).text);
    text_say(&choice.reason,
             _("Each move is worth what its board scores, and MAX takes the highest."));
    sheet_ask(sheet, choice);
    return true;
}

bool lines_pose(const Moment *end, Sheet *sheet, Error *error)
{
    const SearchInput *input = end->input;
    say_scoring(input, &sheet->problem);
    const bool is_long =
        lines_are_estimated(input) && search_tally(end)->leaves > MOST_COUNTED_LEAVES;
    if (!(is_long ? pose_leaves(end, sheet, error)
                  : search_pose_first_moves(end, lines_style, sheet, error)))
        return false;
    lines_ask_blocked(end, sheet);
    lines_ask_growth(end, sheet);
    return true;
}
