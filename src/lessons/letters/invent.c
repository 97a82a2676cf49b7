#include "lessons/letters/invent.h"

#include <string.h>

#include "lessons/letters/pile.h"

enum { RANDOM_PILE = 5, MOST_RANDOM_WORDS = 7 };

static LetterSet letters_in(const char *text)
{
    LetterSet letters = 0;
    for (; *text; text++)
        if (is_letter(*text))
            letters |= letter_bit(to_capital(*text));
    return letters;
}

/* The moves that were given come first, which makes them legal; given words lend their letters. */
static const char *invent_pile(Invention *invention)
{
    const Value *moves = &invention->given[LETTERS_MOVES];
    const Value *words = &invention->given[LETTERS_WORDS];
    Text pile = text_new(invention->keys.arena);
    text_add(&pile, "%s", moves->is_set ? moves->text : "");
    for (int i = 0; i < RANDOM_PILE; i++) {
        const LetterSet unused = ~letters_in(pile.chars);
        LetterSet stock = words->is_set ? letters_in(words->text) & unused : 0;
        if (!stock)
            stock = letters_in("AEONPRST") & unused;
        if (!stock)
            stock = letters_in("BCDFGHIJKLMQUVWXYZ") & unused;
        if (!stock)
            break;
        for (size_t n = random_index(&invention->random, (size_t)__builtin_popcount(stock)); n > 0;
             n--)
            stock &= stock - 1;
        text_add(&pile, "%s%c", pile.length > 0 ? " " : "", first_letter(stock));
    }
    return pile.chars;
}

/* For a pile that spells no real word. */
static void invent_pairs(LetterSet letters, Random *random, Text *words)
{
    for (LetterSet rest; (rest = letters & (letters - 1)) != 0; letters = rest)
        text_add(words, "%s%c%c:%" PRId64, words->length > 0 ? " " : "", first_letter(letters),
                 first_letter(rest), random_between(random, 1, 9));
}

void letters_invent(Invention *invention)
{
    static const char *const dictionary[] = {
        "AN",  "AS",  "AT",  "NO",  "OR",  "SO",  "TO",  "ANT", "EAR",
        "NOT", "OAR", "ONE", "PAN", "PEA", "PEN", "PET", "RAN", "RAT",
        "SEA", "SET", "SON", "SPA", "TAP", "TEA", "TEN", "TOE", "TOP",
    };
    const Value *given = &invention->given[LETTERS_PILE];
    const char *pile = given->is_set ? given->text : invent_pile(invention);
    const LetterSet letters = letters_in(pile);
    Text words = text_new(invention->keys.arena);
    for (size_t i = 0, count = 0; i < COUNT_OF(dictionary) && count < MOST_RANDOM_WORDS; i++)
        if ((letters_in(dictionary[i]) & ~letters) == 0) {
            const int64_t length = (int64_t)strlen(dictionary[i]);
            text_add(&words, "%s%s:%" PRId64, count++ > 0 ? " " : "", dictionary[i],
                     random_between(&invention->random, length - 1, 3 * length));
        }
    if (words.length == 0)
        invent_pairs(letters, &invention->random, &words);
    invention_set(invention, "letters", pile);
    if (words.length > 0)
        invention_set(invention, "words", words.chars);
}
