/* The letters game as contest sites pose it. */
#include "lessons/letters/exercise.h"

#include "lessons/letters/rules.h"

static bool read_pile(ExerciseFile *file, int64_t count, Error *error)
{
    Text pile = text_new(file->arena);
    for (int64_t i = 1; i <= count; i++) {
        Span letter;
        if (!exercise_word(file, label("letter %" PRId64, i).text, &letter, error))
            return false;
        if (letter.length != 1)
            return fail_at(error, file->origin, "letter %" PRId64 " must be one of A to Z, not %s",
                           i, span_quote(letter).text);
        text_add(&pile, "%s%c", i > 1 ? " " : "", letter.start[0]);
    }
    exercise_set(file, "letters", span_of(pile.chars));
    return true;
}

static bool read_dictionary(ExerciseFile *file, int64_t count, Error *error)
{
    Text words = text_new(file->arena);
    for (int64_t i = 1; i <= count; i++) {
        Span word;
        int64_t score;
        if (!exercise_word(file, label("word %" PRId64, i).text, &word, error) ||
            !exercise_number(file, label("the score of word %" PRId64, i).text,
                             (Range){0, LETTERS_MAX_SCORE}, &score, error))
            return false;
        text_add(&words, "%s%s:%" PRId64, i > 1 ? " " : "", span_copy(file->arena, word), score);
    }
    exercise_set(file, "words", span_of(words.chars));
    return true;
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    int64_t letters;
    int64_t words;
    return exercise_number(file, "the number of letters N", (Range){1, LETTERS_MAX_PILE}, &letters,
                           error) &&
           exercise_number(file, "the number of words Q", (Range){1, LETTERS_MAX_WORDS}, &words,
                           error) &&
           read_pile(file, letters, error) && read_dictionary(file, words, error) &&
           exercise_end(file, error);
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    (void)hint;
    const LettersPosition ending = letters_best_ending(end);
    text_add(line, "%c %" PRId64 "-%" PRId64, letters_best_letter(end), ending.scores[SIDE_MAX],
             ending.scores[SIDE_MIN]);
}

const Exercise letters_exercise = {
    "N and Q, then the N letters, then Q lines of a word and its score. The answer is the letter "
    "to take and the final scores, as in S 4-1.",
    read_exercise,
    answer,
};
