/* What a move does to the pile, the hands and the scores, and the game as the search sees it. */
#include "lessons/letters/letters.h"

#include "search/lesson.h"

#include <assert.h>
#include <string.h>

static_assert(sizeof(LettersPosition) <= POSITION_MAX_SIZE, "a search has no room for a position");

LetterSet letters_in(const char *text)
{
    LetterSet letters = 0;
    for (; *text; text++)
        if (is_letter(*text))
            letters |= letter_bit(to_capital(*text));
    return letters;
}

LettersPosition letters_opening(const LettersGame *game)
{
    const LetterSet pile = letters_in(game->pile);
    LettersPosition position = {0};
    for (size_t i = 0; i < game->word_count; i++)
        if (letters_spell(pile, &game->words[i]))
            word_set_add(&position.hopes[SIDE_MAX], i);
    position.hopes[SIDE_MIN] = position.hopes[SIDE_MAX];
    return position;
}

/* A hope comes true when the last letter that it needs leaves the pile; 64 are tested at once. */
void letters_take(const LettersGame *game, LettersPosition *position, int choice)
{
    const Side side = letters_turn(position);
    const int place = letters_place(position, choice);
    position->front = letters_place(position, 1 - choice);
    position->taken++;
    position->hands[side] |= letter_bit(game->pile[place]);

    for (size_t i = 0; i * WORD_SET_BITS < game->word_count; i++) {
        const uint64_t touched = game->needing[place].blocks[i];
        const uint64_t waiting = game->needing[position->front].blocks[i] |
                                 game->needing_from[position->taken + 1].blocks[i];
        position->hopes[side_rival(side)].blocks[i] &= ~touched;
        for (uint64_t made = position->hopes[side].blocks[i] & touched & ~waiting; made;
             made &= made - 1)
            position->scores[side] +=
                game->words[i * WORD_SET_BITS + (size_t)__builtin_ctzll(made)].score;
    }
}

static int count_moves(const void *game, const void *position)
{
    return min_int(2, letters_left(game, position));
}

/* A letter that is left alone in the pile is no choice, so it goes at once to whoever is next. */
static void play(const void *game, const void *position, int move, void *next)
{
    *(LettersPosition *)next = *(const LettersPosition *)position;
    letters_take(game, next, move);
    if (letters_left(game, next) == 1)
        letters_take(game, next, 0);
}

/* The letter that nobody chooses is no turn, so the sides alternate to the very end. */
static Side turn(const void *game, const void *position)
{
    const bool is_dealt =
        letters_left(game, position) == 0 && ((const LettersGame *)game)->size > 1;
    return is_dealt ? side_rival(letters_turn(position)) : letters_turn(position);
}

static Score score(const void *game, const void *position)
{
    (void)game;
    return letters_lead(position);
}

static int moves_to_end(const void *game, const void *position)
{
    const int left = letters_left(game, position);
    return left > 1 ? left - 1 : left;
}

static Label name_move(const void *game, const void *position, int move)
{
    return label("%c", letters_offer(game, position, move));
}

/* The two hands tell all the rest. */
static uint64_t key(const void *game, const void *position, bool folds)
{
    (void)game, (void)folds;
    const LetterSet *hands = ((const LettersPosition *)position)->hands;
    return (uint64_t)hands[SIDE_MAX] << 32 | hands[SIDE_MIN];
}

/* MAX's hand above the pile, and MIN's below it. */
static BoardPicture *depict(const void *given, const void *position, Arena *arena)
{
    const LettersGame *game = given;
    const LetterSet *hands = ((const LettersPosition *)position)->hands;
    BoardPicture *picture = board_picture_new(3, game->size, arena);
    for (int place = 0; place < game->size; place++) {
        const LetterSet bit = letter_bit(game->pile[place]);
        const int row = hands[SIDE_MAX] & bit ? 0 : hands[SIDE_MIN] & bit ? 2 : 1;
        *board_square(picture, row, place) =
            (SquareLook){.text = span_copy(arena, (Span){&game->pile[place], 1}),
                         .ink = ink((const Role[]){ROLE_FIRST, ROLE_PLAIN, ROLE_SECOND}[row])};
    }
    return picture;
}

const Rules letters_rules = {
    .key = key,
    .depict = depict,
    .position_size = sizeof(LettersPosition),
    .count_moves = count_moves,
    .play = play,
    .turn = turn,
    .score = score,
    .moves_to_end = moves_to_end,
    .name_move = name_move,
};

Line letters_line_shown(const Moment *moment)
{
    return moment->kind == SEARCH_DONE ? search_line_to(moment, search_result(moment)->ending)
                                       : search_path(moment);
}

LettersPosition letters_best_ending(const Moment *end)
{
    const AnyPosition ending = search_best_ending(end);
    LettersPosition position;
    memcpy(&position, &ending, sizeof position);
    return position;
}

int64_t letters_count_nodes(const SearchInput *input)
{
    const bool has_choice = count_moves(input->game, input->start) > 1;
    return has_choice ? (INT64_C(2) << search_height(input)) - 1 : 2;
}

Score letters_total_score(const LettersGame *game)
{
    Score total = 0;
    for (size_t i = 0; i < game->word_count; i++)
        total += game->words[i].score;
    return total;
}

WordFate word_fate(const LettersPosition *position, const LettersGame *game, size_t word)
{
    const Side side = word_claimant(position, word);
    if (!word_set_has(&position->hopes[side], word))
        return WORD_SPOILED;
    return letters_spell(position->hands[side], &game->words[word]) ? WORD_SCORED : WORD_OPEN;
}
