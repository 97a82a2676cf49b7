/* A pile of letters, two hands, and the words that they score. */
#ifndef LESSONS_LETTERS_LETTERS_H
#define LESSONS_LETTERS_LETTERS_H

#include "search/game_words.h"

enum {
    LETTERS_MAX_PILE = 26,
    LETTERS_MAX_WORDS = 1000,
    LETTERS_MAX_WORD_LENGTH = 30,
    LETTERS_MAX_SCORE = 1000000,
    WORD_SET_BITS = 64,
};

/* A bit for each letter of the alphabet. */
typedef uint32_t LetterSet;

/* A bit for each word of the dictionary. */
typedef struct {
    uint64_t blocks[(LETTERS_MAX_WORDS + WORD_SET_BITS - 1) / WORD_SET_BITS];
} WordSet;

typedef struct {
    const char *spelling; /* in capitals */
    LetterSet letters;
    Score score;
} ScoredWord;

typedef struct {
    char pile[LETTERS_MAX_PILE + 1];
    int size;
    const ScoredWord *words;
    size_t word_count;
    const char *moves; /* those that were made before the search, as they were written */
    /* By place in the pile: the words that need that letter, and those that need it or a later. */
    WordSet needing[LETTERS_MAX_PILE + 1], needing_from[LETTERS_MAX_PILE + 2];
} LettersGame;

/* Only the first two letters can go, so the pile is always `front` and all places past `taken`. */
typedef struct {
    int front, taken;
    LetterSet hands[2];
    Score scores[2];
    WordSet hopes[2]; /* the words whose letters are all in that hand or in the pile */
} LettersPosition;

/* Each blames its key: `letters`, `words` (to be read after it) and `moves`. */
bool letters_read_pile(const char *text, LettersGame *game, Error *error);
bool letters_read_words(const char *text, Arena *arena, LettersGame *game, Error *error);
bool letters_read_moves(const char *text, const LettersGame *game, LettersPosition *position,
                        Error *error);

/* Of either case; other characters are passed over. */
LetterSet letters_in(const char *text);

LettersPosition letters_opening(const LettersGame *game);

/* The player to move takes the first letter (choice 0) or the second (1). */
void letters_take(const LettersGame *game, LettersPosition *position, int choice);

static inline LetterSet letter_bit(char capital)
{
    return (LetterSet)1 << (capital - 'A');
}

static inline char to_capital(char letter)
{
    return (char)(to_lower(letter) - 'a' + 'A');
}

static inline char first_letter(LetterSet letters)
{
    return (char)('A' + __builtin_ctz(letters));
}

static inline void word_set_add(WordSet *set, size_t word)
{
    set->blocks[word / WORD_SET_BITS] |= UINT64_C(1) << word % WORD_SET_BITS;
}

static inline bool word_set_has(const WordSet *set, size_t word)
{
    return set->blocks[word / WORD_SET_BITS] >> word % WORD_SET_BITS & 1;
}

static inline bool letters_spell(LetterSet letters, const ScoredWord *word)
{
    return (word->letters & ~letters) == 0;
}

/* MAX makes the first move of the game. */
static inline Side letters_turn(const LettersPosition *position)
{
    return (Side)(position->taken % 2);
}

static inline int letters_left(const LettersGame *game, const LettersPosition *position)
{
    return game->size - position->taken;
}

static inline int letters_place(const LettersPosition *position, int choice)
{
    return choice == 0 ? position->front : position->taken + 1;
}

static inline char letters_offer(const LettersGame *game, const LettersPosition *position,
                                 int choice)
{
    return game->pile[letters_place(position, choice)];
}

static inline Score letters_lead(const LettersPosition *position)
{
    return position->scores[SIDE_MAX] - position->scores[SIDE_MIN];
}

/* Of all the words: no score and no lead is larger. */
Score letters_total_score(const LettersGame *game);

typedef enum { WORD_SCORED, WORD_OPEN, WORD_SPOILED, WORD_FATES } WordFate;

WordFate word_fate(const LettersPosition *position, const LettersGame *game, size_t word);

/* The one that has a claim on the word, if either has. */
static inline Side word_claimant(const LettersPosition *position, size_t word)
{
    return word_set_has(&position->hopes[SIDE_MAX], word) ? SIDE_MAX : SIDE_MIN;
}

enum { WORD_STATUS_WIDTH = 11 };

/* Who gets the word: "MAX", "MAX needs E", "maybe MAX", "anyone" or "nobody". */
Label letters_word_status(const LettersPosition *position, const LettersGame *game, size_t word);

/* As a game to search, for MAX's score minus MIN's. A position is a LettersPosition. */
extern const Rules letters_rules;

static inline const LettersGame *letters_game(const Moment *moment)
{
    return ((const SearchInput *)moment->input)->game;
}

static inline const LettersPosition *letters_position(const SearchNode *node)
{
    return (const void *)&node->position;
}

/* Whose hands are on the table: the current node, or at the end the leaf of best play. */
Line letters_line_shown(const Moment *moment);

static inline char letters_best_letter(const Moment *end)
{
    const SearchInput *input = end->input;
    return letters_offer(input->game, input->start, search_result(end)->best);
}

/* The hands at the end of best play. */
LettersPosition letters_best_ending(const Moment *end);

/* Of the whole tree, unpruned. */
int64_t letters_count_nodes(const SearchInput *input);

static inline Subject letter_subject(int place)
{
    return FIRST_OWN_SUBJECT + (Subject)place;
}

static inline Subject word_subject(size_t word)
{
    return letter_subject(LETTERS_MAX_PILE) + word;
}

/* The keys. */
enum { LETTERS_PILE, LETTERS_WORDS, LETTERS_MOVES, LETTERS_PRUNE, LETTERS_SEARCH };

extern const GameWords letters_words;
extern const Tutor letters_tutor;
extern const struct Illustrator letters_illustrator;
extern const Exercise letters_exercise;

#endif
