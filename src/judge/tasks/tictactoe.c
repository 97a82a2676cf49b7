/* The program is the player to move, and must do as well as the position is worth. */
#include "lessons/tictactoe/tictactoe.h"
#include "base/language.h"
#include "judge/task.h"
#include "lessons/registry.h"
#include "search/lesson.h"

/* The judge must see to the end of the game. */
enum { MOST_EMPTY_SQUARES = 12 };

static const Board *board_in(const SearchInput *input)
{
    return &((const Tictactoe *)input->game)->board;
}

static bool check(const void *input, Error *error)
{
    const SearchInput *search = input;
    return board_count_empty(board_in(search), board_position(search->opening)) <=
               MOST_EMPTY_SQUARES ||
           fail(error,
                PLURAL("the judge plays perfectly on up to %d empty square; give a fuller board",
                       "the judge plays perfectly on up to %d empty squares; give a fuller board",
                       MOST_EMPTY_SQUARES),
                MOST_EMPTY_SQUARES);
}

/* The lesson's own player may look less far, or play by chance. */
static void begin(Dialogue *dialogue)
{
    SearchInput *perfect = NEW(&dialogue->arena, SearchInput, 1);
    *perfect = *(const SearchInput *)dialogue->input;
    perfect->game = perfect->game_for_hints;
    perfect->depth = SEARCH_MAX_HEIGHT;
    perfect->method = NULL;
    perfect->most_nodes = perfect->most_hint_nodes = 0;
    dialogue->input = perfect;
    dialogue->side = (int)board_position(perfect->opening).turn;
}

static BoardPosition position_now(const Dialogue *dialogue)
{
    const Moment play = search_picture(dialogue->match.position);
    const SearchNode here = search_current(&play);
    return board_position(&here.position);
}

static bool board(Dialogue *dialogue, Error *error)
{
    (void)error;
    Arena arena = {0};
    const char *mark = mark_name((Mark)dialogue->side);
    text_add(&dialogue->reply, "%s %s",
             board_write(board_in(dialogue->input), position_now(dialogue), &arena), mark);
    arena_free(&arena);
    text_say(&dialogue->story, _("You ask for the board. You play %s, and it is your turn."), mark);
    dialogue->is_idle = true;
    return true;
}

static bool move(Dialogue *dialogue, Error *error)
{
    const int size = board_in(dialogue->input)->size;
    const int64_t *square = dialogue->values;
    if (min_int64(square[0], square[1]) < 1 || max_int64(square[0], square[1]) > size)
        return fail(error, _("that square is off the board; rows and columns go from 1 to %d"),
                    size);
    if (!duel_move_well(dialogue, label("%" PRId64 ",%" PRId64, square[0], square[1]).text, error))
        return false;
    if (duel_has_answer(dialogue))
        duel_tell(dialogue);
    const int reply = position_now(dialogue).newest;
    dialogue->is_last = dialogue->match.turn.is_over;
    if (!dialogue->is_last)
        text_add(&dialogue->reply, "%d %d", reply / size + 1, reply % size + 1);
    return true;
}

static bool is_done(const Dialogue *dialogue, Text *words)
{
    const Turn *turn = &dialogue->match.turn;
    if (turn->is_over)
        text_add_clause(words, turn->words.chars);
    else
        text_add(words, _("the game is not over, and \"move ROW COLUMN\" is due"));
    return turn->is_over;
}

static const TaskCall calls[] = {
    {"board", TAKES_NOTHING, .answer = board},
    {"move ROW COLUMN", TAKES_PAIR, .answer = move},
    {0},
};

const Task tictactoe_task = {&tictactoe_lesson, calls, begin, is_done, .check = check};
