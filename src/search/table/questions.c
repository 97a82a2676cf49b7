/* What a test asks about a whole search with a table, beside the position that it starts from. */
#include "search/table/shown.h"

#include "base/language.h"
#include "search/figure.h"
#include "search/lesson.h"

/* The paths of three moves from five empty squares can be counted by hand. */
enum { COUNTED_DEPTH = 3, MOST_MOVES_LEFT = 5, MOST_PATHS = 60 };

typedef struct {
    uint64_t keys[MOST_PATHS];
    int paths, positions;
} PathCount;

/* False if there are too many paths. */
static bool count_paths(const Moment *end, const SearchNode *node, PathCount *count)
{
    const SearchInput *input = end->input;
    if (node->depth < COUNTED_DEPTH) {
        for (int move = 0; move < node->moves; move++) {
            const SearchNode child = search_child(end, node, move);
            if (!count_paths(end, &child, count))
                return false;
        }
        return true;
    }
    if (++count->paths > MOST_PATHS)
        return false;
    const uint64_t key = input->rules->key(input->game, &node->position, false);
    int place = 0;
    while (place < count->positions && count->keys[place] != key)
        place++;
    count->keys[place] = key;
    count->positions += place == count->positions;
    return true;
}

static void ask_positions(const Moment *end, Sheet *sheet)
{
    const SearchNode root = search_root(end);
    PathCount count = {0};
    if (!count_paths(end, &root, &count) || count.positions == count.paths)
        return;
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words,
             PLURAL("From this position there is %d path of three moves; a path stops when the "
                    "game is over. At how many different positions do they end?",
                    "From this position there are %d paths of three moves; a path stops when the "
                    "game is over. At how many different positions do they end?",
                    count.paths),
             count.paths);
    question->answer = label_number(count.positions);
    question_foresee(question, label_number(count.paths),
                     _("The same moves in another order give the same position."));
    text_say(&question->reason,
             _("A player's two moves can come in either order, if the game does not end first. "
               "Paths that repeat a position: %d of %d."),
             count.paths - count.positions, count.paths);
}

static void ask_hits(const Moment *end, Sheet *sheet)
{
    const Tally *tally = search_tally(end);
    const int64_t again = tally->visited - tally->hits - tally->positions;
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words,
             PLURAL("The search makes %s visit.", "The search makes %s visits.", tally->visited),
             label_grouped(tally->visited).text);
    text_say(&question->words,
             PLURAL("It ends with %s position in the table.",
                    "It ends with %s positions in the table.", tally->positions),
             label_grouped(tally->positions).text);
    text_say(&question->words,
             _("Visits that find a bound but must search again: %s. How many visits are hits?"),
             label_grouped(again).text);
    question->answer = label_grouped(tally->hits);
    question_foresee(question, label_grouped(tally->hits + again),
                     _("A bound that is not enough is not a hit."));
    text_say(
        &question->reason,
        _("Each visit adds a position, or searches one again, or is a hit: %s − %s − %s = %s."),
        label_grouped(tally->visited).text, label_grouped(tally->positions).text,
        label_grouped(again).text, question->answer.text);
}

/* The search has only bounds for most moves, so each is searched again to find the ties. */
static void ask_best_move(const Moment *end, Sheet *sheet)
{
    Score values[MOST_FIRST_MOVES] = {0};
    for (int move = 0; move < search_root(end).moves; move++) {
        Solution below;
        search_solve_move(end->input, move, (Poll){0}, &below);
        values[move] = below.root.value;
    }
    search_ask_best_move(end, values, sheet);
}

void table_ask_about_run(const Moment *end, Sheet *sheet)
{
    const SearchInput *input = end->input;
    ask_hits(end, sheet);
    if (!input->folds_symmetry)
        ask_positions(end, sheet);
    if (input->rules->moves_to_end(input->game, input->start) <= MOST_MOVES_LEFT &&
        search_sees_the_end(input) && search_root(end).moves <= MOST_MOVES_LEFT)
        ask_best_move(end, sheet);
}
