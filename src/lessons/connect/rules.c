/* The board, and the game on it as the search sees it. */
#include "lessons/connect/connect.h"

/* How far apart the bits of a line are: upwards, and in the three ways to the right. */
#define STRIDES(game)                                                                              \
    {                                                                                              \
        1, (game)->height, (game)->height + 1, (game)->height + 2                                  \
    }
enum { DIRECTIONS = 4 };

Connect connect_new(int width, int height, int line)
{
    Connect game = {.width = width, .height = height, .line = line};
    for (int column = 0; column < width; column++)
        game.bottom |= connect_square(&game, column, 0);
    game.all = (game.bottom << height) - game.bottom;
    return game;
}

/* The squares from which a whole line runs within `squares`. */
static Discs line_starts(const Connect *game, Discs squares, int stride)
{
    for (int i = 1; i < game->line; i++)
        squares &= squares >> stride;
    return squares;
}

static int count_lines(const Connect *game, Discs squares)
{
    const int strides[] = STRIDES(game);
    int count = 0;
    for (int i = 0; i < DIRECTIONS; i++)
        count += __builtin_popcountll(line_starts(game, squares, strides[i]));
    return count;
}

Discs connect_won_lines(const Connect *game, Stacks stacks)
{
    const int strides[] = STRIDES(game);
    Discs won = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        const Discs starts = line_starts(game, stacks.rival, strides[i]);
        for (int along = 0; starts && along < game->line; along++)
            won |= starts << along * strides[i];
    }
    return won;
}

/* The squares that would complete a line of these discs. */
static Discs threats(const Connect *game, Discs discs)
{
    const int strides[] = STRIDES(game);
    Discs found = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        /* The squares that have n discs straight ahead of them, and the rest of a line behind. */
        Discs ahead[CONNECT_MAX_LINE] = {game->all};
        Discs behind = game->all;
        for (int n = 1; n < game->line; n++)
            ahead[n] = (ahead[n - 1] & discs) >> strides[i];
        for (int n = game->line; n-- > 0; behind = (behind & discs) << strides[i])
            found |= ahead[n] & behind;
    }
    return found & game->all;
}

static int count_empty(const void *game, const void *position)
{
    const Stacks stacks = stacks_of(position);
    return __builtin_popcountll(((const Connect *)game)->all & ~(stacks.mover | stacks.rival));
}

static int count_moves(const void *game, const void *position)
{
    const Stacks stacks = stacks_of(position);
    return connect_won_lines(game, stacks) ? 0
                                           : __builtin_popcountll(connect_landings(game, stacks));
}

static Discs landing_of(const Connect *game, Stacks stacks, int move)
{
    Discs landings = connect_landings(game, stacks);
    for (; move > 0; move--)
        landings &= landings - 1;
    return landings & -landings;
}

static void play(const void *game, const void *position, int move, void *next)
{
    const Stacks stacks = stacks_of(position);
    *(Stacks *)next = stacks_after(stacks, landing_of(game, stacks, move));
}

static Side turn(const void *game, const void *position)
{
    return stacks_player(stacks_of(position)) == ((const Connect *)game)->max ? SIDE_MAX : SIDE_MIN;
}

static Score score(const void *given, const void *position)
{
    const Connect *game = given;
    const Stacks stacks = stacks_of(position);
    Score to_mover = 0;
    if (connect_won_lines(game, stacks))
        to_mover = -(LEAST_WIN + count_empty(game, position));
    else if (game->counts_lines)
        to_mover = count_lines(game, game->all & ~stacks.rival) -
                   count_lines(game, game->all & ~stacks.mover);
    return turn(game, position) == SIDE_MAX ? to_mover : -to_mover;
}

static Label name_move(const void *game, const void *position, int move)
{
    return label_number(connect_column_of(game, landing_of(game, stacks_of(position), move)) + 1);
}

/* Where the moves land, from the centre outward and the left one first. Returns how many. */
static int list_landings(const Connect *game, Stacks stacks, Discs *landings)
{
    int count = 0;
    for (int i = game->width; i-- > 0;) {
        landings[count] = connect_landing(game, stacks, i % 2 ? i / 2 : game->width - 1 - i / 2);
        count += landings[count] != 0;
    }
    return count;
}

static int move_to_try(const void *game, const void *position, int nth)
{
    Discs landings[CONNECT_MAX_SIDE] = {0};
    list_landings(game, stacks_of(position), landings);
    return connect_move_to(game, stacks_of(position), landings[nth]);
}

/* A win, then a block, then by the threats made; last, a move that the rival wins on top of. */
static int promising_move(const void *given, const void *position, int nth)
{
    const Connect *game = given;
    const Stacks stacks = stacks_of(position);
    const Discs wins = threats(game, stacks.mover);
    const Discs losses = threats(game, stacks.rival);
    Discs landings[CONNECT_MAX_SIDE] = {0};
    int promise[CONNECT_MAX_SIDE] = {0};
    const int count = list_landings(game, stacks, landings);
    for (int i = 0; i < count; i++)
        promise[i] = landings[i] & wins     ? 2 * CONNECT_BITS
                     : landings[i] & losses ? CONNECT_BITS
                     : landings[i] << 1 & losses
                         ? -1
                         : __builtin_popcountll(threats(game, stacks.mover | landings[i]) &
                                                ~(stacks.mover | stacks.rival));
    for (;; nth--) {
        int best = 0;
        for (int i = 1; i < count; i++)
            best = promise[i] > promise[best] ? i : best;
        if (nth == 0)
            return connect_move_to(game, stacks, landings[best]);
        promise[best] = -2;
    }
}

/* Adding the bottom leaves one bit above each column's discs, and the mover's are set below it. */
static uint64_t key(const void *given, const void *position, bool folds)
{
    const Connect *game = given;
    const Stacks stacks = stacks_of(position);
    const Discs own = (stacks.mover | stacks.rival) + game->bottom + stacks.mover;
    const int bits = game->height + 1;
    Discs mirrored = 0;
    for (int column = 0; folds && column < game->width; column++)
        mirrored = mirrored << bits | (own >> column * bits & (((Discs)1 << bits) - 1));
    return folds && mirrored < own ? mirrored : own;
}

static Label name_column(int column)
{
    return label_number(column + 1);
}

static BoardPicture *depict(const void *given, const void *position, Arena *arena)
{
    const Connect *game = given;
    const Stacks stacks = stacks_of(position);
    const Discs rings = stacks_player(stacks) == 1 ? stacks.mover : stacks.rival;
    const Discs won = connect_won_lines(game, stacks);
    BoardPicture *picture = board_picture_new(game->height, game->width, arena);
    picture->name_column = name_column;
    for (int i = 0; i < game->width * game->height; i++) {
        const Discs square =
            connect_square(game, i % game->width, game->height - 1 - i / game->width);
        const Role role = won & square ? ROLE_GOOD : rings & square ? ROLE_SECOND : ROLE_FIRST;
        if ((stacks.mover | stacks.rival) & square)
            picture->squares[i] =
                (SquareLook){rings & square ? SIGN_RING : SIGN_DISC,
                             .ink = (won | stacks.newest) & square ? solid(role) : ink(role)};
    }
    return picture;
}

static InARow in_a_row(const void *given)
{
    const Connect *game = given;
    return (InARow){game->line, true, game->counts_lines, .has_columns = true};
}

const Rules connect_rules = {
    .position_size = sizeof(Stacks),
    .count_moves = count_moves,
    .play = play,
    .turn = turn,
    .score = score,
    .moves_to_end = count_empty,
    .name_move = name_move,
    .move_to_try = move_to_try,
    .promising_move = promising_move,
    .key = key,
    .has_symmetry = true,
    .depict = depict,
    .in_a_row = in_a_row,
};
