/* A message as a sentence of its own, and a sentence as a part of another. */
#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

#include "base/language.h"

/* A single letter is a name and keeps its case, unless the language has it as a word. */
static bool begins_with_short_word(const char *message)
{
    /*
     * TRANSLATORS: not the article, but a list, split by spaces, of all the words of one letter
     * that may begin your messages, such as "w z" or "à l' d'". They gain or lose a capital as
     * needed.
     */
    const char *words = C_("words of one letter", "a");
    const char *end = message;
    utf8_next(&end);
    const char *after = end;
    const Rune next = utf8_next(&after);
    if (next == '\'' || next == U'’')
        end = after;
    else if (next != ' ')
        return false;
    for (const char *word = words; *word; word += *word == ' ') {
        const int length = (int)strcspn(word, " ");
        if (span_is(span_between(message, end), label("%.*s", length, word).text))
            return true;
        word += length;
    }
    return false;
}

void text_add_sentence(Text *text, const char *message)
{
    if (!message[0])
        return;
    const char *rest = message;
    const int32_t first = (int32_t)utf8_next(&rest);
    const int32_t second = (int32_t)utf8_next(&(const char *){rest});
    const bool is_word =
        utf8proc_islower(second) || utf8proc_isupper(second) || begins_with_short_word(message);
    text_add_rune(text, (Rune)(is_word ? utf8proc_totitle(first) : first));
    text_add(text, "%s", rest);
    if (!strchr(".?!;", text->chars[text->length - 1])) /* the last ends a Greek question */
        text_add(text, ".");
}

void text_add_clause(Text *text, const char *sentence)
{
    if (!sentence[0])
        return;
    const char *rest = sentence;
    const int32_t first = (int32_t)utf8_next(&rest);
    const int32_t second = (int32_t)utf8_next(&(const char *){rest});
    const bool is_word = utf8proc_islower(second) || begins_with_short_word(sentence);
    const size_t length = strlen(rest);
    text_add_rune(text, (Rune)(is_word ? utf8proc_tolower(first) : first));
    text_add_bytes(text, rest, length - (length > 0 && rest[length - 1] == '.'));
}
