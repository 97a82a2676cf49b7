/* Reads the pile, the words and the moves: from keys, or as contest sites pose them. */
#include "lessons/letters/letters.h"

#include <string.h>

static bool is_all_letters(Span text)
{
    for (size_t i = 0; i < text.length; i++)
        if (!is_letter(text.start[i]))
            return false;
    return text.length > 0;
}

/* Apart or run together. No letter may come twice, so the alphabet bounds their number. */
static bool read_distinct(const char *text, const char *key,
                          char capitals[static LETTERS_MAX_PILE + 1], Error *error)
{
    size_t count = 0;
    LetterSet seen = 0;
    for (Span rest = span_of(text), item; list_next(&rest, &item);) {
        if (!is_all_letters(item))
            return fail_key(error, key, _("%s holds %s; only the letters A to Z are accepted"), key,
                            span_quote(item).text);
        for (size_t i = 0; i < item.length; i++) {
            const char letter = to_capital(item.start[i]);
            if (seen & letter_bit(letter))
                return fail_key(error, key, _("%s holds %c twice; each letter may come once"), key,
                                letter);
            seen |= letter_bit(letter);
            capitals[count++] = letter;
        }
    }
    capitals[count] = '\0';
    return true;
}

bool letters_read_pile(const char *text, LettersGame *game, Error *error)
{
    if (!read_distinct(text, "letters", game->pile, error))
        return false;
    game->size = (int)strlen(game->pile);
    return game->size > 0 || fail_key(error, "letters",
                                      PLURAL("the pile is empty; from 1 to %d letter is accepted",
                                             "the pile is empty; from 1 to %d letters are accepted",
                                             LETTERS_MAX_PILE),
                                      LETTERS_MAX_PILE);
}

static bool read_word(Span item, Arena *arena, ScoredWord *word, Error *error)
{
    const char *colon = memchr(item.start, ':', item.length);
    if (!colon || !is_all_letters(span_trim(span_between(item.start, colon))))
        return fail(error, _("%s must be a word of the letters A to Z with its score, as in SEA:5"),
                    span_quote(item).text);
    const Span written = span_trim(span_between(item.start, colon));
    if (written.length > LETTERS_MAX_WORD_LENGTH)
        return fail(error,
                    PLURAL("%s is too long; a word may have up to %d letter",
                           "%s is too long; a word may have up to %d letters",
                           LETTERS_MAX_WORD_LENGTH),
                    span_quote(written).text, LETTERS_MAX_WORD_LENGTH);

    char *spelling = span_copy(arena, written);
    for (char *letter = spelling; *letter; letter++)
        *letter = to_capital(*letter);
    *word = (ScoredWord){spelling, .letters = letters_in(spelling)};
    return read_number(span_trim(span_between(colon + 1, item.start + item.length)), NULL,
                       (Range){0, LETTERS_MAX_SCORE}, &word->score, error) ||
           /* TRANSLATORS: a word, and a message. */
           fail(error, _("the score of %s is wrong: %s"), spelling, error->message);
}

static void index_word(LettersGame *game, size_t word)
{
    bool needs_any = false;
    for (int place = game->size - 1; place >= 0; place--) {
        if (game->words[word].letters & letter_bit(game->pile[place])) {
            word_set_add(&game->needing[place], word);
            needs_any = true;
        }
        if (needs_any)
            word_set_add(&game->needing_from[place], word);
    }
}

bool letters_read_words(const char *text, Arena *arena, LettersGame *game, Error *error)
{
    Span rest = span_of(text);
    game->word_count = 0;
    for (Span list = rest, pair; list_next_pair(&list, &pair);)
        game->word_count++;
    if (game->word_count == 0 || game->word_count > LETTERS_MAX_WORDS)
        return fail_key(error, "words",
                        PLURAL("words holds %zu word; from 1 to %s are accepted",
                               "words holds %zu words; from 1 to %s are accepted",
                               game->word_count),
                        game->word_count, label_grouped(LETTERS_MAX_WORDS).text);
    ScoredWord *words = NEW(arena, ScoredWord, game->word_count);
    game->words = words;
    Span item;
    for (size_t i = 0; list_next_pair(&rest, &item); i++) {
        if (!read_word(item, arena, &words[i], error))
            return fail_key(error, "words", "%s", error->message);
        index_word(game, i);
    }
    return true;
}

bool letters_read_moves(const char *text, const LettersGame *game, LettersPosition *position,
                        Error *error)
{
    char moves[LETTERS_MAX_PILE + 1];
    if (!read_distinct(text, "moves", moves, error))
        return false;
    for (const char *move = moves; *move; move++) {
        if (letters_left(game, position) == 1)
            return fail_key(error, "moves", _("moves must leave at least one letter in the pile"));
        const char first = letters_offer(game, position, 0);
        const char second = letters_offer(game, position, 1);
        if (*move != first && *move != second)
            return fail_key(error, "moves", _("move %d takes %c, but only %c and %c are on offer"),
                            position->taken + 1, *move, first, second);
        letters_take(game, position, *move == second);
    }
    return true;
}

static bool read_exercise_pile(ExerciseFile *file, int64_t count, Error *error)
{
    Text pile = text_new(file->arena);
    for (int64_t i = 1; i <= count; i++) {
        Span letter;
        if (!exercise_word(file, "letters", &letter, error))
            return false;
        if (letter.length != 1)
            return fail_at(error, file->origin,
                           _("letter %" PRId64 " must be one of A to Z, not %s"), i,
                           span_quote(letter).text);
        text_say(&pile, "%c", letter.start[0]);
    }
    exercise_set(file, "letters", span_of(pile.chars));
    return true;
}

static bool read_exercise_words(ExerciseFile *file, int64_t count, Error *error)
{
    Text words = text_new(file->arena);
    for (int64_t i = 1; i <= count; i++) {
        Span word;
        int64_t score;
        if (!exercise_word(file, "words", &word, error) ||
            !exercise_number(file, "score", (Range){0, LETTERS_MAX_SCORE}, &score, error))
            return false;
        text_say(&words, "%s:%" PRId64, span_copy(file->arena, word), score);
    }
    exercise_set(file, "words", span_of(words.chars));
    return true;
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    int64_t letters;
    int64_t words;
    return exercise_number(file, "N", (Range){1, LETTERS_MAX_PILE}, &letters, error) &&
           exercise_number(file, "Q", (Range){1, LETTERS_MAX_WORDS}, &words, error) &&
           read_exercise_pile(file, letters, error) && read_exercise_words(file, words, error) &&
           exercise_end(file, error);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    (void)hint;
    const LettersPosition ending = letters_best_ending(end);
    text_add(line, "%c %" PRId64 "-%" PRId64, letters_best_letter(end), ending.scores[SIDE_MAX],
             ending.scores[SIDE_MIN]);
}

static void write_exercise(const Value *values, const void *input, Text *file)
{
    (void)values;
    const LettersGame *game = ((const SearchInput *)input)->game;
    text_add(file, "%d %zu\n", game->size, game->word_count);
    for (int i = 0; i < game->size; i++)
        text_add(file, i + 1 < game->size ? "%c " : "%c\n", game->pile[i]);
    for (size_t i = 0; i < game->word_count; i++)
        text_add(file, "%s %" PRId64 "\n", game->words[i].spelling, game->words[i].score);
}

const Exercise letters_exercise = {
    N_("N and Q, then the N letters, then Q lines of a word and its score. The answer is the "
       "letter to take and the final scores, as in S 4-1."),
    read_exercise,
    answer,
    .write = write_exercise,
};
